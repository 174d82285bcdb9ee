"""Erasing what one feed said, or its private values. The caller holds the transaction, but for `rewrite_files`."""

import time
from collections.abc import Mapping
from contextlib import suppress

import polars as pl
import psycopg
from psycopg import sql

from oneclinic.model.entities import ENTITY
from oneclinic.model.listings import STORED_LISTING
from oneclinic.model.private import PLACE
from oneclinic.store.bulk import fetch_frame
from oneclinic.store.connection import Connection
from oneclinic.store.published import array_literal
from oneclinic.store.queries import query
from oneclinic.store.reads import scalar

WAIT_SECONDS = 30  # for the readers that could still see erased rows, or that hold a table

_SINCE = {"since_run": pl.Int64()}
_IDS = {"listing_key": pl.Int64(), "source_id": pl.String(), "name": pl.String()}


def has_traces(conn: Connection, feed: str) -> bool:
    return bool(scalar(conn, "purge.has_traces", {"feed": feed}))


def listing_ids(conn: Connection, feed: str) -> pl.DataFrame:
    """The key, id and name of each listing that the feed has or had."""
    return fetch_frame(conn, query("purge.listing_ids"), {"feed": feed}, _IDS)


def listing_states(conn: Connection, keys: pl.Series, schema: Mapping[str, pl.DataType]) -> pl.DataFrame:
    return fetch_frame(conn, query("purge.listing_states"), {"keys": array_literal(keys)}, schema)


def reject_ids(conn: Connection, feed: str) -> pl.Series:
    return fetch_frame(conn, query("purge.reject_ids"), {"feed": feed}, {"source_id": pl.String}).to_series()


def clinics_ever_listed(conn: Connection, keys: pl.Series) -> pl.Series:
    wanted = {"keys": array_literal(keys)}
    return fetch_frame(conn, query("purge.clinics"), wanted, {"clinic_id": pl.String}).to_series()


def take_states(conn: Connection, feed: str, ids: pl.Series, *, with_own: bool) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Every state of those clinics, and the listings in the states that name the feed: the others', or `with_own` all.

    The clinics' versions are deleted, to be written anew.
    """
    clinics = {"feed": feed, "ids": array_literal(ids)}
    states = fetch_frame(conn, query("purge.states"), clinics, {**ENTITY, **_SINCE, "names_feed": pl.Boolean})
    named = states.filter("names_feed")
    wanted = {"ids": array_literal(named["clinic_id"]), "runs": array_literal(named["since_run"])}
    wanted["without"] = "" if with_own else feed
    listings = fetch_frame(conn, query("purge.listings_then"), wanted, {**STORED_LISTING, **_SINCE})
    conn.execute(query("purge.clinic_traces"), clinics)
    return states, listings


def restate_events(conn: Connection, ids: pl.Series) -> None:
    conn.execute(query("purge.events"), {"ids": array_literal(ids)})


def erase_feed(conn: Connection, feed: str) -> None:
    conn.execute(query("review.lock"))
    for name in ("summaries", "other_feeds_holds", "hand_on_external_ids", "listings", "decisions", "roles"):
        conn.execute(query(f"purge.{name}"), {"feed": feed})
    conn.execute(query("purge.leftovers"))


def clear_listing_history(conn: Connection, states: pl.DataFrame) -> None:
    """Delete the listings' versions, to be written anew, and replace what reviewers saw of them."""
    seen = states.drop_nulls("decision_id").select("decision_id", "listing_key", *PLACE, "phone", "npi", "person")
    keys = array_literal(states["listing_key"].unique())
    conn.execute(query("purge.listing_history"), {"keys": keys, "seen": seen.write_json()})


def erase_private_traces(conn: Connection, feed: str, keys: pl.Series, rejected: pl.Series, run_id: int) -> None:
    """`keys` are of the listings that have lost a value, and `rejected` the ids that rejected rows lose."""
    values = {"feed": feed, "keys": array_literal(keys), "rejected": array_literal(rejected), "run": run_id}
    for name in ("private_roles", "private_problems", "private_summaries", "private_feed_versions"):
        conn.execute(query(f"purge.{name}"), values)
    conn.execute(query("purge.other_feeds_holds"), values)
    conn.execute(query("purge.leftovers"))


def rewrite_files(conn: Connection) -> bool:
    """Deleted rows stay in a table's file, and their values in the planner's statistics. False if they still may."""
    tables = sql.SQL(", ").join(sql.Identifier(name) for (name,) in conn.execute(query("publish.tables")))
    try:
        conn.execute(query("purge.lock_timeout"), {"wait": f"{WAIT_SECONDS}s"})
        conn.execute(query("purge.statistics"))
        erased, deadline = scalar(conn, "purge.transaction"), time.monotonic() + WAIT_SECONDS
        while scalar(conn, "purge.is_still_seen", {"transaction": erased}):
            if time.monotonic() > deadline:
                return False
            time.sleep(0.1)
        conn.execute(sql.SQL("VACUUM FULL {}, pg_catalog.pg_statistic").format(tables))
        conn.execute(query("purge.files_rewritten"))
    except psycopg.Error:
        return False
    finally:
        with suppress(psycopg.Error):
            conn.execute("RESET lock_timeout")
    return True
