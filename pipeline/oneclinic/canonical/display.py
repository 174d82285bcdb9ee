"""A clinic's name and address as patients read them."""

import polars as pl

from oneclinic.vocabulary.business_names import without_any_legal_form
from oneclinic.vocabulary.casing import name_cased, street_cased
from oneclinic.vocabulary.text import per_distinct, where_matching

# A registry's number before the name, and a remark such as "(inpatient hospital)" or "(formerly Elm)" after it.
LEADING_ID = r"^[0-9]{6,}[ -]+"
REMARK = r" \(\p{Ll}[^()]*\)$"
_TRAILING_ARTICLE = r"(?i)^(.+?)(?:,? \((the)\)|,? (the))$"
_CUT_OFF = r"(?: (?i-u:and|of|at|for)|\s*[&,/-])+$"  # where a feed's column was too short
# A few small letters, as in "McLEAN CLINIC", do not make a name mixed.
_MIXED = r"\p{Lu}.*\p{Ll}{3}|\p{Ll}{3}.*\p{Lu}|^\P{Lu}*(?:\p{Lu}\P{Lu}+)+$"
_PARTLY_CAPITALS = r"[A-Z]{6} [A-Z]{4}|[A-Z]{4} [A-Z]{6}"
_UNIT_KINDS = {"FL": "Floor", "BLDG": "Building"}


def display_names(names: pl.Series) -> pl.Series:
    """A name that a feed gives in mixed case keeps its own."""
    name = pl.first()
    tidied = name.str.replace(LEADING_ID, "").str.replace(REMARK, "").str.replace(_TRAILING_ARTICLE, "$2$3 $1")
    shown = where_matching(names, rf"{LEADING_ID}|\)$|(?i-u: the)$|{_CUT_OFF}", tidied.str.replace(_CUT_OFF, ""))
    shown = without_any_legal_form(shown)
    shown = shown.zip_with(shown.str.contains(r"\pL"), names)
    unmixed = (~shown.str.contains(_MIXED) | shown.str.contains(_PARTLY_CAPITALS)).arg_true()
    return shown.scatter(unmixed, name_cased(shown.gather(unmixed)))


def with_display_forms(records: pl.DataFrame) -> pl.DataFrame:
    """A practitioner's `display_name` is there already, and no clinic's rule applies to it."""
    is_clinic = records["person"].is_null()
    names = display_names(records["name"]) if is_clinic.any() else records["display_name"]
    names = names if is_clinic.all() else names.zip_with(is_clinic, records["display_name"])
    return with_display_address(records.with_columns(display_name=names))


def with_display_address(records: pl.DataFrame) -> pl.DataFrame:
    street = pl.lit(street_cased(records["street"]))
    unit = pl.lit(per_distinct(records["unit"], _with_unit_shown)["shown"])
    city = pl.lit(per_distinct(records["city"], _with_city_shown)["shown"])
    address = pl.concat_str(
        pl.concat_str(street, unit, ignore_nulls=True).str.strip_chars_start(", ").replace("", None),
        city,
        pl.concat_str("state", "zip", separator=" ", ignore_nulls=True).replace("", None),
        separator=", ",
        ignore_nulls=True,
    )
    return records.with_columns(display_address=address.replace("", None))


def _with_unit_shown(units: pl.DataFrame) -> pl.DataFrame:
    """Feeds differ on whether 210 is a suite or a room, but a floor or a building names its own kind."""
    unit = pl.col("unit")
    words = unit.str.replace(r"^FL ([A-Z]{4,})$", "$1 FL").str.split(" ")
    word = pl.element().replace(_UNIT_KINDS)
    spelled = words.list.eval(pl.when(word.str.contains("^[A-Z]{4,}$")).then(word.str.to_titlecase()).otherwise(word))
    return units.with_columns(
        shown=pl.when(unit.str.contains(" ")).then(", " + spelled.list.join(" ")).otherwise(" #" + unit)
    )


def _with_city_shown(cities: pl.DataFrame) -> pl.DataFrame:
    """A town that came in capitals has only had its first letters kept, which spoils McAllen and O'Fallon."""
    city = cities["city"]
    spoiled = city.str.contains(r"\bMc\p{Ll}|'|\b(?:Of|Afb)\b").arg_true()
    return cities.with_columns(shown=city.clone().scatter(spoiled, name_cased(city.gather(spoiled))))
