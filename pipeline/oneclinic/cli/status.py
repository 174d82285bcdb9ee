"""`oneclinic status`: feed ages and the last runs."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from oneclinic.cli.common import db_options, emit, json_option, plain
from oneclinic.cli.output import heading, print_table
from oneclinic.cli.summaries import print_held_rows
from oneclinic.model.phrases import counted

if TYPE_CHECKING:
    from oneclinic.directory import Directory
    from oneclinic.records import FeedHealth, Run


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
