"""The first stages, from readings to tonight's listings: normalize and ledger. Then the guards judge the result."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import polars as pl

from oneclinic.identity.effects import Effects
from oneclinic.identity.rollback import with_later_ids
from oneclinic.ledger import holds
from oneclinic.ledger.copies import refuse_copies
from oneclinic.ledger.dates import latest_day
from oneclinic.ledger.deactivations import newly_deactivated
from oneclinic.ledger.intake import Comparison, Intake, against_ledger, compare_snapshots, take_in
from oneclinic.ledger.readings import Reading
from oneclinic.ledger.rollback import restored_feeds, restored_listings
from oneclinic.match.cache import Book
from oneclinic.match.statistics import Frozen
from oneclinic.model.changes import among
from oneclinic.model.feeds import Outcome, Voice, voices
from oneclinic.model.listings import IS_LIVE
from oneclinic.model.people import ByKind
from oneclinic.model.same_clinic import ENTITIES
from oneclinic.nearby.wanted import load_comparable
from oneclinic.normalize.listings import normalize
from oneclinic.normalize.statuses import with_claims
from oneclinic.runtime.telemetry import span
from oneclinic.runtime.workers import Workers
from oneclinic.store import history, nearby, published
from oneclinic.store.connection import Connection
from oneclinic.sync.assign import Tonight, assign
from oneclinic.sync.extent import Stored, everything
from oneclinic.sync.neighbourhood import extent_of
from oneclinic.sync.plan import Night
from oneclinic.sync.reading import take_rows


def from_snapshots(
    conn: Connection, night: Night, readings: list[Reading], also: pl.Series, workers: Workers
) -> tuple[Stored, Tonight]:
    """`also` are the keys of listings whose clinics must be looked at, whatever the feeds say.

    Every snapshot is tried first, so that a held one can say what accepting it would do.
    """
    request, limits = night.request, night.request.settings.guards
    speaking = {name: voice.as_fresh() for name, voice in voices(night.feeds).items()}
    speaking |= {each.name: each.voice for each in readings}
    refuse_copies(readings, {name: feed.listings for name, feed in night.feeds.items()}, partial(nearby.load_ids, conn))
    rows = take_rows(readings)
    news = [reading for reading in readings if reading.has_news]
    frozen = Frozen.load(conn, night.vocabulary)
    stored = Stored(
        Book(conn, partial(_normalized, night, speaking, workers)),
        frozen if frozen and frozen.is_worth_keeping and not (request.full or night.revised) else None,
        nearby.load_deactivated_by(conn, [*(each.name for each in news), *filter(None, [request.removing])]),
    )
    request.progress("Normalizing")
    with span("normalize"):
        comparison = _compared(night, stored, news, rows)
        del rows
    ledger, missed = stored.book.ledger, pl.col("missing_since")
    rejudging = "closures" in night.revised
    listed = sum(feed.listings - feed.waiting for feed in night.feeds.values())
    trials = holds.inspect_all(
        ENTITIES, news, comparison, ledger, stored.deactivated, listed, limits, rejudging=rejudging
    )
    if request.fix_dates:
        ledger = ledger.with_columns(missing_since=pl.when(missed > latest_day()).then(request.as_of).otherwise(missed))

    may_hold = any(feed.last_good for feed in night.feeds.values())

    def attempt(held: Mapping[str, Outcome]) -> Tonight:
        intake = take_in(
            ENTITIES,
            readings,
            comparison,
            ledger,
            stored.deactivated,
            held=held,
            removing=request.removing,
            as_of=request.as_of,
            run_id=night.run_id,
            next_key=nearby.next_listing_key(conn),
            is_final=bool(held) or not may_hold,
        )
        outcomes = {each.state.name: each for each in intake.outcomes} | dict(held)
        intake = replace(intake, outcomes=[outcomes[reading.name] for reading in readings])
        # A held snapshot still names the listings that it would harm.
        harmed = [trial.harmed["listing_key"] for trial in trials.values()]
        return assign(night, extent_of(night, stored, intake, pl.concat([also, *harmed]), workers))

    tonight = attempt({})
    effects, held = Effects(tonight.members, tonight.extent.issued, night.active_before), {}
    for name, trial in trials.items():
        if may_hold and name not in request.accept_drop:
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


def _compared(night: Night, stored: Stored, news: Sequence[Reading], rows: pl.DataFrame) -> Comparison:
    request, book, frozen = night.request, stored.book, stored.frozen
    incoming = book.normalize(rows)
    named = [
        nearby.keys_of_feeds(book.conn, [request.removing] if request.removing else []),
        *([nearby.misdated_keys(book.conn, latest_day())] if request.fix_dates else []),
    ]
    if frozen is None or frozen.has_drifted(ByKind.of(incoming["person"].is_not_null())):
        book.load_everything()
    else:
        book.load(*named)
        npis = pl.concat(
            [stored.deactivated["npi"].clear(), *(newly_deactivated(stored.deactivated, each) for each in news)]
        )
        load_comparable(book, frozen.index(book.conn), news, incoming, npis, night.vocabulary)

    repeated = pl.concat([named[0].clear(), *(reading.repeats["listing_key"] for reading in news)])
    is_named = among("listing_key", pl.concat(named))
    is_read = pl.col("feed").is_in([reading.name for reading in news]) & ~among("listing_key", repeated)
    incoming, wanted = against_ledger(ENTITIES, incoming, book.ledger.filter(is_read | is_named | ~IS_LIVE), is_named)
    return compare_snapshots(
        ENTITIES, news, incoming, book.texts[wanted["stored"]], book.ledger, book.texts, book.normalize
    )


def from_earlier_run(conn: Connection, night: Night, back_to: int, workers: Workers) -> tuple[Stored, Tonight]:
    """It is matched under the statistics of that run, so that it gives that run's clinics."""
    night.request.progress("Normalizing")
    book = Book(conn, partial(_normalized, night, voices(night.feeds), workers))
    book.load_everything()
    ledger, earlier = book.ledger, published.load_earlier(conn, back_to)
    listings = restored_listings(earlier.listings, earlier.later_listings, ledger, night.run_id)
    listings, issued = with_later_ids(listings, earlier.issued, published.load_issued(conn), ledger, night.run_id)
    outcomes, problems = restored_feeds(
        *history.feeds_since(conn, night.feeds, back_to), ledger, listings, night.run_id
    )
    intake = Intake(normalize(listings.drop("zip5"), night.vocabulary, workers), earlier.deactivated, outcomes)
    stored = Stored(book, None, published.load_deactivated(conn))
    extent = everything(night, stored, intake, Frozen.load(conn, night.vocabulary, back_to), workers)
    return stored, replace(assign(night, extent, issued), problems=problems)


def _normalized(night: Night, speaking: Mapping[str, Voice], workers: Workers, listings: pl.DataFrame) -> pl.DataFrame:
    return with_claims(normalize(listings, night.vocabulary, workers), speaking)
