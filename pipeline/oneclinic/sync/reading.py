"""Reading each feed of a run, and what becomes of its stored state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

import msgspec
import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds.read import read_feed, source_digest
from oneclinic.listings import REJECT, Snapshot
from oneclinic.normalize.npis import npi_key
from oneclinic.normalize.source_ids import with_source_ids
from oneclinic.settings import FeedSettings
from oneclinic.store.feed_states import FeedState, Tally
from oneclinic.sync.digests import content_hashes, digest_of, source_version
from oneclinic.sync.summary import FeedSummary


@dataclass(frozen=True)
class Outcome:
    """What a run made of one feed."""

    state: FeedState
    summary: FeedSummary


@dataclass(frozen=True)
class Reading:
    """One attempt at one feed. With neither `snapshot` nor `problem`, its bytes are those already synced today."""

    before: FeedState  # with today's settings; blank for a new feed
    as_of: date
    digest: str | None
    problem: str | None = None
    snapshot: Snapshot | None = None  # its listings have unique ids and a `content_hash`
    version: str | None = None
    tally: Tally | None = None

    @property
    def name(self) -> str:
        return self.before.name

    @property
    def is_new(self) -> bool:
        return self.before.last_good is None

    @property
    def has_news(self) -> bool:
        """Whether it could change a listing. The same snapshot on a later day is a second miss."""
        if self.tally is None or self.snapshot is None:
            return False
        before = self.before
        second_miss = not self.tally.partial and before.waiting_since is not None and before.waiting_since < self.as_of
        return self.version != before.source_version or self.tally != before.reading or second_miss

    def without_news(self) -> Outcome:
        if self.problem:
            return self._outcome("failed", self.problem, self.before, FeedSummary(name=self.name, status="failed"))
        tally = self.before.reading or Tally()
        unchanged = tally.attempted - tally.rejected - tally.skipped
        missing = 0 if tally.partial else self.before.waiting
        return self.accepted(self.before, unchanged=unchanged, missing=missing)

    def accepted(self, counted: FeedState, **counts: int) -> Outcome:
        """`counted` is `before` with the numbers of live and waiting listings brought up to date."""
        state = msgspec.structs.replace(
            counted,
            last_good=self.as_of,
            source_digest=self.digest,
            source_version=self.version or counted.source_version,
            reading=self.tally or counted.reading,
            columns=self.snapshot.columns if self.snapshot else counted.columns,
        )
        return self._outcome("ok", None, state, self._summary(state.reading, state.source_version, counts))

    def held(self, harm: str) -> Outcome:
        assert self.tally
        problem = f"{harm}, so its last good ones stay. If that is right, run again with --accept-drop {self.name}."
        # The table of rejects now shows this snapshot's, so the last good one cannot be replayed unread.
        state = msgspec.structs.replace(self.before, source_digest=None, reading=None)
        summary = self._summary(self.tally, self.version, {"skipped": self.tally.attempted - self.tally.rejected})
        return self._outcome("held", problem, state, summary)

    def _summary(self, tally: Tally | None, version: str | None, counts: Mapping[str, int]) -> FeedSummary:
        tally = tally or Tally()
        read = {key: getattr(tally, key) for key in ("attempted", "rejected", "skipped", "bad_npis")}
        return msgspec.structs.replace(
            FeedSummary(name=self.name, status="ok", source_version=version), **read | dict(counts)
        )

    @staticmethod
    def _outcome(status: str, problem: str | None, state: FeedState, summary: FeedSummary) -> Outcome:
        until = state.waiting_since and state.waiting_since + timedelta(days=1)
        return Outcome(
            msgspec.structs.replace(state, status=status, problem=problem),
            msgspec.structs.replace(
                summary, status=status, problem=problem, waiting=state.waiting, waiting_until=until
            ),
        )


def read(
    name: str, feed: FeedSettings, stored: FeedState | None, as_of: date, revisions: object, snapshot: Snapshot | None
) -> Reading:
    """A feed that cannot be read raises nothing: the reading has its `problem`. A given `snapshot` is used as it is."""
    before = msgspec.structs.replace(
        stored or FeedState(name=name, max_age=feed.max_age), max_age=feed.max_age, repeat_rate=feed.repeat_rate
    )
    of_bytes = None if snapshot else source_digest(feed)
    reading = Reading(before, as_of, digest=of_bytes and digest_of(of_bytes, as_of, revisions))
    if reading.digest and reading.digest == before.source_digest:
        return reading
    try:
        snapshot = snapshot or read_feed(name, feed, known_columns=before.columns or None, as_of=as_of)
        _refuse_empty(snapshot, before, feed.delta)
    except FeedError as error:
        return replace(reading, problem=str(error).replace("\0", ""))
    listings = with_source_ids(snapshot.listings)
    listings = listings.with_columns(content_hashes(listings))
    repeated = len(snapshot.listings) - len(listings)
    snapshot = replace(snapshot, listings=listings, skipped=snapshot.skipped + repeated)
    tally = Tally(
        attempted=snapshot.attempted,
        rejected=len(snapshot.rejects),
        skipped=snapshot.skipped,
        bad_npis=listings.select((pl.col("npi").is_not_null() & npi_key(pl.col("npi")).is_null()).sum()).item(),
        partial=snapshot.partial,
        rejects_digest=digest_of(snapshot.rejects.rows()),
    )
    return replace(reading, snapshot=snapshot, tally=tally, version=source_version(listings, snapshot.deactivated_npis))


def _refuse_empty(snapshot: Snapshot, before: FeedState, is_delta: bool) -> None:
    """A delta may be empty, and so may a feed that only ever deactivates NPIs."""
    if len(snapshot.listings) or (snapshot.deactivated_npis and (snapshot.partial or not before.listings)):
        return
    if is_delta and before.last_good and snapshot.rejects.is_empty():
        return
    if len(snapshot.rejects):
        first = snapshot.rejects.row(0, named=True)
        cause = (
            f"{len(snapshot.rejects):,} rows were rejected ({first['file']}, line {first['line']}: {first['reason']})"
        )
    elif snapshot.skipped:
        cause = f"its {snapshot.skipped:,} rows are individuals, or are left out by its filters"
    else:
        cause = "it has no rows"
    advice = f" If it has ended, run `oneclinic feed remove {before.name}`." if before.listings else ""
    raise FeedError(f'The feed "{before.name}" is empty: {cause}. Check its source and run again.{advice}')


def changed_rejects(readings: Sequence[Reading]) -> dict[str, pl.DataFrame]:
    return {
        reading.name: reading.snapshot.rejects.select(REJECT.names()).with_columns(feed=pl.lit(reading.name))
        for reading in readings
        if reading.snapshot
        and reading.tally
        and reading.tally.rejects_digest != (reading.before.reading or Tally()).rejects_digest
    }
