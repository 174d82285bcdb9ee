"""What the matcher found among people, and its reasons."""

from functools import cached_property
from typing import Any

import numpy as np
import polars as pl

from oneclinic.kinds.practitioner.blocking import PersonBlocks
from oneclinic.kinds.practitioner.clustering import best_first
from oneclinic.kinds.practitioner.keys import KEYS, LABELS
from oneclinic.kinds.practitioner.rules import NEW_SURNAME, QUESTIONS, REASONS, REPEAT, SHARED_NPI, TWO_NPIS, PersonRule
from oneclinic.kinds.practitioner.scoring import Judged, judged_alone, per_distinct_row
from oneclinic.match.arrays import Array, Rows, components, pair_codes, positions, run_starts, spanning_forest
from oneclinic.match.blocking import Candidates
from oneclinic.match.clustering import Clustering
from oneclinic.match.features import PairView
from oneclinic.match.model import Model
from oneclinic.match.resolution import (
    OUTCOME,
    REVIEW_SCORE,
    Resolution,
    reason_for,
    unscored,
)
from oneclinic.model.listings import KEY
from oneclinic.model.pair_columns import LINK, named_ends
from oneclinic.runtime.workers import LOCAL

_QUESTION = pl.col("question").replace_strict(QUESTIONS, default=None)
_REASON = pl.coalesce(
    pl.when(~pl.col("together"), pl.col("rival").is_null()).then(_QUESTION),
    reason_for("practitioner", REASONS),
)
_DESCRIBED_AT_ONCE = 50_000


class PractitionerResolution(Resolution):
    def __init__(self, blocks: PersonBlocks, judged: Judged, clustering: Clustering, model: Model) -> None:
        self.blocks, self.judged, self.clustering, self.model = blocks, judged, clustering, model
        self.statistics, self.pairs = blocks.statistics, judged.pairs

    @property
    def order(self) -> Array:
        return self.blocks.order

    @cached_property
    def listings(self) -> pl.DataFrame:
        return self.blocks.listings[self.order]

    @property
    def notes(self) -> list[str]:
        count = self.blocks.untrusted_npis
        return [f"Listings whose NPI was ignored, as it stands on several people's rows: {count:,}."] if count else []

    def pairs_reached(self, truth: pl.Series) -> int:
        """A person's many listings are compared along a chain, so these are the pairs that a chain joins."""
        a, b = self.blocks.pairs.ends
        is_true = (truth.gather(a) == truth.gather(b)).fill_null(False).to_numpy()
        sizes = np.bincount(components(len(truth), a[is_true], b[is_true]))
        return int((sizes * (sizes - 1) // 2).sum())

    def _spanning(self, linked: Rows) -> Rows:
        judged = self.judged.only(linked)
        sides = PairView(self.blocks.profiles, *judged.pairs.ends)
        order = best_first(sides, judged.rule, judged.first_pass)
        return np.sort(linked[order[spanning_forest(len(self.order), sides.a[order], sides.b[order])]])

    def _describe_other(self, one: Rows, other: Rows) -> dict[str, Any]:
        at, proposed = positions(self.blocks.pairs.codes, pair_codes(one, other))
        if not proposed[0]:
            return unscored("never compared", self._why_never_compared(one, other))
        judged = judged_alone(self.blocks, self.model, self.blocks.pairs.only(at))
        return self._words(judged, np.zeros(1, np.int8), np.zeros(1, bool)).row(0, named=True)

    def _why_never_compared(self, one: Rows, other: Rows) -> str:
        ends = [self.blocks.profiles.take(rows) for rows in (one, other)]
        if ends[0]["name"] == ends[1]["name"]:
            reason = "many listings have this name, and each met only its nearest"
        elif any(np.isin(key.entries(ends[0])[1], key.entries(ends[1])[1]).any() for key in KEYS):
            reason = "they share a key, but their names are too unlike or too common, or other listings of them met"
        else:
            reason = "they share no NPI, licence or key of their names"
        rule = PersonRule(judged_alone(self.blocks, self.model, Candidates.of(one, other, 0)).rule[0])
        return reason + (f"; besides, {REASONS[rule]}" if rule < PersonRule.NONE else "")

    def _find_close_calls(self) -> Rows:
        label, (a, b) = self.clustering.label, self.judged.pairs.ends
        pairs = np.flatnonzero(label[a] != label[b])
        judged, left, right = self.judged.only(pairs), label[a[pairs]], label[b[pairs]]
        score, has_npi = judged.score, np.bincount(label, self.blocks.profiles["npi"]) > 0
        is_close = ((score > REVIEW_SCORE) | np.isin(judged.question, (REPEAT, NEW_SURNAME))) & ~(
            has_npi[left] & has_npi[right]
        )
        is_close &= self.clustering.refusal[pairs] != PersonRule.OTHER_GENERATION
        chosen = np.flatnonzero(is_close | np.isin(judged.question, (SHARED_NPI, TWO_NPIS)))
        people = pair_codes(left[chosen], right[chosen])
        order = np.lexsort((-score[chosen], people))
        return np.sort(pairs[chosen[order[run_starts(people[order])]]])

    def describe(self, pairs: Rows) -> pl.DataFrame:
        queued = self._close_calls

        def words(some: Rows) -> pl.DataFrame:
            return self._words(self.judged.only(some), self.clustering.refusal[some], positions(queued, some)[1])

        if not len(pairs):
            return LINK.to_frame()
        return pl.concat(LOCAL.map(words, np.array_split(pairs, len(pairs) // _DESCRIBED_AT_ONCE + 1)))

    def _named(self, rows: Array) -> pl.DataFrame:
        return self.blocks.listings[self.order[rows]]

    def _words(self, judged: Judged, refusal: Array, queued: Array) -> pl.DataFrame:
        sides, label = PairView(self.blocks.profiles, *judged.pairs.ends), self.clustering.label
        unruled, together = np.flatnonzero(judged.rule == PersonRule.NONE), label[sides.a] == label[sides.b]
        rows = judged.only(unruled).features(self.blocks, self.model)
        apart = ~together[unruled]
        objections = pl.repeat(None, len(sides), dtype=pl.String, eager=True).scatter(
            unruled[apart], self.model.objections(rows[apart])
        )
        has_rival = pl.Series(judged.rival >= 0)
        facts = self._named(judged.rival).select(rival=pl.when(has_rival).then(pl.concat_str(KEY, separator=":")))
        facts = facts.hstack(
            pl.DataFrame(
                {"rule": judged.rule, "question": judged.question, "score": judged.score.astype(float).round(2)}
                | {"refusal": refusal, "together": together, "queued": queued, "objection": objections}
            )
        )
        words = facts.select(
            outcome=OUTCOME,
            via=pl.Series(LABELS).gather(judged.pairs.key),
            reason=_REASON,
            score=pl.when(pl.col("rule") == PersonRule.NONE).then("score").cast(pl.Float32),
            evidence=pl.repeat("{}", len(sides), eager=True).scatter(
                unruled, per_distinct_row(self.model.explain, rows)
            ),
        )
        return named_ends(self._named(sides.a), self._named(sides.b)).hstack(words)
