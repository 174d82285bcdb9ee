"""Readers see the old directory or the new one, whatever happens to the sync."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from nightly import FIRST_DAY, Nights, clinics
from oneclinic.directory import Directory
from oneclinic.errors import OneclinicError
from oneclinic.settings import Settings

COUNTS = """SELECT (SELECT count(*) FROM listing), (SELECT count(*) FROM clinic), (SELECT count(*) FROM clinic_vector),
                   (SELECT count(*) FROM clinic_keywords), (SELECT sum(listings) FROM feed)"""


def wait_until_stalled(nights, is_running):
    while not nights.rows("SELECT FROM pg_locks WHERE NOT granted AND relation = 'state'::regclass"):
        assert is_running()
        time.sleep(0.01)


def stall_the_last_write(conn):
    conn.execute("BEGIN")
    conn.execute("LOCK state IN SHARE MODE")


def test_a_failed_vector_write_stores_no_listing_but_keeps_the_embeddings(nights):
    nights.sync(0, one=clinics(2))
    before, cached = nights.versions("run", "model_cache"), len(nights.versions()["model_cache"])
    with nights.directory.database.connection() as conn:
        conn.execute("ALTER TABLE clinic_vector ADD CONSTRAINT refuse CHECK (false) NOT VALID")
        with pytest.raises(OneclinicError, match="undone"):
            nights.sync(1, one=clinics(6))
        conn.execute("ALTER TABLE clinic_vector DROP CONSTRAINT refuse")
    assert nights.versions("run", "model_cache") == before
    assert nights.rows("SELECT status FROM run WHERE run_id = 2") == [("failed",)]
    paid_for = nights.versions()["model_cache"]
    assert nights.sync(1, one=clinics(6)).vectors == 6
    assert len(paid_for) > cached and nights.versions()["model_cache"] == paid_for


def test_while_a_sync_writes_readers_see_the_old_directory_and_a_second_sync_is_refused(nights):
    nights.sync(0, one=clinics(2))
    with ThreadPoolExecutor(1) as pool, nights.directory.database.connection() as conn:
        stall_the_last_write(conn)
        running = pool.submit(nights.sync, 1, one=clinics(6))
        wait_until_stalled(nights, lambda: not running.done())
        assert nights.rows(COUNTS) == [(2,) * 5]
        assert len(nights.directory.search("pediatrics")) == 2
        with pytest.raises(OneclinicError, match="Another sync is running"):
            nights.sync(1, two=clinics(1, 30))
        conn.execute("ROLLBACK")
        seen = set()
        while not running.done():
            seen.update(conn.execute(COUNTS))
        running.result()
    assert seen <= {(2,) * 5, (6,) * 5}
    assert nights.rows(COUNTS) == [(6,) * 5]


def test_a_killed_client_or_server_leaves_the_old_directory_and_the_next_run_succeeds(tmp_path):
    with Directory(tmp_path / "db", Settings()) as directory:
        nights, server = Nights(directory, tmp_path), directory.database.server
        try:
            nights.sync(0, one=clinics(2))
            command = [sys.executable, "-m", "oneclinic", "sync", nights.write("one", clinics(6))]
            for victim in ("client", "server"):
                with directory.database.connection() as conn:
                    stall_the_last_write(conn)
                    options = ["--as-of", str(FIRST_DAY), "--db", tmp_path / "db"]
                    with subprocess.Popen([*command, *options], stderr=subprocess.PIPE, text=True) as client:
                        wait_until_stalled(nights, lambda: client.poll() is None)
                        os.kill(client.pid if victim == "client" else server.process_id(), signal.SIGKILL)
                        complaint = client.stderr.read()
                    conn.close()
                assert victim == "client" or (client.returncode == 1 and "Lost the connection" in complaint)
                assert nights.rows(COUNTS) == [(2,) * 5]
            assert nights.sync(0, one=clinics(6)).vectors == 6
            statuses = nights.rows("SELECT status FROM run ORDER BY run_id")
            assert statuses == [("published",), ("failed",), ("failed",), ("published",)]
        finally:
            server.stop()
