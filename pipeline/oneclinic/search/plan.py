"""From a query to what the retrievers are asked: weighted terms and a vector."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from oneclinic.embed.model import Embedder, unit
from oneclinic.search import weights
from oneclinic.search.names import Weighted, name_terms
from oneclinic.search.needs import FILLERS, Needs
from oneclinic.search.places import Places, find_places
from oneclinic.search.query import Found, Query

LEAST_POINTS = 0.05


@dataclass(frozen=True)
class Plan:
    kind: str  # identifier, place, name or need
    terms: dict[str, float]  # points for each
    vector: NDArray[np.float32]
    vector_weight: float


class _Word(NamedTuple):
    standard: str
    written: str
    lay: float  # points as a description of care
    proper: float  # points as part of a name


def plan_search(query: Query, found: Found, needs: Needs, embedder: Embedder, max_rarity: float) -> Plan:
    """A query is seldom purely a name or a need, so each reading counts as far as the words support it."""
    well_spelled = {
        word
        for word, written in zip(query.words, query.written, strict=True)
        if word in needs or embedder.knows(written)
    }
    places = find_places(query, found, needs, well_spelled)
    place_words = {query.words[position] for position in places.positions}
    subject = [
        _Word(word, written, 0, max_rarity)
        if word and word in place_words and word not in needs
        else _read_word(word, written, found, needs, max_rarity, word in well_spelled)
        for position, (word, written) in enumerate(zip(query.words, query.written, strict=True))
        if position not in places.positions
    ]
    words = [word.standard for word in subject if word.standard and word.standard not in FILLERS]
    vector = embedder.embed(" ".join(word.written for word in subject).lower() or query.text).astype(np.float32)
    need = needs.meant_by(words, vector) if words else None
    subject = [
        word._replace(lay=0, proper=word.lay + word.proper)
        if need and found.get("name", word.standard) and needs.is_stray(word.standard, need)
        else word
        for word in subject
    ]
    lay, proper = sum(word.lay for word in subject), sum(word.proper for word in subject)
    sureness = _between(need.likeness, weights.UNLIKE, weights.ALIKE) if need else 0
    lay_share = _between(lay / (lay + proper), weights.FEW_LAY_WORDS, weights.MANY_LAY_WORDS) if lay else 0
    is_need = sureness * lay_share

    terms = _best(name_terms(query, found, _name_shares(query, places, needs, is_need), well_spelled))
    terms |= {term: points * (1 - is_need) for term, points in places.loose.items()}
    terms |= {term: _place_points(term, points, is_need) for term, points in places.terms.items()}
    terms |= _best(_passage_terms(words, found, well_spelled))
    for number in query.numbers:
        terms |= dict.fromkeys((f"phone:+1{number}", f"npi:{number}"), weights.IDENTIFIER_POINTS)
    points = 0.0
    if need:
        points = sureness * lay * weights.NEED_IN_NAME + is_need * (lay * weights.NEED + weights.NEED_POINTS)
        points = min(points, weights.MAX_NEED_POINTS + lay * weights.NAME_WORD_IN_NEED + proper)
        terms |= {f"specialty:{id_}": points * share for id_, share in need.shares.items()}
        # The vector retriever then offers clinics of this specialty even where they are too many to fetch by keyword.
        vector = unit(vector + np.float32(is_need) * need.vector)
    for name, skipped in _whole_names(query, places, found):
        terms[name] = terms.get(name, 0) + points + skipped
    kind = "identifier" if query.numbers else "need" if is_need > 0.5 else "name" if words or not terms else "place"
    return Plan(
        kind, {term: round(each, 2) for term, each in terms.items() if each > LEAST_POINTS}, vector, weights.VECTOR
    )


def _place_points(term: str, points: float, is_need: float) -> float:
    """For a need, the right kind of clinic nearby beats the wrong kind on the spot, or a far one named after it."""
    kind, _, value = term.partition(":")
    share = weights.PLACE_IN_NEED.get("area" if kind == "zip" and len(value) == 3 else kind, 1)
    return points * (1 + is_need * (share - 1))


def _read_word(word: str, written: str, found: Found, needs: Needs, max_rarity: float, is_well_spelled: bool) -> _Word:
    if not word or word in FILLERS:
        return _Word(word, written, weights.FILLER_POINTS if word else 0, 0)
    own = found.get("name", word)
    meant = None if is_well_spelled else needs.corrected(word)
    if meant and (not own or found.clinics("name", meant) > weights.FAR_RARER * own.clinics):
        word, written, own = meant, meant, found.get("name", meant)
    if word in needs:
        return _Word(word, written, own.rarity if own else max_rarity, 0)
    near = {} if is_well_spelled else found.near("name", word, written) | found.starting_with("name", word)
    if named := own or found.get("text", word) or found.get("initials", written) or next(iter(near.values()), None):
        return _Word(word, written, 0, named.rarity * (1 if own else weights.NEAR_NAME))
    points = weights.UNKNOWN_WORD * max_rarity
    return _Word(word, written, points, 0) if is_well_spelled else _Word(word, written, 0, points)


def _name_shares(query: Query, places: Places, needs: Needs, is_need: float) -> list[float]:
    """For each word, how far it is meant as part of a clinic's name."""
    place_words = {query.words[position] for position in places.positions}

    def share(position: int, word: str) -> float:
        if position in places.positions:
            return 0
        if word in FILLERS:
            return weights.FILLER_IN_NAME * (1 - is_need)
        in_need = weights.NAME_WORD_IN_NEED if word in needs else weights.PROPER_WORD_IN_NEED
        return (weights.REPEATED_PLACE_WORD if word in place_words else 1) * (1 - is_need * (1 - in_need))

    return [share(position, word) for position, word in enumerate(query.words)]


def _whole_names(query: Query, places: Places, found: Found) -> Iterator[Weighted]:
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


def _passage_terms(words: list[str], found: Found, well_spelled: set[str]) -> Iterator[Weighted]:
    for word in words:
        if term := found.get("text", word):
            # Few clinics may have a description, which would make "clinic" seem rare in one.
            yield f"text:{word}", weights.IN_PASSAGE * min(term.rarity, (found.get("name", word) or term).rarity)
        elif word not in well_spelled and not found.get("name", word):
            for other, term in found.near("text", word).items():
                yield f"text:{other}", weights.IN_PASSAGE * weights.CERTAIN_TYPO * term.rarity


def _between(value: float, low: float, high: float) -> float:
    return min(max((value - low) / (high - low), 0.0), 1.0)


def _best(weighted: Iterable[Weighted]) -> dict[str, float]:
    return dict(sorted(weighted, key=lambda pair: pair[1]))
