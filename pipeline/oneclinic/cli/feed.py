"""`oneclinic feed`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import click

from oneclinic.cli.common import db_options, emit, json_option, plain, progress_bars
from oneclinic.cli.feed_add import add
from oneclinic.cli.output import print_table
from oneclinic.cli.summaries import print_summary

if TYPE_CHECKING:
    from oneclinic.directory import Directory
    from oneclinic.model.summary import RunSummary


@click.group()
def feed() -> None:
    """Add, list and remove feeds.

    \b
    Example:
      oneclinic feed list
    """


feed.add_command(add)


@feed.command("list")
@json_option
@db_options
def list_(directory: Directory, as_json: bool) -> None:
    """List the feeds of the directory and of the settings.

    \b
    Example:
      oneclinic feed list --config data/samples/oneclinic.toml
    """
    feeds = directory.list_feeds()
    if as_json:
        emit(feeds)
        return
    if not feeds:
        click.echo("There are no feeds. Add one with `oneclinic feed add`, or run `oneclinic sync FILE`.")
    print_table(
        ("feed", "status", "listings", "waiting", "last good", "max age", "given by"),
        (
            (each.name, each.status, each.listings, each.waiting, each.last_good, each.max_age, source)
            for each in feeds
            for source in ["settings" if each.configured else "argument"]
        ),
        indent=0,
    )
    for each in feeds:
        if each.problem:
            click.echo(plain(f"{each.name}: {each.problem}"))


@feed.command()
@click.argument("name")
@click.option("--purge", is_flag=True, help="Also erase all that it said from history, records and indexes, for good.")
@click.option("--dry-run", is_flag=True, help="Only show the preview.")
@click.option("--yes", is_flag=True, help="Remove it without a preview.")
@json_option
@db_options
def remove(directory: Directory, name: str, purge: bool, dry_run: bool, yes: bool, as_json: bool) -> None:
    """Take a feed's listings out of the directory, after a preview.

    Clinics that only this feed lists are retired at once. They get their ids back if it is synced again,
    unless it was purged.

    \b
    Example:
      oneclinic feed remove crawl --dry-run
    """

    def run(*, preview: bool) -> RunSummary:
        with progress_bars() as progress:
            return directory.remove_feed(name, purge=purge, dry_run=preview, progress=progress)

    show = emit if as_json else print_summary
    if dry_run or not yes:
        show(run(preview=True))
        if dry_run:
            return
        if as_json or not sys.stdin.isatty():
            raise click.ClickException(plain(f"That was a preview. To remove {name}, run it again with --yes."))
        click.confirm(plain(f"{'Remove and erase' if purge else 'Remove'} {name}?"), abort=True, err=True)
    show(run(preview=False))
    if name in directory.settings.feeds:
        click.echo(
            plain(f"Now delete [feeds.{name}] from the settings file, or the next sync brings it back."), err=True
        )
