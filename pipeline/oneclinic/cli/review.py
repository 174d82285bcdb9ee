"""`oneclinic review` and `correct`: close calls, and decisions that last."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from oneclinic.cli.describe import (
    preview_and_decide,
    print_decision,
    print_decisions,
    print_evidence,
    print_listings,
)
from oneclinic.cli.options import db_options, dry_run_option, json_option, signature_options
from oneclinic.cli.output import emit, heading, plain, progress_bars
from oneclinic.cli.runs import print_summary
from oneclinic.errors import UsageError
from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.model.phrases import counted, listed

if TYPE_CHECKING:
    from oneclinic.directory import Directory
    from oneclinic.model.pairs import Verdict

preview_option = click.option("--dry-run", is_flag=True, help="Show the records that would result, and record nothing.")


@click.group()
def review() -> None:
    """List close calls; merge, separate and split clinics; publish and undo decisions.

    \b
    Example:
      oneclinic review list
    """


@review.command("list")
@click.option("--feed", help="Only pairs with a listing of this feed.")
@click.option("--limit", type=click.IntRange(min=0), default=20, show_default=True, help="How many pairs.")
@click.option("--offset", type=click.IntRange(min=0), default=0, help="Skip this many pairs.")
@click.option("--evidence", is_flag=True, help="Show each pair's weights.")
@db_options
@json_option
def list_pairs(directory: Directory, feed: str | None, limit: int, offset: int, evidence: bool, as_json: bool) -> None:
    """List the pairs that wait for a decision, the most pressing first.

    \b
    Example:
      oneclinic review list --limit 5 --evidence
    """
    from oneclinic.kinds import kind_of

    page = directory.review_queue(limit=limit, offset=offset, feed=feed)
    if as_json:
        emit(page)
        return
    click.echo(f"{counted(page.total, 'pair')} to review.")
    for number, pair in enumerate(page.pairs, offset + 1):
        heading(f"{number}. {kind_of(pair.a.clinic_id).view.question(pair)}")
        click.echo(plain(f"  {pair.explanation}"))
        print_listings([pair.a] if pair.a == pair.b else [pair.a, pair.b])
        if pair.rival:
            click.echo("  The rival:")
            print_listings([pair.rival])
        if evidence:
            print_evidence(pair, indent=4)
    if page.pairs:
        seen = offset + len(page.pairs)
        more = f" For more, add --offset {seen}." if seen < page.total else ""
        click.echo(f"\nDecide with `oneclinic review merge A B` or `oneclinic review separate A B`.{more}")


def _pair_command(verdict: Verdict, help_text: str) -> None:
    @review.command(verdict, help=help_text)
    @click.argument("a")
    @click.argument("b")
    @preview_option
    @signature_options
    def command(
        directory: Directory, a: str, b: str, dry_run: bool, as_json: bool, version: str | None, **signature: str | None
    ) -> None:
        preview_and_decide(
            lambda: directory.preview(verdict, a, b),
            lambda seen: directory.decide(verdict, a, b, version=seen, **signature),
            version,
            dry_run,
            as_json,
        )


_pair_command(
    "merge",
    """Make two whole clinics or practitioners one, whatever the matcher thinks. A and B are listings or ids.

    \b
    Example:
      oneclinic review merge registry:HF41590 crawl:998dd3297654 --reason "same front desk"
    """,
)
_pair_command(
    "separate",
    """Keep A and B in different clinics or practitioners, each with the listings that go with it.

    \b
    Example:
      oneclinic review separate registry:HF40386 registry:HF41555 --reason "two practices"
    """,
)


@review.command()
@click.argument("clinic_id", metavar="ID")
@click.argument("listings", nargs=-1, required=True, metavar="FEED:ID...")
@preview_option
@signature_options
def split(
    directory: Directory,
    clinic_id: str,
    listings: tuple[str, ...],
    dry_run: bool,
    as_json: bool,
    version: str | None,
    **signature: str | None,
) -> None:
    """Make some listings of a clinic or practitioner a record of their own. The others keep the id.

    \b
    Example:
      oneclinic review split registry:HF41590 crawl:998dd3297654 --dry-run
    """
    preview_and_decide(
        lambda: directory.preview_split(clinic_id, listings),
        lambda seen: directory.split(clinic_id, listings, version=seen, **signature)[0],
        version,
        dry_run,
        as_json,
    )


@review.command()
@dry_run_option
@db_options
@json_option
def apply(directory: Directory, dry_run: bool, as_json: bool) -> None:
    """Publish the waiting decisions now, without reading any feed.

    \b
    Example:
      oneclinic review apply
    """
    with progress_bars() as progress:
        summary = directory.apply(dry_run=dry_run, progress=progress)
    (emit if as_json else print_summary)(summary)


@review.command()
@click.option("--author", help="Who takes it back.  [default: your account's name]")
@click.argument("which", nargs=-1, metavar="[NUMBER | A B]")
@db_options
@json_option
def undo(directory: Directory, which: tuple[str, ...], author: str | None, as_json: bool) -> None:
    """Take back a decision, by its number or its pair; by default the latest.

    \b
    Example:
      oneclinic review undo
    """
    match which:
        case ():
            decision = directory.undo(author=author)
        case (number,) if number.isdecimal():
            decision = directory.undo(int(number), author=author)
        case (a, b):
            decision = directory.undo((a, b), author=author)
        case _:
            raise UsageError("Give a decision's number or its two listings. `oneclinic review decisions` lists them.")
    print_decision(decision, as_json)


@review.command()
@click.option("--all", "ended", is_flag=True, help="Also those undone, superseded or lapsed.")
@click.option("--author", help="Only those of this author.")
@click.option("--action", help="Only merge, separate, split, confirm, 'keep open', correct, close, reopen or hide.")
@click.option("--text", help="Only those with this in a clinic's name, an id or the reason.")
@db_options
@json_option
def decisions(
    directory: Directory, ended: bool, author: str | None, action: str | None, text: str | None, as_json: bool
) -> None:
    """List the decisions in force, newest first.

    \b
    Example:
      oneclinic review decisions --all
    """
    found = directory.decisions(ended=ended, author=author, action=action, text=text)
    if as_json:
        emit(found)
        return
    click.echo(f"{counted(len(found), 'decision')}.")
    print_decisions(found)


@click.command(
    help=f"""Pin a clinic's or practitioner's values, close or reopen the record, or hide a listing.

    The fields are name, street, unit, city, state, zip, phone, specialty, npi, plans, location (as LAT,LON),
    {listed(list(PLAIN_FIELDS))}. `FIELD=` pins one as empty. A practitioner's fields are name,
    credentials, gender, specialty, npi and languages.
    `oneclinic review apply` publishes it, and `oneclinic review undo` takes it back.

    \b
    Example:
      oneclinic correct registry:HF41590 phone=217-555-0199 --reason "called the front desk"
    """
)
@click.argument("clinic_id", metavar="[ID]", required=False)
@click.argument("values", nargs=-1, metavar="[FIELD=VALUE]...")
@click.option("--close", is_flag=True, help="Close the clinic, whatever its feeds say.")
@click.option("--reopen", is_flag=True, help="Keep it open, whatever its feeds say.")
@click.option("--hide", metavar="FEED:ID", help="Take this listing out.")
@click.option("--dry-run", is_flag=True, help="With --hide: show the record that would result, and record nothing.")
@signature_options
def correct(
    directory: Directory,
    clinic_id: str | None,
    values: tuple[str, ...],
    close: bool,
    reopen: bool,
    hide: str | None,
    dry_run: bool,
    as_json: bool,
    version: str | None,
    **signature: str | None,
) -> None:
    if hide:
        if values or close or reopen:
            raise UsageError("--hide is a decision of its own. Give it alone.")
        if clinic_id and directory.show(clinic_id).id != directory.show(hide).id:
            raise UsageError(f"{hide} is not a listing of {clinic_id}. Nothing was recorded.")
        preview_and_decide(
            lambda: directory.preview_hide(hide),
            lambda seen: directory.hide(hide, version=seen, **signature),
            version,
            dry_run,
            as_json,
        )
        return
    if dry_run:
        raise UsageError("--dry-run goes with --hide. Nothing was recorded.")
    pairs = [value.partition("=") for value in values]
    if not clinic_id or not all(equals for _, equals, _ in pairs):
        raise UsageError(
            'Name a clinic and its values, as in: oneclinic correct ID name="Lakeview Pediatrics" unit=210'
        )
    if len(given := {field: value for field, _, value in pairs}) < len(pairs):
        raise UsageError("A field is given twice. Part several plans, phones, NPIs or specialties by semicolons.")
    print_decision(
        directory.correct(clinic_id, given, close=close, reopen=reopen, version=version, **signature), as_json
    )
