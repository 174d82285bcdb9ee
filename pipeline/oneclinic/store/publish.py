"""The writes of a sync. The caller holds the one transaction that they all belong to."""

import json
from collections.abc import Iterable, Mapping
from datetime import date

import msgspec
import psycopg
from psycopg import sql

from oneclinic.model.changes import Rewrite
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.feeds import FeedState
from oneclinic.runtime.telemetry import span
from oneclinic.store.bulk import copy_in
from oneclinic.store.connection import Connection
from oneclinic.store.published import array_literal
from oneclinic.store.queries import query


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
