"""A run's changes in numbers, examples and notes."""

import json
from typing import Any

import msgspec
import polars as pl

from oneclinic.listings import KEY
from oneclinic.sync.reading import Outcome
from oneclinic.sync.summary import ClinicCounts, Example

EXAMPLES_PER_CHANGE = 3
CHANGES = ("created", "updated", "merged", "split", "retired", "returned")

_REASONS = {
    "delisted": "no feed lists it",
    "closed": "it is stated to be closed",
    "stale": "only feeds past their max_age list it",
}
# A new clinic that is already closed was never in the directory, and an id that redirects anew was merged before.
_CLOSED_ON_ARRIVAL = (pl.col("change") == "retired") & pl.col("status_was").ne_missing("active")
_COUNTS = ~_CLOSED_ON_ARRIVAL & ((pl.col("change") != "merged") | (pl.col("status_was") != "merged"))


def clinic_counts(standings: pl.DataFrame, events: pl.DataFrame) -> ClinicCounts:
    counts = dict(events.filter(_COUNTS)["change"].value_counts().iter_rows())
    return ClinicCounts(active=int((standings["status"] == "active").sum()), **counts)


def with_joined(outcomes: list[Outcome], live: pl.DataFrame, issued: pl.DataFrame) -> list[Outcome]:
    joined = live.select("feed", "clinic_id", "news").filter(pl.col("news") == "inserted").join(issued, on="clinic_id")
    counts = dict(joined["feed"].value_counts().iter_rows())
    return [
        Outcome(each.state, msgspec.structs.replace(each.summary, joined=counts.get(each.state.name, 0)))
        for each in outcomes
    ]


def examples(events: pl.DataFrame) -> list[Example]:
    counted = events.filter(_COUNTS)
    return [
        Example(
            change=change,
            clinic_id=event["clinic_id"],
            name=event["name"],
            place=", ".join(filter(None, (event["city"], event["state"]))),
            detail=_worded(json.loads(event["detail"] or "{}")),
        )
        for change in CHANGES
        for event in counted.filter(pl.col("change") == change).head(EXAMPLES_PER_CHANGE).iter_rows(named=True)
    ]


def _worded(detail: dict[str, Any]) -> str:
    if "fields" in detail:
        return ", ".join(detail["fields"]) or "lineage"
    return "".join(_REASONS[value] if key == "reason" else f"{key} {value}" for key, value in detail.items())


def review_notes(queue: pl.DataFrame, events: pl.DataFrame) -> list[str]:
    notes = {
        "New clinics that are already closed, and so are not searchable: {:,}.": len(events.filter(_CLOSED_ON_ARRIVAL)),
        "Closures that wait for a reviewer, with the clinic still active: {:,}.": (queue["outcome"] == "closure").sum(),
        "Decisions that lapsed and wait for a reviewer: {:,}.": (queue["outcome"] == "lapsed").sum(),
    }
    return [note.format(count) for note, count in notes.items() if count]


def listing_outcomes(listings: pl.DataFrame) -> pl.DataFrame:
    outcome = pl.col("news").cast(pl.String)
    missed = pl.when(pl.col("gone_run").is_null()).then(pl.lit("missing")).otherwise(pl.lit("gone"))
    return listings.select(
        *KEY, "clinic_id", "content_hash", outcome=pl.when(outcome == "absent").then(missed).otherwise(outcome)
    ).drop_nulls("outcome")
