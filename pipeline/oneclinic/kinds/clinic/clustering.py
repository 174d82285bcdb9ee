"""From judged pairs to clinics: best pair first, and never two listings that a veto keeps apart."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.blocking import Blocks
from oneclinic.kinds.clinic.rules import Rule, rulings, veto_kinds
from oneclinic.kinds.clinic.surroundings import chains
from oneclinic.match.arrays import Array, Flags, Rows, Scores, components, pair_codes, pair_rows, positions
from oneclinic.match.blocking import Candidates
from oneclinic.match.clustering import BestFirst, Clustering
from oneclinic.match.features import PairView
from oneclinic.match.profiles import Profiles
from oneclinic.match.regions import Part

# When two groups meet, each pair across them votes with its score, but no one pair outvotes the rest.
_MAX_VOTE = 4.0
# Two feeds often give one clinic different names and phones, so a low score between them counts for less.
_ACROSS_FEEDS = 0.5
_UNCOMPARED_VOTE = -1.0
_SAME_FEED_VOTE = -3.0


@dataclass(frozen=True)
class JudgedPairs:
    codes: Rows  # sorted
    rule: Array
    score: Scores
    crowded: Flags

    @property
    def wanted(self) -> Flags:
        return np.asarray((self.rule > Rule.NONE) | ((self.rule == Rule.NONE) & (self.score > 0)))


def _undecided(choices: pl.DataFrame, column: str) -> pl.DataFrame:
    """Each `row` that has several values in the column."""
    return choices.group_by("row").agg(pl.col(column).n_unique()).filter(pl.col(column) > 1).select("row")


class _Clusterer(BestFirst):
    def __init__(self, profiles: Profiles, pairs: JudgedPairs, once: Scores) -> None:
        self.profiles, self.pairs, self.once, self.wanted = profiles, pairs, once, pairs.wanted
        a, b = pair_rows(pairs.codes)
        super().__init__(a, b, veto_kinds(profiles, components(len(profiles), a[self.wanted], b[self.wanted])))

    def _look_up(self, a: Rows, b: Rows) -> tuple[Array, Scores]:
        """The rule and the vote of any pairs, compared or not."""
        at, compared = positions(self.pairs.codes, pair_codes(a, b))
        rule, vote = self.pairs.rule[at], np.clip(self.pairs.score[at], -_MAX_VOTE, _MAX_VOTE)
        vote[(vote < 0) & (self.profiles["feed"][a] != self.profiles["feed"][b])] *= _ACROSS_FEEDS
        others = PairView(self.profiles, a[~compared], b[~compared])
        if not len(others):
            return rule, vote
        rule[~compared] = rulings(others)
        feed_a, feed_b = others["feed"]
        vote[~compared] = _UNCOMPARED_VOTE + _SAME_FEED_VOTE * self.once[feed_a] * (feed_a == feed_b)
        return rule, vote

    def join_outright(self) -> None:
        """Every group that keys tie together and that holds no veto."""
        keyed = self.pairs.rule > Rule.NONE
        label = components(len(self.label), self.a[keyed], self.b[keyed])
        members = self._members(np.flatnonzero(np.bincount(label)[label] > 2), label)
        inside = members.join(members, on="label").filter(pl.col("row") < pl.col("row_right"))
        a, b = inside["row"].to_numpy(), inside["row_right"].to_numpy()
        torn = np.zeros(len(label), bool)
        torn[label[a[self._look_up(a, b)[0] < Rule.NONE]]] = True
        self.linked = keyed & ~torn[label[self.a]]
        self.label = components(len(label), self.a[self.linked], self.b[self.linked])

    def _suite_choices(self) -> pl.DataFrame:
        """Each `edge` from a `row` with no suite to a `partner` in one, for rows whose best are in several suites."""
        suite = self.profiles["suite"]
        edges = np.flatnonzero(self.wanted & ((suite[self.a] == 0) != (suite[self.b] == 0)))
        a, b = self.a[edges], self.b[edges]
        row, partner = np.where(suite[a] == 0, a, b), np.where(suite[a] == 0, b, a)
        choices = pl.DataFrame(
            {"edge": edges, "row": row, "partner": partner, "suite": suite[partner], "score": self.pairs.score[edges]}
        ).with_columns(is_scored=pl.Series(self.pairs.rule[edges] == Rule.NONE))
        choices = choices.with_columns(is_tied=pl.col("score") == pl.col("score").max().over("row"))
        return choices.join(_undecided(choices.filter("is_tied", "is_scored"), "suite"), on="row")

    def _best_first(self, among: Flags) -> Rows:
        edges = np.flatnonzero(among & (self.label[self.a] != self.label[self.b]))
        # Equal pairs in a split group form a chain, which in row order would take a round for each link.
        own = self.profiles["own"]
        scatter = self.pairs.crowded[edges] * (own[self.a[edges]] ^ own[self.b[edges]])
        return edges[np.lexsort((scatter, -self.pairs.score[edges], -self.pairs.rule[edges]))]

    def join_scored(self) -> None:
        """A listing that fits two suites equally waits, and joins them only if they turn out to be one clinic."""
        choices = self._suite_choices()
        waits = np.zeros_like(self.wanted)
        waits[choices["edge"]] = True
        self.join_best_first(self._best_first(self.wanted & ~waits))
        tied = choices.with_columns(clinic=self.label[choices["partner"]]).filter("is_tied")
        waits[choices.join(_undecided(tied, "clinic"), on="row")["edge"]] = False
        self.join_best_first(self._best_first(waits))

    def meet(self, edges: Rows, left: Rows, right: Rows, rows: Rows) -> Flags:
        meeting, a, b = self.across(left, right, rows)
        rule, vote = self._look_up(a, b)
        veto = np.zeros(len(edges), np.int8)
        np.minimum.at(veto, meeting, rule)
        # Whole numbers, so that the order of adding cannot change the sum.
        votes = np.bincount(meeting, np.ceil(vote * 1024), len(edges))
        accepted = np.asarray((veto == Rule.NONE) & ((self.pairs.rule[edges] > Rule.NONE) | (votes > 0)))
        self.linked[edges], self.refusal[edges] = accepted, veto
        return accepted


def cluster(profiles: Profiles, pairs: JudgedPairs, once: Scores) -> Clustering:
    """`once` says, for each feed, how far it lists a clinic only once."""
    clusterer = _Clusterer(profiles, pairs, once)
    if len(pairs.codes):
        clusterer.join_outright()
        clusterer.join_scored()
    return Clustering(clusterer.label, clusterer.linked, clusterer.refusal)


def welcomes(profiles: Profiles, pairs: JudgedPairs, once: Scores, label: Rows, edges: Rows) -> tuple[Flags, Array]:
    """Whether each of those pairs would join the two groups of `label` that it lies between, and any veto."""
    clusterer = _Clusterer(profiles, pairs, once)
    clusterer.label, clusterer.kind = label, veto_kinds(profiles, label)
    left, right = label[clusterer.a[edges]], label[clusterer.b[edges]]
    accepted = clusterer.meet(edges, left, right, np.flatnonzero(np.isin(label, [left, right], kind="table")))
    return accepted, clusterer.refusal[edges]


def cluster_by_region(
    blocks: Blocks, pairs: Candidates, judged: JudgedPairs, matter: Flags, once: Scores
) -> Clustering:
    """Wanted pairs tie listings into knots. Each is clustered by itself, in the region of its first listing."""
    (a, b), wanted, count = pairs.ends, judged.wanted & matter, len(blocks.regions)
    knot = components(count, a[wanted], b[wanted])
    inside = np.flatnonzero((knot[a] == knot[b]) & matter)
    groups = [inside[group] for group in blocks.regions.pairs_by_home(knot[a[inside]])]
    verdicts = ((judged.rule[group], judged.score[group]) for group in groups)
    found_by_region = blocks.regions.visit(partial(_cluster_region, once), pairs, groups, verdicts)
    linked, refusal = np.zeros(len(a), bool), np.zeros(len(a), np.int8)
    for group, found in zip(groups, found_by_region, strict=True):
        linked[group], refusal[group] = found
    label = components(count, a[linked], b[linked])
    if len(outside := blocks.outside):
        # Around a neighbourhood, clusters are cut off. There the published clinics stand in for them.
        place = blocks.regions.select(["row"])["row"].astype(np.int64) - (count - len(outside))
        label[place >= 0] = outside["clinic_id"].rank("dense").to_numpy()[place[place >= 0]] + count
    return Clustering(label, linked, refusal)


def _cluster_region(once: Scores, part: Part, verdicts: tuple[Array, Scores]) -> tuple[Flags, Array]:
    rule, score = verdicts
    profiles = part.profiles.with_columns(chains(part.profiles))
    found = cluster(profiles, JudgedPairs(part.pairs.codes, rule, score, part.pairs.crowded), once)
    return found.linked, found.refusal
