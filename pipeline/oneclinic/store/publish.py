"""The writes of a sync. The caller holds the one transaction that they all belong to."""

from collections.abc import Iterable, Mapping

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


def write_feed_states(conn: Connection, before: Mapping[str, FeedState], after: Mapping[str, FeedState]) -> None:
    for name in sorted(before.keys() | after.keys()):
        if before.get(name) != after.get(name):
            conn.execute(query("publish.delete_feed"), {"name": name})
            if name in after:
                conn.execute(query("publish.insert_feed"), {"feed": msgspec.json.encode(after[name]).decode()})


def write_state(conn: Connection, values: Mapping[str, object]) -> None:
    for key, value in values.items():
        conn.execute(query("publish.set_state"), {"key": key, "value": msgspec.json.encode(value).decode()})


def write_decisions(conn: Connection, changed: Iterable[StoredDecision]) -> None:
    for decision in changed:
        conn.execute(query("publish.follow_decision"), msgspec.structs.asdict(decision))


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
