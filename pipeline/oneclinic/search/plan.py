"""From a query to what the retrievers are asked: weighted terms and a vector."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from oneclinic.embed.model import Embedder, unit
from oneclinic.search import weights
from oneclinic.search.names import Weighted, name_terms
from oneclinic.search.needs import FILLERS, Need, Needs
from oneclinic.search.places import find_places
from oneclinic.search.query import Found, Query

# The cosines with a service line's phrase between which a query turns from a name into a need.
UNLIKE, ALIKE = 0.35, 0.6
# The same for the share of its words that service lines use.
FEW_LAY_WORDS, MANY_LAY_WORDS = 0.4, 1.0


@dataclass(frozen=True)
class Plan:
    kind: str  # identifier, place, name or need
    terms: dict[str, float]  # points for each
    vector: NDArray[np.float32]
    vector_weight: float


def plan_search(query: Query, found: Found, needs: Needs, embedder: Embedder) -> Plan:
    places = find_places(query, found, needs.words)
    subject = [position for position in range(len(query.words)) if position not in places.positions]
    written = [_respelled(query, position, found, needs) for position in subject]
    words = [word for word, _ in written if word]
    text = " ".join(word for _, word in written).lower() or query.text
    vector = embedder.embed(text).astype(np.float32)
    need = needs.meant_by(words, vector) if set(words) - FILLERS else None
    is_need = _neediness(words, need, needs) if need else 0.0

    as_name = 1 - is_need * (1 - weights.NAME_WORD_IN_NEED)
    shares = [
        as_name * (weights.PLACE_WORD_IN_NAME if position in places.positions else 1)
        for position in range(len(query.words))
    ]
    terms = _best(name_terms(query, found, shares, needs.words))
    terms |= {term: points * (as_name if term.startswith("street:") else 1) for term, points in places.terms.items()}
    terms |= _best(_passage_terms(words, found))
    for number in query.numbers:
        terms |= dict.fromkeys((f"phone:+1{number}", f"npi:{number}"), weights.IDENTIFIER_POINTS)
    if need:
        rarity = sum(term.rarity for word in set(words) if (term := found.get("name", word)))
        in_name = weights.NEED_IN_NAME * rarity * _between(need.likeness, UNLIKE, ALIKE)
        points = is_need * weights.NEED_POINTS + (1 - is_need) * in_name
        terms |= {f"specialty:{id_}": points * share for id_, share in need.shares.items()}
        # The vector retriever then offers clinics of this specialty even where they are too many to fetch by keyword.
        vector = unit(vector + np.float32(is_need) * need.vector)
    kind = "identifier" if query.numbers else "place" if not words else "need" if is_need > 0.5 else "name"
    vector_weight = is_need * weights.VECTOR_IN_NEED + (1 - is_need) * weights.VECTOR_IN_NAME
    return Plan(
        kind, {term: round(points, 2) for term, points in terms.items() if points > 0.05}, vector, vector_weight
    )


def _respelled(query: Query, position: int, found: Found, needs: Needs) -> tuple[str, str]:
    """The standard and the written word, or for a slip the word of a service line that was meant."""
    word = query.words[position]
    if word and word not in needs.words and (meant := needs.corrected(word)):
        own = found.clinics("name", word)
        if not own or found.clinics("name", meant) > weights.FAR_RARER * own:
            return meant, meant
    return word, query.written[position]


def _neediness(words: list[str], need: Need, needs: Needs) -> float:
    """0 for a name and 1 for a need."""
    lay_share = sum(word in needs.words for word in words) / len(words)
    return _between(lay_share, FEW_LAY_WORDS, MANY_LAY_WORDS)


def _passage_terms(words: list[str], found: Found) -> Iterable[Weighted]:
    for word in set(words) - FILLERS:
        if term := found.get("text", word):
            # Few clinics may have a description, which would make "clinic" seem rare in one.
            yield f"text:{word}", weights.IN_PASSAGE * min(term.rarity, (found.get("name", word) or term).rarity)
        elif not found.get("name", word):
            for other, term in found.near("text", word).items():
                yield f"text:{other}", weights.IN_PASSAGE * weights.CERTAIN_TYPO * term.rarity


def _between(value: float, low: float, high: float) -> float:
    return min(max((value - low) / (high - low), 0.0), 1.0)


def _best(weighted: Iterable[Weighted]) -> dict[str, float]:
    return dict(sorted(weighted, key=lambda pair: pair[1]))
