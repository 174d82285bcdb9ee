"""One irregular street line, read with usaddress. What cannot be read is kept as it was written."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from oneclinic.normalize.street_parts import (
    Token,
    is_range,
    line_tokens,
    read_road,
    road_length,
    take_parts,
    unit_value,
)
from oneclinic.vocabulary.text import any_of
from oneclinic.vocabulary.words import (
    ADDRESS_PARTS,
    DIRECTIONS,
    HIGHWAY_WORDS,
    LEADING_STREET_TYPES,
    NUMBER_WORDS,
    ORDINALS,
    STREET_TYPES,
    TENS,
)

BARE_UNIT = r"(?:[A-Z][ -]?)?[0-9]{1,4}(?:[ -]?[A-Z])?|[A-Z]"
_LONGEST_LINE = 300
_WIDEST_RANGE = 100
_TYPES = {*STREET_TYPES, *LEADING_STREET_TYPES}
_NUMBERED_BY_NEXT_WORD = {*_TYPES, *HIGHWAY_WORDS, *ADDRESS_PARTS}
_GLUED_PARTS = any_of(
    word
    for word, kind in ADDRESS_PARTS.items()
    if kind in ("SUITE", "BLDG", "BOX", "RR", "HC", "KM") or word in ("UNIT", "RM", "APT")
)
# Spacing that usaddress needs, since it splits only at spaces and commas.
_SPACING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"^(\d+)([A-Z]{3,} )", r"\1 \2"),
        (r"[-/](?=P ?O BOX)", ", "),
        (r"(?<=[A-Z,] )NO (?=\d+ ?[A-Z]?$)", "# "),
        (rf"[-/]?\b({_GLUED_PARTS})(?:[:-]|(?=\d)|\b)", r" \1 "),
        (r"^([NSEW]) ?(\d+)[ -]?([NSEW]) ?(\d+) (?=[A-Z]{3})", r"\1\2\3\4 "),
        (r"^(\d+) - (\d+) (?=.* )", r"\1-\2 "),
        (r" +(?=[,;)])", ""),
        (r"\b([NS]) ([EW])\b", r"\1\2"),
        (r"\b(?:U S|UNITED STATES)\b", "US"),
        (r"\b(?:RURAL (?:ROUTE|RTE?)|R R)\b", "RR"),
        (rf"\b(?=[A-Z]+[-/:])({any_of(STREET_TYPES)})[-/:](?=[A-Z]{{3}}|\d+(?:ST|ND|RD|TH))", r"\1 "),
    )
]
_SPELLED_ORDINAL = re.compile(rf"\b({any_of(TENS)})[ -]?({any_of(w for w, n in ORDINALS.items() if len(n) == 3)})\b")
# 40, 40B, 40-B, 35-26, N4901, W180N8085
_HOUSE = re.compile(r"[NSEWG]?\d+(?:[NSEW]\d+|-\d+)?(?:-?[A-Z])?")
_HOUSE_LETTER = re.compile("-?[A-Z]$")


class Line(NamedTuple):
    street_key: str | None = None
    street_shown: str | None = None
    house: str | None = None
    house_range: str | None = None
    road: str | None = None
    direction: str | None = None
    urbanization: str | None = None
    suite: str | None = None
    wing: str | None = None  # a building, floor or wing, for want of a suite
    box: str | None = None


def _spaced(line: str) -> str:
    for pattern, replacement in _SPACING:
        if pattern.search(line):  # far cheaper than a `sub` that finds nothing
            line = pattern.sub(replacement, line)
    return _SPELLED_ORDINAL.sub(lambda found: TENS[found[1]] + ORDINALS[found[2]], line)


def _take_urbanization(tokens: list[Token]) -> tuple[str | None, list[Token]]:
    """Its name runs up to a comma, a number or a road."""
    kinds = [ADDRESS_PARTS.get(token.word) for token in tokens]
    if "URB" not in kinds:
        return None, tokens
    start = kinds.index("URB")
    end = start + 1
    while end < len(tokens) and not tokens[end].after_break and tokens[end].word.isalpha():
        if tokens[end].word in LEADING_STREET_TYPES or STREET_TYPES.get(tokens[end].word) == "AVE":
            break
        end += 1
    name = " ".join(token.word for token in tokens[start + 1 : end])
    rest = [token._replace(after_break=True) for token in tokens[end : end + 1]] + tokens[end + 1 :]
    return (name, tokens[:start] + rest) if name else (None, tokens)


def _house_at(tokens: Sequence[Token]) -> int | None:
    """At the start, or where usaddress finds one behind the name of a building or department."""
    for at, token in enumerate(tokens[:-1]):
        after_break = token.after_break
        is_spelled = after_break and NUMBER_WORDS.get(token.word, "").isdigit()
        if not (_HOUSE.fullmatch(token.word) or (is_spelled and (at == 0 or token.label == "AddressNumber"))):
            continue
        before = [token.word for token in tokens[:at] if token.word != "#"]
        if not before:
            return None if tokens[at + 1].word == "KM" else at  # 349 KM 2.7 is on highway 349
        is_labelled = token.label == "AddressNumber"
        road = tokens[at + 1 :]
        has_type = any(token.word in _TYPES for token in road[: road_length(road)])
        is_road_number = not after_break and before[-1] in _NUMBERED_BY_NEXT_WORD
        follows_road = any(token.word in STREET_TYPES and token.label.endswith("Type") for token in tokens[:at])
        is_doubtful = is_road_number or road[0].after_break or (follows_road and not is_labelled)
        if (has_type or (is_labelled and after_break)) and not is_doubtful:
            return at
    return None


def _numbered_street(tokens: Sequence[Token]) -> Line:
    written, rest = NUMBER_WORDS.get(tokens[0].word, tokens[0].word), tokens[1:]
    # 40B is in building 40 and 600-610 starts at 600, but 35-26 is house 3526 in Queens.
    number = _HOUSE_LETTER.sub("", written)
    low, _, high = number.partition("-")
    house = low if len(low) > 3 or min(len(low), len(high)) == 3 else low + high
    spans = is_range(number) and int(high) - int(low) in range(2, _WIDEST_RANGE + 1, 2)
    if len(rest) > 1 and rest[0].word == "1/2":
        written, rest = f"{written} 1/2", rest[1:]
    elif (
        len(rest) > 2
        and len(rest[0].word) == 1
        and rest[0].word.isalpha()
        and rest[0].word not in DIRECTIONS
        and rest[0].label == "AddressNumberSuffix"
    ):
        written, rest = written + rest[0].word, rest[1:]
    length = road_length(rest)
    road, after = read_road(rest[:length]), [token.word for token in rest[length:]]
    is_unit = after and re.fullmatch(BARE_UNIT, " ".join(after))
    return Line(
        f"{written} {road.key}",
        f"{written} {road.shown}",
        house,
        number if spans else None,
        road.name or None,
        road.direction,
        suite=unit_value(after) if is_unit else None,
    )


def _unnumbered_street(tokens: Sequence[Token], box: str | None) -> Line:
    """Every word stays. A rural route's box and a highway's kilometre do the work of a house number."""
    kinds = [ADDRESS_PARTS.get(token.word) for token in tokens]
    if (
        box
        and len(tokens) == 2
        and (kinds[0] in ("RR", "HC") or (STREET_TYPES.get(tokens[0].word) == "RTE" and len(tokens[1].word) == 1))
    ):
        route = f"{kinds[0] or 'RTE'} {unit_value([tokens[1].word])}"
        return Line(f"{route} BOX {box}", f"{route} BOX {box}", box, road=route)
    road = read_road(tokens)
    if "KM" in kinds[1:-1] and tokens[(at := kinds.index("KM", 1)) + 1].word[0].isdigit():
        highway = read_road(tokens[:at])
        marker = ".".join(takewhile(lambda word: word[0].isdigit(), (token.word for token in tokens[at + 1 : at + 3])))
        return Line(road.key, road.shown, f"KM{marker}", road=highway.name or None)
    return Line(road.key or None, road.shown if road.key else None, road=road.name or None, direction=road.direction)


@lru_cache(maxsize=50_000)
def read_line(line: str) -> Line:
    """`line` is in capitals, without the dots of abbreviations."""
    if len(line) > _LONGEST_LINE:
        return Line(line, line)
    parts, tokens = take_parts(line_tokens(_spaced(line)))
    urbanization, tokens = _take_urbanization(tokens)
    if (at := _house_at(tokens)) is not None:
        street = _numbered_street(tokens[at:])
    else:
        street = _unnumbered_street(tokens, parts.get("BOX")) if tokens else Line()
    if not (parts or urbanization):
        return street
    return street._replace(
        urbanization=urbanization,
        suite=parts.get("SUITE") or parts.get("ROOM") or street.suite,
        wing=next((f"{kind} {parts[kind]}" for kind in ("BLDG", "FL", "WING") if kind in parts), None),
        box=f"PO BOX {parts['BOX']}" if "BOX" in parts else None,
    )
