"""Normalized listings as arrays of codes and counts, and the two sides of many pairs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl

from oneclinic.resolve.arrays import Array, Flags, Rows
from oneclinic.resolve.crowds import count_crowds
from oneclinic.resolve.families import family_masks, feed_families
from oneclinic.resolve.name_words import name_words
from oneclinic.resolve.site_counts import count_sites_of, worth_remembering
from oneclinic.runtime.workers import LOCAL
from oneclinic.vocabulary.specialties import Vocabulary

_UNIT = pl.col("unit")
_SUITE = pl.when(~_UNIT.str.contains(" ", literal=True)).then(_UNIT)
_CODED = {
    "name": pl.col("name_key").str.replace_all(" ", "", literal=True),
    "street": pl.col("street_key"),
    "house": pl.col("house"),
    "road": pl.col("road"),
    "direction": pl.col("direction"),
    "unit": _UNIT,
    "suite": _SUITE,
    "suite_number": _SUITE.str.extract("[0-9]+", 0),
    "city": pl.col("city_key"),
    "state": pl.col("state_code"),
    "zip": pl.col("zip5"),
    "phone": pl.col("phones").list.first(),
    "second_phone": pl.col("phones").list.get(1, null_on_oob=True),
    "exchange": pl.col("phones").list.first().str.head(8),
    "npi": pl.col("npi_key"),
    "name_start": pl.col("name_key").str.head(5),
}
_COMPASS = {"N": 1, "S": -1, "E": 2, "W": -2, "NE": 3, "SW": -3, "NW": 4, "SE": -4}
_SITE = pl.when(pl.col("street") != 0).then(pl.struct("house", "road", "compass", "state").hash())


@dataclass(frozen=True)
class Profiles:
    """One entry per listing. A code is equal where the values are, and zero where the value is unknown."""

    columns: dict[str, Array]
    texts: pl.DataFrame  # for similarity measures

    def __len__(self) -> int:
        return len(self.texts)

    def __getitem__(self, column: str) -> Array:
        return self.columns[column]

    def take(self, rows: Rows) -> "Profiles":
        return Profiles({name: column[rows] for name, column in self.columns.items()}, self.texts[rows])


@dataclass(frozen=True)
class Census:
    """The counts behind the profiles."""

    sites: int
    site_counts: dict[str, pl.DataFrame]
    sharing: dict[str, float]
    kinds: dict[str, str]  # feed -> the mask of its usual family, as text, since JSON has no 64-bit numbers

    def remembered(self) -> dict[str, Any]:
        return {"sites": self.sites, "sharing": self.sharing, "kinds": self.kinds} | {
            kind: worth_remembering(counts) for kind, counts in self.site_counts.items()
        }


class Sides:
    """Pairs of rows. Each test gives one value per pair; an unknown neither agrees nor differs."""

    def __init__(self, profiles: Profiles, a: Rows, b: Rows) -> None:
        self.profiles, self.a, self.b = profiles, a, b
        self._gathered: dict[str, tuple[Array, Array]] = {}

    def __len__(self) -> int:
        return len(self.a)

    def __getitem__(self, column: str) -> tuple[Array, Array]:
        if column not in self._gathered:
            self._gathered[column] = self.profiles[column][self.a], self.profiles[column][self.b]
        return self._gathered[column]

    def only(self, chosen: Flags | Rows) -> "Sides":
        return Sides(self.profiles, self.a[chosen], self.b[chosen])

    def same(self, column: str) -> Flags:
        left, right = self[column]
        return np.asarray((left == right) & (left != 0))

    def known(self, column: str) -> Flags:
        left, right = self[column]
        return np.asarray((left != 0) & (right != 0))

    def differ(self, column: str) -> Flags:
        return self.known(column) & ~self.same(column)

    def alike(self, column: str) -> Flags:
        """Equal, or unknown on both sides."""
        return np.asarray(np.equal(*self[column]))

    def most(self, column: str) -> Array:
        return np.asarray(np.maximum(*self[column]))

    def opposite(self) -> Flags:
        """North against south: 100 N Main and 100 S Main are two blocks apart."""
        left, right = self["compass"]
        return np.asarray((left == -right) & (left != 0))

    def same_phone(self) -> Flags:
        (first_a, first_b), (second_a, second_b) = self["phone"], self["second_phone"]
        crossed = ((first_a == second_b) & (first_a != 0)) | ((first_b == second_a) & (first_b != 0))
        return np.asarray(self.same("phone") | self.same("second_phone") | crossed)

    def families_meet(self, column: str = "families") -> Flags:
        return np.asarray((np.bitwise_and(*self[column]) != 0) | ~self.known(column))

    def in_block(self) -> Flags:
        return self.same("zip") & self.families_meet()


def build_profiles(
    listings: pl.DataFrame, feed_names: list[str], vocabulary: Vocabulary, remembered: Mapping[str, Any]
) -> tuple[Profiles, Census]:
    """`remembered` is a directory's census, when `listings` are a part of it."""
    feeds = listings["feed"].cast(pl.Enum(feed_names)).to_physical().to_numpy()
    coded = listings.select(
        **{name: pl.when(text.is_not_null()).then(text.hash()).otherwise(0) for name, text in _CODED.items()},
        compass=pl.col("direction").replace_strict(_COMPASS, default=0, return_dtype=pl.Int8),
        feed=pl.Series(feeds),
        is_legal="name_is_legal",
    ).with_columns(site=_SITE)
    places = coded.select(pl.col("site").fill_null(0) ^ pl.col("zip")).to_series()
    site_count = max(places.n_unique(), remembered.get("sites", 0))
    columns = {name: coded[name].to_numpy() for name in coded.columns if name != "site"}
    columns["input_sites"] = np.broadcast_to(np.uint32(site_count), len(coded))
    site_counts: dict[str, pl.DataFrame] = {}

    def count_sites() -> None:
        for kind, text in (("name", pl.col("name_key")), ("phone", _CODED["phone"]), ("npi", _CODED["npi"])):
            values = listings.select(value=text).to_series()
            site_counts[kind] = count_sites_of(coded.select(values, "site", "feed"), remembered.get(kind, {}))
            chains = site_counts[kind].filter("is_chain")["value"]
            columns[f"{kind}_is_chain"] = values.is_in(chains.implode()).fill_null(False).to_numpy()
        columns["families"], columns["excludes"] = family_masks(listings["specialties"], vocabulary)
        general = [id_ for id_, specialty in vocabulary.specialties.items() if specialty.family is None]
        columns["is_general"] = listings["specialties"].list.eval(pl.element().is_in(general)).list.any().to_numpy()
        columns["name_families"], _ = family_masks(listings["name_specialties"], vocabulary)

    def weigh_words() -> pl.Series:
        words = name_words(listings["name_key"], places, site_count, remembered.get("word", {}))
        columns.update(words.columns)
        site_counts["word"] = words.common
        return words.cores

    jobs: list[Callable[[], Any]] = [count_sites, weigh_words]
    _, cores = LOCAL.map(lambda job: job(), jobs)
    seen = zip(feed_names, feed_families(feeds, columns["families"], columns["name_families"]).tolist(), strict=True)
    kinds = {name: remembered.get("kinds", {}).get(name, str(mask)) for name, mask in seen}
    implied = columns["name_families"] | np.array(list(map(int, kinds.values())), np.uint64)[feeds]
    # A health centre may offer anything, whichever of its services a feed happens to name.
    columns["likely_families"] = (columns["families"] | implied) * ~columns["is_general"]
    crowds, sharing = count_crowds(columns, remembered.get("sharing", {}))
    columns.update(crowds)
    texts = listings.select("road", "house", name="name_key", core=cores)
    return Profiles(columns, texts), Census(site_count, site_counts, sharing, kinds)
