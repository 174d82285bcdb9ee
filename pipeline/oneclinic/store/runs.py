"""One sync at a time, and a record of each."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date

import msgspec
import psycopg

from oneclinic.errors import BusyError, OneclinicError
from oneclinic.store.connection import Connection
from oneclinic.store.queries import query
from oneclinic.store.reads import scalar

LOCK_WAIT = "1500ms"
_LEAST_GAP = 1_000


@contextmanager
def sync_lock(conn: Connection) -> Iterator[None]:
    """Held by whoever writes the directory. It belongs to the session, so a crash releases it."""
    conn.execute(query("sync.notice_dead_client"))
    try:
        with conn.transaction():
            conn.execute(query("sync.prepare_to_lock"), {"wait": LOCK_WAIT})
            conn.execute(query("sync.lock"))
    except psycopg.errors.LockNotAvailable:
        raise BusyError(
            "Another sync is running on this database, so this one did nothing. "
            "Run it again when `oneclinic status` shows that the other has ended."
        ) from None
    try:
        yield
    finally:
        with suppress(psycopg.Error):
            conn.execute(query("sync.unlock"))


@contextmanager
def recorded_run(conn: Connection, kind: str, as_of: date) -> Iterator[int]:
    """Take the lock and give the new run's id. A run that raises is recorded as failed; a killed one, by the next."""
    with sync_lock(conn):
        conn.execute(query("sync.close_interrupted_runs"))
        _skip_lost_runs(conn)
        [(run_id,)] = conn.execute(query("sync.begin_run"), {"kind": kind, "as_of": as_of})
        try:
            yield run_id
        except BaseException as error:
            with suppress(psycopg.Error):
                end_run(conn, run_id, "failed", error=_described(error))
            raise


@contextmanager
def rehearsal(conn: Connection) -> Iterator[int]:
    """One steady view in which the server refuses any write, and the id that a run would have.

    It takes no lock, so it cannot turn a sync away.
    """
    with conn.transaction():
        conn.execute(query("sync.read_only"))
        yield scalar(conn, "sync.last_run") + 1


def _skip_lost_runs(conn: Connection) -> None:
    """A database that was restored must not reuse the ids of the runs that it lost: `export changes` goes by them."""
    [(objects, has_control, has_files)] = conn.execute(query("sync.home"))
    home = {"objects": objects} | {
        name: scalar(conn, f"sync.{name}")
        for name, may in (("timeline", has_control), ("files_made", has_files))
        if may
    }
    if (known := scalar(conn, "sync.stored_home")) == home:
        return
    with conn.transaction():
        if known and any(known.get(name, value) != value for name, value in home.items()):
            # The gap is random, as one backup may be restored twice.
            conn.execute(query("sync.skip_runs"), {"gap": _LEAST_GAP + secrets.randbelow(100 * _LEAST_GAP)})
        conn.execute(query("publish.set_state"), {"key": "home", "value": json.dumps(home)})


def end_run(
    conn: Connection,
    run_id: int,
    status: str,
    *,
    summary: object = None,
    day: date | None = None,
    error: str | None = None,
) -> None:
    """`day` is the first for which `--as-of` shows what the run has published."""
    encoded = None if summary is None else msgspec.json.encode(summary).decode()
    conn.execute(
        query("sync.end_run"), {"run_id": run_id, "status": status, "summary": encoded, "day": day, "error": error}
    )


def _described(error: BaseException) -> str:
    """Only our own messages are known to hold no listing text."""
    if isinstance(error, OneclinicError):
        return str(error).replace("\0", "")
    if isinstance(error, psycopg.Error):
        return f"The database reported {type(error).__name__}. Nothing was changed."
    return f"The run was stopped by {type(error).__name__}, and changed nothing."
