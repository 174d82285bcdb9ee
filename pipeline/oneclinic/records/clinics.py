"""Clinics, their listings and what ties the two."""

import re
from datetime import date
from typing import Any

from oneclinic.model.pairs import Evidence
from oneclinic.records.base import Record, Source, one_line

# A person's values share one column, so that a million clinics do not carry twenty empty ones.
# Readers drop control characters, so no value has this one.
BETWEEN = "\x1f"


class ExternalId(Record, frozen=True, kw_only=True):
    system: str
    id: str

    def __str__(self) -> str:
        return f"{self.system}:{self.id}"


def _point(latitude: float | None, longitude: float | None) -> str:
    return "" if latitude is None else f"{latitude}, {longitude}"


def in_miles(miles: float | None, is_approximate: bool | None) -> str | None:
    """For display. It says "about" if the point is only the middle of a ZIP code or town."""
    return None if miles is None else f"{'about ' * bool(is_approximate)}{miles:g} miles"


class Plan(Record, frozen=True, kw_only=True):
    id: str
    name: str | None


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
    external_ids: list[ExternalId]  # users' own
    display_name: str | None  # None until the first sync after an upgrade
    display_address: str | None
    phone_extension: str | None
    latitude: float | None
    longitude: float | None
    location_approximate: bool | None  # the point is the middle of its ZIP or town
    website: str | None
    hours: str | None
    languages: list[str]
    accepting_patients: bool | None
    plan_ids: list[str]
    plan_details: list[Plan]  # those of its plans that have an id
    extra: dict[str, str]

    @property
    def id(self) -> str:
        return self.clinic_id

    @property
    def location(self) -> str:
        return _point(self.latitude, self.longitude)

    @property
    def plan_labels(self) -> list[str]:
        """Each of `plans`, with its ids."""
        ids: dict[str | None, list[str]] = {}
        for plan in self.plan_details:
            ids.setdefault(plan.name, []).append(plan.id)
        return [f"{name} ({', '.join(ids[name])})" if name in ids else name for name in self.plans]

    @property
    def website_link(self) -> str | None:
        """The website, if it is safe to link to."""
        return self.website if re.fullmatch(r"(?ai)https?://[^\s/\\]\S*", self.website or "") else None

    @property
    def address(self) -> str:
        """On one line, for display."""
        unit = self.unit if not self.unit or " " in self.unit else f"#{self.unit}"  # "FL 2" names its own kind
        return one_line((self.street, unit), (self.city,), (self.state, self.zip))


# The column `person` packs the values in this order.
class Person(Record, frozen=True, kw_only=True):
    """What a listing says of a practitioner, beside the whole name."""

    first_name: str | None
    middle_name: str | None
    last_name: str | None
    suffix: str | None
    credential: str | None
    gender: str | None
    former_last_name: str | None
    licence: str | None
    licence_state: str | None
    organization: str | None
    organization_npi: str | None

    @classmethod
    def unpack(cls, column: str) -> "Person":
        values = zip(cls.__struct_fields__, column.split(BETWEEN), strict=True)
        return cls(**{name: value or None for name, value in values})

    @property
    def whole_licence(self) -> str:
        return one_line((self.licence_state, self.licence)) if self.licence else ""


class Listing(Source, frozen=True, kw_only=True):
    """What one feed says, in its own words."""

    clinic_id: str  # or the practitioner's id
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
    latitude: float | None
    longitude: float | None
    website: str | None
    hours: str | None
    languages: list[str]
    accepting_patients: bool | None
    extra: list[str]  # column=value
    plan_ids: list[str]  # id=name
    first_run: int
    missing_since: date | None  # the first miss
    gone_run: int | None  # None while it is live
    gone_reason: str | None  # delisted, removed (with its feed) or undone (by a rollback)
    closing: bool  # it states a closure that is remembered
    hidden: bool  # by a reviewer
    carried: list[str]  # the fields that its row now lacks, kept from an earlier one
    listing_key: int  # outlasts any change of `source_id`
    person: Person | None = None  # None for a clinic's

    @property
    def practitioner_id(self) -> str | None:
        return self.clinic_id if self.person else None

    @property
    def absence(self) -> str | None:
        """Why it gives nothing to its clinic, or may soon not."""
        if self.gone_run is not None:
            cause = {"removed": "its feed was removed", "undone": "rolled back"}.get(self.gone_reason or "", "gone")
            return f"past: {cause} in run {self.gone_run}"
        if self.hidden:
            return "hidden by a reviewer"
        return f"missing since {self.missing_since}" if self.missing_since else None

    @property
    def location(self) -> str:
        return _point(self.latitude, self.longitude)

    @property
    def can_be_decided(self) -> bool:
        """A listing that is gone matters only while it keeps its clinic closed."""
        return self.gone_run is None or self.closing

    @property
    def address(self) -> str:
        return one_line((self.street, self.street2), (self.city,), (self.state, self.zip))


class Origin(Source, frozen=True, kw_only=True):
    """The listing and rule behind one value of a clinic. For a reviewer's, `feed` is "correction"."""

    field: str
    value: str
    raw: str  # as the feed wrote it
    rule: str
    as_of: date | None  # the feed's last good snapshot
    decision_id: int | None = None
    also: tuple[Source, ...] = ()  # the other listings that support the value

    @property
    def supporters(self) -> list[Source]:
        return [Source(feed=self.feed, source_id=self.source_id), *self.also]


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


class Change(Event, frozen=True, kw_only=True):
    """An event, with its clinic's name and place as they are now."""

    name: str
    city: str | None
    state: str | None
