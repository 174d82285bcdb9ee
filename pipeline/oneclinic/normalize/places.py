"""Cities, states and ZIP codes."""

import polars as pl

from oneclinic.normalize.whole_addresses import ENDS_IN_STATE, ENDS_IN_ZIP, PARTS, with_address_parts
from oneclinic.vocabulary.places import repaired_zips, state_codes
from oneclinic.vocabulary.text import folded, or_null, per_distinct, respelled
from oneclinic.vocabulary.words import CITY_WORDS

_STREET = pl.col("street")
_MAY_BE_WHOLE = _STREET.str.contains(ENDS_IN_ZIP) | (pl.col("city").is_null() & _STREET.str.contains(ENDS_IN_STATE))
_ZIP5 = repaired_zips(pl.col("zip5"), pl.col("state_code"))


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
