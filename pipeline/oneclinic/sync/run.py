"""One sync: read the feeds, work out what changes, and publish it in one transaction."""

import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from datetime import date
from itertools import chain, islice
from math import ceil
from operator import call
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl

from oneclinic.canonical import records
from oneclinic.errors import ConflictError, NotFoundError, UsageError
from oneclinic.identity import closures
from oneclinic.index.indexer import index_revision
from oneclinic.index.update import write_index
from oneclinic.ledger.dates import day_of_feeds, latest_day, redated, refuse_disorder, today
from oneclinic.ledger.readings import Reading
from oneclinic.model.digests import digest_of
from oneclinic.model.listings import KEY, Snapshot
from oneclinic.model.summary import ClinicCounts, RunSummary
from oneclinic.normalize import listings as normalizer
from oneclinic.resolve import matcher
from oneclinic.resolve.people import matcher as people_matcher
from oneclinic.resolve.preload import warm_up
from oneclinic.runtime import logs
from oneclinic.runtime.progress import Progress, silent
from oneclinic.runtime.telemetry import span
from oneclinic.runtime.workers import LOCAL, Workers, open_workers
from oneclinic.settings import FeedSettings, Settings
from oneclinic.store import publish
from oneclinic.store.before import load_before, load_totals
from oneclinic.store.connection import Connection, Database
from oneclinic.store.index import indexed_clinics
from oneclinic.store.nearby import load_listed
from oneclinic.store.roles import role_extent
from oneclinic.store.runs import end_run, recorded_run, rehearsal
from oneclinic.store.status import last_published
from oneclinic.sync import purge
from oneclinic.sync.plan import Night, Publication, Request
from oneclinic.sync.reading import read_all
from oneclinic.sync.summary import summarize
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
    fix_dates: bool = False,
    full: bool = False,
    scheduler: str | None = None,
    progress: Progress = silent,
    snapshots: Mapping[str, Snapshot] | None = None,
) -> RunSummary:
    """Feeds that are not named stay as they are. If this raises, the directory is unchanged."""
    if strangers := sorted(set(accept_drop) - set(feeds)):
        raise UsageError(
            f'--accept-drop names "{strangers[0]}", which is not in this run. Its feeds: {", ".join(feeds)}.'
        )
    request = Request(
        settings,
        day_of_feeds(as_of),
        dry_run,
        progress,
        accept_drop=accept_drop,
        fix_dates=fix_dates,
        full=full,
        scheduler=scheduler,
        snapshots=snapshots or {},
    )
    return perform(database, request, feeds)[0]


def perform(database: Database, request: Request, feeds: Mapping[str, FeedSettings]) -> tuple[RunSummary, Publication]:
    started = time.monotonic()
    with (
        span("sync", as_of=str(request.as_of), dry_run=request.dry_run) as whole,
        _connection(database, request.dry_run) as conn,
        rehearsal(conn) if request.dry_run else recorded_run(conn, request.kind, request.as_of) as run_id,
        ExitStack() as erasing,
        ExitStack() as cluster,
    ):
        whole.set_attribute("run_id", 0 if request.dry_run else run_id)
        if request.after not in (None, last_published(conn)):
            raise ConflictError("Another run has published meanwhile, so nothing was changed. Look again.")
        before = load_before(conn, request.back_to)
        stored = {
            name: redated(feed, request.as_of) if request.fix_dates else feed for name, feed in before.feeds.items()
        }
        refuse_disorder(request.as_of, feeds, stored)
        vocabulary = load_vocabulary(request.settings.specialties)
        stages = {"normalizer": normalizer, "matcher": matcher, "closures": closures, "records": records}
        rules = {name: str(stage.REVISION) for name, stage in stages.items()}
        rules["people"] = people_matcher.REVISION
        readings = read_all(conn, request, feeds, stored, rules)
        revisions = rules | index_revision(request.settings, vocabulary)
        revisions["preferences"] = digest_of(request.settings.prefer)
        night = Night(request, run_id, before, stored, vocabulary, revisions)
        _refuse_other_settings(night)
        night, erasures = purge.begin_erasing(conn, night, readings, erasing)
        plan, workers = _plan(conn, night, readings, cluster)

        request.progress("Publishing")
        churn = before.state.get("churn", 0) + plan.written
        needs_vacuum = request.purge or churn >= max(
            VACUUM_ROWS, VACUUM_SHARE * sum(feed.listings for feed in stored.values())
        )
        with nullcontext() if request.dry_run else conn.transaction():
            if not request.dry_run:
                _write(conn, night, plan, workers, churn=0 if needs_vacuum else churn)
            cluster.close()  # while a failure to do so still changes nothing
            vectors = plan.clinics.active if request.dry_run else indexed_clinics(conn)
            summary = summarize(night, readings, plan, vectors, time.monotonic() - started)
            if not request.dry_run:
                status = "partial" if summary.exit_code else "published"
                end_run(conn, run_id, status, summary=summary, day=_day(night, plan))
                purge.finish_erasing(conn, night, readings, erasures, summary)
        erasing.close()
        summary.notes.extend(purge.rewrite_files(conn, night, erasures))
        snapshots = [each.snapshot for each in readings if each.snapshot]
        logs.log_run(summary, night.revisions, _records(conn, plan, snapshots), snapshots)
        if needs_vacuum and not request.dry_run:
            request.progress("Tidying")
            if not publish.vacuum(conn):
                summary.notes.append("The run is published, but the database failed while vacuuming. See its log.")
    return summary, plan


def _records(conn: Connection, plan: Publication, snapshots: Sequence[Snapshot]) -> Iterator[pl.DataFrame]:
    """For the debug log, which alone pays for reading the listings that the run never looked at."""
    yield from plan.records
    published = {each.state.name for each in plan.outcomes if each.state.status == "ok"}
    if logged := [frame.select(KEY) for frame in plan.records if "feed" in frame.columns]:
        listed = load_listed(conn, [each.feed for each in snapshots if not each.partial and each.feed in published])
        yield listed.join(pl.concat(logged), on=KEY, how="anti").with_columns(outcome=pl.lit("unchanged"))


def _refuse_other_settings(night: Night) -> None:
    """A command that was given no --config must not embed the directory again with the default model."""
    only_settings = night.revised and set(night.revised) <= {"specialties", "preferences"}
    if night.request.kind != "sync" and ("model" in night.revised or only_settings):
        raise UsageError(
            "These settings have another model or other specialties or preferences than those of the last sync, so "
            "nothing was changed. Name that sync's settings with --config, or sync with these first."
        )


def _day(night: Night, plan: Publication) -> date:
    """A feed that is synced late, under an early date, must not change what earlier days show."""
    if night.request.kind != "sync":
        return max(today(), night.request.as_of)
    return max(
        [night.request.as_of, *(feed.last_good for feed in night.feeds_after(plan.outcomes).values() if feed.last_good)]
    )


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


def _plan(conn: Connection, night: Night, readings: list[Reading], cluster: ExitStack) -> tuple[Publication, Workers]:
    request = night.request
    has_news = any(reading.has_news for reading in readings) or any(each.pending for each in night.before.decisions)
    if request.kind in ("sync", "apply") and not (has_news or request.fix_dates or request.full):
        outcomes = [reading.without_news() for reading in readings]
        if night.basis(night.feeds_after(outcomes)) == night.before.state.get("basis"):
            active, review = load_totals(conn)
            people = ClinicCounts(active=night.active_before.people)
            return Publication(outcomes, ClinicCounts(active=active), people, review), LOCAL
    # A replay never pays for these imports.
    warm_up()
    from oneclinic.sync.derive import derive

    workers = cluster.enter_context(open_workers(request.scheduler))
    return derive(conn, night, readings, workers), workers


def _write(conn: Connection, night: Night, plan: Publication, workers: Workers, churn: int) -> None:
    batches = chain([plan.rewrites], LOCAL.stream(call, plan.batches))

    def write_batches(count: int | None = None) -> None:
        for rewrite in chain.from_iterable(islice(batches, count)):
            publish.write_rows(conn, rewrite)

    if plan.index:
        share = ceil((1 + len(plan.batches)) / len(plan.index.batches))
        write_index(conn, plan.index, workers, meanwhile=lambda: write_batches(share))
    write_batches()
    if plan.due is not None and role_extent(conn).has_people:
        from oneclinic.sync.roles import write_roles

        write_roles(conn, night, plan.due, night.feeds_after(plan.outcomes))
    publish.settle_decisions(conn, night.before.decisions, night.run_id)
    publish.write_feed_states(conn, night.before.feeds, night.feeds_after(plan.outcomes), night.run_id)
    publish.write_state(conn, plan.state | {"churn": churn})
    if night.request.fix_dates:
        publish.redate_runs(conn, latest_day(), night.request.as_of)
