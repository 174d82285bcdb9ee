"""Cities, states and ZIP codes, also where a feed has the whole address in its street cell."""

import re

import polars as pl

from oneclinic.model.listings import TEXT
from oneclinic.normalize.street_parts import labelled
from oneclinic.vocabulary.cells import repaired_zips, state_codes
from oneclinic.vocabulary.text import any_of, folded, or_null, per_distinct, respelled
from oneclinic.vocabulary.words import (
    ADDRESS_PARTS,
    CITY_WORDS,
    DIRECTIONS,
    STATE_CODES,
    STREET_TYPES,
    fold,
    state_code,
)

PARTS = ("street", "city", "state", "zip")
_ZIP = r"[0-9]{5}(?:-?[0-9]{4})?"
_STATE = rf"(?i:{any_of(STATE_CODES)})"
_COUNTRY = r"(?i:[, ]+(?:US|USA|U\.S\.A|UNITED STATES))?\.?$"
_PLAIN_ADDRESS = rf"^(?P<street>.+), (?P<city>\p{{L}}{{3,}}(?: \p{{L}}{{3,}})*), (?P<state>{_STATE}) (?P<zip>{_ZIP})$"
ENDS_IN_ZIP = rf"[A-Za-z.][, ]+{_ZIP}{_COUNTRY}"
ENDS_IN_STATE = rf"(?s)[,\n].*[, ]{_STATE}{_COUNTRY}"
_LONGEST_STATE = max(len(name.split()) for name in STATE_CODES)

Parts = tuple[str, str | None, str | None, str | None]

_STREET = pl.col("street")
_MAY_BE_WHOLE = _STREET.str.contains(ENDS_IN_ZIP) | (pl.col("city").is_null() & _STREET.str.contains(ENDS_IN_STATE))
_ZIP5 = repaired_zips(pl.col("zip5"), pl.col("state_code"))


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
    plain = cells["cell"].str.extract_groups(_PLAIN_ADDRESS).struct.unnest()
    is_plain = plain["city"].is_not_null() & ~plain["city"].str.contains(rf"(?i)^{any_of(ADDRESS_PARTS)} ")
    others = cells.filter(~is_plain)
    split = pl.DataFrame(map(split_address, others["cell"]), dict.fromkeys(PARTS, TEXT), orient="row")
    return pl.concat([cells.hstack(plain).filter(is_plain), others.hstack(split)])


def split_whole_addresses(listings: pl.DataFrame) -> pl.DataFrame:
    """Move a city, state and ZIP out of the street cell. The feed's own columns win over them."""
    cells = listings.select(cell=pl.when(_MAY_BE_WHOLE).then(_STREET)).to_series()
    if cells.null_count() == len(cells):
        return listings
    parts = per_distinct(cells, with_address_parts)
    return listings.with_columns(
        pl.coalesce(parts["street"], _STREET), *(pl.coalesce(part, parts[part]) for part in PARTS[1:])
    )


def _with_city_forms(cities: pl.DataFrame) -> pl.DataFrame:
    city = pl.col("city").str.replace_all(r"\s+", " ").str.strip_chars(" ,")
    is_cased = (city != city.str.to_uppercase()) & (city != city.str.to_lowercase())
    return cities.with_columns(
        city_key=or_null(respelled(folded(city), CITY_WORDS)),
        city_shown=pl.when(is_cased).then(city).otherwise(city.str.to_titlecase()),
    )


def _with_state_code(states: pl.DataFrame) -> pl.DataFrame:
    return states.with_columns(state_code=state_codes(pl.col("state")))


def normalize_places(listings: pl.DataFrame) -> pl.DataFrame:
    """`city_key`, `city_shown`, `state_code` and `zip5`."""
    return (
        per_distinct(listings["city"], _with_city_forms)
        .hstack(per_distinct(listings["state"], _with_state_code))
        .with_columns(zip5=listings["zip"].str.extract("[0-9]+", 0))
        .with_columns(zip5=_ZIP5)
    )
