"""One attempt at one feed, and what becomes of the feed's stored state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

import msgspec
import polars as pl

from oneclinic.errors import FeedError
from oneclinic.model.feeds import FeedState, FeedSummary, Outcome, RowCounts
from oneclinic.model.listings import REJECT, Snapshot


@dataclass(frozen=True)
class Reading:
    """One attempt at one feed. With neither `snapshot` nor `problem`, its bytes are those already synced today."""

    before: FeedState  # with today's settings; blank for a new feed
    as_of: date
    digest: str | None
    problem: str | None = None
    snapshot: Snapshot | None = None  # its listings have unique ids and a `content_hash`
    version: str | None = None
    tally: RowCounts | None = None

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
        tally = self.before.reading or RowCounts()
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

    def _summary(self, tally: RowCounts | None, version: str | None, counts: Mapping[str, int]) -> FeedSummary:
        tally = tally or RowCounts()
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


def refuse_empty(snapshot: Snapshot, before: FeedState, is_delta: bool) -> None:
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
        and reading.tally.rejects_digest != (reading.before.reading or RowCounts()).rejects_digest
    }
