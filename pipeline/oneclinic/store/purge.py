"""Erasing what one feed said. The caller holds the transaction that removed the feed."""

import polars as pl

from oneclinic.model.entities import ENTITY
from oneclinic.model.listings import STORED_LISTING
from oneclinic.store.bulk import fetch_frame
from oneclinic.store.connection import Connection
from oneclinic.store.published import array_literal
from oneclinic.store.queries import query
from oneclinic.store.reads import scalar

_SINCE = {"since_run": pl.Int64()}


def has_traces(conn: Connection, feed: str) -> bool:
    return bool(scalar(conn, "purge.has_traces", {"feed": feed}))


def clinics_ever_listed(conn: Connection, feed: str) -> pl.Series:
    return fetch_frame(conn, query("purge.clinics"), {"feed": feed}, {"clinic_id": pl.String}).to_series()


def take_states(conn: Connection, feed: str, ids: pl.Series) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Every state of those clinics, and the other feeds' listings in the states that name the feed.

    The clinics' versions are deleted, to be written anew.
    """
    clinics = {"feed": feed, "ids": array_literal(ids)}
    states = fetch_frame(conn, query("purge.states"), clinics, {**ENTITY, **_SINCE, "names_feed": pl.Boolean})
    named = states.filter("names_feed")
    wanted = {"feed": feed, "ids": array_literal(named["clinic_id"]), "runs": array_literal(named["since_run"])}
    listings = fetch_frame(conn, query("purge.other_listings"), wanted, {**STORED_LISTING, **_SINCE})
    conn.execute(query("purge.clinic_traces"), clinics)
    return states, listings


def erase_feed(conn: Connection, feed: str) -> None:
    conn.execute(query("review.lock"))
    for name in ("summaries", "other_feeds_holds", "hand_on_external_ids", "listings", "decisions", "roles"):
        conn.execute(query(f"purge.{name}"), {"feed": feed})
    conn.execute(query("purge.leftovers"))
