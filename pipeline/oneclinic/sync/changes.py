"""What a run will write of listings and of the review queue, and which entities' records must be chosen again."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

import polars as pl

from oneclinic.canonical.changes import changed_statuses, changed_survivors
from oneclinic.canonical.corrections import Pins, changed_under_pins, pins_of
from oneclinic.identity.external_ids import external_ids_by_entity
from oneclinic.identity.lasting_ids import follow
from oneclinic.kinds import CLINIC, KINDS, Kind
from oneclinic.ledger.changes import deactivation_rewrites, listing_changes, listing_rewrites
from oneclinic.ledger.readings import FeedReading
from oneclinic.model.changes import Rewrite, among
from oneclinic.model.listings import IS_LIVE, STORED_LISTING
from oneclinic.review.queue_rows import review_changes, review_queue
from oneclinic.runtime.memory import release_arrays
from oneclinic.runtime.spill import SpillStore
from oneclinic.store import lookups, published
from oneclinic.sync.assign import Assignment
from oneclinic.sync.context import Publication, RunContext
from oneclinic.sync.intake import Arrivals
from oneclinic.sync.records import DirtyEntities
from oneclinic.sync.scope import count_active
from oneclinic.sync.summary import listing_outcomes, review_notes, with_joined

# These change no entity's record.
_QUIET = ("missing_since", "unreadable", "former_ids", "id_runs")


def changes_nothing(run: RunContext, readings: Sequence[FeedReading]) -> bool:
    request = run.request
    if request.action not in ("sync", "apply") or request.fix_dates or request.full:
        return False
    if any(each.has_news for each in readings) or any(each.pending for each in run.before.decisions):
        return False
    return bool(run.basis(run.feeds_after([each.without_news() for each in readings])) == run.before.state.get("basis"))


def no_changes(run: RunContext, readings: Sequence[FeedReading]) -> Publication:
    waiting = sum(lookups.review_counts(run.conn).values())
    return Publication([each.without_news() for each in readings], run.active_before, waiting)


def listing_changes_of(
    run: RunContext, arrivals: Arrivals, assignment: Assignment
) -> tuple[Publication, DirtyEntities]:
    """All of the publication that does not depend on records."""
    scope, matches, members = assignment.scope, assignment.matches, assignment.members
    outcomes, problems = arrivals.concluded(scope.intake.outcomes)
    ledger, stored = arrivals.cache.ledger, arrivals.cache.rows
    listings = listing_changes([members.live, members.gone], ledger, STORED_LISTING, "clinic_id", _QUIET)
    spill, written = SpillStore(), chain(listing_rewrites(listings, stored, run.run_id), matches.stored(run))
    batches = [] if run.request.dry_run else [spill.put([each]) for each in written]
    release_arrays()

    pins, statistics = pins_of(scope.decisions, members.statuses), matches.statistics(run)
    queue, waiting = _queue(run, assignment, pins)
    dirty = _dirty(run, assignment, listings.notable, pins)
    active, feed_sets = _totals(run, assignment)
    plan = Publication(
        outcomes=with_joined(outcomes, dirty.live, dirty.known),
        active=active,
        review=waiting.total(),
        rewrites=[
            queue,
            *deactivation_rewrites(scope.intake.deactivated, arrivals.deactivated, run.run_id),
            *problems,
            run.imported[0],
            *([statistics.rewrite(run.run_id)] if statistics != run.statistics else []),
        ],
        batches=batches,
        written=len(listings.written),
        state={
            "basis": run.basis(run.feeds_after(outcomes)),
            "revisions": run.revisions,
            "drift": scope.drift,
            "feed_sets": sorted(feed_sets.items()),
            **{kind.plural: count for kind, count in active.items()},
        },
        matched=len(members.live),
        notes=[*matches.notes, *review_notes(waiting)],
        logged=[listing_outcomes(frame) for frame in (members.live, members.gone)],
        dirty=dirty.statuses["clinic_id"],
    )
    return plan, dirty


def _totals(run: RunContext, assignment: Assignment) -> tuple[dict[Kind, int], Counter[tuple[str, ...]]]:
    """The active entities, and the active clinics by the feeds that list them. Only the scope's are counted anew."""
    members, scope = assignment.members, assignment.scope
    now, was = count_active(members.statuses), count_active(scope.issued)
    sets = feed_sets(members.live, members.active)
    if not scope.is_everything:
        sets.update({tuple(feeds): count for feeds, count in run.before.state["feed_sets"]})
        sets -= feed_sets(scope.ledger.filter(IS_LIVE), scope.issued.filter(status="active")["clinic_id"])
    return {kind: scope.active_before[kind] + now[kind] - was[kind] for kind in KINDS}, sets


def feed_sets(live: pl.DataFrame, active: pl.Series) -> Counter[tuple[str, ...]]:
    """How many active clinics each set of feeds lists."""
    names = live["feed"].unique().sort()
    listed = live.select("clinic_id", "hidden", pl.col("feed").cast(pl.Enum(names)).to_physical())
    sets = listed.filter(among("clinic_id", active), ~pl.col("hidden"), CLINIC.has_id).unique().sort("feed")
    counts = sets.group_by("clinic_id").agg("feed").group_by("feed").len()
    return Counter({tuple(names[feed] for feed in feeds): clinics for feeds, clinics in counts.iter_rows()})


def _queue(run: RunContext, assignment: Assignment, pins: Pins) -> tuple[Rewrite, Counter[str]]:
    """The changes to the review queue, and how many pairs of each outcome will wait in it."""
    members, scope, matches, constraints = (
        assignment.members,
        assignment.scope,
        assignment.matches,
        assignment.constraints,
    )
    questions = pl.concat([members.questions, changed_under_pins(pins, members.live, constraints.seen)])
    queue = review_queue(questions, matches.review(), members, constraints, matches.outside)
    conn, keys = run.conn, scope.ledger["listing_key"]
    stored = published.load_review_pairs(conn) if scope.is_everything else lookups.load_review_pairs(conn, keys)
    waiting = Counter(lookups.review_counts(conn)) - Counter(stored["outcome"]) + Counter(queue["outcome"])
    return review_changes(queue, stored), waiting


def _dirty(run: RunContext, assignment: Assignment, changed: pl.Series, pins: Pins) -> DirtyEntities:
    """`changed` are the entities of the listings that have changed."""
    members, scope = assignment.members, assignment.scope
    everyone = pl.concat(
        side.select("listing_key", "feed", "clinic_id") for side in (members.live, assignment.known.departed)
    )
    survivors = changed_survivors(members.statuses, scope.issued)
    touched = pl.concat([changed, survivors, _changed_otherwise(run, assignment, everyone)])
    followed = touched.to_frame().select(follow(pl.first(), members.statuses)).to_series()
    is_dirty = among("clinic_id", pl.concat([touched, followed]).unique())
    chosen = members.live.select(is_dirty).to_series()

    conn, keys, ids = run.conn, scope.ledger["listing_key"], run.imported[0]
    stored = published.load_external_ids(conn) if scope.is_everything else lookups.load_external_ids(conn, keys)
    external = pl.concat([stored.join(ids.delete, on=stored.columns, how="anti"), ids.insert])
    statuses = members.statuses.filter(is_dirty).join(
        external_ids_by_entity(external, everyone, members.statuses), on="clinic_id", how="left"
    )
    return DirtyEntities(
        statuses=statuses.with_columns(
            pl.col("external_ids").fill_null("[]"), redirected_to=among("clinic_id", survivors)
        ),
        live=members.live.filter(chosen),
        links=assignment.matches.links(chosen),
        merges=members.merges,
        pins=pins,
        known=scope.issued.filter(is_dirty)["clinic_id"],
    )


def _changed_otherwise(run: RunContext, assignment: Assignment, everyone: pl.DataFrame) -> pl.Series:
    """The entities that a rule, a decision, an erasure, a feed's age or an imported id may have changed."""
    if run.revised:
        return everyone["clinic_id"]
    feeds = run.aged(run.feeds_after(assignment.scope.intake.outcomes))
    decisions = [each for each in run.before.decisions if each.pending or run.request.back_to is not None]
    decided = pl.Series([member.listing_key for each in decisions for member in each.members], dtype=pl.Int64)
    is_moved = pl.col("feed").is_in(feeds) | among("listing_key", pl.concat([run.imported_keys, decided]))
    return pl.concat(
        [
            changed_statuses(assignment.members.statuses, assignment.scope.issued),
            everyone.filter(is_moved)["clinic_id"],
            *(each.clinics for each in run.erasures),
            pl.Series("clinic_id", [each.clinic_id for each in decisions if each.clinic_id], pl.String),
        ]
    )
