"""What a matcher found: the clusters, the pairs that hold them together, the close calls, and the words for each."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl

from oneclinic.errors import NotFoundError
from oneclinic.match.arrays import Array, Rows, pair_codes, positions
from oneclinic.match.blocking import Candidates
from oneclinic.match.clustering import Clustering
from oneclinic.model.listings import STORED_LISTING
from oneclinic.model.pair_columns import PAIR_NAMES
from oneclinic.model.pairs import ListingRef

# A pair left apart is a close call from here up: about one chance in five of being one clinic.
REVIEW_SCORE = -1.5
# Each kind numbers its rules: a veto is below this, and a rule that merges is above.
NO_RULE = 0


class Resolution(ABC):
    """Rows are in the matcher's own order, and a pair is named by its place among `pairs`."""

    statistics: Any  # those that it was matched under, with any that it measured
    pairs: Candidates  # those that matter
    clustering: Clustering
    # The stored listings around a neighbourhood, which a close call may name. They follow the input rows in `order`.
    outside = STORED_LISTING.to_frame()

    @cached_property
    def cluster(self) -> pl.Series:
        """For each input row. Equal labels are one entity; the numbers mean nothing."""
        labels = np.empty(len(self.order), np.uint32)
        labels[self.order] = self.clustering.label
        return pl.Series("cluster", labels[: len(labels) - len(self.outside)])

    def links(self, rows: pl.Series | None = None) -> pl.DataFrame:
        """LINK rows of the pairs that hold together the clusters of those input rows, by default all."""
        wanted = self.clustering.linked
        if rows is not None:
            label = self.clustering.label[self.pairs.ends[0]]
            wanted = wanted & np.isin(label, self.cluster.gather(rows).to_numpy(), kind="table")
        return self.describe(self._spanning(np.flatnonzero(wanted)))

    def review(self) -> pl.DataFrame:
        """LINK rows of the close calls: the best such pair between any two entities."""
        return self.describe(self._close_calls)

    def explain(self, a: ListingRef, b: ListingRef) -> dict[str, Any]:
        """Any two listings as a LINK row, with `evidence` parsed. The match must have been told to `keep_all`."""
        one, other = self._row_of(a), self._row_of(b)
        at, compared = positions(self.pairs.codes, pair_codes(one, other))
        if compared[0]:
            pair = self.describe(at).row(0, named=True)
        elif self.clustering.label[one] == self.clustering.label[other]:
            pair = unscored("merged", "they were not compared, but other listings join them")
        else:
            pair = self._describe_other(one, other)
        score = None if pair["score"] is None else round(pair["score"], 2)
        return pair | dict(zip(PAIR_NAMES, (*a, *b), strict=True), score=score, evidence=json.loads(pair["evidence"]))

    def _row_of(self, listing: ListingRef) -> Rows:
        rows = (self.listings["feed"] == listing.feed) & (self.listings["source_id"] == listing.source_id)
        if not rows.any():
            raise NotFoundError(f"There is no live listing {listing}. `show` prints a clinic's listings.")
        return rows.arg_true().to_numpy().astype(np.int64)

    @property
    @abstractmethod
    def listings(self) -> pl.DataFrame:
        """`feed` and `source_id` of each row."""

    @property
    @abstractmethod
    def order(self) -> Array:
        """The input row of each row."""

    @property
    @abstractmethod
    def notes(self) -> list[str]:
        """For the run's summary."""

    @abstractmethod
    def describe(self, pairs: Rows) -> pl.DataFrame:
        """LINK rows of those pairs, in that order."""

    @abstractmethod
    def pairs_reached(self, truth: pl.Series) -> int:
        """How many of the pairs that share a true label were within reach of blocking. `truth` is for each row."""

    @cached_property
    def _close_calls(self) -> Rows:
        return self._find_close_calls()

    @abstractmethod
    def _find_close_calls(self) -> Rows:
        """In order."""

    @abstractmethod
    def _describe_other(self, one: Rows, other: Rows) -> dict[str, Any]:
        """As a LINK row, of two listings in different clusters that are not among `pairs`."""

    def _spanning(self, linked: Rows) -> Rows:
        """Those of the linked pairs that are worth storing."""
        return linked


def unscored(outcome: str, reason: str) -> dict[str, Any]:
    return {"outcome": outcome, "via": None, "reason": reason, "score": None, "evidence": "{}"}


def _worded(column: str, reasons: Mapping[Any, str]) -> pl.Expr:
    return pl.col(column).replace_strict({int(kind): text for kind, text in reasons.items()}, default=None)


_IS_VETOED = (pl.col("rule") < NO_RULE) | (pl.col("refusal") < NO_RULE)
# These read the columns rule, refusal, score, together, queued, rival and objection.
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


def reason_for(kind: str, rules: Mapping[Any, str]) -> pl.Expr:
    """`kind` is clinic or practitioner, and `rules` has the words for each rule."""
    together, score, rival, objection = map(pl.col, ("together", "score", "rival", "objection"))
    conflict = f"these two match, but other listings of their {kind}s conflict: "
    why_short = (" (" + objection + ")").fill_null("")
    cases = (
        (pl.col("refusal") < NO_RULE, conflict + _worded("refusal", rules)),
        (together & (pl.col("rule") < NO_RULE), pl.lit("a reviewer's merge overrides a veto")),
        (pl.col("rule") != NO_RULE, _worded("rule", rules)),
        (together & (score > 0), pl.lit(f"the evidence adds up to one {kind}")),
        (together, pl.lit("other listings join them")),
        (rival.is_not_null(), rival + " is at least as good a match for one of them"),
        (score > 0, pl.lit(f"these two match, but the other listings of their {kind}s do not")),
        (score > REVIEW_SCORE, "the evidence falls just short" + why_short),
        (pl.col("queued"), "the evidence falls short" + why_short + ", but they share too much to be left unseen"),
        (pl.lit(True), "the evidence falls short" + why_short),
    )
    return pl.coalesce(pl.when(condition).then(reason) for condition, reason in cases)
