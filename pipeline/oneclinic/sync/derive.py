"""The stages from clinics' ids to what is written: canonical and index. It reads the database and publishes nothing.

Each step is a function, so that the frames which only it needs are freed before the next begins.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import polars as pl

from oneclinic.canonical.changes import changed_statuses, changed_survivors, clinic_changes
from oneclinic.canonical.corrections import Pins, changed_under_pins, pins_of, with_corrections
from oneclinic.canonical.rows import choose_records, contributions, with_links
from oneclinic.identity.external_ids import ids_of_clinics, import_ids
from oneclinic.identity.lasting_ids import follow
from oneclinic.index.update import prepare_index
from oneclinic.ledger.changes import listing_changes, listing_rewrites
from oneclinic.ledger.deactivations import deactivation_rewrites
from oneclinic.ledger.readings import Reading
from oneclinic.model.changes import among, set_changes
from oneclinic.model.listings import STORED_LISTING
from oneclinic.model.pair_columns import LINK
from oneclinic.model.summary import ClinicCounts
from oneclinic.resolve.preload import warm_up
from oneclinic.review.queue_rows import review_changes, review_queue
from oneclinic.runtime.telemetry import span
from oneclinic.runtime.workers import Workers
from oneclinic.store import published
from oneclinic.store.connection import Connection
from oneclinic.sync import report
from oneclinic.sync.plan import Night, Publication
from oneclinic.sync.tonight import Stored, Tonight, from_earlier_run, from_snapshots

# These change no clinic's record.
_QUIET = ("missing_since", "unreadable", "former_ids", "id_runs")


@dataclass(frozen=True)
class _Due:
    """The clinics that may have changed."""

    statuses: pl.DataFrame  # with `external_ids` and `redirected_to`
    live: pl.DataFrame
    links: pl.DataFrame
    merges: list[tuple[int, int]]
    pins: Pins
    known: pl.Series  # the ids among them that have a row already


def derive(conn: Connection, night: Night, readings: Sequence[Reading], workers: Workers) -> Publication:
    warm_up()
    plan, due = _plan_listings(conn, night, readings, workers)
    request = night.request

    request.progress("Choosing records")
    active = due.statuses.filter(status="active")["clinic_id"]
    live = contributions(due.live, active)
    with span("choose records", clinics=len(due.statuses)):
        records = with_corrections(choose_records(live, night.vocabulary, request.settings.prefer), due.pins)
        records = with_links(records, due.live, due.links, due.merges)
        stored = published.load_clinics(conn, due.known)
        rewrites, events = clinic_changes(due.statuses, records, stored, live, night.run_id)

    is_active = among("clinic_id", active)
    removed = stored.filter(~is_active, status="active")["clinic_id"]
    records, live = records.filter(is_active), live.filter(is_active)
    del due, stored
    with span("embed"):
        index = prepare_index(
            conn,
            records,
            live,
            request.settings,
            night.vocabulary,
            removed=removed,
            workers=workers,
            progress=request.progress,
            dry_run=request.dry_run,
        )
    return replace(
        plan,
        clinics=report.clinic_counts(plan.clinics.active, events),
        rewrites=[*plan.rewrites, *rewrites],
        index=index,
        examples=report.examples(events),
        notes=[*plan.notes, *report.closure_notes(events)],
        records=[*plan.records, events.select("clinic_id", "change")],
    )


def _plan_listings(
    conn: Connection, night: Night, readings: Sequence[Reading], workers: Workers
) -> tuple[Publication, _Due]:
    """All of the plan that does not depend on canonical records."""
    request = night.request
    if request.back_to is None:
        stored, tonight = from_snapshots(conn, night, readings, workers)
    else:
        stored, tonight = from_earlier_run(conn, night, request.back_to, workers)
    members, resolution = tonight.members, tonight.resolution
    listings = listing_changes([members.live, members.gone], stored.ledger, STORED_LISTING, _QUIET)
    pins = pins_of(night.before.decisions, members.statuses)
    questions = pl.concat([members.questions, changed_under_pins(pins, members.live, tonight.rulings.seen)])
    queue = review_queue(questions, resolution.review() if resolution else LINK.to_frame(), members, tonight.rulings)
    stored_ids = published.load_external_ids(conn)
    external, imported = (
        import_ids(request.ids, stored_ids, stored.ledger, stored.issued) if request.ids else (stored_ids, None)
    )
    ids = set_changes("external_id", external, stored_ids)

    basis = night.basis(night.feeds_after(tonight.outcomes))
    everyone = pl.concat(
        side.select("listing_key", "feed", "clinic_id") for side in (members.live, tonight.known.departed)
    )
    keys = pl.concat([ids.delete["listing_key"], ids.insert["listing_key"]])
    survivors = changed_survivors(members.statuses, stored.issued)
    touched = pl.concat(
        [
            listings.notable["clinic_id"].drop_nulls(),
            survivors,
            _moved_by_others(night, basis, stored, tonight, everyone, keys),
        ]
    )
    is_due = among(
        "clinic_id",
        pl.concat([touched, touched.to_frame().select(follow(pl.first(), members.statuses)).to_series()]).unique(),
    )
    chosen = members.live.select(is_due).to_series()
    statuses = members.statuses.filter(is_due).join(
        ids_of_clinics(external, everyone, members.statuses), on="clinic_id", how="left"
    )
    due = _Due(
        statuses=statuses.with_columns(
            pl.col("external_ids").fill_null("[]"), redirected_to=among("clinic_id", survivors)
        ),
        live=members.live.filter(chosen),
        links=tonight.links(chosen),
        merges=members.merges,
        pins=pins,
        known=stored.issued.filter(is_due)["clinic_id"],
    )
    active = members.active
    plan = Publication(
        outcomes=report.with_joined(tonight.outcomes, due.live, due.known),
        clinics=ClinicCounts(active=len(active)),
        review=len(queue),
        rewrites=[
            *listing_rewrites("listing", listings, published.load_rows(conn, listings.replaced), night.run_id),
            review_changes(queue, published.load_review_pairs(conn)),
            *deactivation_rewrites(tonight.known.deactivated, stored.deactivated, night.run_id),
            *tonight.problems,
            ids,
        ],
        state={
            "basis": basis,
            "revisions": night.revisions,
            "statistics": resolution.statistics if resolution else {},
            "feed_sets": report.feed_sets(members.live, active),
        },
        notes=[*(resolution.notes if resolution else ()), *report.review_notes(queue)],
        records=[report.listing_outcomes(frame) for frame in (members.live, members.gone)],
        imported=imported,
    )
    return plan, due


def _moved_by_others(
    night: Night, basis: dict[str, Any], stored: Stored, tonight: Tonight, everyone: pl.DataFrame, keys: pl.Series
) -> pl.Series:
    """The clinics that a rule, a decision, a feed's age or an imported id may have changed, though no listing has."""
    if night.revised:
        return everyone["clinic_id"]
    voices_before = night.before.state.get("basis", {}).get("voices", {})
    feeds = [name for name, voice in basis["voices"].items() if voices_before.get(name, voice) != voice]
    decisions = [each for each in night.before.decisions if each.pending or night.request.back_to is not None]
    decided = pl.Series([member.listing_key for each in decisions for member in each.members], dtype=pl.Int64)
    return pl.concat(
        [
            changed_statuses(tonight.members.statuses, stored.issued),
            everyone.filter(pl.col("feed").is_in(feeds) | among("listing_key", pl.concat([keys, decided])))[
                "clinic_id"
            ],
            pl.Series("clinic_id", [each.clinic_id for each in decisions if each.clinic_id], pl.String),
        ]
    )
