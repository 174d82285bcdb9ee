"""Reading the review queue, and keeping reviewers' decisions."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from psycopg.types.json import Jsonb

from oneclinic.errors import NotFoundError
from oneclinic.model.pairs import ListingRef, Verdict
from oneclinic.records import DecisionRecord
from oneclinic.store.connection import Connection, Database
from oneclinic.store.queries import query
from oneclinic.store.reads import fetch, fetch_rows, page, scalar

StoredPair = dict[str, Any]  # the columns of review_pair


def queue(conn: Connection, limit: int, offset: int = 0, feed: str | None = None) -> tuple[int, list[StoredPair]]:
    """How many pairs wait, and one page of them."""
    [(total, pairs)] = conn.execute(query("review.queue"), {"feed": feed, **page(limit, offset)})
    return total, pairs or []


def queued_pair(conn: Connection, a: ListingRef, b: ListingRef) -> StoredPair | None:
    return next(iter(fetch_rows(conn, "review.pair", _columns(a, b))), None)


def decisions(
    conn: Connection,
    *,
    ended: bool = False,
    decision_id: int | None = None,
    clinic_id: str | None = None,
    limit: int | None = None,
    offset: int = 0,
) -> list[DecisionRecord]:
    """Those in force, newest first; with `ended`, the others too."""
    filters = {"ended": ended, "id": decision_id, "clinic_id": clinic_id, **page(limit, offset)}
    return fetch(conn, DecisionRecord, "review.decisions", filters)


def decision(conn: Connection, decision_id: int) -> DecisionRecord:
    for found in decisions(conn, ended=True, decision_id=decision_id):
        return found
    raise NotFoundError(f"There is no decision {decision_id}. `oneclinic review decisions` lists them.")


@contextmanager
def deciding(database: Database) -> Iterator[Connection]:
    """A transaction that no other reviewer's overlaps."""
    with database.connection(create=False) as conn, conn.transaction():
        conn.execute(query("review.lock"))
        yield conn


def add_decision(
    conn: Connection,
    verdict: Verdict,
    fingerprints: Mapping[ListingRef, Mapping[str, Any]],
    author: str,
    reason: str | None,
) -> int:
    a, b = sorted(fingerprints)
    row = {"verdict": verdict, "author": author, "reason": reason, **_columns(a, b)}
    row_id: int = scalar(
        conn, "review.add", {**row, "fingerprint_a": Jsonb(fingerprints[a]), "fingerprint_b": Jsonb(fingerprints[b])}
    )
    return row_id


def end_decision(conn: Connection, decision_id: int, ended: str) -> None:
    conn.execute(query("review.end"), {"id": decision_id, "ended": ended})


def _columns(a: ListingRef, b: ListingRef) -> dict[str, str]:
    return {"feed_a": a.feed, "source_id_a": a.source_id, "feed_b": b.feed, "source_id_b": b.source_id}
