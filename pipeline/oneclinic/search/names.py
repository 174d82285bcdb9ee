"""The ways in which a query's words may appear in a clinic's names."""

import re
from collections.abc import Collection, Container, Iterator
from typing import NamedTuple

from oneclinic.index.words import COMPASS, standard, words_of
from oneclinic.search import weights
from oneclinic.search.needs import FILLERS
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
from oneclinic.store.retrieval import Term
from oneclinic.vocabulary.lay_words import SHORT_FORMS

Weighted = tuple[str, float]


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
