"""What became of a pair, in words."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import polars as pl

from oneclinic.kinds.clinic import doubts
from oneclinic.kinds.clinic.features import Features
from oneclinic.kinds.clinic.rules import REASONS, Rule
from oneclinic.match.model import Weights

# A pair left apart is a close call from here up: about one chance in five of being one clinic.
REVIEW_SCORE = -1.5


def evidence_texts(features: Features, weights: Weights) -> pl.Series:
    return term_texts({name: value * np.float32(weights.final[name]) for name, value in features.items()})


def term_texts(features: Features) -> pl.Series:
    """For each pair, JSON of each term of its score that counted."""
    terms = np.column_stack(list(features.values()))
    pairs, places = np.nonzero(np.abs(terms) >= 0.005)
    names = pl.Series([f'"{name}":' for name in features]).gather(places)
    members = pl.DataFrame(
        {"pair": pairs, "text": names + pl.Series(terms[pairs, places], dtype=pl.Float64).round(2).cast(pl.String)}
    )
    found = members.group_by("pair").agg(pl.col("text").str.join(","))
    return pl.repeat("{}", len(terms), eager=True).scatter(found["pair"], "{" + found["text"] + "}")


def _worded(column: str, reasons: Mapping[Any, str]) -> pl.Expr:
    return pl.col(column).replace_strict({int(kind): text for kind, text in reasons.items()}, default=None)


_IS_VETOED = (pl.col("rule") < Rule.NONE) | (pl.col("refusal") < Rule.NONE)
# These read the columns rule, refusal, doubt, score, together, queued and rival.
OUTCOME = pl.coalesce(
    pl.when(condition).then(pl.lit(outcome))
    for outcome, condition in {
        "merged": pl.col("together"),
        "review": pl.col("queued"),
        "vetoed": _IS_VETOED,
        "outscored": pl.col("rival").is_not_null(),
        "apart": pl.lit(True),
    }.items()
)


def reason_for(kind: str, rules: Mapping[Any, str], doubted: Mapping[Any, str]) -> pl.Expr:
    """`kind` is clinic or practitioner. The others have the words for each rule and each doubt."""
    together, score, doubt, rival = map(pl.col, ("together", "score", "doubt", "rival"))
    conflict = f"these two match, but other listings of their {kind}s conflict: "
    cases = (
        (pl.col("refusal") < Rule.NONE, conflict + _worded("refusal", rules)),
        (together & (pl.col("rule") < Rule.NONE), pl.lit("a reviewer's merge overrides a veto")),
        (pl.col("rule") != Rule.NONE, _worded("rule", rules)),
        (together & (score > 0) & (doubt == 0), pl.lit(f"the evidence adds up to one {kind}")),
        (together, pl.lit("other listings join them")),
        ((doubt != 0) & ((score > 0) | rival.is_null()), _worded("doubt", doubted)),
        (rival.is_not_null(), rival + " is at least as good a match for one of them"),
        (score > 0, pl.lit(f"these two match, but the other listings of their {kind}s do not")),
        (score > REVIEW_SCORE, pl.lit("the evidence falls just short")),
        (pl.col("queued"), pl.lit("the evidence falls short, but they share too much to be left unseen")),
        (pl.lit(True), pl.lit("the evidence falls short")),
    )
    return pl.coalesce(pl.when(condition).then(reason) for condition, reason in cases)


REASON = reason_for("clinic", REASONS, doubts.REASONS)
