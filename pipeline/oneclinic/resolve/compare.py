"""The evidence that two listings give by themselves. `data/weights.toml` words and weighs each piece."""

import numpy as np

from oneclinic.resolve.arrays import Array
from oneclinic.resolve.profiles import Sides
from oneclinic.resolve.similarity import similarity, word_overlap

Features = dict[str, Array]


def _ramp(value: Array, low: float, high: float) -> Array:
    return np.asarray(np.clip((value - low) / (high - low), 0, 1), np.float32)


def _crowd(count: Array, usual: int) -> Array:
    """Zero up to the usual count, then one for each doubling, up to four."""
    return np.asarray(np.clip(np.log2(np.maximum(count, 1).astype(np.float32) / usual), 0, 4))


def _names(sides: Sides) -> tuple[Features, Array]:
    """The evidence, and how far the names agree, from 0 to 1."""
    same, in_block = sides.same("name"), sides.in_block()
    fuzzy = in_block & ~same
    shared, rarest, only_a, only_b, initials = word_overlap(sides)
    fewer, more = np.minimum(only_a, only_b), np.maximum(only_a, only_b)
    contained = shared / (shared + fewer + 0.01)
    spelling = _ramp(similarity(sides, "name"), 0.5, 1) * fuzzy
    has_core = sides.known("rarest_word")
    core = _ramp(similarity(sides, "core", has_core), 0.5, 1) * has_core * fuzzy
    agreement = np.maximum.reduce([same.astype(np.float32), contained * rarest, core])
    branches_a, branches_b = sides["branches"]
    features = {
        "name_same": same,
        "name_of_chain": same * sides.most("name_is_chain") * ~sides.same("house"),
        "name_not_compared": ~same & ~in_block,
        "name_rare_word": rarest,
        "name_contained": contained,
        "name_overlap": shared / (shared + fewer + more + 0.01),
        "name_conflict": np.minimum(fewer, 2) * (1 - core),
        "name_spelling": spelling,
        "name_core": core,
        "name_initials": initials,
        "name_legal": np.not_equal(*sides["is_legal"]) * (1 - agreement),
        "name_both_legal": sides.known("is_legal") * (1 - agreement),
        "name_branch": branches_a != branches_b,
        "name_branches": (branches_a & ~branches_b != 0) & (branches_b & ~branches_a != 0),
        "name_numbers": sides.differ("numbers"),
        "name_number": ~sides.alike("numbers") & ~sides.known("numbers"),
        "name_specialty": ~sides.families_meet("name_families"),
    }
    return features, agreement


def _addresses(sides: Sides, name_agreement: Array) -> Features:
    same_house, same_road = sides.same("house"), sides.same("road")
    road = _ramp(similarity(sides, "road", same_house), 0.5, 0.9)
    house = _ramp(similarity(sides, "house", same_road), 0.4, 0.75) * ~same_house
    building = same_house * road
    same_suite = sides.same("suite")
    other_suite = sides.differ("suite") & ~sides.same("suite_number")
    other_zip = sides.differ("zip")
    return {
        "street_same": sides.same("street"),
        "house_same": same_house,
        "house_differs": sides.differ("house"),
        "house_close": house,
        "road_same": road,
        "road_differs": sides.differ("road") * (1 - road),
        "direction_differs": sides.differ("direction") & same_house,
        "box_same": sides.same("box"),
        "suite_same": same_suite & same_house,
        "suite_differs": other_suite & same_house,
        "suite_letter_differs": sides.differ("suite") & ~other_suite & same_house,
        "suite_and_name_differ": (sides.differ("suite") & same_house) * (1 - name_agreement),
        "suite_one_side": ~sides.alike("unit") & ~sides.known("suite") & same_house,
        "shared_building": building * _crowd(sides.most("tenants"), 1) * (1 - name_agreement),
        "building_and_name": building * name_agreement,
        "zip_differs": other_zip,
        "city_differs": sides.differ("city") & ~sides.same("zip"),
        "state_differs": sides.differ("state"),
    }


def _contacts(sides: Sides, name_agreement: Array) -> Features:
    same_phone, same_house = sides.same_phone(), sides.same("house")
    other_phone = sides.known("phone") & ~same_phone
    (stated_a, stated_b), (implied_a, implied_b) = sides["families"], sides["name_families"]
    likely_a, likely_b = np.where(stated_a, stated_a, implied_a), np.where(stated_b, stated_b, implied_b)
    return {
        "phone_same": same_phone,
        "phone_and_house": same_phone & same_house,
        "phone_of_chain": same_phone * sides.most("phone_is_chain") * ~same_house,
        "switchboard": same_phone * _crowd(sides.most("phone_tenants"), 1) * (1 - name_agreement),
        "phone_differs": other_phone,
        "phone_and_name_differ": other_phone * (1 - name_agreement),
        "phone_exchange": other_phone & sides.same("exchange"),
        "specialty_same": likely_a & likely_b != 0,
        "specialty_differs": (likely_a != 0) & (likely_b != 0) & (likely_a & likely_b == 0),
    }


def compare(sides: Sides) -> Features:
    names, agreement = _names(sides)
    return {"start": np.ones(len(sides), bool)} | names | _addresses(sides, agreement) | _contacts(sides, agreement)
