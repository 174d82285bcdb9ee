"""The database and settings that every part of `Directory` works with."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec, Self, TypeVar

from oneclinic.model.pairs import ListingRef
from oneclinic.settings import SETTINGS_FILE, FeedSettings, Settings, load_settings
from oneclinic.store.connection import Connection, Database
from oneclinic.store.reads import snapshot

if TYPE_CHECKING:
    from oneclinic.search.engine import Searcher
    from oneclinic.vocabulary.specialties import Vocabulary

Feeds = Sequence[str | Path] | Mapping[str, str | Path | FeedSettings]
ListingKey = str | tuple[str, str]  # "feed:source_id", or the two apart
P = ParamSpec("P")
T = TypeVar("T")


class Base:
    def __init__(
        self,
        db: str | Path | None = None,
        settings: Settings | str | Path | None = None,
        *,
        pool_size: int | None = None,
    ) -> None:
        self._settings_file = Path(settings) if isinstance(settings, str | Path) else SETTINGS_FILE
        if not isinstance(settings, Settings):
            settings = load_settings(Path(settings) if settings else None)
        self.settings = settings
        self.database = Database(db or os.environ.get("ONECLINIC_DB") or settings.db, pool_size=pool_size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    @cached_property
    def searcher(self) -> Searcher:
        from oneclinic.search.engine import Searcher

        self.database.require()
        return Searcher(self.database, self.settings)

    def _read(self, read: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call `read` with a connection that sees one state of the directory."""
        with snapshot(self.database) as conn:
            return read(conn, *args, **kwargs)

    def _named(self, feeds: Feeds) -> dict[str, FeedSettings]:
        from oneclinic.feeds.read import named_feeds

        if not isinstance(feeds, Mapping):
            files = [feeds] if isinstance(feeds, str | Path) else feeds
            return named_feeds([str(file) for file in files], self.settings)
        named = {name: feed for name, feed in feeds.items() if isinstance(feed, FeedSettings)}
        arguments = [f"{name}={feed}" for name, feed in feeds.items() if name not in named]
        return named | (named_feeds(arguments, self.settings) if arguments or not named else {})

    @cached_property
    def vocabulary(self) -> Vocabulary:
        from oneclinic.vocabulary.specialties import load_vocabulary

        return load_vocabulary(self.settings.specialties)


def listing_ref(key: ListingKey) -> ListingRef:
    return ListingRef.parse(key) if isinstance(key, str) else ListingRef(*key)


def listing_or_clinic(key: ListingKey) -> str | ListingRef:
    return key if isinstance(key, str) else ListingRef(*key)
