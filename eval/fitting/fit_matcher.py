"""Fit the matcher's weights on labelled sets, by logistic regression in two passes.

    python eval/fitting/fit_matcher.py SET_DIR... [--out FILE]

Without --out it rewrites the shipped weights. See labelled.py for what a set holds.
"""

import argparse
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np
import polars as pl
import tomlkit
from scipy.optimize import minimize
from scipy.special import expit

from hard_cases import FITTED, hard_cases
from invented_practices import invented_practices
from labelled import PAIR, LabelledSet, load, mixed, ordered
from oneclinic.kinds import CLINIC, clinic
from oneclinic.kinds.clinic.features import compare
from oneclinic.kinds.clinic.rules import Rule
from oneclinic.kinds.clinic.scoring import Scored
from oneclinic.match.features import weighted_sum
from oneclinic.match.feed_priors import estimate_priors
from oneclinic.match.model import Model
from oneclinic.match.scope import Everything
from oneclinic.settings import Settings

SHIPPED, SHIPPED_FILE = CLINIC.model, Path(clinic.__file__).with_name("weights.toml")
# An identifier that survived a move labels two streets as one clinic. That is often right, so it counts half.
MOVE_SHARE = 0.5
CASE_SHARE = 15.0
RIDGE = 0.5
BOUNDS = {"for": (0, None), "against": (None, 0), None: (None, None)}


@dataclass(frozen=True)
class Examples:
    """The pairs of one input that the rules leave open. None of this depends on the weights, so every fit shares it."""

    scored: Scored
    unruled: np.ndarray
    evidence: pl.DataFrame
    labels: pl.DataFrame  # is_match, the pair's share in the fit, and the folds of its sides

    def table(self, held_out: int | None, alone: dict[str, float] | None = None) -> pl.DataFrame:
        """With the first pass's weights, `alone`, it has the evidence of rivals too."""
        is_seen = pl.col("fold").ne_missing(held_out) & pl.col("fold_b").ne_missing(held_out)
        table = self.evidence.hstack(self.labels)
        if alone:
            sides, score = self.scored.sides, self.scored.marks.alone.copy()
            score[self.unruled] = weighted_sum(
                {each.name: each.to_numpy() for each in self.evidence}, alone, len(table)
            )
            priors = estimate_priors(sides.profiles["feed"], sides.a, sides.b, score)
            scored = Scored.of(sides, replace(self.scored.marks, alone=score), priors)
            table = table.hstack(pl.DataFrame(scored.context(self.unruled)).cast(pl.Float32))
        return table.filter(is_seen, pl.col("share") > 0)


def examples(labelled: LabelledSet) -> Examples:
    resolution = CLINIC.matcher(Settings(), {}).match(labelled.listings, Everything(labelled.statistics, keep_all=True))
    scored = resolution.scored
    unruled = np.flatnonzero(scored.marks.rule == Rule.NONE)
    sides = resolution.sides.only(unruled)
    rows = labelled.listings.select("source_id", "clinic", "fold", "origin")[resolution.order]
    pairs = rows[sides.a].hstack(rows[sides.b].rename(lambda name: f"{name}_b"))
    pairs = pairs.with_columns(*ordered("source_id", "source_id_b"), is_match=pl.col("clinic") == pl.col("clinic_b"))
    pairs = pairs.join(labelled.suspect.with_columns(doubt=True), on=PAIR, how="left", maintain_order="left")
    share = pl.when("doubt").then(pl.col("is_match") * MOVE_SHARE).otherwise(1.0) * labelled.share
    # A doubt settles its pair whatever the score, so the weights need not.
    share *= pl.Series(scored.marks.doubt[unruled] == 0)
    # Two sets may hold one clinic under two labels. A pair across sets is a non-match only if it looks like none.
    one_kind = sides.known("likely_families") & sides.families_meet("likely_families")
    looks_alike = pl.Series(one_kind | (scored.marks.named[unruled] > 0.5))
    share *= ~((pl.col("origin") != pl.col("origin_b")) & looks_alike)
    evidence = pl.DataFrame(compare(sides)).cast(pl.Float32)
    return Examples(scored, unruled, evidence, pairs.select("is_match", "fold", "fold_b", share=share))


def regress(frames: Iterable[pl.DataFrame], names: Sequence[str], shipped: Path = SHIPPED_FILE) -> dict[str, float]:
    data = pl.concat(frames).group_by(*names, "is_match", maintain_order=True).agg(pl.col("share").sum())
    evidence, share = data.select(names).to_numpy().astype(float), data["share"].to_numpy()
    is_match = data["is_match"].to_numpy()

    # Rare evidence has a far flatter loss than common evidence. On one scale the search takes a fraction of the steps.
    scale = 1 / np.sqrt(share @ evidence**2 / 100 + 2 * RIDGE)

    def loss(scaled: np.ndarray) -> tuple[float, np.ndarray]:
        weights = scaled * scale
        score = evidence @ weights
        value = share @ (np.logaddexp(0, score) - is_match * score) + RIDGE * weights @ weights
        return value, ((share * (expit(score) - is_match)) @ evidence + 2 * RIDGE * weights) * scale

    table = tomllib.loads(shipped.read_text("utf-8"))
    bounds = [BOUNDS[table[name].get("speaks")] for name in names]
    result = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", bounds=bounds, options={"maxcor": 40})
    return {name: round(float(weight), 2) + 0.0 for name, weight in zip(names, result.x * scale, strict=True)}


@cache
def _hard_cases() -> list[Examples]:
    """Each by itself and as a part of a large input, and in no fold."""
    sets = (case.labelled for case in hard_cases(FITTED))
    cases = [replace(case, listings=case.listings.with_columns(fold=pl.lit(-1, pl.Int64))) for case in sets]
    return [
        examples(replace(case, statistics=known, share=CASE_SHARE))
        for case in cases
        for known in (None, {"sites": 5000})
    ]


@cache
def _shapes(labelled: LabelledSet) -> tuple[list[Examples], list[Examples]]:
    """For both passes, and for the second only: a thinned set differs from the whole one just in its rivals."""
    whole = (labelled, labelled.pooled(), labelled.sparse("d"))
    thinned = (labelled.thinned("a"), labelled.thinned("b"), labelled.thinned("c").pooled(), labelled.scattered("e"))
    return list(map(examples, whole)), list(map(examples, thinned))


@cache
def _mixed(*sets: LabelledSet) -> Examples:
    return examples(mixed(list(sets)))


def fit(sets: Sequence[LabelledSet], held_out: int | None = None) -> Model:
    """No label of fold `held_out` is used."""
    whole, thinned = (list(chain(*shapes)) for shapes in zip(*map(_shapes, [*sets, invented_practices()]), strict=True))
    whole += [_mixed(*sets), *_hard_cases()]
    alone = regress((each.table(held_out) for each in whole), list(SHIPPED.alone))
    final = regress((each.table(held_out, alone) for each in whole + thinned), list(SHIPPED.final))
    return replace(SHIPPED, alone=alone, final=final)


def write(weights: Model, path: Path, shipped: Path = SHIPPED_FILE) -> None:
    document = tomlkit.parse(shipped.read_text("utf-8"))
    for key, fitted in (("alone", weights.alone), ("final", weights.final)):
        for name, weight in fitted.items():
            document[name][key] = weight
    path.write_text(tomlkit.dumps(document), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="+", type=Path)
    parser.add_argument("--out", type=Path, default=SHIPPED_FILE)
    arguments = parser.parse_args()
    write(fit([load(folder) for folder in arguments.sets]), arguments.out)


if __name__ == "__main__":
    main()
