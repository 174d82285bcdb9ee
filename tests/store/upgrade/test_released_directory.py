"""A directory that a release wrote opens whole, and programs that follow the first release's manual still run."""

import re
import shutil
import subprocess
from datetime import timedelta
from pathlib import Path

import psycopg
import pytest
from full_match import differences

from nightly import FIRST_DAY, Nights
from oneclinic.directory import Directory
from oneclinic.errors import NotFoundError
from oneclinic.settings import Settings
from oneclinic.store.programs import installed_programs
from places import ROOT
from released_feeds import feeds, roster
from small_directory import write_feeds

HERE = Path(__file__).parent
FACTS = (
    "listing",
    "clinic",
    "clinic_event",
    "decision",
    "deactivated_npi",
    "feed",
    "run",
    "reject",
    "review_pair",
    "clinic_vector",
)


def schema_of(url):
    dump = subprocess.check_output([installed_programs() / "pg_dump", "--schema-only", url], text=True)
    # A random key, and the names that PostgreSQL makes up, which a restore changes.
    return re.sub(r"\\(un)?restrict .*|CONSTRAINT \w+ (?=NOT NULL)", "", dump)


def contents(url, tables=FACTS):
    with psycopg.connect(url) as conn:
        return {
            table: [row for (row,) in conn.execute(f"SELECT to_jsonb(t) FROM oneclinic.{table} t")] for table in tables
        }


def restore(url, dump):
    with psycopg.connect(url, autocommit=True) as conn:
        conn.execute((HERE / dump).read_text("utf-8"))


@pytest.fixture
def released(db_url, tmp_path):
    """With merges, a split, an undone and a waiting decision, closures right and wrong, and a waiting listing."""
    restore(db_url, "0.1.0.sql")
    return Nights(Directory(db_url, Settings()), tmp_path)


def test_the_upgrade_gives_the_schema_of_a_fresh_directory_and_loses_no_row_or_value(released, db_url, small_url):
    before = contents(db_url)
    assert released.directory.status().pending_decisions == 1
    assert schema_of(db_url) == schema_of(small_url)
    after = contents(db_url)
    for table, rows in before.items():
        assert len(after[table]) == len(rows)
        for row in rows:
            kept = {column: value for column, value in row.items() if not column.startswith("fingerprint")}
            if (row.get("feed"), row.get("status")) == ("insurer", "closed"):
                kept |= {"status": None, "network_status": "ended", "content_hash": ""}
            assert any(kept.items() <= each.items() for each in after[table]), (table, row)
    assert [(each.action, each.ended) for each in released.directory.decisions(ended=True)] == [
        ("merge", None),
        ("merge", "undone"),
        ("split", None),
        ("separate", None),
        ("merge", None),
    ]


def test_the_first_sync_keeps_ids_and_decisions_and_returns_the_clinics_that_a_payer_retired(released):
    ids, active = released.ids(), released.active()
    summary = released.sync(3, **feeds(2))
    now = released.ids()
    assert summary.exit_code == 0 and any("judged again" in note and "2." in note for note in summary.notes)
    assert now["registry:c0"] == now["crawl:c12"] and "registry:c10" not in now
    assert {name for name in now if now[name] != ids[name]} <= {"crawl:c12"}
    returned = {ids["registry:c8"], ids["registry:c9"]}
    assert released.active() == (active | returned) - {ids["crawl:c12"], ids["registry:c10"]}
    assert released.directory.show("registry:c1").retired_reason == "closed"
    assert [
        released.directory.show(clinic_id).plans for clinic_id in sorted(returned, key=ids["registry:c9"].__eq__)
    ] == [[], ["Silver"]]

    [former] = released.directory.show("registry:c2").merged_from
    for decision in released.directory.decisions():
        released.directory.undo(decision.decision_id)
    released.directory.apply()
    now = released.ids()
    assert {now["registry:c2"], now["registry:c3"]} == {former, ids["registry:c2"]}
    assert now["crawl:c4"] == now["registry:c4"] and now["payer:c5"] == now["registry:c5"]


def test_it_can_be_searched_near_a_zip_before_its_first_sync(released):
    [(name, code)] = released.rows("SELECT name, zip FROM clinic WHERE status = 'active' ORDER BY clinic_id LIMIT 1")
    assert released.directory.search(name, near=code)[0].name == name
    assert released.directory.search(name, near="99501") == []


def test_history_begins_with_the_last_run_before_the_upgrade(released):
    last_day, before = FIRST_DAY + timedelta(2), released.export()
    with pytest.raises(NotFoundError, match="history begins with run 3"):
        released.directory.rollback()
    released.sync(3, **feeds(0))
    assert released.export(as_of=last_day) == before != released.export()
    with pytest.raises(NotFoundError, match=f"history begins on {last_day}, as earlier releases kept none"):
        released.export(as_of=FIRST_DAY)
    assert released.directory.rollback().feeds[0].status == "restored"
    assert released.directory.show("registry:c1").status == "retired"


def test_a_dump_of_the_first_migration_alone_upgrades_too_and_keeps_its_ids(db_url, small_url, tmp_path):
    restore(db_url, "first_migration.sql")
    with psycopg.connect(db_url) as conn:
        ids = conn.execute("SELECT feed || ':' || source_id, clinic_id FROM oneclinic.listing").fetchall()
    upgraded = Directory(db_url, Settings())
    assert [decision.reason for decision in upgraded.decisions()] == ["it moved"]
    assert schema_of(db_url) == schema_of(small_url)
    summary = upgraded.sync(write_feeds(tmp_path))
    assert (summary.clinics.created, summary.clinics.active, summary.vectors, len(ids)) == (0, 6, 6, 9)
    assert [(key, upgraded.show(key).clinic_id) for key, _ in ids] == ids


@pytest.fixture
def with_people(db_url, tmp_path):
    """The second release's, with people, corrections, a hidden listing, an imported id and a waiting merge."""
    restore(db_url, "eighth_migration.sql")
    return Nights(Directory(db_url, Settings()), tmp_path)


def test_the_second_release_opens_with_every_row_of_every_table(with_people, db_url, small_url):
    with psycopg.connect(db_url) as conn:
        tables = [name for (name,) in conn.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'oneclinic'")]
    before = contents(db_url, tables)
    assert with_people.directory.status().pending_decisions == 1
    assert schema_of(db_url) == schema_of(small_url)
    for table, rows in contents(db_url, tables).items():
        assert all(any(row.items() <= each.items() for each in rows) for row in before[table]), table
    assert with_people.directory.show("A7", system="legacy").id == with_people.ids()["registry:c7"]
    assert with_people.directory.why("roster:r0", "roster:r1").outcome == "never compared"


def test_the_second_releases_ids_decisions_and_history_last_through_syncs_and_a_rollback(with_people):
    nights, last_day = with_people, FIRST_DAY + timedelta(2)
    ids, past = nights.ids(), [nights.export(table, as_of=last_day) for table in ("clinics", "practitioners", "roles")]
    summary = nights.sync(3, **feeds(2), roster=roster(2))
    assert (summary.exit_code, summary.clinics.created, summary.practitioners.created) == (0, 0, 0)
    missed_twice = ids.pop("registry:c10")
    assert nights.ids() == ids | {"crawl:c12": ids["registry:c0"]}
    assert [nights.export(table, as_of=last_day) for table in ("clinics", "practitioners", "roles")] == past
    assert nights.directory.show("registry:c6").phone == "+12175550166"
    assert nights.directory.show("roster:r0").credentials == ["MD"]

    summary = nights.sync(4, roster=roster(0))
    assert summary.practitioners.returned == 1 and summary.matched < summary.listings
    assert not differences(nights.directory)
    assert nights.directory.rollback(1).practitioners.active == 4
    assert nights.ids()["registry:c10"] == missed_twice


def test_the_python_and_sql_examples_of_its_manual_run(sample_copy_url, tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "data", tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ONECLINIC_DB", sample_copy_url)
    examples = re.findall(r"(?s)```(\w+)\n(.*?)```", (HERE / "0.1.0_examples.md").read_text("utf-8"))
    with psycopg.connect(sample_copy_url, autocommit=True) as conn:
        scope = {"conn": conn}
        answers = [
            exec(code, scope) if language == "python" else conn.execute(code).fetchall() for language, code in examples
        ]
    assert len(examples) == 8 and sum(map(bool, answers)) == 3 and scope["rows"]
    assert "1 clinic\n" in capsys.readouterr().out
