"""From judged pairs to practitioners: best pair first, and no listing is a bridge between two people."""

from collections.abc import Mapping

import numpy as np

from oneclinic.kinds.practitioner.features import clashes
from oneclinic.kinds.practitioner.names import MiddleNames, OtherNames, initial, is_initial
from oneclinic.kinds.practitioner.rules import PersonRule, rulings
from oneclinic.match.arrays import Array, Flags, Rows, Scores, combined, components, grouped
from oneclinic.match.clustering import BestFirst, Clustering
from oneclinic.match.features import PairView
from oneclinic.match.profiles import Profiles

_STRONG = (7, 3)
_PARTICULARS = ("npi", "generation", "given", "gender", "professions", "families", "licence")


def is_torn(profiles: Profiles, knot: Rows) -> Flags:
    """For each row, whether its knot holds listings that may be of two people."""
    torn = np.zeros(len(knot), bool)
    for values in (initial(profiles["middle_letters"]), *(profiles[name] for name in _PARTICULARS)):
        rows = np.flatnonzero(values)
        some = np.zeros_like(values)
        some[knot[rows]] = values[rows]
        torn[knot[rows[some[knot[rows]] != values[rows]]]] = True
    rows = np.flatnonzero(profiles["lists_once"])
    order, starts = grouped(combined([knot[rows], profiles["feed"][rows]]))
    torn[knot[rows[order[~starts]]]] = True
    return torn[knot]


def _clashes(sides: PairView) -> dict[str, tuple[Flags, Flags]]:
    odd = np.flatnonzero(sides.differ("given"))
    names, middles = OtherNames(sides.only(odd), spelled=False), MiddleNames(sides)
    other_given, other_middle = np.zeros(len(sides), bool), middles.other_initial & sides.same("surname")
    one_given = sides.same("given") & ~is_initial(sides["given_letters"][0])
    other_given[odd], one_given[odd] = ~names.given_fits, names.given_fits & ~names.given_initial
    other_middle[odd] &= ~names.given_is_middle
    return clashes(sides) | {
        "given_differs": (other_given, one_given),
        "middle_initial_differs": (other_middle, middles.same_initial),
    }


class _PersonClusterer(BestFirst):
    def __init__(self, sides: PairView, rule: Array, score: Scores, rank: Scores, weights: Mapping[str, float]) -> None:
        self.profiles, self.rule, self.score, self.rank, self.weights = sides.profiles, rule, score, rank, weights
        super().__init__(sides.a, sides.b, combined([sides.profiles[name] for name in ("form", "feed", *_PARTICULARS)]))

    def join(self) -> None:
        """What the best pairs tie together with no clash is joined outright, which spares most of the rounds."""
        count = len(self.label)
        for least in _STRONG:
            strong = (self.rule > PersonRule.NONE) | (self.rank > least)
            self.linked |= strong & ~is_torn(self.profiles, components(count, self.a[strong], self.b[strong]))[self.a]
        self.label = components(count, self.a[self.linked], self.b[self.linked])
        edges = best_first(PairView(self.profiles, self.a, self.b), self.rule, self.rank)
        self.join_best_first(edges[self.label[self.a[edges]] != self.label[self.b[edges]]])

    def meet(self, edges: Rows, left: Rows, right: Rows, rows: Rows) -> Flags:
        """What tells the two groups apart counts against the edge, unless its score has counted it already."""
        meeting, a, b = self.across(left, right, rows)
        # The edges come first, as pairs of their own.
        count, meeting = len(edges), np.concatenate([np.arange(len(edges)), meeting])
        sides = PairView(self.profiles, np.concatenate([self.a[edges], a]), np.concatenate([self.b[edges], b]))
        veto, once = np.zeros(count, np.int8), np.zeros(count, np.float32)
        np.minimum.at(veto, meeting, rulings(sides))
        in_one_feed = sides.alike("feed") * sides["lists_once"][0]
        np.maximum.at(once, meeting, in_one_feed)
        score = self.score[edges] + self.weights["one_feed_lists_people_once"] * (once - in_one_feed[:count])
        for name, (differs, agrees) in _clashes(sides).items():
            is_news = (np.bincount(meeting, differs) > 0) & (np.bincount(meeting, agrees) == 0) & ~differs[:count]
            # An initial fits many given names, and however rare the surname, it cannot make two of them one.
            score[is_news] += -np.inf if name == "given_differs" else self.weights[name]
        accepted = np.asarray((veto == PersonRule.NONE) & ((self.rule[edges] > PersonRule.NONE) | (score > 0)))
        self.linked[edges], self.refusal[edges] = accepted, veto
        return accepted


def best_first(sides: PairView, rule: Array, score: Scores) -> Rows:
    # Equal pairs form a chain, which in row order would take a round for each link.
    return np.lexsort((np.bitwise_xor(*sides["own"]), -score, -rule))


def cluster(sides: PairView, rule: Array, score: Scores, rank: Scores, weights: Mapping[str, float]) -> Clustering:
    """Pairs that `score` above zero are taken in order of `rank`. More may be `linked` than a cluster needs."""
    profiles, linked = sides.profiles, (rule > PersonRule.NONE) | ((rule == PersonRule.NONE) & (score > 0))
    torn = is_torn(profiles, components(len(profiles), sides.a[linked], sides.b[linked]))
    edges, refusal = np.flatnonzero(linked & torn[sides.a]), np.zeros(len(sides), np.int8)
    if len(edges):
        place = np.cumsum(torn) - 1
        inside = PairView(profiles.take(np.flatnonzero(torn)), place[sides.a[edges]], place[sides.b[edges]])
        clusterer = _PersonClusterer(inside, rule[edges], score[edges], rank[edges], weights)
        clusterer.join()
        linked[edges], refusal[edges] = clusterer.linked, clusterer.refusal
    return Clustering(components(len(profiles), sides.a[linked], sides.b[linked]), linked, refusal)
