"""Private values that release 7b0efb7 stored are erased when their feed is next read."""

from datetime import timedelta
from pathlib import Path

import psycopg
import pytest

from nightly import FIRST_DAY, Nights, clinic
from oneclinic.directory import Directory
from oneclinic.settings import Settings
from private_feeds import PRIVATE, TAX_IDS, by_tax_id, sync
from traces import doctor, dump, exports, files, found, statistics, table

IDS = "SELECT listing_key, clinic_id FROM entity_listing ORDER BY 1"


@pytest.fixture
def released(db_url, tmp_path):
    with psycopg.connect(db_url, autocommit=True) as conn:
        conn.execute(Path(__file__).with_name("private_values.sql").read_text("utf-8"))
        conn.execute("ANALYZE")
    with Directory(db_url, Settings()) as directory:
        yield Nights(directory, tmp_path)


def test_private_values_go_from_every_day_while_ids_and_ordinary_history_stay(released, db_url, caplog):
    caplog.set_level("DEBUG", "oneclinic")
    assert found(PRIVATE, dump(db_url)) == PRIVATE
    ids = released.rows(IDS)
    digests = released.rows("SELECT source_id FROM person_listing WHERE feed = 'by_type' AND city = 'Ingleton'")
    summary = sync(released.directory, released.folder, 2)

    assert [feed.status for feed in summary.feeds] == ["ok"] * 4
    days = [exports(released, as_of=FIRST_DAY + timedelta(day)) for day in range(3)]
    for text in (dump(db_url), statistics(db_url), files(db_url), str(days), f"{summary} {caplog.text}"):
        assert found(PRIVATE, text) == []
    assert found([digest for (digest,) in digests], dump(db_url)) == []
    assert released.rows(IDS) == ids
    ordinary = ["9 Former Office Rd", "217-555-0180", "555000111", "036-6", doctor(20)["street"], clinic(1)["street"]]
    assert found(ordinary, days[0]) == ordinary
    assert released.rows(
        "SELECT detail -> 'was' ->> 'phone' FROM clinic_event WHERE detail -> 'was' ->> 'phone' <> ''"
    ) == [("+12175550180",)]
    assert [decision.ended for decision in released.directory.decisions()] == [None]
    assert released.directory.check(as_of=FIRST_DAY + timedelta(2), full=True).ok

    later = sync(released.directory, released.folder, 3)
    assert [feed.status for feed in later.feeds] == ["ok"] * 4 and later.practitioners.retired == 0
    assert [note for note in later.notes if "erased" in note] == []
    released.directory.rollback(1)
    assert found(PRIVATE, dump(db_url)) == []


def test_a_file_that_is_cut_short_on_that_night_is_still_held_and_its_values_erased(released, db_url):
    rows = by_tax_id(2)[:1]
    assert released.sync(2, by_tax_id=table(rows)).feeds[0].status == "held"
    assert found(TAX_IDS[:1], dump(db_url)) == []
    assert sync(released.directory, released.folder, 3).exit_code == 0
    assert found(PRIVATE, dump(db_url)) == []


def test_a_dry_run_or_a_failed_run_erases_nothing(released, db_url, monkeypatch):
    rehearsed = sync(released.directory, released.folder, 2, dry_run=True)
    assert rehearsed.exit_code == 0 and any("private values are erased" in note for note in rehearsed.notes)
    listings = "SELECT each_row::text FROM entity_listing each_row ORDER BY 1"
    before = released.rows(listings)
    monkeypatch.setattr("oneclinic.store.purge.erase_private_traces", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        sync(released.directory, released.folder, 2)
    assert released.rows(listings) == before
