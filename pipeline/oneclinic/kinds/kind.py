"""What the stages may ask of a kind of entity."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from oneclinic.match.evidence import Feature, read_features

if TYPE_CHECKING:
    import polars as pl

    from oneclinic.canonical.records import RecordRules
    from oneclinic.kinds.view import View
    from oneclinic.match.matcher import Matcher
    from oneclinic.model.feeds import FeedState
    from oneclinic.settings import FeedSettings, HasRepeatRate, Settings


class Kind(ABC):
    """Whatever needs Polars is imported on first use, so that a search can name a kind and not wait for that."""

    name: str  # the word that users read, and the name of the kind's package
    id_prefix: str  # a letter after "f", or nothing for ids that are all hexadecimal
    is_site: bool  # it is a business at one place, so each of its listings speaks of the whole of it
    has_vector: bool
    label_columns: tuple[str, ...]  # any of these holds the true entity in a file of labelled listings
    counted_in: str | None = None  # the field of a feed's state that counts its listings; clinics are the rest

    def __reduce__(self) -> str:
        """A worker has its own."""
        return self.name.upper()

    def __str__(self) -> str:
        return self.name

    @property
    def plural(self) -> str:
        return f"{self.name}s"

    @property
    def id_column(self) -> str:
        """In files that users get. Inside the pipeline and its tables, `clinic_id` is the id of any entity."""
        return f"{self.name}_id"

    @property
    def has_id(self) -> pl.Expr:
        """Whether a row's `clinic_id` is of this kind."""
        import polars as pl

        ids = pl.col("clinic_id")
        return ids.str.starts_with(self.id_prefix) if self.id_prefix else ids < "g"

    @property
    @abstractmethod
    def is_listing(self) -> pl.Expr:
        """Whether a listing describes an entity of this kind."""

    def listings(self, listings: pl.DataFrame) -> pl.DataFrame:
        """Those of this kind. Where all are, nothing is copied."""
        is_own = listings.select(self.is_listing).to_series()
        return listings if is_own.all() else listings.filter(is_own)

    def asked_of(self, feed: FeedSettings) -> FeedSettings:
        """The settings under which a feed gives its listings of this kind, unless they rule that out."""
        return feed

    @abstractmethod
    def listed_by(self, feed: FeedState) -> int:
        """How many of the feed's live listings are of this kind."""

    def forms(self, listings: pl.DataFrame, rows: pl.Series) -> list[pl.Series]:
        """The normalized columns that only this kind has, or that it makes in its own way, for those of the rows."""
        return []

    @abstractmethod
    def likeness(self, pairs: pl.DataFrame, everyone: pl.DataFrame | None) -> pl.Series:
        """Above zero where a listing describes the entity that another did on an earlier day: see `model.sameness`."""

    @property
    def garbled(self) -> dict[str, pl.Expr]:
        """Of such pairs: the damage that only this kind's listings can suffer, by its description."""
        return {}

    @cached_property
    def features(self) -> Mapping[str, Feature]:
        """Of a pair of its listings, in the order in which its model takes them."""
        return read_features(self.shipped_model.with_name("features.toml"))

    @property
    def shipped_model(self) -> Path:
        return Path(__file__).parent / self.name / "model.onnx"

    @abstractmethod
    def matcher(self, settings: Settings, feeds: Mapping[str, HasRepeatRate]) -> Matcher:
        """The one way into matching. `feeds` are their settings or their stored states."""

    @property
    @abstractmethod
    def view(self) -> View[Any]: ...

    @property
    @abstractmethod
    def record(self) -> RecordRules: ...
