"""The matcher: one kind's normalized listings in, their clusters out.

kind.matcher(settings, feeds).match(listings, scope)
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import polars as pl

from oneclinic.match.arrays import Array
from oneclinic.match.key_index import KeyIndex
from oneclinic.match.model import Model, model_digest
from oneclinic.match.regions import Parts
from oneclinic.match.resolution import Resolution
from oneclinic.match.scope import EVERYTHING, Everything, ListingCache, Neighbourhood
from oneclinic.match.statistics import Measured
from oneclinic.model.changes import Rewrite
from oneclinic.runtime.workers import Workers
from oneclinic.settings import HasRepeatRate, Settings, repeat_rates
from oneclinic.store.connection import Connection
from oneclinic.vocabulary.specialties import load_vocabulary

if TYPE_CHECKING:
    from oneclinic.kinds import Kind


class Matcher(ABC):
    """Each kind has a subclass. Its "blocks" are the listings' profiles with the candidate pairs among them."""

    rules_revision: ClassVar[int]  # raise it with any change to keys, features, vetoes or clustering
    columns: ClassVar[Sequence[str]]  # all that it reads of a normalized listing
    entries_per_listing: ClassVar[int]  # about so many of a listing's keys share one set of the key index's buckets

    def __init__(self, kind: Kind, settings: Settings, feeds: Mapping[str, HasRepeatRate]) -> None:
        self.kind = kind
        self.model_file: str | None = getattr(settings.match_models, kind.plural)  # the user's own
        self._model_path = Path(self.model_file or kind.shipped_model)
        self.model_digest = model_digest(self._model_path)
        self.vocabulary = load_vocabulary(settings.specialties)
        self.feeds, self.repeat_rates = sorted(feeds), repeat_rates(feeds)

    @cached_property
    def model(self) -> Model:
        return Model.load(self._model_path, self.kind.features)

    @property
    def revision(self) -> str:
        return f"{self.rules_revision}-{self.model_digest}"

    def match(self, listings: pl.DataFrame | Parts, scope: Everything | Neighbourhood = EVERYTHING) -> Resolution:
        """Cluster the listings, whatever their order. A neighbourhood's get the verdicts of a full match."""
        parts = listings if isinstance(listings, Parts) else Parts(listings)
        return self.judge(scope.blocks(self, parts), keep_all=scope.keep_all)

    @abstractmethod
    def block(self, parts: Parts, statistics: Any, workers: Workers) -> Any:
        """Profile all these listings and propose their pairs. Without `statistics`, it measures them."""

    @abstractmethod
    def judge(self, blocks: Any, *, keep_all: bool) -> Resolution:
        """Score the pairs, and cluster. With `keep_all`, even hopeless pairs can be explained afterwards."""

    # The rest lets a run match only what has changed.

    def index(self, conn: Connection, measured: Measured) -> KeyIndex:
        return KeyIndex.sized_for(conn, measured.listings * self.entries_per_listing)

    @abstractmethod
    def kin_codes(self, listings: pl.DataFrame, *, standing_in: bool = False) -> Array:
        """The codes in the key index of the stored listings that may be one of these on another day.

        With `standing_in`, only those that may take the place of one in a reviewer's decision are wanted.
        """

    @abstractmethod
    def npi_codes(self, npis: pl.Series) -> Array: ...

    def refreshed(self, measured: Measured, feed_sizes: Mapping[str, int]) -> tuple[Measured, list[str]]:
        """The statistics without what no longer holds of single feeds, and those feeds, which must be matched again."""
        return measured, []

    @abstractmethod
    def neighbourhood(
        self,
        cache: ListingCache,
        measured: Measured,
        arriving: pl.DataFrame,
        leaving: pl.Series,
        explaining: pl.Series | None = None,
    ) -> Neighbourhood:
        """Of normalized listings that are new or changed, and of the keys of those that go.

        The pairs of the listings whose keys are `explaining` are all kept, however hopeless.
        """

    @abstractmethod
    def stored(self, index: KeyIndex, resolution: Any, listings: pl.DataFrame) -> Iterator[Rewrite]:
        """What a match of everything leaves in the database for later runs."""
