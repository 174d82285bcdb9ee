"""The small facts that one sync leaves for the next: each feed's state, reviewers' decisions and revisions."""

from dataclasses import dataclass
from typing import Any

import msgspec

from oneclinic.model.decisions import StoredDecision
from oneclinic.model.feeds import FeedState
from oneclinic.store.connection import Connection
from oneclinic.store.queries import query


@dataclass(frozen=True)
class Before:
    """The directory as the last sync left it, without its listings and clinics."""

    feeds: dict[str, FeedState]
    decisions: list[StoredDecision]
    state: dict[str, Any]


def load_feed_states(conn: Connection) -> dict[str, FeedState]:
    feeds = [msgspec.convert(row, FeedState) for (row,) in conn.execute(query("sync.feeds"))]
    return {feed.name: feed for feed in feeds}


def load_decisions(
    conn: Connection, *, clinics: list[str] | None = None, back_to: int | None = None
) -> list[StoredDecision]:
    """Oldest first."""
    rows = conn.execute(query("sync.decisions"), {"clinics": clinics, "back_to": back_to})
    return [msgspec.convert(row, StoredDecision) for (row,) in rows]


def load_before(conn: Connection, back_to: int | None = None) -> Before:
    return Before(
        feeds=load_feed_states(conn),
        decisions=load_decisions(conn, back_to=back_to),
        state=dict(conn.execute(query("sync.state")).fetchall()),
    )
