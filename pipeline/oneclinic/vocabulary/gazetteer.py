"""Where ZIP codes and towns are, from the `zipcodes` package."""

import secrets
import string
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.metadata import version
from typing import Any

import polars as pl
from platformdirs import user_cache_path

from oneclinic.vocabulary.text import folded, respelled
from oneclinic.vocabulary.words import CITY_WORDS

POINT = ("latitude", "longitude")
_NAMES = ("city", "acceptable_cities", "unacceptable_cities")  # as the postal service ranks a ZIP's towns
_MILES_PER_DEGREE = 69.1
_FAR = pl.when(pl.col("state") == "AK").then(300).otherwise(60)  # miles from the middle of a ZIP
_MARGIN = 2  # degrees beyond a state's outermost ZIP codes
_WIDEST_TOWN = 40  # miles; a name that is spread wider is that of several places


@cache
def _entries() -> pl.DataFrame:
    """Unpacking them takes longer than all the rest of a small run, so a copy is kept where that is possible."""
    file = user_cache_path("oneclinic") / f"zip-codes-{version('zipcodes')}.parquet"
    with suppress(OSError, pl.exceptions.PolarsError):
        return pl.read_parquet(file.read_bytes())
    entries = _unpacked()
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        entries.write_parquet(draft := file.with_suffix(f".{secrets.token_hex(6)}"))
        draft.replace(file)
    return entries


def _unpacked() -> pl.DataFrame:
    zipcodes: Any = import_module("zipcodes")  # it has no annotations, and few commands need it
    # In parts, since all of its dictionaries at once take 70 MB.
    entries = pl.concat(
        pl.DataFrame(
            {name: [each[name] for each in listed] for name in ("zip_code", "state", "lat", "long", "city")}
            | {name: ["|".join(each[name]) for each in listed] for name in _NAMES[1:]}
        )
        for listed in map(zipcodes.similar_to, string.digits)
    ).rechunk()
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


def town_names() -> pl.Series:
    return _entries()["city"].unique()


def zip_states(zip5: pl.Expr) -> pl.Expr:
    return zip5.replace_strict(_entries()["zip"], _entries()["state"], default=None)


def is_town_of(zip5: str, city: str) -> bool:
    """Whether the postal service knows the ZIP by that name, even as one that it does not print."""
    names = _entries().filter(zip=zip5).select(name=pl.concat_str(_NAMES, separator="|").str.split("|")).explode("name")
    return bool(names.select((town_key(pl.col("name")) == town_key(pl.lit(city))).any()).item())


def place_of(zip5: str) -> tuple[str, str] | None:
    """The main town and the state of a ZIP that is known."""
    return next(_entries().filter(zip=zip5).select("city", "state").iter_rows(), None)


def is_misplaced(points: pl.DataFrame) -> pl.Series:
    """Whether each point is missing or far from its `zip`; or with no known ZIP, outside its `state` or every state."""
    middles = zip_codes().drop_nulls()
    near = points.join(middles, on="zip", how="left", suffix="_zip", maintain_order="left")
    miles = miles_between(*map(pl.col, POINT), *(pl.col(f"{name}_zip") for name in POINT))
    is_near = (
        near.with_columns(state="state_zip").select((miles <= _FAR) & (pl.col("longitude").abs() <= 180)).to_series()
    )
    others = is_near.is_null().arg_true()
    bounds = middles.group_by("state").agg(
        pl.col(POINT).min().name.suffix("_min"), pl.col(POINT).max().name.suffix("_max")
    )
    state = pl.col("state")
    inside = pl.any_horizontal(
        ((state == box["state"]) | ~state.is_in(bounds["state"].implode())).fill_null(True)
        & pl.all_horizontal(
            pl.col(name).is_between(box[f"{name}_min"] - _MARGIN, box[f"{name}_max"] + _MARGIN) for name in POINT
        )
        for box in bounds.iter_rows(named=True)
    )
    if len(others):
        is_near.scatter(others, points[others].select(inside.fill_null(False)).to_series())
    return ~is_near


def town_key(city: pl.Expr) -> pl.Expr:
    return respelled(folded(city), CITY_WORDS).str.replace_all(" ", "", literal=True)


@cache
def towns() -> pl.DataFrame:
    """Each `town` (a `town_key`) of each `state`, with the median of its ZIP codes' middles.

    A name that only one state has is there with no `state` too.
    """
    named = pl.concat(
        _entries().select("state", *POINT, town=pl.col(name).str.split("|"), rank=rank)
        for rank, name in enumerate(_NAMES)
    )
    named = named.explode("town").drop_nulls().with_columns(town=town_key(pl.col("town"))).filter(pl.col("town") != "")
    named = named.filter(pl.col("rank") == pl.col("rank").min().over("state", "town"))
    middle = [pl.col(name).median().over("state", "town") for name in POINT]
    named = named.with_columns(miles=miles_between(*map(pl.col, POINT), *middle))
    places = named.group_by("state", "town").agg(pl.col(POINT).median().round(4), pl.col("miles").median())
    places = places.filter(pl.col("miles") <= _WIDEST_TOWN / 2).drop("miles")
    return pl.concat([places, places.filter(pl.col("town").is_unique()).with_columns(state=pl.lit(None, pl.String))])


def miles_between(latitude: pl.Expr, longitude: pl.Expr, other_latitude: pl.Expr, other_longitude: pl.Expr) -> pl.Expr:
    """On a flat map, which is good enough to tell near from far."""
    east = ((longitude - other_longitude + 180) % 360 - 180) * other_latitude.radians().cos()
    return _MILES_PER_DEGREE * ((latitude - other_latitude) ** 2 + east**2).sqrt()
