"""A person's name and particulars, in comparable forms."""

import polars as pl

from oneclinic.model.people import IS_PERSON, PERSON_FORMS, packed, unpacked
from oneclinic.vocabulary.text import folded


def with_people(normalized: pl.DataFrame, listings: pl.DataFrame) -> pl.DataFrame:
    """`normalized` has the NORMALIZED columns of the `listings`, as if all were clinics."""
    if not listings["person"].count():
        return normalized.with_columns(person_key=listings["person"])
    said = unpacked(pl.col("person")).struct
    words = folded(pl.col("name")).str.split(" ").list
    given = pl.coalesce(folded(said.field("first_name")), words.first())
    surname = pl.coalesce(folded(said.field("last_name")), words.last())
    forms = packed({"given": given, "surname": surname}, PERSON_FORMS)
    return normalized.hstack(listings.select("name", "person")).with_columns(
        person_key=pl.when(IS_PERSON).then(forms),
        name_key=pl.when(IS_PERSON).then(given + " " + surname).otherwise("name_key"),
    )
