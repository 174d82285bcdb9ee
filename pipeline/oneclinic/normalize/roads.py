"""What follows the house number: where the road ends, and its direction, name and type."""

import re
from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from oneclinic.normalize.address_labels import Token
from oneclinic.vocabulary.words import (
    DIRECTIONS,
    HIGHWAY_WORDS,
    LEADING_STREET_TYPES,
    ORDINALS,
    STREET_NOUNS,
    STREET_TYPES,
    STREET_WORDS,
)

_ROUTE_NUMBER = re.compile(r"(?:[A-Z]{1,2}-?)?(\d+[A-Z]?)")
_WORD = re.compile(r"\d+(?:[./]\d+)+|[^\W_]+")


class Road(NamedTuple):
    key: str
    shown: str
    name: str
    direction: str | None


def _standard(word: str) -> str:
    return " ".join(STREET_WORDS.get(piece, piece) for piece in _WORD.findall(word))


def _is_name(word: str) -> bool:
    return not (word in DIRECTIONS or word in STREET_TYPES or word in LEADING_STREET_TYPES)


def _has_type(words: Sequence[str]) -> bool:
    return any(word in STREET_TYPES for word in words)


def _is_highway(words: Sequence[str]) -> bool:
    """Whether a number or letter that follows is the road's: FARM ROAD 1960, OLD HIGHWAY 8."""
    *_, before, last = ["", "", *(STREET_TYPES.get(word, word) for word in words if word not in DIRECTIONS)]
    return last in ("HWY", "RTE", "LOOP") or (last == "RD" and before in HIGHWAY_WORDS)


def _ends_the_road(token: Token, road: Sequence[str], clause: Sequence[str]) -> bool:
    """`clause` is the token's word and those after it, up to the next break."""
    is_road = token.label.startswith("StreetName")
    if len(clause) == 1 and token.word in DIRECTIONS and road[-1] not in DIRECTIONS:
        return False
    if token.after_break:  # MARTIN LUTHER KING, JR BLVD goes on
        return _has_type(road) or not (is_road and _has_type(clause))
    is_whole = _has_type(list(dropwhile(lambda word: not _is_name(word), road)))
    is_route = (len(token.word) <= 2 or token.word[0].isdigit()) and _is_highway(road)
    goes_on = is_road or is_route or token.word in ("AND", "&") or STREET_NOUNS.get(token.word) == "EXT"
    return is_whole and not goes_on and not _has_type(clause)


def road_length(tokens: Sequence[Token]) -> int:
    """How many of the tokens are the road. usaddress may end it only after a name and a type, so none is cut short."""
    words = [token.word for token in tokens]
    for at in range(1, len(tokens)):
        end = next((end for end in range(at + 1, len(tokens)) if tokens[end].after_break), len(tokens))
        if _ends_the_road(tokens[at], words[:at], words[at:end]):
            return at
    return len(tokens)


def _roles(tokens: Sequence[Token]) -> list[str]:
    """The ends of a road are read by their words, so that every spelling of it is read alike."""
    words = [token.word for token in tokens]
    last = len(words) - 1 - (len(words) > 1 and words[-1] in DIRECTIONS)
    roles = []
    for at, (word, label, _) in enumerate(tokens):
        is_numbered = words[last] not in STREET_TYPES and any(
            _ROUTE_NUMBER.fullmatch(each) for each in words[at + 1 : at + 5]
        )
        if word in DIRECTIONS and (at == 0 or at > last or label.endswith("Directional")):
            roles.append("direction")
        elif at == last:
            roles.append("type" if word in STREET_TYPES or (word in STREET_NOUNS and "name" in roles) else "name")
        elif is_numbered and (word in HIGHWAY_WORDS or word in STREET_TYPES or label == "StreetNamePreType"):
            roles.append("type")
        elif word in STREET_TYPES and words[last] not in STREET_TYPES:  # AVENUE J, MAIN ST EXT
            before_noun = "name" in roles and words[last] in STREET_NOUNS and at + 1 == last
            roles.append("type" if label.endswith("Type") or before_noun else "name")
        else:
            roles.append("name")
    if "name" not in roles:  # WEST ST, AVENUE N
        roles[-1 if roles[0] == "type" and roles[-1] == "direction" else 0] = "name"
    return roles


def read_road(tokens: Sequence[Token]) -> Road:
    words = [(token.word, _standard(token.word), role) for token, role in zip(tokens, _roles(tokens), strict=True)]
    # I-35 and MO-32 are roads 35 and 32.
    name = " ".join(
        _ROUTE_NUMBER.sub(r"\1", word) if _ROUTE_NUMBER.fullmatch(word) else standard
        for word, standard, role in words
        if role == "name"
    )
    return Road(
        key=" ".join(standard for _, standard, _ in words if standard),
        shown=" ".join(
            ORDINALS.get(word, word) if role == "name" else standard or word for word, standard, role in words
        ),
        name=" ".join(re.sub(r"\b(\d+)(?:ST|ND|RD|TH)\b", r"\1", name).split()),
        direction="".join(standard for _, standard, role in words if role == "direction") or None,
    )
