"""Listings in parts, for workers."""

from collections.abc import Iterable, Iterator

import numpy as np
import polars as pl

from oneclinic.runtime.shelf import compacted

PART_LISTINGS = 50_000


def in_parts(listings: pl.DataFrame) -> Iterable[pl.DataFrame]:
    """There is at least one."""
    size = -(-len(listings) // (len(listings) // PART_LISTINGS + 1))
    return listings.iter_slices(size) if size else [listings]


def by_zip(listings: pl.DataFrame, zips: str) -> Iterator[pl.DataFrame]:
    """Each part then lies in few regions, and repeats its towns and roads. The order changes no result."""
    areas = listings[zips].str.head(3).cast(pl.UInt16, strict=False).fill_null(0)
    order = pl.DataFrame({"row": np.argsort(areas.to_numpy(), kind="stable")})
    listings = listings.rechunk()  # or each part would do it
    return (compacted(listings[part.to_series()]) for part in in_parts(order))
