"""A listing without a ZIP takes one from listings that share an exact key with it, and so enters their block."""

from collections.abc import Callable

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.keys import LENDING, TOWN, entries_of
from oneclinic.kinds.clinic.surroundings import BUSY_TOWN
from oneclinic.match.arrays import Array, Flags, combined, is_among
from oneclinic.match.blocking import VALUE_BITS
from oneclinic.match.profiles import Profiles, joined

_DOOR = ("house", "road", "door")
# The surest first. A key that points to several ZIPs lends none, and the next is tried.
# Each lies within one of LENDING.
_KEYS = (
    ("house", "local_phone"),
    (*_DOOR, "main_name"),
    (*_DOOR, "city"),
    (*_DOOR, "street"),
    _DOOR,
    ("phone",),
    ("local_phone",),
    ("main_name", "city"),
    ("main_name", "house"),
    ("town", "state"),
)
CLUES = ("own_zip", "main_name", "numbers", "street", *_DOOR, "city", "state", "town", "phone", "local_phone")


def _lent(seekers: pl.DataFrame, lenders: pl.DataFrame, key: tuple[str, ...]) -> pl.DataFrame:
    """`index` and `own_zip` of the seekers to which the key gives one ZIP."""
    offers = []
    # Whatever a seeker knows of its state narrows the key.
    for has_state, group in seekers.drop_nulls(key).group_by(pl.col("state").is_not_null().alias("has_state")):
        on = list({*key, "state"} if has_state[0] else key)
        near = lenders.join(group, on=on, how="semi")
        if has_state[0] and "state" not in key:
            stateless = lenders.filter(pl.col("state").is_null()).drop("state")
            near = pl.concat([near, stateless.join(group.select(on).unique(), on=key)], how="diagonal")
        offered = near.group_by(on).agg(
            pl.col("own_zip").first(), pl.col("city").alias("towns").unique(), zips=pl.col("own_zip").n_unique()
        )
        offers.append(group.join(offered.filter(zips=1), on=on))
    if not offers:
        return pl.DataFrame(schema={"index": pl.UInt32(), "own_zip": pl.UInt32()})
    found = pl.concat(offers)
    # Many towns have a 100 Main St. With a phone or a name, another town is more likely another name for the same.
    if not {"local_phone", "phone", "main_name"} & {*key}:
        towns, city = pl.col("towns").list.drop_nulls(), pl.col("city")
        found = found.filter(city.is_null() | (towns.list.len() == 0) | towns.list.contains(city))
    return found.select("index", "own_zip")


def impute_zips(clues: Profiles, in_quiet_town: Flags | None = None) -> Array:
    """Each listing's own or borrowed ZIP, or zero. If these are not everyone, say whose whole town is here."""
    zips = clues["own_zip"].copy()
    if zips.all():
        return zips
    columns = {name: clues[name] for name in CLUES} | {"main_name": combined([clues["main_name"], clues["numbers"]])}
    rows = pl.DataFrame(columns).drop("numbers").select(pl.when(pl.all() != 0).then(pl.all())).with_row_index()
    # A busy town has several ZIPs, or soon may.
    is_quiet = pl.len().over("town") <= BUSY_TOWN if in_quiet_town is None else pl.Series(in_quiet_town)
    rows = rows.with_columns(pl.when(is_quiet).then("town"))
    lenders, seekers = rows.drop_nulls("own_zip").drop("index"), rows.filter(zips == 0).drop("own_zip")
    for key in _KEYS:
        if seekers.is_empty():
            break
        loans = _lent(seekers, lenders, key)
        zips[loans["index"].to_numpy()] = loans["own_zip"].to_numpy()
        seekers = seekers.join(loans, on="index", how="anti")
    return zips


Members = Callable[[Array], pl.DataFrame]  # codes -> `code` and `key` of each listing that has one
ProfilesOf = Callable[[Array], Profiles]  # by key

IN_BUSY_TOWN = (pl.col("code") // 2**VALUE_BITS == TOWN.number) & (pl.len().over("code") > BUSY_TOWN)


def imputed_zips(borrowers: Profiles, members: Members, profiles_of: ProfilesOf) -> Array:
    """What a full match would lend each, or zero."""
    found = members(entries_of(borrowers, LENDING)[1]).filter(~IN_BUSY_TOWN)
    pool = joined([each.only(CLUES) for each in (borrowers, profiles_of(found["key"].to_numpy()))])
    rows, towns = TOWN.entries(pool)
    in_quiet_town = np.zeros(len(pool), bool)
    in_quiet_town[rows] = is_among(towns, found["code"].to_numpy())
    return impute_zips(pool, in_quiet_town)[: len(borrowers)]
