"""The words of a street line as usaddress labels them, and the road, suite, floor, wing and box among them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import dropwhile
from threading import Lock
from typing import NamedTuple

import usaddress

from oneclinic.vocabulary.words import (
    ADDRESS_PARTS,
    DIRECTIONS,
    HIGHWAY_WORDS,
    LEADING_STREET_TYPES,
    NUMBER_WORDS,
    ORDINALS,
    STREET_NOUNS,
    STREET_TYPES,
    STREET_WORDS,
)

_TAGGER = Lock()  # usaddress keeps one tagger for the process

_ROUTE_NUMBER = re.compile(r"(?:[A-Z]{1,2}-?)?(\d+[A-Z]?)")
_ORDINAL_ENDING = re.compile(r"\b(\d+)(?:ST|ND|RD|TH)\b")
_WORD = re.compile(r"\d+(?:[./]\d+)+|[^\W_]+")

_POST_OFFICE = {"P", "O", "0", "PO", "P0", "POST", "OFFICE"}
_NAMED_FLOORS = {"GROUND", "LOWER", "UPPER", "MAIN", "GARDEN"}
_NUMBER_SIGNS = {"#", "NO"}
_JOINERS = {"&", "AND"}
_ORDINAL = re.compile(r"(\d+)(?:ST|ND|RD|TH)")

# The kind of a part, its value, and the tokens that it spans.
Found = tuple[str, str, range]


def labelled(text: str) -> list[tuple[str, str]]:
    """Each word with its punctuation, and its label."""
    with _TAGGER:
        return list(usaddress.parse(text))


@lru_cache(maxsize=64)
def _line_labels(line: str) -> list[str]:
    """usaddress was trained on whole addresses, so a street line is given a town to stand in."""
    return [label for _, label in labelled(f"{line}, Springfield, IL")]


class Token(NamedTuple):
    word: str
    after_break: bool  # it starts the line, or follows a comma or bracket
    line: str
    place: int

    @property
    def label(self) -> str:
        """Labelling costs more than all the rest of reading a line, so ask only when the answer decides something."""
        return _line_labels(self.line)[self.place]


def line_tokens(line: str) -> list[Token]:
    tokens, after_break = [], True
    for place, written in enumerate(usaddress.tokenize(f"{line},")):
        if word := written.strip('(),;:-/*"\n'):
            tokens.append(Token(word, after_break or written[0] == "(", line, place))
        after_break = written[-1] in ",;)"
    return tokens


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
