"""The last stage: write all that a run has worked out, in one transaction."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import chain, islice
from math import ceil
from operator import call

import polars as pl

from oneclinic.index.writer import write_index
from oneclinic.kinds import KINDS
from oneclinic.ledger.dates import latest_day, today
from oneclinic.ledger.readings import FeedReading
from oneclinic.model.listings import KEY, Snapshot
from oneclinic.model.summary import RunSummary
from oneclinic.runtime import logs
from oneclinic.runtime.workers import LOCAL
from oneclinic.store import publish as store
from oneclinic.store.index import indexed_clinics
from oneclinic.store.lookups import load_listed
from oneclinic.store.publish import end_run
from oneclinic.store.roles import role_extent
from oneclinic.sync.context import Publication, RunContext
from oneclinic.sync.erase import finish_erasing, rewrite_files
from oneclinic.sync.roles import write_roles
from oneclinic.sync.summary import summarize

# Tables are vacuumed once this share of the listings, and this many, have been rewritten since the last time.
VACUUM_SHARE = 0.04
VACUUM_ROWS = 1_000


def publish(run: RunContext, readings: Sequence[FeedReading], plan: Publication) -> RunSummary:
    request, conn = run.request, run.conn
    request.progress("Publishing")
    churn = run.before.state.get("churn", 0) + plan.written
    listings = sum(feed.listings for feed in run.feeds.values())
    needs_vacuum = not request.dry_run and (request.purge or churn >= max(VACUUM_ROWS, VACUUM_SHARE * listings))
    if request.dry_run:
        summary = summarize(run, readings, plan, sum(plan.active[kind] for kind in KINDS if kind.has_vector))
    else:
        with conn.transaction():
            _write(run, plan, churn=0 if needs_vacuum else churn)
            run.cluster.close()  # while a failure to do so still changes nothing
            summary = summarize(run, readings, plan, indexed_clinics(conn))
            status = "partial" if summary.exit_code else "published"
            end_run(conn, run.run_id, status, summary=summary, day=_day(run, plan))
            finish_erasing(run, readings, summary)
        run.transaction.close()
        summary.notes.extend(rewrite_files(run))
    snapshots = [each.snapshot for each in readings if each.snapshot]
    logs.log_run(summary, run.revisions, _logged(run, plan, snapshots), snapshots)
    if needs_vacuum:
        request.progress("Tidying")
        if not store.vacuum(conn):
            summary.notes.append("The run is published, but the database failed while vacuuming. See its log.")
    return summary


def _write(run: RunContext, plan: Publication, churn: int) -> None:
    conn, feeds = run.conn, run.feeds_after(plan.outcomes)
    batches = chain([plan.rewrites], LOCAL.stream(call, plan.batches))

    def write_batches(count: int | None = None) -> None:
        for rewrite in chain.from_iterable(islice(batches, count)):
            store.write_rows(conn, rewrite)

    if plan.index:
        share = ceil((1 + len(plan.batches)) / len(plan.index.batches))
        write_index(conn, plan.index, run.workers, meanwhile=lambda: write_batches(share))
    write_batches()
    if plan.dirty is not None and role_extent(conn).has_people:
        write_roles(run, plan.dirty, feeds)
    store.settle_decisions(conn, run.before.decisions, run.run_id)
    store.write_feed_states(conn, run.before.feeds, feeds, run.run_id)
    store.write_state(conn, plan.state | {"churn": churn})
    if run.request.fix_dates:
        store.redate_runs(conn, latest_day(), run.request.as_of)


def _day(run: RunContext, plan: Publication) -> date:
    """A feed that is synced late, under an early date, must not change what earlier days show."""
    if run.request.action != "sync":
        return max(today(), run.request.as_of)
    feeds = run.feeds_after(plan.outcomes).values()
    return max([run.request.as_of, *(feed.last_good for feed in feeds if feed.last_good)])


def _logged(run: RunContext, plan: Publication, snapshots: Sequence[Snapshot]) -> Iterator[pl.DataFrame]:
    """For the debug log, which alone pays for reading the listings that the run never looked at."""
    yield from plan.logged
    published = {each.state.name for each in plan.outcomes if each.state.status == "ok"}
    if logged := [frame.select(KEY) for frame in plan.logged if "feed" in frame.columns]:
        listed = load_listed(run.conn, [each.feed for each in snapshots if not each.partial and each.feed in published])
        yield listed.join(pl.concat(logged), on=KEY, how="anti").with_columns(outcome=pl.lit("unchanged"))
