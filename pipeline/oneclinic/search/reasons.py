"""A search whose hits say which terms earned their points."""

from dataclasses import dataclass

from oneclinic.search.engine import Hit, Searcher, find_hits
from oneclinic.search.filters import Filters
from oneclinic.search.plan import Plan
from oneclinic.store import retrieval
from oneclinic.store.connection import Database
from oneclinic.store.reads import fetch_rows


@dataclass(frozen=True)
class Reasoned:
    plan: Plan
    hits: list[Hit]
    points: dict[str, dict[str, float]]  # by clinic id, then by term; the largest first


def search_with_reasons(database: Database, searcher: Searcher, query: str, filters: Filters, limit: int) -> Reasoned:
    with retrieval.snapshot(database) as conn:
        prepared = searcher.prepare(conn, query, filters)
        hits = find_hits(conn, prepared, limit)
        points: dict[str, dict[str, float]] = {hit.clinic_id: {} for hit in hits}
        terms = prepared.plan.terms
        asked = {"terms": list(terms), "weights": list(terms.values()), "ids": list(points)}
        for row in fetch_rows(conn, "reasons.points_by_term", asked):
            if row["points"] > 0:
                points[row["clinic_id"]][row["term"]] = row["points"]
    return Reasoned(prepared.plan, hits, points)
