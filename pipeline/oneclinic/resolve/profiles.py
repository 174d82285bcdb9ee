"""Normalized listings as arrays of codes and counts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl

from oneclinic.model.listings import TOLL_FREE
from oneclinic.resolve.arrays import Array, Rows, combined, spans
from oneclinic.resolve.borrowed_zips import FIRST_PHONE, LOCAL_PHONE
from oneclinic.resolve.brands import Brands, brand_codes, learn_brands
from oneclinic.resolve.crowds import count_crowds
from oneclinic.resolve.families import family_masks, feed_families
from oneclinic.resolve.name_words import NameWords, name_words, town_words
from oneclinic.resolve.site_counts import count_sites_of, worth_remembering
from oneclinic.runtime.workers import LOCAL
from oneclinic.vocabulary.specialties import Vocabulary
from oneclinic.vocabulary.text import per_distinct

_UNIT = pl.col("unit")
_SUITE = pl.when(~_UNIT.str.contains(" ", literal=True)).then(_UNIT)
_CODED = {
    "street": pl.col("street_key"),
    "house": pl.col("house"),
    "road": pl.col("road").str.replace_all(" ", "", literal=True).str.strip_chars_start("0"),
    "road_number": pl.when(pl.col("road").str.contains("^[0-9]+$")).then(pl.col("road").str.strip_chars_start("0")),
    "direction": pl.col("direction"),
    "urbanization": pl.col("urbanization").str.split(" ").list.last(),
    "unit": _UNIT,
    "suite": _SUITE.str.replace("/.*", ""),  # 2A/B holds 2A
    "suite_number": _SUITE.str.extract("[0-9]+", 0),
    "wing": pl.when(_UNIT.str.contains("^(?:BLDG|WING) ")).then(_UNIT),
    "floor": pl.when(_UNIT.str.starts_with("FL ")).then(_UNIT),
    "city": pl.col("city_key"),
    "state": pl.col("state_code"),
    "zip": pl.col("zip5"),
    "phone": pl.coalesce(FIRST_PHONE, "local_phone"),
    "second_phone": pl.col("phones").list.get(1, null_on_oob=True),
    "local_phone": LOCAL_PHONE,
    "exchange": LOCAL_PHONE.str.head(3),
    "line": LOCAL_PHONE.str.tail(4),
    "area_code": FIRST_PHONE.str.head(5),
    "npi": pl.col("npi_key"),
}
_COMPASS = {"N": 1, "S": -1, "E": 2, "W": -2, "NE": 3, "SW": -3, "NW": 4, "SE": -4}
_SITE = pl.when(pl.col("street") != 0).then(pl.struct("house", "road", "compass", "state").hash())
# Not a rural box, whose neighbour may be miles away.
_PLAIN_HOUSE = pl.when(pl.col("street_key").str.starts_with(pl.col("house"))).then("house")
_MOBILE = r" MOBILE(?: |$)|^MOBILE (?:UNIT|CLINIC|VAN)| VAN(?: [0-9]+)?$"
_MOST_OTHER_NAMES = 3


@dataclass(frozen=True)
class Profiles:
    """A code is equal where the values are, and zero where the value is unknown."""

    columns: dict[str, Array]  # one entry per listing
    names: dict[str, Array]  # each listing's main name, in the same order; then all the other names
    texts: pl.DataFrame  # for similarity measures; one row per name

    def __len__(self) -> int:
        return len(self.columns["feed"])

    def __getitem__(self, column: str) -> Array:
        return self.columns[column] if column in self.columns else self.names[column][: len(self)]

    def other_names(self, rows: Rows) -> tuple[Rows, Rows]:
        """For each other name of these listings: its listing's place among `rows`, and its row in `names`."""
        return spans(self["first_other_name"][rows], self["other_names"][rows])

    def take(self, rows: Rows) -> "Profiles":
        columns = {name: column[rows] for name, column in self.columns.items()}
        names = np.concatenate([rows, self.other_names(rows)[1]])
        return Profiles(
            columns | _name_places(columns["other_names"]),
            {name: column[names] for name, column in self.names.items()},
            self.texts[names],
        )


@dataclass(frozen=True)
class Census:
    """The counts behind the profiles."""

    sites: int
    site_counts: dict[str, pl.DataFrame]
    sharing: dict[str, float]
    kinds: dict[str, str]  # feed -> the mask of its usual family, as text, since JSON has no 64-bit numbers
    brands: Brands

    def remembered(self) -> dict[str, Any]:
        return {"sites": self.sites, "sharing": self.sharing, "kinds": self.kinds, "brands": self.brands} | {
            kind: worth_remembering(counts) for kind, counts in self.site_counts.items()
        }


def _name_places(counts: Array) -> dict[str, Array]:
    return {"other_names": counts, "first_other_name": (len(counts) + np.cumsum(counts) - counts).astype(np.uint32)}


def _bounds(name: str, text: pl.Expr) -> list[pl.Expr]:
    """The ends of a range such as 214-218. A plain number is both."""
    ends = text.str.replace("&", "-", literal=True).str.split_exact("-", 1).struct
    low, high = (ends[end].cast(pl.UInt32, strict=False) for end in (0, 1))
    return [low.fill_null(0).alias(f"{name}_low"), pl.coalesce(high, low, 0).alias(f"{name}_high")]


def _all_names(listings: pl.DataFrame) -> pl.DataFrame:
    """Main names, then other names, each with its listing's `row` and without the store number."""
    rows = listings.with_row_index("row")
    others = rows.select("row", "store_number", name=pl.col("other_name_keys").list.head(_MOST_OTHER_NAMES))
    names = pl.concat([rows.select("row", "store_number", name="name_key"), others.explode("name").drop_nulls("name")])
    numbered = names["store_number"].is_not_null().arg_true()
    stripped = names["name"].gather(numbered).str.replace(" (?:STORE |NO )?[0-9]+( |$)([^0-9]*)$", "$1$2")
    return names.with_columns(names["name"].clone().scatter(numbered, stripped))


def _codes(listings: pl.DataFrame, feed_names: list[str]) -> pl.DataFrame:
    return listings.select(
        *_bounds("house", pl.coalesce("house_range", _PLAIN_HOUSE)),
        *_bounds("suite", _SUITE),
        *per_distinct(listings["city_key"], town_words).fill_null(0),
        "is_borrowed",
        lacks_house=pl.col("house").is_null() | pl.col("house").str.starts_with("KM"),
        **{name: pl.when(text.is_not_null()).then(text.hash()).otherwise(0) for name, text in _CODED.items()},
        compass=pl.col("direction").replace_strict(_COMPASS, default=0, return_dtype=pl.Int8),
        feed=pl.col("feed").cast(pl.Enum(feed_names)).to_physical(),
        names_its_town=pl.col("name_key").str.contains(pl.col("city_key"), literal=True).fill_null(False),
        is_mobile=pl.col("name_key").str.contains(_MOBILE) & pl.col("city_key").ne_missing("MOBILE"),
        is_legal="name_is_legal",
        lacks_area_code=pl.col("local_phone").is_not_null(),
        is_toll_free=FIRST_PHONE.str.contains(TOLL_FREE).fill_null(False),
    ).with_columns(site=_SITE)


def build_profiles(
    listings: pl.DataFrame, feed_names: list[str], vocabulary: Vocabulary, remembered: Mapping[str, Any]
) -> tuple[Profiles, Census]:
    """`remembered` is a directory's census, when `listings` are a part of it."""
    coded, names = _codes(listings, feed_names), _all_names(listings)
    main_names = names["name"].head(len(listings))
    places = coded.select(pl.col("site").fill_null(0) ^ pl.col("zip")).to_series()
    site_count = max(places.n_unique(), remembered.get("sites", 0))
    columns = {name: coded[name].to_numpy() for name in coded.columns if name != "site"}
    columns["input_sites"] = np.broadcast_to(np.uint32(site_count), len(coded))
    columns["building"] = combined([columns["zip"], columns["house"], columns["road"]]) * (columns["house"] != 0)
    columns |= _name_places(np.bincount(names["row"], minlength=len(listings)).astype(np.uint8) - np.uint8(1))
    feeds, site_counts = columns["feed"], {}

    def count_sites() -> None:
        for kind, text in (("name", pl.lit(main_names)), ("phone", FIRST_PHONE), ("npi", _CODED["npi"])):
            values = listings.select(value=text).to_series()
            site_counts[kind] = count_sites_of(coded.select(values, "site", "feed"), remembered.get(kind, {}))
            chains = site_counts[kind].filter("is_chain")["value"]
            columns[f"{kind}_is_chain"] = values.is_in(chains.implode()).fill_null(False).to_numpy()
        towns = listings.select(value=pl.concat_str("city_key", "state_code", separator=" ")).with_columns(
            coded["site"]
        )
        site_counts["town"] = count_sites_of(towns.with_columns(feed=0), remembered.get("town", {}))
        known = towns.join(site_counts["town"], on="value", how="left", maintain_order="left")
        columns["town_sites"] = known["sites"].fill_null(1).to_numpy()
        columns["families"], columns["excludes"] = family_masks(listings["specialties"], vocabulary)
        general = [id_ for id_, specialty in vocabulary.specialties.items() if specialty.family is None]
        columns["is_general"] = listings["specialties"].list.eval(pl.element().is_in(general)).list.any().to_numpy()
        columns["is_hospital"] = listings["specialties"].list.contains("hospital").to_numpy()
        columns["names_a_hospital"] = listings["name_specialties"].list.contains("hospital").to_numpy()
        columns["name_families"], columns["name_excludes"] = family_masks(listings["name_specialties"], vocabulary)

    def weigh_words() -> NameWords:
        return name_words(names.with_columns(site=places.gather(names["row"])), site_count, remembered.get("word", {}))

    jobs: list[Callable[[], Any]] = [count_sites, weigh_words]
    _, words = LOCAL.map(lambda job: job(), jobs)
    site_counts["word"] = words.common
    seen = zip(feed_names, feed_families(feeds, columns["families"], columns["name_families"]).tolist(), strict=True)
    kinds = {name: remembered.get("kinds", {}).get(name, str(mask)) for name, mask in seen}
    usual = np.array(list(map(int, kinds.values())), np.uint64)[feeds]
    implied = columns["name_families"] | usual
    columns["listed_as"] = usual * ((columns["families"] | implied) == usual)
    # A health centre may offer anything, whichever of its services a feed happens to name.
    columns["likely_families"] = (columns["families"] | implied) * ~columns["is_general"]
    texts = listings.select("road", "house")[names["row"]].with_columns(names["name"], core=words.cores)
    profiles = Profiles(columns, words.columns, texts)
    crowds, sharing = count_crowds(profiles.__getitem__, remembered.get("sharing", {}))
    columns.update(crowds)

    doors = {"name": "name", "door": "building", "phone": "local_phone", "families": "likely_families"}
    uses = pl.DataFrame({label: profiles[column] for label, column in doors.items()}).with_columns(
        owner=pl.when(listings["name_is_legal"]).then(main_names), brand=words.brands.head(len(listings))
    )
    brands = remembered["brands"] if "brands" in remembered else learn_brands(uses)
    profiles.names["trades_as"] = brand_codes(names["name"], brands)
    return profiles, Census(site_count, site_counts, sharing, kinds, brands)
