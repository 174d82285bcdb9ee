"""Decisions, the queue and explanations."""

from datetime import datetime
from typing import Any

from oneclinic.model.pairs import ListingRef
from oneclinic.records.base import Record, Source
from oneclinic.records.clinics import Clinic, Event, Link, Listing, Origin
from oneclinic.records.practitioners import ClinicPractitioner, Practitioner


class DecisionRecord(Record, frozen=True, kw_only=True):
    """One act of a reviewer."""

    decision_id: int
    verdict: str  # merge, separate, correct, close, reopen or hide
    action: str  # the verdict, or the split, confirm or keep open that it amounts to
    summary: str  # in plain words, with the clinics' names
    a: Source
    b: Source  # the same as `a` in a decision about one clinic
    listings_a: list[Source]  # all that the reviewer saw with `a`
    listings_b: list[Source]
    values: dict[str, Any]  # those that a correction pins
    author: str
    reason: str | None
    decided_at: datetime
    ended: str | None  # None while in force; else undone, superseded or lapsed
    ended_at: datetime | None
    ended_by: str | None
    pending: bool  # no run has published since it was made or undone
    kind: str = "clinic"  # or practitioner

    def parts(self, a: ListingRef, b: ListingRef) -> bool:
        """Whether the two listings are on its two sides."""
        one, other = ({each.ref for each in side} for side in (self.listings_a, self.listings_b))
        return (a in one and b in other) or (a in other and b in one)


class ValueChange(Record, frozen=True, kw_only=True):
    """A field that a decision would change in one of the records, with its values as text."""

    field: str
    before: list[str]  # each value that the records have now
    after: str

    @property
    def label(self) -> str:
        return {"npis": "NPIs", "accepting_patients": "new patients"}.get(self.field, self.field.replace("_", " "))

    @property
    def replaced(self) -> list[str]:
        return [value for value in self.before if value != self.after]


class PreviewedClinic(Record, frozen=True, kw_only=True):
    """A clinic as a decision would leave it."""

    clinic_id: str | None  # None if it will get a new id
    status: str  # active or retired
    name: str
    address: str
    listings: list[Source]
    merged_from: list[str]  # the ids that will newly redirect to it
    changes: list[ValueChange]


class DecisionPreview(Record, frozen=True, kw_only=True):
    action: str
    clinics: list[PreviewedClinic]  # once the decisions that already wait are applied too
    warnings: list[str]  # a change of status, a pin that is overridden, or NPIs that differ
    version: str  # pass it with the decision, which is then refused if these clinics have changed

    @property
    def kept_id(self) -> str:
        """One of them always keeps its id."""
        return next(filter(None, (each.clinic_id for each in self.clinics)), "")


class ClinicDetail(Clinic, frozen=True, kw_only=True):
    redirected_from: str | None  # the id asked for, if that has merged into this one
    retired_reason: str | None  # delisted, closed, stale or hidden
    listings: list[Listing]  # live ones first
    lineage: list[Origin]
    links: list[Link]
    history: list[Event]
    decisions: list[DecisionRecord]
    version: str | None  # to pass with a decision; None for a past day
    practitioners: list[ClinicPractitioner]


class PractitionerDetail(Practitioner, frozen=True, kw_only=True):
    redirected_from: str | None
    retired_reason: str | None
    listings: list[Listing]
    lineage: list[Origin]
    links: list[Link]
    history: list[Event]
    decisions: list[DecisionRecord]
    version: str | None


Detail = ClinicDetail | PractitionerDetail


class ReviewPair(Link, frozen=True, kw_only=True):
    """A question for a reviewer. `a` and `b` are the same if it is about one listing."""

    a: Listing
    b: Listing
    explanation: str  # in plain words
    rival: Listing | None  # it suits one of the two at least as well
    version: str  # to pass with a decision


class ReviewPage(Record, frozen=True, kw_only=True):
    total: int
    offset: int
    pairs: list[ReviewPair]


class Why(ReviewPair, frozen=True, kw_only=True):
    """The verdict on the pair itself, and where the two listings stand now."""

    recomputed: bool  # judged just now among its neighbours, as the last sync kept nothing on this pair
    same_clinic: bool
    through: list[Link]  # the chain of links from a to b, if they are in one clinic
    decision: DecisionRecord | None


class Turn(Record, frozen=True, kw_only=True):
    """One steward's place in the queue."""

    pair: ReviewPair | None  # None when every waiting pair is skipped or is with a colleague
    total: int
    skipped: int
