"""Specialty families as bit masks, so that a million pairs are checked at once."""

from functools import lru_cache, reduce
from operator import and_, or_

import numpy as np
import polars as pl
import pyarrow as pa
import pyarrow.compute as pc

from oneclinic.errors import UsageError
from oneclinic.match.arrays import Array
from oneclinic.vocabulary.specialties import Vocabulary, load_vocabulary
from oneclinic.vocabulary.text import numbered

MAX_FAMILIES = 64
# A list of one kind of clinic shows it in this share of the names that show any kind, and in this share of all.
_USUAL_SHARE, _LEAST_SHARE = 0.6, 0.3
_PRIOR_ROWS = 30


def family_masks(specialties: pl.Series, vocabulary: Vocabulary) -> tuple[Array, Array, Array]:
    """Each row's families, the families that all of them exclude, and whether it has a facility type.

    A site with a facility type, such as a health centre, may offer anything, so it excludes nothing.
    """
    texts, entry = numbered(pc.binary_join(specialties.to_arrow(), pa.scalar("\0", pa.large_string())))
    masks = np.array([_masks(vocabulary, text) for text in texts], np.uint64).reshape(-1, 3)
    return masks[:, 0].take(entry), masks[:, 1].take(entry), masks[:, 2].astype(bool).take(entry)


def shipped_families(specialties: pl.Series) -> Array:
    """Each row's families, without the specialties that a user has added, so that they depend on no setting."""
    vocabulary = load_vocabulary()
    return family_masks(specialties.list.filter(pl.element().is_in(list(vocabulary.specialties))), vocabulary)[0]


@lru_cache(maxsize=10_000)
def _masks(vocabulary: Vocabulary, ids: str) -> tuple[int, int, bool]:
    bit, excluded = _bits(vocabulary)
    stated = [vocabulary.specialties[each].family for each in ids.split("\0") if each]
    named = stated or [None]
    return reduce(or_, map(bit.__getitem__, named)), reduce(and_, map(excluded.__getitem__, named)), None in stated


@lru_cache(maxsize=4)
def _bits(vocabulary: Vocabulary) -> tuple[dict[str | None, int], dict[str | None, int]]:
    """Each family's own, and those of the families that it excludes."""
    families = sorted({specialty.family for specialty in vocabulary.specialties.values() if specialty.family})
    if len(families) > MAX_FAMILIES:
        raise UsageError(f"There are {len(families)} specialty families; the limit is {MAX_FAMILIES}. Join some.")
    bit: dict[str | None, int] = {None: 0} | {family: 1 << place for place, family in enumerate(families)}
    excluded = dict.fromkeys(bit, 0)
    for one, other in vocabulary.exclusions:
        excluded[one] |= bit[other]
        excluded[other] |= bit[one]
    return bit, excluded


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
