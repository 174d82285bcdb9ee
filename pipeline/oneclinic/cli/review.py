"""`oneclinic review`: close calls, and decisions that last."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from oneclinic.cli.common import Command, db_options, emit, json_option, plain
from oneclinic.cli.describe import print_decisions, print_evidence, print_listings, scored
from oneclinic.cli.output import counted, heading
from oneclinic.errors import UsageError

if TYPE_CHECKING:
    from oneclinic.directory import Directory
    from oneclinic.records import DecisionRecord


@click.group()
def review() -> None:
    """List close calls, and merge or separate listings for good.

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
    page = directory.review_queue(limit=limit, offset=offset, feed=feed)
    if as_json:
        emit(page)
        return
    click.echo(f"{counted(page.total, 'pair')} to review.")
    for number, pair in enumerate(page.pairs, offset + 1):
        heading(f"{number}. {pair.reason}{scored(pair)}")
        print_listings([pair.a, pair.b])
        if evidence:
            print_evidence(pair, indent=4)
    if page.pairs:
        seen = offset + len(page.pairs)
        more = f" For more, add --offset {seen}." if seen < page.total else ""
        click.echo(f"\nDecide with `oneclinic review merge A B` or `oneclinic review separate A B`.{more}")


def decision_options(command: Command) -> Command:
    for option in (
        json_option,
        db_options,
        click.option("--reason", help="Why, for whoever looks later."),
        click.option("--author", help="Who decides.  [default: your account's name]"),
        click.argument("b"),
        click.argument("a"),
    ):
        command = option(command)
    return command


@review.command()
@decision_options
def merge(directory: Directory, a: str, b: str, author: str | None, reason: str | None, as_json: bool) -> None:
    """Make the listings A and B one clinic, whatever the matcher thinks.

    \b
    Example:
      oneclinic review merge registry:HF41590 crawl:998dd3297654 --reason "same front desk"
    """
    _report(directory.decide("merge", a, b, author=author, reason=reason), as_json)


@review.command()
@decision_options
def separate(directory: Directory, a: str, b: str, author: str | None, reason: str | None, as_json: bool) -> None:
    """Keep the listings A and B in different clinics.

    \b
    Example:
      oneclinic review separate registry:HF40386 registry:HF41555 --reason "two practices"
    """
    _report(directory.decide("separate", a, b, author=author, reason=reason), as_json)


@review.command()
@click.argument("which", nargs=-1, metavar="[NUMBER | A B]")
@db_options
@json_option
def undo(directory: Directory, which: tuple[str, ...], as_json: bool) -> None:
    """Take back a decision, by its number or its pair; by default the latest.

    \b
    Example:
      oneclinic review undo
    """
    match which:
        case ():
            decision = directory.undo()
        case (number,) if number.isdecimal():
            decision = directory.undo(int(number))
        case (a, b):
            decision = directory.undo((a, b))
        case _:
            raise UsageError("Give a decision's number or its two listings. `oneclinic review decisions` lists both.")
    _report(decision, as_json)


@review.command()
@click.option("--all", "ended", is_flag=True, help="Also those undone, superseded or lapsed.")
@db_options
@json_option
def decisions(directory: Directory, ended: bool, as_json: bool) -> None:
    """List the decisions in force, newest first.

    \b
    Example:
      oneclinic review decisions --all
    """
    found = directory.decisions(ended=ended)
    if as_json:
        emit(found)
        return
    click.echo(f"{counted(len(found), 'decision')}.")
    print_decisions(found)


def _report(decision: DecisionRecord, as_json: bool) -> None:
    if as_json:
        emit(decision)
        return
    verb = "Undid" if decision.ended else "Recorded"
    click.echo(plain(f"{verb} decision {decision.decision_id}: {decision.verdict} {decision.a} and {decision.b}."))
    click.echo("This takes effect at the next sync." if decision.pending else "No sync had applied it.")
