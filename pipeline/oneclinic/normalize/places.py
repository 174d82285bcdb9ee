"""Cities, states and ZIP codes."""

import polars as pl

from oneclinic.vocabulary.states import STATE_CODES
from oneclinic.vocabulary.text import any_of, folded, or_null, per_distinct, respelled
from oneclinic.vocabulary.words import CITY_WORDS, LEADING_ZERO_ZIPS, STREET_TYPES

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
    code = folded(pl.col("state").str.replace_all(".", "", literal=True)).replace_strict(
        STATE_CODES, default=None, return_dtype=pl.String
    )
    return states.with_columns(state_code=code)


def _zip5(cell: pl.Expr, state_code: pl.Expr) -> pl.Expr:
    length = cell.str.len_bytes()
    padded = pl.when(length > 6).then(cell.str.zfill(9)).otherwise(cell.str.zfill(5)).str.head(5)
    prefixes = any_of(state + prefix for state, group in LEADING_ZERO_ZIPS.items() for prefix in group)
    lost_zeros = length.is_in([3, 4, 7, 8]) & (state_code + padded).str.contains(f"^{prefixes}").fill_null(True)
    return pl.when(length.is_in([5, 9]) | lost_zeros).then(padded).replace(["00000", "99999"], None)


def normalize_places(listings: pl.DataFrame) -> pl.DataFrame:
    """`city_key`, `city_shown`, `state_code` and `zip5`."""
    return (
        per_distinct(listings["city"], _with_city_forms)
        .hstack(per_distinct(listings["state"], _with_state_code))
        .with_columns(zip5=listings["zip"].str.extract("[0-9]+", 0))
        .with_columns(zip5=_zip5(pl.col("zip5"), pl.col("state_code")))
    )
