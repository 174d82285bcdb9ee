"""The published directory as frames. A night reads every key and digest, but only the text that it needs."""

import polars as pl

from oneclinic.listings import KEY, LISTING, TEXT, TEXTS
from oneclinic.store.bulk import fetch_frame
from oneclinic.store.connection import Connection
from oneclinic.store.queries import query

# What the directory remembers of a listing, beyond what the feed said. `former_ids` are joined by spaces.
HISTORY = pl.Schema(
    {
        "clinic_id": TEXT,
        "first_run": pl.Int64(),
        "missing_since": pl.Date(),
        "gone_run": pl.Int64(),
        "former_ids": TEXT,
        "closing": pl.Boolean(),
        "unreadable": pl.Boolean(),
    }
)
LEDGER = pl.Schema({"feed": TEXT, "source_id": TEXT, "content_hash": TEXT, "npi": TEXT, "zip5": TEXT, **HISTORY})
HASHED_LISTING = pl.Schema({**LISTING, "content_hash": TEXT})

STANDING = pl.Schema({"status": TEXT, "merged_into": TEXT, "retired_reason": TEXT})
ISSUED = pl.Schema({"clinic_id": TEXT, **STANDING, "created_run": pl.Int64()})
RECORD = pl.Schema(
    {
        **dict.fromkeys(("name", "street", "unit", "city", "state", "zip", "phone", "licence_status"), TEXT),
        **dict.fromkeys(("specialties", "specialty_ids", "plans", "npis", "phones"), TEXTS),
        **dict.fromkeys(("other_names", "other_addresses"), TEXTS),
        **dict.fromkeys(("sources", "lineage"), TEXT),
    }
)
CLINIC = pl.Schema({**ISSUED, **RECORD, "links": TEXT, "updated_run": pl.Int64()})

PAIR_KEY = ["feed_a", "source_id_a", "feed_b", "source_id_b"]
REVIEW_PAIR = pl.Schema(
    {**dict.fromkeys((*PAIR_KEY, "outcome", "via", "reason"), TEXT), "score": pl.Float32(), "evidence": TEXT}
)
DEACTIVATED = pl.Schema({"feed": TEXT, "npi": TEXT})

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
