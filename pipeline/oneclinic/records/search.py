"""What a search answers with."""

from collections.abc import Sequence
from typing import Literal

from oneclinic.records.base import Record
from oneclinic.records.clinics import Clinic, in_miles
from oneclinic.records.people import ClinicPractitioner, Practitioner, new_patients

PLANS_SHOWN = 6
PEOPLE_SHOWN = 3


def some_of(items: Sequence[str], shown: int = PLANS_SHOWN, between: str = ", ") -> str:
    return between.join(items[:shown]) + (f" and {len(items) - shown:,} more" if len(items) > shown else "")


class Passage(Record, frozen=True, kw_only=True):
    passage_id: str
    feed: str
    source_id: str
    text: str


class Retrieved(Record, frozen=True, kw_only=True):
    rank: int | None  # by this score alone, among the leading hits; None for the others
    score: float


class Hit(Clinic, frozen=True, kw_only=True):
    fit: Literal["strong", "weak"]  # strong if it answers the whole query
    score: float
    keyword: Retrieved  # BM25 points
    vector: Retrieved  # the cosine
    passage: Passage | None = None  # the part of a description that best matches the query
    miles: float | None = None  # from `near`, or from a place in the query
    notice: str | None = None  # to show before any hit: the query suggests an emergency
    practitioners: tuple[ClinicPractitioner, ...] = ()  # those whom the query names
    plan_through: tuple[ClinicPractitioner, ...] = ()  # those who take the plan, if the clinic is not listed with it

    @property
    def distance(self) -> str | None:
        return in_miles(self.miles, self.location_approximate)

    @property
    def some_plans(self) -> str:
        return some_of(self.plans)

    @property
    def remarks(self) -> list[str]:
        said = new_patients(self.accepting_patients), self.licence_status == "suspended" and "licence suspended"
        return [each for each in said if each]


class Notice(Record, frozen=True, kw_only=True):
    kind: Literal["emergency", "self_harm", "closed", "no_fit", "no_place", "practitioner"]
    text: str
    clinic_id: str | None = None  # the clinic that has closed

    @property
    def is_urgent(self) -> bool:
        return self.kind in ("emergency", "self_harm")


class Results(Record, frozen=True, kw_only=True):
    hits: list[Hit]
    total: int  # on all pages
    strong: int  # of those
    notices: list[Notice]  # the urgent ones first
    applied: dict[str, str]  # the filters and the place that were read from the query


class PractitionerResults(Record, frozen=True, kw_only=True):
    hits: list[Practitioner]  # each with only the roles that pass, the nearest first
    total: int
    notices: list[Notice]
    applied: dict[str, str]
