"""`oneclinic ids`: users' own ids."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from oneclinic.cli.common import db_options, emit, json_option, plain, progress_bars
from oneclinic.cli.output import heading, print_table
from oneclinic.model.phrases import counted

if TYPE_CHECKING:
    from oneclinic.directory import Directory

SHOWN = 20
EXIT_CLASHES = 3


@click.group()
def ids() -> None:
    """Keep your own systems' ids beside the directory's.

    \b
    Example:
      oneclinic ids import data/sample_ids.csv --system crm --dry-run
    """


@ids.command("import")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--system", required=True, metavar="NAME", help="Whose ids these are.")
@click.option("--replace", is_flag=True, help="Drop the ids that this system had before.")
@click.option("--dry-run", is_flag=True, help="Report, and write nothing.")
@json_option
@db_options
def import_(directory: Directory, file: Path, system: str, replace: bool, dry_run: bool, as_json: bool) -> None:
    """Import a table with the columns id, feed and source_id; or with id, name and address, which are matched.

    The ids follow merges and splits, and `show ID --system NAME` finds them. A row that clashes is left out and
    reported, and the command then exits 3.

    \b
    Example:
      oneclinic ids import data/sample_ids.csv --system crm
    """
    with progress_bars() as progress:
        report = directory.import_ids(file, system, replace=replace, dry_run=dry_run, progress=progress)
    if as_json:
        emit(report)
    else:
        done = "Dry run: would give" if dry_run else f"Run {report.run_id} gave"
        click.echo(
            plain(
                f"{done} {counted(report.imported, 'listing')} a {system} id; {report.unchanged:,} had theirs already."
            )
        )
        if report.clashes:
            heading(f"Left out: {counted(len(report.clashes), 'row')}")
            rows = [
                (each.line, each.id, each.feed, each.source_id, each.clinic_id, each.reason)
                for each in report.clashes[:SHOWN]
            ]
            print_table(("line", "id", "feed", "source id", "clinic", "because"), rows)
        if report.shared:
            heading(f"With several ids, so perhaps duplicates in {system}: {counted(len(report.shared), 'clinic')}")
            print_table((), [(clinic_id, ", ".join(own)) for clinic_id, own in list(report.shared.items())[:SHOWN]])
        if max(len(report.clashes), len(report.shared)) > SHOWN:
            click.echo("\n--json lists them all.")
    click.get_current_context().exit(EXIT_CLASHES if report.clashes else 0)
