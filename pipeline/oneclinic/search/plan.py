"""From a query to what it asks for: weighted terms, a vector, and the demands that decide a hit's fit."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from oneclinic.records import Notice
from oneclinic.search import weights
from oneclinic.search.names import (
    NO_HOSPITAL,
    Weighted,
    WordMatch,
    company_spans,
    meeting,
    name_matches,
    need_demands,
    other_sides,
    rivals,
    specialty_terms,
    whole_names,
    word_demands,
)
from oneclinic.search.needs import FILLERS, Need, urgent_notices
from oneclinic.search.places import Places
from oneclinic.search.query import Found, Query
from oneclinic.search.subject import Subject
from oneclinic.store.ranking import Demand, Terms
from oneclinic.vocabulary.lay_language import NOT_MET_BY

LEAST_POINTS = 0.05


@dataclass(frozen=True)
class QueryPlan:
    kind: Literal["filters", "identifier", "place", "name", "need", "emergency"]
    terms: dict[str, float] = field(default_factory=dict)  # points for each
    vector: NDArray[np.float32] | None = None
    vector_weight: float = 0
    readings: list[list[Demand]] = field(default_factory=list)
    barred: Terms = frozenset()
    places: Places = field(default_factory=Places)
    notices: list[Notice] = field(default_factory=list)
    name_words: tuple[str, ...] = ()  # as written, the rarest first, if the query may name a clinic
    is_common_name: bool = False  # as a chain's is, so that only distance tells its clinics apart
    has_known_word: bool = False
    holders: dict[str, int] = field(default_factory=dict)  # how many clinics have each term

    def clinics(self, terms: Iterable[str]) -> int:
        return sum(self.holders.get(term, 0) for term in terms)


def plan_identifiers(query: Query) -> QueryPlan:
    terms = frozenset(term for number in query.numbers for term in (f"phone:+1{number}", f"npi:{number}"))
    return QueryPlan(
        "identifier", dict.fromkeys(sorted(terms), weights.IDENTIFIER_POINTS), readings=[[Demand(1, terms)]]
    )


def plan_search(
    query: Query, found: Found, places: Places, subject: Subject, is_held: Callable[[list[Terms]], bool]
) -> QueryPlan:
    """A query is seldom purely a name or a need, so each reading gives points as far as the words support it.

    `is_held` tells whether some clinic has a term of each set.
    """
    need, is_need = subject.need, subject.is_need
    matches = list(name_matches(query, found, subject.well_spelled))
    demands_of_words = partial(word_demands, query, found, places, matches, _worths(query, found, subject))
    by_words = demands_of_words({})
    if need and is_need > 0.5:
        is_unsure = bool(places.cities) and need.likeness < weights.PLAINLY_A_NEED
        there = places.conditions(with_namesakes=True)
        is_odd = subject.has_odd_word and (is_unsure or is_held([*(each.terms for each in by_words), *there]))
        is_need = weights.ODD_WORD_IN_NAME if is_odd or subject.has_brand or subject.is_title else is_need

    whole = dict(whole_names(query, places, found))
    by_name = [[Demand(1, frozenset(whole))]] if whole else []
    terms = _points(query, found, places, subject, matches, is_need)
    terms |= {name: terms.get(name, 0) + subject.need_points(is_need) + skipped for name, skipped in whole.items()}
    rarest_first = sorted(subject.telling, key=lambda word: -word.worth)
    plan = QueryPlan(
        "name" if by_words or not places.terms else "place",
        vector=subject.vector,
        vector_weight=subject.vector_weight,
        places=places,
        notices=urgent_notices(query.text, sounds_urgent=subject.sounds_urgent),
        name_words=tuple(word.written for word in rarest_first if is_need <= 0.5 or subject.has_odd_word),
    )
    if plan.notices and not (whole and is_need <= 0.5):
        return _emergency(plan)
    if need and is_need > 0.5:
        demands, barred = need_demands(need)
        others = [] if need.is_named else [_by_description(by_words, subject), *by_name]
        plan = replace(plan, kind="need", readings=[demands, *others], barred=barred)
    elif plan.kind == "name":
        # A specialty stands for a word of care, but never for all of a name.
        served = [position for position in subject.words if subject.is_explained(position)]
        if len(served) >= len(rarest_first):
            served = [position for position in served if subject.words[position] not in rarest_first[:1]]
        reading = demands_of_words(dict.fromkeys(served, specialty_terms(meeting(need.best)[0] if need else ())))
        plan = _name(replace(plan, readings=[reading, *by_name]), query, found, subject, matches)
        if not (places.town or subject.need_points(is_need) > weights.PROMINENT):
            terms |= dict.fromkeys(sorted(specialty_terms(meeting("hospital")[0])), weights.PROMINENT)
    return replace(plan, terms={term: round(each, 2) for term, each in terms.items() if each > LEAST_POINTS})


def _worths(query: Query, found: Found, subject: Subject) -> dict[int, float]:
    worths = {position: word.worth for position, word in subject.words.items()}
    for span, company in company_spans(query, found).items():
        # Its words together say no more than its commonest name, and less where the feeds leave it out.
        rarity = min((facts.rarity for facts in company.values()), default=found.max_rarity)
        worths |= dict.fromkeys(worths.keys() & set(span), min(rarity, weights.COMPANY) / len(span))
    return worths


def _points(
    query: Query, found: Found, places: Places, subject: Subject, matches: list[WordMatch], is_need: float
) -> dict[str, float]:
    shares = [subject.name_share(position, word, is_need) for position, word in enumerate(query.words)]
    terms = _best((each.term, each.points(shares)) for each in matches)
    terms |= {term: points * (1 - is_need) for term, points in places.loose.items()}
    terms |= {term: _place_points(term, points, is_need) for term, points in places.terms.items()}
    terms |= _best(_passage_terms(subject, found))
    specialties = _with_related(subject.need) if subject.need else {}
    return terms | {f"specialty:{id_}": subject.need_points(is_need) * share for id_, share in specialties.items()}


def _name(plan: QueryPlan, query: Query, found: Found, subject: Subject, matches: list[WordMatch]) -> QueryPlan:
    holders = [found.clinics("name", word.standard) for word in subject.telling]
    is_common = min(holders, default=0) >= weights.CHAIN and (len(holders) == 1 or subject.has_brand)
    # A word that is far more often in names, as a surname is, may be no town at all, and so no place to measure from.
    towns = [term.removeprefix("city:") for term in plan.places.cities[:1]]
    is_common &= all(
        found.clinics("name", town) <= weights.RATHER_A_NAME * found.clinics("city", town) for town in towns
    )
    sides = other_sides(query) if plan.places.cities and not is_common else frozenset()
    own = (each for each in matches if each.rarities.keys() <= subject.words.keys())
    return replace(
        plan,
        barred=rivals(query, company_spans(query, found)) | sides,
        is_common_name=is_common,
        has_known_word=any(each.credit >= weights.AS_WRITTEN for each in own),
    )


def _emergency(plan: QueryPlan) -> QueryPlan:
    """Emergency care, whatever else the words say."""
    right, related, barred = meeting("emergency")[0], {"childrens_hospital"}, set(NOT_MET_BY["emergency"])
    if any(notice.kind == "self_harm" for notice in plan.notices):
        right, related = right | {"psychiatric_hospital"}, {"mental_health"}
    return replace(
        plan,
        kind="emergency",
        terms=dict.fromkeys(sorted(specialty_terms(right)), 1.0) | {"specialty:emergency": weights.NEED_POINTS},
        vector=None,
        readings=[[Demand(0.5, specialty_terms(right | related)), Demand(0.5, specialty_terms(right))]],
        barred=specialty_terms(barred - right) | NO_HOSPITAL,
        name_words=(),
    )


def _by_description(by_words: list[Demand], subject: Subject) -> list[Demand]:
    """A need is also met by a clinic that spells all of it out. One word of a name is too little: "Sacred Heart"."""
    is_one_word = len(subject.telling) == 1
    kept = [frozenset(t for t in each.terms if not is_one_word or t.startswith("text:")) for each in by_words]
    return [Demand(each.worth, terms) for each, terms in zip(by_words, kept, strict=True)]


def _with_related(need: Need) -> dict[str, float]:
    strong, weak = meeting(need.best)
    related = dict.fromkeys(sorted(weak), weights.WEAKLY_RELATED) | dict.fromkeys(sorted(strong), weights.RELATED)
    return related | {id_: max(share, related.get(id_, 0)) for id_, share in need.shares.items()}


def _place_points(term: str, points: float, is_need: float) -> float:
    """For a need, the right kind of clinic nearby beats the wrong kind on the spot, or a far one named after it."""
    kind, _, value = term.partition(":")
    share = weights.PLACE_IN_NEED.get("area" if kind == "zip" and len(value) == 3 else kind, 1)
    return points * (1 + is_need * (share - 1))


def _passage_terms(subject: Subject, found: Found) -> Iterator[Weighted]:
    for word in (each.standard for each in subject.words.values() if each.standard not in FILLERS):
        if term := found.get("text", word):
            # Few clinics may have a description, which would make "clinic" seem rare in one.
            yield f"text:{word}", weights.IN_PASSAGE * min(term.rarity, (found.get("name", word) or term).rarity)
        elif word and word not in subject.well_spelled and not found.get("name", word):
            for other, term in found.near("text", word).items():
                yield f"text:{other}", weights.IN_PASSAGE * weights.CERTAIN_TYPO * term.rarity


def _best(weighted: Iterable[Weighted]) -> dict[str, float]:
    return dict(sorted(weighted, key=lambda pair: pair[1]))
