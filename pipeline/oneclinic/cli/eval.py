"""`oneclinic eval`: a gate on search quality, or a report on matching quality."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from oneclinic.cli.options import db_options, json_option
from oneclinic.cli.output import emit, heading, plain, print_table, progress_bars
from oneclinic.errors import UsageError
from oneclinic.model.phrases import counted

if TYPE_CHECKING:
    from oneclinic.directory import Directory
    from oneclinic.evaluate.matching import MatchingReport
    from oneclinic.evaluate.queries import Evaluation

FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("eval")
@click.argument("files", nargs=-1, metavar="QUERIES | [FEED]...")
@click.option("--min-top1", type=click.FloatRange(0, 100), metavar="SHARE", help="Fail below this: 0.9, or 90.")
@click.option("--baseline", type=FILE, help="Fail if top-1 is below this saved result's.")
@click.option("--save-baseline", type=FILE, help="Save the result here if it passes.")
@click.option("--truth", type=FILE, help="Score the matching instead: of the FEED files, or else of the database.")
@db_options
@json_option
def eval_(
    directory: Directory,
    files: tuple[str, ...],
    min_top1: float | None,
    baseline: Path | None,
    save_baseline: Path | None,
    truth: Path | None,
    as_json: bool,
) -> None:
    """Score the search on labelled queries, or the matching on labelled listings.

    QUERIES is a table with the columns query, any filters, and clinic_id or else feed and source_id.
    Exits 1 if a gate fails, or if two clinics that it labels as distinct have been merged.

    \b
    Example:
      oneclinic eval eval/queries.csv --min-top1 0.9
    """
    if truth:
        if min_top1 is not None or baseline or save_baseline:
            raise UsageError("--min-top1 and the baselines apply to a file of queries. Leave them out with --truth.")
        (emit if as_json else _print_matching)(directory.evaluate_matching(truth, files))
        return
    if len(files) != 1:
        raise UsageError("Name one file of labelled queries, or give --truth FILE to score the matching.")
    import msgspec

    from oneclinic.evaluate.queries import gated, read_baseline

    saved = read_baseline(baseline) if baseline else None
    if save_baseline and save_baseline.exists() and save_baseline.stat().st_size:
        read_baseline(save_baseline)  # only a baseline may be overwritten
    with progress_bars() as progress:
        result = directory.evaluate_search(files[0], progress=progress)
    result = gated(result, min_top1 / 100 if min_top1 and min_top1 > 1 else min_top1, saved)
    if save_baseline and not result.failures:
        save_baseline.write_bytes(msgspec.json.format(msgspec.json.encode(result)) + b"\n")
    (emit if as_json else _print_search)(result)
    if result.failures:
        raise click.ClickException(plain(" ".join(result.failures)))


def _print_search(result: Evaluation) -> None:
    figures = {
        "Queries": f"{result.queries:,}",
        "Top-1": f"{result.top1:.1%}",
        "MRR": f"{result.mrr:.3f}",
        "Recall@10": f"{result.recall_at_10:.1%}",
        "Duplicates in the top ten": f"{result.duplicates_in_top_10:,}",
    }
    print_table((), figures.items(), indent=0)
    if result.misses:
        heading("Misses")
        print_table(
            ("line", "query", "expected", "cause", "rank", "came first"),
            [(miss.line, miss.query, miss.expected, miss.cause, miss.rank, miss.first_name) for miss in result.misses],
        )
    if result.merged:
        heading("Labelled as distinct, but merged")
        print_table(
            ("lines", "labels", "now"),
            [("{} and {}".format(*each.lines), " and ".join(each.labels), each.clinic_id) for each in result.merged],
        )


def _print_matching(report: MatchingReport) -> None:
    click.echo(
        f"{counted(report.listings, 'labelled listing')}; {report.unlabelled:,} without a label, "
        f"{counted(report.labels_without_listing, 'label')} without a listing."
    )
    measures = {"pairs": report.pairs, "B-cubed": report.bcubed}
    rows = [[name, *(f"{value:.4f}" for value in vars(each).values())] for name, each in measures.items()]
    print_table(("", "precision", "recall", "F1"), rows)
    click.echo(f"{counted(report.false_merges, 'falsely merged pair')}, {counted(report.missed_pairs, 'missed pair')}.")
    click.echo(f"Blocking recall {report.blocking_recall:.4f}.")
    click.echo(f"{counted(report.review_pairs, 'pair')} to review, of which {report.review_matches:,} truly match.")
    if report.worst_false_merges:
        heading("Worst false merges")
    for merge in report.worst_false_merges:
        click.echo(f"  {merge.clinic_id}, {counted(merge.wrong_pairs, 'wrong pair')}")
        for clinic, listings in merge.listings.items():
            click.echo(plain(f"    {clinic}: {' '.join(listings)}"))
