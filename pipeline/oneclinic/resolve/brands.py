"""Which legal names trade as which brands. Nothing says so but the many doors at which the input has both."""

from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl

from oneclinic.resolve.arrays import Array

MOST_BRANDS = 3
_LEAST_DOORS = 3
# Of the owner's doors that have any other name. A landlord or a neighbour turns up at fewer.
_LEAST_SHARE = 0.15
# More names than this make an office building, where sharing the door shows nothing.
_MOST_NAMES = 8

# owner's name -> brands
Brands = Mapping[str, Sequence[str]]


def learn_brands(listings: pl.DataFrame) -> Brands:
    """`listings` has `owner` (a legal name, or null), `brand`, and the codes `name`, `door`, `phone` and `families`."""
    owner, door = pl.col("owner"), pl.col("door")
    placed = listings.filter(door != 0)
    owned = placed.drop_nulls("owner").filter(door.n_unique().over("owner") >= _LEAST_DOORS)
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
    return dict(ranked.iter_rows())


def brand_codes(names: pl.Series, brands: Brands) -> Array:
    """For each name, the codes of the brands that it trades as, padded with zeros."""
    places = [
        {owner: each[place] for owner, each in brands.items() if place < len(each)} for place in range(MOST_BRANDS)
    ]
    texts = [names.replace_strict(place, default=None, return_dtype=pl.String) for place in places]
    return np.column_stack([(text.hash() * text.is_not_null()).to_numpy() for text in texts])
