"""One sync: read the feeds, work out what changes, and publish it in one transaction."""

import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl

from oneclinic.canonical import records
from oneclinic.errors import FeedError, NotFoundError, UsageError
from oneclinic.index.update import index_revision
from oneclinic.ledger.readings import Reading, changed_rejects
from oneclinic.model.changes import Rewrite
from oneclinic.model.feeds import FeedSummary
from oneclinic.model.listings import Snapshot
from oneclinic.model.summary import ClinicCounts, RunSummary
from oneclinic.normalize import listings as normalizer
from oneclinic.resolve import matcher
from oneclinic.runtime import logs
from oneclinic.runtime.progress import Progress, silent
from oneclinic.runtime.telemetry import span
from oneclinic.runtime.workers import open_workers
from oneclinic.settings import FeedSettings, Settings
from oneclinic.store import publish
from oneclinic.store.before import Before, load_before, load_totals
from oneclinic.store.connection import Connection, Database
from oneclinic.store.index import count_vectors, write_index
from oneclinic.store.runs import end_run, recorded_run, rehearsal
from oneclinic.sync.plan import Night, Publication, Request
from oneclinic.sync.reading import read
from oneclinic.vocabulary.specialties import load_vocabulary

# Tables are vacuumed once this share of the listings, and this many, have been rewritten since the last time.
VACUUM_SHARE = 0.04
VACUUM_ROWS = 1_000


def sync(
    database: Database,
    settings: Settings,
    feeds: Mapping[str, FeedSettings],
    *,
    as_of: date | None = None,
    dry_run: bool = False,
    accept_drop: Collection[str] = (),
    scheduler: str | None = None,
    progress: Progress = silent,
    snapshots: Mapping[str, Snapshot] | None = None,
) -> RunSummary:
    """Feeds that are not named stay as they are. If this raises, the directory is unchanged."""
    as_of = as_of.date() if isinstance(as_of, datetime) else as_of or today()
    if as_of > today() + timedelta(days=1):
        raise UsageError(f"--as-of {as_of} is after tomorrow (UTC). Give the day on which the feeds were taken.")
    if strangers := sorted(set(accept_drop) - set(feeds)):
        raise UsageError(
            f'--accept-drop names "{strangers[0]}", which is not in this run. Its feeds: {", ".join(feeds)}.'
        )
    return perform(
        database, Request(settings, as_of, dry_run, progress, accept_drop, scheduler, snapshots or {}), feeds
    )


def today() -> date:
    return datetime.now(UTC).date()


def perform(database: Database, request: Request, feeds: Mapping[str, FeedSettings]) -> RunSummary:
    started = time.monotonic()
    with (
        span("sync", as_of=str(request.as_of), dry_run=request.dry_run) as whole,
        _connection(database, request.dry_run) as conn,
        rehearsal(conn) if request.dry_run else recorded_run(conn, request.as_of) as run_id,
    ):
        whole.set_attribute("run_id", run_id or 0)
        before = load_before(conn)
        _refuse_the_past(request.as_of, feeds, before)
        vocabulary = load_vocabulary(request.settings.specialties)
        rules = {"normalizer": normalizer.REVISION, "matcher": matcher.REVISION, "records": records.REVISION}
        readings = _read_all(request, feeds, before, rules)
        revisions = {name: str(rule) for name, rule in rules.items()} | index_revision(request.settings, vocabulary)
        run = Night(request, run_id or 0, before, vocabulary, revisions)
        plan = _plan(conn, run, readings)

        request.progress("Publishing")
        churn = before.state.get("churn", 0) + sum(
            len(each.insert) for each in plan.rewrites if each.table == "listing"
        )
        needs_vacuum = churn >= max(VACUUM_ROWS, VACUUM_SHARE * sum(feed.listings for feed in before.feeds.values()))
        with nullcontext() if request.dry_run else conn.transaction():
            if not request.dry_run:
                _write(conn, run, readings, plan, churn=0 if needs_vacuum else churn)
            vectors = plan.clinics.active if request.dry_run else count_vectors(conn)
            summary = _summary(run, readings, plan, vectors, time.monotonic() - started)
            if run_id:
                end_run(conn, run_id, "partial" if summary.exit_code else "published", summary=summary)
        logs.log_run(summary, revisions, plan.records, [each.snapshot for each in readings if each.snapshot])
        if needs_vacuum and not request.dry_run:
            request.progress("Tidying")
            if not publish.vacuum(conn):
                summary.notes.append("The run is published, but the database failed while vacuuming. See its log.")
    return summary


@contextmanager
def _connection(database: Database, dry_run: bool) -> Iterator[Connection]:
    """A dry run does not even create the schema on someone's server: it then rehearses on an empty one of its own."""
    with ExitStack() as stack:
        try:
            conn = stack.enter_context(database.connection(create=not dry_run or database.server is not None))
        except NotFoundError:
            scratch = Database(Path(stack.enter_context(TemporaryDirectory(prefix="oneclinic-"))))
            assert scratch.server
            stack.callback(scratch.server.stop)
            conn = stack.enter_context(scratch.connection())
        yield conn


def _refuse_the_past(as_of: date, names: Collection[str], before: Before) -> None:
    for feed in before.feeds.values():
        if feed.name in names and feed.last_good and as_of < feed.last_good:
            raise UsageError(
                f'--as-of {as_of} is before the last snapshot of the feed "{feed.name}" ({feed.last_good}). '
                "Nothing was changed. Give that day or a later one."
            )


def _read_all(request: Request, feeds: Mapping[str, FeedSettings], before: Before, rules: object) -> list[Reading]:
    """An outage of a known feed is news. A file that has never been read is more likely a mistake."""
    readings = []
    is_first_sync = not any(feed.last_good for feed in before.feeds.values())
    for done, (name, feed) in enumerate(feeds.items()):
        request.progress("Reading feeds", done, len(feeds))
        with span("read feed", feed=name):
            reading = read(name, feed, before.feeds.get(name), request.as_of, rules, request.snapshots.get(name))
        if reading.problem and is_first_sync and request.settings.feeds.get(name) != feed:
            raise FeedError(reading.problem)
        readings.append(reading)
    if readings and all(reading.problem and reading.is_new for reading in readings):
        raise FeedError("\n".join(str(reading.problem) for reading in readings))
    return readings


def _plan(conn: Connection, run: Night, readings: Sequence[Reading]) -> Publication:
    if not run.request.removing and not any(reading.has_news for reading in readings):
        outcomes = [reading.without_news() for reading in readings]
        if run.basis(run.feeds_after(outcomes), run.before.decisions) == run.before.state.get("basis"):
            active, review = load_totals(conn)
            return Publication(outcomes, ClinicCounts(active=active), review)
    # A replay never pays for these imports.
    from oneclinic.sync.derive import derive

    with open_workers(run.request.scheduler) as workers:
        return derive(conn, run, readings, workers)


def _write(conn: Connection, run: Night, readings: Sequence[Reading], plan: Publication, churn: int) -> None:
    for rewrite in plan.rewrites:
        publish.write_rows(conn, rewrite)
    for name, rejects in changed_rejects(readings).items():
        publish.write_rows(conn, Rewrite("reject", pl.DataFrame({"feed": [name]}), rejects))
    if run.request.removing:
        publish.write_rows(conn, Rewrite("reject", pl.DataFrame({"feed": [run.request.removing]}), pl.DataFrame()))
    if plan.index:
        with span("write index", embedded=plan.index.embedded):
            write_index(conn, plan.index)
    publish.write_decisions(conn, plan.decisions)
    publish.write_feed_states(conn, run.before.feeds, run.feeds_after(plan.outcomes))
    publish.write_state(conn, plan.state | {"churn": churn})


def _summary(run: Night, readings: Sequence[Reading], plan: Publication, vectors: int, seconds: float) -> RunSummary:
    request, feeds = run.request, run.feeds_after(plan.outcomes)
    summaries = [outcome.summary for outcome in plan.outcomes]
    if request.removing:
        gone = run.before.feeds[request.removing].listings
        summaries.append(FeedSummary(name=request.removing, status="removed", missing=gone, gone=gone))
    notes = [f"{each.name}: {note}" for each in readings if each.snapshot for note in each.snapshot.notes]
    notes += [
        f"{name} has had no good snapshot since {feeds[name].last_good}, which is past its max_age. "
        "It no longer keeps alive a clinic that other feeds have dropped."
        for name in sorted(run.stale(feeds))
    ]
    in_run = {reading.name for reading in readings}
    if in_run and in_run == request.settings.feeds.keys() and (unlisted := sorted(feeds.keys() - in_run)):
        notes.append(
            f"Not in the settings, so left as they are: {', '.join(unlisted)}. `oneclinic feed add` puts a feed there."
        )
    if run.revised:
        was = run.before.state["revisions"]
        changes = "; ".join(f"{name} {was.get(name)} to {run.revisions[name]}" for name in run.revised)
        notes.insert(0, f"Every clinic is derived again and keeps its id, because of a change of {changes}.")
    return RunSummary(
        run_id=run.run_id or None,
        as_of=request.as_of,
        dry_run=request.dry_run,
        feeds=summaries,
        clinics=plan.clinics,
        embedded=plan.index.embedded if plan.index else 0,
        vectors=vectors,
        listings=sum(feed.listings for feed in feeds.values()),
        review=plan.review,
        examples=plan.examples,
        notes=notes + plan.notes,
        seconds=round(seconds, 2),
    )
