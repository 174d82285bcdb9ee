"""`oneclinic match`: which clinic each row of a file is."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from oneclinic.cli.common import chosen_columns, db_options, emit, format_option, json_option, plain, progress_bars
from oneclinic.cli.output import print_table
from oneclinic.errors import UsageError
from oneclinic.model.phrases import counted

if TYPE_CHECKING:
    from oneclinic.directory import Directory

SHOWN = 20
VERDICTS = ("match", "possible", "none")


@click.command()
@click.argument("file")
@click.option("--out", metavar="FILE", help="A .csv, .jsonl or .parquet file, or - for standard output.")
@click.option("--explain", is_flag=True, help="Also write each verdict's reason, closest listing and evidence.")
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="FIELD=HEADER",
    callback=chosen_columns,
    help="Read FIELD from this column.",
)
@click.option("--sheet", help="Which sheet or file of the source.")
@format_option
@json_option
@db_options
def match(
    directory: Directory,
    file: str,
    out: str | None,
    explain: bool,
    columns: dict[str, str | list[str]],
    sheet: str | None,
    format: str | None,
    as_json: bool,
) -> None:
    """Say which clinic each row of a file is. The directory is not changed.

    Writes source_id, verdict, clinic_id and score for each row. The verdict is match, possible or none.
    Without --out it shows the first rows, with the reasons.

    \b
    Example:
      oneclinic match data/sample_claims.csv
      oneclinic match data/sample_claims.csv --out matches.csv --explain
    """
    from oneclinic.exports.files import Output

    if as_json and out == "-":
        raise UsageError("--json needs standard output for its report. Write the rows to a file.")
    output = Output.to(out, format, spare=[file]) if out else None
    with progress_bars() as progress:
        rows, read = directory.match_file(file, columns=columns, sheet=sheet, progress=progress)
    counts = {verdict: int((rows["verdict"] == verdict).sum()) for verdict in VERDICTS}
    if output:
        output.write([rows if explain else rows.select("source_id", "verdict", "clinic_id", "score")])
    if as_json:
        report = {"counts": counts, "rejected": len(read.rejects), "skipped": read.skipped, "notes": read.notes}
        emit(report | ({} if output else {"rows": rows.to_dicts()}))
        return
    if not output:
        shown = ("source_id", "verdict", "clinic_id", "name", "score", "reason")
        print_table(("row", "verdict", "clinic", "closest", "score", "because"), rows.head(SHOWN).select(shown).rows())
    lines = [f"{counted(len(rows), 'row')}: {', '.join(f'{count:,} {verdict}' for verdict, count in counts.items())}."]
    if not output and len(rows) > SHOWN:
        lines.append("Add --out FILE for all of them.")
    if len(read.rejects):
        first = read.rejects.row(0, named=True)
        lines.append(
            f"Set aside, with the verdict none: {len(read.rejects):,}. Line {first['line']}: {first['reason']}."
        )
    if read.skipped:
        lines.append(f"Left out, as people and not clinics: {counted(read.skipped, 'row')}.")
    for line in (*lines, *read.notes):
        click.echo(plain(line), err=out == "-")
