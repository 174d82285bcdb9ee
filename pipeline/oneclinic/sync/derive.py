"""The stages in order, from readings to a plan. It reads the database and the model, and publishes nothing.

Each stage is a function, so that the frames which only it needs are freed before the next begins.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial

import polars as pl

from oneclinic.canonical import rows as clinic_rows
from oneclinic.canonical.changes import changed_statuses, clinic_changes
from oneclinic.identity.closures import with_reopenings
from oneclinic.identity.membership import Membership, assign_clinics
from oneclinic.identity.verdicts import follow_decisions, lapsed_pairs
from oneclinic.index.update import prepare_index
from oneclinic.ledger.changes import listing_changes, set_changes
from oneclinic.ledger.intake import Intake, incoming_listings, take_in
from oneclinic.ledger.readings import Reading
from oneclinic.model.changes import Rewrite
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.feeds import FeedState
from oneclinic.model.listings import IS_CLOSED, IS_LIVE
from oneclinic.model.pairs import Decision
from oneclinic.model.summary import ClinicCounts
from oneclinic.normalize.listings import normalize
from oneclinic.resolve.matcher import resolve
from oneclinic.resolve.preload import warm_up
from oneclinic.resolve.resolution import Resolution
from oneclinic.review.queue_rows import review_changes, review_queue
from oneclinic.runtime.telemetry import span
from oneclinic.runtime.workers import Workers
from oneclinic.settings import repeat_rates
from oneclinic.store import published
from oneclinic.store.connection import Connection
from oneclinic.sync import report
from oneclinic.sync.plan import Night, Publication


@dataclass(frozen=True)
class _Stored:
    ledger: pl.DataFrame
    issued: pl.DataFrame
    deactivated: pl.DataFrame


@dataclass(frozen=True)
class _Due:
    """The clinics that gain, lose or change a listing, or whose status changes."""

    statuses: pl.DataFrame
    live: pl.DataFrame
    links: pl.DataFrame | None
    known: pl.Series  # the ids among them that have a row already


def derive(conn: Connection, run: Night, readings: Sequence[Reading], workers: Workers) -> Publication:
    warm_up()
    plan, due = _plan_listings(conn, run, readings, workers)
    request = run.request

    request.progress("Choosing records")
    active = due.statuses.filter(pl.col("status") == "active")["clinic_id"]
    live = clinic_rows.overruling_closures(due.live, active)
    with span("choose records", clinics=len(due.statuses)):
        records = clinic_rows.choose_records(live, due.links, run.vocabulary)
        stored = published.load_clinics(conn, due.known)
        clinics, events = clinic_changes(due.statuses, records, stored, live, run.run_id)

    is_active = pl.col("clinic_id").is_in(active.implode())
    removed = stored.filter(pl.col("status") == "active", ~is_active)["clinic_id"]
    records, live = records.filter(is_active), live.filter(is_active)
    del due, stored
    with span("embed"):
        index = prepare_index(
            conn,
            records,
            live,
            request.settings,
            run.vocabulary,
            removed=removed,
            workers=workers,
            progress=request.progress,
            dry_run=request.dry_run,
        )
    history = events.select("clinic_id", "change", "detail").with_columns(run_id=run.run_id)
    return replace(
        plan,
        clinics=report.clinic_counts(plan.clinics.active, events),
        rewrites=[*plan.rewrites, clinics, Rewrite("clinic_event", history.clear(), history)],
        index=index,
        examples=report.examples(events),
        notes=[*plan.notes, *report.closure_notes(events)],
        records=[*plan.records, history],
    )


def _plan_listings(
    conn: Connection, run: Night, readings: Sequence[Reading], workers: Workers
) -> tuple[Publication, _Due]:
    """All of the plan that does not depend on canonical records."""
    stored, intake = _take_in(conn, run, readings, workers)
    feeds = run.feeds_after(intake.outcomes)
    decisions = follow_decisions(run.before.decisions, intake.listings, partial(normalize, vocabulary=run.vocabulary))
    basis = run.basis(feeds, decisions)

    run.request.progress("Matching")
    with span("resolve"):
        resolution, members = _match(run, intake, stored, feeds, decisions, workers)
    listings = listing_changes([members.live, members.gone], stored.ledger)
    queue = review_queue(
        members.review, lapsed_pairs(decisions, members.live), *([resolution.review()] if resolution else [])
    )

    due_ids = [listings.touched, changed_statuses(members.statuses, stored.issued)]
    if run.revised:
        due_ids.append(members.live["clinic_id"])
    elif basis["decisions"] != run.before.state.get("basis", basis)["decisions"]:
        due_ids.append(clinic_rows.decided_clinics(members.live, decisions))
    is_due = pl.col("clinic_id").is_in(pl.concat(due_ids).unique().implode())
    chosen = members.live.select(is_due).to_series()
    due = _Due(
        statuses=members.statuses.filter(is_due),
        live=members.live.filter(chosen),
        links=resolution.links(chosen) if resolution else None,
        known=stored.issued.filter(is_due)["clinic_id"],
    )
    active = members.statuses.filter(pl.col("status") == "active")["clinic_id"]
    plan = Publication(
        outcomes=report.with_joined(intake.outcomes, due.live, due.known),
        clinics=ClinicCounts(active=len(active)),
        review=len(queue),
        rewrites=[
            listings.rewrite,
            review_changes(queue, published.load_review_pairs(conn)),
            set_changes("deactivated_npi", intake.deactivated, stored.deactivated),
        ],
        decisions=[now for now, was in zip(decisions, run.before.decisions, strict=True) if now != was],
        state={
            "basis": basis,
            "revisions": run.revisions,
            "statistics": resolution.statistics if resolution else {},
            "feed_sets": report.feed_sets(members.live, active),
        },
        notes=[*(resolution.notes if resolution else ()), *report.review_notes(queue)],
        records=[report.listing_outcomes(frame) for frame in (members.live, members.gone)],
    )
    return plan, due


def _take_in(conn: Connection, run: Night, readings: Sequence[Reading], workers: Workers) -> tuple[_Stored, Intake]:
    request = run.request
    request.progress("Normalizing")
    with span("normalize"), ThreadPoolExecutor(1) as background:
        normalizing = background.submit(normalize, incoming_listings(readings), run.vocabulary, workers)
        stored = _Stored(published.load_ledger(conn), published.load_issued(conn), published.load_deactivated(conn))
        return stored, take_in(
            readings,
            normalizing.result(),
            stored.ledger,
            stored.deactivated,
            load=lambda rows: normalize(published.load_listings(conn, rows), run.vocabulary, workers),
            as_of=request.as_of,
            run_id=run.run_id,
            accept_drop=request.accept_drop,
            removing=request.removing,
        )


def _match(
    run: Night,
    intake: Intake,
    stored: _Stored,
    feeds: dict[str, FeedState],
    decisions: Sequence[StoredDecision],
    workers: Workers,
) -> tuple[Resolution | None, Membership]:
    """There is no resolution when no listing is left."""
    count = intake.listings["gone_run"].null_count()
    live, gone = intake.listings.head(count), intake.listings.slice(count)
    in_force = [Decision(each.a, each.b, each.verdict) for each in decisions if not each.ended]
    resolution = None
    if len(live):
        rates, verdicts = repeat_rates(feeds), with_reopenings(in_force, live)
        resolution = resolve(live, run.vocabulary, decisions=verdicts, repeat_rates=rates, workers=workers)
    live = live.with_columns(resolution.cluster if resolution else pl.Series("cluster", [], pl.UInt32))
    stale = run.stale(feeds)
    # A listing that has returned is live in a fresh feed, so its clinic is safe even though the ledger says gone.
    dropped = pl.concat(rows.select("feed", "clinic_id") for rows in (stored.ledger.filter(~IS_LIVE), gone))
    # The closures of a feed that was removed in an earlier run have ended.
    is_void = IS_CLOSED & ~pl.col("feed").is_in(list(run.before.feeds))
    return resolution, assign_clinics(
        live,
        gone.filter(~is_void),
        stored.issued,
        deactivated=intake.deactivated,
        decisions=in_force,
        dropped=dropped.filter(pl.col("feed").is_in(list(feeds.keys() - stale)))["clinic_id"],
        stale=stale,
    )
