"""Which pairs a reviewer should see whatever their score, and which would teach a reviewer nothing."""

import numpy as np

from oneclinic.kinds.clinic.features import with_closest_names
from oneclinic.kinds.clinic.rules import Rule
from oneclinic.match.arrays import Array, Flags
from oneclinic.match.features import PairView

_FEW_TENANTS = 2


def listed_as_two(sides: PairView, rule: Array) -> Flags:
    """One feed has both and tells them apart itself: as two businesses, or as a mobile unit and its base."""
    two_businesses = (rule == Rule.DIFFERENT_NPIS) & ~sides.same("core")
    return np.asarray(np.equal(*sides["feed"]) & (two_businesses | (rule == Rule.ONE_IS_MOBILE)))


def listed_as_branches(sides: PairView) -> Flags:
    """One feed has both, at other doors behind one booking line. That tells them apart if it lists a clinic once."""
    is_shared_line = sides.most("is_toll_free") | (sides.most("phone_is_chain") & sides.differ("road"))
    other_door = sides.other_house() & ~sides.next_door()
    return np.asarray(np.equal(*sides["feed"]) & other_door & sides.same_phone() & is_shared_line)


def needs_a_look(sides: PairView) -> Flags:
    """Pairs for review whatever their score: a possible move, or one door with one name, brand or phone."""
    same_business = sides.same("npi") | (sides.same("name") & sides.known("rarest_word") & ~sides.other_town())
    one_feed = np.equal(*sides["feed"])
    on_one_road = sides.same("road") & sides.same("zip") & ~one_feed
    same_business |= on_one_road & sides.same("brand") & sides.same("likely_families") & ~sides.most("names_its_town")
    is_chain = sides.most("name_is_chain") | sides.most("npi_is_chain")
    moved = sides.other_house() & same_business & ~is_chain & ~sides.differ("state")

    one_door = sides.same_number() & sides.same("road") & ~sides.other_suite() & ~sides.other_town()
    same_kind = sides.families_meet("likely_families")
    may_be_hospital = sides.most("is_hospital") | sides.most("names_a_hospital")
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
    # Two feeds each list one tenant at the door, and state the same specialty for it: perhaps under a new name.
    renamed = one_door & is_lone & sides.same("families") & ~one_feed
    return np.asarray(renamed | ((moved | (one_door & is_alike)) & ~other_service))
