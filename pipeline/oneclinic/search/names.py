"""The ways in which a query's words may appear in a clinic's names."""

from collections.abc import Container, Iterator

from oneclinic.index.words import standard
from oneclinic.search import weights
from oneclinic.search.needs import FILLERS
from oneclinic.search.query import MAX_INITIALS, MAX_WORDS, MIN_PART_LENGTH, Found, Query, first_word, halves

Weighted = tuple[str, float]


def name_terms(query: Query, found: Found, shares: list[float], well_spelled: Container[str]) -> Iterator[Weighted]:
    """`shares` says, for each position, how far its word is meant as part of a name. A term may come twice."""
    points = [0.0] * len(query.words)
    for position, (word, share) in enumerate(zip(query.words, shares, strict=True)):
        if word:
            matches = list(_word_matches(word, query.written[position], found, word in well_spelled))
            points[position] = share * max((weight for _, weight in matches), default=0)
            yield from ((term, share * weight) for term, weight in matches)
    for span in query.spans(MAX_WORDS):
        total = sum(points[position] for position in span)
        if span.start == first_word(query) and found.get("called", query.joined(span)):
            yield f"called:{query.joined(span)}", weights.WHOLE_NAME * total
        if len(span) == 2 and (term := found.get("name", word := standard(query.joined(span)))):
            yield f"name:{word}", weights.RUN_TOGETHER * max(total, shares[span.start] * term.rarity)
        letters = query.initials(span)
        is_title = len(span) > 1 and FILLERS.isdisjoint(query.words[span.start : span.stop])
        if is_title and 3 <= len(letters) <= MAX_INITIALS and (term := found.get("name", letters)):
            yield f"name:{letters}", weights.INITIALS * min(total, term.rarity)


def _word_matches(word: str, written: str, found: Found, is_well_spelled: bool) -> Iterator[Weighted]:
    own = found.get("name", word)
    ceiling = own.rarity if own else float("inf")
    if own:
        yield f"name:{word}", own.rarity
    for other, term in found.near("name", word, written).items():
        is_typo = not is_well_spelled and (own is None or term.clinics > weights.FAR_RARER * own.clinics)
        yield f"name:{other}", (weights.CERTAIN_TYPO if is_typo else weights.POSSIBLE_TYPO) * min(term.rarity, ceiling)
    if len(word) >= MIN_PART_LENGTH and word.isalpha():
        for other, term in found.starting_with("name", word).items():
            yield (
                f"name:{other}",
                (weights.CUT_SHORT if own or is_well_spelled else weights.CERTAIN_TYPO) * min(term.rarity, ceiling),
            )
    for first, second in halves(written):
        head, tail = found.get("name", first), found.get("name", second)
        if head and tail and len(second) >= MIN_PART_LENGTH:
            share = weights.RUN_TOGETHER * min(1, ceiling / (head.rarity + tail.rarity))
            yield from ((f"name:{first}", share * head.rarity), (f"name:{second}", share * tail.rarity))
        elif head and len(first) > MIN_PART_LENGTH:  # the name was cut short
            yield f"name:{first}", weights.POSSIBLE_TYPO * min(head.rarity, ceiling)
    if word not in FILLERS and (initials := found.get("initials", written)):
        yield f"initials:{written}", weights.INITIALS * min(initials.rarity, ceiling)
