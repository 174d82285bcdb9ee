"""Telling a site's own listings from those of its units: a hospital's psychiatric ward, or a clinic's van."""

import polars as pl

from oneclinic.canonical.votes import group_of
from oneclinic.vocabulary.specialties import Vocabulary
from oneclinic.vocabulary.text import any_of
from oneclinic.vocabulary.words import HOSPITAL_UNIT_WORDS

_MOBILE = r"MOBILE (?:\w+ ){0,2}(?:UNIT|VAN|CLINIC|BUS)\b| (?:MOBILE|VAN)(?: [0-9]+)?$"
_OF_A_HOSPITAL = rf" {any_of(HOSPITAL_UNIT_WORDS)}(?: |$)"
_MARKS = ("names_unit", "is_unit")


def with_units(listings: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """Add `names_unit`, whether the name is only a unit's, and `is_unit`, whether the listing is.

    A ward's listing may bear the hospital's name, and so give the right name with the wrong floor and phone.
    """
    hospitals = list(vocabulary.with_narrower(["hospital"]))
    services = [each.id for each in vocabulary.specialties.values() if each.family and each.id not in hospitals]

    def has(column: str, ids: list[str]) -> pl.Expr:
        return pl.col(column).list.eval(pl.element().is_in(ids)).list.any()

    key = pl.col("name_key")
    rows = listings.select("row", "clinic", key, "specialties", "name_specialties", typed=has("specialties", hospitals))
    may_have_units = key.str.contains("HOSPITAL|MEDICAL CENTER|MOBILE|VAN") | pl.col("typed")
    rows = rows.filter(pl.col("clinic").is_in(pl.col("clinic").filter(may_have_units).implode()))
    if rows.is_empty():
        return listings.with_columns(pl.lit(False).alias(mark) for mark in _MARKS)

    typed, is_mobile, names_service = pl.col("typed"), key.str.contains(_MOBILE), has("name_specialties", services)
    has_type = pl.col("specialties").list.len() > 0
    is_named_so = ~names_service & (has("name_specialties", hospitals) | key.str.contains("MEDICAL CENTER"))
    rows = rows.with_columns(
        is_mobile=is_mobile,
        is_hospital=typed | (is_named_so & ~has_type),
        is_service=has_type & ~typed,
        is_other=is_mobile | key.str.contains(_OF_A_HOSPITAL) | (~typed & ~is_named_so & (has_type | names_service)),
    )
    at_hospital = pl.col("is_hospital").any().over("clinic")
    is_other = pl.when(at_hospital).then("is_other").otherwise("is_mobile")
    rows = rows.with_columns(names_unit=is_other, is_unit=is_other | (at_hospital & pl.col("is_service")))
    rows = rows.with_columns(pl.col("names_unit").all().over(group_of("name_key")))
    # Where every listing is a unit's, the unit is the clinic.
    rows = rows.with_columns(pl.col(mark) & ~pl.col(mark).all().over("clinic") for mark in _MARKS)
    return listings.with_columns(pl.col("row").is_in(rows.filter(mark)["row"].implode()).alias(mark) for mark in _MARKS)
