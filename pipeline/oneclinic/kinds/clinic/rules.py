"""What is settled before any score: vetoes, and the exact keys that merge."""

from enum import IntEnum

import numpy as np
import polars as pl

from oneclinic.match.arrays import Array, Flags, Rows, combined
from oneclinic.match.features import PairView, similarities
from oneclinic.match.profiles import Profiles


class Rule(IntEnum):
    """Below zero keeps a pair apart, above zero merges it, and the larger goes first."""

    EXCLUDED_FAMILIES = -6
    OTHER_NUMBERS = -5
    ONE_IS_MOBILE = -4
    NPI_IN_TWO_SUITES = -3
    NPI_AT_TWO_SITES = -2
    DIFFERENT_NPIS = -1
    NONE = 0
    NPI_MOVED = 1
    NPI_NO_STREET = 2
    NAME_AND_DOOR = 3
    NPI_AND_STREET = 4


REASONS = {
    Rule.EXCLUDED_FAMILIES: "their specialties exclude each other, and they share no NPI",
    Rule.OTHER_NUMBERS: "they are differently numbered stores or units",
    Rule.ONE_IS_MOBILE: "one is a mobile unit, and the other is not",
    Rule.NPI_IN_TWO_SUITES: "one NPI, but other suites with other services",
    Rule.NPI_AT_TWO_SITES: "one NPI at two places, and nothing shows that the clinic moved",
    Rule.DIFFERENT_NPIS: "they have different NPIs",
    Rule.NPI_MOVED: "the same NPI, and the same phone or name and town; no feed lists that NPI at several streets",
    Rule.NPI_NO_STREET: "the same NPI, and one has no street",
    Rule.NAME_AND_DOOR: "the same name, street, unit and ZIP or town",
    Rule.NPI_AND_STREET: "the same NPI at the same street",
}

_SAME_ROAD = 0.75
_SAME_NAME = 0.85
_LARGE_GROUP = 200


def _offer_other_services(sides: PairView) -> Flags:
    stated = ~sides.families_meet() & ~sides.most("is_general")
    listed_apart = np.equal(*sides["feed"]) & ~sides.same("core") & ~sides.most("is_legal")
    return stated | ~sides.families_meet("name_families") | ~sides.alike("services") | listed_apart


def _npi_rulings(sides: PairView) -> Array:
    """For pairs that share an NPI. It names an organization, which may have many sites and services."""
    is_chain, same_phone, other_phone = sides.most("npi_is_chain"), sides.same_phone(), sides.other_phone()
    same_door = sides.same_house() & ~sides.differ("direction")
    measured = similarities(sides, road=same_door & ~sides.same("street"), name=~sides.same("street") & ~is_chain)
    same_street = (sides.same("street") & ~sides.differ("urbanization")) | (
        same_door & (measured["road"] >= _SAME_ROAD)
    )
    # A chain may have a 100 Main St in two towns.
    same_street &= ~(is_chain & sides.differ("zip") & sides.differ("city")) & ~sides.differ("state")
    elsewhere, same_name = sides.known("street") & ~same_street, measured["name"] >= _SAME_NAME
    may_have_moved = elsewhere & (same_phone | same_name) & ~is_chain & ~sides.differ("state")
    is_settled = (same_phone & ~sides.most("is_toll_free")) | (~other_phone & ~sides.other_town())
    other_units = sides.each_has_its_own("services") | (sides.other_suite() & other_phone & ~sides.same("name"))
    cases = (
        (same_street & sides.other_suite() & _offer_other_services(sides), Rule.NPI_IN_TWO_SUITES),
        (same_street & other_units, Rule.NONE),
        (same_street, Rule.NPI_AND_STREET),
        (may_have_moved & is_settled, Rule.NPI_MOVED),
        (may_have_moved, Rule.NONE),
        (elsewhere | (sides.differ("state") & ~same_name & ~same_phone), Rule.NPI_AT_TWO_SITES),
        # Which of a chain's sites the row without a street is, the score has to say.
        (is_chain | (other_phone & (~same_name | sides.other_town())), Rule.NONE),
    )
    return np.select([case for case, _ in cases], [rule for _, rule in cases], Rule.NPI_NO_STREET)


def _mobile_units(sides: PairView) -> Array:
    """A row for each side. A bare "Mobile" or "Van" is a vehicle only where the pair's town is known to be another."""
    is_elsewhere = (sides.most("city") != 0) & ~sides.most("town_is_namesake")
    return np.asarray(np.stack(sides["is_mobile"]) | (np.stack(sides["may_be_mobile"]) & is_elsewhere))


def rulings(sides: PairView) -> Array:
    """The `Rule` of each pair, reviewers aside."""
    same_town = sides.same("zip") | (sides.same("city") & sides.same("state"))
    in_range = sides.same_house() & sides.same("road") & (sides.most("house_high") > np.minimum(*sides["house_low"]))
    same_place = (sides.same("street") | in_range) & same_town & ~sides.differ("urbanization")
    one_business = same_place & sides.same("name") & sides.alike("numbers")
    one_door = one_business & sides.alike("unit")
    # A pharmacy may hold one NPI for retail and one for long-term care.
    may_hold_both = (one_door | (one_business & sides.same_phone() & ~sides.other_suite())) & sides.families_meet()
    result = np.select(
        [sides.differ("npi") & ~may_hold_both, sides.exclude_each_other(), one_door],
        [Rule.DIFFERENT_NPIS, Rule.EXCLUDED_FAMILIES, Rule.NAME_AND_DOOR],
        Rule.NONE,
    ).astype(np.int8)
    shared = sides.same("npi")
    if shared.any():
        result[shared] = _npi_rulings(sides.only(shared))
    # A number in a legal name counts companies, not sites.
    one_brand = sides.same("unnumbered") | (sides.same("brand") & ~sides.most("is_legal"))
    is_mobile = _mobile_units(sides)
    one_is_mobile = np.not_equal(*is_mobile) & (sides.same("brand") | ~sides.most("is_legal"))
    result[one_is_mobile & (result >= Rule.NONE)] = Rule.ONE_IS_MOBILE
    one_fleet = is_mobile.all(axis=0) & np.equal(*sides["feed"])
    result[(sides.differ("numbers") | (one_fleet & ~sides.alike("numbers"))) & one_brand] = Rule.OTHER_NUMBERS
    return result


def veto_kinds(profiles: Profiles, group: Rows) -> Array:
    """Equal for rows that no veto can tell apart within their `group`, so that a thousand of them cost one check."""
    place = ("street", "urbanization", "suite", "wing", "floor", "zip", "city", "state")
    service = ("families", "excludes", "name_families", "services", "numbers", "is_mobile", "may_be_mobile")
    kind = combined([profiles[name] for name in ("npi", *place, *service)])
    detail = combined([profiles[name] for name in ("name", "unit", "phone", "second_phone", "feed", "is_legal")])
    # Names and phones only ever excuse a second NPI, or a second street of an NPI that is not a chain's.
    large = np.bincount(group)[group] > _LARGE_GROUP
    if not large.any():
        return np.asarray(kind + detail)
    has_npi = large & (profiles["npi"] != 0)
    streets = profiles["street"] * ~profiles["npi_is_chain"]
    claims = pl.DataFrame({"group": group[has_npi], "claim": (profiles["npi"] ^ streets)[has_npi]}).unique()
    mixed = claims.filter(pl.col("group").is_duplicated())["group"].to_numpy()
    return np.asarray(kind + detail * (~large | np.isin(group, mixed)))
