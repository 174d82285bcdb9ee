"""What a clinic must have to answer a query wholly, or in part."""

from collections.abc import Iterable
from functools import cache

from oneclinic.index.words import words_of
from oneclinic.search import weights
from oneclinic.search.names import WordMatch
from oneclinic.search.needs import FILLERS, Need
from oneclinic.search.places import Places
from oneclinic.search.query import Found, Query
from oneclinic.store.ranking import Demand, Terms
from oneclinic.vocabulary.lay_words import MET_BY, NO_HOSPITAL_WORDS, NOT_MET_BY, PASSING_WORDS, WEAKLY_MET_BY
from oneclinic.vocabulary.specialties import load_vocabulary

NO_HOSPITAL = frozenset(f"name:{word}" for word in words_of(NO_HOSPITAL_WORDS))
_PASSING = frozenset(words_of(PASSING_WORDS))


def specialty_terms(ids: Iterable[str]) -> Terms:
    return frozenset(f"specialty:{id_}" for id_ in ids)


@cache
def meeting(id_: str) -> tuple[frozenset[str], frozenset[str]]:
    """The specialties that meet a need for this one, and those that meet it weakly."""
    vocabulary = load_vocabulary()
    own = vocabulary.with_narrower([id_]) if id_ in vocabulary.specialties else (id_,)
    broader = [each.id for each in vocabulary.specialties.values() if id_ in each.includes]
    strong = frozenset([*own, *MET_BY.get(id_, ())]).difference(WEAKLY_MET_BY.get(id_, ()))
    return strong, frozenset([*broader, *WEAKLY_MET_BY.get(id_, ())]) - strong


def need_demands(need: Need) -> tuple[list[Demand], Terms]:
    """Half for a related specialty and all for the right one; and the terms that make any clinic a weak hit."""
    # A kind of facility does not do as well as a specialty: a low-cost clinic is no cheap dentist.
    kinds = {each.id for each in load_vocabulary().specialties.values() if each.family is None}
    rivals = need.shares.keys() - (() if need.best in kinds or need.is_named else kinds)
    strong = {each for id_ in rivals if need.shares[id_] >= weights.AS_GOOD for each in meeting(id_)[0]}
    weak = {each for id_, share in need.shares.items() if share >= weights.SECOND_BEST for each in meeting(id_)[0]}
    weak |= meeting(need.best)[1]
    right = specialty_terms(strong if need.likeness >= weights.SURELY_A_NEED else ())
    demands = [Demand(0.5, specialty_terms(strong | weak)), Demand(0.5, right)]
    barred = specialty_terms(NOT_MET_BY.get(need.best, ()))
    return demands, barred | NO_HOSPITAL if barred else barred


def _is_telling(name: WordMatch, places: Places) -> bool:
    return len(name.rarities) > 1 and places.positions.isdisjoint(name.rarities)


def word_demands(
    query: Query,
    found: Found,
    places: Places,
    matches: list[WordMatch],
    worths: dict[int, float],
    served: dict[int, Terms],
) -> list[Demand]:
    """One for each word in `worths`, by position. `served` holds the specialties that stand for a word of care."""
    demands = []
    for position, worth in worths.items():
        word = query.words[position]
        if not word or word in FILLERS:
            continue
        worth = min(worth, weights.PASSING) if word in _PASSING and places.cities else worth
        credits = {f"street:{word}": weights.CUT_SHORT} if f"street:{word}" in places.loose else {}
        credits |= dict.fromkeys(served.get(position, ()), weights.SERVED if places.cities else 1)
        for each in sorted(matches, key=lambda each: each.credit):
            credits |= {each.term: each.credit} if position in each.rarities and not each.half else {}
        credits |= dict.fromkeys(places.explaining.get(position, ()), 1)
        credits |= {f"text:{word}": 1} if found.get("text", word) else {}
        sure = frozenset(term for term, credit in credits.items() if credit >= weights.AS_WRITTEN)
        halves = [{each.term for each in matches if position in each.rarities and each.half == n} for n in (1, 2)]
        if all(halves) and not found.get("name", word):
            demands += [Demand(worth / 2, sure.union(half)) for half in halves]
            continue
        part = worth * max((credit for term, credit in credits.items() if term not in sure), default=0)
        demands += [Demand(worth - part, sure), *[Demand(part, frozenset(credits))] * bool(part)]
    if addresses := frozenset(term for term in places.terms if term.startswith("address:")):
        demands.append(Demand(weights.ADDRESS_POINTS, addresses))
    total = sum(each.worth for each in demands)
    demands = [Demand(round(worth / total, 4), terms) for worth, terms in demands]
    # Whatever else the query says, it holds the whole name of a clinic in its town.
    names = frozenset(each.term for each in matches if each.term.startswith("called:") and _is_telling(each, places))
    return [*demands, Demand(weights.NAME_WITHIN, names)] if names and places.cities and demands else demands
