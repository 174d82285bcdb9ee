"""What a sync reports. `sync --json` prints a RunSummary."""

from datetime import date

from oneclinic.records import Record

EXIT_PARTIAL = 3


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


class ClinicCounts(Record, frozen=True, kw_only=True):
    active: int = 0
    created: int = 0
    updated: int = 0
    merged: int = 0
    split: int = 0
    retired: int = 0
    returned: int = 0


class Example(Record, frozen=True, kw_only=True):
    change: str  # created, updated, merged, split, retired or returned
    clinic_id: str
    name: str
    place: str
    detail: str


class RunSummary(Record, frozen=True, kw_only=True):
    run_id: int | None  # none for a dry run
    as_of: date
    dry_run: bool
    feeds: list[FeedSummary]
    clinics: ClinicCounts
    embedded: int
    vectors: int
    listings: int  # live ones, in all feeds
    review: int  # pairs that wait for a reviewer
    examples: list[Example]
    notes: list[str]
    seconds: float

    @property
    def exit_code(self) -> int:
        return EXIT_PARTIAL if any(feed.status in ("failed", "held") for feed in self.feeds) else 0
