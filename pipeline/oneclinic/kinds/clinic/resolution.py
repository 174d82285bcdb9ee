"""What the matcher found among clinics: which close calls a reviewer is asked about, and the words for each pair."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.blocking import Blocks
from oneclinic.kinds.clinic.clustering import JudgedPairs
from oneclinic.kinds.clinic.keys import LABELS
from oneclinic.kinds.clinic.rules import REASONS, Rule, rulings
from oneclinic.kinds.clinic.scoring import Scored
from oneclinic.kinds.clinic.statistics import Statistics, pair_view
from oneclinic.match.arrays import Array, Flags, Rows, pair_codes, run_starts
from oneclinic.match.blocking import WINDOW, Candidates
from oneclinic.match.clustering import Clustering
from oneclinic.match.features import PairView
from oneclinic.match.regions import Part
from oneclinic.match.resolution import OUTCOME, REVIEW_SCORE, Resolution, reason_for, unscored
from oneclinic.model.listings import KEY
from oneclinic.model.pair_columns import named_ends

PLAINLY_TWO = (Rule.EXCLUDED_FAMILIES, Rule.OTHER_NUMBERS, Rule.NPI_IN_TWO_SUITES)
_LIKELY_REPEAT = 0.0
_NOTABLE_GROUP = 500
_DESCRIBED_AT_ONCE = 100_000


@dataclass
class ClinicResolution(Resolution):
    blocks: Blocks
    statistics: Statistics
    pairs: Candidates
    scored: Scored
    judged: JudgedPairs
    clustering: Clustering

    def __post_init__(self) -> None:
        self.outside = self.blocks.outside

    @cached_property
    def listings(self) -> pl.DataFrame:
        names = self.blocks.regions.select(["feed", "text source_id"])
        feeds = pl.Series("feed", self.blocks.feeds, pl.String).gather(names["feed"])
        return pl.DataFrame([feeds, names.texts["source_id"].head(len(names))])

    @cached_property
    def order(self) -> Array:
        return self.blocks.regions.select(["row"])["row"]

    @cached_property
    def is_given(self) -> Flags:
        """For each row, whether it is one of the input and not `outside`."""
        return np.asarray(self.order < len(self.order) - len(self.outside))

    @cached_property
    def sides(self) -> PairView:
        """Of `pairs`, with everyone's whole profile in memory at once."""
        return pair_view(Part(self.blocks.regions.select(), self.pairs), self.statistics)

    @property
    def notes(self) -> list[str]:
        sizes = {zip5: size for size, zip5 in sorted(self.blocks.candidates.split_groups) if size >= _NOTABLE_GROUP}
        return [
            f"ZIP {zip5:05} has a block of {size:,} listings that share a phone, building or word. It was split: "
            f"each met its {2 * WINDOW} nearest names, and those with which it shares something rarer."
            for zip5, size in sorted(sizes.items())
        ]

    def pairs_reached(self, truth: pl.Series) -> int:
        a, b = self.blocks.candidates.ends
        return int((truth.gather(a) == truth.gather(b)).sum())

    def _describe_other(self, one: Rows, other: Rows) -> dict[str, Any]:
        return unscored("never compared", _why_never_compared(PairView(self.sides.profiles, one, other)))

    def _find_close_calls(self) -> Rows:
        judged, sides, label = self.judged, self.scored.sides, self.clustering.label
        clinics = pair_codes(label[sides.a], label[sides.b])
        first, is_apart = self.scored.first, label[sides.a] != label[sides.b]
        is_wanted = self.is_given[sides.a] | self.is_given[sides.b]
        lists_once = self.scored.priors.lists_once[sides["feed"][0]] > 0
        is_two = first.listed_as_two | (first.listed_as_branches & lists_once)
        pairs = np.flatnonzero(is_apart & first.matter & is_wanted & ~is_two)
        rival, wins = self._rival_rows(pairs)
        has_its_match = wins & ((label[rival] == label[sides.a[pairs]]) | (label[rival] == label[sides.b[pairs]]))
        one_feed = np.equal(*sides.only(pairs)["feed"])
        is_settled = (has_its_match & ~one_feed) | np.isin(judged.rule[pairs], PLAINLY_TWO)
        # A feed that seldom repeats a clinic outweighs almost any likeness, and sometimes does repeat one.
        is_repeat = one_feed & (first.score[pairs] > _LIKELY_REPEAT)
        needs_a_look = (first.needs_a_look[pairs] | is_repeat) & ~is_settled
        pairs = pairs[(judged.score[pairs] > REVIEW_SCORE) | needs_a_look]
        pairs = pairs[np.lexsort((-judged.score[pairs], clinics[pairs]))]
        return np.sort(pairs[run_starts(clinics[pairs])])

    def describe(self, pairs: Rows) -> pl.DataFrame:
        described = map(self._describe, np.array_split(pairs, len(pairs) // _DESCRIBED_AT_ONCE + 1))
        return pl.concat(described).insert_column(-1, self.scored.evidence(pairs))

    def _describe(self, pairs: Rows) -> pl.DataFrame:
        sides, rule, label = self.scored.sides.only(pairs), self.judged.rule[pairs], self.clustering.label
        facts = pl.DataFrame(
            {
                "rule": rule,
                "refusal": self.clustering.refusal[pairs],
                "together": label[sides.a] == label[sides.b],
                "linked": self.clustering.linked[pairs],
                "queued": np.isin(pairs, self._close_calls),
                "score": self.judged.score[pairs].astype(float).round(2),
                "objection": self.scored.objections(pairs),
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
        is_better = (row >= 0) & (score >= self.scored.first.score[pairs])
        return row, is_better & (self.scored.priors.lists_once[feeds[row]] > 0)

    def _winning_rivals(self, pairs: Rows) -> pl.Series:
        row, wins = self._rival_rows(pairs)
        named: pl.DataFrame = self.listings[np.maximum(row, 0)]
        return named.select(pl.when(pl.Series(wins)).then(pl.concat_str(KEY, separator=":"))).to_series()


REASON = reason_for("clinic", REASONS)


def _why_never_compared(sides: PairView) -> str:
    if not sides.known("zip")[0]:
        block = "one has no ZIP and no key that lends it one, so it is in no block"
    elif sides.differ("zip")[0]:
        block = "their ZIPs differ, so they are in different blocks"
    elif not sides.families_meet()[0]:
        block = "their specialty families differ, so they are in different blocks"
    else:
        block = "in their block they share no house number, phone or rare word that few others have"
    crowded = (
        any(sides.same(column)[0] for column in ("npi", "phone")) or (sides.same("street") & sides.same("city"))[0]
    )
    key = (
        "the key that they share is shared by too many listings to propose a pair"
        if crowded
        else "they share no exact key"
    )
    rule = Rule(rulings(sides)[0])
    return f"{key}, and {block}" + (f"; besides, {REASONS[rule]}" if rule < Rule.NONE else "")
