"""The first stage: reading a feed, unless its bytes are those already synced."""

from dataclasses import replace
from datetime import date

import msgspec
import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds.read import read_feed, source_digest
from oneclinic.ledger.contents import content_hashes, source_version
from oneclinic.ledger.readings import Reading, refuse_empty
from oneclinic.model.digests import digest_of
from oneclinic.model.feeds import FeedState, RowCounts
from oneclinic.model.listings import Snapshot
from oneclinic.normalize.source_ids import with_source_ids
from oneclinic.settings import FeedSettings
from oneclinic.vocabulary.npis import npi_key


def read(
    name: str, feed: FeedSettings, stored: FeedState | None, as_of: date, revisions: object, snapshot: Snapshot | None
) -> Reading:
    """A feed that cannot be read raises nothing: the reading has its `problem`. A given `snapshot` is used as it is."""
    before = msgspec.structs.replace(
        stored or FeedState(name=name, max_age=feed.max_age),
        max_age=feed.max_age,
        repeat_rate=feed.repeat_rate,
        closes=feed.closes,
    )
    of_bytes = None if snapshot else source_digest(feed)
    reading = Reading(before, as_of, digest=of_bytes and digest_of(of_bytes, as_of, revisions))
    if reading.digest and reading.digest == before.source_digest:
        return reading
    try:
        snapshot = snapshot or read_feed(name, feed, known_columns=before.columns or None, as_of=as_of)
        refuse_empty(snapshot, before, feed.delta)
    except FeedError as error:
        return replace(reading, problem=str(error).replace("\0", ""))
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
        version=source_version(listings, snapshot.deactivated_npis | snapshot.deleted),
    )
