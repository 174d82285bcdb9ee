"""The evidence that other listings give about a pair: its rivals, and how often each feed repeats itself."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from oneclinic.resolve.arrays import Array, Rows, Scores, probability
from oneclinic.resolve.compare import Features

# A pair that scores this well by itself counts as a repeat when one feed holds both listings.
_SURE = 2.0
# Below this a candidate is no rival.
NO_RIVAL = -6.0
# A few rows cannot show that a feed never repeats: it starts with this many, of which half are repeats.
_PRIOR_ROWS = 20
# Feeds that list each clinic once still look this repetitive, for two licences at one door. From the second
# rate on, sharing a feed says nothing.
_LOOKALIKE_RATE, _REPEATING_RATE = 0.04, 0.3


def repeat_rates(feeds: Array, feed_count: int, a: Rows, b: Rows, score: Scores) -> Array:
    """For each feed, the share of its listings whose clinic it lists again."""
    repeats = (feeds[a] == feeds[b]) & (score > _SURE)
    repeated = np.bincount(feeds[np.union1d(a[repeats], b[repeats])], minlength=feed_count)
    return np.asarray((repeated + _PRIOR_ROWS / 2) / (np.bincount(feeds, minlength=feed_count) + _PRIOR_ROWS))


def lists_once(rates: Array) -> Scores:
    """How far each feed can be trusted to list a clinic once, from 0 to 1."""
    span = np.log(np.maximum(rates, _LOOKALIKE_RATE) / _LOOKALIKE_RATE) / np.log(_REPEATING_RATE / _LOOKALIKE_RATE)
    return np.asarray(np.clip(1 - span, 0, 1), np.float32)


@dataclass(frozen=True)
class Rivals:
    """Two rows, for a and for b: that listing's best other candidate in its partner's feed."""

    score: Scores
    row: Rows  # -1 where there is none


def find_rivals(feeds: Array, a: Rows, b: Rows, score: Scores) -> Rivals:
    one, other, scores = np.concatenate([a, b]), np.concatenate([b, a]), np.concatenate([score, score])
    group = (pl.Series(one << 16 | feeds[other]).rank("dense") - 1).to_numpy()

    def best(among: Array) -> tuple[Scores, Rows]:
        top, row = np.full(len(one), NO_RIVAL, np.float32), np.full(len(one), -1)
        np.maximum.at(top, group[among], scores[among])
        winners = among & (scores == top[group])
        np.maximum.at(row, group[winners], other[winners])
        return top[group], row[group]

    first, first_row = best(scores > NO_RIVAL)
    second, second_row = best((scores > NO_RIVAL) & (other != first_row))
    leads = other == first_row
    return Rivals(np.where(leads, second, first).reshape(2, -1), np.where(leads, second_row, first_row).reshape(2, -1))


def rival_evidence(score: Scores, rival: Scores, once: Scores, same_feed: Array) -> Features:
    """`rival` and `once` have a row for each side; `once` is about the partner's feed."""
    lead = score - rival
    across = once * ~same_feed
    return {
        "same_feed": once[0] * same_feed,
        "repeating_feed": 1 - once.mean(axis=0),
        "outscored": (probability(-lead) * probability(rival) * across).sum(axis=0),
        "outscored_far": (np.clip(-lead, 0, 6) / 6 * across).max(axis=0),
        "rival": (probability(rival) * across).sum(axis=0),
        "no_rival": (1 - probability(rival.max(axis=0) + 3)) * across.min(axis=0),
        "best_for_both": (lead > 0).all(axis=0) * across.min(axis=0),
    }
