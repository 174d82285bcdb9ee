"""The erase stage: of a whole feed, or of the private values that a reading shows to be stored."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import polars as pl

from oneclinic.canonical.erasure import without_feed, without_private_values
from oneclinic.kinds import KINDS
from oneclinic.ledger.erasure import (
    STATE,
    Erasure,
    erased_listing_rewrites,
    erased_states,
    expecting_losses,
    private_reject_ids,
    with_own_ids,
)
from oneclinic.ledger.readings import FeedReading
from oneclinic.model.changes import among
from oneclinic.model.feeds import feed_trust
from oneclinic.model.phrases import counted
from oneclinic.model.summary import RunSummary
from oneclinic.normalize.listings import normalize
from oneclinic.normalize.statuses import interpret_statuses
from oneclinic.store import publish
from oneclinic.store import purge as store
from oneclinic.store.connection import Connection
from oneclinic.sync.context import RunContext

# In the table `state`.
SCREENED = "screened_feeds"  # those searched for private values, each with whether that was by a complete snapshot
REWRITE_DUE = "rewrite_due"  # erased rows may still be in the table files

_CLINICS_PER_PART = 50_000
_LISTINGS_PER_PART = 100_000


def begin_erasing(run: RunContext, readings: list[FeedReading]) -> RunContext:
    """Erase private values from the listings before the new rows are compared with them, and update `readings`.

    If there are any, the run's transaction begins here instead of in `publish`.
    """
    conn = run.conn
    request, erasures = run.request, []
    for place, reading in enumerate(readings):
        if erasure := _find(conn, reading, is_first=_is_first(run, reading)):
            states, expecting = expecting_losses(erasure.states, reading)
            erasures.append(replace(erasure, states=states))
            readings[place] = reading if request.dry_run else expecting
    if not erasures:
        return run
    notes = [
        f"{each.feed}: private values are erased from {counted(len(each.keys), 'listing')} and "
        f"{counted(len(each.rejected), 'rejected row')}, history included."
        for each in erasures
    ]
    request = replace(request, notes=[*request.notes, *notes])
    if request.dry_run:
        # It may write nothing, so its guards would take the erased values for damage.
        accepted = [*request.accept_drop, *(each.feed for each in erasures)]
        return replace(run, request=replace(request, accept_drop=accepted))
    run.transaction.enter_context(conn.transaction())
    for erasure in erasures:
        store.clear_listing_history(conn, erasure.states)
        for rewrite in erased_listing_rewrites(erasure.states):
            publish.write_rows(conn, rewrite)
    # Only a full match replaces all that the matcher keeps of the old values.
    return replace(run, request=replace(request, full=True), erasures=erasures)


def _is_first(run: RunContext, reading: FeedReading) -> bool:
    """Whether the feed's listings have yet to be searched with as much as this reading shows."""
    was_complete = run.before.state.get(SCREENED, {}).get(reading.name)
    return reading.snapshot is not None and (was_complete is None or not (was_complete or reading.snapshot.partial))


def _find(conn: Connection, reading: FeedReading, *, is_first: bool) -> Erasure | None:
    if not reading.snapshot or not (is_first or (reading.snapshot.withheld and reading.has_news)):
        return None
    if not store.has_traces(conn, reading.name):
        return None
    stored = store.listing_ids(conn, reading.name)
    if is_first:
        keys = stored["listing_key"]
    elif reading.unrepeated is None:  # a delta
        keys = stored.filter(among("name", reading.snapshot.listings["name"]))["listing_key"]
    else:  # a listing that a new row repeats has nothing that the row lacks
        keys = reading.unrepeated
    states = pl.concat(
        erased_states(KINDS, store.listing_states(conn, some, STATE), reading, is_first=is_first)
        for some in _parts(keys, _LISTINGS_PER_PART)
    )
    rejected = store.reject_ids(conn, reading.name)
    rejected = private_reject_ids(rejected, reading.snapshot.withheld) if is_first else rejected.clear()
    if states.is_empty() and rejected.is_empty():
        return None
    clinics = store.clinics_ever_listed(conn, states["listing_key"].unique())
    return Erasure(reading.name, with_own_ids(states, stored), rejected, clinics)


def finish_erasing(run: RunContext, readings: Sequence[FeedReading], summary: RunSummary) -> None:
    """Last in the run's transaction, since the run has just made versions of the values that it replaced."""
    conn, erasures = run.conn, run.erasures
    for erasure in erasures:
        _choose_again(run, erasure.feed, erasure.clinics, is_purge=False)
        store.erase_private_traces(conn, erasure.feed, erasure.keys, erasure.rejected, run.run_id)
    if run.request.purge and (feed := run.request.removing):
        ids = store.clinics_ever_listed(conn, store.listing_ids(conn, feed)["listing_key"])
        _choose_again(run, feed, ids, is_purge=True)
        store.erase_feed(conn, feed)
    if erasures or run.request.purge:
        publish.write_state(conn, {REWRITE_DUE: True})
    # A snapshot that is held may have been cut short.
    held = {each.name for each in summary.feeds if each.status == "held"}
    first = {each.name: each.snapshot for each in readings if each.snapshot and _is_first(run, each)}
    if read := {name: not snapshot.partial and name not in held for name, snapshot in first.items()}:
        publish.write_state(conn, {SCREENED: run.before.state.get(SCREENED, {}) | read})


def _choose_again(run: RunContext, feed: str, ids: pl.Series, *, is_purge: bool) -> None:
    """The past records of those clinics and people."""
    conn = run.conn
    # How old each feed was on a past day is not known here, so all count as fresh.
    trust = {name: each.as_fresh() for name, each in feed_trust(run.feeds).items()}
    choose = without_feed if is_purge else without_private_values
    for start in range(0, len(ids), _CLINICS_PER_PART):
        run.request.progress("Erasing", start, len(ids))
        some = ids.slice(start, _CLINICS_PER_PART)
        states, listings = store.take_states(conn, feed, some, with_own=not is_purge)
        listings = interpret_statuses(normalize(KINDS, listings, run.vocabulary), trust)
        for rewrite in choose(KINDS, states, listings, run.vocabulary, run.request.settings.prefer):
            publish.write_rows(conn, rewrite)
        store.restate_events(conn, some)


def rewrite_files(run: RunContext) -> list[str]:
    """After the commit, if this run or an earlier one has erased something. Returns a note if that must wait."""
    is_due = run.erasures or run.request.purge or run.before.state.get(REWRITE_DUE)
    if not is_due:
        return []
    run.request.progress("Rewriting tables")
    if store.rewrite_files(run.conn):
        return []
    return [
        "What was erased may still be in the table files: another session has a transaction open, or the server "
        "refused VACUUM FULL. The next run tries again."
    ]


def _parts(keys: pl.Series, size: int) -> Iterator[pl.Series]:
    """There is at least one."""
    return (keys.slice(start, size) for start in range(0, max(len(keys), 1), size))
