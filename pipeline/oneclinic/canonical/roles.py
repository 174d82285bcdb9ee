"""What a role says, before its clinic is known."""

import polars as pl

from oneclinic.canonical.display import with_display_address
from oneclinic.canonical.points import LOCATION, with_rough_points
from oneclinic.model.listings import IS_CLOSED, unpaired
from oneclinic.vocabulary.gazetteer import zip_states
from oneclinic.vocabulary.specialties import UNSPECIFIED, Vocabulary


def role_records(listings: pl.DataFrame, holders: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """`listings` are live, shown and normalized, with their claims and their `organization`, its key and its NPI."""
    own = pl.col("specialties").list.filter(pl.element() != UNSPECIFIED)
    theirs = pl.col("specialty_ids").list.filter(pl.element() != UNSPECIFIED)
    stated = pl.when("specialty_is_pinned").then(theirs).otherwise(own)
    labels = {id_: each.label for id_, each in vocabulary.specialties.items()}
    counts = pl.when("in_network")
    people = holders.select("practitioner_id", "specialty_ids", "specialty_is_pinned")
    roles = listings.filter(~IS_CLOSED).join(people, left_on="clinic_id", right_on="practitioner_id")
    roles = roles.select(
        "listing_key", "feed", "source_id", "organization", "organization_key", "organization_npi", "unit",
        counts.then("plans").fill_null([]).list.unique().list.sort(),
        counts.then("accepting_patients"),
        practitioner_id="clinic_id",
        street="street_shown",
        city="city_shown",
        state=pl.coalesce("state_code", zip_states(pl.col("zip5"))),
        zip="zip5",
        phone=pl.col("phones").list.first(),
        specialties=stated.list.eval(pl.element().replace(labels)),
        specialty_ids=pl.when(stated.list.len() > 0).then(stated).otherwise(theirs),
        plan_ids=counts.then("plan_ids").fill_null([]).list.eval(unpaired(pl.element())[0]).list.unique().list.sort(),
        given=pl.when(pl.col("latitude").is_not_null()).then(pl.struct(*LOCATION[:2], location_approximate=False)),
    )  # fmt: skip
    located = (pl.coalesce(pl.col("given").struct.field(name), name) for name in LOCATION)
    return with_display_address(with_rough_points(roles).with_columns(located).drop("given", "rule"))
