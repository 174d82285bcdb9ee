"""The rule, score and doubt of each pair of people's listings."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from oneclinic.kinds.clinic.scoring import weighted_sum
from oneclinic.kinds.practitioner.clustering import is_torn
from oneclinic.kinds.practitioner.features import compare
from oneclinic.kinds.practitioner.rules import REPEAT, SHARED_NPI, TWO_NPIS, Rule, rulings, same_door
from oneclinic.match.arrays import Array, Flags, Rows, Scores, components, positions
from oneclinic.match.blocking import Candidates
from oneclinic.match.features import Sides
from oneclinic.resolve.people.rivals import rivalry
from oneclinic.resolve.people.roster import Roster
from oneclinic.runtime.workers import LOCAL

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


def judged_alone(roster: Roster, weights: Mapping[str, float], pairs: Candidates) -> Judged:
    sides = Sides(roster.profiles, *pairs.ends)
    rule = rulings(sides)
    doubt = positions(roster.doubted, pairs.codes)[1] * np.int8(SHARED_NPI)
    two = np.flatnonzero(rule == Rule.DIFFERENT_NPIS)
    vetoed = sides.only(two)
    one_name = vetoed.alike("name") & ~vetoed.differ("last_middle_initial") & same_door(vetoed)
    doubt[two[one_name | vetoed.same("licence")]] = TWO_NPIS
    alone, unruled = np.sign(rule) * _CERTAIN, np.flatnonzero(rule == Rule.NONE)
    evidence = compare(sides.only(unruled), roster.feeds)
    alone[unruled] = weighted_sum(evidence, {name: weights[name] for name in evidence}, len(unruled)).round(2)
    is_repeat = (evidence["one_feed_lists_people_once"] > 0) & ~evidence["middle_initial_differs"]
    is_repeat &= evidence["works_at_one_door"] | evidence["works_in_one_zip"]
    doubt[unruled[is_repeat & sides.alike("name")[unruled] & (alone[unruled] <= 0)]] = REPEAT
    return Judged(pairs, rule, doubt, alone, np.zeros(len(rule), np.float32), np.full(len(rule), -1, np.int32))


def _that_matter(roster: Roster, weights: Mapping[str, float], start: int) -> Judged:
    judged = judged_alone(roster, weights, roster.pairs.only(slice(start, start + _PAIRS_AT_ONCE)))
    return judged.only((judged.alone > _HOPELESS) | (judged.doubt != 0))


def judge(roster: Roster, weights: Mapping[str, float]) -> Judged:
    """Of the pairs that matter."""
    parts = LOCAL.map(partial(_that_matter, roster, weights), range(0, len(roster.pairs) + 1, _PAIRS_AT_ONCE))
    pairs, *rest = zip(*(vars(part).values() for part in parts), strict=True)
    judged = Judged(Candidates(np.concatenate([each.tagged for each in pairs])), *map(np.concatenate, rest))
    del parts, pairs, rest
    (a, b), is_offer = judged.pairs.ends, judged.rule >= Rule.NONE
    # Only a knot that holds two people can hold a rival.
    torn = is_torn(roster.profiles, components(len(roster.profiles), a[is_offer], b[is_offer]))
    some = np.flatnonzero(torn[a] & is_offer)
    judged.rivalry[some], judged.rival[some] = rivalry(Sides(roster.profiles, a[some], b[some]), judged.alone[some])
    is_ruled = judged.rule != Rule.NONE
    judged.rivalry[is_ruled], judged.rival[is_ruled] = 0, -1
    return judged
