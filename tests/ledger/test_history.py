"""Any past day can be read, a bad night can be undone, and a feed can be erased."""

import json
import shutil
import subprocess
from datetime import UTC, datetime, timedelta

import pytest

from nightly import FIRST_DAY, Nights, clinic, clinics, many
from oneclinic.directory import Directory
from oneclinic.errors import NotFoundError, UsageError
from oneclinic.settings import Settings
from oneclinic.store.programs import installed_programs


def day(number):
    return FIRST_DAY + timedelta(number)


def test_each_day_shows_what_was_published_then(nights, run_cli, db_url):
    nights.sync(0, one=clinics(3), two=[clinic(1, plans="Silver")])
    first, shown = nights.export(), nights.directory.show("one:c1")
    nights.directory.decide("merge", "one:c1", "one:c2")
    nights.sync(
        2, one=[clinic(0, status="closed"), clinic(1, id="renewed", phone="217-555-0188"), clinic(2), clinic(3)]
    )
    assert (
        nights.export(as_of=day(0))
        == nights.export(as_of=day(1))
        == first
        != nights.export(as_of=day(2))
        == nights.export()
    )
    past = nights.directory.show("one:c1", as_of=day(1))
    for field in ("clinic_id", "phones", "sources", "merged_from", "listings", "lineage", "history", "decisions"):
        assert getattr(past, field) == getattr(shown, field), field
    with pytest.raises(NotFoundError, match="had not been issued"):
        nights.directory.show(nights.ids()["one:c3"], as_of=day(1))
    assert "217-555-0101" in run_cli("show", shown.clinic_id, "--as-of", day(1), "--db", db_url).stdout
    for command in (("show", shown.clinic_id), ("export", "clinics")):
        early = run_cli(*command, "--as-of", day(-1), "--db", db_url)
        assert early.exit_code == 1 and f"history begins on {FIRST_DAY}" in early.stderr


def test_a_feed_synced_late_under_an_early_date_does_not_rewrite_the_past(nights):
    nights.sync(0, one=clinics(2))
    first = nights.export()
    nights.sync(5, one=clinics(3))
    nights.sync(1, late=[clinic(40)])
    assert nights.export(as_of=day(2)) == first


def test_a_rollback_restores_the_directory_keeps_ids_and_decisions_and_holds_the_undone_snapshot(
    nights, run_cli, db_url
):
    nights.sync(0, one=clinics(8), two=[clinic(1)])
    good = nights.export()
    bad = [clinic(0, name="Wrong Name"), clinic(1, status="closed"), *clinics(5, 3), clinic(30, id="c2")]
    bad_run = nights.sync(1, one=bad, vendor=[clinic(40)]).run_id
    later_id = nights.ids()["one:c2"]
    before = nights.versions()
    foretold = json.loads(run_cli("rollback", "--dry-run", "--json", "--db", db_url).stdout)
    assert nights.versions() == before
    summary = nights.directory.rollback()
    assert nights.export() == good
    assert (summary.clinics.returned, summary.clinics.retired) == (foretold["clinics"]["returned"], 2) == (1, 2)
    assert nights.directory.show(later_id).status == "retired"
    assert {row["change"] for row in nights.export("changes", since=bad_run)} == {"updated", "retired", "returned"}

    again = nights.sync(2, one=bad, vendor=[clinic(40)])
    assert [feed.status for feed in again.feeds] == ["held", "held"] and "rolled back" in again.feeds[0].problem
    assert nights.sync(2, one=bad, accept_drop=["one"]).exit_code == 0
    assert nights.ids()["one:c2"] == later_id

    nights.directory.decide("separate", "one:c1", "two:c1")
    nights.directory.apply()
    apart = nights.ids()["one:c1"], nights.ids()["two:c1"]
    nights.directory.rollback(1)
    assert (nights.ids()["one:c1"], nights.ids()["two:c1"]) == apart and len(nights.active()) == 9


def test_a_rollback_brings_back_a_removed_feed_and_can_itself_be_rolled_back(nights):
    nights.sync(0, one=clinics(2), two=clinics(2, 1, plans="Silver"))
    whole = nights.export()
    nights.directory.remove_feed("two")
    without = nights.export()
    nights.directory.rollback()
    assert nights.export() == whole and [feed.listings for feed in nights.directory.feeds()] == [2, 2]
    nights.directory.rollback()
    assert nights.export() == without
    for run, message in ((4, "is the last"), (99, "No run 99")):
        with pytest.raises((UsageError, NotFoundError), match=message):
            nights.directory.rollback(run)


@pytest.mark.parametrize("backup", ["copy", "dump", "files"])
def test_a_mirror_that_saw_a_run_lost_in_a_restore_is_told_to_start_again(backup, new_database, tmp_path):
    def lose_a_run(nights):
        return nights.sync(1, one=clinics(3)).run_id

    def assert_refused(url, lost):
        restored = Nights(Directory(url, Settings()), tmp_path)
        restored.sync(1, one=clinics(4))
        with pytest.raises(NotFoundError, match="Start again"):
            restored.export("changes", since=lost)
        assert len(restored.export("changes", since=1)) == 2

    if backup == "files":
        nights = Nights(Directory(tmp_path / "db", Settings()), tmp_path)
        server = nights.directory.database.server
        try:
            nights.sync(0, one=clinics(2))
            server.stop()
            subprocess.run(["cp", "-a", tmp_path / "db", tmp_path / "backup"], check=True)
            lost = lose_a_run(nights)
            server.stop()
            shutil.rmtree(tmp_path / "db")
            subprocess.run(["cp", "-a", tmp_path / "backup", tmp_path / "db"], check=True)
            assert_refused(tmp_path / "db", lost)
        finally:
            server.stop()
        return
    with new_database() as url:
        nights = Nights(Directory(url, Settings()), tmp_path)
        nights.sync(0, one=clinics(2))
        with new_database(template=url if backup == "copy" else None) as restored:
            if backup == "dump":
                dump = subprocess.check_output([installed_programs() / "pg_dump", url])
                subprocess.run(
                    [installed_programs() / "psql", "-q", restored], input=dump, check=True, capture_output=True
                )
            assert_refused(restored, lose_a_run(nights))


def test_a_survivor_whose_merged_from_changes_is_among_the_changes(nights):
    nights.sync(0, one=[clinic(1, npi=""), clinic(9)])
    nights.sync(1, two=[clinic(2, npi=""), clinic(8)])
    survivor, merged = nights.ids()["one:c1"], nights.ids()["two:c2"]
    nights.directory.decide("merge", "one:c1", "two:c2")
    for number in (2, 3):
        seen = nights.sync(number, two=[clinic(8)]).run_id
    nights.directory.undo()
    nights.sync(4, two=[clinic(2, npi=""), clinic(8)])
    changes = {row["clinic_id"]: row["merged_from"] for row in nights.export("changes", since=seen)}
    assert changes == {survivor: [], merged: []}


def test_a_removed_feeds_rows_are_shown_as_past(nights, run_cli, db_url):
    nights.sync(0, one=[clinic(1)], vendor=[clinic(1, plans="Platinum"), clinic(2, plans="Platinum")])
    own_id = nights.ids()["vendor:c2"]
    nights.directory.remove_feed("vendor")
    printed = run_cli("show", "one:c1", "--db", db_url).stdout
    assert printed.index("Past listings") < printed.index("past plans: Platinum") and "its feed was removed" in printed
    assert "past values" in run_cli("show", own_id, "--db", db_url).stdout


@pytest.mark.parametrize("removed_before", [False, True])
def test_a_purge_leaves_no_word_of_the_feed_anywhere_and_the_past_readable(
    nights, run_cli, db_url, removed_before, tmp_path
):
    secret = {"plans": "Zyzzyva Plan", "description": "Zyzzyva hours.", "phone": "217-555-0199"}
    shared = clinic(1, id="zyzzyva-1", name="Bramble Quarry Zyzzyva Pediatrics", **secret)
    alone = clinic(2, id="zyzzyva-2", name="Zyzzyva Eye Care", street="7 Zyzzyva Rd", **secret)
    nights.sync(0, one=[clinic(1), clinic(3)], vendor=[shared, alone, clinic(5, id="zyzzyva-3", name="")])
    ids = nights.ids()
    (tmp_path / "ids.csv").write_text("id,feed,source_id\nA7,vendor,zyzzyva-1\n")
    nights.directory.import_ids(tmp_path / "ids.csv", "crm")
    nights.directory.decide("separate", "one:c3", "vendor:zyzzyva-1")
    nights.sync(
        1, one=[clinic(1, plans="Silver"), clinic(3)], vendor=[shared | {"name": "Bramble Quarry Zyzzyva Kids"}, alone]
    )
    assert "Zyzzyva" in nights.directory.show("one:c1", as_of=day(0)).name
    if removed_before:
        nights.directory.remove_feed("vendor")
    assert run_cli("feed", "remove", "vendor", "--purge", "--yes", "--db", db_url).exit_code == 0

    everything = subprocess.check_output([installed_programs() / "pg_dump", "--data-only", db_url], text=True).lower()
    assert "bramble" in everything and "zyzzyva" not in everything and "5550199" not in everything.replace("-", "")
    assert [
        (row["name"], row["plans"]) for row in nights.export(as_of=day(0)) if row["clinic_id"] == ids["one:c1"]
    ] == [(clinic(1)["name"], ["Gold"])]
    assert len(nights.export(as_of=day(0))) == 2
    assert nights.directory.show(ids["vendor:zyzzyva-2"]).name == "(erased)"
    assert nights.directory.show("A7", system="crm").clinic_id == ids["one:c1"]
    assert len(nights.directory.decisions()) == 1 and nights.directory.check(as_of=day(1)).ok
    nights.directory.rollback(1)
    assert [feed.name for feed in nights.directory.feeds()] == ["one"] and len(nights.active()) == 2


def test_after_a_sync_with_the_clock_a_year_ahead_the_message_names_a_way_out(nights, run_cli, db_url, monkeypatch):
    class YearAhead(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) + timedelta(365)

    today = datetime.now(UTC).date()
    files = [nights.write("one", many(3)), nights.write("two", many(2, 10))]
    nights.directory.sync(files, as_of=today - timedelta(2))
    nights.write("one", many(2))
    with monkeypatch.context() as patch:
        patch.setattr("oneclinic.ledger.dates.datetime", YearAhead)
        nights.directory.sync(files[:1])
    refused = run_cli("sync", *files, "--db", db_url)
    assert refused.exit_code == 2 and "--fix-dates" in refused.stderr
    assert run_cli("sync", *files, "--fix-dates", "--db", db_url).exit_code == 0
    assert nights.export(as_of=today) == nights.export() and all(row["plans"] for row in nights.export())
    assert nights.directory.sync(files, as_of=today + timedelta(1)).clinics.retired == 1


def test_imported_ids_follow_merges_and_splits_and_clashes_are_left_out(nights, run_cli, db_url, tmp_path):
    nights.sync(0, one=clinics(6), two=[clinic(1)])
    seen, ids = nights.directory.runs()[0].run_id, nights.ids()
    rows = [
        "A,one,c0",
        "B,one,c1",
        "B,two,C1",
        "SPREAD,one,c2",
        "SPREAD,one,c3",
        "X,one,c4",
        "Y,one,c4",
        "Z,one,c77",
        ",one,c5",
    ]
    (tmp_path / "ids.csv").write_text("\n".join(["ID,Feed,Source ID", *rows]))
    result = run_cli("ids", "import", tmp_path / "ids.csv", "--system", "crm", "--json", "--db", db_url)
    report = json.loads(result.stdout)
    assert (result.exit_code, report["imported"], [clash["line"] for clash in report["clashes"]]) == (
        3,
        3,
        [5, 6, 7, 8, 9, 10],
    )
    assert {row["clinic_id"]: row["external_ids"] for row in nights.export("changes", since=seen)} == {
        ids["one:c0"]: [{"system": "crm", "id": "A"}],
        ids["one:c1"]: [{"system": "crm", "id": "B"}],
    }
    nights.directory.decide("merge", "one:c0", "one:c1")
    nights.sync(1, one=[row | {"id": "x" + row["id"]} for row in clinics(6)])
    assert list(map(str, nights.directory.show("B", system="crm").external_ids)) == ["crm:A", "crm:B"]
    nights.directory.undo()
    nights.directory.split(ids["one:c1"], ["two:c1"])
    nights.directory.apply()
    assert nights.directory.show("A", system="crm").clinic_id == ids["one:c0"]
    both = run_cli("show", "B", "--system", "crm", "--db", db_url)
    assert both.exit_code == 1 and nights.ids()["two:c1"] in both.stderr and ids["one:c1"] in both.stderr

    (tmp_path / "ids.csv").write_text("id,feed,source_id\nNEW,one,xc0\n")
    assert (
        nights.directory.import_ids(tmp_path / "ids.csv", "crm").clashes[0].reason
        == "the listing already has another id"
    )
    nights.directory.import_ids(tmp_path / "ids.csv", "crm", replace=True)
    assert [each["id"] for row in nights.export() for each in row["external_ids"]] == ["NEW"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,feed,source_id\nNEW,misspelt,c0\n", "line 2: no feed has listed that source id"),
        ("id,name,street,zip\nNEW,,1 Main St,62704\n", "line 2: it matches no clinic"),
        ("id,name,street,zip\n", "no rows under its header"),
    ],
)
def test_a_file_with_no_usable_row_replaces_no_ids(nights, run_cli, tmp_path, db_url, text, cause):
    nights.sync(0, one=clinics(3))
    (file := tmp_path / "ids.csv").write_text("id,feed,source_id\nOLD,one,c0\n")
    nights.directory.import_ids(file, "crm")
    file.write_text(text)
    result = run_cli("ids", "import", file, "--system", "crm", "--replace", "--db", db_url)
    assert [each["id"] for row in nights.export() for each in row["external_ids"]] == ["OLD"]
    assert result.exit_code == 2 and cause in result.stderr
