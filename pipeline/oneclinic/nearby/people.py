"""Matching people again only where a change can reach: the listings that pairs which matter tie to it."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from oneclinic.kinds.practitioner.matcher import PEOPLE_COLUMNS, partners
from oneclinic.kinds.practitioner.statistics import PeopleStatistics
from oneclinic.match.arrays import Array, distinct, is_among
from oneclinic.match.cache import Book
from oneclinic.match.key_index import KeyIndex, people_entries
from oneclinic.model.changes import Rewrite, among
from oneclinic.model.listings import IS_LIVE
from oneclinic.model.people import IS_PERSON

_COLUMNS = ("listing_key", *PEOPLE_COLUMNS)


class PeopleChange:
    """The stored people as tonight leaves them. `arriving` are normalized, and `leaving` are keys of either kind."""

    def __init__(
        self, index: KeyIndex, book: Book, statistics: PeopleStatistics, arriving: pl.DataFrame, leaving: pl.Series
    ) -> None:
        self._index, self._book, self._statistics = index, book, statistics
        self._arriving, self._replaced = arriving.select(_COLUMNS), pl.concat([arriving["listing_key"], leaving])
        self._was = self._stored(self._replaced)
        self._entries = people_entries(self._arriving)
        self._tied = np.zeros(0, np.int64)  # those whose partners have been found

    def _stored(self, keys: pl.Series) -> pl.DataFrame:
        self._book.load(keys)
        rows = self._book.rows.select("stored", "listing_key", is_live=IS_LIVE & IS_PERSON)
        rows = rows.filter("is_live", among("listing_key", keys))
        return self._book.texts.select(PEOPLE_COLUMNS)[rows["stored"]].insert_column(0, rows["listing_key"])

    def tonight(self, keys: pl.Series) -> pl.DataFrame:
        """The live people among those listings."""
        stored = self._stored(keys.filter(~keys.is_in(self._replaced.implode())))
        return pl.concat([stored, self._arriving.filter(among("listing_key", keys))])

    def _partners(self, people: pl.DataFrame) -> Array:
        if people.is_empty():
            return people["listing_key"].to_numpy()
        codes = people_entries(people)["code"]
        sharing = pl.concat([self._index.members(codes.to_numpy()), self._entries.filter(among("code", codes))])
        others = self.tonight(sharing["key"].unique())
        return others["listing_key"].filter(partners(people, others, self._statistics)).to_numpy()

    def reach(self) -> Array:
        """With `knots`, the keys of the listings whose clusters may change."""
        return np.concatenate([self._arriving["listing_key"], self._partners(self._was)])

    def knots(self, keys: Array) -> Array:
        """With the people that pairs tie them to, less those that an earlier call gave."""
        found = [frontier := keys]
        while len(frontier := distinct(frontier[~is_among(frontier, self._tied)])):
            self._tied = np.union1d(self._tied, frontier)
            found.append(frontier := self._partners(self.tonight(pl.Series(frontier))))
        return distinct(np.concatenate(found))

    def rewrites(self) -> Iterator[Rewrite]:
        if len(self._was) or len(self._arriving):
            yield from self._index.changed(people_entries(self._was), self._entries)
