"""`oneclinic eval --truth`: the matching, judged against labels."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from oneclinic.cli.common import emit, plain
from oneclinic.cli.output import heading, print_table
from oneclinic.model.phrases import counted

if TYPE_CHECKING:
    from oneclinic.directory import Directory


def report_truth(directory: Directory, truth: Path, files: Sequence[str], as_json: bool) -> None:
    """With `files` it matches those and needs no database."""
    report = directory.evaluate_matching(truth, files)
    if as_json:
        emit(report)
        return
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
