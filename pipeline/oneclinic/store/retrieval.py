"""Reading the search indexes. Nothing here imports Polars: a search has to start quickly."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

import psycopg

from oneclinic.records import Record
from oneclinic.store.connection import Connection, Database
from oneclinic.store.queries import query
from oneclinic.store.reads import fetch, fetch_rows


class IndexFacts(Record, frozen=True, kw_only=True):
    model: str
    model_digest: str
    model_folder: str
    query_prefix: str
    passage_prefix: str
    needs_digest: str
    clinics: int
    max_rarity: float  # of a word that no clinic has
    has_places: bool  # false in a directory that an earlier release synced last


class Term(NamedTuple):
    clinics: int
    rarity: float


class Phrase(NamedTuple):
    specialty_id: str
    position: int
    text: str
    related: list[str]
    embedded: bytes


class Ranked(NamedTuple):
    clinic_id: str
    score: float
    keyword_rank: int | None
    keyword_score: float
    vector_rank: int | None
    vector_score: float | None


@contextmanager
def snapshot(database: Database) -> Iterator[Connection]:
    """Every read in the block sees one directory, whatever a sync commits meanwhile."""
    with database.connection(create=False) as conn, conn.transaction():
        conn.execute(query("search.snapshot"), prepare=False)
        yield conn


def read_index(conn: Connection) -> IndexFacts | None:
    return next(iter(fetch(conn, IndexFacts, "search.index")), None)


def read_needs(conn: Connection) -> list[Phrase]:
    return [Phrase(*row) for row in conn.execute(query("search.needs"), binary=True)]


def find_terms(
    conn: Connection, index: IndexFacts, exact: list[str], spellings: list[str], beginnings: list[str]
) -> dict[str, Term]:
    asked = {"clinics": index.clinics, "exact": exact, "spellings": spellings, "beginnings": beginnings}
    conn.execute(query("search.allow_scans"), ["off"])
    found = {term: Term(*facts) for term, *facts in conn.execute(query("search.terms"), asked, prepare=False)}
    conn.execute(query("search.allow_scans"), ["on"])
    return found


def filter_values(conn: Connection, kind: str) -> list[str]:
    return [value for (value,) in conn.execute(query("search.filter_values"), {"kind": kind}, prepare=False)]


def statement(conn: Connection, arguments: Mapping[str, Any]) -> str:
    """The call of `search_clinics` as text. Its plan depends on which filters are null, so it is never prepared."""
    return psycopg.ClientCursor(conn).mogrify(query("search.rank"), arguments)


def rank(conn: Connection, arguments: Mapping[str, Any]) -> list[Ranked]:
    return [Ranked(*row) for row in psycopg.ClientCursor(conn).execute(query("search.rank"), arguments)]


def read_passages(conn: Connection, ids: list[str]) -> list[dict[str, Any]]:
    return fetch_rows(conn, "search.passages", {"ids": ids})
