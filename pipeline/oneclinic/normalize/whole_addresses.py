"""A whole address in the street cell: its city, state and ZIP go to their own columns."""

import re

import polars as pl

from oneclinic.model.listings import TEXT
from oneclinic.normalize.address_labels import labelled
from oneclinic.vocabulary.states import STATE_CODES, state_code
from oneclinic.vocabulary.text import any_of
from oneclinic.vocabulary.words import ADDRESS_PARTS, DIRECTIONS, STREET_TYPES, fold

PARTS = ("street", "city", "state", "zip")
_ZIP = r"[0-9]{5}(?:-?[0-9]{4})?"
_STATE = rf"(?i:{any_of(STATE_CODES)})"
_COUNTRY = r"(?i:[, ]+(?:US|USA|U\.S\.A|UNITED STATES))?\.?$"
_PLAIN = rf"^(?P<street>.+), (?P<city>\p{{L}}{{3,}}(?: \p{{L}}{{3,}})*), (?P<state>{_STATE}) (?P<zip>{_ZIP})$"
ENDS_IN_ZIP = rf"[A-Za-z.][, ]+{_ZIP}{_COUNTRY}"
ENDS_IN_STATE = rf"(?s)[,\n].*[, ]{_STATE}{_COUNTRY}"
_LONGEST_STATE = max(len(name.split()) for name in STATE_CODES)

Parts = tuple[str, str | None, str | None, str | None]


def _city_start(words: list[str], labels: list[str]) -> int:
    """usaddress finds a city that no comma sets off. Where there is a comma, it knows better."""
    clause = max((at + 1 for at, word in enumerate(words[:-1]) if word.endswith(",")), default=0)
    folded = [fold(word) for word in words[clause:]]
    if clause and all(word.replace(" ", "").isalpha() for word in folded):
        is_street = " ".join(folded) in DIRECTIONS or STREET_TYPES.get(folded[-1]) or folded[0] in ADDRESS_PARTS
        if not is_street:
            return clause
    start = len(words)
    while start > clause and labels[start - 1] in ("PlaceName", "StateName"):
        start -= 1
    return start


def split_address(cell: str) -> Parts:
    """A cell in which no town or state is found stays whole."""
    text = re.sub(r"\s*[,\n][,\s]*", ", ", re.sub(_COUNTRY, "", cell))
    tagged = labelled(text)
    words, labels = [word for word, _ in tagged], [label for _, label in tagged]
    zip_code = words.pop() if words and re.fullmatch(_ZIP, words[-1]) else None
    state = None
    for size in range(min(_LONGEST_STATE, len(words) - 1), 0, -1):
        # CT is also a court, NE a direction and WASHINGTON a road.
        is_set_off = words[-size - 1].endswith(",") or {"StateName", "PlaceName"} & {
            *labels[len(words) - size - 1 : len(words)]
        }
        if is_set_off and state_code(written := " ".join(words[-size:])) and fold(written) != "WASHINGTON DC":
            words, state = words[:-size], written.strip(",.")
            break
    start = _city_start(words, labels)
    city = " ".join(words[start:]).strip(",") or None
    if not start or not (city or (state and zip_code)):
        return cell, None, None, None
    end = 0
    for word in words[:start]:
        end = text.find(word, end) + len(word)
    return text[:end].strip(", "), city, state, zip_code


def with_address_parts(cells: pl.DataFrame) -> pl.DataFrame:
    plain = cells["cell"].str.extract_groups(_PLAIN).struct.unnest()
    is_plain = plain["city"].is_not_null() & ~plain["city"].str.contains(rf"(?i)^{any_of(ADDRESS_PARTS)} ")
    others = cells.filter(~is_plain)
    split = pl.DataFrame(map(split_address, others["cell"]), dict.fromkeys(PARTS, TEXT), orient="row")
    return pl.concat([cells.hstack(plain).filter(is_plain), others.hstack(split)])
