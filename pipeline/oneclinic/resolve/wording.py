"""What became of a pair, in words."""

import numpy as np
import polars as pl

from oneclinic.resolve import doubts
from oneclinic.resolve.compare import Features
from oneclinic.resolve.rules import REASONS, Rule
from oneclinic.resolve.weights import Weights

# A pair left apart is a close call from here up: about one chance in five of being one clinic.
REVIEW_SCORE = -1.5


def evidence_texts(features: Features, weights: Weights) -> pl.Series:
    """For each pair, JSON of each weight that counted."""
    terms = np.column_stack([value * np.float32(weights.final[name]) for name, value in features.items()])
    pairs, places = np.nonzero(np.abs(terms) >= 0.005)
    names = pl.Series([f'"{name}":' for name in features]).gather(places)
    members = pl.DataFrame(
        {"pair": pairs, "text": names + pl.Series(terms[pairs, places], dtype=pl.Float64).round(2).cast(pl.String)}
    )
    found = members.group_by("pair").agg(pl.col("text").str.join(","))
    return pl.repeat("{}", len(terms), eager=True).scatter(found["pair"], "{" + found["text"] + "}")


def _worded(column: str) -> pl.Expr:
    reasons = doubts.REASONS if column == "doubt" else REASONS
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
REASON = pl.coalesce(
    pl.when(condition).then(reason)
    for condition, reason in (
        (
            pl.col("refusal") < Rule.NONE,
            "these two match, but other listings of their clinics conflict: " + _worded("refusal"),
        ),
        (pl.col("together") & (pl.col("rule") < Rule.NONE), pl.lit("a reviewer's merge overrides a veto")),
        (pl.col("rule") != Rule.NONE, _worded("rule")),
        (
            pl.col("together") & (pl.col("score") > 0) & (pl.col("doubt") == 0),
            pl.lit("the evidence adds up to one clinic"),
        ),
        (pl.col("together"), pl.lit("other listings join them")),
        ((pl.col("doubt") != 0) & ((pl.col("score") > 0) | pl.col("rival").is_null()), _worded("doubt")),
        (pl.col("rival").is_not_null(), pl.col("rival") + " is at least as good a match for one of them"),
        (pl.col("score") > 0, pl.lit("these two match, but the other listings of their clinics do not")),
        (pl.col("score") > REVIEW_SCORE, pl.lit("the evidence falls just short")),
        (pl.col("queued"), pl.lit("the evidence falls short, but they share too much to be left unseen")),
        (pl.lit(True), pl.lit("the evidence falls short")),
    )
)
