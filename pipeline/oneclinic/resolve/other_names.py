"""A listing may have a trading, a legal and other names. A pair is judged by the two that agree best."""

import numpy as np

from oneclinic.match.arrays import Array, Flags, run_starts
from oneclinic.match.features import Sides
from oneclinic.resolve.similarity import similarities

# A main name that does nearly as well keeps its place.
_MAIN_NAME_LEAD = 0.1


def trades_as(sides: Sides) -> Flags:
    """One is a legal name that the input shows at many doors of the other's brand."""
    (brands_a, brands_b), (brand_a, brand_b) = sides["trades_as"], sides["brand"]
    goes_with = ((brands_a == brand_b[:, None]).any(axis=1) & (brand_b != 0)) | (
        (brands_b == brand_a[:, None]).any(axis=1) & (brand_a != 0)
    )
    return np.asarray(goes_with & ~sides.same("name"))


def town_share(sides: Sides) -> Array:
    """Of the weight of the words that two names have in common, the share that only names their town."""
    (words_a, words_b), (weights, _) = sides["words"], sides["weights"]
    is_shared, is_town = np.zeros(words_a.shape, bool), np.zeros(words_a.shape, bool)
    for place in range(words_a.shape[1]):
        is_shared |= words_a == words_b[:, place, None]
    for town in (*sides["town_first"], *sides["town_last"]):
        is_town |= words_a == town[:, None]
    shared = weights * is_shared
    return np.asarray((shared * is_town).sum(axis=1) / (shared.sum(axis=1) + 0.01))


def _agreement(sides: Sides) -> Array:
    words = similarities(sides, words=True)
    overlap = words["shared"] / (words["shared"] + words["only_a"] + words["only_b"] + 0.01)
    return np.asarray(
        np.maximum.reduce([2.0 * sides.same("name"), 0.9 * sides.same("core"), 0.8 * trades_as(sides), overlap])
    )


def with_closest_names(sides: Sides) -> Sides:
    """Two clinics of one owner have the same other name. So other names meet only behind two legal names."""
    profiles = sides.profiles
    (pairs_a, others_a), (pairs_b, others_b) = profiles.other_names(sides.a), profiles.other_names(sides.b)
    mains = np.union1d(pairs_a, pairs_b)
    if not len(mains):
        return sides
    legal = np.flatnonzero(np.minimum(*sides["is_legal"])[pairs_a])
    at, crossed = profiles.other_names(sides.b[pairs_a[legal]])
    pairs = np.concatenate([mains, pairs_a, pairs_b, pairs_a[legal[at]]])
    left = np.concatenate([sides.a[mains], others_a, sides.a[pairs_b], others_a[legal[at]]])
    right = np.concatenate([sides.b[mains], sides.b[pairs_a], others_b, crossed])
    agreement = _agreement(Sides(profiles, sides.a[pairs], sides.b[pairs], (left, right)))
    agreement[: len(mains)] += _MAIN_NAME_LEAD
    order = np.lexsort((-agreement, pairs))
    best = order[run_starts(pairs[order])]
    names = sides.a.copy(), sides.b.copy()
    names[0][mains], names[1][mains] = left[best], right[best]
    return Sides(profiles, sides.a, sides.b, names)
