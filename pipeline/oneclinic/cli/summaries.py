"""A run's summary as text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from oneclinic.cli.common import plain
from oneclinic.cli.output import heading, print_table
from oneclinic.model.phrases import counted

if TYPE_CHECKING:
    from oneclinic.model.feeds import FeedSummary
    from oneclinic.model.summary import ClinicCounts, RunSummary
    from oneclinic.records import Hold

ROW_COUNTS = ("attempted", "inserted", "updated", "unchanged", "rejected", "skipped", "missing")


def print_summary(summary: RunSummary) -> None:
    from msgspec.structs import astuple

    title = "Dry run: nothing was written" if summary.dry_run else f"Run {summary.run_id}"
    click.secho(f"{title} (as of {summary.as_of}, {summary.seconds:.1f} s)", bold=True)
    print_table(
        ("feed", "status", *ROW_COUNTS),
        ((feed.name, feed.status, *(getattr(feed, count) for count in ROW_COUNTS)) for feed in summary.feeds),
    )
    clinics, people = summary.clinics, summary.practitioners
    has_people = any(astuple(people))
    and_people = f" and {counted(people.active, 'practitioner')}" * has_people
    heading(f"{counted(summary.listings, 'listing')} -> {counted(clinics.active, 'active clinic')}{and_people}")
    vectors = f"{summary.embedded:,} embedded; {counted(summary.vectors, 'vector')}"
    click.echo(f"  {_changes(clinics) or 'no clinic changed'}; {vectors}")
    if has_people:
        click.echo(f"  practitioners: {_changes(people) or 'none changed'}")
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


def _changes(counts: ClinicCounts) -> str:
    from oneclinic.model.summary import CHANGES

    return ", ".join(f"{count:,} {change}" for change in CHANGES if (count := getattr(counts, change)))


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
