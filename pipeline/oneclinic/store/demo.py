"""Keeping the bundled samples' invented clinics apart from real ones."""

from collections.abc import Collection
from contextlib import suppress

from oneclinic.errors import NotFoundError, OneclinicError
from oneclinic.store import status
from oneclinic.store.connection import Database
from oneclinic.store.reads import feed_names


def claim_for_samples(database: Database, feeds: Collection[str]) -> None:
    """Mark a database as the demo's, unless it holds other feeds."""
    with database.connection() as conn:
        if status.demo_feeds(conn) is None and feed_names(conn):
            raise OneclinicError(
                f"{database.name} holds your own feeds, and the demo's invented clinics must not join them. "
                "Nothing was changed. Run it without --db or ONECLINIC_DB, or name an empty database."
            )
        status.mark_demo(conn, list(feeds))


def refuse_mixing(database: Database, feeds: Collection[str]) -> None:
    """A database that the demo has filled takes no other feed."""
    with suppress(NotFoundError), database.connection(create=False) as conn:
        samples = status.demo_feeds(conn)
        if samples is not None and not set(feeds) <= set(samples):
            raise OneclinicError(
                f"{database.name} holds the demo's invented clinics, and your feeds must not join them. "
                "Nothing was changed. Name another database with --db."
            )
