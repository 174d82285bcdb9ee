"""`oneclinic demo`: the whole pipeline on the bundled samples."""

import os
import shlex
import shutil
import sys
from pathlib import Path

import click

from oneclinic.cli.describe import print_entity
from oneclinic.cli.options import DEMO_FOLDER, json_option
from oneclinic.cli.output import emit, heading, plain, print_table, progress_bars
from oneclinic.model.phrases import counted

QUERY = "kidney treatment"
DOCTOR = "dr thistlewood pediatrics"
HITS = 5


@click.command()
@click.option("--db", envvar="ONECLINIC_DB", metavar="URL|FOLDER", help=f"An empty database.  [default: {DEMO_FOLDER}]")
@json_option
@click.pass_context
def demo(ctx: click.Context, db: str | None, as_json: bool) -> None:
    """Sync the bundled samples, show one merge and run two searches.

    The samples are invented. They get a database of their own, and never join your feeds.

    \b
    Example:
      oneclinic demo
    """
    from oneclinic.directory import Directory
    from oneclinic.settings import SAMPLE_SETTINGS

    if not db:
        DEMO_FOLDER.parent.mkdir(mode=0o700, exist_ok=True)
    with Directory(db or DEMO_FOLDER, SAMPLE_SETTINGS) as directory:
        with progress_bars() as progress:
            progress("Starting the database")
            if db:  # The demo's own folder cannot be taken for a real directory, so it may be played with.
                directory.claim_for_samples()
            summary = directory.sync(progress=progress)
        clinic = directory.most_listed_clinic()
        hits = directory.search(QUERY, limit=HITS)
        if as_json:
            emit({"sync": summary, "clinic": clinic, "query": QUERY, "hits": hits})
            ctx.exit(summary.exit_code)

        click.secho(f"1. Sync {len(summary.feeds)} invented feeds", bold=True)
        print_table(
            ("feed", "status", "rows", "new", "unchanged", "rejected", "skipped"),
            [(f.name, f.status, f.attempted, f.inserted, f.unchanged, f.rejected, f.skipped) for f in summary.feeds],
        )
        click.echo(
            f"  {counted(summary.listings, 'listing')} became {counted(summary.clinics.active, 'clinic')} "
            f"with {counted(summary.vectors, 'vector')}, and {counted(summary.practitioners.active, 'practitioner')}; "
            f"{counted(summary.review, 'close call')} to review."
        )
        heading(f"2. One merge: {counted(len(clinic.sources), 'listing')}, one clinic")
        click.echo()
        print_entity(clinic)
        heading(f'3. Search for "{QUERY}"')
        print_table((), [(rank, hit.name, hit.address) for rank, hit in enumerate(hits, 1)])
        heading(f'4. Search for "{DOCTOR}"')
        at_work = directory.search(DOCTOR, limit=1)
        print_table((), [(each.display_name, hit.name, hit.address) for hit in at_work for each in hit.practitioners])

        heading("Next")
        steps = [
            'search "braces for my daughter"',
            f"show {clinic.id}",
            f"why {shlex.join(map(str, clinic.sources[:2]))}",
            "review list --limit 3",
            "serve",
            *(["db stop"] if directory.database.server else []),
        ]
        where = _db_option(db, embedded=directory.database.server is not None)
        for step in steps:
            click.echo(plain(f"  {_program()} {step}{where}"))
        ctx.exit(summary.exit_code)


def _db_option(db: str | None, embedded: bool) -> str:
    if db and db == os.environ.get("ONECLINIC_DB"):
        return ""
    return f" --db {shlex.quote(db or str(DEMO_FOLDER)) if embedded else 'URL'}"  # a URL may hold a password


def _program() -> str:
    """After `make demo` the command is in a virtual environment that is not on the PATH."""
    script = Path(sys.executable).with_name("oneclinic")
    if not script.exists() or shutil.which("oneclinic") == str(script):
        return "oneclinic"
    return shlex.quote(str(script.relative_to(Path.cwd()) if script.is_relative_to(Path.cwd()) else script))
