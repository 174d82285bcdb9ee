"""Cities, states and ZIP codes."""

import polars as pl

from oneclinic.vocabulary.places import repaired_zips, state_codes
from oneclinic.vocabulary.states import STATE_CODES
from oneclinic.vocabulary.text import any_of, folded, or_null, per_distinct, respelled
from oneclinic.vocabulary.words import CITY_WORDS, STREET_TYPES

_STATE = rf"(?i:{any_of(STATE_CODES)})"
_ZIP = r"\d{5}(?:-?\d{4})?"
_COUNTRY = r"(?i:[, ]+(?:US|USA|UNITED STATES))?\.?$"
_CITY = r"\p{L}[\p{L} .'-]*?"
# A comma or line break shows where the city starts; without one, the street's type or a number does.
_WHOLE_ADDRESSES = (
    rf"(?s)^(?P<street>.+)[,\n]\s*(?P<city>{_CITY})[, ]+(?P<state>{_STATE})\.?[, ]+(?P<zip>{_ZIP}){_COUNTRY}",
    rf"(?s)^(?P<street>.+)[,\n]\s*(?P<city>{_CITY}), *(?P<state>{_STATE})(?P<zip>){_COUNTRY}",
    rf"^(?P<street>\d.* (?i:{any_of(STREET_TYPES)}\.?(?: [NS][EW])?|#?\w*\d\w*)) (?P<city>{_CITY})[, ]+"
    rf"(?P<state>{_STATE})[, ]+(?P<zip>{_ZIP}){_COUNTRY}",
)
_PARTS = ("street", "city", "state", "zip")


def split_whole_addresses(listings: pl.DataFrame) -> pl.DataFrame:
    """Move a city, state and ZIP out of the street cell. The feed's own columns win over them."""
    suspected = pl.col("city").is_null() | pl.col("street").str.contains(r"[A-Za-z][, ]+[0-9]{5}(?:-?[0-9]{4})?$")
    cells = listings.select(pl.when(suspected).then("street")).to_series()
    if cells.null_count() == len(cells):
        return listings
    for pattern in _WHOLE_ADDRESSES:
        parts = cells.str.extract_groups(pattern).struct.unnest()
        listings = listings.with_columns(
            pl.coalesce(parts["street"], "street").alias("street"),
            *(pl.coalesce(part, parts[part].replace("", None)) for part in _PARTS[1:]),
        )
        cells = cells.set(parts["street"].is_not_null(), None)
    return listings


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
        .with_columns(zip5=repaired_zips(pl.col("zip5"), pl.col("state_code")))
    )
