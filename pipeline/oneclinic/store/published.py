"""The published directory as frames. A night reads every key and digest, but only the text that it needs."""

import polars as pl

from oneclinic.model.clinics import CLINIC, ISSUED
from oneclinic.model.listings import DEACTIVATED, HASHED_LISTING, KEY, LEDGER, TEXT
from oneclinic.model.pair_columns import REVIEW_PAIR
from oneclinic.store.bulk import fetch_frame
from oneclinic.store.connection import Connection
from oneclinic.store.queries import query

_KEYS_PER_QUERY = 50_000


def array_literal(values: pl.Series) -> str:
    """Text values as one bound parameter, many times faster than adapting a Python list."""
    quoted = '"' + values.str.replace_many(["\\", '"'], ["\\\\", '\\"']) + '"'
    return "{" + quoted.str.join(",").item() + "}"  # type: ignore[no-any-return]


def load_ledger(conn: Connection) -> pl.DataFrame:
    """Every listing ever stored. `stored` numbers the rows, and is how the stages point at one."""
    return fetch_frame(conn, query("sync.ledger"), None, LEDGER).rechunk().with_row_index("stored")


def load_listings(conn: Connection, wanted: pl.DataFrame) -> pl.DataFrame:
    """The text of the `wanted` rows of the ledger, with their `stored` numbers."""
    parts = [HASHED_LISTING.to_frame()]
    for (feed,), rows in wanted.group_by("feed"):
        if len(rows) > _KEYS_PER_QUERY:
            parts.append(fetch_frame(conn, query("sync.listings_of_feed"), {"feed": feed}, HASHED_LISTING))
        else:
            keys = {"feed": feed, "ids": array_literal(rows["source_id"])}
            parts.append(fetch_frame(conn, query("sync.listings_by_id"), keys, HASHED_LISTING))
    return pl.concat(parts).join(wanted.select(*KEY, "stored"), on=KEY)


def load_live_listings(conn: Connection, clinic_ids: pl.Series) -> pl.DataFrame:
    """LISTING with `content_hash` and `clinic_id`."""
    return _by_id(conn, "sync.listings_of_clinics", clinic_ids, pl.Schema({**HASHED_LISTING, "clinic_id": TEXT}))


def load_issued(conn: Connection) -> pl.DataFrame:
    return fetch_frame(conn, query("sync.issued_ids"), None, ISSUED)


def load_clinics(conn: Connection, clinic_ids: pl.Series) -> pl.DataFrame:
    return _by_id(conn, "sync.clinics_by_id", clinic_ids, CLINIC)


def load_deactivated(conn: Connection) -> pl.DataFrame:
    return fetch_frame(conn, query("sync.deactivated_npis"), None, DEACTIVATED)


def load_review_pairs(conn: Connection) -> pl.DataFrame:
    return fetch_frame(conn, query("sync.review_pairs"), None, REVIEW_PAIR)


def _by_id(conn: Connection, name: str, ids: pl.Series, schema: pl.Schema) -> pl.DataFrame:
    batches = (ids.slice(start, _KEYS_PER_QUERY) for start in range(0, len(ids), _KEYS_PER_QUERY))
    parts = [fetch_frame(conn, query(name), {"ids": array_literal(batch)}, schema) for batch in batches]
    return pl.concat([schema.to_frame(), *parts])
