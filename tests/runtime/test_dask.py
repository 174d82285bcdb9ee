"""A scheduler and two worker processes on loopback."""

import os
import signal
import threading

import pytest
from distributed import LocalCluster
from distributed.diagnostics.plugin import SchedulerPlugin

from oneclinic.directory import Directory
from oneclinic.runtime import workers
from places import ROOT

SETTINGS = ROOT / "data" / "samples" / "oneclinic.toml"


class Watcher(SchedulerPlugin):
    """Notes which tasks ran, and kills the worker that is given the first task of the `doomed` kind."""

    def __init__(self):
        self.kinds, self.doomed, self.killed = set(), None, threading.Event()

    async def start(self, scheduler):
        self.scheduler = scheduler

    def transition(self, key, start, finish, *_, **__):
        if finish == "processing":
            self.kinds.add(key.rsplit("-", 5)[0])
            if self.doomed and key.startswith(self.doomed) and not self.killed.is_set():
                self.killed.set()
                os.kill(self.process_ids[self.scheduler.tasks[key].processing_on.address], signal.SIGKILL)


@pytest.fixture(scope="module")
def cluster():
    watcher = Watcher()
    options = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"plugins": [watcher], "dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as running:
        watcher.process_ids = {nanny.worker_address: nanny.pid for nanny in running.workers.values()}
        assert all(pid > 1 and pid != os.getpid() for pid in watcher.process_ids.values())
        yield running.scheduler_address, watcher


def vectors(directory):
    with directory.database.connection() as conn:
        return conn.execute("SELECT clinic_id, embedding::text FROM clinic_vector ORDER BY 1").fetchall()


def test_a_sync_on_a_cluster_gives_the_same_ids_and_vectors(cluster, db_url, sample_directory):
    address, watcher = cluster
    with Directory(db_url, SETTINGS) as directory:
        directory.sync(scheduler=address)
        assert vectors(directory) == vectors(sample_directory)
    assert {"_profile_part", "_weigh", "_propose", "_visit", "_choose", "index_rows"} < watcher.kinds
    assert any("embed" in kind for kind in watcher.kinds)


def test_a_killed_worker_changes_no_id(cluster, run_cli, monkeypatch):
    monkeypatch.setattr("oneclinic.kinds.clinic.blocking.REGION_LISTINGS", 300)
    monkeypatch.setattr("oneclinic.match.regions.PART_LISTINGS", 100)
    address, watcher = cluster
    watcher.doomed = "_visit"
    on_cluster = run_cli("resolve", "--config", SETTINGS, "--out", "-", "--scheduler", address)
    assert watcher.killed.is_set()
    assert on_cluster.exit_code == 0
    assert on_cluster.stdout == run_cli("resolve", "--config", SETTINGS, "--out", "-").stdout


def test_a_scheduler_that_does_not_answer_is_named(run_cli, monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.5)
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as idle:
        result = run_cli("resolve", "--config", SETTINGS, "--out", "-", "--scheduler", idle.scheduler_address)
    assert result.exit_code == 1
    assert "No Dask workers answer" in result.stderr
