"""One search: read the query, run both retrievers in one snapshot, and describe the hits."""

from dataclasses import dataclass
from typing import Any

import msgspec
from pgvector import HalfVector

from oneclinic.embed.model import Embedder, load_embedder, same_model
from oneclinic.errors import NotFoundError, UsageError
from oneclinic.index.words import words_of
from oneclinic.records import Clinic, Record
from oneclinic.search.filters import Conditions, Filters, conditions
from oneclinic.search.models import load_needs, recorded_model
from oneclinic.search.needs import Needs
from oneclinic.search.plan import Plan, plan_search
from oneclinic.search.query import Found, parse, probes
from oneclinic.settings import Settings
from oneclinic.store import retrieval
from oneclinic.store.connection import Connection, Database
from oneclinic.store.reads import clinics_by_id

MAX_LIMIT = 1_000_000


class Passage(Record, frozen=True, kw_only=True):
    passage_id: str
    feed: str
    source_id: str
    text: str


class Retrieved(Record, frozen=True, kw_only=True):
    rank: int | None  # None if this retriever did not offer the clinic, and only scored it
    score: float


class Hit(Clinic, frozen=True, kw_only=True):
    score: float
    keyword: Retrieved  # BM25 points
    vector: Retrieved  # the cosine
    passage: Passage | None = None  # the part of a description that best matches the query
    miles: float | None = None  # under a distance filter


@dataclass(frozen=True)
class Prepared:
    """A search that is ready to run in the snapshot that it was prepared in."""

    plan: Plan
    conditions: Conditions

    def arguments(self, limit: int) -> dict[str, Any]:
        """For the SQL function search_clinics."""
        if not 1 <= limit <= MAX_LIMIT:
            raise UsageError(f"The limit is {limit:,}. Give a number from 1 to {MAX_LIMIT:,}.")
        return self.conditions.arguments | {
            "terms": list(self.plan.terms),
            "weights": list(self.plan.terms.values()),
            "query_vector": HalfVector(self.plan.vector).to_text(),
            "vector_weight": self.plan.vector_weight,
            "page_size": limit,
        }


@dataclass(frozen=True)
class Explained:
    plan: Plan
    hits: list[Hit]


class Searcher:
    """Thread safe. It keeps the model and the specialties' phrases in memory, and notices when a sync changes them."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._loaded: tuple[str, Needs, Embedder] | None = None

    def explain(self, query: str, filters: Filters, limit: int = 10) -> Explained:
        """The best `limit` distinct clinics that pass the filters, and how the query was read."""
        with retrieval.snapshot(self._database) as conn:
            prepared = self.prepare(conn, query, filters)
            return Explained(prepared.plan, find_hits(conn, prepared, limit))

    def sql(self, query: str, filters: Filters, limit: int = 10) -> str:
        """The statement that ranks this search's hits."""
        with retrieval.snapshot(self._database) as conn:
            return retrieval.statement(conn, self.prepare(conn, query, filters).arguments(limit))

    def prepare(self, conn: Connection, text: str, filters: Filters) -> Prepared:
        query = parse(text)
        if (index := retrieval.read_index(conn)) is None:
            raise NotFoundError(
                f"Nothing is indexed in {self._database.name} yet. Run `oneclinic sync`, or name another with --db."
            )
        wanted = conditions(conn, filters, self._settings)
        loaded = self._loaded
        if loaded is None or loaded[0] != index.needs_digest:
            embedder = load_embedder(same_model(recorded_model(index), self._settings.embedding))
            loaded = self._loaded = index.needs_digest, load_needs(conn, index), embedder
        found = Found(retrieval.find_terms(conn, index, *probes(query)))
        return Prepared(plan_search(query, found, *loaded[1:], index.max_rarity), wanted)


def find_hits(conn: Connection, prepared: Prepared, limit: int) -> list[Hit]:
    ranked = retrieval.rank(conn, prepared.arguments(limit))
    clinics = clinics_by_id(conn, [each.clinic_id for each in ranked])
    passages = _best_passages(conn, list(clinics), prepared.plan)
    return [
        Hit(
            **msgspec.structs.asdict(clinic),
            score=round(each.score, 4),
            keyword=Retrieved(rank=each.keyword_rank, score=round(each.keyword_score, 4)),
            vector=Retrieved(rank=each.vector_rank, score=round(each.vector_score or 0, 4)),
            passage=passages.get(each.clinic_id),
            miles=prepared.conditions.miles_to.get(clinic.zip or ""),
        )
        for each in ranked
        # A damaged index may hold a clinic that has left. `oneclinic check` reports it; a search must not show it.
        if (clinic := clinics.get(each.clinic_id)) and clinic.status == "active"
    ]


def _best_passages(conn: Connection, ids: list[str], plan: Plan) -> dict[str, Passage]:
    points = {term.removeprefix("text:"): weight for term, weight in plan.terms.items() if term.startswith("text:")}
    best: dict[str, tuple[float, Passage]] = {}
    for row in retrieval.read_passages(conn, ids) if points else ():
        words = set(words_of(row["text"]))
        score = sum(weight for word, weight in points.items() if word in words)
        if score > best.get(row["clinic_id"], (0, None))[0]:
            best[row["clinic_id"]] = score, msgspec.convert(row, Passage)
    return {clinic_id: passage for clinic_id, (_, passage) in best.items()}
