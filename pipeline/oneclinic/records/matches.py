"""The answer to "which clinic is this row?"."""

from oneclinic.model.pairs import Evidence
from oneclinic.records.base import Record, Source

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
