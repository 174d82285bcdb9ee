"""What a search answers with, and the answer to "which clinic is this row?"."""

from typing import Literal

from oneclinic.model.pairs import Evidence
from oneclinic.model.phrases import counted, some_of
from oneclinic.records.base import Record, Source
from oneclinic.records.clinics import Clinic, in_miles
from oneclinic.records.practitioners import ClinicPractitioner, Practitioner, new_patients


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

    @property
    def total_in_words(self) -> str:
        weak = self.total - self.strong
        return counted(self.total, "clinic") + (f" ({weak:,} weak)" if weak else "")


class PractitionerResults(Record, frozen=True, kw_only=True):
    hits: list[Practitioner]  # each with only the roles that pass, the nearest first
    total: int
    notices: list[Notice]
    applied: dict[str, str]

    @property
    def total_in_words(self) -> str:
        return counted(self.total, "practitioner")


# What a row may say.
ROW_FIELDS = (
    "source_id",
    "name",
    "other_names",
    "street",
    "street2",
    "city",
    "state",
    "zip",
    "phone",
    "npi",
    "specialty",
)


class Match(Record, frozen=True, kw_only=True):
    source_id: str
    verdict: str  # match, possible or none
    clinic_id: str | None  # null with the verdict none
    score: float | None  # in log odds; 12 or -12 where a rule decides
    reason: str
    name: str | None  # of the closest clinic, whatever the verdict
    status: str | None
    listing: Source | None  # the closest one
    via: str | None
    evidence: tuple[Evidence, ...]
