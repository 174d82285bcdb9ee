"""Rule on every candidate pair and score the rest: first each by itself, then beside its rivals."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from oneclinic.resolve.arrays import Array, Rows, Scores, pair_codes, pair_rows
from oneclinic.resolve.compare import Features, compare
from oneclinic.resolve.doubts import doubts
from oneclinic.resolve.habits import Habits, estimate_habits
from oneclinic.resolve.profiles import Profiles
from oneclinic.resolve.rivals import Rivals, find_rivals, rival_evidence
from oneclinic.resolve.rules import Rule, rulings
from oneclinic.resolve.sides import Sides
from oneclinic.resolve.weights import Weights
from oneclinic.runtime.workers import Workers

_PART_PAIRS = 100_000


def _ruled_score(rule: Array) -> Scores:
    """What a rule counts for where a score is needed: more than any evidence."""
    return np.asarray(np.sign(rule) * 12, np.float32)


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


def _judge_part(weights: Weights, part: Part) -> tuple[Array, Array, Scores, Scores, Scores]:
    sides = part.sides()
    rule = rulings(sides)
    alone, final = _ruled_score(rule), _ruled_score(rule)
    open_sides = sides.only(rule == Rule.NONE)
    features = compare(open_sides)
    alone[rule == Rule.NONE] = weighted_sum(features, weights.alone, len(open_sides))
    final[rule == Rule.NONE] = weighted_sum(features, weights.final, len(open_sides))
    doubt = np.zeros_like(rule)
    doubt[rule == Rule.NONE] = doubts(open_sides, features)
    named = np.zeros_like(alone)
    named[rule == Rule.NONE] = np.maximum(features["building_and_name"] - features["name_of_town"], 0) * ~(
        features["specialty_differs"] | features["name_branch"]
    )
    return rule, doubt, named, alone, final


@dataclass(frozen=True)
class Scored:
    """One entry per candidate pair."""

    sides: Sides
    rule: Array
    doubt: Array
    named: Scores  # how far building and names agree, where nothing speaks of another service
    alone: Scores
    own: Scores  # the final weights on the pair's own evidence
    rivals: Rivals
    habits: Habits

    def context(self, pairs: Rows) -> Features:
        feeds = self.sides.profiles["feed"][np.stack([self.sides.b[pairs], self.sides.a[pairs]])]
        rivals = self.rivals.score[:, pairs], self.rivals.better[:, pairs]
        return rival_evidence(
            self.alone[pairs], *rivals, feeds, self.sides.same("building")[pairs], self.named[pairs], self.habits
        )

    def final(self, weights: Weights) -> Scores:
        unruled = np.flatnonzero(self.rule == Rule.NONE)
        score = _ruled_score(self.rule)
        score[unruled] = self.own[unruled] + weighted_sum(self.context(unruled), weights.final, len(unruled))
        return score


def score_pairs(
    profiles: Profiles,
    codes: Rows,
    overridden: Callable[[Habits], Habits],
    weights: Weights,
    workers: Workers,
) -> Scored:
    """`overridden` has the last word on the feeds' habits."""
    parts = [Part(profiles, some) for some in np.array_split(codes, len(codes) // _PART_PAIRS + 2)]
    rule, doubt, named, alone, own = map(
        np.concatenate, zip(*workers.map(partial(_judge_part, weights), parts), strict=True)
    )
    sides = Sides(profiles, *pair_rows(codes))
    habits = overridden(estimate_habits(profiles["feed"], sides.a, sides.b, alone))
    return Scored(sides, rule, doubt, named, alone, own, find_rivals(sides, rule, doubt, alone, habits), habits)
