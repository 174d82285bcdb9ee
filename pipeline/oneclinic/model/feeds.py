"""A feed between runs, and what one run made of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

import msgspec

from oneclinic.records import Hold, Record

DORMANT_DAYS = 90


class FeedTrust(Record, frozen=True, kw_only=True):
    """How far a feed is believed. It is stale past its `max_age`, and dormant while its content does not change."""

    age: Literal["fresh", "dormant", "stale"] = "fresh"
    carries_plans: bool = False
    closes: Literal["always", "never"] | None = None

    def as_fresh(self) -> "FeedTrust":
        return msgspec.structs.replace(self, age="fresh")


class RowCounts(Record, frozen=True, kw_only=True):
    """What a snapshot held. A replay reports it again without parsing."""

    attempted: int = 0
    rejected: int = 0
    skipped: int = 0
    bad_npis: int = 0
    bad_coordinates: int = 0
    partial: bool = False
    rejects_digest: str | None = None


class Size(NamedTuple):
    day: date
    listings: int
    sound: int  # those that are open and give their place


class GuardBaseline(Record, frozen=True, kw_only=True):
    """What the guards compare a feed's next snapshot with."""

    sizes: list[Size] = msgspec.field(default_factory=list)
    tail: list[str] = msgspec.field(default_factory=list)  # the content hashes of the last good snapshot's last rows
    accepted_on: date | None = None  # the last day on which --accept-drop named the feed
    undone: list[str] = msgspec.field(default_factory=list)  # the versions of snapshots that were rolled back
    problems: str | None = None  # a digest of its rows in problem_row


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
    people: int = 0  # of those
    waiting: int = 0
    waiting_since: date | None = None
    repeat_rate: float | None = None
    source_digest: str | None = None
    reading: RowCounts | None = None
    changed_on: date | None = None
    carries_plans: bool = False
    closes: Literal["always", "never"] | None = None
    watch: GuardBaseline = GuardBaseline()
    hold: Hold | None = None

    def trust(self, today: date) -> FeedTrust:
        is_stale = self.last_good is None or (today - self.last_good).days > self.max_age
        is_dormant = self.changed_on is not None and (today - self.changed_on).days >= DORMANT_DAYS
        return FeedTrust(
            age="stale" if is_stale else "dormant" if is_dormant else "fresh",
            carries_plans=self.carries_plans,
            closes=self.closes,
        )


def feed_trust(feeds: Mapping[str, FeedState], as_of: date | None = None) -> dict[str, FeedTrust]:
    """On the day `as_of`, or that of the newest snapshot if that is later."""
    today = max(filter(None, [as_of, *(feed.last_good for feed in feeds.values())]), default=date.min)
    return {name: feed.trust(today) for name, feed in feeds.items()}


class FeedSummary(Record, frozen=True, kw_only=True):
    """`attempted` is `inserted` + `updated` + `unchanged` + `rejected` + `skipped`."""

    name: str
    status: str  # ok, failed, held, removed or restored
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
    bad_coordinates: int = 0  # listings whose point was dropped
    problem: str | None = None
    hold: Hold | None = None


@dataclass(frozen=True)
class FeedOutcome:
    """What a run made of one feed."""

    state: FeedState
    summary: FeedSummary
