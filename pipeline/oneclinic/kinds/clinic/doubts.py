"""What no score may settle. Scores lean on the rest of the input; these verdicts are the same in an input of any size.

A doubt is no veto: the pair cannot join its clinics, but other listings still can.
"""

from enum import IntEnum

import numpy as np

from oneclinic.kinds.clinic.features import with_closest_names
from oneclinic.kinds.clinic.rules import Rule
from oneclinic.match.arrays import Array, Flags, Scores
from oneclinic.match.features import Features, PairView


class Doubt(IntEnum):
    NONE = 0
    OTHER_SERVICE = 1
    OTHER_DOOR = 2
    OTHER_PLACE = 3
    BOOKING_LINE = 4
    NO_STREET = 5
    ONLY_THE_ADDRESS = 6
    NO_TOWN = 7
    ONLY_THE_ZIP = 8


REASONS = {
    Doubt.OTHER_SERVICE: "each name marks a service that the other does not",
    Doubt.OTHER_DOOR: "they have other doors and other phones: two sites, or a move",
    Doubt.OTHER_PLACE: "they are at other places, and no phone ties them: two sites, or a move",
    Doubt.BOOKING_LINE: "they have other doors, and their phone may serve a whole chain",
    Doubt.NO_STREET: "their phones differ, and no street shows that they are one site",
    Doubt.ONLY_THE_ADDRESS: "they share an address, but no word of a name and no phone",
    Doubt.NO_TOWN: "they share only a street line, and one does not say in which town",
    Doubt.ONLY_THE_ZIP: "one has no house number, and no name, road or phone ties them",
}

# The most that a doubted pair counts for: a close call.
_CEILING = np.float32(-0.25)
_NAMED_ALIKE, _UNNAMED = 0.6, 0.9
_FEW_TENANTS = 2
_ONE_BLOCK = 100
_SLIP = 0.75  # one digit wrong, or two swapped, in three or more


def held_back(score: Scores, doubt: Array) -> Scores:
    return np.where(doubt, np.minimum(score, _CEILING), score)


def doubts(sides: PairView, evidence: Features) -> Array:
    """The `Doubt` of each pair, given what `compare` found."""
    other_house, same_npi = sides.other_house(), sides.same("npi")
    same_phone, other_phone = sides.same_phone(), sides.other_phone()
    is_slip = evidence["house_close"] >= _SLIP
    is_mistyped = is_slip & (same_npi | sides.same("suite"))
    other_door = other_house & ~sides.next_door() & ~is_mistyped
    other_road = ~sides.same_number() & sides.differ("road")
    # A name may stand in for the phone on one road, or in one ZIP unless it is a chain's. An NPI may in one town.
    is_only_one = ~other_road | (sides.same("zip") & ~sides.most("name_is_chain"))
    is_named_alike = evidence["name_same"] | sides.same("core") | (evidence["name_contained"] > _NAMED_ALIKE)
    is_tied = same_phone | np.where(same_npi, ~sides.other_town(), is_named_alike & is_only_one)
    # The closer two houses of one road are, the less their names need share, if no phone says otherwise.
    one_block, names_tell = sides.next_door(_ONE_BLOCK), ~evidence["names_tell_nothing"]
    is_close = ((is_slip | sides.next_door()) & ~evidence["names_unrelated"]) | (one_block & names_tell)
    is_tied |= is_close & ~other_phone
    # A toll-free line or a mistyped one is no second door's own phone.
    has_one_line = other_phone & (sides.most("is_toll_free") | evidence["phone_slip"])
    is_one_campus = one_block & evidence["name_same"] & ~sides.most("name_is_chain") & has_one_line
    other_state = sides.differ("state") & ~sides.same("street") & ~same_phone
    is_shared_line = sides.most("is_toll_free") | (sides.most("phone_is_chain") & other_road)
    no_street = (sides.most("street") == 0) | (~sides.known("street") & ~evidence["name_same"] & ~same_npi)
    no_door = ~sides.known("house") & (evidence["road_without_house"] < 1) & ~(same_npi | same_phone | names_tell)
    is_only_one_listed = sides.same("likely_families") & (sides.most("zip_tenants") == 1)
    only_the_building = ~same_npi & ~sides.same("suite")
    # An owner's name and head office need not resemble the clinic's, and in lists of one service a door has one tenant.
    is_owner = sides.most("is_legal") & (
        sides.most("phone_is_chain") | sides.same("likely_families") | evidence["phone_far"]
    )
    may_be_renamed = is_owner | (sides.same("listed_as") & sides.known("city"))
    cases: dict[Doubt, Flags] = {
        Doubt.OTHER_SERVICE: sides.each_has_its_own("services"),
        Doubt.OTHER_DOOR: other_door & other_phone & ~is_one_campus,
        Doubt.OTHER_PLACE: (other_house & ~is_tied) | other_state,
        Doubt.BOOKING_LINE: other_door & same_phone & is_shared_line,
        Doubt.NO_STREET: (no_street | no_door) & other_phone,
        Doubt.ONLY_THE_ZIP: no_door & ~is_only_one_listed,
        Doubt.ONLY_THE_ADDRESS: only_the_building & evidence["names_unrelated"] & other_phone & ~may_be_renamed,
        Doubt.NO_TOWN: only_the_building & (evidence["town_unknown"] > _UNNAMED),
    }
    return np.select(list(cases.values()), list(cases), Doubt.NONE).astype(np.int8)


def listed_as_two(sides: PairView, rule: Array, doubt: Array, same_core: Flags, lists_once: Scores) -> Flags:
    """One feed has both and tells them apart itself, so a reviewer would learn nothing from the pair."""
    feed, other_feed = sides["feed"]
    two_sites = (doubt == Doubt.BOOKING_LINE) & (lists_once[feed] > 0)
    two_businesses = (rule == Rule.DIFFERENT_NPIS) & ~same_core
    return np.asarray((feed == other_feed) & (two_sites | two_businesses | (rule == Rule.ONE_IS_MOBILE)))


def needs_a_look(sides: PairView) -> Flags:
    """Pairs for review whatever their score: a possible move, or one door with one name, brand or phone."""
    same_business = sides.same("npi") | (sides.same("name") & sides.known("rarest_word") & ~sides.other_town())
    is_chain = sides.most("name_is_chain") | sides.most("npi_is_chain")
    moved = sides.other_house() & same_business & ~is_chain & ~sides.differ("state")

    one_door = sides.same_number() & sides.same("road") & ~sides.other_suite() & ~sides.other_town()
    same_kind = sides.families_meet("likely_families")
    one_feed, may_be_hospital = np.equal(*sides["feed"]), sides.most("is_hospital") | sides.most("names_a_hospital")
    told_apart = one_feed | ~sides.families_meet()
    one_brand = sides.same("core") | (sides.same("brand") & sides.alike("branches") & ~told_apart)
    # A health centre is often listed under its operator's name, which need not resemble its own.
    is_lone = sides.most("tenants") == 1
    lone_centre = is_lone & sides.most("is_general") & (sides.most("likely_families") == 0)
    like_tenants = sides.same("likely_families") & (sides.most("tenants") <= _FEW_TENANTS)
    one_kind = (like_tenants | lone_centre) & ~told_apart & ~sides.other_phone()
    # A nursing home may be listed under its hospital's name, so a phone counts unless the feeds tell the two apart.
    one_line = (
        sides.same_phone()
        & (sides.most("phone_tenants") <= _FEW_TENANTS)
        & np.where(same_kind, ~one_feed | sides.alike("unit"), ~told_apart & may_be_hospital)
    )
    one_name = sides.same("name").copy()
    one_name[one_door] |= with_closest_names(sides.only(one_door)).same("name")
    # A brand's "Family Services" and its "Mental Health Center" may be one, if two feeds state one specialty for them.
    stated_alike = sides.known("families") & ~told_apart & sides.same("brand")
    is_alike = one_name | (same_kind & one_brand) | one_kind | one_line | (stated_alike & is_lone)
    other_service = (sides.each_has_its_own("services") & ~stated_alike) | sides.exclude_each_other(
        "name_families", "name_excludes"
    )
    return np.asarray((moved | (one_door & is_alike)) & ~other_service)
