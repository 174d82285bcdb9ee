"""What the directory answers with. `msgspec.to_builtins` turns any of these into the JSON that commands print."""

from datetime import date, datetime
from typing import Any

import msgspec

from oneclinic.model.pairs import Evidence, ListingRef, Verdict


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """A value that was read from the database."""


class Source(Record, frozen=True, kw_only=True):
    feed: str
    source_id: str

    def __str__(self) -> str:
        return str(self.ref)

    @property
    def ref(self) -> ListingRef:
        return ListingRef(self.feed, self.source_id)


class Clinic(Record, frozen=True, kw_only=True):
    clinic_id: str
    status: str  # active, retired or merged
    name: str
    street: str | None
    unit: str | None
    city: str | None
    state: str | None
    zip: str | None
    phone: str | None
    licence_status: str | None
    specialties: list[str]
    plans: list[str]
    npis: list[str]
    phones: list[str]
    other_names: list[str]
    other_addresses: list[str]
    sources: list[Source]
    merged_from: list[str]  # the ids that now redirect to this one

    @property
    def address(self) -> str:
        """On one line, for display."""
        unit = self.unit if not self.unit or " " in self.unit else f"#{self.unit}"  # "FL 2" names its own kind
        return _one_line((self.street, unit), (self.city,), (self.state, self.zip))


class Listing(Source, frozen=True, kw_only=True):
    """What one feed says, in its own words."""

    clinic_id: str
    name: str
    other_names: list[str]
    street: str | None
    street2: str | None
    city: str | None
    state: str | None
    zip: str | None
    phone: str | None
    specialty: str | None
    npi: str | None
    plans: list[str]
    status: str | None
    description: str | None
    network_status: str | None  # about the feed's plans, not the site
    first_run: int
    missing_since: date | None  # the first miss
    gone_run: int | None  # None while it is live
    closing: bool  # it states a closure that is in force

    @property
    def can_be_decided(self) -> bool:
        """A listing that is gone matters only while it keeps its clinic closed."""
        return self.gone_run is None or self.closing

    @property
    def address(self) -> str:
        return _one_line((self.street, self.street2), (self.city,), (self.state, self.zip))


class Origin(Source, frozen=True, kw_only=True):
    """The listing and rule behind one value of a clinic."""

    field: str
    value: str
    raw: str  # as the feed wrote it
    rule: str
    as_of: date | None  # the feed's last good snapshot


class Link(Record, frozen=True, kw_only=True):
    """What the matcher made of two listings."""

    a: Source
    b: Source
    outcome: str
    via: str | None  # the decision, key or block that brought the two together
    reason: str
    score: float | None
    evidence: tuple[Evidence, ...]


class Event(Record, frozen=True, kw_only=True):
    run_id: int
    as_of: date
    clinic_id: str  # the clinic's own, or one that has since merged into it
    change: str  # created, updated, merged, split, retired or returned
    detail: dict[str, Any] | None

    @property
    def summary(self) -> str:
        detail = self.detail or {}
        if self.change == "updated":
            was = {field: value for field, value in detail.get("was", {}).items() if value}
            fields = (f"{field} (was {was[field]})" if field in was else field for field in detail.get("fields", ()))
            return f"updated {', '.join(fields)}".strip()
        joints = {"into": " into ", "from": " from ", "reason": ": "}
        return self.change + "".join(f"{joint}{detail[key]}" for key, joint in joints.items() if key in detail)


class DecisionRecord(Record, frozen=True, kw_only=True):
    decision_id: int
    verdict: Verdict
    a: Source
    b: Source
    author: str
    reason: str | None
    decided_at: datetime
    ended: str | None  # None while in force; else undone, superseded or lapsed
    ended_at: datetime | None
    pending: bool  # no sync has published since it was made or undone


class ClinicDetail(Clinic, frozen=True, kw_only=True):
    redirected_from: str | None  # the id asked for, if that has merged into this one
    retired_reason: str | None  # delisted, closed or stale
    listings: list[Listing]  # live ones first
    lineage: list[Origin]
    links: list[Link]
    history: list[Event]
    decisions: list[DecisionRecord]


class ReviewPair(Link, frozen=True, kw_only=True):
    a: Listing
    b: Listing


class ReviewPage(Record, frozen=True, kw_only=True):
    total: int
    offset: int
    pairs: list[ReviewPair]


class Why(Link, frozen=True, kw_only=True):
    """The verdict on the pair itself, and where the two listings stand now."""

    a: Listing
    b: Listing
    recomputed: bool  # judged just now among its neighbours, as the last sync kept nothing on this pair
    same_clinic: bool
    through: list[Link]  # the chain of links from a to b, if they are in one clinic
    decision: DecisionRecord | None


class Run(Record, frozen=True, kw_only=True):
    run_id: int
    as_of: date
    started_at: datetime
    finished_at: datetime | None
    status: str  # running, published, partial or failed
    error: str | None
    summary: dict[str, Any] | None  # what `sync --json` printed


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


class Status(Record, frozen=True, kw_only=True):
    database: str
    clinics: int  # active ones
    listings: int
    review_pairs: int
    pending_decisions: int
    feeds: list[FeedHealth]
    runs: list[Run]  # newest first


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


def _one_line(*parts: tuple[str | None, ...]) -> str:
    return ", ".join(filter(None, (" ".join(filter(None, words)) for words in parts)))
