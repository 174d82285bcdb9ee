"""What the directory answers with. `msgspec.to_builtins` turns any of these into the JSON that commands print."""

from oneclinic.records.base import Record, Source, as_text
from oneclinic.records.clinics import Change, Clinic, Event, ExternalId, Link, Listing, Origin, Plan
from oneclinic.records.matches import Match
from oneclinic.records.review import (
    ClinicDetail,
    DecisionPreview,
    DecisionRecord,
    PreviewedClinic,
    ReviewPage,
    ReviewPair,
    Turn,
    Why,
)
from oneclinic.records.runs import (
    Effect,
    Exported,
    FeedEntry,
    FeedHealth,
    FeedOverlap,
    Hold,
    IdClash,
    IdImport,
    ProblemRow,
    Reject,
    Run,
    Status,
)

__all__ = [
    "Change",
    "Clinic",
    "ClinicDetail",
    "DecisionPreview",
    "DecisionRecord",
    "Effect",
    "Event",
    "Exported",
    "ExternalId",
    "FeedEntry",
    "FeedHealth",
    "FeedOverlap",
    "Hold",
    "IdClash",
    "IdImport",
    "Link",
    "Listing",
    "Match",
    "Origin",
    "Plan",
    "PreviewedClinic",
    "ProblemRow",
    "Record",
    "Reject",
    "ReviewPage",
    "ReviewPair",
    "Run",
    "Source",
    "Status",
    "Turn",
    "Why",
    "as_text",
]
