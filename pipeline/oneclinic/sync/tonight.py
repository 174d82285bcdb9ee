"""The stages from readings to clinics' ids: normalize, ledger, resolve and identity."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial

import polars as pl

from oneclinic.identity.effects import Effects
from oneclinic.identity.membership import Known, Membership, assign_clinics
from oneclinic.identity.rollback import with_later_ids
from oneclinic.identity.rulings import Rulings, bind, fingerprints
from oneclinic.ledger import holds
from oneclinic.ledger.copies import refuse_copies
from oneclinic.ledger.dates import latest_day
from oneclinic.ledger.deactivations import newly_deactivated
from oneclinic.ledger.intake import Intake, against_ledger, compare_snapshots, take_in
from oneclinic.ledger.readings import Reading
from oneclinic.ledger.rollback import restored_feeds, restored_listings
from oneclinic.model.changes import Rewrite, among
from oneclinic.model.feeds import Outcome, Voice, voices
from oneclinic.model.listings import HASHED_LISTING, IS_LIVE
from oneclinic.model.pair_columns import LINK, with_ends
from oneclinic.model.same_clinic import CLINICS
from oneclinic.normalize.listings import normalize
from oneclinic.normalize.statuses import with_claims
from oneclinic.resolve.matcher import resolve
from oneclinic.resolve.resolution import Resolution
from oneclinic.runtime.telemetry import span
from oneclinic.runtime.workers import Workers
from oneclinic.settings import repeat_rates
from oneclinic.store import history, published
from oneclinic.store.connection import Connection
from oneclinic.sync.plan import Night


@dataclass(frozen=True)
class Stored:
    ledger: pl.DataFrame
    issued: pl.DataFrame
    deactivated: pl.DataFrame


@dataclass(frozen=True)
class Tonight:
    members: Membership
    known: Known
    rulings: Rulings
    resolution: Resolution | None  # there is none when no listing is left
    outcomes: list[Outcome]
    problems: list[Rewrite] = field(default_factory=list)

    def links(self, rows: pl.Series) -> pl.DataFrame:
        return self.resolution.links(rows) if self.resolution else LINK.to_frame()


def from_snapshots(
    conn: Connection, night: Night, readings: Sequence[Reading], workers: Workers
) -> tuple[Stored, Tonight]:
    """Every snapshot is tried first, so that a held one can say what accepting it would do."""
    request, limits = night.request, night.request.settings.guards
    speaking = {name: voice.as_fresh() for name, voice in voices(night.feeds).items()}
    speaking |= {each.name: Voice(carries_plans=each.carries_plans, closes=each.before.closes) for each in readings}
    prepare = partial(_normalized, night, speaking, workers)
    request.progress("Normalizing")
    with span("normalize"), ThreadPoolExecutor(1) as background:
        snapshots = (reading.snapshot.listings for reading in readings if reading.snapshot)
        normalizing = background.submit(prepare, pl.concat([HASHED_LISTING.to_frame(), *snapshots]))
        stored = _load(conn)
        refuse_copies(readings, stored.ledger)
        needed = pl.col("closing") | pl.col("hidden") | pl.col("feed").eq_missing(request.removing)
        incoming, wanted = against_ledger(CLINICS, normalizing.result(), stored.ledger, needed)
        others = prepare(published.load_listings(conn, wanted))
        comparison = compare_snapshots(CLINICS, readings, incoming, others, stored.ledger, prepare)
        del normalizing, incoming, others
    rejudging = "closures" in night.revised
    trials = holds.inspect_all(
        CLINICS, readings, comparison, stored.ledger, stored.deactivated, limits, rejudging=rejudging
    )

    ledger, missed = stored.ledger, pl.col("missing_since")
    if request.fix_dates:
        ledger = ledger.with_columns(missing_since=pl.when(missed > latest_day()).then(request.as_of).otherwise(missed))

    def attempt(held: Mapping[str, Outcome]) -> Tonight:
        intake = take_in(
            CLINICS,
            readings,
            comparison,
            ledger,
            stored.deactivated,
            held=held,
            removing=request.removing,
            as_of=request.as_of,
            run_id=night.run_id,
        )
        outcomes = {each.state.name: each for each in intake.outcomes} | dict(held)
        intake = replace(intake, outcomes=[outcomes[reading.name] for reading in readings])
        return _assign(night, intake, stored.ledger, stored.issued, workers)

    tonight = attempt({})
    effects, held = Effects(tonight.members, stored.issued), {}
    for name, trial in trials.items():
        if name not in request.accept_drop and len(stored.issued):
            npis = newly_deactivated(stored.deactivated, trial.reading)
            trials[name] = trial = trial.also(
                *effects.too_great(name, npis, trial.reading.before.watch.accepted_on, limits, rejudging=rejudging)
            )
            if trial.reasons:
                held[name] = trial.held(effects.of(name, npis), tonight.members.named(trial.shown["listing_key"]))
    if held:
        del tonight, effects
        tonight = attempt(held)
    outcomes, problems = holds.concluded(
        tonight.outcomes, trials, request.accept_drop, request.removing, limits, night.run_id
    )
    return stored, replace(tonight, outcomes=outcomes, problems=problems)


def from_earlier_run(conn: Connection, night: Night, back_to: int, workers: Workers) -> tuple[Stored, Tonight]:
    night.request.progress("Normalizing")
    stored, earlier = _load(conn), published.load_earlier(conn, back_to)
    listings = restored_listings(earlier.listings, earlier.later_listings, stored.ledger, night.run_id)
    listings, issued = with_later_ids(listings, earlier.issued, stored.issued, stored.ledger, night.run_id)
    outcomes, problems = restored_feeds(
        *history.feeds_since(conn, night.feeds, back_to), stored.ledger, listings, night.run_id
    )
    intake = Intake(normalize(listings.drop("zip5"), night.vocabulary, workers), earlier.deactivated, outcomes)
    return stored, replace(_assign(night, intake, stored.ledger, issued, workers), problems=problems)


def _load(conn: Connection) -> Stored:
    return Stored(published.load_ledger(conn), published.load_issued(conn), published.load_deactivated(conn))


def _normalized(night: Night, speaking: Mapping[str, Voice], workers: Workers, listings: pl.DataFrame) -> pl.DataFrame:
    return with_claims(normalize(listings, night.vocabulary, workers), speaking)


def _assign(night: Night, intake: Intake, ledger: pl.DataFrame, issued: pl.DataFrame, workers: Workers) -> Tonight:
    request, feeds = night.request, night.feeds_after(intake.outcomes)
    speaking = voices(feeds, request.as_of)
    listings = with_claims(intake.listings, speaking)
    intake = replace(intake, listings=listings)
    live, gone = intake.live, intake.gone
    columns = ("feed", "listing_key", "clinic_id", "gone_reason")
    unread = ledger.filter(~IS_LIVE).filter(~among("stored", listings["stored"].drop_nulls()))
    known = Known(issued, pl.concat(side.select(columns) for side in (unread, gone)), intake.deactivated, speaking)

    request.progress("Matching")
    with span("resolve"):
        resolution = (
            resolve(live, night.vocabulary, repeat_rates=repeat_rates(feeds), workers=workers) if len(live) else None
        )
        live = live.with_columns(resolution.cluster if resolution else pl.Series("cluster", [], pl.UInt32))

        def links(rows: pl.Series) -> pl.DataFrame:
            assert resolution
            return with_ends(resolution.links(rows), live.filter(rows), "key")

        decisions = night.before.decisions
        rulings = bind(decisions, _normalized(night, speaking, workers, fingerprints(decisions)), live)
        members = assign_clinics(live, gone, known, rulings, links, night.run_id)
    return Tonight(members, known, rulings, resolution, intake.outcomes)
