"""`oneclinic show`: one clinic or practitioner."""

from __future__ import annotations

from datetime import datetime
from typing import TYPE_CHECKING

import click

from oneclinic.cli.common import as_of_option, db_options, emit, json_option
from oneclinic.cli.describe import print_clinic, print_decisions, print_links
from oneclinic.cli.output import heading, print_table

if TYPE_CHECKING:
    from oneclinic.directory import Directory


@click.command()
@click.argument("clinic_id", metavar="ID")
@as_of_option
@click.option("--system", metavar="NAME", help="ID is one of this system's, from `oneclinic ids import`.")
@db_options
@json_option
def show(directory: Directory, clinic_id: str, as_of: datetime | None, system: str | None, as_json: bool) -> None:
    """Show a clinic or practitioner with its listings, lineage and history.

    ID is the id of either, six or more characters of it, or a listing as feed:source_id. An id that was merged
    leads to the record that it became.

    \b
    Example:
      oneclinic show registry:HF41590
    """
    clinic = directory.show(clinic_id, as_of=as_of and as_of.date(), system=system)
    if as_json:
        emit(clinic)
        return
    if as_of:
        click.echo(f"As published on {as_of.date()}.\n")
    if clinic.redirected_from:
        click.echo(f"{clinic.redirected_from} was merged into {clinic.id}.\n")
    print_clinic(clinic)
    if clinic.links:
        heading("Why they are one")
        print_links(clinic.links)
    if clinic.decisions:
        heading("Decisions")
        print_decisions(clinic.decisions)
    heading("History")
    rows = []
    for event in clinic.history:
        subject = "" if event.clinic_id == clinic.id else f"{event.clinic_id} "
        rows.append((event.as_of, f"run {event.run_id}", subject + event.summary))
    print_table((), rows)
