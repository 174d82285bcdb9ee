"""Specialty families as bit masks, so that a million pairs are checked at once."""

from functools import reduce
from operator import and_, or_

import numpy as np
import polars as pl

from oneclinic.errors import UsageError
from oneclinic.resolve.arrays import Array
from oneclinic.vocabulary.specialties import Vocabulary

MAX_FAMILIES = 64
# A list of one kind of clinic shows it in this share of the names that show any kind, and in this share of all.
_USUAL_SHARE, _LEAST_SHARE = 0.6, 0.3
_PRIOR_ROWS = 30


def family_masks(specialties: pl.Series, vocabulary: Vocabulary) -> tuple[Array, Array, Array]:
    """Each row's families, the families that all of them exclude, and whether it has a facility type.

    A site with a facility type, such as a health centre, may offer anything, so it excludes nothing.
    """
    families = sorted({specialty.family for specialty in vocabulary.specialties.values() if specialty.family})
    if len(families) > MAX_FAMILIES:
        raise UsageError(f"There are {len(families)} specialty families; the limit is {MAX_FAMILIES}. Join some.")
    bit: dict[str | None, int] = {None: 0} | {family: 1 << place for place, family in enumerate(families)}
    excluded = dict.fromkeys(bit, 0)
    for one, other in vocabulary.exclusions:
        excluded[one] |= bit[other]
        excluded[other] |= bit[one]

    joined = specialties.list.join("\0")
    distinct = joined.unique()
    stated = [[vocabulary.specialties[each].family for each in text.split("\0") if each] for text in distinct]
    named = [group or [None] for group in stated]
    own = np.array([reduce(or_, (bit[family] for family in group)) for group in named], np.uint64)
    excludes = np.array([reduce(and_, (excluded[family] for family in group)) for group in named], np.uint64)
    entry = joined.cast(pl.Enum(distinct)).to_physical().to_numpy()
    return own[entry], excludes[entry], np.array([None in group for group in stated], bool)[entry]


def feed_families(feeds: Array, stated: Array, implied: Array, count: int) -> Array:
    """For each feed, the family that its rows without a specialty are of, where their names show one."""
    masks = pl.DataFrame({"feed": feeds, "implied": implied, "stated": stated})
    # A specialty that every row has, as from a feed's `values`, must not hide what kind of list it is.
    masks = masks.filter((pl.col("stated") == 0) | (pl.col("stated").n_unique().over("feed") == 1))
    counts = masks.group_by("feed", "implied").len().with_columns(total=pl.col("len").sum().over("feed"))
    telling = counts.filter(pl.col("implied") != 0).with_columns(telling=pl.col("len").sum().over("feed"))
    usual = telling.filter(
        pl.col("len") > _USUAL_SHARE * (pl.col("telling") + _PRIOR_ROWS), pl.col("len") > _LEAST_SHARE * pl.col("total")
    )
    result = np.zeros(count, np.uint64)
    result[usual["feed"].to_numpy()] = usual["implied"].to_numpy()
    return result
