"""Rule on every candidate pair and score the rest: first each by itself, then with trees beside its rivals."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TypeVar

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.blocking import Blocks
from oneclinic.kinds.clinic.close_calls import listed_as_branches, listed_as_two, needs_a_look
from oneclinic.kinds.clinic.features import compare
from oneclinic.kinds.clinic.rules import Rule, rulings
from oneclinic.kinds.clinic.statistics import Statistics, pair_view
from oneclinic.match.arrays import Array, Flags, Rows, Scores, alone_in_run, components, grouped, probability
from oneclinic.match.blocking import Candidates
from oneclinic.match.features import Features, PairView, finish_warming_up
from oneclinic.match.feed_priors import MOST_REPEATS, FeedPriors
from oneclinic.match.model import Model
from oneclinic.match.regions import Part
from oneclinic.runtime.workers import LOCAL

# Below this a candidate is no rival.
NO_RIVAL = -6.0
_PAIRS_AT_ONCE, _SCORED_AT_ONCE = 150_000, 20_000

Result = TypeVar("Result")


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


def find_rivals(sides: PairView, rule: Array, score: Scores, priors: FeedPriors) -> Rivals:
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
    is_weak = ~same_feed * probability(2 * (4 - score))
    return {
        "same_feed": once[0] * same_feed,
        "outscored": (probability(-lead) * probability(rival) * across).sum(axis=0),
        "rival_strong": (np.clip(rival, 0, 8) / 8 * across).sum(axis=0),
        "no_rival": unrivalled,
        "feeds_overlap": unrivalled * np.maximum(overlap, 0),
        "feeds_apart": is_weak * np.maximum(-overlap, 0) * ~one_door,
        "feeds_apart_at_door": is_weak * np.maximum(-overlap, 0) * one_door * (1 - named),
        "best_for_both": (lead > 0).all(axis=0) * across.min(axis=0),
        "repeating_feed": repeating,
        "repeat_doubt": repeating * probability(-score),
        "closest": repeating * probability(lead + 1).max(axis=0),
        "one_repeat_too_many": repeating * -np.log(priors.repeats_more[feeds[0], better.max(axis=0)].clip(0.01)) / 4,
    }


def _ruled_score(rule: Array) -> Scores:
    """What a rule counts for where a score is needed: more than any evidence."""
    return np.asarray(np.sign(rule) * 12, np.float32)


@dataclass(frozen=True)
class FirstPass:
    """What each pair's own two listings say."""

    rule: Array
    score: Scores
    named: Scores  # how far building and names agree, where nothing speaks of another service
    one_door: Flags
    needs_a_look: Flags
    listed_as_two: Flags
    listed_as_branches: Flags
    features: Array  # packed, and only of the pairs that no rule settles

    @property
    def matter(self) -> Flags:
        """Any other pair is no match, no rival and no close call, whatever lies around it. So it is forgotten."""
        return np.asarray((self.score > NO_RIVAL) | self.needs_a_look)

    def only(self, chosen: Flags) -> "FirstPass":
        *of_pairs, features = vars(self).values()
        return FirstPass(*(each[chosen] for each in of_pairs), features[chosen[self.rule == Rule.NONE]])  # type: ignore[call-arg]


def _joined(parts: Iterable[FirstPass]) -> FirstPass:
    return FirstPass(*map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True)))


def first_pass(sides: PairView, model: Model) -> FirstPass:
    finish_warming_up()
    parts = np.array_split(np.arange(len(sides)), len(sides) // _PAIRS_AT_ONCE + 1)
    return _joined(_first_pass(sides.only(part), model) for part in parts)


def _first_pass(sides: PairView, model: Model) -> FirstPass:
    rule = rulings(sides)
    is_open, score, named = rule == Rule.NONE, _ruled_score(rule), np.zeros(len(rule), np.float32)
    found = compare(sides.only(is_open))
    features = model.pack(found)
    score[is_open] = model.first_pass(features)
    other_service = found["specialty_differs"] | found["name_branch"]
    named[is_open] = np.maximum(found["building_and_name"] - found["name_of_town"], 0) * ~other_service
    for_review = needs_a_look(sides), listed_as_two(sides, rule), listed_as_branches(sides)
    return FirstPass(rule, score, named, sides.same("building"), *for_review, features)


def _of_region(statistics: Statistics, model: Model, keep_all: bool, part: Part, _: None) -> tuple[Flags, FirstPass]:
    first = first_pass(pair_view(part, statistics), model)
    kept = first.matter | keep_all
    return kept, first.only(kept)


def pairs_that_matter(blocks: Blocks, model: Model, *, keep_all: bool) -> tuple[Candidates, FirstPass]:
    candidates = blocks.candidates
    # Pairs are in the order of their first rows, and so are the parts.
    judge = partial(_of_region, blocks.statistics, model, keep_all)
    kept, parts = zip(*blocks.regions.visit(judge, candidates, blocks.regions.first_pairs(candidates)), strict=True)
    return candidates.only(np.concatenate(kept)), _joined(parts)


class Scored:
    """Pairs beside their rivals. Of the profiles of `sides`, only `feed` is needed."""

    def __init__(self, sides: PairView, first: FirstPass, priors: FeedPriors, model: Model) -> None:
        self.sides, self.first, self.priors, self.model = sides, first, priors, model
        self.rivals = find_rivals(sides, first.rule, first.score, priors)
        self.unruled = np.flatnonzero(first.rule == Rule.NONE)

    def features(self, pairs: Rows) -> Array:
        """All of them, packed, of pairs that no rule settles."""
        first, feeds = self.first, self.sides.profiles["feed"][np.stack([self.sides.b[pairs], self.sides.a[pairs]])]
        rivals = self.rivals.score[:, pairs], self.rivals.better[:, pairs]
        around = rival_evidence(
            first.score[pairs], *rivals, feeds, first.one_door[pairs], first.named[pairs], self.priors
        )
        return np.asarray(first.features[np.searchsorted(self.unruled, pairs)] | self.model.pack(around))

    @cached_property
    def score(self) -> Scores:
        score = _ruled_score(self.first.rule)
        score[self.unruled] = np.concatenate(self._in_parts(self.model.score, self.unruled))
        return score

    def evidence(self, pairs: Rows) -> pl.Series:
        """As `Model.explain` gives it. A pair that a rule settled has none."""
        return self._worded(self.model.explain, pairs, True).fill_null("{}").alias("evidence")

    def objections(self, pairs: Rows) -> pl.Series:
        """What speaks most against each pair whose score falls short."""
        return self._worded(self.model.objections, pairs, self.score[pairs] <= 0)

    def _worded(self, words: Callable[[Array], pl.Series], pairs: Rows, wanted: Flags | bool) -> pl.Series:
        chosen = np.flatnonzero((self.first.rule[pairs] == Rule.NONE) & wanted)
        texts = pl.concat(self._in_parts(words, pairs[chosen]))
        return pl.repeat(None, len(pairs), dtype=pl.String, eager=True).scatter(chosen, texts)

    def _in_parts(self, function: Callable[[Array], Result], pairs: Rows) -> list[Result]:
        parts = np.array_split(pairs, len(pairs) // _SCORED_AT_ONCE + 1)
        return LOCAL.map(lambda part: function(self.features(part)), parts)
