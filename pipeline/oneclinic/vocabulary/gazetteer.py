"""Where ZIP codes and towns are, from the `zipcodes` package."""

from functools import cache
from importlib import import_module
from typing import Any

import polars as pl

from oneclinic.vocabulary.text import folded, respelled
from oneclinic.vocabulary.words import CITY_WORDS

POINT = ("latitude", "longitude")
_NAMES = ("city", "acceptable_cities", "unacceptable_cities")  # as the postal service ranks a ZIP's towns
_MILES_PER_DEGREE = 69.1
_WIDEST_TOWN = 40  # miles; a name that is spread wider is that of several places


@cache
def _entries() -> pl.DataFrame:
    zipcodes: Any = import_module("zipcodes")  # it has no annotations, and few commands need it
    listed = zipcodes.filter_by()  # `list_all` would keep its dictionaries for good
    entries = pl.DataFrame(
        {name: [each[name] for each in listed] for name in ("zip_code", "state", "lat", "long", "city")}
        | {name: ["|".join(each[name]) for each in listed] for name in _NAMES[1:]}
    )
    latitude, longitude = (pl.col(name).cast(pl.Float64, strict=False) for name in ("lat", "long"))
    is_known = (latitude != 0) | (longitude != 0)
    return entries.select(
        "state",
        *_NAMES,
        zip="zip_code",
        latitude=pl.when(is_known).then(latitude),
        longitude=pl.when(is_known).then(longitude),
    )


def zip_codes() -> pl.DataFrame:
    """Each `zip` with its `state`, and the `latitude` and `longitude` of its middle where that is known."""
    return _entries().select("zip", "state", *POINT)


def town_key(city: pl.Expr) -> pl.Expr:
    return respelled(folded(city), CITY_WORDS).str.replace_all(" ", "", literal=True)


@cache
def towns() -> pl.DataFrame:
    """Each `town` (a `town_key`) of each `state`, with the median of its ZIP codes' middles."""
    named = pl.concat(
        _entries().select("state", *POINT, town=pl.col(name).str.split("|"), rank=rank)
        for rank, name in enumerate(_NAMES)
    )
    named = named.explode("town").drop_nulls().with_columns(town_key(pl.col("town"))).filter(pl.col("town") != "")
    named = named.filter(pl.col("rank") == pl.col("rank").min().over("state", "town"))
    middle = [pl.col(name).median().over("state", "town") for name in POINT]
    named = named.with_columns(miles=miles_between(*map(pl.col, POINT), *middle))
    places = named.group_by("state", "town").agg(pl.col(POINT).median().round(4), pl.col("miles").median())
    return places.filter(pl.col("miles") <= _WIDEST_TOWN / 2).drop("miles")


def miles_between(latitude: pl.Expr, longitude: pl.Expr, other_latitude: pl.Expr, other_longitude: pl.Expr) -> pl.Expr:
    """On a flat map, which is good enough to tell near from far."""
    east = ((longitude - other_longitude + 180) % 360 - 180) * other_latitude.radians().cos()
    return _MILES_PER_DEGREE * ((latitude - other_latitude) ** 2 + east**2).sqrt()
