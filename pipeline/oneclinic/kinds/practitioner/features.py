"""The evidence about two people's listings. features.toml has the words for each piece."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import polars as pl

from oneclinic.kinds.practitioner.names import ALIKE, MiddleNames, OtherNames
from oneclinic.kinds.practitioner.profiles import WOMAN
from oneclinic.kinds.practitioner.rules import same_door
from oneclinic.kinds.practitioner.statistics import apartness
from oneclinic.match.arrays import Array, Flags, Scores, combined, distinct, positions
from oneclinic.match.features import Features, PairView
from oneclinic.match.profiles import Profiles
from oneclinic.vocabulary.gazetteer import POINT, miles_between, zip_codes

_NEAR_MILES = 50
# In logs: a door has about a fifth of its ZIP's people, and the surroundings three times those of its ZIP prefix.
DOOR_SHARE, _SURROUNDINGS = np.float32(-1.6), np.float32(1.1)
# The log of the number of lookalikes at which a name is neither rare nor common, and how far rarity counts.
_ORDINARY, _MOST_RARITY = np.float32(-4), np.float32(8)
_CLOSE = 0.8


@cache
def _points() -> pl.DataFrame:
    """A row for each number that a ZIP may be."""
    known = zip_codes().select(pl.col("zip").cast(pl.UInt32), pl.col(POINT).cast(pl.Float32))
    numbers = pl.int_range(100_000, dtype=pl.UInt32, eager=True).to_frame("zip")
    return numbers.join(known, on="zip", how="left", maintain_order="left").select(POINT)


def _are_near(sides: PairView) -> Flags:
    ends = (_points()[name].gather(zips) for zips in sides["zip"] for name in POINT)
    return pl.select((miles_between(*map(pl.lit, ends)) < _NEAR_MILES).fill_null(False)).to_series().to_numpy()


def _places(sides: PairView) -> tuple[Features, Scores]:
    """The smallest area that holds both, and the log of the number of people in it."""
    one, other = sides["zip"]
    in_zip, in_region = sides.most("zip_people"), sides.most("region_people")
    in_town = (sides.same("city") & sides.same("state")) | (sides.known("zip") & (one // 100 == other // 100))
    areas = {
        "works_at_one_door": (same_door(sides), in_zip + DOOR_SHARE),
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

    def of_mask(column: str) -> tuple[Flags, Flags]:
        meet = np.bitwise_and(*sides[column]) != 0
        return sides.known(column) & ~meet, meet

    return {
        "gender_differs": (sides.differ("gender"), sides.same("gender")),
        "profession_differs": of_mask("professions"),
        "specialty_unrelated": of_mask("families"),
        "licence_differs": (sides.same("licence_state") & sides.differ("licence"), sides.same("licence")),
    }


@dataclass(frozen=True)
class Feeds:
    """What each feed has."""

    listed: Array  # the sorted code of each name, state and feed
    apartness: Scores

    @classmethod
    def of(cls, profiles: Profiles, priors: Mapping[str, Any]) -> "Feeds":
        return cls(distinct(combined([profiles[part] for part in ("name", "state", "feed")])), apartness(priors))

    def has_both_names(self, sides: PairView) -> Flags:
        """Whether the feed of either side lists the other's name, in the other's state."""
        codes = (combined([sides["name"][side], sides["state"][side], sides["feed"][1 - side]]) for side in (0, 1))
        return np.asarray(np.logical_or.reduce([positions(self.listed, each)[1] for each in codes]))


def _other_names(sides: PairView, feeds: Feeds) -> tuple[Features, OtherNames]:
    names, same_feed = OtherNames(sides, spelled=True), sides.alike("feed")
    given_alike, surname_alike = names.given_likeness >= ALIKE, names.surname_likeness >= ALIKE
    changed = ~names.surname_fits
    features = {
        "given_nickname": names.nickname,
        "given_initial": names.given_initial | names.given_unknown,
        "given_is_middle": names.given_is_middle,
        "given_other_ending": names.given_ending,
        "given_alike": given_alike | names.given_respelled,
        "given_differs": ~names.given_fits,
        "surname_part": names.surname_part,
        "surname_former": names.surname_former,
        "surname_first_part": names.first_part_only,
        "surname_alike": surname_alike,
        "surname_differs": changed,
        "surname_differs_for_a_woman": changed & (sides.most("gender") == WOMAN),
        "surname_differs_among_few": changed * sides["thinness"][0],
        "surname_kept_as_initial": changed & names.middle_is_surname,
        "surname_differs_same_middle": changed & MiddleNames(sides).same_name,
        "names_swapped": names.swapped,
        "spelling_loose": (given_alike | surname_alike) & (names.given_likeness + names.surname_likeness < _CLOSE),
        "spellings_both_known": ((given_alike | names.given_respelled) & np.minimum(*sides["given_is_known"]))
        | (surname_alike & np.minimum(*sides["surname_is_known"])),
        "two_names_in_one_feed": same_feed,
        "two_names_each_listed": ~same_feed & feeds.has_both_names(sides),
    }
    return features, names


def _namesakes(commonness: Scores) -> Features:
    return {"namesakes_few": np.maximum(-commonness, 0), "namesakes_many": np.maximum(commonness, 0)}


def compare(sides: PairView, feeds: Feeds) -> Features:
    """All the evidence but that of rivals."""
    odd = np.flatnonzero(~sides.alike("name"))
    of_odd, names = _other_names(sides.only(odd), feeds)

    def spread(values: Array) -> Array:
        everywhere = np.zeros(len(sides), values.dtype)
        everywhere[odd] = values
        return everywhere

    places, people = _places(sides)
    share = sides["name_share"][0].copy()
    share[odd] = names.share
    commonness = np.maximum(share + people - _ORDINARY, -_MOST_RARITY)
    middles, particulars, same_feed = MiddleNames(sides), clashes(sides), sides.alike("feed")
    is_explained = spread(names.given_is_middle | names.middle_is_surname | names.surname_former)
    rarity, once = np.maximum(-commonness, 0), same_feed * sides["lists_once"][0]
    other_middle = middles.other_initial & ~is_explained
    one_has_middle = ~sides.known("middle_letters") & ~sides.alike("middle_letters")
    return {
        "person_start": np.ones(len(sides), bool),
        **_namesakes(commonness),
        **{name: spread(values) for name, values in of_odd.items()},
        "middle_initial_same": middles.same_initial,
        "middle_name_same": middles.same_name,
        "middle_name_differs": middles.other_name & ~is_explained,
        "middle_initial_differs": other_middle,
        "middle_differs_for_a_woman": other_middle & (sides.most("gender") == WOMAN),
        "middle_differs_in_one_feed": other_middle & same_feed,
        "middle_on_one_side": one_has_middle & np.minimum(*sides["gives_middle_names"]) & ~is_explained,
        "generation_same": sides.same("generation"),
        **{name: differs for name, (differs, _) in particulars.items()},
        "specialty_related": particulars["specialty_unrelated"][1] * -sides.most("families_share"),
        **places,
        "works_on_one_phone": sides.same("phone"),
        "works_for_one_group": sides.same("organization") | sides.same("organization_npi"),
        "two_states_among_few": places["works_in_two_states"] * sides["thinness"][0],
        "one_feed_two_states": same_feed & places["works_in_two_states"],
        "one_feed_lists_people_once": once,
        "rare_name_twice_in_one_feed": once * rarity * ~places["works_at_one_door"],
        "feeds_share_few_people": feeds.apartness[sides["feed_place"]] * ~places["works_at_one_door"],
    }


def terms(sides: PairView, features: Features, weights: Mapping[str, float]) -> Features:
    """What each piece adds to the score, for a reader. A shared place is credited with the namesakes it rules out."""
    places, people = _places(sides)
    anywhere = _namesakes(features["namesakes_many"] - features["namesakes_few"] + sides["all_people"][0] - people)
    credit = sum((features[name] - value) * np.float32(weights[name]) for name, value in anywhere.items())
    found = {name: value * np.float32(weights[name]) for name, value in (features | anywhere).items()}
    return found | {name: found[name] + holds * credit for name, holds in places.items()}
