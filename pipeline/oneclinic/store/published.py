"""The published directory as frames."""

from typing import NamedTuple

import polars as pl

from oneclinic.model.entities import ENTITY, ISSUED
from oneclinic.model.listings import DEACTIVATED, EXTERNAL_ID, KEY, LEDGER, STORED_LISTING
from oneclinic.model.pair_columns import REVIEW_PAIR
from oneclinic.store.bulk import fetch_frame
from oneclinic.store.connection import Connection
from oneclinic.store.queries import query

_KEYS_PER_QUERY = 50_000
_NUMBERS = pl.first().cast(pl.String).str.join(",")
_TEXTS = ('"' + pl.first().cast(pl.String).str.replace_many(["\\", '"'], ["\\\\", '\\"']) + '"').str.join(",")


class Earlier(NamedTuple):
    """The directory as a run left it, and the listings that have come since."""

    listings: pl.DataFrame
    later_listings: pl.DataFrame
    issued: pl.DataFrame
    deactivated: pl.DataFrame


def array_literal(values: pl.Series) -> str:
    """Values as one bound parameter, many times faster than adapting a Python list."""
    return f"{{{values.to_frame().select(_NUMBERS if values.dtype.is_integer() else _TEXTS).item()}}}"


def load_ledger(conn: Connection) -> pl.DataFrame:
    """The name, key and clinic of every listing ever stored."""
    schema = {name: LEDGER[name] for name in (*KEY, "listing_key", "clinic_id", "gone_run")}
    return fetch_frame(conn, query("sync.every_listing"), None, schema)


def load_every_listing(conn: Connection) -> pl.DataFrame:
    return fetch_frame(conn, query("sync.every_listing"), None, STORED_LISTING)


def load_rows(conn: Connection, keys: pl.Series, schema: pl.Schema = STORED_LISTING) -> pl.DataFrame:
    return by_id(conn, "sync.listings_by_key", keys.sort(), schema)


def load_listings_of(conn: Connection, clinic_ids: pl.Series) -> pl.DataFrame:
    """The STORED_LISTING rows that are live, or whose closure is remembered."""
    return by_id(conn, "sync.listings_of_clinics", clinic_ids, STORED_LISTING)


def load_issued_around(conn: Connection, clinic_ids: pl.Series) -> pl.DataFrame:
    """Those clinics and the ones that redirect to them, with their `links`."""
    return by_id(conn, "sync.issued_around", clinic_ids, pl.Schema({**ISSUED, "links": pl.String()}))


def load_external_ids(conn: Connection) -> pl.DataFrame:
    return fetch_frame(conn, query("sync.external_ids"), None, EXTERNAL_ID)


def load_issued(conn: Connection) -> pl.DataFrame:
    return fetch_frame(conn, query("sync.issued_ids"), None, ISSUED)


def load_clinics(conn: Connection, clinic_ids: pl.Series) -> pl.DataFrame:
    return by_id(conn, "sync.clinics_by_id", clinic_ids, ENTITY)


def load_deactivated(conn: Connection, npis: pl.Series | None = None) -> pl.DataFrame:
    return fetch_frame(
        conn, query("sync.deactivated_npis"), {"ids": None if npis is None else array_literal(npis)}, DEACTIVATED
    )


def load_review_pairs(conn: Connection) -> pl.DataFrame:
    return fetch_frame(conn, query("sync.review_pairs"), None, REVIEW_PAIR)


def load_earlier(conn: Connection, run_id: int) -> Earlier:
    def load(name: str, schema: pl.Schema) -> pl.DataFrame:
        return fetch_frame(conn, query(f"history.{name}"), {"run": run_id}, schema)

    return Earlier(
        load("listings", STORED_LISTING),
        load("later_listings", STORED_LISTING),
        load("issued", ISSUED),
        load("deactivated", DEACTIVATED),
    )


def by_id(conn: Connection, name: str, ids: pl.Series, schema: pl.Schema) -> pl.DataFrame:
    batches = (ids.slice(start, _KEYS_PER_QUERY) for start in range(0, len(ids), _KEYS_PER_QUERY))
    parts = [fetch_frame(conn, query(name), {"ids": array_literal(batch)}, schema) for batch in batches]
    return pl.concat(parts or [schema.to_frame()])
