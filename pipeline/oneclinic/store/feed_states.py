"""The small facts that one sync leaves for the next: each feed's state, reviewers' decisions and revisions."""

from dataclasses import dataclass
from datetime import date
from typing import Any

import msgspec

from oneclinic.pairs import ListingRef, Verdict
from oneclinic.records import Record
from oneclinic.store.connection import Connection
from oneclinic.store.queries import query


class Tally(Record, frozen=True, kw_only=True):
    """What a snapshot held. A replay reports it again without parsing."""

    attempted: int = 0
    rejected: int = 0
    skipped: int = 0
    bad_npis: int = 0
    partial: bool = False
    rejects_digest: str | None = None


class FeedState(Record, frozen=True, kw_only=True):
    """A row of the table `feed`."""

    name: str
    status: str = "ok"
    problem: str | None = None
    source_version: str | None = None
    last_good: date | None = None
    max_age: int
    columns: dict[str, str] = msgspec.field(default_factory=dict)
    listings: int = 0
    waiting: int = 0
    waiting_since: date | None = None
    repeat_rate: float | None = None
    source_digest: str | None = None
    reading: Tally | None = None

    def is_stale(self, today: date) -> bool:
        return self.last_good is None or (today - self.last_good).days > self.max_age


class StoredDecision(Record, frozen=True, kw_only=True):
    decision_id: int
    verdict: Verdict
    feed_a: str
    source_id_a: str
    feed_b: str
    source_id_b: str
    fingerprint_a: dict[str, Any]
    fingerprint_b: dict[str, Any]
    ended: str | None  # null while in force, else lapsed

    @property
    def a(self) -> ListingRef:
        return ListingRef(self.feed_a, self.source_id_a)

    @property
    def b(self) -> ListingRef:
        return ListingRef(self.feed_b, self.source_id_b)


@dataclass(frozen=True)
class Before:
    """The directory as the last sync left it, without its listings and clinics."""

    feeds: dict[str, FeedState]
    decisions: list[StoredDecision]
    state: dict[str, Any]


def load_feed_states(conn: Connection) -> dict[str, FeedState]:
    feeds = [msgspec.convert(row, FeedState) for (row,) in conn.execute(query("sync.feeds"))]
    return {feed.name: feed for feed in feeds}


def load_before(conn: Connection) -> Before:
    return Before(
        feeds=load_feed_states(conn),
        decisions=[msgspec.convert(row, StoredDecision) for (row,) in conn.execute(query("sync.decisions"))],
        state=dict(conn.execute(query("sync.state")).fetchall()),
    )


def load_totals(conn: Connection) -> tuple[int, int]:
    """Active clinics, and pairs that wait for review."""
    [(active, review)] = conn.execute(query("sync.totals"))
    return active, review
