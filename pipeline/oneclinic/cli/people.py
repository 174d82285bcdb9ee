"""Practitioners and their roles as text."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from oneclinic.cli.common import plain
from oneclinic.cli.output import counted, heading, print_table

if TYPE_CHECKING:
    from collections.abc import Sequence

    from oneclinic.records import ClinicPractitioner, Practitioner, PractitionerDetail

PLACES_SHOWN = 3  # in a hit
PEOPLE_SHOWN = 40  # of a clinic


def person_facts(person: PractitionerDetail) -> dict[str, str | None]:
    return {
        "gender": person.gender,
        "specialties": "; ".join(person.specialties),
        "NPIs": "; ".join(person.npis),
        "licences": "; ".join(person.licences),
        "plans": "; ".join(person.plans),
        "languages": "; ".join(person.languages),
        "other names": "; ".join(person.other_names),
    }


def print_workplaces(person: Practitioner) -> None:
    if person.roles:
        heading("Roles")
    for place, roles in person.workplaces:
        clinic = f"clinic {place.clinic_id}" if place.clinic_id else "not a clinic of the directory"
        _print_line("  ", place.place_name, place.display_address or "No address", clinic)
        _print_line("    ", place.phone, ", ".join(place.specialties), place.new_patients)
        _print_line("    ", place.plans and f"plans: {'; '.join(place.plans)}")
        print_table((), [(str(role), role.reason) for role in roles], indent=4)


def print_people(people: Sequence[ClinicPractitioner]) -> None:
    from oneclinic.records.search import some_of

    if people:
        heading(counted(len(people), "practitioner").capitalize())
    rows = [
        (each.display_name, each.practitioner_id, ", ".join(each.specialties), some_of(each.plans, 3))
        for each in people
    ]
    print_table((), rows[:PEOPLE_SHOWN])
    if len(people) > PEOPLE_SHOWN:
        click.echo("  --json gives them all.")


def print_person_hit(place: int, person: Practitioner) -> None:
    from oneclinic.records.search import some_of

    name = click.style(plain(person.display_name), bold=True)
    click.echo(f"{place:>2}. {name}  {click.style(person.practitioner_id, dim=True)}")
    _print_line("    ", ", ".join(person.specialties), person.languages and f"Languages: {', '.join(person.languages)}")
    places = person.workplaces
    for there, _ in places[:PLACES_SHOWN]:
        _print_line("    ", there.place_name, there.display_address, there.distance, there.phone, there.new_patients)
        _print_line("      ", there.plans and f"Plans: {some_of(there.plans)}")
    if len(places) > PLACES_SHOWN:
        click.echo(f"    and {counted(len(places) - PLACES_SHOWN, 'other place')}")


def _print_line(indent: str, *parts: object) -> None:
    if line := " | ".join(str(part) for part in parts if part):
        click.echo(indent + plain(line))
