"""Adding a feed: read it, describe it, try it against the directory, and write its settings."""

from pathlib import Path
from typing import Any

import msgspec

from oneclinic.errors import NotFoundError
from oneclinic.feeds.onboarding.report import (
    FeedReport,
    Preview,
    feed_report,
    proposals,
    read_new_feed,
    titles_of,
    with_proposals,
)
from oneclinic.feeds.onboarding.settings_file import proposed_feed, source_as_written, write_feed
from oneclinic.kinds import KINDS
from oneclinic.ledger.dates import day_of_feeds
from oneclinic.model.listings import Snapshot
from oneclinic.normalize.listings import normalize
from oneclinic.normalize.source_ids import with_source_ids
from oneclinic.runtime.progress import Progress
from oneclinic.settings import FeedSettings, Settings
from oneclinic.store.connection import Database
from oneclinic.vocabulary.specialties import load_vocabulary


def add_feed(
    database: Database | None,
    settings: Settings,
    settings_file: Path,
    name: str,
    source: str,
    options: dict[str, Any],
    *,
    update: bool,
    accept_values: bool,
    dry_run: bool,
    progress: Progress,
) -> FeedReport:
    """With no `database` there is no preview."""
    feed = proposed_feed(name, source, options, settings, update)
    progress("Reading the feed")
    feed, snapshot = read_new_feed(name, feed)
    progress("Profiling")
    vocabulary = load_vocabulary(settings.specialties)
    listings = normalize(KINDS, with_source_ids(snapshot.listings), vocabulary)
    proposed = proposals(listings, titles_of(name, feed), vocabulary)
    if accept_values and proposed:
        feed, snapshot = with_proposals(feed, snapshot, proposed)
        listings = normalize(KINDS, with_source_ids(snapshot.listings), vocabulary)
    preview = _preview(database, settings, feed, snapshot, progress) if database else None
    if not dry_run:
        write_feed(settings_file, name, msgspec.structs.replace(feed, source=source_as_written(source, settings_file)))
    return feed_report(feed, snapshot, listings, preview, None if dry_run else settings_file, proposed, accept_values)


def _preview(
    database: Database, settings: Settings, feed: FeedSettings, snapshot: Snapshot, progress: Progress
) -> Preview | None:
    try:
        database.require()
    except NotFoundError:
        return None
    from oneclinic.sync.context import Request
    from oneclinic.sync.pipeline import perform

    feeds = {snapshot.feed: feed}
    settings = msgspec.structs.replace(settings, feeds=settings.feeds | feeds)
    request = Request(settings, day_of_feeds(None), True, progress, feeds=feeds, snapshots={snapshot.feed: snapshot})
    summary = perform(database, request)
    result = next(each for each in summary.feeds if each.name == snapshot.feed)
    return Preview(
        joining=result.joined,
        new=result.inserted - result.joined,
        clinics_created=summary.clinics.created,
        clinics_merged=summary.clinics.merged,
        practitioners_created=summary.practitioners.created,
        practitioners_merged=summary.practitioners.merged,
        problem=result.problem,
    )
