"""The parts of a street line that are inside or beside the building: suite, floor, wing and box."""

import re
from collections.abc import Sequence

from oneclinic.normalize.address_labels import Token
from oneclinic.vocabulary.words import (
    ADDRESS_PARTS,
    DIRECTIONS,
    HIGHWAY_WORDS,
    LEADING_STREET_TYPES,
    NUMBER_WORDS,
    STREET_TYPES,
)

_POST_OFFICE = {"P", "O", "0", "PO", "P0", "POST", "OFFICE"}
_NAMED_FLOORS = {"GROUND", "LOWER", "UPPER", "MAIN", "GARDEN"}
_NUMBER_SIGNS = {"#", "NO"}
_JOINERS = {"&", "AND"}
_ORDINAL = re.compile(r"(\d+)(?:ST|ND|RD|TH)")

# The kind of a part, its value, and the tokens that it spans.
Found = tuple[str, str, range]


def is_identifier(word: str) -> bool:
    """It holds a digit or is a letter or two, which tells STE 4 from STE GENEVIEVE, and OFFICE B from OFFICE RD."""
    return (
        any(map(str.isdigit, word))
        or (len(word.replace("-", "")) <= 2 and word.isalnum() and word not in STREET_TYPES)
        or bool(re.fullmatch("[A-Z](?:[-/][A-Z])+", word))
    )


def is_range(text: str) -> bool:
    """100-102 is one, and 2-100 and 35-26 are not."""
    low, _, high = text.partition("-")
    return low.isdecimal() and high.isdecimal() and len(low) == len(high) and low < high


def unit_value(words: Sequence[str]) -> str:
    """7A for 7-A and 7 A, but 100-102 and 13&14 stay two suites."""
    text = "".join("&" if word in _JOINERS else word for word in words)
    return text if is_range(text) else re.sub(r"^0+(?=.)|-", "", text)


def _identifier_end(tokens: Sequence[Token], start: int) -> int:
    """usaddress says whether a second word belongs to it: the E of SUITE 2 E, but not of SUITE 2 E MAIN ST."""
    if start >= len(tokens) or not is_identifier(tokens[start].word):
        return start
    following = [token for token in tokens[start + 1 : start + 3] if not token.after_break]
    if len(following) == 2 and following[0].word in _JOINERS and is_identifier(following[1].word):
        return start + 3
    if following and following[0] is tokens[start + 1] and following[0].word not in ADDRESS_PARTS:
        first, second = tokens[start].word, following[0].word
        is_split = (first.isalpha() and second.isdigit()) or (first.isdigit() and len(second) == 1 and second.isalpha())
        if is_split and (start + 2 == len(tokens) or following[0].label.endswith("Identifier")):
            return start + 2
    return start + 1


def _names_the_road(tokens: Sequence[Token], at: int) -> bool:
    """#3 ELM ST and CALLE SOL #18 give a house, and HWY #9 and 12 RM 620 a road."""
    word, before = tokens[at].word, [token.word for token in tokens[:at]]
    if word == "RM":
        return (
            all(each.isdigit() or each in DIRECTIONS for each in before)
            and at > 0
            and not any(token.word in STREET_TYPES for token in tokens[at:])
        )
    if word != "#" or not before:
        return word == "#" and len(tokens) > 2 and tokens[2].word.isalpha() and not tokens[2].after_break
    road = [STREET_TYPES.get(each, each) for each in before if not each.isdigit() and each not in DIRECTIONS]
    is_highway = bool(road) and not before[-1].isdigit() and all(each in HIGHWAY_WORDS or each == "RD" for each in road)
    return is_highway or before[0] in LEADING_STREET_TYPES or STREET_TYPES.get(before[0]) == "AVE"


def _named_before(tokens: Sequence[Token], at: int, kind: str) -> Found | None:
    """2ND FLOOR, EAST WING."""
    if not at or tokens[at].after_break or (at + 1 < len(tokens) and tokens[at + 1].word in STREET_TYPES):
        return None
    word = tokens[at - 1].word
    if kind == "FL" and (ordinal := _ORDINAL.fullmatch(NUMBER_WORDS.get(word, word))):
        return kind, ordinal[1], range(at - 1, at + 1)
    follows_road = tokens[at - 1].after_break or any(token.word in STREET_TYPES for token in tokens[: at - 1])
    if (kind == "FL" and word in _NAMED_FLOORS) or (kind == "WING" and follows_road and word not in STREET_TYPES):
        return kind, DIRECTIONS.get(word, word), range(at - 1, at + 1)
    return None


def _part_at(tokens: Sequence[Token], at: int) -> Found | None:
    kind = ADDRESS_PARTS.get(tokens[at].word)
    if kind not in ("SUITE", "ROOM", "FL", "BLDG", "WING", "BOX") or _names_the_road(tokens, at):
        return None
    if kind == "FL" and (named := _named_before(tokens, at, kind)):
        return named
    first, start = at, at + 1
    while start < len(tokens) - 1 and tokens[start].word in _NUMBER_SIGNS:
        start += 1
    end = _identifier_end(tokens, start)
    # POST OFFICE BOX is no office, MEDICAL BUILDING, 40 ELM ST no building 40, and FL 33101 no floor.
    is_house = (
        end > start
        and not tokens[0].word[0].isdigit()
        and kind not in ("SUITE", "BOX")
        and at > 0
        and tokens[start].label == "AddressNumber"
    )
    is_floor = (
        kind != "FL"
        and end < len(tokens)
        and ADDRESS_PARTS.get(tokens[end].word) == "FL"
        and _ORDINAL.fullmatch(tokens[start].word)
    )
    if (
        end == start
        or is_house
        or is_floor
        or (tokens[start].after_break and kind != "SUITE")
        or (kind == "FL" and len(tokens[start].word) > 4)
    ):
        return _named_before(tokens, at, kind) if kind == "WING" else None
    while kind == "BOX" and first and tokens[first - 1].word in _POST_OFFICE:
        first -= 1
    if kind == "SUITE" and at > 1 and tokens[at - 1].word in _NAMED_FLOORS and tokens[at - 2].word in STREET_TYPES:
        first -= 1
    value = unit_value([token.word for token in tokens[start:end]])
    return kind, _ORDINAL.sub(r"\1", value) if kind == "FL" else value, range(first, end)


def take_parts(tokens: Sequence[Token]) -> tuple[dict[str, str], list[Token]]:
    """The first value of each kind of part, and the tokens that are left. A part leaves a break behind."""
    parts: dict[str, str] = {}
    taken: set[int] = set()
    for at, token in enumerate(tokens):
        if token.word in ADDRESS_PARTS and at not in taken and (found := _part_at(tokens, at)):
            parts.setdefault(found[0], found[1])
            taken.update(found[2])
    return parts, [
        token._replace(after_break=True) if at - 1 in taken else token
        for at, token in enumerate(tokens)
        if at not in taken
    ]
