"""ZIPs for a few listings that have none, from the rest of a directory."""

from collections.abc import Callable

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.keys import LENDING, TOWN, VALUE_BITS, entries_of
from oneclinic.kinds.clinic.surroundings import BUSY_TOWN
from oneclinic.kinds.clinic.zip_imputation import CLUES, borrow_zips
from oneclinic.match.arrays import Array, is_among
from oneclinic.match.profiles import Profiles, joined

Members = Callable[[Array], pl.DataFrame]  # codes -> `code` and `key` of each listing that has one
ProfilesOf = Callable[[Array], Profiles]  # by key

IN_BUSY_TOWN = (pl.col("code") // 2**VALUE_BITS == TOWN.number) & (pl.len().over("code") > BUSY_TOWN)


def lent_zips(borrowers: Profiles, members: Members, profiles_of: ProfilesOf) -> Array:
    """What a full match would lend each, or zero."""
    found = members(entries_of(borrowers, LENDING)[1]).filter(~IN_BUSY_TOWN)
    pool = joined([each.only(CLUES) for each in (borrowers, profiles_of(found["key"].to_numpy()))])
    rows, towns = TOWN.entries(pool)
    in_quiet_town = np.zeros(len(pool), bool)
    in_quiet_town[rows] = is_among(towns, found["code"].to_numpy())
    return borrow_zips(pool, in_quiet_town)[: len(borrowers)]
