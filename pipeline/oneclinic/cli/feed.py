"""`oneclinic feed`: add, list and remove feeds."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from oneclinic.cli.options import chosen_columns, config_option, db_options, json_option
from oneclinic.cli.output import emit, heading, plain, print_table, progress_bars
from oneclinic.cli.runs import print_summary
from oneclinic.model.phrases import counted

if TYPE_CHECKING:
    from oneclinic.directory import Directory
    from oneclinic.feeds.onboarding.report import FeedReport
    from oneclinic.model.summary import RunSummary

EXAMPLE_WIDTH = 60


@click.group()
def feed() -> None:
    """Add, list and remove feeds.

    \b
    Example:
      oneclinic feed list
    """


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


def _pairs(_context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str] | None:
    parted = [re.split(r"\s*[=:]\s*", pair, maxsplit=1) for pair in pairs]
    if any(len(pair) < 2 for pair in parted):
        raise click.BadParameter(f"Write each as {option.metavar}.")
    return dict(parted) or None


@feed.command()
@click.argument("name")
@click.argument("source")
@click.option(
    "--column",
    "columns",
    metavar="FIELD=HEADER",
    multiple=True,
    callback=chosen_columns,
    help="Read FIELD from this column. `FIELD=` ignores the field.",
)
@click.option(
    "--value",
    "values",
    metavar="FIELD=VALUE",
    multiple=True,
    callback=_pairs,
    help='For the rows that lack FIELD, as in specialty="nursing home". `FIELD=` takes it away.',
)
@click.option("--accept-values", is_flag=True, help="Write the values that are proposed.")
@click.option("--keep", metavar="HEADER", multiple=True, help="Carry this column in `extra`. May be repeated.")
@click.option(
    "--format", metavar="FORMAT", help="table, nppes, nppes-api, qhp, fhir, jsonld or postgres.  [default: detected]"
)
@click.option("--sheet", help="The sheet, archived file or JSON key that holds the table.")
@click.option("--encoding", help="The text encoding, such as mac_roman.  [default: detected]")
@click.option("--query", metavar="SQL", help="The SELECT, for a PostgreSQL source.")
@click.option("--state", "states", metavar="CODE", multiple=True, help="Keep only this state. May be repeated.")
@click.option("--taxonomy", "taxonomies", metavar="PREFIX", multiple=True, help="Keep only these NPPES taxonomy codes.")
@click.option("--plan-year", type=int, help="The QHP plan year.  [default: the year of each sync]")
@click.option(
    "--practitioners/--no-practitioners",
    default=None,
    help="Read people, or skip them.  [default: read, except from NPPES]",
)
@click.option("--delta/--no-delta", default=None, help="The source holds only changes, so absence means nothing.")
@click.option("--token-env", metavar="VARIABLE", help="The environment variable that holds a bearer token.")
@click.option(
    "--header",
    "headers",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_pairs,
    help="Send this header, as in 'X-API-Key=${KEY}'.",
)
@click.option(
    "--oauth2",
    metavar="KEY=VALUE",
    multiple=True,
    callback=_pairs,
    help="One of token_url, client_id, client_secret and scope. May be repeated.",
)
@click.option("--timeout", type=float, metavar="SECONDS", help="How long a server may be silent.  [default: 120]")
@click.option(
    "--request-interval", type=float, metavar="SECONDS", help="The least time between requests.  [default: 0]"
)
@click.option("--max-wait", type=float, metavar="SECONDS", help="The longest wait for a busy server.  [default: 900]")
@click.option("--allow-host", "allow_hosts", metavar="HOST", multiple=True, help="Follow links to this host too.")
@click.option("--max-age", type=int, metavar="DAYS", help="How old its last good snapshot may be.  [default: 45]")
@click.option(
    "--repeat-rate", type=float, metavar="SHARE", help="How often it lists a clinic twice.  [default: estimated]"
)
@click.option("--update", is_flag=True, help="Change a feed that the settings already have.")
@click.option("--no-preview", is_flag=True, help="Do not compare with the directory.")
@click.option("--dry-run", is_flag=True, help="Report, and write nothing.")
@click.option("--db", metavar="URL|FOLDER", help="The directory to compare with.")
@config_option
@json_option
def add(
    name: str,
    source: str,
    update: bool,
    no_preview: bool,
    dry_run: bool,
    db: str | None,
    config: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Read a new feed, show what it holds and what it would change, and write it to the settings.

    SOURCE is a file, a folder, an http(s) URL or a PostgreSQL URL. The next sync loads it.

    \b
    Example:
      oneclinic feed add registry data/samples/registry.csv --dry-run
    """
    from oneclinic.directory import Directory
    from oneclinic.settings import SETTINGS_FILE, Settings, load_settings

    path = config or SETTINGS_FILE
    settings = load_settings(path) if path.exists() else Settings()
    given = {key: value for key, value in options.items() if value not in (None, ())}
    with Directory(db, settings) as directory, progress_bars() as progress:
        report = directory.add_feed(
            name,
            source,
            settings_file=path,
            update=update,
            preview=not no_preview,
            dry_run=dry_run,
            progress=progress,
            **given,
        )
    if as_json:
        emit(report)
        return
    _print_profile(report)
    if not no_preview:
        _print_preview(report)
    outcome = (
        f"Wrote {report.written}. Run `oneclinic sync` to load the feed." if report.written else "Nothing was written."
    )
    click.echo(f"\n{plain(outcome)}")


def _print_profile(report: FeedReport) -> None:
    click.echo(plain(f"{report.name}: {report.source}, read as {report.format}"))
    of_people = f" ({report.people:,} of people)" * bool(report.people)
    click.echo(
        f"{counted(report.listings, 'listing')}{of_people}, {report.rejected:,} rejected, {report.skipped:,} skipped, "
        f"{counted(report.bad_npis, 'bad NPI')}"
        + f", {counted(report.bad_coordinates, 'bad point')}"
        * bool(report.bad_coordinates)
    )
    if report.partial:
        click.echo("It is not a full snapshot: it will add and update listings, and never remove any.")
    heading("Fields")
    rows = [
        (each.field, report.columns.get(each.field), f"{each.filled:>4.0%}", (each.example or "")[:EXAMPLE_WIDTH])
        for each in report.fields
        if each.filled or each.field in report.columns
    ]
    profiled = {each.field for each in report.fields}
    rows += [(field, header, "", "") for field, header in report.columns.items() if field not in profiled]
    print_table(("field", "column" if report.columns else "", "filled", "example"), rows)
    if absent := [each.field for each in report.fields if not each.filled and each.field not in report.columns]:
        print_table((), [(f"Not in this feed: {', '.join(absent)}",)])
    if report.unused_columns:
        heading(
            "Columns left out (--keep HEADER carries one in `extra`, and --column FIELD=HEADER reads it as a field)"
        )
        print_table((), [("; ".join(header[:EXAMPLE_WIDTH] for header in report.unused_columns),)])
    if report.proposals:
        heading("Values accepted" if report.values_accepted else "Values proposed (--accept-values writes them)")
        print_table(
            ("value", "listings that lack it", "why"),
            [(f'{each.field} = "{each.value}"', each.listings, each.reason) for each in report.proposals],
        )
    if report.unmapped_specialties:
        heading("Specialty wording that is not in the vocabulary (add it under [specialties] in the settings)")
        print_table(("listings", "wording"), [(each.count, each.text[:200]) for each in report.unmapped_specialties])
    if report.rejects:
        heading("Rows set aside")
        print_table(("rows", "first", "reason"), [(each.count, each.first, each.text) for each in report.rejects])
    if report.notes:
        heading("Notes")
        print_table((), [(note,) for note in report.notes])


def _print_preview(report: FeedReport) -> None:
    heading("Preview")
    preview = report.preview
    if preview is None:
        click.echo(f"  There is no directory yet, so all {counted(report.listings, 'listing')} are new.")
    elif preview.problem:
        click.echo(f"  A sync would not take it: {plain(preview.problem)}")
    else:
        kinds = {
            "clinic": (report.listings > report.people, preview.clinics_created, preview.clinics_merged),
            "practitioner": (report.people > 0, preview.practitioners_created, preview.practitioners_merged),
        }
        shown = {kind: counts for kind, (is_listed, *counts) in kinds.items() if is_listed or any(counts)}
        made = " and ".join(counted(created, kind) for kind, (created, _) in shown.items())
        print_table(
            (),
            [
                (preview.joining, f"listings join existing {' or '.join(f'{kind}s' for kind in shown)}"),
                (preview.new, f"are new, and make {made}"),
                *((merged, f"existing {kind}s would be merged into others") for kind, (_, merged) in shown.items()),
            ],
        )
