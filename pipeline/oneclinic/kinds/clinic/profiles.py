"""What each normalized listing says by itself, as a profile. Nothing here depends on another listing."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.name_words import OWNER, name_words, town_words
from oneclinic.match.arrays import Array, coded, combined
from oneclinic.match.families import family_masks
from oneclinic.match.profiles import Profiles
from oneclinic.model.listings import KEY, NORMALIZED, TOLL_FREE
from oneclinic.vocabulary.specialties import Vocabulary
from oneclinic.vocabulary.text import per_distinct

_UNMATCHED = ("street_shown", "city_shown", "standing", "kind", "person_key")
MATCHED_COLUMNS = [*KEY, *(name for name in NORMALIZED if name not in _UNMATCHED)]

_UNIT = pl.col("unit")
# Several codes are made of each of these.
_SHARED = {
    "first_phone": pl.col("phones").list.first(),
    "seven_digits": pl.coalesce(pl.col("phones").list.first().str.tail(7), "local_phone"),
    "suite": pl.when(~_UNIT.str.contains(" ", literal=True)).then(_UNIT),
    # Not a rural box, whose neighbour may be miles away.
    "houses": pl.coalesce("house_range", pl.when(pl.col("street_key").str.starts_with(pl.col("house"))).then("house")),
}
_FIRST_PHONE, _LOCAL_PHONE, _SUITE = pl.col("first_phone"), pl.col("seven_digits"), pl.col("suite")
_CODED = {
    "own": pl.concat_str(KEY, separator=":"),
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
    "phone": pl.coalesce(_FIRST_PHONE, "local_phone"),
    "second_phone": pl.col("phones").list.get(1, null_on_oob=True),
    "local_phone": _LOCAL_PHONE,
    "exchange": _LOCAL_PHONE.str.head(3),
    "line": _LOCAL_PHONE.str.tail(4),
    "area_code": _FIRST_PHONE.str.head(5),
    "npi": pl.col("npi_key"),
}
# These are only ever compared within a pair, where half a code is enough.
_NEVER_GROUPED = {
    "own",
    "road_number",
    "direction",
    "urbanization",
    "suite_number",
    "wing",
    "floor",
    "exchange",
    "line",
    "area_code",
}
_COMPASS = {"N": 1, "S": -1, "E": 2, "W": -2, "NE": 3, "SW": -3, "NW": 4, "SE": -4}
_VEHICLE = r"(?:^| )MOBILE (?:MEDICAL |DENTAL |HEALTH )?(?:UNIT|VAN|BUS)(?: |$)"
# These may be a vehicle too, or the towns of Mobile, Alabama and Van, Texas.
_VEHICLE_OR_TOWN = r" MOBILE(?: |$)|^MOBILE CLINIC| VAN(?: [0-9]+)?$"
_MOST_OTHER_NAMES = 3


def _bounds(name: str, text: pl.Expr) -> list[pl.Expr]:
    """The ends of a range such as 214-218. A plain number is both."""
    plain = text.cast(pl.UInt32, strict=False)
    ends = pl.when(plain.is_null()).then(text).str.replace("&", "-", literal=True).str.split_exact("-", 1).struct
    low, high = (ends[end].cast(pl.UInt32, strict=False) for end in (0, 1))
    return [pl.coalesce(plain, low, 0).alias(f"{name}_low"), pl.coalesce(plain, high, low, 0).alias(f"{name}_high")]


_BOUNDS = [*_bounds("house", pl.col("houses")), *_bounds("suite", _SUITE)]
_CODE = coded(pl.first())
_FACTS = {
    "own_zip": pl.col("zip5").cast(pl.UInt32).fill_null(0),
    "compass": pl.col("direction").replace_strict(_COMPASS, default=0, return_dtype=pl.Int8),
    "names_its_town": pl.col("name_key").str.contains(pl.col("city_key"), literal=True).fill_null(False),
    "is_mobile": pl.col("name_key").str.contains(_VEHICLE),
    "may_be_mobile": pl.col("name_key").str.contains(_VEHICLE_OR_TOWN),
    "town_is_namesake": pl.col("city_key").is_in(["MOBILE", "VAN"]).fill_null(False),
    "is_owner": pl.col("name_is_legal") | pl.col("name_key").str.contains(OWNER),
    "is_legal": pl.col("name_is_legal"),
    "lacks_house": pl.col("house").is_null() | pl.col("house").str.starts_with("KM"),
    "names_a_hospital": pl.col("name_specialties").list.contains("hospital"),
    "lacks_zip": pl.col("zip5").is_null(),
    "lacks_area_code": pl.col("local_phone").is_not_null(),
    "is_toll_free": _FIRST_PHONE.str.contains(TOLL_FREE).fill_null(False),
    "is_hospital": pl.col("specialties").list.contains("hospital"),
}


def _all_names(listings: pl.DataFrame) -> pl.DataFrame:
    """Main names, then other names, each with its listing's `row` and without the store number."""
    names = listings.select("store_number", name="name_key").with_row_index("row")
    if (others := listings["other_name_keys"]).list.len().sum():
        others_named = names.with_columns(name=others.list.head(_MOST_OTHER_NAMES))
        names = pl.concat([names, others_named.explode("name").drop_nulls("name")])
    if not names["store_number"].count():
        return names
    numbered = names["store_number"].is_not_null().arg_true()
    stripped = names["name"].gather(numbered).str.replace(" (?:STORE |NO )?[0-9]+( |$)([^0-9]*)$", "$1$2")
    return names.with_columns(names["name"].clone().scatter(numbered, stripped))


def _codes(texts: pl.DataFrame) -> dict[str, Array]:
    """Of all the columns in one call, which matters when the rows are few."""
    codes = pl.concat(texts.iter_columns()).to_frame().select(_CODE).to_series().to_numpy().reshape(texts.width, -1)
    kinds = (np.uint32 if name in _NEVER_GROUPED else np.uint64 for name in texts.columns)
    return dict(zip(texts.columns, map(np.ndarray.astype, codes, kinds), strict=True))


def profile(listings: pl.DataFrame, feeds: Sequence[str], vocabulary: Vocabulary) -> Profiles:
    """In the same order. `feeds` are sorted, and a listing's `feed` is a place among them."""
    shared = listings.with_columns(**_SHARED)
    facts = shared.select(*_BOUNDS, **_FACTS, feed=pl.col("feed").cast(pl.Enum(feeds)).to_physical().cast(pl.UInt16))
    columns = _codes(shared.select(**_CODED)) | {each.name: each.to_numpy() for each in facts}
    columns |= {each.name: each.fill_null(0).to_numpy() for each in per_distinct(listings["city_key"], town_words)}
    names = _all_names(listings)
    words, has_street = name_words(names), columns["street"] != 0
    door = [columns["house"], columns["road"]]
    columns |= {
        "other_names": np.bincount(names["row"], minlength=len(listings)).astype(np.uint8) - np.uint8(1),
        "main_name": words["name"][: len(listings)],
        "door": combined([np.ones(len(listings), bool), *door]) * has_street,
        "site": combined([has_street, *door, columns["compass"], columns["state"]]) * has_street,
        "town": combined([columns["city"], columns["state"]]) * ((columns["city"] != 0) & (columns["state"] != 0)),
    }
    columns["families"], columns["excludes"], columns["is_general"] = family_masks(listings["specialties"], vocabulary)
    columns["name_families"], columns["name_excludes"], _ = family_masks(listings["name_specialties"], vocabulary)
    texts = listings["road", "house", "source_id"]
    texts = texts[names["row"]] if len(names) > len(texts) else texts
    return Profiles(columns, words, texts.to_dict() | {"name": names["name"]})
