"""The matcher of people, and the part of a directory that a change to them can reach."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import polars as pl

from oneclinic.kinds.practitioner import PRACTITIONER
from oneclinic.kinds.practitioner.blocking import PersonBlocks, block, other_names
from oneclinic.kinds.practitioner.clustering import cluster
from oneclinic.kinds.practitioner.keys import NAME_KEYS, key_entries, npi_codes
from oneclinic.kinds.practitioner.profiles import PEOPLE_COLUMNS, profile
from oneclinic.kinds.practitioner.resolution import PractitionerResolution
from oneclinic.kinds.practitioner.scoring import judge
from oneclinic.kinds.practitioner.statistics import IDENTIFIERS, PeopleStatistics, weighed
from oneclinic.match.arrays import Array, distinct, is_among
from oneclinic.match.features import PairView, finish_warming_up
from oneclinic.match.key_index import KeyIndex
from oneclinic.match.matcher import Matcher
from oneclinic.match.regions import Parts
from oneclinic.match.scope import ListingCache, Neighbourhood
from oneclinic.match.statistics import Measured
from oneclinic.model.changes import Rewrite, among
from oneclinic.model.listings import IS_LIVE
from oneclinic.runtime.workers import INLINE, Workers

_COLUMNS = ("listing_key", *PEOPLE_COLUMNS)


class PractitionerMatcher(Matcher):
    rules_revision = 4
    columns = PEOPLE_COLUMNS
    entries_per_listing = 16  # all the keys share their buckets

    def block(self, parts: Parts, statistics: PeopleStatistics | None, workers: Workers) -> PersonBlocks:
        return block(parts, statistics, workers)

    def judge(self, blocks: PersonBlocks, *, keep_all: bool) -> PractitionerResolution:
        """Any pair can be scored again by itself, so no hopeless one needs keeping."""
        finish_warming_up()
        judged = judge(blocks, self.model)
        sides = PairView(blocks.profiles, *judged.pairs.ends)
        # A rival lowers even the pair that beats it, so the order is that of the scores before rivals.
        clustering = cluster(sides, judged.rule, judged.clustered_by, judged.first_pass, self.model.weights)
        return PractitionerResolution(blocks, judged, clustering, self.model)

    def kin_codes(self, listings: pl.DataFrame, *, standing_in: bool = False) -> Array:
        return key_entries(listings)["code"].to_numpy()

    def npi_codes(self, npis: pl.Series) -> Array:
        return npi_codes(npis)

    def neighbourhood(
        self,
        cache: ListingCache,
        measured: Measured,
        arriving: pl.DataFrame,
        leaving: pl.Series,
        explaining: pl.Series | None = None,
    ) -> Neighbourhood:
        return _Neighbourhood(self.index(cache.conn, measured), cache, measured.statistics, arriving, leaving)

    def stored(self, index: KeyIndex, resolution: PractitionerResolution, listings: pl.DataFrame) -> Iterator[Rewrite]:
        entries = _entries(listings, resolution.statistics)
        yield index.filled(range(-(2**31), 0), *(each.to_numpy() for each in entries))


def _entries(people: pl.DataFrame, statistics: PeopleStatistics) -> pl.DataFrame:
    """Each `code` that the listings have in the key index, with the listing's `key`."""
    found = key_entries(people, statistics)
    return pl.DataFrame({"code": found["code"], "key": people["listing_key"].gather(found["row"])})


def partners(some: pl.DataFrame, others: pl.DataFrame, statistics: PeopleStatistics) -> pl.Series:
    """Which of the `others` can affect, or be affected by, one of `some`. They are all who share a key with one.

    Listings that have no partner outside their number are resolved by themselves just as among everyone.
    """
    profiles = weighed(profile(pl.concat(each.select(PEOPLE_COLUMNS) for each in (some, others))), statistics)
    count, name = len(some), profiles["name"]
    names = [name[:count]]
    for key in NAME_KEYS:
        for a, b in other_names(key, profiles):
            names += [name[b[a < count]], name[a[b < count]]]
    found = is_among(name[count:], np.concatenate(names))
    for values in (profiles[column] for column in IDENTIFIERS):
        found |= (values[count:] != 0) & is_among(values[count:], values[:count])
    return pl.Series(found)


class _Neighbourhood(Neighbourhood):
    """A person's knot holds everyone who could affect them, so nothing around it is needed."""

    def __init__(
        self,
        index: KeyIndex,
        cache: ListingCache,
        statistics: PeopleStatistics,
        arriving: pl.DataFrame,
        leaving: pl.Series,
    ) -> None:
        self._index, self._cache, self._statistics = index, cache, statistics
        self._arriving, self._replaced = arriving.select(_COLUMNS), pl.concat([arriving["listing_key"], leaving])
        self._was = self._stored(self._replaced)
        self._arriving_entries = _entries(self._arriving, statistics)
        self._tied = np.zeros(0, np.int64)  # those whose partners have been found

    def _stored(self, keys: pl.Series) -> pl.DataFrame:
        self._cache.load(keys)
        rows = self._cache.rows.select("stored", "listing_key", is_live=IS_LIVE & PRACTITIONER.is_listing)
        rows = rows.filter("is_live", among("listing_key", keys))
        return self._cache.texts.select(PEOPLE_COLUMNS)[rows["stored"]].insert_column(0, rows["listing_key"])

    def _tonight(self, keys: pl.Series) -> pl.DataFrame:
        """The live people among those listings."""
        stored = self._stored(keys.filter(~keys.is_in(self._replaced.implode())))
        return pl.concat([stored, self._arriving.filter(among("listing_key", keys))])

    def _partners(self, people: pl.DataFrame) -> Array:
        if people.is_empty():
            return people["listing_key"].to_numpy()
        codes = _entries(people, self._statistics)["code"]
        sharing = pl.concat(
            [self._index.members(codes.to_numpy()), self._arriving_entries.filter(among("code", codes))]
        )
        others = self._tonight(sharing["key"].unique())
        return others["listing_key"].filter(partners(people, others, self._statistics)).to_numpy()

    def reach(self) -> Array:
        return np.concatenate([self._arriving["listing_key"], self._partners(self._was)])

    def knots(self, keys: Array) -> Array:
        """With the people that pairs tie them to, less those that an earlier call gave."""
        found = [frontier := keys]
        while len(frontier := distinct(frontier[~is_among(frontier, self._tied)])):
            self._tied = np.union1d(self._tied, frontier)
            found.append(frontier := self._partners(self._tonight(pl.Series(frontier))))
        return distinct(np.concatenate(found))

    def blocks(self, matcher: Matcher, parts: Parts) -> Any:
        return matcher.block(parts, self._statistics, INLINE)

    def stored(self, resolution: PractitionerResolution) -> Iterator[Rewrite]:
        if len(self._was) or len(self._arriving):
            yield from self._index.changed(_entries(self._was, self._statistics), self._arriving_entries)
