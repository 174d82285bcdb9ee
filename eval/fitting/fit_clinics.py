"""What the model of clinics is fitted on: labelled sets in several shapes, invented practices and the hard cases."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import polars as pl

from boosting import Examples, boost, model_of, regress
from hard_cases import FITTED, hard_cases
from invented_practices import invented_practices
from labelled import PAIR, LabelledSet, mixed, ordered
from oneclinic.kinds import CLINIC
from oneclinic.kinds.clinic.blocking import Blocks, block
from oneclinic.kinds.clinic.rules import Rule
from oneclinic.kinds.clinic.scoring import FirstPass, Scored, first_pass
from oneclinic.kinds.clinic.statistics import Statistics, pair_view
from oneclinic.match.features import PairView
from oneclinic.match.feed_priors import FeedPriors, estimate_priors
from oneclinic.match.model import Model
from oneclinic.match.regions import Part, Parts
from oneclinic.runtime.workers import INLINE
from oneclinic.vocabulary.specialties import load_vocabulary

BLANK = model_of(CLINIC.features, {})
# An identifier that survived a move labels two streets as one clinic. Where the phone or the name stayed, that is often
# right, and the pair counts half. Otherwise they are two clinics until a reviewer says so, and the pair is no match.
MOVE_SHARE, OVERRULED_SHARE = 0.5, 0.3
# What each pair of a hard case counts for at first, in a large input and alone. A large case counts as ten pairs.
CASE_SHARE, LONE_CASE_SHARE, MOST_CASE_PAIRS = 3.0, 9.0, 10
# Of the pairs that the first pass gets plainly right, one in this many stands for all.
EASY_STEP = 6
TREES = 120


@dataclass(frozen=True, eq=False)
class Input:
    """The candidate pairs of some labelled listings. None of this depends on a model, so every fit shares it."""

    feeds: Sequence[str]
    statistics: Statistics
    sides: PairView
    first: FirstPass
    examples: Examples  # of the pairs that no rule settles
    folds: np.ndarray  # of their two sides
    background: "Input | None" = None  # the larger input that these listings stand in

    def seen(self, held_out: int | None) -> np.ndarray:
        return (self.folds != held_out).all(axis=1) & (self.examples.share > 0)

    def in_context(self, model: Model, held_out: int | None) -> Examples:
        """With the features of rivals and feeds, which depend on the weights of the first pass."""
        first = self._first_pass(model)
        scored = Scored(self.sides, first, self._priors(model), model)
        examples, score = replace(self.examples, rows=scored.features(scored.unruled)), first.score[scored.unruled]
        is_easy = np.where(examples.is_match, score > 4, score < -3.5) & ~examples.is_firm
        share = examples.share * np.where(is_easy, EASY_STEP * (np.cumsum(is_easy) % EASY_STEP == 0), 1)
        return replace(examples, share=share).only(self.seen(held_out) & first.matter[scored.unruled] & (share > 0))

    def _first_pass(self, model: Model) -> FirstPass:
        score = self.first.score.copy()
        score[self.first.rule == Rule.NONE] = model.first_pass(self.first.features)
        return replace(self.first, score=score)

    def _priors(self, model: Model) -> FeedPriors:
        if self.background:
            return FeedPriors.known(self.feeds, _priors_by_feed(self.background, model))
        sides, score = self.sides, self._first_pass(model).score
        return estimate_priors(
            sides.profiles["feed"], sides.profiles["state"], sides.a, sides.b, score, len(self.feeds)
        )


@cache
def _priors_by_feed(background: Input, model: Model) -> dict:
    return background._priors(model).by_feed(background.feeds)


def _labels(labelled: LabelledSet, blocks: Blocks, sides: PairView) -> pl.DataFrame:
    rows = labelled.listings.select("source_id", "clinic", "fold", "origin")[blocks.regions.select(["row"])["row"]]
    pairs = rows[sides.a].hstack(rows[sides.b].rename(lambda name: f"{name}_b"))
    pairs = pairs.with_columns(ordered("source_id", "source_id_b"))
    pairs = pairs.join(labelled.suspect.with_columns(is_suspect=True), on=PAIR, how="left", maintain_order="left")
    return pairs.with_columns(
        pl.col("is_suspect").fill_null(False),
        is_match=pl.col("clinic") == pl.col("clinic_b"),
        across_sets=pl.col("origin") != pl.col("origin_b"),
    )


def _input(labelled: LabelledSet, statistics: Statistics | None = None) -> Input:
    blocks = block(Parts(labelled.listings), load_vocabulary(), statistics or {}, INLINE)
    sides = pair_view(Part(blocks.regions.select(), blocks.candidates), blocks.statistics)
    first = first_pass(sides, BLANK)
    unruled = sides.only(first.rule == Rule.NONE)
    labels = _labels(labelled, blocks, unruled)
    is_match, is_suspect, across_sets = labels.select("is_match", "is_suspect", "across_sets").to_numpy().T
    has = {name: values > 0 for name, values in BLANK.unpack(first.features).items()}

    moved = is_suspect & has["house_differs"] & ~has["phone_same"] & (has["phone_differs"] | ~has["name_same"])
    is_overruled = is_match & (moved | has["two_sites"] | has["two_phones_no_street"])
    share = np.select([is_overruled, is_suspect], [OVERRULED_SHARE, is_match * MOVE_SHARE], 1.0)
    if across_sets.any():
        # Two sets may hold one clinic under two labels. A pair across sets is a non-match only if it looks like none.
        one_kind = unruled.known("likely_families") & unruled.families_meet("likely_families")
        share *= across_sets & ~one_kind & (first.named[first.rule == Rule.NONE] <= 0.5)
    examples = Examples(first.features, is_match & ~is_overruled, share, is_overruled, np.zeros(len(share), bool))
    only_feeds = PairView(sides.profiles.only(["feed", "state"]), sides.a, sides.b)
    return Input(blocks.feeds, blocks.statistics, only_feeds, first, examples, labels["fold", "fold_b"].to_numpy())


@cache
def _shapes(labelled: LabelledSet) -> tuple[list[Input], list[Input]]:
    """For both passes, starting with the set as it is; and those that differ from it only in their rivals."""
    whole = (labelled, labelled.pooled(), labelled.sparse("d"), labelled.patchy("f"), labelled.owned("g"))
    thinned = (labelled.thinned("a"), labelled.thinned("b"), labelled.thinned("c").pooled(), labelled.scattered("e"))
    return list(map(_input, whole)), list(map(_input, thinned))


@cache
def _mixed(*sets: LabelledSet) -> Input:
    return _input(mixed(list(sets)))


@cache
def _cases(among: LabelledSet | None) -> list[Input]:
    """The hard cases by themselves, or as rows of the largest feeds of a set."""
    background, inputs = among and _shapes(among)[0][0], []
    for case in hard_cases(FITTED):
        if among not in (None, invented_practices()) and not case.among_lists:
            continue
        labelled = case.in_feeds_of(among.listings) if among else case.labelled
        found = _input(labelled, background and background.statistics)
        is_match = found.examples.is_match | found.examples.is_firm  # a case's own label is never overruled
        # A feed that never repeats a clinic outweighs any likeness, so there a repeat is left to a reviewer.
        is_left = is_match & (case.queued is not None or (among is not None and len(found.feeds) == 1))
        share = ~is_left * (CASE_SHARE if among else LONE_CASE_SHARE) / max(1, len(is_match) / MOST_CASE_PAIRS)
        every = np.ones(len(is_match), bool)
        examples = Examples(found.first.features, is_match, share, every, every)
        inputs.append(replace(found, examples=examples, folds=np.full_like(found.folds, -1), background=background))
    return inputs


def fit(sets: Sequence[LabelledSet], held_out: int | None = None) -> Model:
    """No label of the fold `held_out` is used."""
    with_invented = [*sets, invented_practices()]
    whole = [each for labelled in with_invented for each in _shapes(labelled)[0]] + _cases(None)
    whole += [_mixed(*sets)] if len(sets) > 1 else []
    weights = _regress(Examples.joined(each.examples.only(each.seen(held_out)) for each in whole))
    first = model_of(CLINIC.features, weights)
    thinned = [each for labelled in with_invented for each in _shapes(labelled)[1]]
    examples = Examples.joined(each.in_context(first, held_out) for each in whole + thinned)
    cases = Examples.joined(each.in_context(first, held_out) for among in with_invented for each in _cases(among))
    # What the sum learns of the hard cases, the trees need not, and their corrections do more harm to other pairs.
    base = _regress(Examples.joined([examples, replace(cases, share=cases.share * LONE_CASE_SHARE / CASE_SHARE)]))
    return boost(Examples.joined([examples, cases]), model_of(CLINIC.features, weights, base), TREES)


def _regress(examples: Examples) -> dict[str, float]:
    """Overruled pairs are left to the trees, which keep them just below zero, where a reviewer sees them first."""
    return regress(examples.only(examples.is_case | ~examples.is_firm), CLINIC.features)
