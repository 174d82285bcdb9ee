"""Rule on every candidate pair and score the rest: first each by itself, then beside its rivals."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.blocking import Blocks
from oneclinic.kinds.clinic.doubts import doubts, needs_a_look
from oneclinic.kinds.clinic.features import compare
from oneclinic.kinds.clinic.rules import Rule, rulings
from oneclinic.kinds.clinic.statistics import Statistics, pair_view
from oneclinic.match.arrays import Array, Flags, Rows, Scores, alone_in_run, components, grouped, probability
from oneclinic.match.blocking import Candidates
from oneclinic.match.features import Features, PairView, finish_warming_up, weighted_sum
from oneclinic.match.feed_priors import MOST_REPEATS, FeedPriors
from oneclinic.match.model import Model
from oneclinic.match.regions import Part
from oneclinic.runtime.workers import LOCAL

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


def find_rivals(sides: PairView, rule: Array, doubt: Array, score: Scores, priors: FeedPriors) -> Rivals:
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
    spoken_for = np.maximum(np.roll(rival, len(a))[contested], 0) * priors.lists_once[feed_of_one[contested]]
    rival[contested], row[contested] = _best_others(group, others, own[contested] - spoken_for)

    repeats = np.flatnonzero((feed_of_one == feed_of_other) & (own > NO_RIVAL))
    ranks = pl.DataFrame({"one": one[repeats], "own": own[repeats]}).select(
        pl.col("own").rank("min", descending=True).over("one")
    )
    better = np.zeros(len(one), np.uint8)
    better[repeats] = np.minimum(ranks.to_series().to_numpy(), MOST_REPEATS) - 1
    return Rivals(rival.reshape(2, -1), row.reshape(2, -1), better.reshape(2, -1))


def rival_evidence(
    score: Scores, rival: Scores, better: Array, feeds: Array, one_door: Array, named: Scores, priors: FeedPriors
) -> Features:
    """`rival`, `better` and `feeds`, which are the partners' feeds, have a row for each side."""
    once, same_feed = priors.lists_once[feeds], feeds[0] == feeds[1]
    across, repeating = once * ~same_feed, 1 - once.mean(axis=0)
    lead = score - rival
    unrivalled = (1 - probability(rival.max(axis=0) + 3)) * across.min(axis=0)
    share = np.clip(priors.overlap, 0.02, 0.95)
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
        "one_repeat_too_many": repeating * -np.log(priors.repeats_more[feeds[0], better.max(axis=0)].clip(0.01)) / 4,
    }


_PAIRS_AT_ONCE = 150_000


def _ruled_score(rule: Array) -> Scores:
    """What a rule counts for where a score is needed: more than any evidence."""
    return np.asarray(np.sign(rule) * 12, np.float32)


@dataclass(frozen=True)
class Marks:
    """What each pair's own two listings say."""

    rule: Array
    doubt: Array
    named: Scores  # how far building and names agree, where nothing speaks of another service
    alone: Scores
    own: Scores  # the final model on the pair's own evidence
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


def _in_parts(sides: PairView, model: Model) -> Iterator[tuple[Marks, Features]]:
    finish_warming_up()
    parts = np.array_split(np.arange(len(sides)), len(sides) // _PAIRS_AT_ONCE + 1)
    return (_mark(sides.only(part), model) for part in parts)


def mark_pairs(sides: PairView, model: Model) -> Marks:
    return _joined(marks for marks, _ in _in_parts(sides, model))


def mark_with_evidence(sides: PairView, model: Model) -> tuple[Marks, Features]:
    """The evidence is of the pairs that no rule settles."""
    marks, features = zip(*_in_parts(sides, model), strict=True)
    return _joined(marks), {name: np.concatenate([part[name] for part in features]) for name in features[0]}


def _mark(sides: PairView, model: Model) -> tuple[Marks, Features]:
    rule = rulings(sides)
    alone, final = _ruled_score(rule), _ruled_score(rule)
    open_sides = sides.only(rule == Rule.NONE)
    features = compare(open_sides)
    alone[rule == Rule.NONE] = weighted_sum(features, model.alone, len(open_sides))
    final[rule == Rule.NONE] = weighted_sum(features, model.final, len(open_sides))
    doubt = np.zeros_like(rule)
    doubt[rule == Rule.NONE] = doubts(open_sides, features)
    named = np.zeros_like(alone)
    named[rule == Rule.NONE] = np.maximum(features["building_and_name"] - features["name_of_town"], 0) * ~(
        features["specialty_differs"] | features["name_branch"]
    )
    marks = Marks(rule, doubt, named, alone, final, sides.same("building"), sides.same("core"), needs_a_look(sides))
    return marks, features


def _mark_region(statistics: Statistics, model: Model, keep_all: bool, part: Part, _: None) -> tuple[Flags, Marks]:
    marks = mark_pairs(pair_view(part, statistics), model)
    kept = marks.matter | keep_all
    return kept, marks.only(kept)


def mark_candidates(blocks: Blocks, model: Model, *, keep_all: bool) -> tuple[Candidates, Marks]:
    """The pairs that matter, and their marks."""
    candidates = blocks.candidates
    # Pairs are in the order of their first rows, and so are the parts.
    mark = partial(_mark_region, blocks.statistics, model, keep_all)
    kept, marks = zip(*blocks.regions.visit(mark, candidates, blocks.regions.first_pairs(candidates)), strict=True)
    return candidates.only(np.concatenate(kept)), _joined(marks)


@dataclass(frozen=True)
class Scored:
    """Pairs beside their rivals."""

    sides: PairView  # of their profiles only `feed` is at hand
    marks: Marks
    rivals: Rivals
    priors: FeedPriors

    @classmethod
    def of(cls, sides: PairView, marks: Marks, priors: FeedPriors) -> "Scored":
        return cls(sides, marks, find_rivals(sides, marks.rule, marks.doubt, marks.alone, priors), priors)

    def context(self, pairs: Rows) -> Features:
        feeds = self.sides.profiles["feed"][np.stack([self.sides.b[pairs], self.sides.a[pairs]])]
        rivals, marks = (self.rivals.score[:, pairs], self.rivals.better[:, pairs]), self.marks.only(pairs)
        return rival_evidence(marks.alone, *rivals, feeds, marks.one_door, marks.named, self.priors)

    def final(self, model: Model) -> Scores:
        unruled = np.flatnonzero(self.marks.rule == Rule.NONE)
        score = _ruled_score(self.marks.rule)
        parts = np.array_split(unruled, len(unruled) // _PAIRS_AT_ONCE + 1)
        added = LOCAL.map(lambda pairs: weighted_sum(self.context(pairs), model.final, len(pairs)), parts)
        score[unruled] = self.marks.own[unruled] + np.concatenate(added)
        return score
