"""`oneclinic correct`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from oneclinic.cli.common import signature_options
from oneclinic.cli.describe import preview_and_decide, print_decision
from oneclinic.errors import UsageError

if TYPE_CHECKING:
    from oneclinic.directory import Directory


@click.command()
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
    """Pin a clinic's or practitioner's values, close or reopen the record, or hide a listing.

    The fields are name, street, unit, city, state, zip, phone, specialty, npi, plans, location (as LAT,LON), website,
    hours, languages and accepting_patients. `FIELD=` pins one as empty. A practitioner's fields are name,
    credentials, gender, specialty, npi and languages.
    `oneclinic review apply` publishes it, and `oneclinic review undo` takes it back.

    \b
    Example:
      oneclinic correct registry:HF41590 phone=217-555-0199 --reason "called the front desk"
    """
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
