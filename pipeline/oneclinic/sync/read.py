"""The first stage: reading a feed, unless its bytes are those already synced."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from datetime import date

import msgspec
import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds.read import read_feed, source_digest
from oneclinic.kinds.sameness import SAMENESS
from oneclinic.ledger.readings import (
    TAIL_ROWS,
    FeedReading,
    content_hashes,
    refuse_empty,
    source_version,
    without_repeats,
)
from oneclinic.ledger.succession import are_row_numbers
from oneclinic.match.features import warm_up
from oneclinic.model.changes import in_one_chunk
from oneclinic.model.digests import digest_of
from oneclinic.model.feeds import FeedState, RowCounts
from oneclinic.model.listings import HASHED_LISTING, Snapshot, is_blank
from oneclinic.normalize.listings import skim
from oneclinic.normalize.source_ids import with_source_ids
from oneclinic.normalize.statuses import interpret_statuses
from oneclinic.runtime.telemetry import span
from oneclinic.settings import FeedSettings
from oneclinic.store.connection import Connection
from oneclinic.store.lookups import load_digests, load_ids
from oneclinic.sync.context import RunContext
from oneclinic.vocabulary.cells import npi_key


def _attempt(
    name: str, feed: FeedSettings, stored: FeedState | None, as_of: date, revisions: object, snapshot: Snapshot | None
) -> FeedReading:
    """A feed that cannot be read raises nothing: the reading has its `problem`. A given `snapshot` is used as it is."""
    before = msgspec.structs.replace(
        stored or FeedState(name=name, max_age=feed.max_age),
        max_age=feed.max_age,
        repeat_rate=feed.repeat_rate,
        closes=feed.closes,
    )
    of_bytes = None if snapshot else source_digest(feed)
    reading = FeedReading(before, as_of, digest=of_bytes and digest_of(of_bytes, as_of, revisions))
    if reading.digest and reading.digest == before.source_digest:
        return reading
    try:
        snapshot = snapshot or read_feed(name, feed, known_columns=before.columns or None, as_of=as_of)
        refuse_empty(snapshot, before, feed.delta)
    except FeedError as error:
        return replace(reading, problem=str(error).replace("\0", ""))
    return replace(reading, snapshot=snapshot)


def _digested(reading: FeedReading) -> FeedReading:
    """With ids and hashes for its rows, and the counts and version of the whole."""
    if not (snapshot := reading.snapshot):
        return reading
    listings = with_source_ids(snapshot.listings)
    listings = listings.with_columns(content_hashes(listings))
    repeated = len(snapshot.listings) - len(listings)
    snapshot = replace(snapshot, listings=listings, skipped=snapshot.skipped + repeated)
    tally = RowCounts(
        attempted=snapshot.attempted,
        rejected=len(snapshot.rejects),
        skipped=snapshot.skipped,
        bad_npis=listings.select((pl.col("npi").is_not_null() & npi_key(pl.col("npi")).is_null()).sum()).item(),
        bad_coordinates=snapshot.bad_coordinates,
        partial=snapshot.partial,
        rejects_digest=digest_of(snapshot.rejects.rows()),
    )
    return replace(
        reading,
        snapshot=snapshot,
        tally=tally,
        tail=listings["content_hash"].tail(TAIL_ROWS).to_list(),
        lists_plans=not is_blank(listings["plans"]),
        version=source_version(listings, snapshot.deactivated_npis | snapshot.deleted),
    )


def _without_repeats(conn: Connection, reading: FeedReading) -> FeedReading:
    """Drop the rows that only repeat a stored listing, so that they cost no more time or memory."""
    if not reading.snapshot:
        return reading
    listings, is_delta = reading.snapshot.listings, reading.snapshot.partial
    if not reading.has_news:
        return replace(reading, snapshot=replace(reading.snapshot, listings=listings.clear()))
    warm_up()
    is_numbered = are_row_numbers(listings["source_id"], len(listings) + is_delta * reading.before.listings)
    if is_delta:
        is_numbered = is_numbered and are_row_numbers(load_ids(conn, reading.name)["source_id"])
        snapshot = replace(reading.snapshot, listings=listings.with_row_index("who"))
        return replace(reading, snapshot=snapshot, is_numbered=is_numbered)
    digests = load_digests(conn, reading.name)
    skimmed = interpret_statuses(
        skim(listings.head(len(listings) if len(digests) else 0)), {reading.name: reading.trust}
    )
    kept = skimmed.select(
        is_sound=~SAMENESS.closed & SAMENESS.placed, open_npi=pl.when(~SAMENESS.closed).then("npi_key")
    )
    return without_repeats(replace(reading, is_numbered=is_numbered), digests, kept)


def read_feeds(run: RunContext) -> list[FeedReading]:
    """A known feed that fails is reported in the summary. A new file that cannot be read is an error instead."""
    conn, request, feeds, stored = run.conn, run.request, run.request.feeds, run.feeds
    is_first_sync, digesting = not any(feed.last_good for feed in stored.values()), list[Future[FeedReading]]()
    with ThreadPoolExecutor(1) as background:
        for done, (name, feed) in enumerate(feeds.items()):
            request.progress("Reading feeds", done, len(feeds))
            with span("read feed", feed=name):
                reading = _attempt(name, feed, stored.get(name), request.as_of, run.rules, request.snapshots.get(name))
            if reading.problem and is_first_sync and request.settings.feeds.get(name) != feed:
                raise FeedError(reading.problem)
            # The next feed is read meanwhile, but no more, or all would be in memory at once.
            wait(digesting)
            digesting.append(background.submit(lambda raw: _without_repeats(conn, _digested(raw)), reading))
            del reading
    readings = [each.result() for each in digesting]
    if readings and all(reading.problem and reading.is_new for reading in readings):
        raise FeedError("\n".join(str(reading.problem) for reading in readings))
    return readings


def take_rows(readings: list[FeedReading]) -> pl.DataFrame:
    """The rows of those that have news, as one frame. The readings keep only the ids, or all would be held twice."""
    parts = [HASHED_LISTING.to_frame().with_row_index("who")]
    for place, reading in enumerate(readings):
        if reading.snapshot and reading.has_news:
            parts.append(reading.snapshot.listings)
            ids = reading.snapshot.listings.select("source_id", "content_hash")
            readings[place] = replace(reading, snapshot=replace(reading.snapshot, listings=ids))
    rows = pl.concat(parts, rechunk=False)
    del parts
    return in_one_chunk(rows)
