"""Which listings a match looks at: everything, or the neighbourhood of what has changed.

A neighbourhood is made of whole "knots": groups of listings that strong pairs tie together.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import polars as pl

from oneclinic.match.arrays import Array
from oneclinic.match.regions import Parts
from oneclinic.model.changes import Rewrite
from oneclinic.model.listings import HASHED_LISTING, LEDGER, STORED_LISTING
from oneclinic.runtime.workers import LOCAL, Workers
from oneclinic.store import published
from oneclinic.store.connection import Connection

if TYPE_CHECKING:
    from oneclinic.match.matcher import Matcher


@dataclass(frozen=True)
class Everything:
    """The listings that are given are all that there are."""

    statistics: Any = None  # to match under, instead of measuring them
    workers: Workers = LOCAL
    keep_all: bool = False

    def blocks(self, matcher: Matcher, parts: Parts) -> Any:
        return matcher.block(parts, self.statistics, self.workers)


EVERYTHING = Everything()


class Neighbourhood(ABC):
    """A change to a stored directory, of one kind. Listings are named by their keys, and those of other kinds pass."""

    keep_all = False

    @abstractmethod
    def reach(self) -> Array:
        """The listings whose clusters may change. The match must be given their whole knots."""

    @abstractmethod
    def knots(self, keys: Array) -> Array:
        """Those listings, with all that strong pairs tie them to."""

    @abstractmethod
    def blocks(self, matcher: Matcher, parts: Parts) -> Any:
        """As `Matcher.block`, with whatever else of the directory the listings' verdicts depend on."""

    @abstractmethod
    def stored(self, resolution: Any) -> Iterator[Rewrite]:
        """As `Matcher.stored`: the rows that differ."""


class ListingCache:
    """The stored listings that a run has read so far. `stored` numbers them, and is how a stage points at one."""

    def __init__(self, conn: Connection, normalize: Callable[[pl.DataFrame], pl.DataFrame]) -> None:
        self.conn, self.normalize = conn, normalize
        self.rows = STORED_LISTING.to_frame().with_row_index("stored")
        self._texts = normalize(self.rows.select(*HASHED_LISTING, "stored"))
        self.is_whole = False

    @property
    def ledger(self) -> pl.DataFrame:
        return self.rows.select("stored", *LEDGER)

    @property
    def texts(self) -> pl.DataFrame:
        """What each said, normalized."""
        if len(new := self.rows.slice(len(self._texts))):
            self._texts = pl.concat([self._texts, self.normalize(new.select(*HASHED_LISTING, "stored"))])
        return self._texts

    def load(self, *keys: pl.Series) -> None:
        if keys and not self.is_whole:
            wanted = pl.concat(each.alias("listing_key") for each in keys).unique().to_frame()
            self._add(published.load_rows(self.conn, self._new(wanted).to_series()))

    def load_everything(self) -> None:
        if not self.is_whole:
            self._add(self._new(published.load_every_listing(self.conn)))
            self.is_whole = True

    def _new(self, rows: pl.DataFrame) -> pl.DataFrame:
        return rows.join(self.rows, on="listing_key", how="anti") if len(self.rows) else rows

    def _add(self, rows: pl.DataFrame) -> None:
        if len(rows):
            self.rows = pl.concat([self.rows, rows.with_row_index("stored", len(self.rows))], rechunk=True)
