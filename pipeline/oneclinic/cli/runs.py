"""`oneclinic status` and `rollback`, and a run's summary as text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from oneclinic.cli.options import db_options, dry_run_option, json_option
from oneclinic.cli.output import emit, heading, plain, print_table, progress_bars
from oneclinic.model.phrases import counted

if TYPE_CHECKING:
    from oneclinic.directory import Directory
    from oneclinic.model.feeds import FeedSummary
    from oneclinic.model.summary import RunSummary
    from oneclinic.records import FeedHealth, Hold, Run

ROW_COUNTS = ("attempted", "inserted", "updated", "unchanged", "rejected", "skipped", "missing")


@click.command()
@click.option("--runs", type=click.IntRange(min=0), default=5, show_default=True, help="How many runs to list.")
@db_options
@json_option
def status(directory: Directory, runs: int, as_json: bool) -> None:
    """Show each feed's age and state, and the last runs.

    \b
    Example:
      oneclinic status --runs 10
    """
    found = directory.status(runs=runs)
    if as_json:
        emit(found)
        return
    people = f" and {counted(found.practitioners, 'practitioner')}" * bool(found.practitioners)
    size = f"{counted(found.clinics, 'clinic')}{people} from {counted(found.listings, 'listing')}"
    click.echo(f"{plain(found.database)}: {size}; {counted(found.review_pairs, 'pair')} to review.")
    if failed := found.failed_run:
        click.secho(plain(f"Degraded. {failed.failure} Run {failed.run_id}: {failed.error}"), fg="red")
    if found.pending_decisions:
        click.echo(f"The next sync, or `review apply`, will apply {counted(found.pending_decisions, 'decision')}.")
    if found.feeds:
        heading("Feeds")
        print_table(
            ("feed", "state", "last good", "age", "listings", "missed once", "rejects"), map(_feed_row, found.feeds)
        )
        for feed in found.feeds:
            if feed.problem:
                click.echo(plain(f"  {feed.name}: {feed.problem}"))
            if feed.hold:
                print_held_rows(feed.hold)
    if found.runs:
        heading("Runs")
        print_table(("run", "kind", "as of", "started (UTC)", "took", "status", "result"), map(_run_row, found.runs))


def _feed_row(feed: FeedHealth) -> tuple[object, ...]:
    state = f"{feed.status}, stale" if feed.stale else f"{feed.status}, dormant" if feed.dormant else feed.status
    age = None if feed.age_days is None else counted(feed.age_days, "day")
    return feed.name, state, feed.last_good or "never", age, feed.listings, feed.waiting, feed.rejects


def _run_row(run: Run) -> tuple[object, ...]:
    took = run.finished_at and f"{(run.finished_at - run.started_at).total_seconds():.1f} s"
    clinics, people = ((run.summary or {}).get(kind, {}) for kind in ("clinics", "practitioners"))
    changes = "; ".join(filter(None, (_changes(clinics), _changes(people) and f"practitioners: {_changes(people)}")))
    result = run.error or changes or ("no change" if clinics else None)
    return str(run.run_id), run.kind, run.as_of, f"{run.started_at:%Y-%m-%d %H:%M}", took, run.status, result


def _changes(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {change}" for change, count in counts.items() if count and change != "active")


@click.command()
@click.option(
    "--to", type=click.IntRange(min=0), metavar="RUN", help="The run to return to.  [default: the one before the last]"
)
@dry_run_option
@json_option
@db_options
def rollback(directory: Directory, to: int | None, dry_run: bool, as_json: bool) -> None:
    """Publish the directory of an earlier run again, as a new run.

    No id is forgotten, and decisions made since stay. A snapshot that is undone is held if it comes again unchanged.

    \b
    Example:
      oneclinic rollback --dry-run
    """
    with progress_bars() as progress:
        summary = directory.rollback(to, dry_run=dry_run, progress=progress)
    (emit if as_json else print_summary)(summary)


def print_summary(summary: RunSummary) -> None:
    from msgspec.structs import asdict

    title = "Dry run: nothing was written" if summary.dry_run else f"Run {summary.run_id}"
    click.secho(f"{title} (as of {summary.as_of}, {summary.seconds:.1f} s)", bold=True)
    print_table(
        ("feed", "status", *ROW_COUNTS),
        ((feed.name, feed.status, *(getattr(feed, count) for count in ROW_COUNTS)) for feed in summary.feeds),
    )
    clinics, people = summary.clinics, summary.practitioners
    has_people = any(asdict(people).values())
    and_people = f" and {counted(people.active, 'practitioner')}" * has_people
    heading(f"{counted(summary.listings, 'listing')} -> {counted(clinics.active, 'active clinic')}{and_people}")
    vectors = f"{summary.embedded:,} embedded; {counted(summary.vectors, 'vector')}"
    click.echo(f"  {_changes(asdict(clinics)) or 'no clinic changed'}; {vectors}")
    if has_people:
        click.echo(f"  practitioners: {_changes(asdict(people)) or 'none changed'}")
    if summary.dry_run and summary.examples:
        heading("For example")
        print_table(
            (), ((each.change, each.clinic_id, each.name, each.place, each.detail) for each in summary.examples)
        )
    notes = [f"{feed.name}: {note}" for feed in summary.feeds for note in _feed_notes(feed)] + summary.notes
    if summary.review:
        notes.append(f"{counted(summary.review, 'pair')} to review: oneclinic review list")
    if notes:
        click.echo()
    for note in notes:
        click.echo(plain(note))
    for feed in summary.feeds:
        if feed.problem:
            click.secho(
                plain(f"{feed.name} {'was held' if feed.status == 'held' else 'failed'}. {feed.problem}"), fg="red"
            )
        if feed.hold:
            print_held_rows(feed.hold)


def _feed_notes(feed: FeedSummary) -> Iterator[str]:
    if feed.waiting:
        yield f"{counted(feed.waiting, 'listing')} waiting for a second miss, until {feed.waiting_until}."
    if feed.gone:
        yield f"{counted(feed.gone, 'listing')} gone."
    if feed.new_source_ids:
        yield f"{counted(feed.new_source_ids, 'listing')} came under a new source id."
    if feed.bad_npis:
        yield f"{counted(feed.bad_npis, 'invalid NPI')} ignored; the rows are kept."
    if feed.bad_coordinates:
        yield f"{counted(feed.bad_coordinates, 'point')} dropped as impossible or far from the ZIP; the rows are kept."
    if feed.rejected:
        yield f"{counted(feed.rejected, 'row')} rejected: oneclinic export rejects --out rejects.csv"


def print_held_rows(hold: Hold) -> None:
    print_table(
        (), [(row.harm, f"{row.feed}:{row.source_id}", row.name, row.reason) for row in hold.examples], indent=4
    )
    if hold.harmed > len(hold.examples):
        click.echo(f"    For all {hold.harmed:,}: oneclinic export held --out held.csv")
