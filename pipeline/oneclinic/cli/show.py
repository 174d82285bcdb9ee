"""`oneclinic show` and `why`: one entity with all that is behind it, and the reasons behind one pair."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

import click

from oneclinic.cli.describe import print_decisions, print_entity, print_evidence, print_links, print_listings, scored
from oneclinic.cli.options import as_of_option, db_options, json_option
from oneclinic.cli.output import emit, heading, print_table

if TYPE_CHECKING:
    from oneclinic.directory import Directory


@click.command()
@click.argument("clinic_id", metavar="ID")
@as_of_option()
@click.option("--system", metavar="NAME", help="ID is one of this system's, from `oneclinic ids import`.")
@db_options
@json_option
def show(directory: Directory, clinic_id: str, as_of: date | None, system: str | None, as_json: bool) -> None:
    """Show a clinic or practitioner with its listings, lineage and history.

    ID is the id of either, six or more characters of it, an NPI, or a listing as feed:source_id. An id that was
    merged leads to the record that it became. If several records have the NPI, they are listed.

    \b
    Example:
      oneclinic show registry:HF41590
    """
    clinic = directory.show(clinic_id, as_of=as_of, system=system)
    if as_json:
        emit(clinic)
        return
    if as_of:
        click.echo(f"As published on {as_of}.\n")
    if clinic.redirected_from:
        click.echo(f"{clinic.redirected_from} was merged into {clinic.id}.\n")
    print_entity(clinic)
    if clinic.links:
        heading("Why they are one")
        print_links(clinic.links)
    if clinic.decisions:
        heading("Decisions")
        print_decisions(clinic.decisions)
    heading("History")
    rows = []
    for event in clinic.history:
        subject = "" if event.clinic_id == clinic.id else f"{event.clinic_id} "
        rows.append((event.as_of, f"run {event.run_id}", subject + event.summary))
    print_table((), rows)


@click.command()
@click.argument("a")
@click.argument("b")
@db_options
@json_option
def why(directory: Directory, a: str, b: str, as_json: bool) -> None:
    """Explain why two listings were or were not merged.

    A and B are listings, as feed:source_id, or the ids of two clinics or two practitioners. Weights are log odds:
    above zero says that the two are one.

    \b
    Example:
      oneclinic why registry:HF41590 crawl:998dd3297654
    """
    from oneclinic.kinds import kind_of

    found = directory.why(a, b)
    if as_json:
        emit(found)
        return
    kind = kind_of(found.a.clinic_id)
    if found.same_clinic:
        click.secho(f"One {kind}: {found.a.clinic_id}", bold=True)
    else:
        click.secho(f"Two {kind.plural}: {found.a.clinic_id} and {found.b.clinic_id}", bold=True)
    print_listings([found.a, found.b])

    heading("This pair")
    facts = {"outcome": found.outcome + scored(found), "because": found.reason, "met through": found.via}
    print_table((), [fact for fact in facts.items() if fact[1]])
    if found.recomputed and found.same_clinic != (found.outcome == "merged"):
        click.echo("  That is the verdict among their neighbours alone. The last sync saw every listing, and differed.")
    if found.evidence:
        heading("Evidence")
        print_evidence(found)
    if len(found.through) > 1:
        heading("Joined through")
        print_links(found.through)
    if found.decision:
        heading("Decision")
        print_decisions([found.decision])
    elif found.outcome == "review":
        click.echo("\nSettle it with `oneclinic review merge` or `oneclinic review separate`.")
