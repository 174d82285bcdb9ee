"""Reading the search indexes. Nothing here imports Polars: a search has to start quickly."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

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
    has_people: bool
    dimensions: int
    vector_schema: str  # where pgvector is installed
    run_id: int | None  # the last that published


class Term(NamedTuple):
    clinics: int
    rarity: float


class Phrase(NamedTuple):
    specialty_id: str
    position: int
    text: str
    embedded: bytes


class Retired(Record, frozen=True, kw_only=True):
    clinic_id: str
    name: str
    display_name: str | None
    city: str | None
    state: str | None
    retired_reason: str


@contextmanager
def snapshot(database: Database) -> Iterator[Connection]:
    """Every read in the block sees one directory, whatever a sync commits meanwhile."""
    with database.connection(create=False) as conn, conn.transaction():
        conn.execute(query("search.snapshot"), prepare=False)
        yield conn


@contextmanager
def by_index(conn: Connection) -> Iterator[None]:
    """Keep the planner from scanning whole tables. Use it inside a transaction."""
    conn.execute(query("search.allow_scans"), ["off"])
    yield
    conn.execute(query("search.allow_scans"), ["on"])


def read_index(conn: Connection) -> IndexFacts | None:
    return next(iter(fetch(conn, IndexFacts, "search.index")), None)


def read_needs(conn: Connection) -> list[Phrase]:
    return [Phrase(*row) for row in conn.execute(query("search.needs"), binary=True)]


def find_terms(
    conn: Connection, index: IndexFacts, exact: list[str], spellings: list[str], beginnings: list[str]
) -> dict[str, Term]:
    asked = {"clinics": index.clinics, "exact": exact, "spellings": spellings, "beginnings": beginnings}
    with by_index(conn):
        return {term: Term(*facts) for term, *facts in conn.execute(query("search.terms"), asked, prepare=False)}


def filter_values(conn: Connection, kind: str) -> dict[str, int]:
    """How many clinics have each."""
    return dict(conn.execute(query("search.filter_values"), {"kind": kind}, prepare=False).fetchall())


def is_held(conn: Connection, sets: list[frozenset[str]]) -> bool:
    """Whether some clinic has a term of each set. The first two find the clinics to look at."""
    numbered = [(number, term) for number, terms in enumerate(sets) for term in terms]
    if not all(sets):
        return False
    asked = {"numbers": [number for number, _ in numbered], "terms": [term for _, term in numbered]}
    return conn.execute(query("search.is_held"), asked, prepare=False).fetchone() == (True,)


def largest_town(conn: Connection, term: str, state: str | None) -> dict[str, Any] | None:
    return next(iter(fetch_rows(conn, "search.largest_town", {"term": term, "state": state})), None)


def retired_clinics(conn: Connection, words: list[str]) -> list[Retired]:
    """Those whose names have one of the first two words, the best matches first."""
    stems = [f"{word.lower().removesuffix('s')}:*" for word in words if word.isalnum() and len(word) > 2]
    asked = {"rarest": " | ".join(stems[:2]), "all": " | ".join(stems)}
    return fetch(conn, Retired, "search.retired", asked) if stems else []


def read_passages(conn: Connection, ids: list[str]) -> list[dict[str, Any]]:
    return fetch_rows(conn, "search.passages", {"ids": ids})
