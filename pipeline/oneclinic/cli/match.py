"""`oneclinic match` and `ids`: which clinic each of a user's own rows is, and keeping the user's ids for them."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from oneclinic.cli.options import chosen_columns, db_options, format_option, json_option
from oneclinic.cli.output import emit, heading, plain, print_table, progress_bars
from oneclinic.errors import UsageError
from oneclinic.model.phrases import counted

if TYPE_CHECKING:
    from oneclinic.directory import Directory

SHOWN = 20
VERDICTS = ("match", "possible", "none")
EXIT_CLASHES = 3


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
