"""The Python API. Each method imports what it needs, so that a search does not wait for the matcher to load."""

from __future__ import annotations

import os
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from msgspec.structs import replace

from oneclinic.model.pairs import ListingRef, Verdict
from oneclinic.records import (
    ClinicDetail,
    DecisionRecord,
    Exported,
    FeedEntry,
    FeedHealth,
    FeedOverlap,
    Reject,
    ReviewPage,
    Run,
    Status,
    Why,
)
from oneclinic.runtime.progress import Progress, silent
from oneclinic.settings import SETTINGS_FILE, FeedSettings, Settings, load_settings
from oneclinic.store import demo, review, status
from oneclinic.store.connection import Database
from oneclinic.store.reads import snapshot

if TYPE_CHECKING:
    from oneclinic.evaluate.audit import Audit
    from oneclinic.evaluate.contract import ListingCheck
    from oneclinic.evaluate.matching import MatchingReport
    from oneclinic.evaluate.queries import Evaluation
    from oneclinic.feeds.onboarding import FeedReport
    from oneclinic.model.summary import RunSummary
    from oneclinic.search.engine import Hit, Searcher
    from oneclinic.search.filters import Filters
    from oneclinic.search.reasons import Reasoned

Feeds = Sequence[str | Path] | Mapping[str, str | Path | FeedSettings]
ListingKey = str | tuple[str, str]  # "feed:source_id", or the two apart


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

        named = self._named(feeds)
        if not dry_run:
            demo.refuse_mixing(self.database, named)
        return sync(
            self.database,
            self.settings,
            named,
            as_of=as_of,
            dry_run=dry_run,
            accept_drop=tuple(accept_drop),
            scheduler=scheduler,
            progress=progress,
        )

    def add_feed(
        self,
        name: str,
        source: str | Path,
        *,
        settings_file: str | Path | None = None,
        update: bool = False,
        preview: bool = True,
        dry_run: bool = False,
        progress: Progress = silent,
        **options: Any,
    ) -> FeedReport:
        """Read a feed, report on it and write it to the settings file. The next sync loads it.

        `options` are fields of `FeedSettings`. With `update`, the feed's other settings are kept.
        """
        from oneclinic.sync.onboarding import add_feed

        path = Path(settings_file or self._settings_file)
        database = self.database if preview else None
        report = add_feed(
            database, self.settings, path, name, str(source), options, update=update, dry_run=dry_run, progress=progress
        )
        if report.written:
            added = {name: load_settings(path).feeds[name]}
            self.settings = replace(self.settings, feeds=self.settings.feeds | added)
        return report

    def list_feeds(self) -> list[FeedEntry]:
        """Those in the database and those in the settings."""
        return status.feed_entries(self.database, self.settings)

    def remove_feed(self, name: str, *, dry_run: bool = False, progress: Progress = silent) -> RunSummary:
        """Take a feed's listings out at once, in a run of its own. The settings file is not edited."""
        from oneclinic.sync.feeds import remove_feed

        return remove_feed(self.database, self.settings, name, dry_run=dry_run, progress=progress)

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
        from oneclinic.search.filters import Filters

        filters = Filters(
            specialty=specialty, plan=plan, zip=zip, state=state, licence_status=licence_status, near=near, miles=miles
        )
        return self.searcher.explain(query, filters, limit).hits

    def show(self, clinic_id: str) -> ClinicDetail:
        """A clinic by its id, six or more digits of it, or a listing's `feed:source_id`. Merged ids redirect."""
        from oneclinic.review.detail import clinic_detail

        with snapshot(self.database) as conn:
            return clinic_detail(conn, clinic_id)

    def why(self, a: ListingKey, b: ListingKey) -> Why:
        from oneclinic.review.why import why

        refs = _ref(a), _ref(b)
        with snapshot(self.database) as conn:
            return why(conn, self.settings, *refs)

    def review_queue(self, *, limit: int = 20, offset: int = 0, feed: str | None = None) -> ReviewPage:
        """Undecided pairs: closures and lapsed decisions first, then the likeliest merges."""
        from oneclinic.review.decisions import review_page

        with snapshot(self.database) as conn:
            return review_page(conn, limit, offset, feed)

    def decide(
        self, verdict: Verdict, a: ListingKey, b: ListingKey, *, author: str | None = None, reason: str | None = None
    ) -> DecisionRecord:
        """Merge or separate two listings from the next sync on. `author` is by default this account's name."""
        from oneclinic.review.decisions import decide

        return decide(self.database, verdict, _ref(a), _ref(b), author, reason)

    def split(
        self, clinic_id: str, listings: Collection[ListingKey], *, author: str | None = None, reason: str | None = None
    ) -> list[DecisionRecord]:
        """Separate each of `listings` from each of the clinic's others, from the next sync on."""
        from oneclinic.review.decisions import split

        return split(self.database, clinic_id, {_ref(key) for key in listings}, author, reason)

    def undo_together(self, number: int) -> list[DecisionRecord]:
        """Take back a decision and, if it is part of a split, the rest of that split."""
        from oneclinic.review.decisions import undo_together

        return undo_together(self.database, number)

    def undo(self, decision: int | tuple[ListingKey, ListingKey] | None = None) -> DecisionRecord:
        """Take back a decision, by its number or its pair; by default the latest in force."""
        from oneclinic.review.decisions import undo

        return undo(self.database, (_ref(decision[0]), _ref(decision[1])) if isinstance(decision, tuple) else decision)

    def decision(self, number: int) -> DecisionRecord:
        with snapshot(self.database) as conn:
            return review.decision(conn, number)

    def decisions(self, *, ended: bool = False, limit: int | None = None, offset: int = 0) -> list[DecisionRecord]:
        """Those in force, newest first; with `ended`, also those undone, superseded or lapsed."""
        with snapshot(self.database) as conn:
            return review.decisions(conn, ended=ended, limit=limit, offset=offset)

    def status(self, *, runs: int = 5) -> Status:
        with snapshot(self.database) as conn:
            return status.status(conn, self.database.name, runs)

    def runs(self, *, limit: int = 20, offset: int = 0) -> list[Run]:
        """Newest first, failed ones too."""
        with snapshot(self.database) as conn:
            return status.runs(conn, limit, offset)

    def run(self, run_id: int) -> Run:
        with snapshot(self.database) as conn:
            return status.run(conn, run_id)

    def feeds(self) -> list[FeedHealth]:
        with snapshot(self.database) as conn:
            return status.feeds(conn)

    def feed_overlap(self) -> list[FeedOverlap]:
        with snapshot(self.database) as conn:
            return status.overlap(conn)

    def plans(self) -> list[str]:
        """The values that the `plan` filter knows."""
        from oneclinic.store.retrieval import filter_values

        with snapshot(self.database) as conn:
            return filter_values(conn, "plan")

    def rejects(self, *, feed: str | None = None, limit: int = 100, offset: int = 0) -> list[Reject]:
        """The rows set aside in each feed's last snapshot."""
        with snapshot(self.database) as conn:
            return status.rejects(conn, feed, limit, offset)

    def check(self, *, repair: bool = False, as_of: date | None = None, progress: Progress = silent) -> Audit:
        """Compare the indexes with the directory. With `repair`, rebuild the derived rows that are wrong first."""
        from oneclinic.evaluate.audit import audit

        repaired = None
        if repair:
            from oneclinic.evaluate.repair import repair as rebuild

            repaired = rebuild(self.database, self.settings, progress)
        progress("Checking")
        return replace(audit(self.database, self.settings, as_of), repaired=repaired)

    def check_listing(self, listing: ListingKey) -> ListingCheck:
        """Whether a listing was never indexed, is indexed twice or should have left."""
        from oneclinic.evaluate.contract import check_listing

        return check_listing(self.database, self.settings, _ref(listing))

    def search_with_reasons(self, query: str, filters: Filters, limit: int) -> Reasoned:
        """Hits, with the terms that earned their points."""
        from oneclinic.search.reasons import search_with_reasons

        return search_with_reasons(self.database, self.searcher, query, filters, limit)

    def claim_for_samples(self) -> None:
        """Mark the database as the demo's, so that it takes no real feed."""
        demo.claim_for_samples(self.database, self.settings.feeds)

    def most_listed_clinic(self) -> ClinicDetail:
        with snapshot(self.database) as conn:
            clinic_id = status.most_listed_clinic(conn)
        return self.show(clinic_id)

    def evaluate_search(self, queries: str | Path, *, progress: Progress = silent) -> Evaluation:
        """Score the search on a table of labelled queries."""
        from oneclinic.evaluate.queries import evaluate_queries

        return evaluate_queries(self.database, self.searcher, Path(queries), progress)

    def evaluate_matching(self, truth: str | Path, feeds: Feeds = ()) -> MatchingReport:
        """Score the directory against labelled listings; or, with no database, a fresh match of `feeds`."""
        from oneclinic.evaluate.matching import evaluate_directory, evaluate_feeds

        if feeds:
            return evaluate_feeds(self._named(feeds), self.settings, Path(truth))
        return evaluate_directory(self.database, self.settings, Path(truth))

    def export(self, table: str, out: str | Path, *, format: str | None = None, since: int | None = None) -> Exported:
        """Write `clinics`, `listings`, `rejects`, or the `changes` after the run `since`."""
        from oneclinic.runtime.outputs import Output
        from oneclinic.store.export import export_frames

        output = Output.to(out, format, spare=[feed.source for feed in self.settings.feeds.values()])
        with snapshot(self.database) as conn, export_frames(conn, table, since) as frames:
            return Exported(rows=output.write(frames), run_id=status.last_published(conn))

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


def _ref(key: ListingKey) -> ListingRef:
    return ListingRef.parse(key) if isinstance(key, str) else ListingRef(*key)
