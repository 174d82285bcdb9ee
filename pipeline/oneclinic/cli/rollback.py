"""`oneclinic rollback`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from oneclinic.cli.common import db_options, emit, json_option, progress_bars
from oneclinic.cli.summaries import print_summary

if TYPE_CHECKING:
    from oneclinic.directory import Directory


@click.command()
@click.option(
    "--to", type=click.IntRange(min=0), metavar="RUN", help="The run to return to.  [default: the one before the last]"
)
@click.option("--dry-run", is_flag=True, help="Show what would change, with examples, and write nothing.")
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
