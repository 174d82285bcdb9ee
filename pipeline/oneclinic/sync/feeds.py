"""The feeds of a directory: listing them, and removing one."""

from datetime import date

from oneclinic.errors import NotFoundError
from oneclinic.records import Record
from oneclinic.runtime.progress import Progress, silent
from oneclinic.settings import Settings
from oneclinic.store.before import load_feed_states
from oneclinic.store.connection import Database
from oneclinic.sync.summary import RunSummary


class FeedEntry(Record, frozen=True, kw_only=True):
    name: str
    status: str  # of the last attempt: ok, failed or held; "not synced" before the first
    configured: bool  # whether the settings name it
    listings: int = 0
    waiting: int = 0  # for a second miss
    last_good: date | None = None
    max_age: int
    source_version: str | None = None
    problem: str | None = None


def list_feeds(database: Database, settings: Settings) -> list[FeedEntry]:
    """Those in the database and those in the settings."""
    try:
        with database.connection(create=False) as conn:
            stored = load_feed_states(conn)
    except NotFoundError:
        stored = {}
    entries = {
        name: FeedEntry(name=name, status="not synced", configured=True, max_age=feed.max_age)
        for name, feed in settings.feeds.items()
    }
    for name, state in stored.items():
        shared = {key: getattr(state, key) for key in FeedEntry.__struct_fields__ if key != "configured"}
        entries[name] = FeedEntry(configured=name in settings.feeds, **shared)
    return [entries[name] for name in sorted(entries)]


def remove_feed(
    database: Database, settings: Settings, name: str, *, dry_run: bool = False, progress: Progress = silent
) -> RunSummary:
    """Take a feed's listings and closures out at once, in a run of its own. The settings file is not edited."""
    from oneclinic.sync.plan import Request
    from oneclinic.sync.run import perform, today

    with database.connection(create=False) as conn:
        feeds = load_feed_states(conn)
    if name not in feeds:
        raise NotFoundError(f'The directory has no feed "{name}". Its feeds: {", ".join(feeds) or "none"}.')
    # Dated like the last sync, so that no other feed ages past its max_age in the same step.
    as_of = max((feed.last_good for feed in feeds.values() if feed.last_good), default=today())
    return perform(database, Request(settings, as_of, dry_run, progress, removing=name), {})
