"""The summary of a run."""

from collections.abc import Iterator, Sequence

from oneclinic.ledger.readings import Reading
from oneclinic.model.feeds import DORMANT_DAYS, FeedSummary, voices
from oneclinic.model.summary import RunSummary
from oneclinic.sync.plan import Night, Publication


def summarize(night: Night, readings: Sequence[Reading], plan: Publication, vectors: int, seconds: float) -> RunSummary:
    request = night.request
    summaries = [outcome.summary for outcome in plan.outcomes]
    if request.removing:
        gone = night.feeds[request.removing].listings if request.removing in night.feeds else 0
        summaries.append(FeedSummary(name=request.removing, status="removed", missing=gone, gone=gone))
    return RunSummary(
        run_id=None if request.dry_run else night.run_id,
        as_of=request.as_of,
        dry_run=request.dry_run,
        feeds=summaries,
        clinics=plan.clinics,
        practitioners=plan.practitioners,
        embedded=plan.index.embedded if plan.index else 0,
        vectors=vectors,
        listings=sum(feed.listings for feed in night.feeds_after(plan.outcomes).values()),
        review=plan.review,
        matched=plan.matched,
        examples=plan.examples,
        notes=[
            *request.notes,
            *_about_rules(night, plan),
            *_about_settings(night, readings, plan),
            *_about_feeds(night, readings, plan),
            *plan.notes,
        ],
        seconds=round(seconds, 2),
    )


def _about_rules(night: Night, plan: Publication) -> Iterator[str]:
    if night.revised:
        was = night.before.state["revisions"]
        changes = "; ".join(f"{name} {was.get(name, 'none')} to {night.revisions[name]}" for name in night.revised)
        yield f"Every clinic is derived again and keeps its id, because of a change of {changes}."
    if "closures" in night.revised:
        yield (
            "Stored closures were judged again by this release's rules, under which leaving a payer's network closes "
            f"nothing. Clinics that returned in this run: {plan.clinics.returned:,}."
        )


def _about_settings(night: Night, readings: Sequence[Reading], plan: Publication) -> Iterator[str]:
    """What is most likely misspelled. It is no error, as the feed may be yet to come."""
    settings = night.request.settings
    preferred = {name for feeds in settings.prefer.values() for name in feeds}
    for name in sorted(preferred - night.feeds_after(plan.outcomes).keys() - settings.feeds.keys()):
        yield f'[prefer] names "{name}", which is not a feed. Check its spelling.'
    for name in (each.name for each in readings if each.name in settings.feeds):
        given = settings.feeds[name].values.specialty or []
        for wording in [given] if isinstance(given, str) else given:
            if not night.vocabulary.classify(wording):
                yield f'{name}: "{wording}" in its values is no known specialty. See [specialties].'


def _about_feeds(night: Night, readings: Sequence[Reading], plan: Publication) -> Iterator[str]:
    feeds = night.feeds_after(plan.outcomes)
    yield from (f"{each.name}: {note}" for each in readings if each.snapshot for note in each.snapshot.notes)
    for name, voice in sorted(voices(feeds, night.request.as_of).items()):
        weakened = "loses every vote to a fresh feed, and keeps alive no clinic that others have dropped"
        if voice.age == "stale" and feeds[name].listings:
            yield (
                f"{name} has had no good snapshot since {feeds[name].last_good}, which is past its max_age. "
                f"It gives no plans, {weakened}."
            )
        elif voice.age == "dormant" and feeds[name].listings:
            yield f"{name} has not changed since {feeds[name].changed_on}, {DORMANT_DAYS} days or more. It {weakened}."
    in_run = {reading.name for reading in readings}
    if in_run and in_run == night.request.settings.feeds.keys() and (unlisted := sorted(feeds.keys() - in_run)):
        names = ", ".join(unlisted)
        yield f"Not in the settings, so left as they are: {names}. `oneclinic feed add` puts a feed there."
