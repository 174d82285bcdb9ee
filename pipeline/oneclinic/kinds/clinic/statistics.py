"""The few facts about all the clinics that scores depend on, such as how common a word is and who owns which brand."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.name_words import CommonWords, weighed_words
from oneclinic.kinds.clinic.surroundings import chains, places
from oneclinic.match.arrays import Array, positions
from oneclinic.match.families import feed_families
from oneclinic.match.features import PairView
from oneclinic.match.profiles import Profiles
from oneclinic.match.regions import Part

MOST_BRANDS = 3
_LEAST_DOORS = 3
# Of the owner's doors that have any other name. A landlord or a neighbour turns up at fewer.
_LEAST_SHARE = 0.15
# More names than this make an office building, where sharing the door shows nothing.
_MOST_NAMES = 8

# Each is the code of an owner's name, and then those of its brands, padded with zeros. They are sorted.
Brands = Sequence[Sequence[int]]

_USES = {"name": "main_name", "door": "building", "phone": "local_phone", "families": "likely_families"}
BRAND_COLUMNS = (*_USES.values(), "brand", "is_legal")


def learn_brands(profiles: Profiles) -> Brands:
    listings = pl.DataFrame({label: profiles[column] for label, column in _USES.items()}).with_columns(
        owner=pl.when(pl.Series(profiles["is_legal"])).then("name"), brand=pl.Series(profiles["brand"]).replace(0, None)
    )
    owner, door = pl.col("owner"), pl.col("door")
    placed = listings.filter(door != 0)
    owned = placed.select(owner, door).drop_nulls().unique().filter(pl.len().over("owner") >= _LEAST_DOORS)
    beside = placed.join(owned, on="door", how="semi").filter(pl.col("name").n_unique().over("door") <= _MOST_NAMES)
    met = (
        beside.drop_nulls("owner")
        .unique(["door", "owner", "phone", "families"])
        .join(beside.unique(), on="door")
        .filter(pl.col("name") != pl.col("name_right"))
    )

    def may_agree(column: str, agrees: pl.Expr) -> pl.Expr:
        return agrees | (pl.col(column) == 0) | (pl.col(f"{column}_right") == 0)

    # The clinic inside a chain's stores shares their doors too, but has its own phone or specialty.
    fits = may_agree("phone", pl.col("phone") == pl.col("phone_right")) & may_agree(
        "families", pl.col("families") & pl.col("families_right") != 0
    )
    counts = (
        met.with_columns(all_doors=door.n_unique().over("owner"), fits=fits)
        .filter(pl.col("owner_right").is_null())
        .group_by("owner", brand="brand_right")
        .agg(pl.col("all_doors").first(), doors=door.n_unique(), fitting=door.filter("fits").n_unique())
        .drop_nulls()
    )
    fitting = pl.col("fitting")
    found = counts.filter(
        fitting >= _LEAST_DOORS, fitting >= _LEAST_SHARE * pl.col("all_doors"), 2 * fitting > pl.col("doors")
    )
    ranked = (
        found.sort(owner, -fitting.cast(pl.Int64), "brand")
        .group_by("owner", maintain_order=True)
        .agg(pl.col("brand").head(MOST_BRANDS))
    )
    return [[name, *brands, *[0] * (MOST_BRANDS - len(brands))] for name, brands in ranked.iter_rows()]


def brand_codes(names: Array, brands: Brands) -> Array:
    """For each name, the codes of the brands that it trades as, padded with zeros."""
    table = np.array([*brands, [0] * (MOST_BRANDS + 1)], np.uint64)
    at, found = positions(table[:-1, 0], names)
    return np.asarray(table[np.where(found, at, -1), 1:])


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
    feeds: dict[str, Any]  # their priors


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
    """The columns that keys and counts need, for profiled listings that have their `zip`."""
    usual = np.array([statistics["kinds"].get(name, 0) for name in feeds], np.uint64)[profiles["feed"]]
    families = profiles["families"] | profiles["name_families"] | usual
    # A health centre may offer anything, whichever of its services a feed happens to name.
    kinds = {"listed_as": usual * (families == usual), "likely_families": families * ~profiles["is_general"]}
    return weighed_words(profiles, statistics["sites"], statistics["words"]).with_columns(kinds | places(profiles))


def pair_view(part: Part, statistics: Statistics) -> PairView:
    """The pairs of weighed listings that have their surroundings, with all that comparing needs."""
    profiles = part.profiles
    masks, kind = np.unique(profiles["likely_families"], return_inverse=True)
    sharing = np.array([statistics["sharing"].get(str(mask), _PRIOR_SHARE) for mask in masks], np.float32)
    columns = {"sharing": sharing[kind], "input_sites": np.full(len(profiles), statistics["sites"], np.uint32)}
    names = {"trades_as": brand_codes(profiles.names["name"], statistics["brands"])}
    return PairView(profiles.beside(Profiles(columns | chains(profiles), names)), *part.pairs.ends)
