"""Each test here has a server of its own, in a private folder."""

import os
import shutil
import signal
import stat
import subprocess
import sys
import threading
from contextlib import suppress

import psutil
import psycopg
import pytest

from oneclinic.errors import OneclinicError
from oneclinic.store import embedded
from oneclinic.store.connection import Database
from oneclinic.store.embedded import EmbeddedServer

AWKWARD = "my clinics, $HOME 'é' \"%\" " + "x" * 100


def ask(database, statement):
    with database.connection() as conn:
        cursor = conn.execute(statement)
        return cursor.fetchone()[0] if cursor.description else None


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    folder.chmod(0o700)
    return folder


@pytest.fixture(scope="module")
def database(home):
    made = Database(home / AWKWARD)
    ask(made, "CREATE TABLE kept AS SELECT 7 AS n")
    yield made
    made.server.stop()


def test_it_is_private_and_durable(database, home):
    assert ask(database, "SHOW listen_addresses") == ""
    assert [ask(database, f"SHOW {name}") for name in ("fsync", "synchronous_commit", "full_page_writes")] == ["on"] * 3
    server = database.server
    for path in (home, server.folder, server.home, server.data, server.data / embedded.SOCKET):
        assert stat.S_IMODE(path.stat().st_mode) == 0o700
    assert (server.data / ask(database, "SELECT pg_relation_filepath('kept')")).is_file()
    assert psutil.Process(server.process_id()).uids().effective != 0


def test_data_outlasts_a_stop(database):
    assert ask(database, "SELECT n FROM kept") == 7
    assert database.server.stop()
    assert not database.server.stop()
    assert ask(database, "SELECT n FROM kept") == 7


def test_a_stalled_stop_is_forced_and_loses_nothing(database, monkeypatch):
    ask(database, "CREATE TABLE before_the_stall AS SELECT 9 AS n")
    checkpointer = psutil.Process(ask(database, "SELECT pid FROM pg_stat_activity WHERE backend_type = 'checkpointer'"))
    checkpointer.suspend()
    monkeypatch.setattr(embedded, "CLEAN_STOP_SECONDS", 0.1)
    monkeypatch.setattr(embedded, "PATIENCE_SECONDS", 30)
    try:
        assert database.server.stop()
    finally:
        with suppress(psutil.NoSuchProcess):
            checkpointer.resume()
    assert ask(database, "SELECT n FROM before_the_stall") == 9


def test_it_recovers_from_a_kill_while_a_query_runs(database):
    ask(database, "CREATE TABLE just_committed AS SELECT 8 AS n")
    with psycopg.connect(database.conninfo()) as busy:
        busy.execute("UPDATE kept SET n = 0")
        worker = psutil.Process(busy.info.backend_pid)
        # A worker that never waits does not notice that its server has died.
        busy.pgconn.send_query(b"DO $$ BEGIN LOOP END LOOP; END $$")
        try:
            os.kill(database.server.process_id(), signal.SIGKILL)
            assert ask(database, "SELECT kept.n + just_committed.n FROM kept, just_committed") == 15
        finally:
            busy.close()
            with suppress(psutil.NoSuchProcess):
                worker.kill()


def test_a_stale_process_id_is_neither_believed_nor_signalled(database):
    ask(database, "SELECT 1")
    pid_file = database.server.data / "postmaster.pid"
    rest = pid_file.read_text().partition("\n")[2]
    database.server.stop()
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        pid_file.write_text(f"{bystander.pid}\n{rest}")
        assert not database.server.stop()
        assert ask(database, "SELECT n FROM kept") == 7
        bystander.communicate(b"\n")
    assert bystander.returncode == 0


def test_a_copy_of_the_folder_is_another_database(database, tmp_path):
    ask(database, "CHECKPOINT")
    shutil.copytree(database.server.folder, tmp_path / "copy", ignore=shutil.ignore_patterns(embedded.SOCKET))
    copy = Database(tmp_path / "copy")
    try:
        ask(copy, "UPDATE kept SET n = 9")
        assert (ask(database, "SELECT n FROM kept"), ask(copy, "SELECT n FROM kept")) == (7, 9)
    finally:
        copy.server.stop()


def test_a_pool_outlives_its_server(database):
    pooled = Database(database.server.folder, pool_size=2)
    try:
        assert [ask(pooled, "SELECT n FROM kept") for _ in range(3)] == [7, 7, 7]
        database.server.stop()
        assert ask(pooled, "SELECT n FROM kept") == 7
    finally:
        pooled.close()


def test_a_server_that_cannot_start_says_why(database):
    database.server.stop()
    settings = database.server.data / "postgresql.auto.conf"
    settings.write_text("shared_buffers = plenty\n")
    try:
        with pytest.raises(OneclinicError, match=r"(?s)did not start.*shared_buffers"):
            ask(database, "SELECT 1")
    finally:
        settings.write_text("")


def test_first_commands_at_once_share_one_server(tmp_path):
    start, started = threading.Barrier(4), []

    def first_command():
        start.wait()
        started.append(ask(Database(tmp_path / "db"), "SELECT pg_postmaster_start_time() FROM migration"))

    threads = [threading.Thread(target=first_command) for _ in range(4)]
    try:
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        assert started == [started[0]] * 4
    finally:
        EmbeddedServer(tmp_path / "db").stop()


def test_a_failed_self_test_keeps_data_out_until_it_passes(database, monkeypatch):
    (database.server.home / "self-tested").unlink()
    with monkeypatch.context() as patch:
        patch.setattr(embedded, "query", lambda name: "SELECT false")
        for _ in range(2):
            with pytest.raises(OneclinicError, match="test of vector arithmetic"):
                ask(database, "SELECT 1")
    assert ask(database, "SELECT 1") == 1


def test_db_commands(database, run_cli):
    folder = database.server.folder
    with psycopg.connect(run_cli("db", "url", "--db", folder).stdout.strip()) as conn:
        assert conn.execute("SELECT n FROM oneclinic.kept").fetchone() == (7,)
    psql = [sys.executable, "-m", "oneclinic", "db", "psql", "--db", folder, "-XAtc", "SELECT n FROM kept"]
    assert subprocess.run(psql, capture_output=True, text=True).stdout == "7\n"
    assert "Stopped" in run_cli("db", "stop", "--db", folder).stdout
    assert "No server" in run_cli("db", "stop", "--db", folder).stdout


def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "clinics.csv").write_text("name\n")
    with pytest.raises(OneclinicError, match=r"Cannot use .*clinics\.csv for the database"):
        ask(Database(tmp_path / "clinics.csv"), "SELECT 1")


def test_the_data_folder_of_another_server_is_left_alone(tmp_path):
    theirs = tmp_path / "pg" / "data" / "postmaster.pid"
    theirs.parent.mkdir(parents=True)
    theirs.write_text("theirs")
    with pytest.raises(OneclinicError, match="not made by oneclinic"):
        ask(Database(tmp_path), "SELECT 1")
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["theirs"]
