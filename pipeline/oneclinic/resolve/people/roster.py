"""Everyone who is being matched, in name order, with what the listings of one name or identifier show together."""

from dataclasses import dataclass

import numpy as np

from oneclinic.kinds.practitioner.blocking import propose
from oneclinic.kinds.practitioner.features import Feeds
from oneclinic.kinds.practitioner.names import initial
from oneclinic.kinds.practitioner.profiles import in_name_order
from oneclinic.kinds.practitioner.statistics import PeopleStatistics, measure, weighed
from oneclinic.match.arrays import Array, Rows, firsts, pair_codes, run_starts
from oneclinic.match.blocking import Candidates
from oneclinic.match.profiles import Profiles
from oneclinic.resolve.people.identifiers import trusted


@dataclass(frozen=True)
class Roster:
    """None of this depends on the weights."""

    profiles: Profiles
    order: Array  # the input row of each
    statistics: PeopleStatistics
    feeds: Feeds
    pairs: Candidates
    doubted: Rows  # the codes of the pairs that share an NPI which is not trusted
    untrusted_npis: int  # listings


def _namesakes(profiles: Profiles) -> Array:
    """The fewest people that the listings of each row's name can be."""
    name = np.cumsum(run_starts(profiles["name"])) - 1
    fewest = np.ones(len(name), np.int64)
    for values in (profiles["npi"], initial(profiles["middle_letters"]), profiles["generation"]):
        rows = np.flatnonzero(values)
        rows = rows[firsts([name[rows], values[rows]])]
        fewest = np.maximum(fewest, np.bincount(name[rows], minlength=len(name)))
    return np.asarray(fewest[name], np.uint32)


def roster_of(surveyed: Profiles, statistics: PeopleStatistics | None) -> Roster:
    """Takes the columns out of `surveyed`, so that each is in memory only once."""
    order = in_name_order(surveyed)
    rows = order.to_numpy()
    columns = {name: surveyed.columns.pop(name).take(rows) for name in list(surveyed.columns)}
    profiles = Profiles(columns, texts={name: surveyed.texts.pop(name).gather(order) for name in list(surveyed.texts)})
    statistics = measure(profiles) if statistics is None else statistics
    stated_npis = np.count_nonzero(profiles["npi"])
    profiles = weighed(profiles, statistics)
    npi, doubted = trusted(profiles, "npi")
    profiles = profiles.with_columns({"npi": npi, "licence": trusted(profiles, "licence")[0]})
    # Some given names and surnames go together, and such a name is commoner than its halves suggest.
    namesakes = _namesakes(profiles)
    seen = np.log(np.maximum(namesakes - 1, 1e-9), dtype=np.float32) - profiles["all_people"]
    share = np.maximum(profiles["given_share"] + profiles["surname_share"], seen)
    profiles = profiles.with_columns({"namesakes": namesakes, "name_share": share})
    feeds = Feeds.of(profiles, statistics.get("habits", {}))
    pairs, untrusted = propose(profiles, doubted), int(stated_npis - np.count_nonzero(npi))
    return Roster(profiles, rows, statistics, feeds, pairs, np.sort(pair_codes(*doubted)), untrusted)
