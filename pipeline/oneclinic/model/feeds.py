"""A feed between runs, and what one run made of it."""

from dataclasses import dataclass
from datetime import date

import msgspec

from oneclinic.records import Record


class RowCounts(Record, frozen=True, kw_only=True):
    """What a snapshot held. A replay reports it again without parsing."""

    attempted: int = 0
    rejected: int = 0
    skipped: int = 0
    bad_npis: int = 0
    partial: bool = False
    rejects_digest: str | None = None


class FeedState(Record, frozen=True, kw_only=True):
    """A row of the table `feed`."""

    name: str
    status: str = "ok"
    problem: str | None = None
    source_version: str | None = None
    last_good: date | None = None
    max_age: int
    columns: dict[str, str] = msgspec.field(default_factory=dict)
    listings: int = 0
    waiting: int = 0
    waiting_since: date | None = None
    repeat_rate: float | None = None
    source_digest: str | None = None
    reading: RowCounts | None = None

    def is_stale(self, today: date) -> bool:
        return self.last_good is None or (today - self.last_good).days > self.max_age


class FeedSummary(Record, frozen=True, kw_only=True):
    """`attempted` is `inserted` + `updated` + `unchanged` + `rejected` + `skipped`."""

    name: str
    status: str  # ok, failed, held or removed
    source_version: str | None = None
    attempted: int = 0
    inserted: int = 0
    updated: int = 0
    unchanged: int = 0
    rejected: int = 0
    skipped: int = 0  # individuals, filtered and repeated rows; in a held feed, all that were not rejected
    missing: int = 0  # stored listings that this snapshot lacks
    gone: int = 0  # those for which it was the second miss
    waiting: int = 0  # listings of the feed that wait for a second miss
    waiting_until: date | None = None  # the first day on which a snapshot can remove them
    joined: int = 0  # inserted listings whose clinic was already in the directory
    new_source_ids: int = 0  # updated listings that came under another id
    bad_npis: int = 0
    problem: str | None = None


@dataclass(frozen=True)
class Outcome:
    """What a run made of one feed."""

    state: FeedState
    summary: FeedSummary
