"""What a sync reports. `sync --json` prints a RunSummary."""

from datetime import date

from oneclinic.model.feeds import FeedSummary
from oneclinic.records import Record

EXIT_PARTIAL = 3
CHANGES = ("created", "updated", "merged", "split", "retired", "returned")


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
    matched: int = 0  # listings that were matched again: those around the changes, or all
    practitioners: ClinicCounts = ClinicCounts()

    @property
    def exit_code(self) -> int:
        return EXIT_PARTIAL if any(feed.status in ("failed", "held") for feed in self.feeds) else 0
