import json

import pytest

from oneclinic.directory import Directory
from oneclinic.errors import NotFoundError, OneclinicError, UsageError
from oneclinic.settings import FeedSettings, Settings
from oneclinic.store.publish import recorded_run
from small_directory import FEEDS, days_ago, write_feeds


def test_status_shows_ages_problems_and_failed_runs(small, small_url, tmp_path, run_cli):
    files = write_feeds(tmp_path, payer="", crawl=FEEDS["crawl"].splitlines()[0])
    small.sync(files, as_of=days_ago(1))
    with pytest.raises(OneclinicError):
        small.sync([tmp_path / "absent.csv"])

    status = json.loads(run_cli("status", "--json", "--db", small_url).stdout)
    assert (status["clinics"], status["listings"]) == (7, 9)
    assert [(f["name"], f["status"] == "ok", f["age_days"], f["waiting"], f["rejects"]) for f in status["feeds"]] == [
        ("crawl", True, 1, 1, 0),
        ("payer", False, 3, 0, 0),
        ("registry", True, 1, 0, 1),
    ]
    assert [run["status"] for run in status["runs"]] == ["failed", "partial", "published"]
    assert status["feeds"][1]["problem"] in run_cli("status", "--db", small_url).stdout


def test_a_feed_is_stale_past_its_max_age(directory, tmp_path):
    registry, payer, _ = write_feeds(tmp_path)
    directory.sync([registry], as_of=days_ago(46))
    directory.sync([payer], as_of=days_ago(45))
    assert {feed.name: feed.stale for feed in directory.feeds()} == {"payer": False, "registry": True}


def test_status_of_an_empty_directory(directory):
    status = directory.status()
    assert (status.clinics, status.feeds, status.runs, directory.feed_overlap()) == (0, [], [], [])


def test_overlap_counts_clinics_and_follows_each_sync(small, tmp_path):
    def payer():
        overlap = small.feed_overlap()[1]
        return overlap.feed, overlap.clinics, overlap.only_here, overlap.shared

    assert payer() == ("payer", 3, 2, {"crawl": 1, "registry": 1})
    small.decide("merge", "registry:r3", "payer:p3")
    small.sync(write_feeds(tmp_path))
    assert payer() == ("payer", 3, 1, {"crawl": 1, "registry": 2})


def test_runs_and_rejects_can_be_looked_up(small):
    [run] = small.runs()
    assert small.run(run.run_id).summary["clinics"]["created"] == 7
    assert ([reject.source_id for reject in small.rejects()], small.rejects(feed="payer")) == (["r5"], [])
    with pytest.raises(NotFoundError):
        small.run(run.run_id + 1)
    with pytest.raises(UsageError):
        small.runs(offset=-1)


def test_check_finds_a_lost_vector_and_repairs_it(small):
    with small.database.connection() as conn:
        conn.execute("DELETE FROM clinic_vector WHERE clinic_id = %s", [small.show("crawl:c2").clinic_id])
    assert (small.check().ok, small.check_listing("crawl:c2").broken) == (False, "never indexed")
    assert (small.check(repair=True).ok, small.check_listing("crawl:c2").broken) == (True, None)


def test_a_killed_run_is_not_shown_as_running(directory):
    with directory.database.connection() as conn, recorded_run(conn, "sync", days_ago(0)):
        assert directory.runs()[0].status == "running"
        conn.execute("SELECT pg_advisory_unlock_all()")  # as when its process dies
        assert directory.runs()[0].status == "failed"


def test_a_sync_of_the_settings_names_the_feeds_that_it_leaves_out(small_url, tmp_path):
    registry, payer, _ = write_feeds(tmp_path)
    settings = Settings(feeds={"registry": FeedSettings(source=str(registry))})
    with Directory(small_url, settings) as directory:
        assert any("left as they are: crawl, payer." in note for note in directory.sync().notes)
        assert not directory.sync([payer]).notes
