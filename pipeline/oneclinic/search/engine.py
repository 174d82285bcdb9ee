"""One search: read the query, rank the clinics in one snapshot, and describe the hits."""

from dataclasses import dataclass, field, replace
from functools import partial

import msgspec

from oneclinic.errors import NotFoundError, UsageError
from oneclinic.index.words import words_of
from oneclinic.records import Clinic, ClinicPractitioner, Hit, Passage, PractitionerResults, Results, Retrieved
from oneclinic.search.filters import Conditions, Filters, Stated, conditions, stated_filters, take_plan
from oneclinic.search.knowledge import Knowledge, learn
from oneclinic.search.needs import FILLERS
from oneclinic.search.notices import ONLY_RELATED, closure_notices, nobody_notice, shortfall_notices
from oneclinic.search.places import find_places
from oneclinic.search.plan import QueryPlan, plan_identifiers, plan_search
from oneclinic.search.practitioners import Asked, Doctors, PeopleQueryReader, doctors_in, with_filters
from oneclinic.search.query import Found, Query, parse, probes
from oneclinic.search.ranking import ranking_for, widened
from oneclinic.search.subject import Subject, well_spelled_words
from oneclinic.settings import Settings
from oneclinic.store import retrieval
from oneclinic.store.connection import Connection, Database
from oneclinic.store.practitioners import RoleFilter, find_people, people_at
from oneclinic.store.ranking import RankedClinic, Ranking, Statement
from oneclinic.store.reads import clinics_by_id

MAX_LIMIT = 1_000_000
MAX_OFFSET = 10**9
REMEMBERED_COUNTS = 1_000


@dataclass(frozen=True)
class Prepared:
    """A search that is ready to run in the snapshot that it was prepared in."""

    plan: QueryPlan
    conditions: Conditions
    applied: dict[str, str]
    ranking: Ranking
    statement: Statement
    known: Knowledge
    doctors: Doctors | None = None


@dataclass(frozen=True)
class Explained:
    plan: QueryPlan
    results: Results
    points: dict[str, dict[str, float]] = field(default_factory=dict)  # by clinic id, then by term; the largest first


class Searcher:
    """Thread safe. It keeps the model and the specialties' phrases in memory, and notices when a sync changes them."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._known: Knowledge | None = None

    def hits(self, query: str, filters: Filters, limit: int = 10, offset: int = 0) -> list[Hit]:
        _check_page(limit, offset)
        with retrieval.snapshot(self._database) as conn:
            return find_hits(conn, self.prepare(conn, query, filters), limit, offset)

    def explain(
        self, query: str, filters: Filters, limit: int = 10, offset: int = 0, *, with_points: bool = False
    ) -> Explained:
        """A page of hits with the total and the notices, and how the query was read."""
        _check_page(limit, offset)
        with retrieval.snapshot(self._database) as conn:
            prepared = self.prepare(conn, query, filters)
            plan, ranked = prepared.plan, prepared.statement.run(limit, offset)
            hits = _described(conn, prepared, ranked)
            total, strong = _counts(prepared, ranked, offset)
            closures = [] if offset else closure_notices(conn, plan, hits, prepared.conditions.filters.get("in_state"))
            unplaced = prepared.doctors.notices if prepared.doctors else []
            shortfalls = shortfall_notices(query, plan, prepared.conditions, total, strong)
            notices = [*plan.notices, *closures, *(unplaced or shortfalls)]
            points: dict[str, dict[str, float]] = {hit.clinic_id: {} for hit in hits}
            for clinic_id, term, earned in prepared.statement.points_by_term(list(points)) if with_points else ():
                points[clinic_id][term] = earned
        results = Results(hits=hits, total=total, strong=strong, notices=notices, applied=prepared.applied)
        return Explained(plan, results, points)

    def sql(self, query: str, filters: Filters, limit: int = 10, offset: int = 0) -> str:
        """The statement that ranks this search's hits."""
        _check_page(limit, offset)
        with retrieval.snapshot(self._database) as conn:
            return self.prepare(conn, query, filters).statement.text(limit, offset)

    def prepare(self, conn: Connection, text: str, filters: Filters, *, exact: bool = False) -> Prepared:
        """`exact` scores every clinic that may fit, as a filtered search does."""
        known, stated, wanted, plan = self._read(conn, text, filters)
        ranking = ranking_for(plan, wanted, exact=exact)
        statement = Statement(conn, ranking, known.index.vector_schema)
        ranking = widened(plan, ranking, statement.count_some)
        applied, doctors = _applied(stated, plan), None
        if known.index.has_people and plan is not _NO_QUERY:
            doctors = doctors_in(self._reader(conn, stated.query, known), stated.query, plan)
        if doctors:
            ranking = doctors.in_ranking(ranking)
            applied = _applied(stated, doctors.rest) if doctors.leads else applied
        return Prepared(plan, wanted, applied, ranking, statement.with_ranking(ranking), known, doctors)

    def practitioners(self, text: str, filters: Filters, limit: int = 10, offset: int = 0) -> PractitionerResults:
        """The people who have a role that fits the query and passes all the filters."""
        _check_page(limit, offset)
        with retrieval.snapshot(self._database) as conn:
            known, stated, wanted, plan = self._read(conn, text, filters)
            asked = Asked(RoleFilter())
            if plan is not _NO_QUERY:
                asked = self._reader(conn, stated.query, known).people(stated.query, plan)
            hits, total = find_people(conn, with_filters(asked.roles, wanted), limit, offset)
            nobody = [] if total else [nobody_notice(plan, wanted, has_people=known.index.has_people)]
            if not total and (wider := asked.widened):
                hits, total = find_people(conn, with_filters(wider, wanted), limit, offset)
                nobody = [ONLY_RELATED] if total else nobody
        return PractitionerResults(
            hits=hits, total=total, notices=[*plan.notices, *nobody], applied=_applied(stated, asked.rest)
        )

    def _reader(self, conn: Connection, query: Query, known: Knowledge) -> PeopleQueryReader:
        lay_words = () if query.numbers else known.loaded(conn, self._settings)[1]
        return PeopleQueryReader(conn, lambda some: self._plan(conn, some, known), lay_words)

    def _read(self, conn: Connection, text: str, filters: Filters) -> tuple[Knowledge, Stated, Conditions, QueryPlan]:
        query = parse(text)
        if not query.text and filters.is_empty:
            raise UsageError(
                'The query is empty. Give a name, a need such as "kids teeth", a place, a phone, an NPI or a filter.'
            )
        if (index := retrieval.read_index(conn)) is None:
            raise NotFoundError(
                f"Nothing is indexed in {self._database.name} yet. Run `oneclinic sync`, or name another with --db."
            )
        known = self._known = learn(conn, index, self._known)
        stated = stated_filters(query, known, filters)
        if stated.query.written and not filters.plan:
            take_plan(stated, known, known.loaded(conn, self._settings)[1])
        wanted = conditions(replace(filters, **stated.filters), known, self._settings, stated.plans)
        is_asked = not FILLERS.issuperset(filter(None, stated.query.words)) or stated.query.numbers
        plan = self._plan(conn, stated.query, known) if is_asked or (query.text and not stated.shown) else _NO_QUERY
        return known, stated, wanted, plan

    def _plan(self, conn: Connection, query: Query, known: Knowledge) -> QueryPlan:
        if query.numbers:
            return plan_identifiers(query)
        embedder, needs = model = known.loaded(conn, self._settings)
        terms = retrieval.find_terms(conn, known.index, *probes(query))
        found = Found(terms, known.index.max_rarity)
        places = find_places(query, found, needs, well_spelled_words(query, needs, embedder), partial(known.town, conn))
        subject = Subject(query, found, places, model, known.specialties)
        plan = plan_search(query, found, places, subject, partial(retrieval.is_held, conn))
        holders = {term: facts.clinics for term, facts in terms.items()}
        return replace(plan, holders=holders | {f"specialty:{id_}": n for id_, n in known.specialties.items()})


_NO_QUERY = QueryPlan("filters")


def _applied(stated: Stated, plan: QueryPlan | None) -> dict[str, str]:
    return stated.shown | ({"place": plan.places.label} if plan and plan.places.label and plan.kind != "name" else {})


def _check_page(limit: int, offset: int) -> None:
    if not 1 <= limit <= MAX_LIMIT:
        raise UsageError(f"The limit is {limit:,}. Give a number from 1 to {MAX_LIMIT:,}.")
    if not 0 <= offset <= MAX_OFFSET:
        raise UsageError(f"The offset is {offset:,}. Give a number from 0 to {MAX_OFFSET:,}.")


def find_hits(conn: Connection, prepared: Prepared, limit: int, offset: int = 0) -> list[Hit]:
    return _described(conn, prepared, prepared.statement.run(limit, offset))


def _counts(prepared: Prepared, ranked: list[RankedClinic], offset: int) -> tuple[int, int]:
    if prepared.ranking.favoured is not None:
        key = tuple(map(tuple, prepared.ranking.readings)), prepared.ranking.barred
        counts = prepared.known.counts
        if len(counts) > REMEMBERED_COUNTS:
            counts.clear()
        counts[key] = counted = counts.get(key) or prepared.statement.count()
        return counted
    if ranked:
        return ranked[0].total, ranked[0].strong
    return prepared.statement.count() if offset else (0, 0)


def _described(conn: Connection, prepared: Prepared, ranked: list[RankedClinic]) -> list[Hit]:
    clinics = clinics_by_id(conn, [each.clinic_id for each in ranked])
    passages = _best_passages(conn, list(clinics), prepared.plan)
    notice = " ".join(each.text for each in prepared.plan.notices) or None
    named, through = _people_behind(conn, prepared, clinics)
    return [
        Hit(
            **msgspec.structs.asdict(clinic),
            fit="strong" if each.is_strong else "weak",
            score=round(each.score, 4),
            keyword=Retrieved(rank=each.keyword_rank, score=round(each.keyword_score, 4)),
            vector=Retrieved(rank=each.vector_rank, score=round(each.vector_score or 0, 4)),
            passage=passages.get(each.clinic_id),
            miles=None if each.miles is None else round(each.miles, 1),
            notice=notice,
            practitioners=tuple(named.get(each.clinic_id, ())),
            plan_through=tuple(through.get(each.clinic_id, ())),
        )
        for each in ranked
        # A damaged index may hold a clinic that has left. `oneclinic check` reports it; a search must not show it.
        if (clinic := clinics.get(each.clinic_id)) and clinic.status == "active"
    ]


def _people_behind(
    conn: Connection, prepared: Prepared, clinics: dict[str, Clinic]
) -> tuple[dict[str, list[ClinicPractitioner]], dict[str, list[ClinicPractitioner]]]:
    """At each clinic: those whom the query names, and those through whom it passes the plan."""
    ids, plans = list(clinics), prepared.conditions.filters.get("any_plan")
    lacking = [id_ for id_ in ids if plans and {*clinics[id_].plans, *clinics[id_].plan_ids}.isdisjoint(plans)]
    named = people_at(conn, ids, keys=prepared.doctors.keys_at(ids)) if prepared.doctors else {}
    return named, people_at(conn, lacking, plans=plans)


def _best_passages(conn: Connection, ids: list[str], plan: QueryPlan) -> dict[str, Passage]:
    points = {term.removeprefix("text:"): weight for term, weight in plan.terms.items() if term.startswith("text:")}
    best: dict[str, tuple[float, Passage]] = {}
    for row in retrieval.read_passages(conn, ids) if points else ():
        words = set(words_of(row["text"]))
        score = sum(weight for word, weight in points.items() if word in words)
        if score > best.get(row["clinic_id"], (0, None))[0]:
            best[row["clinic_id"]] = score, msgspec.convert(row, Passage)
    return {clinic_id: passage for clinic_id, (_, passage) in best.items()}
