"""An address as patients read it."""

import polars as pl

from oneclinic.vocabulary.casing import name_cased, street_cased
from oneclinic.vocabulary.text import per_distinct

_UNIT_KINDS = {"FL": "Floor", "BLDG": "Building"}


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
