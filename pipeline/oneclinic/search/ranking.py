"""From a query's plan and the filters to a ranking: whom to look at, and in what order."""

from collections.abc import Callable
from dataclasses import replace

from pgvector import HalfVector

from oneclinic.search import weights
from oneclinic.search.filters import Conditions
from oneclinic.search.plan import QueryPlan
from oneclinic.store.ranking import Demand, Ranking, Terms

MOST_FETCHED = 3_000  # clinics that an unfiltered search looks at for weak hits
MOST_SCORED = 8_000  # clinics of a need that are scored one by one when there is no place or filter


def ranking_for(plan: QueryPlan, wanted: Conditions, *, exact: bool = False) -> Ranking:
    """With a filter, or if `exact`, every clinic that may fit is scored in full."""
    is_exact = exact or bool(wanted.filters or wanted.centre)
    places, is_need = plan.places, plan.kind in ("need", "emergency")
    town = places.town
    ranking = Ranking(
        points=plan.terms,
        vector=None if plan.vector is None else HalfVector(plan.vector).to_text(),
        vector_weight=plan.vector_weight,
        filters=wanted.filters,
        readings=plan.readings,
        barred=plan.barred,
        strong_from=weights.STRONG_COVER,
        weak_from=weights.WEAK_COVER,
        weak_in_place_from=weights.WEAK_COVER,
        place=places.conditions(with_namesakes=not is_need),
        centre=wanted.centre or (town and town.centre),
        filter_miles=wanted.miles,
        nearest_first=bool(wanted.centre or (town and town.centre)) and not places.has_street,
        is_exact=is_exact,
    )
    if plan.kind == "name" and not (wanted.centre or places.is_near or plan.is_common_name):
        # A name in a town picks out one clinic, wherever in the town it is. It may have been renamed.
        ranking = replace(ranking, centre=None, nearest_first=False)
        if places.cities:
            least = 0 if plan.has_known_word else weights.WEAK_COVER
            ranking = replace(ranking, strong_from=weights.STRONG_COVER_IN_TOWN, weak_in_place_from=least)
    elif town and town.centre and not wanted.centre:
        near = weights.NEAR_MILES if places.is_near else None
        ranking = replace(ranking, place_miles=near, reach_miles=None if plan.kind == "name" else near or 0)
    if not plan.readings:
        return replace(
            ranking, sought=None if ranking.reach_miles is not None or not ranking.place else [ranking.place[:1]]
        )
    if is_need and ranking.place and ranking.reach_miles is None:
        # A state has no middle to be near to.
        ranking = replace(ranking, weak_from=2)
    if is_need and not (ranking.place or wanted.filters or wanted.centre):
        return _broad(plan, ranking)
    return replace(ranking, sought=_sought(plan, ranking))


def widened(plan: QueryPlan, ranking: Ranking, count: Callable[[Ranking, int], int]) -> Ranking:
    """A need that its town cannot meet is looked for further and further around it."""
    if ranking.reach_miles is not None and plan.kind != "place":
        for miles in (each for each in weights.REACHES if each > (ranking.place_miles or 0)):
            if count(ranking, weights.ENOUGH_HITS) >= weights.ENOUGH_HITS:
                break
            ranking = replace(ranking, reach_miles=miles)
    return ranking


def _sought(plan: QueryPlan, ranking: Ranking) -> list[list[Terms]]:
    """Every clinic that can be a hit has one of a reading's rarest terms. Where those are too common, weak hits are
    looked for only among the holders of the rarer ones, and in the place."""
    options: list[list[Terms]] = []
    for reading in plan.readings:
        if sum(each.worth for each in reading) < ranking.weak_in_place_from:
            continue
        anywhere = _rarest(plan, reading, ranking.weak_from)
        if ranking.place and plan.kind == "name":
            # A large town's clinics that have only a common word of the name are no near misses.
            is_small = ranking.is_exact or plan.clinics(ranking.place[0]) <= MOST_FETCHED // 3
            options.append(ranking.place[:1] if is_small else [ranking.place[0], anywhere])
        elif ranking.place and ranking.reach_miles is None:
            options.append([ranking.place[0], _rarest(plan, reading, ranking.weak_in_place_from)])
        if ranking.is_exact or ranking.reach_miles is not None or plan.clinics(anywhere) <= MOST_FETCHED:
            options.append([anywhere])
            continue
        options.append([_telling(plan, anywhere)])
        if not ranking.place or ranking.place_miles:
            total = sum(each.worth for each in reading)
            vital = [each.terms for each in reading if total - each.worth < ranking.strong_from]
            options.append([*vital, _rarest(plan, reading, ranking.strong_from)])
    return options


def _broad(plan: QueryPlan, ranking: Ranking) -> Ranking:
    """A need with no place or filter. Related specialties are left out if the right one has clinics."""
    (related, right), *others = plan.readings
    if plan.clinics(right.terms):
        ranking = replace(ranking, weak_from=ranking.strong_from, weak_in_place_from=ranking.strong_from)
    terms = right.terms if plan.clinics(right.terms) else related.terms
    by_words = _sought(replace(plan, readings=others), ranking)
    if ranking.is_exact or plan.clinics(terms) <= MOST_SCORED:
        return replace(ranking, sought=[[terms], *by_words])
    telling = _telling(plan, frozenset(plan.terms), MOST_FETCHED // 2)
    return replace(ranking, sought=[[terms], *by_words], favoured=telling)


def _union(demands: list[Demand]) -> Terms:
    return frozenset().union(*(each.terms for each in demands))


def _rarest(plan: QueryPlan, reading: list[Demand], cover: float) -> Terms:
    """The terms of the rarest demands, as many as it takes for the others to be worth less than `cover`."""
    left = sorted(reading, key=lambda each: plan.clinics(each.terms))
    taken = []
    while left and sum(each.worth for each in left) >= cover - 1e-4:
        taken.append(left.pop(0))
    return _union(taken)


def _telling(plan: QueryPlan, terms: Terms, most: int = MOST_FETCHED) -> Terms:
    taken, fetched = [], 0
    for term in sorted(terms, key=lambda term: (plan.clinics([term]), term)):
        if (fetched := fetched + plan.clinics([term])) <= most:
            taken.append(term)
    return frozenset(taken)
