"""The evidence that other listings give about a pair. It counts for more where neither side has a better candidate."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.features import Features
from oneclinic.kinds.clinic.rules import Rule
from oneclinic.match.arrays import Array, Rows, Scores, alone_in_run, components, grouped, probability
from oneclinic.match.features import Sides
from oneclinic.match.feed_priors import MOST_REPEATS, Habits

# Below this a candidate is no rival.
NO_RIVAL = -6.0
# The most that a doubted pair counts for as a rival.
_DOUBTED = np.float32(-2)


@dataclass(frozen=True)
class Rivals:
    """Each array has two rows, for a and for b, about that listing's other candidates in its partner's feed."""

    score: Scores  # of the best one
    row: Rows  # -1 where there is none
    better: Array  # how many outscore the partner


def _best_others(group: Array, other: Rows, scores: Scores) -> tuple[Scores, Rows]:
    """For each entry, the best of its group's other entries."""

    def best(among: Array) -> tuple[Scores, Rows]:
        top, row = np.full(len(group), NO_RIVAL, np.float32), np.full(len(group), -1)
        np.maximum.at(top, group[among], scores[among])
        winners = among & (scores == top[group])
        np.maximum.at(row, group[winners], other[winners])
        return top[group], row[group]

    first, first_row = best(scores > NO_RIVAL)
    leads = other == first_row
    second, second_row = best((scores > NO_RIVAL) & ~leads)
    return np.where(leads, second, first), np.where(leads, second_row, first_row)


def find_rivals(sides: Sides, rule: Array, doubt: Array, score: Scores, habits: Habits) -> Rivals:
    score = np.where(doubt, np.minimum(score, _DOUBTED), score)
    a, b = sides.a, sides.b
    # Rows of one feed that a rule merges are one candidate, and no rivals of each other.
    repeated = (rule > Rule.NONE) & np.equal(*sides["feed"])
    candidate = components(len(sides.profiles["feed"]), a[repeated], b[repeated])
    one, other, own = np.concatenate([a, b]), candidate.take(np.concatenate([b, a])), np.concatenate([score, score])
    feed_of_one, feed_of_other = np.concatenate(sides["feed"]), np.concatenate(sides["feed"][::-1])
    order, is_first = grouped(one << 16 | feed_of_other)
    # Most listings have one candidate in a feed, and so no rival.
    has_company = ~alone_in_run(is_first)
    contested, group = order[has_company], np.cumsum(is_first[has_company])
    rival, row, others = np.full(len(one), NO_RIVAL, np.float32), np.full(len(one), -1), other[contested]
    rival[contested], _ = _best_others(group, others, own[contested])
    # A candidate that has a good match of its own elsewhere is that much less of a rival.
    spoken_for = np.maximum(np.roll(rival, len(a))[contested], 0) * habits.lists_once[feed_of_one[contested]]
    rival[contested], row[contested] = _best_others(group, others, own[contested] - spoken_for)

    repeats = np.flatnonzero((feed_of_one == feed_of_other) & (own > NO_RIVAL))
    ranks = pl.DataFrame({"one": one[repeats], "own": own[repeats]}).select(
        pl.col("own").rank("min", descending=True).over("one")
    )
    better = np.zeros(len(one), np.uint8)
    better[repeats] = np.minimum(ranks.to_series().to_numpy(), MOST_REPEATS) - 1
    return Rivals(rival.reshape(2, -1), row.reshape(2, -1), better.reshape(2, -1))


def rival_evidence(
    score: Scores, rival: Scores, better: Array, feeds: Array, one_door: Array, named: Scores, habits: Habits
) -> Features:
    """`rival`, `better` and `feeds`, which are the partners' feeds, have a row for each side."""
    once, same_feed = habits.lists_once[feeds], feeds[0] == feeds[1]
    across, repeating = once * ~same_feed, 1 - once.mean(axis=0)
    lead = score - rival
    unrivalled = (1 - probability(rival.max(axis=0) + 3)) * across.min(axis=0)
    share = np.clip(habits.overlap, 0.02, 0.95)
    overlap = (np.log(share / (1 - share)) / 3)[feeds[0], feeds[1]]
    doubtful = ~same_feed * probability(2 * (4 - score))
    return {
        "same_feed": once[0] * same_feed,
        "outscored": (probability(-lead) * probability(rival) * across).sum(axis=0),
        "rival_strong": (np.clip(rival, 0, 8) / 8 * across).sum(axis=0),
        "no_rival": unrivalled,
        "feeds_overlap": unrivalled * np.maximum(overlap, 0),
        "feeds_apart": doubtful * np.maximum(-overlap, 0) * ~one_door,
        "feeds_apart_at_door": doubtful * np.maximum(-overlap, 0) * one_door * (1 - named),
        "best_for_both": (lead > 0).all(axis=0) * across.min(axis=0),
        "repeating_feed": repeating,
        "repeat_doubt": repeating * probability(-score),
        "closest": repeating * probability(lead + 1).max(axis=0),
        "one_repeat_too_many": repeating * -np.log(habits.repeats_more[feeds[0], better.max(axis=0)].clip(0.01)) / 4,
    }
