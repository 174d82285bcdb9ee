"""What is settled about two people's listings before any score."""

from enum import IntEnum

import numpy as np

from oneclinic.match.arrays import Array, Flags
from oneclinic.match.features import PairView


class PersonRule(IntEnum):
    """Below zero keeps a pair apart, above zero merges it, and the larger goes first."""

    OTHER_GENERATION = -2
    DIFFERENT_NPIS = -1
    NONE = 0
    LICENCE = 1
    NPI = 2


REASONS = {
    PersonRule.OTHER_GENERATION: "they are of different generations, such as Jr and Sr",
    PersonRule.DIFFERENT_NPIS: "they have different NPIs",
    PersonRule.LICENCE: "the same licence in the same state",
    PersonRule.NPI: "the same NPI",
}
# A pair that is left apart is put to a reviewer with one of these questions, whatever its score.
SHARED_NPI, TWO_NPIS, REPEAT, NEW_SURNAME = 1, 2, 3, 4
QUESTIONS = {
    SHARED_NPI: "one NPI under what look like two people's names: it may be their practice's",
    TWO_NPIS: "one name at one door or with one licence, but two NPIs: one may be a practice's",
    REPEAT: "one name twice in one ZIP, in a feed that seldom lists a person twice: a repeat, or a relative",
    NEW_SURNAME: "one given name at one door, under two surnames: a change of name, or two colleagues",
}


def masks_meet(sides: PairView, column: str) -> tuple[Flags, Flags]:
    """Where two known bit masks have nothing in common, and where they have."""
    meet = np.bitwise_and(*sides[column]) != 0
    return sides.known(column) & ~meet, meet


def rulings(sides: PairView) -> Array:
    other_board = masks_meet(sides, "professions")[0] | masks_meet(sides, "families")[0]
    cases = {
        PersonRule.OTHER_GENERATION: sides.differ("generation"),
        PersonRule.DIFFERENT_NPIS: sides.differ("npi"),
        PersonRule.NPI: sides.same("npi"),
        # Each of a state's boards numbers its own licences.
        PersonRule.LICENCE: sides.same("licence") & (sides.alike("name") | ~other_board),
    }
    return np.select(list(cases.values()), list(map(np.int8, cases)), np.int8(PersonRule.NONE))


def same_door(sides: PairView) -> Flags:
    in_one_zip = sides.same("zip") & ~sides.differ("road_start")
    return sides.same("house") & (in_one_zip | (sides.same("road") & sides.same("city") & sides.same("state")))
