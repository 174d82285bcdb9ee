"""A clinic as people see and correct it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import msgspec

from oneclinic.kinds.view import PossibleDuplicate, TextTable, View, Wording
from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.model.phrases import counted, some_of
from oneclinic.records import ClinicDetail, Listing, as_text
from oneclinic.store.connection import Connection
from oneclinic.store.practitioners import people_at

if TYPE_CHECKING:
    from oneclinic.directory import Directory

PEOPLE_SHOWN = 40

LINEAGE = {
    "name": "name",
    "address": "address",
    "state": "zip",
    "zip": "zip",
    "unit": "address",
    "phone": "phone",
    "specialties": "specialty",
    "plans": "plans",
    "npis": "npi",
    "licence_status": "status",
    **{field: field for field in ("location", *PLAIN_FIELDS, "extra")},
}
CORRECTABLE = {
    "name": "Give the whole name, such as Jane M. Example",
    "street": "Give a street or a PO box, such as 40 Example Ave Ste 2",
    "unit": "Give a suite, floor or building, such as 210",
    "city": "Give the town's name",
    "state": "Give a US state's name or code",
    "zip": "Give five digits",
    "phone": "Give a valid North American number with its area code",
    "specialty": "Give a wording that the vocabulary knows, or a taxonomy code",
    "npi": "Give ten digits that pass the NPI's check digit",
    "plans": "Give the plans' names",
    "location": "Give a latitude and longitude near the clinic's ZIP, such as 39.7817,-89.6501",
    **{name: field.advice for name, field in PLAIN_FIELDS.items()},
}


class ClinicView(View[ClinicDetail]):
    template = "clinic.html"
    wording = Wording(
        it="it",
        its="Its",
        itself="it",
        is_closed="it has closed",
        close="It has closed",
        keep_open="It is open",
        pair_question="One clinic or two?",
        closure_question="Has it closed?",
        closure_heading="Has this clinic closed?",
        id_label="id",
        badge=None,
        example_correction="phone=217-555-0142",
    )
    lineage = LINEAGE
    correctable = CORRECTABLE
    shares_npis = True  # the sites of a chain do
    previewed = ("name", "address", "phone", "specialties", "npis", "plans", "licence_status", *PLAIN_FIELDS)

    def detail(self, conn: Connection, row: dict[str, Any], run: int) -> ClinicDetail:
        people = people_at(conn, [row["clinic_id"]], run).get(row["clinic_id"], [])
        return msgspec.convert(row | {"practitioners": people}, ClinicDetail)

    def facts(self, entity: ClinicDetail) -> dict[str, str | None]:
        extension = f" ext. {entity.phone_extension}" * bool(entity.phone_extension)
        return {
            "name": entity.name if entity.name != (entity.display_name or entity.name) else None,
            "address": entity.display_address or entity.address,
            "location": entity.location + " (approximate)" * bool(entity.location_approximate),
            "phone": as_text([phone + extension * (phone == entity.phone) for phone in entity.phones]),
            **{field.label.lower(): as_text(getattr(entity, name)) for name, field in PLAIN_FIELDS.items()},
            "specialties": as_text(entity.specialties),
            "plans": as_text(entity.plan_labels),
            "NPIs": as_text(entity.npis),
            "licence": entity.licence_status,
            "other names": as_text(entity.other_names),
            "other addresses": as_text(entity.other_addresses),
        }

    def related(self, entity: ClinicDetail) -> tuple[str, list[TextTable]]:
        rows = [
            (each.display_name, each.practitioner_id, ", ".join(each.specialties), some_of(each.plans, 3))
            for each in entity.practitioners
        ]
        tables = [TextTable(2, rows[:PEOPLE_SHOWN])] if rows else []
        if len(rows) > PEOPLE_SHOWN:
            tables.append(TextTable(2, [("--json gives them all.",)]))
        return counted(len(rows), "practitioner"), tables

    def candidates(self, directory: Directory, query: str, limit: int) -> list[PossibleDuplicate]:
        hits = directory.search_page(query, limit=limit).hits
        return [PossibleDuplicate(hit.id, hit.name, hit.address, hit.phone) for hit in hits]

    def is_inferred(self, entity: ClinicDetail, field: str) -> bool:
        return field == "location" and bool(entity.location_approximate)

    def written(self, entity: ClinicDetail, listing: Listing, field: str) -> str:
        return listing.address if self.is_inferred(entity, field) else super().written(entity, listing, field)

    def offered(self, listing: Listing, field: str) -> str:
        if field == "street":
            return " ".join(filter(None, (listing.street, listing.street2)))
        return super().offered(listing, "street2" if field == "unit" else field)
