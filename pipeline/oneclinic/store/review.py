"""Reading the review queue, and keeping reviewers' decisions and turns."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, NamedTuple

import msgspec
from psycopg.types.json import Jsonb

from oneclinic.model.decisions import StoredDecision
from oneclinic.model.pairs import ListingRef
from oneclinic.store.connection import Connection, Database
from oneclinic.store.queries import query
from oneclinic.store.reads import fetch_rows, page, scalar

StoredPair = dict[str, Any]  # the columns of review_pair

TURN = timedelta(minutes=30)  # after which a pair that a steward has left goes to a colleague
SKIPS_LAST = timedelta(days=7)


class Queue(NamedTuple):
    total: int
    skipped: int
    pairs: list[StoredPair]


def queue(conn: Connection, limit: int, offset: int = 0, feed: str | None = None, steward: str | None = None) -> Queue:
    asked = {"feed": feed, "steward": steward, "turn": TURN, **page(limit, offset)}
    [(total, skipped, pairs)] = conn.execute(query("review.queue"), asked)
    return Queue(total, skipped, pairs or [])


def queued_pair(conn: Connection, a: ListingRef, b: ListingRef) -> StoredPair | None:
    names = {"feed_a": a.feed, "source_id_a": a.source_id, "feed_b": b.feed, "source_id_b": b.source_id}
    return next(iter(fetch_rows(conn, "review.pair", names)), None)


def take_turn(conn: Connection, steward: str, pair: StoredPair, *, skipped: bool = False) -> None:
    keys = {"key_a": pair["key_a"], "key_b": pair["key_b"]}
    conn.execute(query("review.take_turn"), keys | {"steward": steward, "skipped": skipped, "memory": SKIPS_LAST})


def last_skipped(conn: Connection, steward: str) -> StoredPair | None:
    return next(iter(fetch_rows(conn, "review.last_skipped", {"steward": steward})), None)


def forget_turns(conn: Connection, steward: str) -> None:
    conn.execute(query("review.forget_turns"), {"steward": steward})


def clinic_versions(conn: Connection, ids: Iterable[str]) -> dict[str, tuple[int, str]]:
    """Each clinic's last decision, and a digest of all that a reviewer sees of it."""
    return {
        clinic_id: (last, digest)
        for clinic_id, last, digest in conn.execute(query("review.versions"), {"ids": list(ids)})
    }


def pending(conn: Connection) -> int:
    return int(scalar(conn, "review.pending"))


@contextmanager
def deciding(database: Database, *, one_view: bool = True) -> Iterator[Connection]:
    """A transaction that no other reviewer's overlaps. With `one_view`, a sync that publishes meanwhile is not seen."""
    with database.connection(create=False) as conn:
        # The view must begin after the lock is won, or it would not show what the last holder decided.
        conn.execute(query("review.lock_session"))
        try:
            with conn.transaction():
                if one_view:
                    conn.execute(query("review.one_view"))
                yield conn
        finally:
            conn.execute(query("review.unlock_session"))


def add_decision(conn: Connection, draft: StoredDecision, reason: str | None) -> int:
    row = msgspec.to_builtins(draft)
    row |= {"members": Jsonb(row["members"]), "pins": Jsonb(row["pins"]), "reason": reason}
    return int(scalar(conn, "review.add", row))


def end_decision(conn: Connection, decision_id: int, ended: str, author: str) -> None:
    conn.execute(query("review.end"), {"id": decision_id, "ended": ended, "author": author})
