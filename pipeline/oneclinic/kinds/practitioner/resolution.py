"""What the matcher found among people, and its reasons."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.clustering import Clustering
from oneclinic.kinds.practitioner.clustering import best_first
from oneclinic.kinds.practitioner.features import compare, terms
from oneclinic.kinds.practitioner.keys import KEYS, LABELS
from oneclinic.kinds.practitioner.rules import DOUBTS, REASONS, REPEAT, SHARED_NPI, TWO_NPIS, Rule
from oneclinic.kinds.practitioner.scoring import RIVAL, Judged, judged_alone
from oneclinic.kinds.practitioner.statistics import PeopleStatistics
from oneclinic.match.arrays import Array, Rows, pair_codes, positions, run_starts, spanning_forest
from oneclinic.match.blocking import Candidates
from oneclinic.match.features import Sides
from oneclinic.match.resolution import OUTCOME, REVIEW_SCORE, reason_for, term_texts
from oneclinic.model.listings import KEY
from oneclinic.model.pair_columns import LINK, named_ends
from oneclinic.model.pairs import Explanation, ListingRef
from oneclinic.resolve.explain import explanation_of, joined_by_others, row_of
from oneclinic.resolve.people.roster import Roster
from oneclinic.runtime.workers import LOCAL

_REASON = (
    pl.when(pl.col("doubt") == TWO_NPIS)
    .then(pl.lit(DOUBTS[TWO_NPIS]))
    .otherwise(reason_for("practitioner", REASONS, DOUBTS))
)
_DESCRIBED_AT_ONCE = 50_000


@dataclass(frozen=True)
class PeopleResolution:
    roster: Roster
    listings: pl.DataFrame  # `feed` and `source_id`, for each input row
    judged: Judged
    clustering: Clustering
    weights: Mapping[str, float]

    @property
    def statistics(self) -> PeopleStatistics:
        return self.roster.statistics

    @property
    def notes(self) -> list[str]:
        count = self.roster.untrusted_npis
        return [f"Listings whose NPI was ignored, as it stands on several people's rows: {count:,}."] if count else []

    @cached_property
    def cluster(self) -> pl.Series:
        """For each input row. Equal labels are one practitioner; the numbers mean nothing."""
        labels = np.empty(len(self.listings), np.uint32)
        labels[self.roster.order] = self.clustering.label
        return pl.Series("cluster", labels)

    def links(self, rows: pl.Series | None = None) -> pl.DataFrame:
        """LINK rows, in key order, that hold together the clusters of those input rows."""
        wanted, label = self.clustering.linked, self.clustering.label
        if rows is not None:
            wanted = wanted & np.isin(
                label[self.judged.pairs.ends[0]], self.cluster.gather(rows).to_numpy(), kind="table"
            )
        pairs = np.flatnonzero(wanted)
        judged = self.judged.only(pairs)
        sides = Sides(self.roster.profiles, *judged.pairs.ends)
        order = best_first(sides, judged.rule, judged.score(self.weights))
        return self._described(np.sort(pairs[order[spanning_forest(len(label), sides.a[order], sides.b[order])]]))

    def review(self) -> pl.DataFrame:
        """LINK rows of the close calls: the best such pair between any two practitioners."""
        return self._described(self._close_calls)

    def explain(self, a: ListingRef, b: ListingRef) -> Explanation:
        one, other = (np.flatnonzero(self.roster.order == row_of(self.listings, each)) for each in (a, b))
        at, matters = positions(self.judged.pairs.codes, pair_codes(one, other))
        if matters[0]:
            return explanation_of(self._described(at), a, b)
        if self.clustering.label[one] == self.clustering.label[other]:
            return joined_by_others(a, b)
        at, proposed = positions(self.roster.pairs.codes, pair_codes(one, other))
        if proposed[0]:
            judged = judged_alone(self.roster, self.weights, self.roster.pairs.only(at))
            return explanation_of(self._words(judged, np.zeros(1, np.int8), np.zeros(1, bool)), a, b)
        return Explanation(a, b, "never compared", None, self._why_never_compared(one, other), None)

    def _why_never_compared(self, one: Rows, other: Rows) -> str:
        ends = [self.roster.profiles.take(rows) for rows in (one, other)]
        if ends[0]["name"] == ends[1]["name"]:
            reason = "many listings have this name, and each met only its nearest"
        elif any(np.isin(key.entries(ends[0])[1], key.entries(ends[1])[1]).any() for key in KEYS):
            reason = "they share a key, but their names are too unlike or too common, or other listings of them met"
        else:
            reason = "they share no NPI, licence or key of their names"
        rule = Rule(judged_alone(self.roster, self.weights, Candidates.of(one, other, 0)).rule[0])
        return reason + (f"; besides, {REASONS[rule]}" if rule < Rule.NONE else "")

    @cached_property
    def _close_calls(self) -> Rows:
        label, (a, b) = self.clustering.label, self.judged.pairs.ends
        pairs = np.flatnonzero(label[a] != label[b])
        judged, left, right = self.judged.only(pairs), label[a[pairs]], label[b[pairs]]
        score, has_npi = judged.score(self.weights), np.bincount(label, self.roster.profiles["npi"]) > 0
        is_close = ((score > REVIEW_SCORE) | (judged.doubt == REPEAT)) & ~(has_npi[left] & has_npi[right])
        is_close &= self.clustering.refusal[pairs] != Rule.OTHER_GENERATION
        chosen = np.flatnonzero(is_close | np.isin(judged.doubt, (SHARED_NPI, TWO_NPIS)))
        people = pair_codes(left[chosen], right[chosen])
        order = np.lexsort((-score[chosen], people))
        return np.sort(pairs[chosen[order[run_starts(people[order])]]])

    def _described(self, pairs: Rows) -> pl.DataFrame:
        queued = self._close_calls

        def words(some: Rows) -> pl.DataFrame:
            return self._words(self.judged.only(some), self.clustering.refusal[some], positions(queued, some)[1])

        if not len(pairs):
            return LINK.to_frame()
        return pl.concat(LOCAL.map(words, np.array_split(pairs, len(pairs) // _DESCRIBED_AT_ONCE + 1)))

    def _named(self, rows: Array) -> pl.DataFrame:
        return self.listings[self.roster.order[rows]]

    def _words(self, judged: Judged, refusal: Array, queued: Array) -> pl.DataFrame:
        sides, label = Sides(self.roster.profiles, *judged.pairs.ends), self.clustering.label
        unruled, together = np.flatnonzero(judged.rule == Rule.NONE), label[sides.a] == label[sides.b]
        scored = sides.only(unruled)
        features = compare(scored, self.roster.feeds) | {RIVAL: judged.rivalry[unruled]}
        evidence = term_texts(terms(scored, features, self.weights))
        score = judged.score(self.weights)
        has_rival = pl.Series(judged.rival >= 0)
        facts = self._named(judged.rival).select(rival=pl.when(has_rival).then(pl.concat_str(KEY, separator=":")))
        facts = facts.hstack(
            pl.DataFrame(
                {"rule": judged.rule, "doubt": judged.doubt * ~together, "score": score.astype(float).round(2)}
                | {"refusal": refusal, "together": together, "queued": queued}
            )
        )
        words = facts.select(
            outcome=OUTCOME,
            via=pl.Series(LABELS).gather(judged.pairs.key),
            reason=_REASON,
            score=pl.when(pl.col("rule") == Rule.NONE).then("score").cast(pl.Float32),
            evidence=pl.repeat("{}", len(sides), eager=True).scatter(unruled, evidence),
        )
        return named_ends(self._named(sides.a), self._named(sides.b)).hstack(words)
