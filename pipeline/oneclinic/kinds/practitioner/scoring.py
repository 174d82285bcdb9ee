"""The rule, score and doubt of each pair of people's listings. One that fits two people is not known to be either."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from oneclinic.kinds.practitioner.blocking import Blocks
from oneclinic.kinds.practitioner.clustering import is_torn
from oneclinic.kinds.practitioner.features import compare
from oneclinic.kinds.practitioner.rules import REPEAT, SHARED_NPI, TWO_NPIS, Rule, rulings, same_door
from oneclinic.match.arrays import Array, Flags, Rows, Scores, combined, components, positions, run_starts
from oneclinic.match.blocking import Candidates
from oneclinic.match.features import PairView, weighted_sum
from oneclinic.runtime.workers import LOCAL

_LISTS_ONCE = 0.5
_NO_RIVAL = np.float32(-30)
# A pair must lead by this much over any rival whose own offer is above the second.
_LEAD, _STILL_FREE = 0.5, -0.5


def _best_other(slot: Array, person: Array, score: Scores) -> tuple[Scores, Rows]:
    """For each offer, the best one in its slot that is of another person, and where that stands."""
    order = np.lexsort((-score, slot))
    starts = run_starts(slot[order])
    group, best = np.cumsum(starts) - 1, order[starts]
    is_other = person[order] != person[best[group]]
    second = np.full(len(best), -1)
    others = np.flatnonzero(is_other)
    others = others[run_starts(group[others])]
    second[group[others]] = order[others]
    rival = np.empty(len(order), np.int64)
    rival[order] = np.where(is_other, best[group], second[group])
    return np.where(rival >= 0, score[rival], _NO_RIVAL), rival


def _rivals(sides: PairView, offers: Scores) -> tuple[Scores, Rows]:
    """Each pair makes an offer to either side. Gives the best offer that excludes each, and its place or -1.

    Two NPIs are two people, as are two rows of a feed without repeats.
    """
    profiles, to, of = sides.profiles, np.concatenate([sides.a, sides.b]), np.concatenate([sides.b, sides.a])
    npi, score, place = profiles["npi"][of], np.full(len(to), _NO_RIVAL), np.full(len(to), -1)
    once = np.flatnonzero(profiles["lists_once"][of] > _LISTS_ONCE)
    for some, slot, person in (
        (np.flatnonzero(npi), to, npi),
        (once, combined([to, profiles["feed"][of]]), np.where(npi, npi, -of)),
    ):
        found, at = _best_other(slot[some], person[some], offers[some])
        better = found > score[some]
        score[some[better]], place[some[better]] = found[better], some[at[better]]
    return score, place


def rivalry(sides: PairView, alone: Scores) -> tuple[Scores, Rows]:
    """How much of each pair's odds its best rival takes, in logs, and the row of a rival that is as good, or -1."""
    offers = np.tile(alone, 2)
    # A rival that has a better match of its own is no threat.
    taken = np.roll(np.logaddexp(0, _rivals(sides, offers)[0]), len(sides))
    score, place = _rivals(sides, (offers - taken).round(2))
    is_as_good = (score > _STILL_FREE) & (offers[place] > offers - _LEAD)
    rows = np.where(is_as_good, np.concatenate([sides.b, sides.a])[place], -1)
    return np.logaddexp(0, score.reshape(2, -1).max(axis=0)).round(2), rows.reshape(2, -1).max(axis=0)


RIVAL = "rival_person"
# What a merging rule counts for against a rival, and the score below which a pair is of no account.
_CERTAIN, _HOPELESS = np.float32(20), -3.0
_PAIRS_AT_ONCE = 100_000


@dataclass(frozen=True)
class Judged:
    pairs: Candidates
    rule: Array
    doubt: Array
    alone: Scores  # before rivals
    rivalry: Scores
    rival: Array  # the row of one that is as good, or -1

    def only(self, chosen: Flags | Rows) -> "Judged":
        pairs, *rest = vars(self).values()
        return Judged(pairs.only(chosen), *(each[chosen] for each in rest))

    def score(self, weights: Mapping[str, float]) -> Scores:
        return np.asarray(self.alone + self.rivalry * np.float32(weights[RIVAL]))

    def held_back(self, weights: Mapping[str, float]) -> Scores:
        """A pair that does not lead its rivals is not merged, whatever its score."""
        score = self.score(weights)
        return np.where(self.rival >= 0, np.minimum(score, 0), score)


def judged_alone(blocks: Blocks, weights: Mapping[str, float], pairs: Candidates) -> Judged:
    sides = PairView(blocks.profiles, *pairs.ends)
    rule = rulings(sides)
    doubt = positions(blocks.doubted, pairs.codes)[1] * np.int8(SHARED_NPI)
    two = np.flatnonzero(rule == Rule.DIFFERENT_NPIS)
    vetoed = sides.only(two)
    one_name = vetoed.alike("name") & ~vetoed.differ("last_middle_initial") & same_door(vetoed)
    doubt[two[one_name | vetoed.same("licence")]] = TWO_NPIS
    alone, unruled = np.sign(rule) * _CERTAIN, np.flatnonzero(rule == Rule.NONE)
    evidence = compare(sides.only(unruled), blocks.feeds)
    alone[unruled] = weighted_sum(evidence, {name: weights[name] for name in evidence}, len(unruled)).round(2)
    is_repeat = (evidence["one_feed_lists_people_once"] > 0) & ~evidence["middle_initial_differs"]
    is_repeat &= evidence["works_at_one_door"] | evidence["works_in_one_zip"]
    doubt[unruled[is_repeat & sides.alike("name")[unruled] & (alone[unruled] <= 0)]] = REPEAT
    return Judged(pairs, rule, doubt, alone, np.zeros(len(rule), np.float32), np.full(len(rule), -1, np.int32))


def _that_matter(blocks: Blocks, weights: Mapping[str, float], start: int) -> Judged:
    judged = judged_alone(blocks, weights, blocks.pairs.only(slice(start, start + _PAIRS_AT_ONCE)))
    return judged.only((judged.alone > _HOPELESS) | (judged.doubt != 0))


def judge(blocks: Blocks, weights: Mapping[str, float]) -> Judged:
    """Of the pairs that matter."""
    parts = LOCAL.map(partial(_that_matter, blocks, weights), range(0, len(blocks.pairs) + 1, _PAIRS_AT_ONCE))
    pairs, *rest = zip(*(vars(part).values() for part in parts), strict=True)
    judged = Judged(Candidates(np.concatenate([each.tagged for each in pairs])), *map(np.concatenate, rest))
    del parts, pairs, rest
    (a, b), is_offer = judged.pairs.ends, judged.rule >= Rule.NONE
    # Only a knot that holds two people can hold a rival.
    torn = is_torn(blocks.profiles, components(len(blocks.profiles), a[is_offer], b[is_offer]))
    some = np.flatnonzero(torn[a] & is_offer)
    judged.rivalry[some], judged.rival[some] = rivalry(PairView(blocks.profiles, a[some], b[some]), judged.alone[some])
    is_ruled = judged.rule != Rule.NONE
    judged.rivalry[is_ruled], judged.rival[is_ruled] = 0, -1
    return judged
