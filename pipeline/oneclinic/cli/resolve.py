"""`oneclinic resolve`: matching alone, from files to a file."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from oneclinic.cli.options import config_option, format_option, json_option, scheduler_option
from oneclinic.cli.output import emit, plain, print_table, progress_bars
from oneclinic.errors import UsageError
from oneclinic.model.phrases import counted

if TYPE_CHECKING:
    from oneclinic.sync.resolve import Resolved

REJECTS_SHOWN = 5
_OTHER_ROWS = {"clinic": "people, add", "practitioner": "clinics, leave out"}


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE | NAME=FILE]...")
@click.option("--out", required=True, metavar="FILE", help="A .csv, .jsonl or .parquet file, or - for standard output.")
@click.option("--rejects", metavar="FILE", help="Also write the rows that were set aside.")
@click.option(
    "--match-model", "--weights", metavar="FILE", help="Score with this fitted model, whatever the settings name."
)
@click.option("--practitioners", is_flag=True, help="Match the rows of people instead of those of clinics.")
@format_option
@scheduler_option
@config_option
@json_option
def resolve(
    files: tuple[str, ...],
    out: str,
    rejects: str | None,
    match_model: str | None,
    practitioners: bool,
    format: str | None,
    scheduler: str | None,
    config: Path | None,
    as_json: bool,
) -> None:
    """Match listings, with no database and no embedding model.

    Writes feed, source_id and clinic_id for each clinic's listing, or with --practitioners the practitioner_id for
    each person's. Without files, it reads the feeds of the settings.

    \b
    Example:
      oneclinic resolve --config data/samples/oneclinic.toml --out clinic_ids.csv
    """
    import polars as pl
    from msgspec.structs import replace

    from oneclinic.exports.files import Output
    from oneclinic.feeds.read import named_feeds
    from oneclinic.kinds import CLINIC, PRACTITIONER
    from oneclinic.match.features import warm_up
    from oneclinic.model.listings import REJECT
    from oneclinic.runtime.workers import open_workers
    from oneclinic.settings import MatchModels, load_settings
    from oneclinic.sync.resolve import resolve_feeds

    if as_json and "-" in (out, rejects):
        raise UsageError("--json needs standard output for its report. Write the rows to a file.")
    settings = load_settings(config)
    feeds = named_feeds(files, settings)
    sources = [feed.source for feed in feeds.values()]
    output = Output.to(out, format, spare=sources)
    reject_output = Output.to(rejects, spare=[*sources, out]) if rejects else None
    kind = PRACTITIONER if practitioners else CLINIC
    if match_model:
        settings = replace(settings, match_models=MatchModels(**{kind.plural: match_model}))
    if not scheduler:
        warm_up()
    with open_workers(scheduler) as workers, progress_bars() as progress:
        matched = resolve_feeds(kind, feeds, settings, workers=workers, progress=progress)
    set_aside = pl.concat(each.rejects.select(pl.lit(each.feed).alias("feed"), *REJECT) for each in matched.snapshots)
    output.write([matched.assignments])
    if reject_output:
        reject_output.write([set_aside])

    report = _report(matched) | {"rejects": set_aside.head(REJECTS_SHOWN).to_dicts()}
    if as_json:
        emit(report)
    else:
        _print(report, kind.name, err="-" in (out, rejects))


def _report(matched: Resolved) -> dict[str, Any]:
    kept = dict(matched.assignments["feed"].value_counts().iter_rows())
    feeds = [
        {
            "name": each.feed,
            "attempted": each.attempted,
            "listings": kept.get(each.feed, 0),
            "rejected": len(each.rejects),
            "skipped": each.attempted - len(each.rejects) - kept.get(each.feed, 0),
        }
        for each in matched.snapshots
    ]
    notes = [f"{each.feed}: {note}" for each in matched.snapshots for note in each.notes]
    return {
        "feeds": feeds,
        "listings": len(matched.assignments),
        matched.kind.plural: matched.resolution.cluster.n_unique(),
        "bad_npis": matched.bad_npis,
        "notes": notes + matched.resolution.notes,
    }


def _print(report: dict[str, Any], kind: str, err: bool) -> None:
    click.echo(f"{counted(report['listings'], 'listing')}, {counted(report[kind + 's'], kind)}.", err=err)
    columns = ("listings", "rejected", "skipped")
    print_table(("feed", *columns), [[feed[key] for key in ("name", *columns)] for feed in report["feeds"]], err=err)
    lines = [f"Set aside {row['file']}, line {row['line']}: {row['reason']}" for row in report["rejects"]]
    if sum(feed["rejected"] for feed in report["feeds"]) > REJECTS_SHOWN:
        lines.append("Add --rejects FILE for all the rows that were set aside.")
    if not report["listings"] and any(feed["skipped"] for feed in report["feeds"]):
        lines.append(f"No row is of a {kind}. If they are {_OTHER_ROWS[kind]} --practitioners.")
    if report["bad_npis"]:
        lines.append(f"Ignored {counted(report['bad_npis'], 'invalid NPI')}. The listings were kept.")
    for line in (*lines, *report["notes"]):
        click.echo(plain(line), err=err)
