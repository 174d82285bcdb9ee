"""A listing that fits two people is not known to be either."""

import numpy as np

from oneclinic.resolve.arrays import Array, Rows, Scores, combined, run_starts
from oneclinic.resolve.sides import Sides

_LISTS_ONCE = 0.5
_NO_RIVAL = np.float32(-30)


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
    """Each pair makes an offer to either side. Two NPIs are two people, as are two rows of a feed that has no repeats."""
    profiles, to, of = sides.profiles, np.concatenate([sides.a, sides.b]), np.concatenate([sides.b, sides.a])
    npi, score, row = profiles["npi"][of], np.full(len(to), _NO_RIVAL), np.full(len(to), -1)
    for some, slot, person in (
        (np.flatnonzero(npi), to, npi),
        (
            np.flatnonzero(profiles["lists_once"][of] > _LISTS_ONCE),
            combined([to, profiles["feed"][of]]),
            np.where(npi, npi, -of),
        ),
    ):
        found, at = _best_other(slot[some], person[some], offers[some])
        better = found > score[some]
        score[some[better]], row[some[better]] = found[better], of[some[at[better]]]
    return score, row


def rivalry(sides: Sides, alone: Scores) -> tuple[Scores, Rows]:
    """How much of each pair's odds its best rival takes, in logs, and that rival's row or -1."""
    offers = np.tile(alone, 2)
    # A rival that has a better match of its own is no threat.
    taken = np.roll(np.logaddexp(0, _rivals(sides, offers)[0]), len(sides))
    score, row = (each.reshape(2, -1) for each in _rivals(sides, (offers - taken).round(2)))
    return np.logaddexp(0, score.max(axis=0)).round(2), np.where(score[0] >= score[1], row[0], row[1])
