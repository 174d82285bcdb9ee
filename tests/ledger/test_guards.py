"""No damaged snapshot is published, and a held one says what was wrong."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from nightly import FIRST_DAY, Nights, clinic, clinics, many
from oneclinic.directory import Directory
from oneclinic.errors import OneclinicError
from oneclinic.settings import Settings, load_settings

ROWS = many(300)


def assert_held(nights, day, words, **feeds):
    before = nights.export()
    summary = nights.sync(day, **feeds)
    [feed] = summary.feeds
    assert (summary.exit_code, feed.status) == (3, "held") and words in feed.problem
    assert nights.export() == before
    return feed


def swapped(rows, one, other):
    return [row | {one: row[other], other: row[one]} for row in rows]


def test_a_status_column_that_is_blank_for_a_night_is_held(nights):
    nights.sync(0, one=[row | {"status": "closed" if number % 4 == 0 else "open"} for number, row in enumerate(ROWS)])
    assert assert_held(nights, 1, "reopens 75 of 300", one=ROWS).hold.if_accepted.reopened == 75


def roster(count, **changes):
    """A name is mostly its long surname, so it stays much the same whatever becomes of the first name."""
    return [
        row | {"name": "", "first_name": ("Ada", "Bo", "Cy")[number % 3], "last_name": surname} | changes
        for number, row in enumerate(many(count))
        for surname in ["".join(row["name"].split()[:2]) + "shaw"]
    ]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ({"first_name": ""}, "garbles 40 of 40"),
        ({"first_name": "X"}, "garbles 40 of 40"),
        ({"last_name": ""}, "40 of 40"),
        ({"Termination Date": "1970-01-01"}, "ends the plans of 40 of 40"),
        ({"status": "Terminated"}, "ends the plans of 40 of 40"),
        ({"Network Status": "Terminated"}, "ends the plans of 40 of 40"),
        ({"status": "Terminated", "plans": ""}, "40 of 40"),
    ],
)
def test_a_roster_that_loses_its_names_or_ends_everyone_is_held(nights, damage, words):
    nights.sync(0, one=roster(40, **{"Termination Date": "", "Network Status": ""}))
    before = nights.export("roles")
    assert_held(nights, 1, words, one=roster(40, **{"Termination Date": "", "Network Status": ""} | damage))
    assert nights.export("roles") == before


def test_ended_contracts_are_held_only_when_many_and_once_and_so_is_their_return(nights):
    def ending(count):
        return many(count, status="Terminated") + many(60 - count, count, status="Active")

    nights.sync(0, one=ending(0))
    assert nights.sync(1, one=ending(5)).exit_code == 0
    assert_held(nights, 2, "ends the plans of 30 of 60", one=ending(35))
    assert nights.sync(2, one=ending(35), accept_drop=["one"]).exit_code == 0
    assert nights.sync(3, one=ending(36)).exit_code == 0
    assert_held(nights, 4, "reopens 36 of 60", one=ending(0))


def test_first_names_that_are_spelled_out_are_not_held(nights):
    nights.sync(0, one=[row | {"first_name": row["first_name"][0]} for row in roster(40)])
    assert nights.sync(1, one=roster(40)).exit_code == 0


@pytest.mark.parametrize(("kept", "words"), [(243, "loses 57 of 300"), (288, "lacks the last 12 rows")])
def test_a_file_that_is_cut_at_a_line_end_is_held_every_night(nights, kept, words):
    nights.sync(0, one=ROWS)
    for day in (1, 2):
        assert_held(nights, day, words, one=ROWS[:kept])
    assert nights.sync(3, one=ROWS[:100] + ROWS[112:]).exit_code == 0


def test_a_feed_that_shrinks_by_nine_in_a_hundred_a_night_is_held_on_the_second(nights):
    nights.sync(0, one=ROWS, two=many(300, plans="Silver"))
    assert nights.sync(1, one=ROWS[27:]).exit_code == 0
    assert_held(nights, 2, "down from 300 within 30 days", one=ROWS[51:])
    assert nights.sync(2, one=ROWS[51:], accept_drop=["one"]).exit_code == 0
    assert nights.sync(3, one=ROWS[55:]).exit_code == 0


@pytest.mark.parametrize("size", [10, 60])
def test_another_feeds_file_and_shifted_or_swapped_columns_are_held(nights, size):
    rows = ROWS[:size]
    nights.sync(0, one=rows)
    damaged = [
        [row | {"id": own["id"]} for row, own in zip(many(size, 100), rows, strict=True)],
        [row | {"phone": above["phone"]} for row, above in zip(rows, [rows[-1], *rows], strict=False)],
        swapped(rows, "plans", "specialty"),
    ]
    for day, snapshot in enumerate(damaged, 1):
        assert_held(nights, day, f"of {size} listings", one=snapshot)
    before = nights.export()
    assert nights.sync(4, one=swapped(rows, "city", "state")).exit_code == 3 and nights.export() == before


def test_a_new_feed_that_would_retire_a_twentieth_of_the_directory_is_held(nights):
    nights.sync(0, one=ROWS)
    vendor = many(16, status="closed", plans="")
    assert_held(nights, 1, "would retire 16 of the directory's 300", vendor=vendor)
    assert nights.sync(1, vendor=vendor, accept_drop=["vendor"]).clinics.retired == 16


def test_second_misses_that_would_retire_a_twentieth_are_held_unless_their_first_was_accepted(nights):
    nights.sync(0, one=ROWS)
    assert nights.sync(1, one=ROWS[20:]).exit_code == 0
    assert_held(nights, 2, "would retire 20", one=ROWS[20:])
    assert nights.sync(2, one=ROWS[20:], accept_drop=["one"]).clinics.retired == 20


def test_the_summary_the_report_and_status_say_what_was_wrong_which_rows_and_what_accepting_would_do(
    nights, run_cli, db_url, tmp_path
):
    nights.sync(0, one=clinics(40), two=clinics(5))
    path = nights.write("one", [*clinics(3, 20, status="closed"), *clinics(17, 23)])
    options = ("--as-of", FIRST_DAY, "--db", db_url)
    result = run_cli("sync", path, *options, "--report", tmp_path / "run.html", "--log-level", "debug")
    forecast = "retire 3 at once, retire 15 at their second miss"
    for text in (result.stdout, (tmp_path / "run.html").read_text(), run_cli("status", "--db", db_url).stdout):
        assert all(
            words in text for words in ("loses 20 and closes 3 of 40", forecast, clinic(21)["name"], clinic(0)["name"])
        )
    assert "Pediatrics" not in result.stderr
    assert sorted(row["source_id"] for row in nights.export("held")) == sorted(f"c{number}" for number in range(23))
    assert nights.sync(0, one=path.read_text(), accept_drop=["one"]).clinics.retired == 3
    assert nights.sync(1, one=path.read_text()).clinics.retired == 15
    assert nights.export("held") == [] and len(nights.directory.problems(2)) == 23


def test_the_limits_are_settings(nights, tmp_path):
    (tmp_path / "oneclinic.toml").write_text("[guards]\nlistings = 1\nfeed_share = 0.02\n")
    nights.directory.settings = load_settings(tmp_path / "oneclinic.toml")
    nights.sync(0, one=clinics(40))
    assert_held(nights, 1, "loses 2 of 40", one=clinics(38, 2))


def test_a_sync_that_is_terminated_says_so_in_its_metrics_and_report(nights, db_url, tmp_path):
    nights.sync(0, one=clinics(2))
    files = tmp_path / "m.prom", tmp_path / "run.html"
    for file in files:
        file.write_text("oneclinic_sync_success 1.0")
    command = [sys.executable, "-m", "oneclinic", "sync", nights.write("one", clinics(3)), "--db", db_url]
    with nights.directory.database.connection() as conn, conn.transaction():
        conn.execute("LOCK listing")
        with subprocess.Popen([*command, "--metrics", files[0], "--report", files[1]]) as client:
            while client.poll() is None and not nights.rows("SELECT FROM pg_locks WHERE NOT granted"):
                time.sleep(0.05)
            client.send_signal(signal.SIGTERM)
    assert client.returncode != 0
    assert "oneclinic_sync_success 0.0" in files[0].read_text() and "The sync failed" in files[1].read_text()
    assert nights.rows("SELECT status FROM run ORDER BY run_id DESC LIMIT 1") == [("failed",)]


def test_a_sync_that_is_killed_leaves_its_mark_in_the_metrics_until_a_sync_ends(nights, db_url, run_cli, tmp_path):
    metrics = tmp_path / "m.prom"
    arguments = ["sync", nights.write("one", clinics(2)), "--db", db_url, "--metrics", metrics]
    run_cli(*arguments)
    nights.write("one", clinics(3))
    with nights.directory.database.connection() as conn, conn.transaction():
        conn.execute("LOCK listing")
        with subprocess.Popen([sys.executable, "-m", "oneclinic", *arguments]) as client:
            while client.poll() is None and not nights.rows("SELECT FROM pg_locks WHERE NOT granted"):
                time.sleep(0.05)
            client.kill()
    nights.directory.apply()
    assert {"oneclinic_sync_running 1.0", "oneclinic_clinics 2.0"} <= set(metrics.read_text().splitlines())
    assert nights.directory.status().failed_run.run_id == 2
    run_cli(*arguments)
    assert "oneclinic_sync_running 0.0" in metrics.read_text() and not nights.directory.status().failed_run


@contextmanager
def pgbouncer(url, mode, size):
    """A real one, on a socket in a folder of its own. It will not run as root."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not program:
        pytest.skip("pgbouncer is not installed")
    target = psycopg.conninfo.conninfo_to_dict(url)
    owner = Path(target["host"]).stat().st_uid
    with tempfile.TemporaryDirectory() as folder:
        os.chown(folder, owner, -1)
        # Like the server, it starts in the folder of the socket, whose path its account may not follow.
        place = "host=/proc/self/cwd " + " ".join(f"{key}={target[key]}" for key in ("port", "dbname", "user"))
        Path(folder, "pool.ini").write_text(
            f"[databases]\npooled = {place}\n[pgbouncer]\nunix_socket_dir = {folder}\nauth_type = any\n"
            f"pool_mode = {mode}\ndefault_pool_size = {size}\n"
        )
        user = owner if os.geteuid() == 0 else None
        with subprocess.Popen([program, "-q", Path(folder, "pool.ini")], user=user, cwd=target["host"]) as pooler:
            try:
                while pooler.poll() is None and not Path(folder, ".s.PGSQL.6432").exists():
                    time.sleep(0.02)
                yield f"postgresql://anyone@/pooled?host={folder}&port=6432"
            finally:
                pooler.kill()


@pytest.mark.parametrize("size", [1, 5])
def test_pgbouncer_is_refused_by_name_in_transaction_mode_and_works_in_session_mode(db_url, tmp_path, size):
    with pgbouncer(db_url, "transaction", size) as url, pytest.raises(OneclinicError, match="PgBouncer"):
        Nights(Directory(url, Settings()), tmp_path).sync(0, one=clinics(2))
    with psycopg.connect(db_url) as conn:
        assert not conn.execute("SELECT FROM pg_namespace WHERE nspname = 'oneclinic'").fetchall()
    with pgbouncer(db_url, "session", size) as url:
        assert Nights(Directory(url, Settings()), tmp_path).sync(0, one=clinics(2)).clinics.active == 2
