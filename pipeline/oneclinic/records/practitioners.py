"""Practitioners, and where they work."""

from collections.abc import Iterable

import msgspec

from oneclinic.records.base import Record, Source
from oneclinic.records.clinics import ExternalId, in_miles

_NEW_PATIENTS = {True: "accepts new patients", False: "not accepting new patients", None: None}


def new_patients(accepting: bool | None) -> str | None:
    return _NEW_PATIENTS[accepting]


class Role(Source, frozen=True, kw_only=True):
    """One listing of a practitioner, at one place."""

    practitioner_id: str
    clinic_id: str | None  # None if the place is only an address
    clinic_name: str | None
    reason: str  # why it is at that clinic, or at none
    organization: str | None  # as the feed wrote it
    organization_npi: str | None
    street: str | None
    unit: str | None
    city: str | None
    state: str | None
    zip: str | None
    display_address: str | None
    phone: str | None
    latitude: float | None
    longitude: float | None
    location_approximate: bool | None
    specialties: list[str]
    plans: list[str]  # only those that count
    plan_ids: list[str]
    accepting_patients: bool | None
    miles: float | None = None  # in a search

    @property
    def place_name(self) -> str | None:
        return self.clinic_name or self.organization

    @property
    def distance(self) -> str | None:
        return in_miles(self.miles, self.location_approximate)

    @property
    def new_patients(self) -> str | None:
        return new_patients(self.accepting_patients)


def workplaces(roles: Iterable[Role]) -> list[tuple[Role, list[Role]]]:
    """The roles at each clinic or address, in order, with one that sums them up."""
    places: dict[object, list[Role]] = {}
    for role in roles:
        places.setdefault(role.clinic_id or (role.street, role.zip or role.city), []).append(role)
    return [(_summed_up(there), there) for there in places.values()]


def _summed_up(roles: list[Role]) -> Role:
    fullest = max(roles, key=lambda role: len(role.display_address or ""))
    answers = {role.accepting_patients for role in roles} - {None}
    return msgspec.structs.replace(
        fullest,
        organization=next(filter(None, (role.organization for role in roles)), None),
        phone=fullest.phone or next(filter(None, (role.phone for role in roles)), None),
        specialties=list(dict.fromkeys(each for role in roles for each in role.specialties)),
        plans=sorted({each for role in roles for each in role.plans}),
        accepting_patients=any(answers) if answers else None,
    )


class Practitioner(Record, frozen=True, kw_only=True):
    practitioner_id: str
    status: str  # active, retired or merged
    name: str  # the fullest
    display_name: str  # with the credentials
    first_name: str | None
    middle_name: str | None
    last_name: str | None
    suffix: str | None
    credentials: list[str]
    gender: str | None  # F or M
    licences: list[str]
    other_names: list[str]
    npis: list[str]
    specialties: list[str]
    plans: list[str]  # at any of their workplaces
    plan_ids: list[str]
    languages: list[str]
    accepting_patients: bool | None
    sources: list[Source]
    merged_from: list[str]
    external_ids: list[ExternalId]
    extra: dict[str, str]
    roles: list[Role]

    @property
    def id(self) -> str:
        return self.practitioner_id

    @property
    def workplaces(self) -> list[tuple[Role, list[Role]]]:
        return workplaces(self.roles)


class ClinicPractitioner(Record, frozen=True, kw_only=True):
    """A practitioner, with what their roles at one clinic say."""

    practitioner_id: str
    display_name: str
    specialties: list[str]
    plans: list[str]
    accepting_patients: bool | None

    @property
    def new_patients(self) -> str | None:
        return new_patients(self.accepting_patients)
