"""The statement that ranks a search's hits. Its conditions vary in number, so it is put together from named parts."""

import math
from collections.abc import Collection, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from psycopg import sql

from oneclinic.store.connection import Connection
from oneclinic.store.queries import query

Terms = frozenset[str]

LEADERS = 100  # hits that get a rank by each score
MILES_PER_DEGREE = 69.09


class Point(NamedTuple):
    latitude: float
    longitude: float


def bounds(centre: Point, miles: float) -> tuple[float, float, float, float]:
    """South, north, west and east of all that is that near."""
    height = miles / MILES_PER_DEGREE + 1e-4
    width = height / math.cos(math.radians(min(abs(centre.latitude) + height, 89.9)))
    west, east = centre.longitude - width, centre.longitude + width
    if west < -180 or east > 180:
        west, east = -180, 180
    return centre.latitude - height, centre.latitude + height, west, east


class Demand(NamedTuple):
    """A part of a query. A clinic meets it with any of the terms."""

    worth: float
    terms: Terms


@dataclass(frozen=True, kw_only=True)
class Ranking:
    points: Mapping[str, float]  # by term
    vector: str | None  # in pgvector's text form
    vector_weight: float
    filters: Mapping[str, Any]  # by the name of a `passes_` part

    # A clinic's cover is the worth of the demands that it meets, in the reading that suits it best.
    readings: list[list[Demand]] = field(default_factory=list)  # with none, every clinic has full cover
    barred: Terms = frozenset()  # a clinic with one of these has a cover of a half at most
    strong_from: float
    weak_from: float
    weak_in_place_from: float

    place: list[Terms] = field(default_factory=list)  # a clinic is in the place with a term of each
    centre: Point | None = None
    place_miles: float | None = None  # or this near to the centre
    reach_miles: float | None = None  # any other clinic must be this near
    filter_miles: float | None = None  # every clinic must be this near
    nearest_first: bool = False  # among clinics of equal cover

    # The clinics to look at: those with a term of each set in some list. None for all that pass the filters.
    sought: list[list[Terms]] | None = None
    # Where too many are alike to score them all: these, and the first few of the others, come first.
    favoured: Terms | None = None
    is_exact: bool = True  # else only the leaders get the cosine's points

    # The clinics of a practitioner whom the query names. They are hits, whatever their terms.
    named: list[str] = field(default_factory=list)
    named_cover: float = 0
    named_points: float = 0

    @property
    def terms(self) -> set[str]:
        sets = [*(each.terms for reading in self.readings for each in reading), self.barred, *self.place]
        return set(self.points).union(*sets, *(terms for option in self.sought or () for terms in option))


class RankedClinic(NamedTuple):
    clinic_id: str
    score: float
    keyword_rank: int | None
    keyword_score: float
    vector_rank: int | None
    vector_score: float | None
    is_strong: bool
    miles: float | None
    total: int
    strong: int


class Statement:
    """Terms are written as their ids, so it holds for the snapshot that it was made in."""

    def __init__(self, conn: Connection, ranking: Ranking, vector_schema: str) -> None:
        self._conn, self._ranking = conn, ranking
        ids = conn.execute(query("search.term_ids"), [sorted(ranking.terms)], prepare=False)
        self._ids: dict[str, int] = dict(ids.fetchall())
        self._dot = sql.SQL("OPERATOR({}.<#>)").format(sql.Identifier(vector_schema))

    def text(self, limit: int, offset: int) -> str:
        return self._ranked(limit, offset).as_string(self._conn)

    def run(self, limit: int, offset: int) -> list[RankedClinic]:
        """If the ranking has `favoured` terms, the counts on the rows may be too low: see `count`."""
        return [RankedClinic(*row) for row in self._conn.execute(self._ranked(limit, offset), prepare=False)]

    def count(self) -> tuple[int, int]:
        """All hits, and the strong ones."""
        [(total, strong)] = self._conn.execute(self._part("count", judged=self._judged(self._sought())), prepare=False)
        return total, strong

    def count_some(self, ranking: Ranking, most: int) -> int:
        """The hits of a ranking with the same terms, up to `most`."""
        judged = self.with_ranking(ranking)
        statement = self._part("count_some", judged=judged._judged(judged._sought()), most=most)
        return int(self._conn.execute(statement, prepare=False).fetchall()[0][0])

    def with_ranking(self, ranking: Ranking) -> "Statement":
        """It may use no other terms than this one's."""
        other = copy(self)
        other._ranking = ranking
        return other

    def passes(self, clinic_id: str) -> bool:
        """Whether a clinic passes the filters, whatever the query."""
        unasked = replace(self._ranking, readings=[], barred=frozenset(), reach_miles=None, named=[])
        judged = self.with_ranking(unasked)._judged(self._part("is_clinic", id=clinic_id))
        return self._conn.execute(judged, prepare=False).fetchone() is not None

    def points_by_term(self, clinic_ids: list[str]) -> list[tuple[str, str, float]]:
        terms = [term for term in self._ranking.points if term in self._ids]
        weights = [self._weights({term: self._ranking.points[term]}) for term in terms]
        asked = {"terms": terms, "weights": weights, "ids": clinic_ids}
        return self._conn.execute(query("search.points_by_term"), asked, prepare=False).fetchall()

    def _ranked(self, limit: int, offset: int) -> sql.Composed:
        ranking, sought, favoured = self._ranking, self._sought(), None
        if ranking.favoured is not None:
            first = self._part("first_few", holds=self._cover(), least=ranking.weak_from, count=LEADERS)
            favoured = self._part("is_favoured", rare=self._fetches(ranking.favoured), first=first)
            sought = favoured if limit + offset <= LEADERS else sought
        order = self._part("nearest_first" if ranking.nearest_first else "best_first")
        cosine = self._part("cosine", dot=self._dot, vector=ranking.vector) if ranking.vector else sql.SQL("NULL")
        return self._part(
            "ranked",
            judged=self._judged(sought, favoured),
            order=order,
            cosine=cosine,
            is_exact=ranking.is_exact and bool(ranking.vector),
            vector_weight=ranking.vector_weight,
            leaders=LEADERS,
            depth=None if ranking.is_exact and ranking.vector else max(limit + offset, LEADERS),
            limit=limit,
            offset=offset,
        )

    def _judged(self, sought: sql.Composable, favoured: sql.Composable | None = None) -> sql.Composed:
        ranking = self._ranking
        passes = [self._part(f"passes_{name}", value=value) for name, value in ranking.filters.items()]
        if ranking.centre and ranking.filter_miles is not None:
            passes.append(self._box(ranking.centre, ranking.filter_miles))
        weights = self._weights(ranking.points)
        points: sql.Composable = (
            self._part("points", dot=self._dot, weights=weights) if ranking.points else sql.Literal(0.0)
        )
        cover, in_place = self._cover(), _joined("AND", map(self._holds, ranking.place))
        if ranking.named:
            named = self._part("is_named", ids=ranking.named)
            points = _joined("+", [points, self._part("meets", holds=named, worth=ranking.named_points)])
            cover = self._part(
                "at_least", cover=cover, least=self._part("meets", holds=named, worth=ranking.named_cover)
            )
            in_place, sought = (_joined("OR", [condition, named]) for condition in (in_place, sought))
        return self._part(
            "judged",
            points=points,
            cover=cover,
            in_place=in_place,
            miles=self._part("miles", **ranking.centre._asdict()) if ranking.centre else None,
            is_favoured=favoured or True,
            conditions=_joined("AND", [sought, *passes]),
            **{name: getattr(ranking, name) for name in ("strong_from", "weak_from", "weak_in_place_from")},
            **{name: getattr(ranking, name) for name in ("place_miles", "reach_miles", "filter_miles")},
        )

    def _cover(self) -> sql.Composable:
        ranking = self._ranking
        sums = [
            _joined("+", (self._part("meets", holds=self._holds(terms), worth=worth) for worth, terms in reading))
            for reading in ranking.readings
        ]
        covers = sql.SQL(", ").join(sums or [sql.Literal(1)])
        return self._part("cover", is_barred=self._holds(ranking.barred), covers=covers)

    def _sought(self) -> sql.Composable:
        ranking = self._ranking
        options = [list(map(self._fetches, option)) for option in ([[]] if ranking.sought is None else ranking.sought)]
        found = _joined("OR", (_joined("AND", option) for option in options))
        if not (ranking.centre and ranking.reach_miles is not None):
            return found
        area = [self._fetches(ranking.place[0])]
        area += [self._box(ranking.centre, ranking.reach_miles)] if ranking.reach_miles else []
        return _joined("AND", [found, _joined("OR", area)])

    def _box(self, centre: Point, miles: float) -> sql.Composed:
        south, north, west, east = bounds(centre, miles)
        return self._part("box", south=south, north=north, west=west, east=east)

    def _holds(self, terms: Collection[str]) -> sql.Composable:
        if self._ids.keys().isdisjoint(terms):
            return sql.SQL("false")
        return self._part("holds", dot=self._dot, weights=self._weights(dict.fromkeys(terms, 0)))

    def _fetches(self, terms: Collection[str]) -> sql.Composable:
        """The same test as `_holds`, in the form that the index answers."""
        ids = sorted(self._ids[term] for term in terms if term in self._ids)
        return self._part("fetches", ids=ids) if ids else sql.SQL("false")

    def _weights(self, points: Mapping[str, float]) -> str:
        # Whole sixteenths keep the sums exact, so equal clinics tie whatever their terms' ids.
        pairs = sorted(
            (self._ids[term], max(round(16 * each), 1)) for term, each in points.items() if term in self._ids
        )
        return "{" + ",".join(f"{id_}:{weight}" for id_, weight in pairs) + "}/1000000000"

    def _part(self, name: str, **values: Any) -> sql.Composed:
        return sql.SQL(query(f"ranking.{name}")).format(**values)


def _joined(operator: str, parts: Iterable[sql.Composable]) -> sql.Composable:
    listed = list(parts) or [sql.SQL({"AND": "true", "OR": "false", "+": "0"}[operator])]
    return sql.SQL("({})").format(sql.SQL(f" {operator} ").join(listed))
