import csv
import json
import os
import stat
from concurrent.futures import ThreadPoolExecutor

import polars as pl
import pytest

from nightly import clinics, person
from oneclinic.errors import OneclinicError
from oneclinic.exports.files import Output
from oneclinic.store import bulk
from small_directory import FEEDS, write_feeds


def read_csv(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def read_lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def test_the_three_formats_hold_the_clinics_that_show_gives(small, small_url, tmp_path, monkeypatch, run_cli):
    monkeypatch.setattr(bulk, "BYTES_PER_READ", 500)
    for ending in ("csv", "jsonl", "parquet"):
        assert small.export("clinics", tmp_path / f"clinics.{ending}").rows == small.status().clinics == 7
    clinics = read_lines(tmp_path / "clinics.jsonl")
    assert pl.read_parquet(tmp_path / "clinics.parquet").to_dicts() == [each | {"extra": "{}"} for each in clinics]
    for clinic in clinics:
        shown = json.loads(run_cli("show", clinic["clinic_id"], "--json", "--db", small_url).stdout)
        assert clinic == {key: shown[key] for key in clinic}
    rows = {row["sources"]: row for row in read_csv(tmp_path / "clinics.csv")}
    lakeview = rows["crawl:c1; payer:p1; registry:r1"]
    assert (len(rows), lakeview["plans"], lakeview["phone"]) == (7, "Gold; Silver", "+12175550142")
    assert rows["registry:r4"]["name"].startswith("'=SUM(A1)")


def test_listings_are_what_resolve_writes(small_url, tmp_path, run_cli):
    report = run_cli("resolve", *write_feeds(tmp_path), "--out", tmp_path / "ids.csv", "--json")
    assert (json.loads(report.stdout)["listings"], json.loads(report.stdout)["clinics"]) == (9, 7)
    exported = run_cli("export", "listings", "--db", small_url).stdout.splitlines()
    assert exported[0] == "feed,source_id,clinic_id"
    assert sorted(exported) == sorted((tmp_path / "ids.csv").read_text().splitlines())


def test_rejects_have_their_file_line_and_reason(small, tmp_path, run_cli):
    small.export("rejects", tmp_path / "stored.csv")
    [reject] = read_csv(tmp_path / "stored.csv")
    assert (reject["feed"], reject["line"], reject["source_id"]) == ("registry", "6", "r5")
    assert reject["file"].endswith("registry.csv")
    result = run_cli("resolve", *write_feeds(tmp_path), "--out", "-", "--rejects", tmp_path / "fresh.csv")
    assert f"line 6: {reject['reason']}" in result.stderr
    assert len(result.stdout.splitlines()) == 10
    assert [row["reason"] for row in read_csv(tmp_path / "fresh.csv")] == [reject["reason"]]


def test_applying_changes_keeps_a_copy_in_step(small, tmp_path):
    copy, path = {}, tmp_path / "out.jsonl"

    def catch_up(since):
        cursor = small.export("changes", path, since=since)
        copy.update({row["clinic_id"]: row for row in read_lines(path)})
        return cursor

    cursor = catch_up(0)
    small.decide("merge", "registry:r3", "payer:p3")
    crawl = (
        FEEDS["crawl"].replace("Harbor Foot Care", "Harbor Foot and Ankle") + "c3,New Hope Hospice,1 Oak St,,,,,,,\n"
    )
    small.sync(write_feeds(tmp_path, crawl=crawl))
    cursor = catch_up(cursor.run_id)
    assert sorted(row["change"] for row in read_lines(path)) == ["created", "merged", "updated", "updated"]
    assert catch_up(cursor.run_id).rows == 0

    small.export("clinics", path)
    clinics = read_lines(path)
    active = [row for _, row in sorted(copy.items()) if row["status"] == "active"]
    assert [{key: row[key] for key in clinics[0]} for row in active] == clinics


def test_applying_the_changes_of_people_keeps_a_copy_in_step(nights):
    directory, copy, seen = nights.directory, {}, [0]

    def catch_up():
        rows = nights.export("changes", since=seen[-1], of="practitioners")
        seen.append(directory.frame("changes", since=seen[-1], of="practitioners").attrs["run_id"])
        copy.update({row["practitioner_id"]: row for row in rows})
        people = nights.export("practitioners")
        active = [row for _, row in sorted(copy.items()) if row["status"] == "active"]
        assert [{key: row[key] for key in people[0]} for row in active] == people
        return sorted(row["change"] for row in rows)

    rows = [person(0, "Odalys", "Fernwick"), person(1, "Ferris", "Quill"), person(2, "Wren", "Tarn"), *clinics(2)]
    nights.sync(0, payer=rows)
    assert catch_up() == ["created"] * 3
    assert catch_up() == []
    nights.sync(1, payer=[rows[0] | {"license": "4417"}, *rows[1:], person(3, "Nuala", "Brack")])
    assert catch_up() == ["created", "updated"]
    merge = directory.decide("merge", "payer:p0", "payer:p1")
    directory.correct("payer:p2", close=True)
    directory.apply()
    assert catch_up() == ["merged", "retired", "updated"]
    assert [row["merged_into"] for row in copy.values() if row["merged_into"]] == [directory.show("payer:p0").id]
    directory.undo(merge.decision_id)
    directory.apply()
    assert len(catch_up()) == 2
    directory.rollback(to=1)
    assert catch_up() == ["retired", "updated"]
    assert nights.export("changes", since=0) == nights.export("changes", since=0, of="clinics")
    assert {row["clinic_id"] for row in nights.export("changes", since=0)} == nights.active()


def test_the_changes_of_people_have_their_columns(small_url, run_cli):
    changes, people = (
        run_cli("export", *arguments, "--db", small_url).stdout
        for arguments in (("changes", "--of", "practitioners", "--since", 0), ("practitioners",))
    )
    assert changes == "run_id,as_of,change,detail," + people.replace("_id,", "_id,status,merged_into,", 1)


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (("changes",), 2, "--since"),
        (("clinics", "--since", 1), 2, "--since"),
        (("clinics", "--of", "practitioners"), 2, "--of goes with `export changes`"),
        (("changes", "--since", 99), 1, "no run 99"),
        (("clinics", "--out", "clinics.xlsx"), 2, ".csv, .jsonl or .parquet"),
        (("clinics", "--out", "no/such/folder.csv"), 2, "folder that exists"),
    ],
)
def test_mistakes_are_explained(small_url, run_cli, arguments, code, message):
    result = run_cli("export", *arguments, "--db", small_url)
    assert (result.exit_code, result.stdout) == (code, "")
    assert message in result.stderr


def test_resolve_does_not_overwrite_its_input(tmp_path, run_cli):
    files = write_feeds(tmp_path)
    before = files[0].read_bytes()
    assert run_cli("resolve", *files, "--out", files[0]).exit_code == 2
    assert files[0].read_bytes() == before


@pytest.mark.parametrize(
    ("column", "text", "written"),
    [
        *[("name", text, f"'{text}") for text in ("=1+1", "+A1", "-2+3", "@SUM(A1)", "\tx", " =1", "-cmd|' /c x'!A0")],
        *[("source_id", text, f"'{text}") for text in ("=A1", "-1+cmd|x!A0", "@SUM(A1)")],
        *[("source_id", text, text) for text in ("-Mab_3x", "-12", "007")],
        ("phones", "+12175550142; +12175550143", "+12175550142; +12175550143"),
        ("name", "A+ Dental = care", "A+ Dental = care"),
    ],
)
def test_only_what_could_run_is_marked_as_text(tmp_path, column, text, written):
    Output.to(tmp_path / "out.csv").write([pl.DataFrame({column: [text]})])
    assert read_csv(tmp_path / "out.csv") == [{column: written}]


def test_a_failed_export_leaves_the_old_file_and_a_good_one_keeps_its_mode(tmp_path):
    def cut_short():
        yield pl.DataFrame({"n": [1]})
        raise OSError(28, "No space left on device")

    path = tmp_path / "out.csv"
    path.write_text("old")
    path.chmod(0o600)
    with pytest.raises(OneclinicError, match="No space left"):
        Output.to(path).write(cut_short())
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")
    Output.to(path).write([pl.DataFrame({"n": [1]})])
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode)) == ("n\n1\n", 0o600)


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with ThreadPoolExecutor() as pool:
        received = pool.submit(pipe.read_text)
        Output.to(pipe).write([pl.DataFrame({"n": [1]})])
    assert (received.result(), pipe.is_fifo()) == ("n\n1\n", True)
