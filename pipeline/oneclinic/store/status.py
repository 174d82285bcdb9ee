"""Reading runs, feed health and rejected rows."""

from collections import Counter

from oneclinic.errors import NotFoundError, UsageError
from oneclinic.model.feeds import DORMANT_DAYS
from oneclinic.model.summary import CHANGES
from oneclinic.records import Change, FeedEntry, FeedHealth, FeedOverlap, ProblemRow, Reject, Run, Status
from oneclinic.settings import Settings
from oneclinic.store import review
from oneclinic.store.connection import Connection, Database
from oneclinic.store.metadata import load_feed_states
from oneclinic.store.reads import feed_names, fetch, page, require_feed, scalar


def status(conn: Connection, database: str, last_runs: int) -> Status:
    health = feeds(conn)
    failed = next(iter(_runs(conn, unresolved=True)), None)
    return Status(
        database=database,
        health="degraded" if failed or any(feed.is_troubled for feed in health) else "ok",
        failed_run=failed,
        clinics=scalar(conn, "status.active_clinics"),
        listings=sum(feed.listings for feed in health),
        review_pairs=review.queue(conn, limit=0).total,
        pending_decisions=review.pending(conn),
        feeds=health,
        runs=runs(conn, limit=last_runs),
        practitioners=scalar(conn, "status.active_practitioners") or 0,
    )


def feeds(conn: Connection) -> list[FeedHealth]:
    return fetch(conn, FeedHealth, "status.feeds", {"dormant_days": DORMANT_DAYS})


def runs(conn: Connection, limit: int, offset: int = 0) -> list[Run]:
    return _runs(conn, limit, offset)


def _runs(
    conn: Connection, limit: int = 1, offset: int = 0, *, run_id: int | None = None, unresolved: bool = False
) -> list[Run]:
    return fetch(conn, Run, "status.runs", {"id": run_id, "unresolved": unresolved, **page(limit, offset)})


def run(conn: Connection, run_id: int) -> Run:
    for found in _runs(conn, run_id=run_id):
        return found
    raise NotFoundError(f"There is no run {run_id}. `oneclinic status` lists the last runs.")


def last_published(conn: Connection) -> int:
    """0 before the first."""
    return int(scalar(conn, "status.last_published"))


def rejects(conn: Connection, feed: str | None, limit: int, offset: int) -> list[Reject]:
    require_feed(conn, feed)
    return fetch(conn, Reject, "status.rejects", {"feed": feed, **page(limit, offset)})


def problems(
    conn: Connection, run_id: int | None, feed: str | None, limit: int | None, offset: int
) -> list[ProblemRow]:
    if run_id is not None:
        run(conn, run_id)
    return fetch(conn, ProblemRow, "status.problems", {"run": run_id, "feed": feed, **page(limit, offset)})


def changes(conn: Connection, run_id: int, change: str | None, limit: int | None, offset: int) -> list[Change]:
    if change not in (None, *CHANGES):
        raise UsageError(f'"{change}" is not a kind of change. Choose from {", ".join(CHANGES)}.')
    run(conn, run_id)
    gravest_first = list(reversed(CHANGES))
    return fetch(
        conn, Change, "status.changes", {"run": run_id, "change": change, "order": gravest_first, **page(limit, offset)}
    )


def overlap(conn: Connection) -> list[FeedOverlap]:
    names = feed_names(conn)
    together: dict[str, Counter[str]] = {name: Counter() for name in names}
    alone: Counter[str] = Counter()
    for members, clinics in scalar(conn, "status.feed_sets") or ():
        for name in members:
            together[name].update(dict.fromkeys(members, clinics))
        if len(members) == 1:
            alone[members[0]] = clinics
    return [
        FeedOverlap(
            feed=name,
            clinics=counts[name],
            only_here=alone[name],
            shared={other: counts[other] for other in names if other != name},
        )
        for name, counts in together.items()
    ]


def most_listed_clinic(conn: Connection) -> str:
    return str(scalar(conn, "status.most_listed_clinic"))


def feed_entries(database: Database, settings: Settings) -> list[FeedEntry]:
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
