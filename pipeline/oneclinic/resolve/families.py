"""Specialty families as bit masks, so that a million pairs are checked at once."""

from functools import reduce
from operator import and_, or_

import numpy as np
import polars as pl

from oneclinic.errors import UsageError
from oneclinic.resolve.arrays import Array
from oneclinic.specialties import Vocabulary

MAX_FAMILIES = 64


def family_masks(specialties: pl.Series, vocabulary: Vocabulary) -> tuple[Array, Array]:
    """Each row's families, and the families that all of them exclude.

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
    named = [[vocabulary.specialties[each].family for each in text.split("\0") if each] or [None] for text in distinct]
    own = np.array([reduce(or_, (bit[family] for family in group)) for group in named], np.uint64)
    excludes = np.array([reduce(and_, (excluded[family] for family in group)) for group in named], np.uint64)
    entry = joined.cast(pl.Enum(distinct)).to_physical().to_numpy()
    return own[entry], excludes[entry]
