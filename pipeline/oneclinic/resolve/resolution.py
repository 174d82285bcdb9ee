"""What the matcher found, and its reasons."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl

from oneclinic.model.json_text import json_object
from oneclinic.model.listings import KEY
from oneclinic.model.pair_columns import in_key_order
from oneclinic.resolve import doubts
from oneclinic.resolve.arrays import Flags, Rows, Scores, pair_codes, run_starts
from oneclinic.resolve.candidates import LABELS, WINDOW, Candidates
from oneclinic.resolve.cluster import Clustering, JudgedPairs
from oneclinic.resolve.compare import compare
from oneclinic.resolve.profiles import Census
from oneclinic.resolve.rules import REASONS, Rule
from oneclinic.resolve.score import Scored
from oneclinic.resolve.weights import Weights

# A pair left apart is a close call from here up: about one chance in five of being one clinic.
REVIEW_SCORE = -1.5
_PLAINLY_TWO = (Rule.EXCLUDED_FAMILIES, Rule.OTHER_NUMBERS, Rule.NPI_IN_TWO_SUITES)
_LIKELY_REPEAT = 1.0
_NOTABLE_GROUP = 500
_DESCRIBED_AT_ONCE = 100_000


@dataclass(frozen=True)
class Resolution:
    listings: pl.DataFrame  # feed, source_id, zip5 and is_borrowed, in the matcher's own order
    order: pl.Series  # the input row of each of those
    census: Census
    loans: dict[str, str]  # of ZIPs
    candidates: Candidates
    scored: Scored
    score: Scores  # the sum of each pair's evidence
    judged: JudgedPairs
    clustering: Clustering
    weights: Weights

    @cached_property
    def cluster(self) -> pl.Series:
        """For each input row. Equal labels are one clinic; the numbers mean nothing."""
        labels = np.empty(len(self.order), np.uint32)
        labels[self.order.to_numpy()] = self.clustering.label
        return pl.Series("cluster", labels)

    @cached_property
    def repeat_rates(self) -> dict[str, float]:
        return dict(zip(self.listings["feed"].unique().sort(), self.scored.habits.repeat_rate.tolist(), strict=True))

    @cached_property
    def statistics(self) -> dict[str, Any]:
        """What a later look at a few listings needs to know about all of them."""
        feeds = self.scored.habits.by_feed(list(self.repeat_rates))
        return self.census.remembered() | {"feeds": feeds, "zips": self.loans}

    @property
    def borrowed_zips(self) -> pl.DataFrame:
        """`feed`, `source_id` and `zip5` of each listing that has no ZIP and was matched in the block of this one."""
        return self.listings.filter("is_borrowed").drop("is_borrowed")

    @property
    def notes(self) -> list[str]:
        large = [(size, row) for size, row in self.candidates.split_groups if size >= _NOTABLE_GROUP]
        sizes = {self.listings["zip5"][row]: size for size, row in reversed(large)}
        return [
            f"ZIP {zip5} has a block of {size:,} listings that share a phone, building or word. It was split: "
            f"each met its {2 * WINDOW} nearest names, and those with which it shares something rarer."
            for zip5, size in sorted(sizes.items())
        ]

    def links(self, rows: pl.Series | None = None) -> pl.DataFrame:
        """The pairs that hold together the clusters of the chosen input rows, with their `cluster`."""
        label = self.clustering.label[self.scored.sides.a]
        wanted = self.clustering.linked
        if rows is not None:
            wanted = wanted & np.isin(label, self.cluster.filter(rows).to_numpy(), kind="table")
        return self.describe(np.flatnonzero(wanted)).with_columns(cluster=pl.Series(label[wanted], dtype=pl.UInt32))

    def review(self) -> pl.DataFrame:
        """The close calls: the best such pair between any two clinics."""
        return self.describe(self._close_calls)

    @cached_property
    def _close_calls(self) -> Rows:
        judged, sides, label = self.judged, self.scored.sides, self.clustering.label
        clinics = pair_codes(label[sides.a], label[sides.b])
        is_two = doubts.listed_as_two(sides, judged.rule, self.scored.doubt, self.scored.habits.lists_once)
        pairs = np.flatnonzero((label[sides.a] != label[sides.b]) & ~is_two)
        rival, wins = self._rival_rows(pairs)
        has_its_match = wins & ((label[rival] == label[sides.a[pairs]]) | (label[rival] == label[sides.b[pairs]]))
        is_settled = has_its_match | np.isin(judged.rule[pairs], _PLAINLY_TWO)
        # A feed that seldom repeats a clinic outweighs almost any likeness, and sometimes does repeat one.
        is_repeat = (
            np.equal(*sides.only(pairs)["feed"])
            & (self.scored.alone[pairs] > _LIKELY_REPEAT)
            & (self.scored.doubt[pairs] == 0)
        )
        needs_a_look = (doubts.needs_a_look(sides.only(pairs)) | is_repeat) & ~is_settled
        pairs = pairs[(judged.score[pairs] > REVIEW_SCORE) | needs_a_look]
        pairs = pairs[np.lexsort((-judged.score[pairs], clinics[pairs]))]
        return np.sort(pairs[run_starts(clinics[pairs])])

    def describe(self, pairs: Rows) -> pl.DataFrame:
        """Candidate pairs, by position, in words."""
        return pl.concat(map(self._describe, np.array_split(pairs, len(pairs) // _DESCRIBED_AT_ONCE + 1)))

    def _describe(self, pairs: Rows) -> pl.DataFrame:
        sides, rule, label = self.scored.sides.only(pairs), self.judged.rule[pairs], self.clustering.label
        facts = pl.DataFrame(
            {
                "rule": rule,
                "refusal": self.clustering.refusal[pairs],
                "together": label[sides.a] == label[sides.b],
                "linked": self.clustering.linked[pairs],
                "queued": np.isin(pairs, self._close_calls),
                "doubt": self.scored.doubt[pairs],
                "score": self.score[pairs].astype(float).round(2),
                "rival": self._winning_rivals(pairs),
            }
        )
        a, b = (self.listings.select(KEY)[rows] for rows in (sides.a, sides.b))
        ends = a.rename(lambda name: f"{name}_a").hstack(b.rename(lambda name: f"{name}_b"))
        return in_key_order(ends).hstack(
            facts.select(
                outcome=_OUTCOME,
                via=pl.Series(LABELS).gather(self.candidates.key[pairs]),
                reason=_REASON,
                score=pl.when(pl.col("rule") == Rule.NONE).then("score"),
                evidence=self._evidence(pairs),
                rival="rival",
            )
        )

    def _rival_rows(self, pairs: Rows) -> tuple[Rows, Flags]:
        """The best rival, and whether it suits one side better, in a feed that lists each clinic once."""
        rivals, feeds = self.scored.rivals, self.scored.sides.profiles["feed"]
        side = rivals.score[:, pairs].argmax(axis=0)
        row, score = rivals.row[side, pairs], rivals.score[side, pairs]
        return row, (row >= 0) & (score >= self.scored.alone[pairs]) & (self.scored.habits.lists_once[feeds[row]] > 0)

    def _winning_rivals(self, pairs: Rows) -> pl.Series:
        row, wins = self._rival_rows(pairs)
        named: pl.DataFrame = self.listings[np.maximum(row, 0)]
        return named.select(pl.when(pl.Series(wins)).then(pl.concat_str(KEY, separator=":"))).to_series()

    def _evidence(self, pairs: Rows) -> pl.Series:
        """JSON of each weight that counted. A pair that a rule settled has none."""
        unruled = np.flatnonzero(self.judged.rule[pairs] == Rule.NONE)
        features = compare(self.scored.sides.only(pairs[unruled])) | self.scored.context(pairs[unruled])
        terms = pl.DataFrame(
            {name: (value * self.weights.final[name]).astype(float) for name, value in features.items()}
        )
        counted = {name: pl.when(pl.col(name).abs() >= 0.005).then(pl.col(name).round(2)) for name in features}
        texts = terms.select(json_object({name: term.cast(pl.String) for name, term in counted.items()})).to_series()
        return pl.repeat("{}", len(pairs), eager=True).scatter(unruled, texts)


def _worded(column: str) -> pl.Expr:
    reasons = doubts.REASONS if column == "doubt" else REASONS
    return pl.col(column).replace_strict({int(kind): text for kind, text in reasons.items()}, default=None)


_IS_VETOED = (pl.col("rule") < Rule.NONE) | (pl.col("refusal") < Rule.NONE)
_OUTCOME = pl.coalesce(
    pl.when(condition).then(pl.lit(outcome))
    for outcome, condition in {
        "merged": pl.col("together"),
        "review": pl.col("queued"),
        "vetoed": _IS_VETOED,
        "outscored": pl.col("rival").is_not_null(),
        "apart": pl.lit(True),
    }.items()
)
_REASON = pl.coalesce(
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
