"""A hospital's type, such as "Children" or "Rehabilitation", which of any other site would name a specialty."""

import polars as pl

from oneclinic.vocabulary.specialties import hospital_types


def is_hospital_type(wordings: pl.Series) -> pl.Series:
    return wordings.str.contains(rf"^\s*(?i-u:{'|'.join(hospital_types())})\s*$")


def as_of_hospitals(wordings: pl.Series, is_hospital: pl.Series) -> pl.Series:
    """Those wordings with "hospital" after them, where the site is one."""
    places = (is_hospital_type(wordings) & is_hospital).arg_true()
    if places.is_empty():
        return wordings
    return wordings.clone().scatter(places, wordings.gather(places) + " hospital")
