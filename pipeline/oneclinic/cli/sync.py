"""`oneclinic sync`."""

from __future__ import annotations

import logging
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from oneclinic.cli.options import as_of_option, db_options, dry_run_option, json_option, scheduler_option
from oneclinic.cli.output import emit, plain, progress_bars
from oneclinic.cli.runs import print_summary
from oneclinic.errors import OneclinicError
from oneclinic.runtime.telemetry import json_logs

if TYPE_CHECKING:
    from oneclinic.directory import Directory
    from oneclinic.exports.files import Output
    from oneclinic.model.summary import RunSummary

LOG_LEVELS = {"debug": logging.DEBUG, "info": logging.INFO, "warning": logging.WARNING, "off": logging.CRITICAL}


@click.command()
@click.argument("feeds", nargs=-1, metavar="[FILE | NAME=FILE | NAME]...")
@as_of_option("The feeds' day.  [default: today, UTC]")
@dry_run_option
@click.option("--accept-drop", multiple=True, metavar="FEED", help="Publish this feed even if it would be held.")
@click.option("--fix-dates", is_flag=True, help="Take dates that a wrong clock left in the future as this run's.")
@click.option("--full", is_flag=True, help="Measure the matcher's statistics anew, and match every listing.")
@scheduler_option
@click.option(
    "--log-level",
    type=click.Choice(list(LOG_LEVELS), case_sensitive=False),
    envvar="ONECLINIC_LOG_LEVEL",
    help="JSON lines on standard error; debug has one per record.  [default: info, but off on a terminal]",
)
@click.option("--metrics", type=click.Path(dir_okay=False, path_type=Path), help="Write a Prometheus text file.")
@click.option("--report", type=click.Path(dir_okay=False, path_type=Path), help="Write the run as one HTML file.")
@json_option
@db_options
def sync(
    directory: Directory,
    feeds: tuple[str, ...],
    dry_run: bool,
    log_level: str | None,
    metrics: Path | None,
    report: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Read the feeds and publish the directory, in one transaction.

    With no arguments it reads the feeds in oneclinic.toml. A file's feed is named by its stem.
    A feed that is not named stays as it is. Exits 3 if it published, but a feed failed or was held.

    \b
    Example:
      oneclinic sync --config data/samples/oneclinic.toml
    """
    if metrics and not os.access(metrics.parent, os.W_OK):
        raise click.BadParameter(f"cannot write in the folder {plain(metrics.parent)}.", param_hint="--metrics")
    page = _report_file(report, directory, feeds) if report else None
    level = LOG_LEVELS[log_level or ("off" if sys.stderr.isatty() else "info")]
    summary = None
    if metrics and not dry_run:
        _mark_running(metrics)
    try:
        with _stopping_on_sigterm(), json_logs(level), progress_bars() as progress:
            summary = directory.sync(feeds, dry_run=dry_run, progress=progress, **options)
    except BaseException as error:
        if page and not dry_run:
            _write_report(page, directory, error)
        raise
    finally:
        if metrics and not dry_run:
            _write_metrics(metrics, summary)
    if page:
        _write_report(page, directory, summary)
    (emit if as_json else print_summary)(summary)
    click.get_current_context().exit(summary.exit_code)


@contextmanager
def _stopping_on_sigterm() -> Iterator[None]:
    """A scheduler stops a job this way. Left to itself, Python would leave last night's metrics and report."""

    def stop(*_: object) -> None:
        raise Terminated(128 + signal.SIGTERM)

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


class Terminated(SystemExit):
    """psycopg cancels a running statement for this, as it does for Ctrl-C."""


def _mark_running(path: Path) -> None:
    from oneclinic.runtime.metrics import mark_running

    # A file that cannot be read must not stop the sync, whose end replaces it or says why not.
    with suppress(OSError, ValueError):
        mark_running(path)


def _write_metrics(path: Path, summary: RunSummary | None) -> None:
    from oneclinic.runtime.metrics import write_metrics

    try:
        write_metrics(path, summary)
    except OSError as error:
        # The exit code must go on saying whether the sync published.
        click.echo(plain(f"The metrics were not written: {error}."), err=True)


def _report_file(path: Path, directory: Directory, feeds: tuple[str, ...]) -> Output:
    from oneclinic.exports.files import TEXT, Output

    if path.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("name a file that ends in .html.", param_hint="--report")
    sources = [feed.source for feed in directory.settings.feeds.values()]
    return Output.to(path, TEXT, spare=[*sources, *feeds, *(feed.partition("=")[2] for feed in feeds)])


def _write_report(page: Output, directory: Directory, outcome: RunSummary | BaseException) -> None:
    from oneclinic.web.report import failure_report, run_report

    try:
        page.write_text(
            failure_report(outcome) if isinstance(outcome, BaseException) else run_report(directory, outcome)
        )
    except (OSError, OneclinicError) as error:
        click.echo(plain(f"The report was not written: {error}"), err=True)
