"""The evidence about two people's listings. features.toml has the words for each piece."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import polars as pl

from oneclinic.kinds.practitioner.names import ALIKE, MiddleNames, OtherNames
from oneclinic.kinds.practitioner.profiles import WOMAN
from oneclinic.kinds.practitioner.rules import masks_meet, same_door
from oneclinic.kinds.practitioner.statistics import USUAL_OVERLAP, overlaps
from oneclinic.match.arrays import Array, Flags, Scores, combined, distinct, positions
from oneclinic.match.features import Features, PairView
from oneclinic.match.profiles import Profiles
from oneclinic.vocabulary.gazetteer import POINT, miles_between, zip_codes

_NEAR_MILES = 50
# In logs: a door has about a fifth of its ZIP's people, and the surroundings three times those of its ZIP prefix.
_DOOR_SHARE, _SURROUNDINGS = np.float32(-1.6), np.float32(1.1)
# The log of the number of lookalikes at which a name is neither rare nor common, and how far rarity counts.
_ORDINARY, _MOST_RARITY = np.float32(-4), np.float32(8)
# The log of the share of people from which a given name is a common one.
_COMMON_GIVEN = np.float32(-5)
_LEAST_OVERLAP, _MUCH_OVERLAP = 0.005, 0.3


@cache
def _points() -> pl.DataFrame:
    """A row for each number that a ZIP may be."""
    known = zip_codes().select(pl.col("zip").cast(pl.UInt32), pl.col(POINT).cast(pl.Float32))
    numbers = pl.int_range(100_000, dtype=pl.UInt32, eager=True).to_frame("zip")
    return numbers.join(known, on="zip", how="left", maintain_order="left").select(POINT)


def _are_near(sides: PairView) -> Flags:
    ends = (_points()[name].gather(zips) for zips in sides["zip"] for name in POINT)
    return pl.select((miles_between(*map(pl.lit, ends)) < _NEAR_MILES).fill_null(False)).to_series().to_numpy()


def shared_area(sides: PairView) -> tuple[Features, Scores]:
    """The smallest area that holds both, and the log of the number of people in it."""
    one, other = sides["zip"]
    in_zip, in_region = sides.most("zip_people"), sides.most("region_people")
    in_town = (sides.same("city") & sides.same("state")) | (sides.known("zip") & (one // 100 == other // 100))
    areas = {
        "works_at_one_door": (same_door(sides), in_zip + _DOOR_SHARE),
        "works_in_one_zip": (sides.same("zip"), in_zip),
        "works_in_one_town": (in_town & sides.known("zip"), in_region),
        "works_nearby": (in_town | _are_near(sides), np.minimum(in_region + _SURROUNDINGS, sides.most("state_people"))),
        "works_in_one_state": (sides.same("state"), sides.most("state_people")),
    }
    features, people, left = {}, sides["all_people"][0], np.ones(len(sides), bool)
    for name, (holds, count) in areas.items():
        features[name] = holds & left
        people, left = np.where(features[name], count, people), left & ~holds
    return features | {"works_in_two_states": left & sides.differ("state")}, people


def clashes(sides: PairView) -> dict[str, tuple[Flags, Flags]]:
    """Where each particular differs, and where it agrees."""

    return {
        "gender_differs": (sides.differ("gender"), sides.same("gender")),
        "profession_differs": masks_meet(sides, "professions"),
        "specialty_unrelated": masks_meet(sides, "families"),
        "licence_differs": (sides.same("licence_state") & sides.differ("licence"), sides.same("licence")),
    }


@dataclass(frozen=True)
class Feeds:
    """What each feed has."""

    listed: Array  # the sorted code of each name, state and feed
    overlaps: Scores

    @classmethod
    def of(cls, profiles: Profiles, priors: Mapping[str, Any]) -> "Feeds":
        return cls(distinct(combined([profiles[part] for part in ("name", "state", "feed")])), overlaps(priors))

    def has_both_names(self, sides: PairView) -> Flags:
        """Whether the feed of either side lists the other's name, in the other's state."""
        codes = (combined([sides["name"][side], sides["state"][side], sides["feed"][1 - side]]) for side in (0, 1))
        return np.asarray(np.logical_or.reduce([positions(self.listed, each)[1] for each in codes]))


def in_logs(values: Array) -> Scores:
    """A natural logarithm as a feature: scaled to fit one, and rounded so that more pairs have equal evidence."""
    return np.asarray(np.rint(np.maximum(values, 0) * 4) / 16, np.float32)


def _given_names(sides: PairView, names: OtherNames, is_replaced: Flags) -> Features:
    alike = names.given_likeness >= ALIKE
    is_variant = (alike | names.given_respelled | names.only_initials_fit) & ~names.two_given_names & is_replaced
    is_variant &= ~sides.differ("gender") & (names.same_first_letter | names.given_respelled | names.given_slip)
    is_unlike = (alike & ~names.given_slip) | names.given_ending | names.two_given_names | ~names.given_fits
    return {
        "given_nickname": names.nickname,
        "given_initial": names.given_initial | names.given_unknown,
        "given_is_middle": names.given_is_middle,
        "given_respelled": names.given_respelled,
        "given_slip": names.given_slip,
        "given_alike": alike & ~names.given_slip,
        "given_other_ending": names.given_ending,
        "given_both_known": names.two_given_names,
        "given_same_initial": names.only_initials_fit,
        "given_differs": ~names.given_fits & ~names.only_initials_fit,
        "given_of_a_relative": (is_unlike | (~names.same_given & sides.differ("gender"))) & ~is_variant,
        "given_replaced": is_variant,
        "given_replaced_rare_surname": is_variant & ~sides.most("surname_is_known"),
    }


def _surnames(sides: PairView, names: OtherNames, is_replaced: Flags) -> Features:
    middles, changed = MiddleNames(sides), ~names.surname_fits
    alike = (names.surname_likeness >= ALIKE) | names.surname_cut
    is_untied, rarity = changed & ~middles.same_initial & ~names.middle_is_surname, in_logs(_COMMON_GIVEN - names.share)
    return {
        "surname_part": names.surname_part,
        "surname_last_part": names.last_part_only,
        "surname_former": names.surname_former,
        "surname_first_part": names.first_part_only,
        "surname_alike": alike,
        "surname_both_known": alike & np.minimum(*sides["surname_is_known"]),
        "surname_differs": changed,
        "surname_differs_among_few": changed * sides["thinness"][0],
        "surname_differs_and_no_more": is_untied,
        "surname_of_a_colleague": is_untied & (~is_replaced | (names.share > _COMMON_GIVEN - 1)),
        "surname_differs_for_a_woman": changed & (sides.most("gender") == WOMAN),
        "surname_differs_rare_given": (changed & is_replaced) * rarity,
        "surname_replaced": changed & is_replaced,
        "surname_kept_as_initial": changed & names.middle_is_surname,
        "surname_differs_same_middle": changed & middles.same_name,
    }


def _other_names(sides: PairView, names: OtherNames, feeds: Feeds) -> Features:
    """Of pairs whose names differ."""
    same_feed = sides.alike("feed")
    each_listed = ~same_feed & feeds.has_both_names(sides)
    # Where two feeds list many of the same people, a name that each lacks may be the other's in a new form.
    is_replaced = np.minimum(*sides["feed_is_large"]) & (feeds.overlaps[sides["feed_place"]] > _MUCH_OVERLAP)
    is_replaced &= ~same_feed & ~each_listed
    return {
        **_given_names(sides, names, is_replaced),
        **_surnames(sides, names, is_replaced),
        "names_swapped": names.swapped,
        "two_names_in_one_feed": same_feed,
        "two_names_each_listed": each_listed,
    }


def compare(sides: PairView, feeds: Feeds) -> Features:
    """All the evidence but that of rivals."""
    odd = np.flatnonzero(~sides.alike("name"))
    names = OtherNames(sides.only(odd), spelled=True)

    def spread(values: Array) -> Array:
        everywhere = np.zeros(len(sides), values.dtype)
        everywhere[odd] = values
        return everywhere

    of_names = {name: spread(values) for name, values in _other_names(names.sides, names, feeds).items()}
    middles, particulars, same_feed = MiddleNames(sides), clashes(sides), sides.alike("feed")
    is_explained = spread(names.given_is_middle | names.runs_on | names.middle_is_surname | names.surname_former)
    other_middle, other_middle_name = middles.other_initial & ~is_explained, middles.other_name & ~is_explained
    one_has_middle = ~sides.known("middle_letters") & ~sides.alike("middle_letters")

    places, people = shared_area(sides)
    at_one_door, two_states = places["works_at_one_door"], places["works_in_two_states"]
    is_related, same_specialty = particulars["specialty_unrelated"][1], sides.same("specialty")
    share = sides["name_share"][0].copy()
    share[odd] = names.share
    share += np.where(same_specialty, sides["specialty_share"][0], is_related * sides.most("families_share"))
    commonness = np.maximum(share + people - _ORDINARY, -_MOST_RARITY)
    rarity, once = in_logs(-commonness), same_feed * sides["lists_once"][0]
    # Relatives share a surname however rare it is, and colleagues a door, a phone and now and then a given name.
    is_unlike = other_middle_name | of_names["given_of_a_relative"] | of_names["surname_differs"]
    is_unlike |= of_names["given_replaced"] & ~of_names["given_slip"] & ~of_names["given_respelled"]
    other_work = (particulars["profession_differs"][0] | particulars["licence_differs"][0]) & ~at_one_door
    is_tied = of_names["surname_differs"] & ~of_names["surname_differs_and_no_more"]
    apartness = in_logs(np.log(USUAL_OVERLAP / np.maximum(feeds.overlaps, _LEAST_OVERLAP)))
    return {
        "person_start": np.ones(len(sides), bool),
        "namesakes_few": rarity * ~(is_unlike | other_work),
        "namesakes_many": in_logs(commonness),
        "few_listings": sides["thinness"][0],
        **of_names,
        "surname_differs_few_alike": rarity * is_tied,
        "middle_initial_same": middles.same_initial & ~other_middle_name,
        "middle_name_same": middles.same_name,
        "middle_name_differs": other_middle_name,
        "middle_name_of_a_relative": other_middle_name & sides.same("zip"),
        "middle_initial_differs": other_middle,
        "middle_differs_for_a_woman": other_middle & (sides.most("gender") == WOMAN),
        "middle_differs_in_one_feed": other_middle & same_feed,
        "middle_on_one_side": one_has_middle & np.minimum(*sides["gives_middle_names"]) & ~is_explained,
        "generation_same": sides.same("generation"),
        **{name: differs for name, (differs, _) in particulars.items()},
        "specialty_related": is_related,
        "specialty_other": is_related & ~same_specialty,
        **places,
        "works_at_one_door": at_one_door & ~is_unlike,
        "works_in_one_zip": places["works_in_one_zip"] | (at_one_door & is_unlike),
        "works_on_one_phone": sides.same("phone") & ~is_unlike,
        "works_for_one_group": (sides.same("organization") | sides.same("organization_npi")) & ~is_unlike,
        "two_states_among_few": two_states * sides["thinness"][0],
        "one_feed_two_states": same_feed & two_states,
        "one_feed_lists_people_once": once,
        "rare_name_twice_in_one_feed": once * rarity * ~at_one_door,
        "feeds_share_few_people": apartness[sides["feed_place"]] * ~at_one_door,
    }
