"""The matcher of people: normalized listings in, their clusters out."""

import polars as pl

from oneclinic.model.listings import KEY
from oneclinic.resolve.arrays import components
from oneclinic.resolve.people.keys import key_entries
from oneclinic.resolve.people.resolution import PeopleResolution
from oneclinic.resolve.people.statistics import NO_PEOPLE, PeopleStatistics
from oneclinic.runtime.workers import LOCAL, Workers

# Raise it with any change to keys, rules, weights or clustering.
REVISION = "1"
# All that the matcher reads of a normalized listing.
PEOPLE_COLUMNS = (*KEY, "name_key", "person_key", "npi_key", "zip5")


def resolve_people(
    people: pl.DataFrame, *, statistics: PeopleStatistics | None = None, workers: Workers = LOCAL
) -> PeopleResolution:
    """Cluster listings, whatever their order. Any `statistics` that are given are not measured."""
    pairs = key_entries(people).select("row", first=pl.col("row").min().over("code"))
    labels = components(len(people), *(each.to_numpy() for each in pairs))
    return PeopleResolution(pl.Series("cluster", labels, pl.UInt32), statistics or NO_PEOPLE)


def partners(some: pl.DataFrame, others: pl.DataFrame, statistics: PeopleStatistics) -> pl.Series:
    """Which of the `others` can affect, or be affected by, one of `some`. They are all who share a key with one.

    Listings that have no partner outside their number are resolved by themselves just as among everyone.
    """
    entries = key_entries(others).join(key_entries(some), on="code", how="semi")
    return pl.int_range(len(others), dtype=pl.UInt32, eager=True).is_in(entries["row"].implode())
