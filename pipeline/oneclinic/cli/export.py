"""`oneclinic export`: the directory as a file."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from oneclinic.cli.options import as_of_option, db_options, format_option, json_option
from oneclinic.cli.output import emit, plain
from oneclinic.errors import UsageError
from oneclinic.kinds import KINDS
from oneclinic.model.phrases import counted

if TYPE_CHECKING:
    from oneclinic.directory import Directory


@click.command()
@click.argument(
    "table", type=click.Choice(["clinics", "listings", "practitioners", "roles", "rejects", "held", "changes"])
)
@click.option("--out", default="-", metavar="FILE", help="A .csv, .jsonl or .parquet file.  [default: standard output]")
@click.option(
    "--since", type=click.IntRange(min=0), metavar="RUN", help="For changes: the last run you have seen, or 0."
)
@click.option(
    "--of", type=click.Choice([kind.plural for kind in KINDS]), help="For changes: whose.  [default: clinics]"
)
@as_of_option()
@format_option
@db_options
@json_option
def export(directory: Directory, table: str, out: str, as_json: bool, **options: Any) -> None:
    """Write clinics, listings, practitioners, roles, rejected rows, held rows or changes to a file.

    The file appears whole or not at all. `listings` has the three columns of `resolve`. `roles` joins
    practitioners to their listings and to clinics.

    \b
    Example:
      oneclinic export clinics --out clinics.csv
      oneclinic export changes --since 0 --out changes.jsonl
      oneclinic export changes --of practitioners --since 0 --out people.jsonl
    """
    if as_json and out == "-":
        raise UsageError("--json reports on the file named by --out. For the rows as JSON, use --format jsonl.")
    written = directory.export(table, out, **options)
    if as_json:
        emit(written)
        return
    message = f"Wrote {counted(written.rows, 'row')} to {'standard output' if out == '-' else plain(out)}."
    click.echo(message + (f" Next time, use --since {written.run_id}." if table == "changes" else ""), err=True)
