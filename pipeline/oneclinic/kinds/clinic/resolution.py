"""What the matcher found, and its reasons."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import polars as pl

from oneclinic.kinds.clinic import doubts
from oneclinic.kinds.clinic.blocking import Census
from oneclinic.kinds.clinic.clustering import Clustering, JudgedPairs
from oneclinic.kinds.clinic.features import Features, compare
from oneclinic.kinds.clinic.keys import LABELS
from oneclinic.kinds.clinic.rules import Rule
from oneclinic.kinds.clinic.scoring import Scored
from oneclinic.kinds.clinic.statistics import Statistics
from oneclinic.match.arrays import Array, Flags, Rows, Scores, pair_codes, run_starts
from oneclinic.match.blocking import WINDOW, Candidates
from oneclinic.match.features import Sides
from oneclinic.match.model import Weights
from oneclinic.match.regions import Part
from oneclinic.match.resolution import OUTCOME, REASON, REVIEW_SCORE, evidence_texts
from oneclinic.model.listings import KEY
from oneclinic.model.pair_columns import named_ends

PLAINLY_TWO = (Rule.EXCLUDED_FAMILIES, Rule.OTHER_NUMBERS, Rule.NPI_IN_TWO_SUITES)
_LIKELY_REPEAT = 1.0
_NOTABLE_GROUP = 500
_DESCRIBED_AT_ONCE = 100_000


@dataclass(frozen=True)
class Resolution:
    census: Census
    statistics: Statistics  # with those that this match measured
    pairs: Candidates  # those that matter
    scored: Scored
    score: Scores  # the sum of each pair's evidence
    judged: JudgedPairs
    clustering: Clustering
    weights: Weights
    focus: Flags | None = None  # in a part of a directory, the listings whose close calls are wanted

    @cached_property
    def listings(self) -> pl.DataFrame:
        """`feed` and `source_id`, in the matcher's own order."""
        names = self.census.population.select(["feed", "text source_id"])
        feeds = pl.Series("feed", self.census.feeds, pl.String).gather(names["feed"])
        return pl.DataFrame([feeds, names.texts["source_id"].head(len(names))])

    @cached_property
    def order(self) -> Array:
        """The input row of each of `listings`."""
        return self.census.population.select(["row"])["row"]

    @cached_property
    def cluster(self) -> pl.Series:
        """For each input row. Equal labels are one clinic; the numbers mean nothing."""
        labels = np.empty(len(self.order), np.uint32)
        labels[self.order] = self.clustering.label
        return pl.Series("cluster", labels)

    @cached_property
    def sides(self) -> Sides:
        """Of `pairs`, with everyone's whole profile in memory at once."""
        return Part(self.census.population.select(), self.pairs).sides(self.statistics)

    @property
    def notes(self) -> list[str]:
        sizes = {zip5: size for size, zip5 in sorted(self.census.candidates.split_groups) if size >= _NOTABLE_GROUP}
        return [
            f"ZIP {zip5:05} has a block of {size:,} listings that share a phone, building or word. It was split: "
            f"each met its {2 * WINDOW} nearest names, and those with which it shares something rarer."
            for zip5, size in sorted(sizes.items())
        ]

    def links(self, rows: pl.Series | None = None) -> pl.DataFrame:
        """The pairs that hold together the clusters of those input rows, with their `cluster`."""
        label = self.clustering.label[self.scored.sides.a]
        wanted = self.clustering.linked
        if rows is not None:
            wanted = wanted & np.isin(label, self.cluster.gather(rows).to_numpy(), kind="table")
        return self.describe(np.flatnonzero(wanted)).with_columns(cluster=pl.Series(label[wanted], dtype=pl.UInt32))

    def review(self) -> pl.DataFrame:
        """The close calls: the best such pair between any two clinics."""
        return self.describe(self._close_calls)

    @cached_property
    def _close_calls(self) -> Rows:
        judged, sides, label = self.judged, self.scored.sides, self.clustering.label
        clinics = pair_codes(label[sides.a], label[sides.b])
        marks, is_apart = self.scored.marks, label[sides.a] != label[sides.b]
        is_wanted = True if self.focus is None else self.focus[sides.a] | self.focus[sides.b]
        is_two = doubts.listed_as_two(sides, marks.rule, marks.doubt, marks.same_core, self.scored.habits.lists_once)
        pairs = np.flatnonzero(is_apart & marks.matter & is_wanted & ~is_two)
        rival, wins = self._rival_rows(pairs)
        has_its_match = wins & ((label[rival] == label[sides.a[pairs]]) | (label[rival] == label[sides.b[pairs]]))
        is_settled = has_its_match | np.isin(judged.rule[pairs], PLAINLY_TWO)
        # A feed that seldom repeats a clinic outweighs almost any likeness, and sometimes does repeat one.
        is_repeat = (
            np.equal(*sides.only(pairs)["feed"]) & (marks.alone[pairs] > _LIKELY_REPEAT) & (marks.doubt[pairs] == 0)
        )
        needs_a_look = (marks.needs_a_look[pairs] | is_repeat) & ~is_settled
        pairs = pairs[(judged.score[pairs] > REVIEW_SCORE) | needs_a_look]
        pairs = pairs[np.lexsort((-judged.score[pairs], clinics[pairs]))]
        return np.sort(pairs[run_starts(clinics[pairs])])

    def describe(self, pairs: Rows) -> pl.DataFrame:
        """Some of `pairs`, by position and in that order, in words."""
        unruled = pairs[self.judged.rule[pairs] == Rule.NONE]
        groups = [unruled[group] for group in self.census.population.pairs_by_home(self.scored.sides.a[unruled])]
        word = partial(_evidence_of_region, self.statistics, self.weights)
        texts = pl.concat(self.census.population.visit(word, self.pairs, groups, map(self.scored.context, groups)))
        # A pair that a rule settled has no evidence.
        evidence = pl.repeat("{}", len(pairs), eager=True).scatter(np.searchsorted(pairs, unruled), texts)
        described = map(self._describe, np.array_split(pairs, len(pairs) // _DESCRIBED_AT_ONCE + 1))
        return pl.concat(described).insert_column(-1, evidence.alias("evidence"))

    def _describe(self, pairs: Rows) -> pl.DataFrame:
        sides, rule, label = self.scored.sides.only(pairs), self.judged.rule[pairs], self.clustering.label
        facts = pl.DataFrame(
            {
                "rule": rule,
                "refusal": self.clustering.refusal[pairs],
                "together": label[sides.a] == label[sides.b],
                "linked": self.clustering.linked[pairs],
                "queued": np.isin(pairs, self._close_calls),
                "doubt": self.scored.marks.doubt[pairs],
                "score": self.score[pairs].astype(float).round(2),
                "rival": self._winning_rivals(pairs),
            }
        )
        return named_ends(*(self.listings.select(KEY)[rows] for rows in (sides.a, sides.b))).hstack(
            facts.select(
                outcome=OUTCOME,
                via=pl.Series(LABELS).gather(self.pairs.only(pairs).key),
                reason=REASON,
                score=pl.when(pl.col("rule") == Rule.NONE).then("score"),
                rival="rival",
            )
        )

    def _rival_rows(self, pairs: Rows) -> tuple[Rows, Flags]:
        """The best rival, and whether it suits one side better, in a feed that lists each clinic once."""
        rivals, feeds = self.scored.rivals, self.scored.sides.profiles["feed"]
        side = rivals.score[:, pairs].argmax(axis=0)
        row, score = rivals.row[side, pairs], rivals.score[side, pairs]
        is_better = (row >= 0) & (score >= self.scored.marks.alone[pairs])
        return row, is_better & (self.scored.habits.lists_once[feeds[row]] > 0)

    def _winning_rivals(self, pairs: Rows) -> pl.Series:
        row, wins = self._rival_rows(pairs)
        named: pl.DataFrame = self.listings[np.maximum(row, 0)]
        return named.select(pl.when(pl.Series(wins)).then(pl.concat_str(KEY, separator=":"))).to_series()


def _evidence_of_region(statistics: Statistics, weights: Weights, part: Part, context: Features) -> pl.Series:
    return evidence_texts(compare(part.sides(statistics)) | context, weights)
