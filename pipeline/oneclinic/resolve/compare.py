"""The evidence that two listings give by themselves. `data/weights.toml` words and weighs each piece."""

import numpy as np

from oneclinic.resolve.arrays import Array
from oneclinic.resolve.profiles import Sides
from oneclinic.resolve.similarity import similarity, word_overlap

Features = dict[str, Array]


def _ramp(value: Array, low: float, high: float) -> Array:
    return np.asarray(np.clip((value - low) / (high - low), 0, 1), np.float32)


def _crowd(count: Array, alone: int = 1, full: int = 16) -> Array:
    """From 0 to 1, by equal steps for each doubling."""
    return _ramp(np.log2(count.astype(np.float32)), np.log2(alone), np.log2(full))


def _names(sides: Sides) -> tuple[Features, Array]:
    """The evidence, and how far the names agree, from 0 to 1."""
    same, in_block = sides.same("name"), sides.in_block()
    fuzzy, unmeasured = in_block & ~same, ~in_block & ~same
    shared, rarest, only_a, only_b, initials = word_overlap(sides)
    fewer, more = np.minimum(only_a, only_b), np.maximum(only_a, only_b)
    has_core = sides.known("rarest_word")
    core = np.maximum(_ramp(similarity(sides, "core", has_core), 0.5, 1) * has_core * fuzzy, sides.same("core") & ~same)
    agreement = np.maximum.reduce([same.astype(np.float32), rarest * shared / (shared + fewer + 0.01), core])
    branches_a, branches_b = sides["branches"]
    features = {
        "name_same": same,
        "name_of_chain": same * sides.most("name_is_chain") * (~sides.same("house") | sides.opposite()),
        "name_not_measured": unmeasured,
        "name_overlap": shared / (shared + fewer + more + 0.01),
        "name_conflict": np.minimum(fewer, 2) * (1 - core),
        "name_spelling": _ramp(similarity(sides, "name"), 0.5, 1) * fuzzy * (1 + agreement) / 2,
        "name_core": core,
        "name_initials": initials,
        "name_legal": np.not_equal(*sides["is_legal"]) * (1 - agreement),
        "name_branch": branches_a != branches_b,
        "name_branches": (branches_a & ~branches_b != 0) & (branches_b & ~branches_a != 0),
        "name_numbers": sides.differ("numbers"),
        "name_specialty": ~sides.families_meet("name_families"),
    }
    return features, agreement


def _addresses(sides: Sides, agreement: Array) -> Features:
    same_number = sides.same("house")
    same_house = same_number & ~sides.opposite() & ~sides.differ("state")
    road = _ramp(similarity(sides, "road", same_number), 0.5, 0.9)
    building, unnamed = same_house * road, 1 - agreement
    same_suite, other_suite = sides.same("suite") & same_house, sides.differ("suite") & same_house
    other_house = sides.known("house") & ~same_house
    nearby = (~same_number & sides.same("road")) | ~sides.known("house")
    other_town = sides.differ("city") & ~sides.same("zip")
    # What a few rows lack says nothing about the town.
    census = _crowd(sides["input_sites"][0], 30, 1000)
    only_the_building = building * unnamed * ~sides.same_phone() * ~same_suite
    return {
        "street_same": sides.same("street") & same_house,
        "house_same": same_house,
        "house_differs": other_house,
        "house_close": _ramp(similarity(sides, "house", sides.same("road")), 0.4, 0.75) * ~same_number,
        "building_same": building,
        "road_differs": sides.differ("road") * (1 - road),
        "road_and_name": road * ~same_number * agreement,
        "direction_differs": sides.differ("direction") & same_number,
        "suite_same": same_suite * road,
        "suite_differs": other_suite & ~sides.same("suite_number"),
        "suite_letter_differs": other_suite & sides.same("suite_number"),
        "suite_and_branch_differ": other_suite & ~sides.alike("branches"),
        "suite_one_side": ~sides.alike("unit") & ~sides.known("suite") & same_house,
        "which_suite": (~sides.known("suite") & same_house) * _crowd(sides.most("suites")),
        "shared_building": building * unnamed * _crowd(sides.most("tenants"), 1, 4),
        "office_park": building * unnamed * _crowd(sides.most("spellings"), 3, 8),
        "buildings_often_shared": only_the_building * _ramp(sides.most("sharing"), 0.2, 0.5),
        "quiet_zip": nearby * sides.same("zip") * (1 - _crowd(sides.most("zip_tenants"))) * census,
        "city_differs": other_town,
        "other_town": other_town * unnamed * ~sides.same_phone(),
        "other_town_and_road": other_town & sides.differ("road") & ~sides.same_phone(),
        "state_differs": sides.differ("state"),
        "few_rows_names_differ": (1 - census) * unnamed * ~sides.same_phone(),
        "few_rows_doors_differ": (1 - census) * (other_house | other_suite),
    }


def _contacts(sides: Sides, agreement: Array) -> Features:
    same_phone = sides.same_phone()
    other_phone = sides.known("phone") & ~same_phone
    return {
        "phone_same": same_phone,
        "phone_of_chain": same_phone * sides.most("phone_is_chain") * (sides.differ("house") & sides.differ("road")),
        "switchboard": same_phone * _crowd(sides.most("phone_tenants")) * (1 - agreement),
        "phone_differs": other_phone,
        "phone_and_name_differ": other_phone * (1 - agreement),
        "phone_exchange": other_phone & sides.same("exchange"),
        "specialty_differs": ~sides.families_meet("likely_families"),
        "specialties_stated": ~sides.families_meet() & ~sides.most("is_general"),
    }


def compare(sides: Sides) -> Features:
    names, agreement = _names(sides)
    return {"start": np.ones(len(sides), bool)} | names | _addresses(sides, agreement) | _contacts(sides, agreement)
