"""Clinics, listings and pairs as text."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from oneclinic.cli.common import plain
from oneclinic.cli.output import heading, print_table

if TYPE_CHECKING:
    from collections.abc import Iterable

    from oneclinic.records import ClinicDetail, DecisionRecord, Link, Listing


def print_clinic(clinic: ClinicDetail) -> None:
    """The merged record, its listings, and where each value came from."""
    click.secho(plain(clinic.name), bold=True)
    facts = {
        "id": clinic.clinic_id,
        "status": f"{clinic.status} ({clinic.retired_reason})" if clinic.retired_reason else clinic.status,
        "address": clinic.address,
        "phone": "; ".join(clinic.phones) or clinic.phone,
        "specialties": "; ".join(clinic.specialties),
        "plans": "; ".join(clinic.plans),
        "NPIs": "; ".join(clinic.npis),
        "licence": clinic.licence_status,
        "other names": "; ".join(clinic.other_names),
        "other addresses": "; ".join(clinic.other_addresses),
        "merged from": "; ".join(clinic.merged_from),
    }
    print_table((), [fact for fact in facts.items() if fact[1]])
    heading("Listings")
    print_listings(clinic.listings, plans=True)
    heading("Lineage")
    print_table(
        ("field", "from", "rule", "as written"),
        [(origin.field, str(origin), origin.rule, origin.raw) for origin in clinic.lineage],
    )


def print_listings(listings: Iterable[Listing], *, plans: bool = False) -> None:
    """A few short lines each, since columns for every field would not fit a terminal."""
    rows = []
    for listing in listings:
        details = (listing.address, listing.phone, listing.npi and f"NPI {listing.npi}")
        notes = (listing.specialty, listing.status, _absence(listing))
        rows.append((str(listing), " | ".join(filter(None, (listing.name, *notes)))))
        if any(details):
            rows.append(("", " | ".join(filter(None, details))))
        if plans and listing.plans:
            rows.append(("", f"plans: {'; '.join(listing.plans)}"))
    print_table((), rows)


def print_links(links: Iterable[Link]) -> None:
    print_table((), [(str(link.a), str(link.b), link.reason + scored(link)) for link in links])


def print_evidence(link: Link, indent: int = 2) -> None:
    print_table((), [(f"{evidence.weight:+6.2f}", evidence.reason) for evidence in link.evidence], indent)


def print_decisions(decisions: Iterable[DecisionRecord]) -> None:
    print_table(
        ("number", "verdict", "listing", "listing", "state", "on", "by", "reason"),
        [
            (
                str(each.decision_id),
                each.verdict,
                str(each.a),
                str(each.b),
                (each.ended or "in force") + (" from the next sync" if each.pending else ""),
                each.decided_at.date(),
                each.author,
                each.reason,
            )
            for each in decisions
        ],
    )


def scored(link: Link) -> str:
    return "" if link.score is None else f" (score {link.score:+.2f})"


def _absence(listing: Listing) -> str | None:
    if listing.gone_run is not None:
        return f"gone since run {listing.gone_run}"
    return f"missing since {listing.missing_since}" if listing.missing_since else None
