"""`oneclinic check`: an audit of the search indexes."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

import click

from oneclinic.cli.options import as_of_option, db_options, json_option
from oneclinic.cli.output import emit, heading, plain, print_table, progress_bars
from oneclinic.errors import UsageError
from oneclinic.model.phrases import counted

if TYPE_CHECKING:
    from oneclinic.directory import Directory
    from oneclinic.evaluate.audit import Audit, Finding
    from oneclinic.evaluate.contract import ListingCheck

_ADVICE = "run `oneclinic sync --full`"


@click.command()
@click.argument("listing", required=False)
@click.option("--repair", is_flag=True, help="First rebuild the index rows that are wrong.")
@click.option("--full", is_flag=True, help="Also match every listing and derive every role again, and compare.")
@as_of_option("Take feeds' ages on this day.  [default: today]")
@db_options
@json_option
def check(
    directory: Directory, listing: str | None, repair: bool, full: bool, as_of: date | None, as_json: bool
) -> None:
    """Check that the indexes hold each active clinic once, and that no feed is too old.

    With LISTING, as feed:source_id, say whether it was never indexed, is indexed twice or should have left.
    Exits 1 on a fault.

    \b
    Example:
      oneclinic check
      oneclinic check registry:HF41590
    """
    if listing and (repair or full or as_of):
        raise UsageError("--repair, --full and --as-of apply to the whole directory. Leave out the listing.")
    if listing:
        checked = directory.check_listing(listing)
        (emit if as_json else _print_listing)(checked)
        click.get_current_context().exit(1 if checked.broken else 0)
    with progress_bars() as progress:
        audit = directory.check(repair=repair, full=full, as_of=as_of, progress=progress)
    (emit if as_json else _print)(audit)
    click.get_current_context().exit(0 if audit.ok else 1)


def _print_listing(result: ListingCheck) -> None:
    from oneclinic.kinds import kind_of

    click.secho(plain(f"{result.listing}: {result.broken or 'the contract holds'}"), bold=True)
    click.echo(plain(result.reason))
    if result.clinic_id:
        click.echo(plain(f"{kind_of(result.clinic_id).name.capitalize()}: {result.clinic_id}"))


def _print(result: Audit) -> None:
    if result.repaired is not None:
        click.echo(f"Repaired the rows of {counted(result.repaired, 'clinic')}.")
    people = f"; {counted(result.practitioners, 'active practitioner')}" * bool(result.practitioners)
    click.echo(f"{counted(result.clinics, 'active clinic')}, {counted(result.vectors, 'vector')}{people}.")
    heading("Indexes")
    parts = [(part, writes, result.failed_deletes[part]) for part, writes in result.failed_writes.items()]
    print_table(
        ("", "failed writes", "failed deletes", "for example"),
        [(part, writes.count, deletes.count, _examples(writes, deletes)) for part, writes, deletes in parts],
    )
    heading("Duplicates")
    duplicates = result.duplicates
    _print_findings(
        {
            "repeated ids": duplicates.repeated_ids,
            "several active versions of one source": duplicates.several_versions,
            "same content under different ids (no fault)": duplicates.same_content,
            "near-duplicates (no fault)": duplicates.near_duplicates,
        }
    )
    strays = {
        "active clinics with no live listing": result.clinics_without_listings,
        "live listings with no clinic": result.listings_without_clinics,
    }
    if any(finding.count for finding in strays.values()):
        heading("Records")
        _print_findings(strays)
    click.echo()
    if unlike := result.unlike_full_match:
        kind = "record" if result.practitioners else "clinic"
        differences = f"{counted(unlike.count, kind)} would differ, such as {_examples(unlike)}: {_ADVICE}"
        click.echo(f"In a full match, {differences if unlike.count else f'every {kind} is the same'}.")
    if (roles := result.unlike_roles) and (roles.count or result.practitioners):
        differences = f"{counted(roles.count, 'role')} would differ, such as {_examples(roles)}: {_ADVICE}"
        click.echo(plain(f"Derived anew, {differences if roles.count else 'every role is the same'}."))
    if result.wrong_statistics:
        click.echo(f"Wrong statistics in the keyword index: {result.wrong_statistics:,}.")
    for feed in result.stale_feeds:
        last = f"its last was on {feed.last_good}" if feed.last_good else "it has never had one"
        stale = f"The feed {feed.name} has had no good snapshot within {counted(feed.max_age, 'day')}: {last}."
        click.echo(plain(f"{stale} Sync it, or drop it with `oneclinic feed remove`."))
    for note in result.notes:
        click.echo(note)
    is_repairable = (
        result.wrong_statistics or duplicates.repeated_ids.count or any(w.count or d.count for _, w, d in parts)
    )
    advice = " `oneclinic check --repair` rebuilds the index rows." if is_repairable else ""
    click.secho("No faults." if result.ok else f"Faults found.{advice}", bold=True)


def _print_findings(findings: dict[str, Finding]) -> None:
    print_table((), [(what, finding.count, _examples(finding)) for what, finding in findings.items()])


def _examples(*findings: Finding) -> str:
    return ", ".join(finding.examples[0] for finding in findings if finding.examples)
