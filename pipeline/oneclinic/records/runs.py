"""Runs, feeds and their troubles."""

from datetime import date, datetime
from typing import Any

from oneclinic.records.base import Record


class Effect(Record, frozen=True, kw_only=True):
    """What a snapshot does to the directory, in clinics."""

    affected: int
    created: int
    retired: int
    retired_later: int  # at their second miss
    reopened: int
    practitioners_affected: int = 0
    practitioners_retired: int = 0  # at once, or at their second miss


class ProblemRow(Record, frozen=True, kw_only=True):
    """A row that was rejected, or a listing that a held snapshot would have harmed."""

    feed: str
    harm: str  # rejected, lost, closed, reopened, ended or garbled
    source_id: str | None
    reason: str
    file: str | None = None
    line: int | None = None
    clinic_id: str | None = None
    name: str | None = None  # as the directory has it


class Hold(Record, frozen=True, kw_only=True):
    """Why a snapshot was not published."""

    reasons: list[str]
    harmed: int  # listings; `Directory.problems` gives them all
    examples: list[ProblemRow]
    if_accepted: Effect

    @property
    def forecast(self) -> str:
        effect = self.if_accepted
        changes = (
            (effect.retired, "retire {:,} at once"),
            (effect.retired_later, "retire {:,} at their second miss"),
            (effect.reopened, "reopen {:,}"),
            (effect.created, "create {:,}"),
        )
        counted = [words.format(count) for count, words in changes if count] or ["retire none"]
        of_clinics = f"{effect.affected:,} clinics and {', '.join(counted)}"
        of_people = f"{effect.practitioners_affected:,} practitioners and retire {effect.practitioners_retired:,}"
        parts = [of_clinics] * bool(effect.affected or not effect.practitioners_affected)
        return f"Accepting it would touch {'; and '.join(parts + [of_people] * bool(effect.practitioners_affected))}."


class Run(Record, frozen=True, kw_only=True):
    run_id: int
    kind: str  # sync, apply, rollback, removal or import
    as_of: date
    started_at: datetime
    finished_at: datetime | None
    status: str  # running, published, partial or failed
    error: str | None
    summary: dict[str, Any] | None  # what `sync --json` printed

    @property
    def failure(self) -> str:
        """The headline of a run that failed."""
        return f"The last {'sync' if self.kind == 'sync' else 'run'} failed."


class FeedHealth(Record, frozen=True, kw_only=True):
    name: str
    status: str  # of the last attempt: ok, failed or held
    problem: str | None
    source_version: str | None
    last_good: date | None
    age_days: int | None
    max_age: int
    stale: bool  # no good snapshot within `max_age` days
    listings: int
    waiting: int  # listings that wait for their second miss
    waiting_since: date | None
    rejects: int
    dormant: bool  # its content has not changed for 90 days
    hold: Hold | None

    @property
    def is_troubled(self) -> bool:
        return self.status != "ok" or self.stale


class FeedEntry(Record, frozen=True, kw_only=True):
    name: str
    status: str  # of the last attempt: ok, failed or held; "not synced" before the first
    configured: bool  # whether the settings name it
    listings: int = 0
    waiting: int = 0  # for a second miss
    last_good: date | None = None
    max_age: int
    source_version: str | None = None
    problem: str | None = None


class Status(Record, frozen=True, kw_only=True):
    database: str
    health: str  # degraded if there is a failed run or a troubled feed; else ok
    failed_run: Run | None  # a sync, until a sync succeeds; a run of another kind, until any run does
    clinics: int  # active ones
    listings: int
    review_pairs: int
    pending_decisions: int
    feeds: list[FeedHealth]
    runs: list[Run]  # newest first
    practitioners: int = 0  # active ones


class FeedOverlap(Record, frozen=True, kw_only=True):
    """How many of a feed's active clinics the other feeds list too."""

    feed: str
    clinics: int
    only_here: int
    shared: dict[str, int]


class Reject(Record, frozen=True, kw_only=True):
    feed: str
    file: str
    line: int | None
    source_id: str | None
    reason: str


class Exported(Record, frozen=True, kw_only=True):
    rows: int
    run_id: int  # the last published run: the next `since`


class IdClash(Record, frozen=True, kw_only=True):
    """A row of a file of ids that was left out."""

    line: int
    id: str | None
    feed: str | None
    source_id: str | None
    clinic_id: str | None
    reason: str


class IdImport(Record, frozen=True, kw_only=True):
    system: str
    imported: int
    unchanged: int
    clashes: list[IdClash]
    shared: dict[str, list[str]]  # each clinic that has several of the system's ids, with those
    run_id: int | None = None  # None for a dry run
