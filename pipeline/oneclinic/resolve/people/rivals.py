"""A listing that fits two people is not known to be either."""

import numpy as np

from oneclinic.match.arrays import Array, Rows, Scores, combined, run_starts
from oneclinic.match.features import Sides

_LISTS_ONCE = 0.5
_NO_RIVAL = np.float32(-30)
# A pair must lead by this much over any rival whose own offer is above the second.
_LEAD, _STILL_FREE = 0.5, -0.5


def _best_other(slot: Array, person: Array, score: Scores) -> tuple[Scores, Rows]:
    """For each offer, the best one in its slot that is of another person, and where that stands."""
    order = np.lexsort((-score, slot))
    starts = run_starts(slot[order])
    group, best = np.cumsum(starts) - 1, order[starts]
    is_other = person[order] != person[best[group]]
    second = np.full(len(best), -1)
    others = np.flatnonzero(is_other)
    others = others[run_starts(group[others])]
    second[group[others]] = order[others]
    rival = np.empty(len(order), np.int64)
    rival[order] = np.where(is_other, best[group], second[group])
    return np.where(rival >= 0, score[rival], _NO_RIVAL), rival


def _rivals(sides: Sides, offers: Scores) -> tuple[Scores, Rows]:
    """Each pair makes an offer to either side. Gives the best offer that excludes each, and its place or -1.

    Two NPIs are two people, as are two rows of a feed without repeats.
    """
    profiles, to, of = sides.profiles, np.concatenate([sides.a, sides.b]), np.concatenate([sides.b, sides.a])
    npi, score, place = profiles["npi"][of], np.full(len(to), _NO_RIVAL), np.full(len(to), -1)
    once = np.flatnonzero(profiles["lists_once"][of] > _LISTS_ONCE)
    for some, slot, person in (
        (np.flatnonzero(npi), to, npi),
        (once, combined([to, profiles["feed"][of]]), np.where(npi, npi, -of)),
    ):
        found, at = _best_other(slot[some], person[some], offers[some])
        better = found > score[some]
        score[some[better]], place[some[better]] = found[better], some[at[better]]
    return score, place


def rivalry(sides: Sides, alone: Scores) -> tuple[Scores, Rows]:
    """How much of each pair's odds its best rival takes, in logs, and the row of a rival that is as good, or -1."""
    offers = np.tile(alone, 2)
    # A rival that has a better match of its own is no threat.
    taken = np.roll(np.logaddexp(0, _rivals(sides, offers)[0]), len(sides))
    score, place = _rivals(sides, (offers - taken).round(2))
    is_as_good = (score > _STILL_FREE) & (offers[place] > offers - _LEAD)
    rows = np.where(is_as_good, np.concatenate([sides.b, sides.a])[place], -1)
    return np.logaddexp(0, score.reshape(2, -1).max(axis=0)).round(2), rows.reshape(2, -1).max(axis=0)
