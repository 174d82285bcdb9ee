"""Which legal names trade as which brands. Nothing says so but the many doors at which the input has both."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from oneclinic.match.arrays import Array, positions
from oneclinic.match.profiles import Profiles

MOST_BRANDS = 3
_LEAST_DOORS = 3
# Of the owner's doors that have any other name. A landlord or a neighbour turns up at fewer.
_LEAST_SHARE = 0.15
# More names than this make an office building, where sharing the door shows nothing.
_MOST_NAMES = 8

# Each is the code of an owner's name, and then those of its brands, padded with zeros. They are sorted.
Brands = Sequence[Sequence[int]]

_USES = {"name": "main_name", "door": "building", "phone": "local_phone", "families": "likely_families"}
BRAND_COLUMNS = (*_USES.values(), "brand", "is_legal")


def learn_brands(profiles: Profiles) -> Brands:
    listings = pl.DataFrame({label: profiles[column] for label, column in _USES.items()}).with_columns(
        owner=pl.when(pl.Series(profiles["is_legal"])).then("name"), brand=pl.Series(profiles["brand"]).replace(0, None)
    )
    owner, door = pl.col("owner"), pl.col("door")
    placed = listings.filter(door != 0)
    owned = placed.select(owner, door).drop_nulls().unique().filter(pl.len().over("owner") >= _LEAST_DOORS)
    beside = placed.join(owned, on="door", how="semi").filter(pl.col("name").n_unique().over("door") <= _MOST_NAMES)
    met = (
        beside.drop_nulls("owner")
        .unique(["door", "owner", "phone", "families"])
        .join(beside.unique(), on="door")
        .filter(pl.col("name") != pl.col("name_right"))
    )

    def may_agree(column: str, agrees: pl.Expr) -> pl.Expr:
        return agrees | (pl.col(column) == 0) | (pl.col(f"{column}_right") == 0)

    # The clinic inside a chain's stores shares their doors too, but has its own phone or specialty.
    fits = may_agree("phone", pl.col("phone") == pl.col("phone_right")) & may_agree(
        "families", pl.col("families") & pl.col("families_right") != 0
    )
    counts = (
        met.with_columns(all_doors=door.n_unique().over("owner"), fits=fits)
        .filter(pl.col("owner_right").is_null())
        .group_by("owner", brand="brand_right")
        .agg(pl.col("all_doors").first(), doors=door.n_unique(), fitting=door.filter("fits").n_unique())
        .drop_nulls()
    )
    fitting = pl.col("fitting")
    found = counts.filter(
        fitting >= _LEAST_DOORS, fitting >= _LEAST_SHARE * pl.col("all_doors"), 2 * fitting > pl.col("doors")
    )
    ranked = (
        found.sort(owner, -fitting.cast(pl.Int64), "brand")
        .group_by("owner", maintain_order=True)
        .agg(pl.col("brand").head(MOST_BRANDS))
    )
    return [[name, *brands, *[0] * (MOST_BRANDS - len(brands))] for name, brands in ranked.iter_rows()]


def brand_codes(names: Array, brands: Brands) -> Array:
    """For each name, the codes of the brands that it trades as, padded with zeros."""
    table = np.array([*brands, [0] * (MOST_BRANDS + 1)], np.uint64)
    at, found = positions(table[:-1, 0], names)
    return np.asarray(table[np.where(found, at, -1), 1:])
