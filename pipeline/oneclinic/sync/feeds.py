"""Removing a feed."""

from oneclinic.errors import NotFoundError
from oneclinic.model.summary import RunSummary
from oneclinic.runtime.progress import Progress, silent
from oneclinic.settings import Settings
from oneclinic.store.before import load_feed_states
from oneclinic.store.connection import Database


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
