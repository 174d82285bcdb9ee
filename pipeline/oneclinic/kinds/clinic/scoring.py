"""Rule on every candidate pair and score the rest: first each by itself, then beside its rivals."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from oneclinic.kinds.clinic.blocking import Census
from oneclinic.kinds.clinic.doubts import doubts, needs_a_look
from oneclinic.kinds.clinic.features import Features, compare
from oneclinic.kinds.clinic.rules import Rule, rulings
from oneclinic.kinds.clinic.statistics import Statistics
from oneclinic.match.arrays import Array, Flags, Rows, Scores
from oneclinic.match.blocking import Candidates
from oneclinic.match.features import Sides
from oneclinic.match.feed_priors import Habits
from oneclinic.match.model import Weights
from oneclinic.match.regions import Part
from oneclinic.resolve.preload import finish_warming_up
from oneclinic.resolve.rivals import NO_RIVAL, Rivals, find_rivals, rival_evidence
from oneclinic.runtime.workers import LOCAL

_PAIRS_AT_ONCE = 150_000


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
class Marks:
    """What each pair's own two listings say."""

    rule: Array
    doubt: Array
    named: Scores  # how far building and names agree, where nothing speaks of another service
    alone: Scores
    own: Scores  # the final weights on the pair's own evidence
    one_door: Flags
    same_core: Flags
    needs_a_look: Flags

    @property
    def matter(self) -> Flags:
        """Any other pair is no match, no rival and no close call, whatever lies around it. So it is forgotten."""
        return np.asarray((self.alone > NO_RIVAL) | self.needs_a_look)

    def only(self, chosen: Flags | Rows) -> "Marks":
        return Marks(*(each[chosen] for each in vars(self).values()))


def _joined(parts: Iterable[Marks]) -> Marks:
    return Marks(*map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True)))


def _in_parts(sides: Sides, weights: Weights) -> Iterator[tuple[Marks, Features]]:
    finish_warming_up()
    parts = np.array_split(np.arange(len(sides)), len(sides) // _PAIRS_AT_ONCE + 1)
    return (_mark(sides.only(part), weights) for part in parts)


def mark_pairs(sides: Sides, weights: Weights) -> Marks:
    return _joined(marks for marks, _ in _in_parts(sides, weights))


def mark_with_evidence(sides: Sides, weights: Weights) -> tuple[Marks, Features]:
    """The evidence is of the pairs that no rule settles."""
    marks, features = zip(*_in_parts(sides, weights), strict=True)
    return _joined(marks), {name: np.concatenate([part[name] for part in features]) for name in features[0]}


def _mark(sides: Sides, weights: Weights) -> tuple[Marks, Features]:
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
    marks = Marks(rule, doubt, named, alone, final, sides.same("building"), sides.same("core"), needs_a_look(sides))
    return marks, features


def _mark_region(statistics: Statistics, weights: Weights, keep_all: bool, part: Part, _: None) -> tuple[Flags, Marks]:
    marks = mark_pairs(part.sides(statistics), weights)
    kept = marks.matter | keep_all
    return kept, marks.only(kept)


def mark_candidates(census: Census, weights: Weights, *, keep_all: bool) -> tuple[Candidates, Marks]:
    """The pairs that matter, and their marks."""
    candidates = census.candidates
    # Pairs are in the order of their first rows, and so are the parts.
    mark = partial(_mark_region, census.statistics, weights, keep_all)
    kept, marks = zip(
        *census.population.visit(mark, candidates, census.population.first_pairs(candidates)), strict=True
    )
    return candidates.only(np.concatenate(kept)), _joined(marks)


@dataclass(frozen=True)
class Scored:
    """Pairs beside their rivals."""

    sides: Sides  # of their profiles only `feed` is at hand
    marks: Marks
    rivals: Rivals
    habits: Habits

    @classmethod
    def of(cls, sides: Sides, marks: Marks, habits: Habits) -> "Scored":
        return cls(sides, marks, find_rivals(sides, marks.rule, marks.doubt, marks.alone, habits), habits)

    def context(self, pairs: Rows) -> Features:
        feeds = self.sides.profiles["feed"][np.stack([self.sides.b[pairs], self.sides.a[pairs]])]
        rivals, marks = (self.rivals.score[:, pairs], self.rivals.better[:, pairs]), self.marks.only(pairs)
        return rival_evidence(marks.alone, *rivals, feeds, marks.one_door, marks.named, self.habits)

    def final(self, weights: Weights) -> Scores:
        unruled = np.flatnonzero(self.marks.rule == Rule.NONE)
        score = _ruled_score(self.marks.rule)
        parts = np.array_split(unruled, len(unruled) // _PAIRS_AT_ONCE + 1)
        added = LOCAL.map(lambda pairs: weighted_sum(self.context(pairs), weights.final, len(pairs)), parts)
        score[unruled] = self.marks.own[unruled] + np.concatenate(added)
        return score
