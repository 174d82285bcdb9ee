"""Rule on every candidate pair and score the rest: first each by itself, then beside its rivals."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from oneclinic.resolve.arrays import Array, Rows, Scores, pair_codes, pair_rows
from oneclinic.resolve.compare import Features, compare
from oneclinic.resolve.profiles import Profiles, Sides
from oneclinic.resolve.rivals import Rivals, find_rivals, lists_once, repeat_rates, rival_evidence
from oneclinic.resolve.rules import Rule, rulings
from oneclinic.resolve.weights import Weights
from oneclinic.workers import Workers

# What a rule counts for where a score is needed.
RULED_SCORE = 12.0
_PART_PAIRS = 100_000


def weighted_sum(features: Features, weights: Mapping[str, float], count: int) -> Scores:
    """Term by term, so that a pair's score does not depend on the pairs computed beside it."""
    total = np.zeros(count, np.float32)
    for name, value in features.items():
        total += value.astype(np.float32, copy=False) * np.float32(weights[name])
    return total


@dataclass(frozen=True)
class Part:
    """Some pairs and the profiles they need. Pickling it, for another machine, takes only those rows."""

    profiles: Profiles
    codes: Rows

    def sides(self) -> Sides:
        return Sides(self.profiles, *pair_rows(self.codes))

    def __reduce__(self) -> tuple[type["Part"], tuple[Profiles, Rows]]:
        rows, at = np.unique(np.concatenate(pair_rows(self.codes)), return_inverse=True)
        return Part, (self.profiles.take(rows), pair_codes(*np.split(at, 2)))


def _judge_part(weights: Weights, part: Part) -> tuple[Array, Scores, Scores]:
    sides = part.sides()
    rule = rulings(sides)
    alone, final = (np.sign(rule).astype(np.float32) * RULED_SCORE for _ in range(2))
    open_sides = sides.only(rule == Rule.NONE)
    features = compare(open_sides)
    alone[rule == Rule.NONE] = weighted_sum(features, weights.alone, len(open_sides))
    final[rule == Rule.NONE] = weighted_sum(features, weights.final, len(open_sides))
    return rule, alone, final


@dataclass(frozen=True)
class Scored:
    """One entry per candidate pair, but `rates`, which has one per feed."""

    sides: Sides
    rule: Array
    alone: Scores
    rivals: Rivals
    rates: Array
    own: Scores  # the final weights on the pair's own evidence

    def context(self, chosen: Rows | slice) -> Features:
        feed = self.sides.profiles["feed"]
        feeds = np.stack([feed[self.sides.b[chosen]], feed[self.sides.a[chosen]]])
        once = lists_once(self.rates)[feeds]
        return rival_evidence(self.alone[chosen], self.rivals.score[:, chosen], once, feeds[0] == feeds[1])

    def final(self, weights: Weights) -> Scores:
        unruled = np.flatnonzero(self.rule == Rule.NONE)
        score = np.sign(self.rule).astype(np.float32) * RULED_SCORE
        score[unruled] = self.own[unruled] + weighted_sum(self.context(unruled), weights.final, len(unruled))
        return score


def score_pairs(
    profiles: Profiles,
    codes: Rows,
    decided: Array,
    set_rates: Array,
    weights: Weights,
    workers: Workers,
) -> Scored:
    """`decided` is a reviewer's `Rule` for each pair. `set_rates` overrides a feed's repeat rate where it is not NaN."""
    parts = [Part(profiles, some) for some in np.array_split(codes, len(codes) // _PART_PAIRS + 2)]
    rule, alone, own = map(np.concatenate, zip(*workers.map(partial(_judge_part, weights), parts), strict=True))
    rule = np.where(decided, decided, rule)
    alone = np.where(decided, np.sign(decided).astype(np.float32) * RULED_SCORE, alone)
    sides, feeds = Sides(profiles, *pair_rows(codes)), profiles["feed"]
    rates = np.where(np.isnan(set_rates), repeat_rates(feeds, len(set_rates), sides.a, sides.b, alone), set_rates)
    return Scored(sides, rule, alone, find_rivals(feeds, sides.a, sides.b, alone), rates, own)
