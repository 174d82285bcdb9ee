"""Fit the matcher's weights on labelled sets, by logistic regression in two passes.

    python eval/fitting/fit_matcher.py SET_DIR... [--out FILE]

Without --out it rewrites the shipped weights. See labelled.py for what a set holds.
"""

import argparse
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import polars as pl
import tomlkit
from scipy.optimize import minimize
from scipy.special import expit

from hard_cases import hard_cases
from invented_practices import invented_practices
from labelled import PAIR, LabelledSet, load, mixed, ordered
from oneclinic.resolve.compare import compare
from oneclinic.resolve.matcher import resolve
from oneclinic.resolve.rules import Rule
from oneclinic.resolve.weights import SHIPPED, SHIPPED_FILE, Weights
from oneclinic.vocabulary.specialties import load_vocabulary

# An identifier that survived a move labels two streets as one clinic. That is often right, so it counts a little.
MOVE_SHARE = 0.15
CASE_SHARE = 15.0
RIDGE = 0.5
BOUNDS = {"for": (0, None), "against": (None, 0), None: (None, None)}


def examples(labelled: LabelledSet, weights: Weights, held_out: int | None) -> pl.DataFrame:
    """The evidence of each pair that the rules leave open, with its `is_match` and its `share` in the fit."""
    resolution = resolve(labelled.listings, load_vocabulary(), weights=weights, statistics=labelled.statistics)
    scored = resolution.scored
    unruled = np.flatnonzero(scored.rule == Rule.NONE)
    sides = scored.sides.only(unruled)
    rows = labelled.listings.select("source_id", "clinic", "fold")[resolution.order]
    pairs = rows[sides.a].hstack(rows[sides.b].rename(lambda name: f"{name}_b"))
    pairs = pairs.with_columns(*ordered("source_id", "source_id_b"), is_match=pl.col("clinic") == pl.col("clinic_b"))
    pairs = pairs.join(labelled.suspect.with_columns(doubt=True), on=PAIR, how="left", maintain_order="left")
    is_seen = pl.col("fold").ne_missing(held_out) & pl.col("fold_b").ne_missing(held_out)
    share = pl.when("doubt").then(pl.col("is_match") * MOVE_SHARE).otherwise(1.0) * is_seen * labelled.share
    evidence = pl.DataFrame(compare(sides) | scored.context(unruled)).cast(pl.Float32)
    return evidence.hstack(pairs.select("is_match", share=share)).filter(pl.col("share") > 0)


def regress(frames: Iterable[pl.DataFrame], names: Sequence[str]) -> dict[str, float]:
    data = pl.concat(frames).group_by(*names, "is_match", maintain_order=True).agg(pl.col("share").sum())
    evidence, share = data.select(names).to_numpy().astype(float), data["share"].to_numpy()
    is_match = data["is_match"].to_numpy()

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        score = evidence @ weights
        value = share @ (np.logaddexp(0, score) - is_match * score) + RIDGE * weights @ weights
        return value, (share * (expit(score) - is_match)) @ evidence + 2 * RIDGE * weights

    table = tomllib.loads(SHIPPED_FILE.read_text("utf-8"))
    bounds = [BOUNDS[table[name].get("speaks")] for name in names]
    result = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", bounds=bounds, options={"maxcor": 40})
    return {name: round(float(weight), 2) + 0.0 for name, weight in zip(names, result.x, strict=True)}


@cache
def _hard_cases() -> list[LabelledSet]:
    """Each by itself and as a part of a large input, and in no fold."""
    cases = [replace(case, listings=case.listings.with_columns(fold=pl.lit(-1))) for case in hard_cases()]
    return [replace(case, statistics=known, share=CASE_SHARE) for case in cases for known in (None, {"sites": 5000})]


def fit(sets: Sequence[LabelledSet], held_out: int | None = None) -> Weights:
    """No label of fold `held_out` is used."""
    shapes = [mixed(list(sets))]
    sets = [*sets, invented_practices()]
    shapes += [shape for each in sets for shape in (each, each.pooled())]
    shapes += _hard_cases()
    alone = regress((examples(shape, SHIPPED, held_out) for shape in shapes), list(SHIPPED.alone))
    first_pass = Weights(alone, SHIPPED.final)
    shapes += [shape for each in sets for shape in (each.thinned("a"), each.thinned("b"), each.thinned("c").pooled())]
    return Weights(alone, regress((examples(shape, first_pass, held_out) for shape in shapes), list(SHIPPED.final)))


def write(weights: Weights, path: Path) -> None:
    document = tomlkit.parse(SHIPPED_FILE.read_text("utf-8"))
    for key, fitted in vars(weights).items():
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
