"""The few facts about a whole directory that verdicts lean on. They are stored, and stay until they have drifted."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

import numpy as np

from oneclinic.kinds.clinic.name_words import CommonWords, weighed_words
from oneclinic.kinds.clinic.surroundings import chains, places
from oneclinic.match.families import feed_families
from oneclinic.match.profiles import Profiles
from oneclinic.resolve.brands import Brands, brand_codes

# Until the input shows otherwise, a kind of clinic is taken to share buildings as ordinary practices do.
_PRIOR_ROWS, _PRIOR_SHARE = 30, 0.5

KIND_COLUMNS = ("feed", "families", "name_families")
SHARING_COLUMNS = ("likely_families", "tenants", "suites")


class Statistics(TypedDict, total=False):
    """A match measures whichever are left out, and those of any feed that is. They hold no listing's text."""

    sites: int
    words: CommonWords
    kinds: dict[str, int]  # feed -> the mask of its usual family
    sharing: dict[str, float]  # a mask of families -> the share of its listings that are in a shared building
    brands: Brands
    feeds: dict[str, Any]  # their habits


def feeds_of(profiles: Profiles, feeds: Sequence[str]) -> list[str]:
    return [name for name, count in zip(feeds, np.bincount(profiles["feed"]), strict=False) if count]


def measure_kinds(profiles: Profiles, feeds: Sequence[str]) -> dict[str, int]:
    usual = feed_families(profiles["feed"], profiles["families"], profiles["name_families"], len(feeds))
    return {name: int(usual[feeds.index(name)]) for name in feeds_of(profiles, feeds)}


def measure_sharing(profiles: Profiles) -> dict[str, float]:
    masks, kind = np.unique(profiles["likely_families"], return_inverse=True)
    shared = np.bincount(kind, (profiles["tenants"] > 1) | (profiles["suites"] > 1))
    shares = (shared + _PRIOR_ROWS * _PRIOR_SHARE) / (np.bincount(kind) + _PRIOR_ROWS)
    return {str(mask): round(share, 2) for mask, share in zip(masks, shares.tolist(), strict=True)}


def without_feeds(statistics: Statistics, names: Sequence[str]) -> Statistics:
    def kept(by_feed: Mapping[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in by_feed.items() if name not in names}

    feeds = {name: each | {"overlap": kept(each["overlap"])} for name, each in kept(statistics["feeds"]).items()}
    return {**statistics, "kinds": kept(statistics["kinds"]), "feeds": feeds}


def weighed(profiles: Profiles, statistics: Statistics, feeds: Sequence[str]) -> Profiles:
    """The columns that keys and counts need, for surveyed listings that have their `zip`."""
    usual = np.array([statistics["kinds"].get(name, 0) for name in feeds], np.uint64)[profiles["feed"]]
    families = profiles["families"] | profiles["name_families"] | usual
    # A health centre may offer anything, whichever of its services a feed happens to name.
    kinds = {"listed_as": usual * (families == usual), "likely_families": families * ~profiles["is_general"]}
    return weighed_words(profiles, statistics["sites"], statistics["words"]).with_columns(kinds | places(profiles))


def completed(profiles: Profiles, statistics: Statistics) -> Profiles:
    """Weighed listings that have their surroundings, with all that comparing needs."""
    masks, kind = np.unique(profiles["likely_families"], return_inverse=True)
    sharing = np.array([statistics["sharing"].get(str(mask), _PRIOR_SHARE) for mask in masks], np.float32)
    columns = {"sharing": sharing[kind], "input_sites": np.full(len(profiles), statistics["sites"], np.uint32)}
    names = {"trades_as": brand_codes(profiles.names["name"], statistics["brands"])}
    return profiles.beside(Profiles(columns | chains(profiles), names))
