"""How many clinics share a listing's building, phone or ZIP. The more do, the less sharing it says."""

from collections.abc import Callable, Mapping

import numpy as np
import polars as pl

from oneclinic.resolve.arrays import Array

# Until the input shows otherwise, a kind of clinic is taken to share buildings as ordinary practices do.
_PRIOR_ROWS, _PRIOR_SHARE = 30, 0.5


def _most_in_one_feed(place: Array, thing: Array, feed: Array) -> pl.LazyFrame:
    """Distinct things at each row's place. One feed's count does not grow with other feeds' spellings."""
    rows = pl.LazyFrame({"place": place, "thing": thing, "feed": feed})
    counts = rows.filter(pl.col("place") != 0, pl.col("thing") != 0).unique().group_by("place", "feed").len()
    most = counts.group_by("place").agg(pl.col("len").max()).filter(pl.col("len") > 1)
    return rows.join(most, on="place", how="left", maintain_order="left").select(pl.col("len").fill_null(1))


def count_crowds(
    column: Callable[[str], Array], remembered: Mapping[str, float]
) -> tuple[dict[str, Array], dict[str, float]]:
    """Columns of counts, and for each mask of families the share of its listings that are in a shared building."""
    building = column("building")
    tenant = np.where(column("rarest_word"), column("rarest_word"), column("name"))
    feed = column("feed")
    wanted = {
        "tenants": (building, tenant, feed),
        "spellings": (building, tenant, np.zeros_like(feed)),
        "suites": (building, column("suite"), feed),
        "phone_tenants": (column("phone"), tenant, feed),
        "zip_tenants": (column("zip"), building, feed),
    }
    counted = pl.collect_all(_most_in_one_feed(*arrays) for arrays in wanted.values())
    crowds = {name: frame.to_series().to_numpy() for name, frame in zip(wanted, counted, strict=True)}

    masks, kind = np.unique(column("likely_families"), return_inverse=True)
    shared = np.bincount(kind, (crowds["tenants"] > 1) | (crowds["suites"] > 1))
    shares = (shared + _PRIOR_ROWS * _PRIOR_SHARE) / (np.bincount(kind) + _PRIOR_ROWS)
    sharing = {
        str(mask): remembered.get(str(mask), round(share, 2))
        for mask, share in zip(masks, shares.tolist(), strict=True)
    }
    return crowds | {"sharing": np.array(list(sharing.values()), np.float32)[kind]}, sharing
