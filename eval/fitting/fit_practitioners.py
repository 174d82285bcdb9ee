"""What the model of practitioners is fitted on: labelled sets, an invented roster and the hard cases.

The invented roster teaches what real sets of one specialty lack: phones, organizations, licences and unrelated
namesakes.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import polars as pl

from boosting import FIRMNESS, Examples, boost, model_of, regress
from invented_people import FITTED, invented_set, people_cases
from labelled import PAIR, LabelledSet, ordered
from oneclinic.kinds import PRACTITIONER
from oneclinic.kinds.practitioner.blocking import PersonBlocks, block
from oneclinic.kinds.practitioner.features import compare
from oneclinic.kinds.practitioner.rules import PersonRule, rulings
from oneclinic.kinds.practitioner.scoring import judge
from oneclinic.kinds.practitioner.statistics import NO_PEOPLE, PeopleStatistics
from oneclinic.match.arrays import positions
from oneclinic.match.features import PairView
from oneclinic.match.model import Model
from oneclinic.match.regions import Parts
from oneclinic.runtime.workers import INLINE

BLANK = model_of(PRACTITIONER.features, {})
INVENTED_ROWS = 200_000
INVENTED_SHARE, SCATTERED_SHARE, CASE_SHARE = 0.1, 0.5, 1.6
# A false merge harms two people, and a missed pair one.
NON_MATCH_SHARE = 1.5
# Real errors are few and a hard case is a single pair, so the trees are small and may give one pair a leaf of its own.
TREES = 100
SHAPE = {
    "num_leaves": 8,
    "feature_fraction": 1,
    "min_sum_hessian_in_leaf": 0.2,
    "min_data_in_leaf": 1,
    "lambda_l2": 5,
}


@dataclass(frozen=True, eq=False)
class Input:
    """The candidate pairs of some labelled listings. None of this depends on a model, so every fit shares it."""

    blocks: PersonBlocks
    codes: np.ndarray  # of the pairs that no rule settles
    examples: Examples  # of those, without the evidence of rivals
    folds: np.ndarray  # of their two sides

    def seen(self, held_out: int | None, model: Model | None = None) -> Examples:
        """Who is a rival depends on a first pass, so that evidence needs a model."""
        rows, share = self.examples.rows.copy(), self.examples.share.copy()
        if model:
            judged = judge(self.blocks, model)
            rivalled = judged.only((judged.rivalry > 0) | (judged.rival >= 0))
            at = positions(self.codes, rivalled.pairs.codes)[0]
            rows[at] |= model.pack(rivalled.of_rivals)
            share[at[rivalled.rival >= 0]] = 0  # no score can merge these
        return replace(self.examples, rows=rows, share=share).only((self.folds != held_out).all(axis=1) & (share > 0))


def _input(labelled: LabelledSet, share: float, statistics: PeopleStatistics | None = None) -> Input:
    blocks = block(Parts(labelled.listings), statistics, INLINE)
    unruled = blocks.pairs.only(rulings(PairView(blocks.profiles, *blocks.pairs.ends)) == PersonRule.NONE)
    sides = PairView(blocks.profiles, *unruled.ends)
    rows = labelled.listings.select("source_id", "clinic", "fold")[blocks.order]
    pairs = rows[sides.a].hstack(rows[sides.b].rename(lambda name: f"{name}_b"))
    pairs = pairs.with_columns(*ordered("source_id", "source_id_b"), is_match=pl.col("clinic") == pl.col("clinic_b"))
    pairs = pairs.join(labelled.suspect.with_columns(is_suspect=True), on=PAIR, how="left", maintain_order="left")
    # Two people count about once, however many rows they have.
    each = share * pl.col("is_suspect").is_null() / pl.len().over(ordered("clinic", "clinic_b")).sqrt()
    is_match, none = pairs["is_match"].to_numpy(), np.zeros(len(pairs), bool)
    shares = pairs.select(each).to_series().to_numpy() * np.where(is_match, 1, NON_MATCH_SHARE)
    examples = Examples(BLANK.pack(compare(sides, blocks.feeds)), is_match, shares, none, none)
    return Input(blocks, unruled.codes, examples, pairs["fold", "fold_b"].to_numpy())


@cache
def _shapes(labelled: LabelledSet) -> list[Input]:
    """Where feeds overlap little, a listing's best candidate is often a namesake."""
    return [_input(labelled, 1), _input(labelled.scattered("a"), SCATTERED_SHARE)]


@cache
def _invented_shapes() -> list[Input]:
    roster = invented_set(INVENTED_ROWS, seed=2)
    no_npis = replace(roster, listings=roster.listings.with_columns(npi_key=pl.lit(None, pl.String)))
    one_feed = replace(no_npis, listings=no_npis.listings.filter(pl.col("feed") == pl.col("feed").min()))
    scattered = _input(no_npis.scattered("a"), INVENTED_SHARE * SCATTERED_SHARE)
    return [_input(roster, INVENTED_SHARE), _input(one_feed, INVENTED_SHARE), scattered]


def _case(labelled: LabelledSet, statistics: PeopleStatistics | None) -> Input:
    """Of more than two rows, a pair may rightly score either way, and clustering then decides."""
    is_pair = len(labelled.listings) == 2
    found = _input(labelled, CASE_SHARE if is_pair else CASE_SHARE / 10, statistics)
    every = np.full(len(found.codes), is_pair)
    return replace(found, examples=replace(found.examples, is_firm=every, is_case=every))


@cache
def _cases(among: LabelledSet | None) -> list[Input]:
    """The hard cases by themselves, or under the statistics of a set."""
    cases = people_cases(FITTED).values()
    if among is None:
        return [_case(case.labelled, statistics) for case in cases for statistics in (None, NO_PEOPLE)]
    statistics = _shapes(among)[0].blocks.statistics
    return [_case(each, statistics) for case in cases for each in case.placed(among.listings)]


def _united(parts: Sequence[Examples]) -> Examples:
    """Pairs with equal evidence are fitted as one."""
    examples = Examples.joined(parts)
    kinds = np.column_stack([examples.rows, examples.is_match, examples.is_case])
    _, first, place = np.unique(kinds.view(f"V{kinds.shape[1]}").ravel(), return_index=True, return_inverse=True)
    return replace(examples.only(first), share=np.bincount(place, examples.share))


def fit(sets: Sequence[LabelledSet], held_out: int | None = None) -> Model:
    """No label of the fold `held_out` is used."""
    inputs = [each for labelled in sets for each in (*_shapes(labelled), *_cases(labelled))]
    inputs += [*_invented_shapes(), *_cases(None)]

    def linear(examples: Examples) -> Model:
        return model_of(PRACTITIONER.features, regress(examples, PRACTITIONER.features, FIRMNESS))

    without_rivals = linear(_united([each.seen(held_out) for each in inputs]))
    examples = _united([each.seen(held_out, without_rivals) for each in inputs])
    return boost(examples, linear(examples), TREES, SHAPE)
