"""The small facts kept beside the listings and entities: feeds' states, decisions, revisions and the demo's mark."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec

from oneclinic.errors import NotFoundError, OneclinicError
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.feeds import FeedState
from oneclinic.store.connection import Connection, Database
from oneclinic.store.queries import query
from oneclinic.store.reads import feed_names, scalar


@dataclass(frozen=True)
class Metadata:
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


def load_metadata(conn: Connection, back_to: int | None = None) -> Metadata:
    return Metadata(
        feeds=load_feed_states(conn),
        decisions=load_decisions(conn, back_to=back_to),
        state=dict(conn.execute(query("sync.state")).fetchall()),
    )


def claim_for_samples(database: Database, feeds: Collection[str]) -> None:
    """Mark a database as the demo's, unless it holds other feeds."""
    with database.connection() as conn:
        if scalar(conn, "status.demo_feeds") is None and feed_names(conn):
            raise OneclinicError(
                f"{database.name} holds your own feeds, and the demo's invented clinics must not join them. "
                "Nothing was changed. Run it without --db or ONECLINIC_DB, or name an empty database."
            )
        conn.execute(query("status.mark_demo"), {"feeds": list(feeds)})


def refuse_mixing_with_samples(database: Database, feeds: Collection[str]) -> None:
    """A database that the demo has filled takes no other feed."""
    with suppress(NotFoundError), database.connection(create=False) as conn:
        samples = scalar(conn, "status.demo_feeds")
        if samples is not None and not set(feeds) <= set(samples):
            raise OneclinicError(
                f"{database.name} holds the demo's invented clinics, and your feeds must not join them. "
                "Nothing was changed. Name another database with --db."
            )
