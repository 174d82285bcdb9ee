"""What follows the house number: where the road ends, and its direction, name and type."""

import re
from collections.abc import Sequence
from functools import lru_cache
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
_ORDINAL_ENDING = re.compile(r"\b(\d+)(?:ST|ND|RD|TH)\b")
_WORD = re.compile(r"\d+(?:[./]\d+)+|[^\W_]+")


class Road(NamedTuple):
    key: str
    shown: str
    name: str
    direction: str | None


@lru_cache(maxsize=20_000)
def _forms(word: str) -> tuple[list[str], list[str]]:
    """Its standard words, and those that it adds to a road's name: I-35 and 35TH are both road 35."""
    standard = [STREET_WORDS.get(piece, piece) for piece in _WORD.findall(word)]
    route = _ROUTE_NUMBER.fullmatch(word)
    return standard, _ORDINAL_ENDING.sub(r"\1", route[1] if route else " ".join(standard)).split()


def _is_name(word: str) -> bool:
    return not (word in DIRECTIONS or word in STREET_TYPES or word in LEADING_STREET_TYPES)


def _has_type(words: Sequence[str]) -> bool:
    return not STREET_TYPES.keys().isdisjoint(words)


def _is_highway(words: Sequence[str]) -> bool:
    """Whether a number or letter that follows is the road's: FARM ROAD 1960, OLD HIGHWAY 8."""
    *_, before, last = ["", "", *(STREET_TYPES.get(word, word) for word in words if word not in DIRECTIONS)]
    return last in ("HWY", "RTE", "LOOP") or (last == "RD" and before in HIGHWAY_WORDS)


def _ends_the_road(token: Token, road: Sequence[str], clause: Sequence[str]) -> bool:
    """`clause` is the token's word and those after it, up to the next break."""
    if len(clause) == 1 and token.word in DIRECTIONS and road[-1] not in DIRECTIONS:
        return False
    if token.after_break:  # MARTIN LUTHER KING, JR BLVD goes on
        return _has_type(road) or not (_has_type(clause) and token.label.startswith("StreetName"))
    if _has_type(clause) or not _has_type(list(dropwhile(lambda word: not _is_name(word), road))):
        return False
    is_route = (len(token.word) <= 2 or token.word[0].isdigit()) and _is_highway(road)
    goes_on = is_route or token.word in ("AND", "&") or STREET_NOUNS.get(token.word) == "EXT"
    return not (goes_on or token.label.startswith("StreetName"))


def road_length(tokens: Sequence[Token]) -> int:
    """How many of the tokens are the road. usaddress may end it only after a name and a type, so none is cut short."""
    words = [token.word for token in tokens]
    for at in range(1, len(tokens)):
        if not (tokens[at].after_break or _has_type(words[:at])):
            continue
        end = next((end for end in range(at + 1, len(tokens)) if tokens[end].after_break), len(tokens))
        if _ends_the_road(tokens[at], words[:at], words[at:end]):
            return at
    return len(tokens)


def _roles(tokens: Sequence[Token]) -> list[str]:
    """The ends of a road are read by their words, so that every spelling of it is read alike."""
    words = [token.word for token in tokens]
    last = len(words) - 1 - (len(words) > 1 and words[-1] in DIRECTIONS)
    roles = []
    for at, (word, token) in enumerate(zip(words, tokens, strict=True)):
        is_numbered = words[last] not in STREET_TYPES and any(map(_ROUTE_NUMBER.fullmatch, words[at + 1 : at + 5]))
        if word in DIRECTIONS and (at == 0 or at > last or token.label.endswith("Directional")):
            roles.append("direction")
        elif at == last:
            roles.append("type" if word in STREET_TYPES or (word in STREET_NOUNS and "name" in roles) else "name")
        elif is_numbered and (word in HIGHWAY_WORDS or word in STREET_TYPES or token.label == "StreetNamePreType"):
            roles.append("type")
        elif word in STREET_TYPES and words[last] not in STREET_TYPES:  # AVENUE J, MAIN ST EXT
            before_noun = "name" in roles and words[last] in STREET_NOUNS and at + 1 == last
            is_avenue = at == 0 and STREET_TYPES[word] == "AVE"
            roles.append("type" if before_noun or is_avenue or token.label.endswith("Type") else "name")
        else:
            roles.append("name")
    if "name" not in roles:  # WEST ST, AVENUE N
        roles[-1 if roles[0] == "type" and roles[-1] == "direction" else 0] = "name"
    return roles


def read_road(tokens: Sequence[Token]) -> Road:
    key: list[str] = []
    shown: list[str] = []
    name: list[str] = []
    direction = ""
    for token, role in zip(tokens, _roles(tokens), strict=True):
        standard, as_name = _forms(token.word)
        key += standard
        if role == "name":
            shown.append(ORDINALS.get(token.word, token.word))
            name += as_name
        else:
            shown += standard or [token.word]
            direction += " ".join(standard) if role == "direction" else ""
    return Road(" ".join(key), " ".join(shown), " ".join(name), direction or None)
