"""From clinics' ids to what is written. It reads the database and publishes nothing.

Each step is a function, so that the frames which only it needs are freed before the next begins.
"""

import gc
from collections import Counter
from dataclasses import replace
from itertools import chain

import polars as pl

from oneclinic.canonical.changes import changed_statuses, changed_survivors
from oneclinic.canonical.corrections import Pins, changed_under_pins, pins_of
from oneclinic.identity.external_ids import ids_of_clinics, import_ids
from oneclinic.identity.lasting_ids import follow
from oneclinic.ledger.changes import listing_changes, listing_rewrites
from oneclinic.ledger.deactivations import deactivation_rewrites
from oneclinic.ledger.readings import Reading
from oneclinic.model.changes import Rewrite, among, set_changes
from oneclinic.model.listings import EXTERNAL_ID, IS_LIVE, STORED_LISTING
from oneclinic.model.people import IS_PERSON_ID
from oneclinic.model.summary import ClinicCounts
from oneclinic.nearby.frozen import Frozen
from oneclinic.records import IdImport
from oneclinic.resolve.census import REGION_LISTINGS
from oneclinic.review.queue_rows import review_changes, review_queue
from oneclinic.runtime.memory import release_arrays
from oneclinic.runtime.shelf import Shelf
from oneclinic.runtime.workers import Workers
from oneclinic.store import nearby, published
from oneclinic.store.connection import Connection
from oneclinic.sync import report
from oneclinic.sync.assign import Tonight
from oneclinic.sync.batches import Due, choose_and_index
from oneclinic.sync.plan import Night, Publication
from oneclinic.sync.tonight import from_earlier_run, from_snapshots

# These change no clinic's record.
_QUIET = ("missing_since", "unreadable", "former_ids", "id_runs")


def derive(conn: Connection, night: Night, readings: list[Reading], workers: Workers) -> Publication:
    plan, due = _plan_listings(conn, night, readings, workers)
    if plan.matched > REGION_LISTINGS:
        gc.collect()  # the matcher's results refer to one another
        release_arrays()
    regions, active = due.by_region(), due.statuses.filter(~IS_PERSON_ID, status="active").height
    del due
    rewrites, index, events = choose_and_index(conn, night, regions, active, workers)
    return replace(
        plan,
        clinics=report.clinic_counts(plan.clinics.active, events.filter(~IS_PERSON_ID)),
        practitioners=report.clinic_counts(plan.practitioners.active, events.filter(IS_PERSON_ID)),
        batches=[*plan.batches, *rewrites],
        index=index,
        examples=report.examples(events),
        notes=[*plan.notes, *report.closure_notes(events.filter(~IS_PERSON_ID))],
        records=[*plan.records, events.select("clinic_id", "change")],
    )


def _plan_listings(
    conn: Connection, night: Night, readings: list[Reading], workers: Workers
) -> tuple[Publication, Due]:
    """All of the plan that does not depend on canonical records, and the clinics that are due."""
    ids, imported = _imported(conn, night)
    keys = pl.concat([ids.delete["listing_key"], ids.insert["listing_key"]])
    if night.request.back_to is None:
        stored, tonight = from_snapshots(conn, night, readings, keys, workers)
    else:
        stored, tonight = from_earlier_run(conn, night, night.request.back_to, workers)
    members, extent = tonight.members, tonight.extent
    feed_sets, people = _totals(night, tonight)
    listings = listing_changes([members.live, members.gone], stored.book.ledger, STORED_LISTING, "clinic_id", _QUIET)
    shelf = Shelf()
    written = (
        []
        if night.request.dry_run
        else chain(listing_rewrites(listings, stored.book.rows, night.run_id), extent.matches())
    )
    batches = [shelf.put([each]) for each in written]
    release_arrays()
    pins = pins_of(extent.decisions, members.statuses)
    queue, waiting = _queue(conn, tonight, pins)
    due = _due(conn, night, tonight, listings.notable, ids, pins)
    plan = Publication(
        outcomes=report.with_joined(tonight.outcomes, due.live, due.known),
        clinics=ClinicCounts(active=feed_sets.total()),
        practitioners=ClinicCounts(active=people),
        review=waiting.total(),
        rewrites=[
            queue,
            *deactivation_rewrites(extent.intake.deactivated, stored.deactivated, night.run_id),
            *tonight.problems,
            ids,
            *([extent.frozen.rewrite(night.run_id)] if extent.frozen != Frozen.load(conn, night.vocabulary) else []),
        ],
        batches=batches,
        written=len(listings.written),
        state={
            "basis": night.basis(night.feeds_after(tonight.outcomes)),
            "revisions": night.revisions,
            "drift": extent.drift,
            "feed_sets": sorted(feed_sets.items()),
            "practitioners": people,
        },
        matched=len(members.live),
        notes=[*extent.verdicts.notes, *report.review_notes(waiting)],
        records=[report.listing_outcomes(frame) for frame in (members.live, members.gone)],
        due=due.statuses["clinic_id"],
        imported=imported,
    )
    return plan, due


def _totals(night: Night, tonight: Tonight) -> tuple[Counter[tuple[str, ...]], int]:
    """Active clinics by the feeds that list them, and active people. Only those of the extent are counted anew."""
    members, extent = tonight.members, tonight.extent
    feed_sets = report.feed_sets(members.live, members.active)
    people = members.statuses.filter(IS_PERSON_ID, status="active").height
    if not extent.is_whole:
        were_active = extent.issued.filter(status="active")
        feed_sets.update({tuple(feeds): count for feeds, count in night.before.state["feed_sets"]})
        feed_sets -= report.feed_sets(extent.ledger.filter(IS_LIVE), were_active["clinic_id"])
        people += night.active_before.people - were_active.filter(IS_PERSON_ID).height
    return feed_sets, people


def _imported(conn: Connection, night: Night) -> tuple[Rewrite, IdImport | None]:
    if not night.request.ids:
        return Rewrite("external_id", EXTERNAL_ID.to_frame(), EXTERNAL_ID.to_frame()), None
    stored = published.load_external_ids(conn)
    now, imported = import_ids(night.request.ids, stored, published.load_ledger(conn), published.load_issued(conn))
    return set_changes("external_id", now, stored), imported


def _queue(conn: Connection, tonight: Tonight, pins: Pins) -> tuple[Rewrite, Counter[str]]:
    """The changes to the review queue, and how many pairs of each outcome will wait in it."""
    members, extent = tonight.members, tonight.extent
    questions = pl.concat([members.questions, changed_under_pins(pins, members.live, tonight.rulings.seen)])
    queue = review_queue(questions, extent.verdicts.review(), members, tonight.rulings, extent.others)
    keys = extent.ledger["listing_key"]
    stored = published.load_review_pairs(conn) if extent.is_whole else nearby.load_review_pairs(conn, keys)
    waiting = Counter(nearby.review_counts(conn)) - Counter(stored["outcome"]) + Counter(queue["outcome"])
    return review_changes(queue, stored), waiting


def _due(conn: Connection, night: Night, tonight: Tonight, changed: pl.Series, ids: Rewrite, pins: Pins) -> Due:
    """`changed` are the clinics of the listings that have changed."""
    members, extent = tonight.members, tonight.extent
    everyone = pl.concat(
        side.select("listing_key", "feed", "clinic_id") for side in (members.live, tonight.known.departed)
    )
    keys = pl.concat([ids.delete["listing_key"], ids.insert["listing_key"]])
    survivors = changed_survivors(members.statuses, extent.issued)
    touched = pl.concat([changed, survivors, _moved_by_others(night, tonight, everyone, keys)])
    followed = touched.to_frame().select(follow(pl.first(), members.statuses)).to_series()
    is_due = among("clinic_id", pl.concat([touched, followed]).unique())
    chosen = members.live.select(is_due).to_series()

    known = extent.ledger["listing_key"]
    stored = published.load_external_ids(conn) if extent.is_whole else nearby.load_external_ids(conn, known)
    external = pl.concat([stored.join(ids.delete, on=stored.columns, how="anti"), ids.insert])
    statuses = members.statuses.filter(is_due).join(
        ids_of_clinics(external, everyone, members.statuses), on="clinic_id", how="left"
    )
    return Due(
        statuses=statuses.with_columns(
            pl.col("external_ids").fill_null("[]"), redirected_to=among("clinic_id", survivors)
        ),
        live=members.live.filter(chosen),
        links=extent.verdicts.links(chosen),
        merges=members.merges,
        pins=pins,
        known=extent.issued.filter(is_due)["clinic_id"],
    )


def _moved_by_others(night: Night, tonight: Tonight, everyone: pl.DataFrame, keys: pl.Series) -> pl.Series:
    """The clinics that a rule, a decision, a feed's age or an imported id may have changed, though no listing has."""
    if night.revised:
        return everyone["clinic_id"]
    feeds = night.aged(night.feeds_after(tonight.outcomes))
    decisions = [each for each in night.before.decisions if each.pending or night.request.back_to is not None]
    decided = pl.Series([member.listing_key for each in decisions for member in each.members], dtype=pl.Int64)
    is_moved = pl.col("feed").is_in(feeds) | among("listing_key", pl.concat([keys, decided]))
    return pl.concat(
        [
            changed_statuses(tonight.members.statuses, tonight.extent.issued),
            everyone.filter(is_moved)["clinic_id"],
            pl.Series("clinic_id", list(night.request.due), pl.String),
            pl.Series("clinic_id", [each.clinic_id for each in decisions if each.clinic_id], pl.String),
        ]
    )
