"""Clinics, listings and pairs as text."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

import click

from oneclinic.cli.output import emit, heading, plain, print_table
from oneclinic.errors import ConflictError
from oneclinic.model.phrases import barred, counted

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from oneclinic.records import DecisionPreview, DecisionRecord, Detail, Link, Listing


def print_entity(entity: Detail) -> None:
    """The merged record of a clinic or practitioner, its listings, and where each value came from."""
    from oneclinic.kinds import kind_of
    from oneclinic.records import as_text

    view = kind_of(entity.id).view
    click.secho(plain(entity.display_name or entity.name), bold=True)
    facts = {
        view.wording.id_label: entity.id,
        "status": f"{entity.status} ({entity.retired_reason})" if entity.retired_reason else entity.status,
        **view.facts(entity),
        "extra": as_text(entity.extra),
        "merged from": "; ".join(entity.merged_from),
        "external ids": "; ".join(map(str, entity.external_ids)),
    }
    live, past = ([each for each in entity.listings if (each.gone_run is None) == is_live] for is_live in (True, False))
    if not live:
        click.echo("No feed lists it now. These are its past values, as last published.")
    print_table((), [fact for fact in facts.items() if fact[1]])
    related, tables = view.related(entity)
    if tables:
        heading(related)
    for table in tables:
        print_table((), table.rows, table.indent)
    for title, listings in (("Listings", live), ("Past listings", past)):
        if listings:
            heading(title)
            print_listings(listings, plans=True)
    heading("Lineage")
    rows = []
    for origin in entity.lineage:
        rows.append((origin.field, str(origin), origin.rule, origin.raw))
        rows += [("", str(other), "", "") for other in origin.also]
    print_table(("field", "from", "rule", "as written"), rows)


def print_listings(listings: Iterable[Listing], *, plans: bool = False) -> None:
    """A few short lines each, since columns for every field would not fit a terminal."""
    rows = []
    for listing in listings:
        details = (listing.address, listing.phone, listing.npi and f"NPI {listing.npi}")
        notes = (
            listing.specialty,
            listing.status,
            listing.network_status and f"network: {listing.network_status}",
            listing.absence,
        )
        rows.append((str(listing), barred(listing.name, *notes)))
        if person := listing.person:
            said = (
                person.credential,
                person.gender,
                person.licence and f"licence {person.whole_licence}",
                person.organization,
            )
            rows += [("", barred(*said))] * any(said)
        if any(details):
            rows.append(("", barred(*details)))
        if plans and listing.plans:
            rows.append(("", f"{'plans' if listing.gone_run is None else 'past plans'}: {'; '.join(listing.plans)}"))
        if listing.carried:
            rows.append(("", f"from an earlier row: {', '.join(listing.carried)}"))
    print_table((), rows)


def print_links(links: Iterable[Link]) -> None:
    print_table((), [(str(link.a), str(link.b), link.reason + scored(link)) for link in links])


def print_evidence(link: Link, indent: int = 2) -> None:
    print_table((), [(f"{evidence.weight:+6.2f}", evidence.reason) for evidence in link.evidence], indent)


def print_decisions(decisions: Iterable[DecisionRecord]) -> None:
    rows = []
    for each in decisions:
        state = (
            " by ".join(filter(None, (each.ended or "in force", each.ended_by))) + " from the next run" * each.pending
        )
        said = each.summary + (f': "{each.reason}"' if each.reason else "")
        rows.append((str(each.decision_id), each.decided_at.date(), each.author, state, said))
    print_table(("number", "on", "by", "state", "decision"), rows)


def print_decision(decision: DecisionRecord, as_json: bool) -> None:
    """What a command has just done."""
    if as_json:
        emit(decision)
        return
    click.echo(
        plain(f"{'Undid' if decision.ended else 'Recorded'} decision {decision.decision_id}: {decision.summary}.")
    )
    if decision.pending:
        click.echo("This takes effect at the next sync, or now with `oneclinic review apply`.")
    elif decision.ended:
        click.echo("No sync had applied it.")


def print_preview(preview: DecisionPreview) -> None:
    from oneclinic.kinds import kind_of

    click.secho(f"This leaves {counted(len(preview.clinics), kind_of(preview.kept_id))}:", bold=True)
    for clinic in preview.clinics:
        click.echo(plain(f"  {clinic.name}, {clinic.address}" + " (retired)" * (clinic.status != "active")))
        facts = {
            "id": clinic.clinic_id or "a new one",
            "redirected": " ".join(clinic.merged_from),
            "listings": " ".join(map(str, clinic.listings)),
        }
        for each in clinic.changes:
            facts[each.label] = f"{each.after or 'none'} (was {' / '.join(each.replaced)})"
        print_table((), [fact for fact in facts.items() if fact[1]], indent=4)
    for warning in preview.warnings:
        click.secho(plain(f"Warning: {warning}"), fg="yellow")


def preview_and_decide(
    preview: Callable[[], DecisionPreview],
    decide: Callable[[str | None], DecisionRecord],
    version: str | None,
    dry_run: bool,
    as_json: bool,
) -> None:
    """`decide` is given the version that was previewed."""
    if dry_run:
        (emit if as_json else print_preview)(preview())
        return
    if not as_json:
        # A decision that was made already has no preview, and making it says what to do.
        with suppress(ConflictError):
            shown = preview()
            print_preview(shown)
            version = version or shown.version
    print_decision(decide(version), as_json)


def scored(link: Link) -> str:
    return "" if link.score is None else f" (score {link.score:+.2f})"
