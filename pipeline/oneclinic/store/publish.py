"""What a run writes: its lock, its own record, and the rows that it publishes in the caller's one transaction."""

import json
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import date

import msgspec
import psycopg
from psycopg import sql

from oneclinic.errors import BusyError, OneclinicError
from oneclinic.model.changes import Rewrite
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.feeds import FeedState
from oneclinic.runtime.telemetry import span
from oneclinic.store.bulk import copy_in
from oneclinic.store.connection import Connection
from oneclinic.store.published import array_literal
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
        conn.execute(query("reads.snapshot"))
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
        write_state(conn, {"home": home})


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


def write_rows(conn: Connection, rewrite: Rewrite) -> None:
    if rewrite.delete.is_empty() and rewrite.insert.is_empty():
        return
    with span(f"write {rewrite.table}", deleted=len(rewrite.delete), inserted=len(rewrite.insert)):
        if len(rewrite.delete):
            keys = {column.name: array_literal(column) for column in rewrite.delete}
            conn.execute(query(f"publish.delete_{rewrite.table}"), keys)
        copy_in(conn, rewrite.table, rewrite.insert)


def write_feed_states(
    conn: Connection, before: Mapping[str, FeedState], after: Mapping[str, FeedState], run_id: int
) -> None:
    for name in sorted(before.keys() | after.keys()):
        old, new = (msgspec.to_builtins(feeds.get(name)) for feeds in (before, after))
        if old != new:
            was = old and {field: value for field, value in old.items() if not new or new[field] != value}
            conn.execute(
                query("publish.keep_feed_version"), {"name": name, "run_id": run_id, "was": was and json.dumps(was)}
            )
            conn.execute(query("publish.delete_feed"), {"name": name})
            if new:
                conn.execute(query("publish.insert_feed"), {"feed": json.dumps(new)})


def write_state(conn: Connection, values: Mapping[str, object]) -> None:
    for key, value in values.items():
        conn.execute(query("publish.set_state"), {"key": key, "value": msgspec.json.encode(value).decode()})


def settle_decisions(conn: Connection, decisions: Iterable[StoredDecision], run_id: int) -> None:
    """Note that this run has published them, and bring the names of their listings up to date."""
    pending = [each for each in decisions if each.pending]
    ids = {"ids": [each.decision_id for each in pending], "ended": [each.decision_id for each in pending if each.ended]}
    conn.execute(query("publish.settle_decisions"), ids | {"run_id": run_id})
    conn.execute(query("publish.rename_in_decisions"))


def redate_runs(conn: Connection, latest: date, as_of: date) -> None:
    conn.execute(query("publish.redate_runs"), {"latest": latest, "as_of": as_of})


def vacuum(conn: Connection) -> bool:
    """Make the space of replaced rows reusable and refresh the planner's figures. False if the server could not.

    An embedded server may not be up long enough for autovacuum. Truncating would block readers.
    """
    try:
        tables = sql.SQL(", ").join(sql.Identifier(name) for (name,) in conn.execute(query("publish.tables")))
        with span("vacuum"):
            conn.execute(sql.SQL("VACUUM (ANALYZE, SKIP_LOCKED, TRUNCATE false, INDEX_CLEANUP on) {}").format(tables))
    except psycopg.Error:
        return False
    return True
