"""The methods that publish a run or prepare one, and those that check the result."""

from __future__ import annotations

from collections.abc import Collection
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from oneclinic.directory.base import Base, Feeds, ListingKey, listing_ref
from oneclinic.records import (
    IdImport,
)
from oneclinic.runtime.progress import Progress, silent
from oneclinic.settings import load_settings
from oneclinic.store import metadata

if TYPE_CHECKING:
    from oneclinic.evaluate.audit import Audit
    from oneclinic.evaluate.contract import ListingCheck
    from oneclinic.evaluate.matching import MatchingReport
    from oneclinic.evaluate.queries import Evaluation
    from oneclinic.feeds.onboarding.report import FeedReport
    from oneclinic.model.summary import RunSummary


class Running(Base):
    def sync(
        self,
        feeds: Feeds = (),
        *,
        as_of: date | None = None,
        dry_run: bool = False,
        accept_drop: Collection[str] = (),
        fix_dates: bool = False,
        full: bool = False,
        scheduler: str | None = None,
        progress: Progress = silent,
    ) -> RunSummary:
        """Read `feeds`, or those of the settings, and publish the result in one transaction.

        A feed that fails or is held raises nothing while others publish: its status is in the summary.
        """
        from oneclinic.ledger.dates import day_of_feeds
        from oneclinic.sync.context import Request
        from oneclinic.sync.pipeline import perform

        named = self._named(feeds)
        if not dry_run:
            metadata.refuse_mixing_with_samples(self.database, named)
        request = Request(
            self.settings,
            day_of_feeds(as_of),
            dry_run,
            progress,
            feeds=named,
            accept_drop=tuple(accept_drop),
            fix_dates=fix_dates,
            full=full,
            scheduler=scheduler,
        )
        return perform(self.database, request)

    def add_feed(
        self,
        name: str,
        source: str | Path,
        *,
        settings_file: str | Path | None = None,
        update: bool = False,
        accept_values: bool = False,
        preview: bool = True,
        dry_run: bool = False,
        progress: Progress = silent,
        **options: Any,
    ) -> FeedReport:
        """Read a feed, report on it and write it to the settings file. The next sync loads it.

        `options` are fields of `FeedSettings`. With `update`, the feed's other settings are kept.
        With `accept_values`, the report's `proposals` are written as the feed's `values`.
        """
        from oneclinic.sync.onboarding import add_feed

        path = Path(settings_file or self._settings_file)
        database = self.database if preview else None
        report = add_feed(
            database,
            self.settings,
            path,
            name,
            str(source),
            options,
            update=update,
            accept_values=accept_values,
            dry_run=dry_run,
            progress=progress,
        )
        if report.written:
            added = {name: load_settings(path).feeds[name]}
            self.settings = replace(self.settings, feeds=self.settings.feeds | added)
        return report

    def claim_for_samples(self) -> None:
        """Mark the database as the demo's, so that it takes no real feed."""
        metadata.claim_for_samples(self.database, self.settings.feeds)

    def remove_feed(
        self, name: str, *, purge: bool = False, dry_run: bool = False, progress: Progress = silent
    ) -> RunSummary:
        """Take a feed's listings out at once, in a run of its own. The settings file is not edited.

        With `purge`, also erase all that it ever said, even if it was removed before.
        """
        from oneclinic.sync.upkeep import remove_feed

        return remove_feed(self.database, self.settings, name, purging=purge, dry_run=dry_run, progress=progress)

    def rollback(self, to: int | None = None, *, dry_run: bool = False, progress: Progress = silent) -> RunSummary:
        """Publish the listings of the run `to`, by default the one before the last, as a new run."""
        from oneclinic.sync.upkeep import roll_back

        return roll_back(self.database, self.settings, to, dry_run=dry_run, progress=progress)

    def apply(self, *, dry_run: bool = False, progress: Progress = silent) -> RunSummary:
        """Publish the waiting decisions, without reading any feed. During a sync it raises `BusyError`."""
        from oneclinic.sync.upkeep import apply_decisions

        return apply_decisions(self.database, self.settings, dry_run=dry_run, progress=progress)

    def import_ids(
        self,
        file: str | Path,
        system: str,
        *,
        replace: bool = False,
        dry_run: bool = False,
        progress: Progress = silent,
    ) -> IdImport:
        """Keep a system's own ids, from a table of `id`, `feed` and `source_id`, or of `id`, names and addresses.

        `replace` drops the system's other ids.
        """
        from oneclinic.sync.upkeep import import_ids

        return import_ids(
            self.database, self.settings, Path(file), system, replacing=replace, dry_run=dry_run, progress=progress
        )

    def check(
        self, *, repair: bool = False, full: bool = False, as_of: date | None = None, progress: Progress = silent
    ) -> Audit:
        """Compare the indexes with the directory. With `repair`, rebuild the derived rows that are wrong first.

        With `full`, also compare the clinics with a full match under the same statistics, and derive every role anew.
        """
        from oneclinic.evaluate.audit import audit

        repaired = None
        if repair:
            from oneclinic.evaluate.audit import repair as rebuild

            repaired = rebuild(self.database, self.settings, progress)
        progress("Checking")
        found = replace(audit(self.database, self.settings, as_of), repaired=repaired)
        if not full:
            return found
        from oneclinic.evaluate.contract import unlike_roles
        from oneclinic.evaluate.full_match import unlike_full_match

        unlike = unlike_full_match(self.database, self.settings, progress)
        roles = unlike_roles(self.database, self.settings)
        is_ok = found.ok and not unlike.count and not roles.count
        return replace(found, ok=is_ok, unlike_full_match=unlike, unlike_roles=roles)

    def check_listing(self, listing: ListingKey) -> ListingCheck:
        """Whether a listing was never indexed, is indexed twice or should have left."""
        from oneclinic.evaluate.contract import check_listing

        return check_listing(self.database, self.settings, listing_ref(listing))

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
