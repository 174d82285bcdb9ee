"""Lookups by which a run finds the part of the directory that a change touches."""

from collections.abc import Collection, Mapping
from datetime import date
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from oneclinic.model.entities import ISSUED
from oneclinic.model.listings import DEACTIVATED, EXTERNAL_ID, KEY, TEXT
from oneclinic.model.pair_columns import REVIEW_PAIR
from oneclinic.store.bulk import fetch_frame
from oneclinic.store.connection import Connection
from oneclinic.store.published import array_literal, by_id
from oneclinic.store.queries import query
from oneclinic.store.reads import scalar

Numbers = NDArray[np.int64]
MATCH_LISTING = pl.Schema(
    {"listing_key": pl.Int64(), "forms": TEXT, "zip": pl.UInt32(), "counts": pl.Int64(), "partners": pl.List(pl.Int64)}
)
_KEYS = pl.Schema({"listing_key": pl.Int64()})


def _keys(conn: Connection, name: str, parameters: Mapping[str, Any]) -> pl.Series:
    [(keys,)] = conn.cursor(binary=True).execute(
        f"SELECT string_agg(int8send(listing_key), '') FROM ({query(f'lookups.{name}')}\n) AS found".encode(),
        parameters,
    )
    return pl.Series("listing_key", np.frombuffer(keys or b"", ">i8").astype(np.int64))


def _texts(values: Collection[str] | pl.Series) -> str:
    return array_literal(values if isinstance(values, pl.Series) else pl.Series(list(values), dtype=TEXT))


def load_statistics(conn: Connection, as_of_run: int | None = None) -> Any:
    return scalar(conn, "lookups.statistics", {"run": as_of_run})


def load_buckets(conn: Connection, buckets: Numbers | range) -> tuple[Numbers, NDArray[np.uint64]]:
    """Every entry in them, after its bucket."""
    cursor = conn.cursor(binary=True)
    if isinstance(buckets, range):
        cursor.execute(query("lookups.buckets_between"), {"first": buckets.start, "end": buckets.stop})
    else:
        cursor.execute(query("lookups.buckets"), {"buckets": array_literal(pl.Series(buckets))})
    [(heads, entries)] = cursor
    found, sizes = np.frombuffer(heads or b"", ">i4").astype(np.int64).reshape(-1, 2).T
    return np.repeat(found, sizes // 8), np.frombuffer(entries or b"", "<u8")


def load_matched(conn: Connection, keys: pl.Series, schema: pl.Schema) -> pl.DataFrame:
    return by_id(conn, "lookups.listings", keys, schema)


def load_matches_between(conn: Connection, keys: range) -> pl.DataFrame:
    return fetch_frame(conn, query("lookups.every_match"), {"first": keys.start, "end": keys.stop}, MATCH_LISTING)


def load_digests(conn: Connection, feed: str) -> pl.DataFrame:
    """The `listing_key` of each live listing. Its `digest` is its hash and id, if a repeat of it changes nothing."""
    parts = [pl.DataFrame(schema={**_KEYS, "digest": TEXT})]
    for keys, digests in conn.cursor(binary=True).execute(query("lookups.digests"), {"feed": feed}):
        split = pl.Series("digest", [digests]).cast(TEXT).str.split("\0").explode()
        parts.append(
            split.to_frame().insert_column(0, pl.Series("listing_key", np.frombuffer(keys, ">i8").astype(np.int64)))
        )
    return pl.concat(parts)


def load_ids(conn: Connection, feed: str) -> pl.DataFrame:
    """`listing_key`, `source_id` and `content_hash` of a feed's live listings."""
    schema = {**_KEYS, "source_id": TEXT, "content_hash": TEXT}
    return fetch_frame(conn, query("lookups.ids_of_feed"), {"feed": feed}, schema)


def keys_of_feeds(conn: Connection, feeds: Collection[str]) -> pl.Series:
    return _keys(conn, "keys_of_feeds", {"ids": _texts(feeds)})


def waiting_keys(conn: Connection, feeds: Collection[str]) -> pl.Series:
    return _keys(conn, "waiting", {"ids": _texts(feeds)})


def misdated_keys(conn: Connection, latest: date) -> pl.Series:
    return _keys(conn, "misdated", {"latest": latest})


def keys_under_ids(conn: Connection, feed: str, ids: pl.Series) -> pl.Series:
    return _keys(conn, "under_ids", {"feed": feed, "ids": _texts(ids)})


def gone_keys_like(conn: Connection, rows: pl.DataFrame) -> pl.Series:
    """The listings that have left, and have the id, content, NPI or ZIP of one of these normalized rows."""
    columns = ("source_id", "content_hash", "npi_key", "zip5")
    return _keys(conn, "gone_like", {name: _texts(rows[name].drop_nulls().unique()) for name in columns})


def keys_of_clinics(conn: Connection, clinic_ids: pl.Series) -> pl.Series:
    return _keys(conn, "of_clinics", {"ids": _texts(clinic_ids)})


def clinic_mates(conn: Connection, keys: pl.Series) -> pl.Series:
    return _keys(conn, "clinic_mates", {"ids": array_literal(keys)})


def load_issued_around(conn: Connection, clinic_ids: pl.Series) -> pl.DataFrame:
    """Those ids and the ones that redirect to them."""
    return by_id(conn, "sync.issued_around", clinic_ids, ISSUED)


def load_names(conn: Connection, clinic_ids: pl.Series) -> pl.DataFrame:
    rows = conn.execute(query("lookups.names"), {"ids": array_literal(clinic_ids)}).fetchall()
    return pl.DataFrame(rows, dict.fromkeys(("clinic_id", "name", "status"), TEXT), orient="row")


def taken_ids(conn: Connection, ids: pl.Series) -> pl.Series:
    """Those that have been issued."""
    return by_id(conn, "sync.clinics_by_id", ids.unique(), pl.Schema({"clinic_id": TEXT})).to_series()


def load_review_pairs(conn: Connection, keys: pl.Series) -> pl.DataFrame:
    return by_id(conn, "lookups.review_pairs", keys, REVIEW_PAIR).unique(maintain_order=True)


def review_counts(conn: Connection) -> dict[str, int]:
    return dict(conn.execute(query("lookups.review_counts")).fetchall())


def load_external_ids(conn: Connection, keys: pl.Series) -> pl.DataFrame:
    return by_id(conn, "lookups.external_ids", keys, EXTERNAL_ID)


def load_deactivated_by(conn: Connection, feeds: Collection[str]) -> pl.DataFrame:
    return fetch_frame(conn, query("lookups.deactivated_by"), {"ids": _texts(feeds)}, DEACTIVATED)


def next_listing_key(conn: Connection) -> int:
    return int(scalar(conn, "lookups.next_key"))


def load_listed(conn: Connection, feeds: Collection[str]) -> pl.DataFrame:
    """The listings that the feeds' last snapshots had, with their `clinic_id` and `content_hash`."""
    schema = dict.fromkeys((*KEY, "clinic_id", "content_hash"), TEXT)
    return fetch_frame(conn, query("lookups.listed"), {"ids": _texts(feeds)}, schema)
