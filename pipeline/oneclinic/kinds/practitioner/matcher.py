"""The matcher of people: normalized listings in, their clusters out."""

from collections.abc import Mapping

import numpy as np
import polars as pl

from oneclinic.kinds.practitioner.blocking import other_names
from oneclinic.kinds.practitioner.clustering import cluster
from oneclinic.kinds.practitioner.keys import NAME_KEYS
from oneclinic.kinds.practitioner.profiles import PEOPLE_COLUMNS, survey
from oneclinic.kinds.practitioner.resolution import PeopleResolution
from oneclinic.kinds.practitioner.scoring import judge
from oneclinic.kinds.practitioner.statistics import IDENTIFIERS, PeopleStatistics, weighed
from oneclinic.match.arrays import is_among
from oneclinic.match.features import Sides
from oneclinic.match.model import OF_PEOPLE, PEOPLE_DIGEST
from oneclinic.match.parts import in_parts
from oneclinic.match.profiles import joined
from oneclinic.model.listings import KEY
from oneclinic.resolve.people.roster import Roster, roster_of
from oneclinic.resolve.preload import finish_warming_up
from oneclinic.runtime.workers import LOCAL, Workers

__all__ = ["PEOPLE_COLUMNS", "REVISION", "partners", "resolve_people", "resolve_roster"]

# Raise the number with any change to keys, rules or clustering.
REVISION = f"3-{PEOPLE_DIGEST}"


def resolve_people(
    people: pl.DataFrame, *, statistics: PeopleStatistics | None = None, workers: Workers = LOCAL
) -> PeopleResolution:
    """Cluster listings, whatever their order. Any `statistics` that are given are not measured."""
    roster = roster_of(joined(workers.map(survey, in_parts(people.select(PEOPLE_COLUMNS)))), statistics)
    return resolve_roster(roster, people.select(KEY))


def resolve_roster(
    roster: Roster, listings: pl.DataFrame, weights: Mapping[str, float] = OF_PEOPLE
) -> PeopleResolution:
    """`listings` has the `feed` and `source_id` of each input row."""
    finish_warming_up()
    judged = judge(roster, weights)
    clustering = cluster(Sides(roster.profiles, *judged.pairs.ends), judged.rule, judged.held_back(weights), weights)
    return PeopleResolution(roster, listings, judged, clustering, weights)


def partners(some: pl.DataFrame, others: pl.DataFrame, statistics: PeopleStatistics) -> pl.Series:
    """Which of the `others` can affect, or be affected by, one of `some`. They are all who share a key with one.

    Listings that have no partner outside their number are resolved by themselves just as among everyone.
    """
    profiles = weighed(survey(pl.concat(each.select(PEOPLE_COLUMNS) for each in (some, others))), statistics)
    count, name = len(some), profiles["name"]
    names = [name[:count]]
    for key in NAME_KEYS:
        for a, b in other_names(key, profiles):
            names += [name[b[a < count]], name[a[b < count]]]
    found = is_among(name[count:], np.concatenate(names))
    for values in (profiles[column] for column in IDENTIFIERS):
        found |= (values[count:] != 0) & is_among(values[count:], values[:count])
    return pl.Series(found)
