"""The evidence that two listings give by themselves. `features.toml` has the words for each piece."""

import numpy as np

from oneclinic.match.arrays import Array, Flags, run_starts
from oneclinic.match.features import Features, PairView, similarities

# A main name that does nearly as well keeps its place.
_MAIN_NAME_LEAD = 0.1


def trades_as(sides: PairView) -> Flags:
    """One is a legal name that the input shows at many doors of the other's brand."""
    (brands_a, brands_b), (brand_a, brand_b) = sides["trades_as"], sides["brand"]
    goes_with = ((brands_a == brand_b[:, None]).any(axis=1) & (brand_b != 0)) | (
        (brands_b == brand_a[:, None]).any(axis=1) & (brand_a != 0)
    )
    return np.asarray(goes_with & ~sides.same("name"))


def town_share(sides: PairView) -> Array:
    """Of the weight of the words that two names have in common, the share that only names their town."""
    (words_a, words_b), (weights, _) = sides["words"], sides["weights"]
    is_shared, is_town = np.zeros(words_a.shape, bool), np.zeros(words_a.shape, bool)
    for place in range(words_a.shape[1]):
        is_shared |= words_a == words_b[:, place, None]
    for town in (*sides["town_first"], *sides["town_last"]):
        is_town |= words_a == town[:, None]
    shared = weights * is_shared
    return np.asarray((shared * is_town).sum(axis=1) / (shared.sum(axis=1) + 0.01))


def _agreement(sides: PairView) -> Array:
    words = similarities(sides, words=True)
    overlap = words["shared"] / (words["shared"] + words["only_a"] + words["only_b"] + 0.01)
    return np.asarray(
        np.maximum.reduce([2.0 * sides.same("name"), 0.9 * sides.same("core"), 0.8 * trades_as(sides), overlap])
    )


def with_closest_names(sides: PairView) -> PairView:
    """Two clinics of one owner have the same other name. So other names meet only behind two legal names."""
    profiles = sides.profiles
    (pairs_a, others_a), (pairs_b, others_b) = profiles.other_names(sides.a), profiles.other_names(sides.b)
    mains = np.union1d(pairs_a, pairs_b)
    if not len(mains):
        return sides
    legal = np.flatnonzero(np.minimum(*sides["is_legal"])[pairs_a])
    at, crossed = profiles.other_names(sides.b[pairs_a[legal]])
    pairs = np.concatenate([mains, pairs_a, pairs_b, pairs_a[legal[at]]])
    left = np.concatenate([sides.a[mains], others_a, sides.a[pairs_b], others_a[legal[at]]])
    right = np.concatenate([sides.b[mains], sides.b[pairs_a], others_b, crossed])
    agreement = _agreement(PairView(profiles, sides.a[pairs], sides.b[pairs], (left, right)))
    agreement[: len(mains)] += _MAIN_NAME_LEAD
    order = np.lexsort((-agreement, pairs))
    best = order[run_starts(pairs[order])]
    names = sides.a.copy(), sides.b.copy()
    names[0][mains], names[1][mains] = left[best], right[best]
    return PairView(profiles, sides.a, sides.b, names)


# How far names agree that have one telling word in common, where nothing more may be measured.
_ONE_WORD = np.float32(0.6)
# Names that share only common words agree less than this.
_TELLING = 0.3
# House numbers are this close with one digit wrong, or two swapped, in three or more.
_SLIP = 0.75
# So many names at one door may be one tenant's, as several feeds write it.
_FEW_SPELLINGS = 3


def _ramp(value: Array, low: float, high: float) -> Array:
    return np.asarray(np.clip((value - low) / (high - low), 0, 1), np.float32)


def _crowd(count: Array, alone: int = 1, full: int = 16) -> Array:
    """From 0 to 1, by equal steps for each doubling."""
    return _ramp(np.log2(np.maximum(count, alone).astype(np.float32)), np.log2(alone), np.log2(full))


def _one_named_as_hospital(sides: PairView) -> Flags:
    """By its name alone. A hospital lends its name to the nursing homes and pharmacies that it owns."""
    left, right = np.stack(sides["names_a_hospital"]) & ~np.stack(sides["is_hospital"])
    return np.asarray(left != right)


def _names(sides: PairView, measured: Features) -> tuple[Features, Array]:
    """The evidence, and how far the names agree, from 0 to 1."""
    same, in_block = sides.same("name"), sides.in_block()
    fuzzy, unmeasured = in_block & ~same, ~in_block & ~same
    shared, initials = measured["shared"], measured["initials"]
    fewer = np.minimum(measured["only_a"], measured["only_b"])
    core = np.maximum(_ramp(measured["core"], 0.5, 1) * fuzzy, sides.same("core") & ~same)
    (rarest_a, rarest_b), (next_a, next_b) = sides["rarest_word"], sides["next_word"]
    rare_word = sides.known("rarest_word") & ((rarest_a == rarest_b) | (rarest_a == next_b) | (rarest_b == next_a))
    same_word = unmeasured & (rare_word | sides.same("brand")) & ~sides.same("core")
    is_brand, same_house = trades_as(sides), sides.same_house()
    overlap = measured["rarest"] * shared / (shared + fewer + 0.01)
    agreement = np.maximum.reduce([(same | is_brand).astype(np.float32), overlap, core, same_word * _ONE_WORD])
    same_brand = sides.same("brand") & ~same & ~is_brand
    by_town = np.minimum(*sides["names_its_town"]) * ~same * ~sides.same("core")
    shares_no_word = (shared == 0) & (initials == 0) & ~same_brand
    of_town = np.zeros(len(sides), np.float32)
    partly = (agreement > 0) & ~same & ~sides.same("core") & ~is_brand
    of_town[partly] = town_share(sides.only(partly)) * agreement[partly]
    branches_a, branches_b = sides["branches"]
    features = {
        "name_same": same,
        "name_of_chain": same * sides.most("name_is_chain") * ~same_house,
        "name_not_measured": unmeasured,
        "name_word_same": same_word,
        "name_within": (fewer == 0) * _ramp(shared, 0, 0.75) * (1 - overlap),
        "name_contained": overlap,
        "name_conflict": np.minimum(fewer, 2) * (1 - core) * ~is_brand,
        "name_spelling": _ramp(measured["name"], 0.5, 1) * fuzzy * (1 + agreement) / 2,
        "name_core": core,
        "name_initials": initials,
        "name_legal": np.not_equal(*sides["is_legal"]) * (1 - agreement),
        "name_trades_as": is_brand * same_house,
        "name_brand": same_brand * same_house * (1 - agreement),
        "names_unrelated": shares_no_word & (agreement < 0.25) & (measured["name"] < 0.7),
        "name_of_town_elsewhere": by_town * ~same_house,
        "name_of_town": of_town * same_house,
        "names_tell_nothing": (agreement - of_town < _TELLING) & (initials == 0) & ~same_brand,
        "name_branch": (branches_a != branches_b) & ~is_brand,
        "name_branches": sides.each_has_its_own("branches"),
        "number_same": sides.same("numbers"),
        "number_one_side": ~sides.alike("numbers") & ~sides.known("numbers"),
        "name_specialty": ~sides.families_meet("name_families"),
        "name_services": sides.each_has_its_own("services"),
    }
    return features, agreement


def _addresses(sides: PairView, measured: Features, agreement: Array, of_town: Array) -> Features:
    same_number, same_house, other_house = sides.same_number(), sides.same_house(), sides.other_house()
    road = _ramp(measured["road"], 0.5, 0.9) * ~sides.differ("road_number")
    building, unnamed = same_house * road, 1 - agreement
    same_suite, other_suite = sides.overlap("suite") & same_house, sides.other_suite() & same_house
    nearby = (~same_number & sides.same("road")) | ~sides.known("house")
    nearby_town = sides.same("city") & sides.same("state") & ~sides.same("zip")
    other_town = sides.other_town()
    # What a few rows lack says nothing about the town.
    is_large_input = _crowd(sides["input_sites"][0], 30, 1000)
    apart = np.log10(sides.most("house_low") - np.minimum(*sides["house_low"]) + np.float32(1))
    only_the_building = building * unnamed * ~sides.same_phone() * ~same_suite
    return {
        "street_same": sides.same("street") & same_house,
        "house_same": same_house,
        "house_differs": other_house,
        "house_close": _ramp(measured["house"], 0.4, 0.75) * ~same_number,
        "house_distance": other_house * np.where(sides.same("road") & sides.known("house_low"), _ramp(apart, 0, 4), 1),
        "building_and_name": building * agreement,
        "building_and_phone": building * sides.same_phone(),
        "quiet_town": nearby_town * (1 - _crowd(sides.most("town_sites"), 2, 32)) * is_large_input,
        "building_same": building,
        "road_without_house": ~sides.known("house") * road,
        "house_unknown": ~sides.known("house") * unnamed * ~sides.same_phone(),
        "road_differs": sides.differ("road") * (1 - road),
        "direction_differs": sides.differ("direction") & same_number,
        "suite_same": same_suite * road,
        "suite_differs": other_suite & ~sides.same("suite_number"),
        "suite_letter_differs": other_suite & sides.same("suite_number"),
        "suite_and_branch_differ": other_suite & ~sides.alike("branches"),
        "suite_one_side": ~sides.alike("unit") & ~sides.known("suite") & same_house,
        "floor_one_side": (~sides.alike("floor") & ~sides.known("floor") & same_house) * (unnamed + of_town),
        "suite_differs_alone": other_suite * sides.same_phone() * agreement * (sides.most("suites") == 1),
        "which_suite": (~sides.known("suite") & same_house) * _crowd(sides.most("suites")),
        "shared_building": building * unnamed * _crowd(sides.most("tenants"), 1, 4),
        "office_park": building * unnamed * _crowd(sides.most("spellings"), 3, 8),
        "buildings_often_shared": only_the_building * _ramp(sides.most("sharing"), 0.2, 0.5),
        "quiet_zip": nearby * sides.same("zip") * (1 - _crowd(sides.most("zip_tenants"))) * is_large_input,
        "town_unknown": ~sides.known("city") * sides.most("is_borrowed") * unnamed * ~sides.same_phone(),
        "city_differs": other_town,
        "other_town": other_town * unnamed * ~sides.same_phone(),
        "other_town_and_road": other_town & sides.differ("road") & ~sides.same_phone(),
        "state_differs": sides.differ("state"),
        "few_rows_names_differ": (1 - is_large_input) * unnamed * ~sides.same_phone(),
        "few_rows_doors_differ": (1 - is_large_input) * (other_house | other_suite),
    }


def _contacts(sides: PairView, agreement: Array) -> Features:
    same_phone = sides.same_phone()
    other_phone = sides.other_phone()
    # A list of one service has a hospital under the hospital's own name.
    hospitals, implied = np.stack(sides["is_hospital"]), np.stack(sides["name_families"])
    is_department = (hospitals & (implied[::-1] & ~np.stack(sides["families"]) == 0)).any(axis=0) & (
        agreement >= _ONE_WORD
    )
    other_specialty = ~sides.families_meet("likely_families") & ~is_department
    return {
        "phone_same": same_phone,
        "switchboard": same_phone * _crowd(sides.most("phone_tenants")) * (1 - agreement),
        "phone_differs": other_phone,
        "phone_and_name_differ": other_phone * (1 - agreement),
        "phone_of_head_office": other_phone * (sides.most("phone_is_chain") | sides.most("is_toll_free")),
        "phone_exchange": other_phone & sides.same("exchange"),
        "phone_slip": other_phone & sides.same("line"),
        "phone_far": other_phone & sides.differ("area_code") & sides.most("is_legal"),
        "phone_and_service_differ": other_phone & (~sides.families_meet("name_families") | ~sides.alike("services")),
        "npi_same": sides.same("npi"),
        "specialty_differs": other_specialty,
        "specialty_not_hospital": other_specialty & ~_one_named_as_hospital(sides),
        "specialties_stated": ~sides.families_meet() & ~sides.most("is_general") & ~is_department,
    }


def _patterns(sides: PairView, found: Features) -> Features:
    """What names, doors and phones say only together. Trees split on one feature at a time, and would miss these."""
    same_phone, other_phone, has_owner = sides.same_phone(), sides.other_phone(), sides.most("is_owner")
    is_mistyped = (found["house_close"] >= _SLIP) & sides.same("suite")
    other_door = sides.other_house() & ~sides.next_door() & ~is_mistyped
    # An owner's phone may be its head office's, and a toll-free or mistyped one is no second site's own.
    is_contested = other_phone & ~found["npi_same"]
    has_own_line = is_contested & ~sides.most("is_toll_free") & ~found["phone_slip"]
    lacks_street = (sides.most("street") == 0) | (~sides.known("street") & ~found["name_same"])
    are_strangers, often_shared = found["names_unrelated"] & ~has_owner, _ramp(sides.most("sharing"), 0.2, 0.5)
    is_sole = (sides.most("tenants") == 1) & (sides.most("spellings") <= _FEW_SPELLINGS)
    return {
        "two_sites": other_door & has_own_line & ~(has_owner & sides.same("road")),
        "booking_line": other_door & same_phone & sides.most("is_toll_free"),
        "two_phones_no_street": lacks_street & is_contested & ~has_owner,
        "house_and_name_unknown": ~sides.known("house") & found["names_tell_nothing"] & ~same_phone,
        "strangers": are_strangers & ~same_phone & ~sides.same("suite"),
        "strangers_with_phones": are_strangers & other_phone,
        "neighbours_with_phones": (found["names_tell_nothing"] & ~has_owner & other_phone) * often_shared,
        "owner_at_door": (has_owner | _one_named_as_hospital(sides)) * found["building_same"],
        "sole_tenant": found["house_same"] & same_phone & is_sole,
    }


def compare(sides: PairView) -> Features:
    sides = with_closest_names(sides)
    measured = similarities(
        sides,
        name=True,
        words=True,
        core=sides.known("rarest_word"),
        road=sides.same_number() | ~sides.known("house"),
        house=sides.same("road"),
    )
    names, agreement = _names(sides, measured)
    addresses, contacts = _addresses(sides, measured, agreement, names["name_of_town"]), _contacts(sides, agreement)
    found = {"start": np.ones(len(sides), bool)} | names | addresses | contacts
    return found | _patterns(sides, found)
