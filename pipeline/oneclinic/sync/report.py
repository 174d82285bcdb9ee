"""A run's changes in numbers, examples and notes."""

import json
from collections import Counter
from typing import Any

import msgspec
import polars as pl

from oneclinic.model.feeds import Outcome
from oneclinic.model.listings import KEY
from oneclinic.model.people import IS_PERSON_ID
from oneclinic.model.summary import CHANGES, ClinicCounts, Example

EXAMPLES_PER_CHANGE = 3

_REASONS = {
    "delisted": "no feed lists it",
    "closed": "it is stated to be closed",
    "stale": "only stale or dormant feeds list it",
    "hidden": "a reviewer has hidden its listings",
}
# A new clinic that is already closed was never in the directory, and an id that redirects anew was merged before.
_CLOSED_ON_ARRIVAL = (pl.col("change") == "retired") & pl.col("status_was").ne_missing("active")
_COUNTS = ~_CLOSED_ON_ARRIVAL & ((pl.col("change") != "merged") | (pl.col("status_was") != "merged"))


def clinic_counts(active: int, events: pl.DataFrame) -> ClinicCounts:
    counts = dict(events.filter(_COUNTS)["change"].value_counts().iter_rows())
    return ClinicCounts(active=active, **counts)


def feed_sets(live: pl.DataFrame, active: pl.Series) -> Counter[tuple[str, ...]]:
    """How many active clinics each set of feeds lists."""
    names = live["feed"].unique().sort()
    listed = live.select("clinic_id", "hidden", pl.col("feed").cast(pl.Enum(names)).to_physical())
    sets = (
        listed.filter(pl.col("clinic_id").is_in(active.implode()), ~pl.col("hidden"), ~IS_PERSON_ID)
        .unique()
        .sort("feed")
    )
    counts = sets.group_by("clinic_id").agg("feed").group_by("feed").len()
    return Counter({tuple(names[feed] for feed in feeds): clinics for feeds, clinics in counts.iter_rows()})


def with_joined(outcomes: list[Outcome], live: pl.DataFrame, known: pl.Series) -> list[Outcome]:
    joins = (pl.col("news") == "inserted") & pl.col("clinic_id").is_in(known.implode())
    joined = live.select(pl.col("feed").filter(joins))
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


def closure_notes(events: pl.DataFrame) -> list[str]:
    count = len(events.filter(_CLOSED_ON_ARRIVAL))
    return [f"New clinics that are already closed, and so are not searchable: {count:,}."] if count else []


def review_notes(waiting: Counter[str]) -> list[str]:
    notes = {
        "closure": "Closures that wait for a reviewer, with the clinic still active: {:,}.",
        "lapsed": "Decisions that lapsed and wait for a reviewer: {:,}.",
        "correction": "Corrected clinics in which a feed has since changed that field: {:,}.",
    }
    return [note.format(waiting[outcome]) for outcome, note in notes.items() if waiting[outcome]]


def listing_outcomes(listings: pl.DataFrame) -> pl.DataFrame:
    outcome = pl.col("news").cast(pl.String)
    missed = pl.when(pl.col("gone_run").is_null()).then(pl.lit("missing")).otherwise(pl.lit("gone"))
    return listings.select(
        *KEY, "clinic_id", "content_hash", outcome=pl.when(outcome == "absent").then(missed).otherwise(outcome)
    ).drop_nulls("outcome")
