"""What a search answers with."""

from typing import Literal

from oneclinic.records.base import Record
from oneclinic.records.clinics import Clinic

PLANS_SHOWN = 6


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

    @property
    def distance(self) -> str | None:
        """For display. It says "about" if the clinic's point is only the middle of its ZIP code or town."""
        return None if self.miles is None else f"{'about ' * bool(self.location_approximate)}{self.miles:g} miles"

    @property
    def some_plans(self) -> str:
        others = len(self.plans) - PLANS_SHOWN
        return ", ".join(self.plans[:PLANS_SHOWN]) + (f" and {others:,} more" if others > 0 else "")

    @property
    def remarks(self) -> list[str]:
        accepting = {True: ["accepts new patients"], False: ["not accepting new patients"], None: []}
        return accepting[self.accepting_patients] + ["licence suspended"] * (self.licence_status == "suspended")


class Notice(Record, frozen=True, kw_only=True):
    kind: Literal["emergency", "self_harm", "closed", "no_fit", "no_place"]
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
