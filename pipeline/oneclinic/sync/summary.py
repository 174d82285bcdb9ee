"""A run's summary: its changes in numbers, examples and notes."""

import json
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
import polars as pl

from oneclinic.kinds import CLINIC, KINDS, PRACTITIONER, Kind
from oneclinic.ledger.readings import FeedReading
from oneclinic.model.feeds import DORMANT_DAYS, FeedOutcome, FeedSummary, feed_trust
from oneclinic.model.listings import KEY
from oneclinic.model.summary import CHANGES, ClinicCounts, Example, RunSummary
from oneclinic.sync.context import Publication, RunContext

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


def summarize(run: RunContext, readings: Sequence[FeedReading], plan: Publication, vectors: int) -> RunSummary:
    request = run.request
    summaries = [outcome.summary for outcome in plan.outcomes]
    if request.removing:
        gone = run.feeds[request.removing].listings if request.removing in run.feeds else 0
        summaries.append(FeedSummary(name=request.removing, status="removed", missing=gone, gone=gone))
    counts = {kind: _counts(kind, plan) for kind in KINDS}
    return RunSummary(
        run_id=None if request.dry_run else run.run_id,
        as_of=request.as_of,
        dry_run=request.dry_run,
        feeds=summaries,
        clinics=counts[CLINIC],
        practitioners=counts[PRACTITIONER],
        embedded=plan.index.embedded if plan.index else 0,
        vectors=vectors,
        listings=sum(feed.listings for feed in run.feeds_after(plan.outcomes).values()),
        review=plan.review,
        matched=plan.matched,
        examples=[] if plan.events is None else _examples(plan.events),
        notes=[
            *request.notes,
            *_about_rules(run, counts[CLINIC]),
            *_about_settings(run, readings, plan),
            *_about_feeds(run, readings, plan),
            *plan.notes,
            *_about_closures(plan),
        ],
        seconds=round(time.monotonic() - run.started, 2),
    )


def _about_rules(run: RunContext, clinics: ClinicCounts) -> Iterator[str]:
    if run.revised:
        was = run.before.state["revisions"]
        changes = "; ".join(
            f"{name} {was.get(name) or 'none'} to {run.revisions[name] or 'none'}" for name in run.revised
        )
        yield f"Every clinic is derived again and keeps its id, because of a change of {changes}."
    if "closures" in run.revised:
        yield (
            "Stored closures were judged again by this release's rules, under which leaving a payer's network closes "
            f"nothing. Clinics that returned in this run: {clinics.returned:,}."
        )


def _about_settings(run: RunContext, readings: Sequence[FeedReading], plan: Publication) -> Iterator[str]:
    """What is most likely misspelled. It is no error, as the feed may be yet to come."""
    settings = run.request.settings
    preferred = {name for feeds in settings.prefer.values() for name in feeds}
    for name in sorted(preferred - run.feeds_after(plan.outcomes).keys() - settings.feeds.keys()):
        yield f'[prefer] names "{name}", which is not a feed. Check its spelling.'
    for name in (each.name for each in readings if each.name in settings.feeds):
        given = settings.feeds[name].values.specialty or []
        for wording in [given] if isinstance(given, str) else given:
            if not run.vocabulary.classify(wording):
                yield f'{name}: "{wording}" in its values is no known specialty. See [specialties].'


def _about_feeds(run: RunContext, readings: Sequence[FeedReading], plan: Publication) -> Iterator[str]:
    feeds = run.feeds_after(plan.outcomes)
    yield from (f"{each.name}: {note}" for each in readings if each.snapshot for note in each.snapshot.notes)
    for name, trust in sorted(feed_trust(feeds, run.request.as_of).items()):
        weakened = "loses every vote to a fresh feed, and keeps alive no clinic that others have dropped"
        if trust.age == "stale" and feeds[name].listings:
            yield (
                f"{name} has had no good snapshot since {feeds[name].last_good}, which is past its max_age. "
                f"It gives no plans, {weakened}."
            )
        elif trust.age == "dormant" and feeds[name].listings:
            yield f"{name} has not changed since {feeds[name].changed_on}, {DORMANT_DAYS} days or more. It {weakened}."
    in_run = {reading.name for reading in readings}
    if in_run and in_run == run.request.settings.feeds.keys() and (unlisted := sorted(feeds.keys() - in_run)):
        names = ", ".join(unlisted)
        yield f"Not in the settings, so left as they are: {names}. `oneclinic feed add` puts a feed there."


def _counts(kind: Kind, plan: Publication) -> ClinicCounts:
    changes = [] if plan.events is None else plan.events.filter(kind.has_id, _COUNTS)["change"].value_counts().rows()
    return ClinicCounts(active=plan.active[kind], **dict(changes))


def with_joined(outcomes: list[FeedOutcome], live: pl.DataFrame, known: pl.Series) -> list[FeedOutcome]:
    joins = (pl.col("news") == "inserted") & pl.col("clinic_id").is_in(known.implode())
    joined = live.select(pl.col("feed").filter(joins))
    counts = dict(joined["feed"].value_counts().iter_rows())
    return [
        FeedOutcome(each.state, msgspec.structs.replace(each.summary, joined=counts.get(each.state.name, 0)))
        for each in outcomes
    ]


def _examples(events: pl.DataFrame) -> list[Example]:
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


def _about_closures(plan: Publication) -> Iterator[str]:
    if plan.events is not None and (count := len(plan.events.filter(CLINIC.has_id, _CLOSED_ON_ARRIVAL))):
        yield f"New clinics that are already closed, and so are not searchable: {count:,}."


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
