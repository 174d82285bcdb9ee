"""What a role says before its clinic is known, and how a run's roles differ from those stored."""

from typing import NamedTuple

import polars as pl

from oneclinic.canonical.addresses import LOCATION, with_display_address, with_rough_points
from oneclinic.model.changes import among, differs
from oneclinic.model.entities import ROLE, SHOWN_ROLE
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


class RoleChanges(NamedTuple):
    left: pl.DataFrame  # the stored rows that go, or are replaced
    written: pl.DataFrame  # STORED_ROLE
    ended: pl.Series  # the keys of those that left and must be kept as a version


def role_changes(now: pl.DataFrame, stored: pl.DataFrame, run_id: int) -> RoleChanges:
    """`now` are the ROLE rows that take the place of the STORED_ROLE rows."""
    pairs = now.join(stored, on="listing_key", how="left", suffix="_was")
    is_same = ~pl.any_horizontal(map(differs, ROLE.names()[1:]))
    is_news = pl.any_horizontal(map(differs, SHOWN_ROLE))
    left = stored.filter(~among("listing_key", pairs.filter(is_same)["listing_key"]))
    written = pairs.filter(~is_same).select(*ROLE, from_run=pl.when(is_news).then(run_id).otherwise("from_run"))
    ended = left.filter(~among("listing_key", pairs.filter(~is_news)["listing_key"]))
    return RoleChanges(left, written.sort("door", "listing_key"), ended["listing_key"])
