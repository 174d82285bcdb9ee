"""The ways in which a query's words may appear in a clinic's names, and what a clinic must have to answer it."""

import re
from collections.abc import Collection, Container, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from oneclinic.index.words import COMPASS, standard, words_of
from oneclinic.search import weights
from oneclinic.search.needs import FILLERS, Need
from oneclinic.search.places import Places
from oneclinic.search.query import (
    COMPANY_TERMS,
    MAX_INITIALS,
    MAX_WORDS,
    MIN_PART_LENGTH,
    Found,
    Query,
    halves,
    name_spans,
)
from oneclinic.store.ranking import Demand, Terms
from oneclinic.store.retrieval import Term
from oneclinic.vocabulary.lay_language import (
    MET_BY,
    NO_HOSPITAL_WORDS,
    NOT_MET_BY,
    PASSING_WORDS,
    SHORT_FORMS,
    WEAKLY_MET_BY,
)
from oneclinic.vocabulary.specialties import load_vocabulary

Weighted = tuple[str, float]

NO_HOSPITAL = frozenset(f"name:{word}" for word in words_of(NO_HOSPITAL_WORDS))
_PASSING = frozenset(words_of(PASSING_WORDS))


class WordMatch(NamedTuple):
    term: str
    rarities: dict[int, float]  # by the position of each word that the term stands for
    credit: float  # how surely it does
    half: int = 0  # 1 or 2 if it is only that half of a word that the query runs together

    def points(self, shares: list[float]) -> float:
        """`shares` says, for each position, how far its word is meant as part of a name."""
        return self.credit * sum(rarity * shares[position] for position, rarity in self.rarities.items())


def name_matches(query: Query, found: Found, well_spelled: Container[str]) -> Iterator[WordMatch]:
    """A term may come twice."""
    best = [0.0] * len(query.words)
    for position, word in enumerate(query.words):
        for match in _word_matches(query, position, found, word in well_spelled) if word else ():
            best[position] = max(best[position], match.credit * match.rarities[position])
            yield match
    for span, terms in company_spans(query, found).items():
        rarity = min((facts.rarity for facts in terms.values()), default=0)
        for term in terms:
            yield WordMatch(term, dict.fromkeys(span, weights.SAME_COMPANY * rarity / len(span)), 1)
    for span in name_spans(query):
        if found.get("called", query.joined(span)):
            yield WordMatch(f"called:{query.joined(span)}", {each: weights.WHOLE_NAME * best[each] for each in span}, 1)
    for span in query.spans(MAX_WORDS):
        total = sum(best[position] for position in span)
        if len(span) == 2 and (joined := found.get("name", word := standard(query.joined(span)))):
            yield WordMatch(f"name:{word}", dict.fromkeys(span, max(total, joined.rarity) / 2), weights.RUN_TOGETHER)
        letters = query.initials(span)
        is_title = len(span) > 1 and FILLERS.isdisjoint(query.words[span.start : span.stop])
        if is_title and 3 <= len(letters) <= MAX_INITIALS and (short := found.get("name", letters)):
            yield WordMatch(
                f"name:{letters}", dict.fromkeys(span, min(total, short.rarity) / len(span)), weights.INITIALS
            )


def company_spans(query: Query, found: Found) -> dict[range, dict[str, Term]]:
    """The runs of words that name a company with several names, and the terms of those names."""
    spans = [span for span in query.spans(MAX_INITIALS) if query.joined(span) in COMPANY_TERMS]
    return {
        span: {term: facts for term in COMPANY_TERMS[query.joined(span)] if (facts := found.get(*term.split(":")))}
        for span in spans
        if not any(other.start == span.start and len(other) > len(span) for other in spans)
    }


def rivals(query: Query, companies: Collection[range]) -> frozenset[str]:
    """If the query names a company, the other companies' terms. Short initials are too often chance."""
    named = {term for span in companies for term in COMPANY_TERMS[query.joined(span)]}
    others = {term for terms in COMPANY_TERMS.values() for term in terms if not re.fullmatch("initials:.{,3}", term)}
    return frozenset(others - named if named else ())


def other_sides(query: Query) -> frozenset[str]:
    """A town's "Mercy South" is not its "Mercy"."""
    return frozenset(f"name:{word}" for word in COMPASS.difference(query.words))


def _word_matches(query: Query, position: int, found: Found, is_well_spelled: bool) -> Iterator[WordMatch]:
    word, written = query.words[position], query.written[position]
    own = found.get("name", word)
    ceiling = own.rarity if own else float("inf")
    if own:
        yield WordMatch(f"name:{word}", {position: own.rarity}, 1)
    for other, term in () if word in COMPASS else found.near("name", word, written).items():
        is_typo = not is_well_spelled and (own is None or term.clinics > weights.FAR_RARER * own.clinics)
        yield WordMatch(
            f"name:{other}",
            {position: min(term.rarity, ceiling)},
            weights.CERTAIN_TYPO if is_typo else weights.POSSIBLE_TYPO,
        )
    if len(word) >= MIN_PART_LENGTH and word.isalpha():
        credit = weights.CUT_SHORT if own or is_well_spelled else weights.CERTAIN_TYPO
        for other, term in found.starting_with("name", word).items():
            yield WordMatch(f"name:{other}", {position: min(term.rarity, ceiling)}, credit)
    for full in words_of(SHORT_FORMS.get(written.lower(), ""))[-1:]:
        if spelled_out := found.get("name", full):
            yield WordMatch(f"name:{full}", {position: own.rarity if own else spelled_out.rarity}, 1)
    for first, second in () if own and is_well_spelled else halves(written):
        head, tail = found.get("name", first), found.get("name", second)
        if head and tail and len(second) >= MIN_PART_LENGTH:
            share = min(1, ceiling / (head.rarity + tail.rarity))
            for number, (half, term) in enumerate(((first, head), (second, tail)), 1):
                yield WordMatch(f"name:{half}", {position: share * term.rarity}, weights.RUN_TOGETHER, half=number)
        elif head and len(first) > MIN_PART_LENGTH:  # the name was cut short
            yield WordMatch(f"name:{first}", {position: min(head.rarity, ceiling)}, weights.POSSIBLE_TYPO)
    if word not in FILLERS and (initials := found.get("initials", written)):
        yield WordMatch(f"initials:{written}", {position: min(initials.rarity, ceiling)}, weights.INITIALS)


def whole_names(query: Query, places: Places, found: Found) -> Iterator[Weighted]:
    """The query, with or without its place, as some clinic's exact name; and the points for a place within that name.

    That clinic must come first even if it has not the specialty, or is not in the town, that its name suggests.
    """
    indexed = [position for position, word in enumerate(query.words) if word]
    unplaced = [position for position in indexed if position not in places.positions]
    in_name = max(places.terms.values(), default=0) if unplaced != indexed else 0
    for positions, skipped in ((indexed, in_name), (unplaced, 0)):
        name = "".join(query.words[position] for position in positions)
        if len(positions) > 1 and unplaced and found.get("called", name):
            yield f"called:{name}", skipped
            return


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
