"""What is settled about two people's listings before any score."""

from enum import IntEnum

import numpy as np

from oneclinic.match.arrays import Array, Flags
from oneclinic.match.features import PairView


class Rule(IntEnum):
    """Below zero keeps a pair apart, above zero merges it, and the larger goes first."""

    OTHER_GENERATION = -2
    DIFFERENT_NPIS = -1
    NONE = 0
    LICENCE = 1
    NPI = 2


REASONS = {
    Rule.OTHER_GENERATION: "they are of different generations, such as Jr and Sr",
    Rule.DIFFERENT_NPIS: "they have different NPIs",
    Rule.LICENCE: "the same licence in the same state",
    Rule.NPI: "the same NPI",
}
# A doubt sends a pair that is left apart to review, whatever its score.
SHARED_NPI, TWO_NPIS, REPEAT = 1, 2, 3
DOUBTS = {
    SHARED_NPI: "one NPI under what look like two people's names: it may be their practice's",
    TWO_NPIS: "one name at one door or with one licence, but two NPIs: one may be a practice's",
    REPEAT: "one name twice in one ZIP, in a feed that seldom lists a person twice: a repeat, or a relative",
}


def rulings(sides: PairView) -> Array:
    cases = {
        Rule.OTHER_GENERATION: sides.differ("generation"),
        Rule.DIFFERENT_NPIS: sides.differ("npi"),
        Rule.NPI: sides.same("npi"),
        Rule.LICENCE: sides.same("licence"),
    }
    return np.select(list(cases.values()), list(map(np.int8, cases)), np.int8(Rule.NONE))


def same_door(sides: PairView) -> Flags:
    return sides.same("house") & (sides.same("zip") | (sides.same("road") & sides.same("city") & sides.same("state")))
