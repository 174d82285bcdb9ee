"""The Python API. Each method imports what it needs, so that a search does not wait for the matcher to load."""

from __future__ import annotations

import os
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from oneclinic.progress import Progress, silent
from oneclinic.settings import FeedSettings, Settings, load_settings
from oneclinic.store.connection import Database

if TYPE_CHECKING:
    from oneclinic.search.engine import Hit, Searcher
    from oneclinic.sync.summary import RunSummary

Feeds = Sequence[str | Path] | Mapping[str, str | Path | FeedSettings]


class Directory:
    """A directory of clinics in one database. It may be shared between threads.

    `db` is a PostgreSQL URL or a folder; by default `ONECLINIC_DB`, else `db` in the settings, else `.oneclinic`.
    `settings` may be the path of a settings file; by default `oneclinic.toml`, if there is one.
    """

    def __init__(
        self,
        db: str | Path | None = None,
        settings: Settings | str | Path | None = None,
        *,
        pool_size: int | None = None,
    ) -> None:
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

    def sync(
        self,
        feeds: Feeds = (),
        *,
        as_of: date | None = None,
        dry_run: bool = False,
        accept_drop: Collection[str] = (),
        scheduler: str | None = None,
        progress: Progress = silent,
    ) -> RunSummary:
        """Read `feeds`, or those of the settings, and publish the result in one transaction.

        A feed that fails or is held raises nothing while others publish: its status is in the summary.
        """
        from oneclinic.sync.run import sync

        return sync(
            self.database,
            self.settings,
            self._named(feeds),
            as_of=as_of,
            dry_run=dry_run,
            accept_drop=tuple(accept_drop),
            scheduler=scheduler,
            progress=progress,
        )

    def search(
        self,
        query: str,
        *,
        specialty: str | None = None,
        plan: str | None = None,
        zip: str | None = None,
        state: str | None = None,
        licence_status: str | None = None,
        near: str | None = None,
        miles: float | None = None,
        limit: int = 10,
    ) -> list[Hit]:
        """The best `limit` distinct clinics that pass the filters. `zip` is a prefix."""
        return self.searcher.search(
            query,
            specialty=specialty,
            plan=plan,
            zip=zip,
            state=state,
            licence_status=licence_status,
            near=near,
            miles=miles,
            limit=limit,
        )

    @cached_property
    def searcher(self) -> Searcher:
        from oneclinic.search.engine import Searcher

        self.database.require()
        return Searcher(self.database, self.settings)

    def _named(self, feeds: Feeds) -> dict[str, FeedSettings]:
        from oneclinic.feeds.read import named_feeds

        if not isinstance(feeds, Mapping):
            files = [feeds] if isinstance(feeds, str | Path) else feeds
            return named_feeds([str(file) for file in files], self.settings)
        named = {name: feed for name, feed in feeds.items() if isinstance(feed, FeedSettings)}
        arguments = [f"{name}={feed}" for name, feed in feeds.items() if name not in named]
        return named | (named_feeds(arguments, self.settings) if arguments or not named else {})
