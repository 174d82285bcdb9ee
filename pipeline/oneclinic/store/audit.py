"""The queries behind `check` and `eval`. Where a function takes `ids`, None means every clinic."""

from datetime import date
from typing import Any

import polars as pl

from oneclinic.model.pairs import ListingRef
from oneclinic.records import Record
from oneclinic.store.bulk import fetch_frame
from oneclinic.store.connection import Connection
from oneclinic.store.published import array_literal
from oneclinic.store.queries import query
from oneclinic.store.reads import fetch
from oneclinic.store.retrieval import by_index

FAULT = pl.Schema(dict.fromkeys(("part", "fault", "clinic_id"), pl.String()))
_EMBEDDED_TEXT = {
    "clinic_id": pl.String,
    "name": pl.String,
    "city": pl.String,
    "specialty_ids": pl.List(pl.String),
    "text_hash": pl.Binary,
}
_MISCOUNTED = {"term_id": pl.String, "is_missing": pl.Boolean, "clinics": pl.String}

Ids = list[str] | None


class StoredListing(Record, frozen=True, kw_only=True):
    clinic_id: str
    hidden: bool
    gone_run: int | None
    missing_since: date | None
    status: str | None  # of its clinic
    retired_reason: str | None
    has_passages: bool
    claimed_by: list[str]  # the active clinics that name it as a source


class Expected(Record, frozen=True, kw_only=True):
    number: int  # of the label, from 1
    clinic_id: str
    status: str
    first_id: str
    is_indexed: bool


def make_room(conn: Connection) -> None:
    conn.execute(query("audit.make_room"))


def index_faults(conn: Connection, ids: Ids) -> pl.DataFrame:
    return fetch_frame(conn, query("audit.index_faults"), {"ids": ids}, FAULT)


def embedded_texts(conn: Connection, ids: Ids) -> pl.DataFrame:
    return fetch_frame(conn, query("audit.embedded_texts"), {"ids": ids}, _EMBEDDED_TEXT)


def miscounted_terms(conn: Connection) -> pl.DataFrame:
    return fetch_frame(conn, query("audit.miscounted_terms"), None, _MISCOUNTED)


def holders_of_terms(conn: Connection, term_ids: pl.Series) -> list[str]:
    if term_ids.is_empty():
        return []
    # Comparing every clinic's terms with a long list would take hours.
    with by_index(conn):
        return column(conn, "holders_of_terms", term_ids=array_literal(term_ids))


def several_versions(conn: Connection, ids: Ids) -> dict[str, list[str]]:
    """Listing -> the clinics concerned."""
    return dict(conn.execute(query("audit.several_versions"), {"ids": ids}, prepare=False).fetchall())


def stored_listing(conn: Connection, listing: ListingRef) -> StoredListing | None:
    return next(iter(fetch(conn, StoredListing, "audit.listing", listing._asdict())), None)


def forget_keywords(conn: Connection, ids: pl.Series) -> None:
    """Delete these clinics' keyword rows, whatever they hold, and count every term afresh."""
    conn.execute(query("index.delete_keywords"), {"ids": array_literal(ids)})
    wrong = miscounted_terms(conn)
    term_ids = array_literal(wrong["term_id"])
    conn.execute(query("audit.correct_term_counts"), {"term_ids": term_ids, "counts": array_literal(wrong["clinics"])})
    conn.execute(query("index.delete_unused_terms"), {"ids": term_ids})


def correct_total(conn: Connection) -> None:
    conn.execute(query("audit.correct_total"))


def expected_clinics(conn: Connection, labels: pl.DataFrame) -> dict[int, Expected]:
    """By row number in `labels`, from 0. A label that names nothing known is left out."""
    columns = {f"{name}s": labels[name].to_list() for name in ("clinic_id", "feed", "source_id")}
    return {each.number - 1: each for each in fetch(conn, Expected, "audit.expected", columns)}


def column(conn: Connection, name: str, **parameters: Any) -> list[Any]:
    """The one column of a query in audit.sql."""
    return [value for (value,) in conn.execute(query(f"audit.{name}"), parameters or None, prepare=False)]
