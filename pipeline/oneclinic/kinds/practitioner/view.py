"""A practitioner as people see and correct them."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING, Any

import msgspec

from oneclinic.kinds.clinic import view as clinic
from oneclinic.kinds.practitioner import PARTICULARS
from oneclinic.kinds.view import PossibleDuplicate, TextTable, View, Wording
from oneclinic.model.phrases import barred
from oneclinic.records import Listing, PractitionerDetail, as_text
from oneclinic.store.connection import Connection
from oneclinic.store.practitioners import roles_of

if TYPE_CHECKING:
    from oneclinic.directory import Directory
    from oneclinic.vocabulary.specialties import Vocabulary

_SHARED = ("specialties", "plans", "npis", "languages", "accepting_patients", "extra")
LINEAGE = {
    "name": "name",
    "middle_name": "person.middle_name",
    "suffix": "person.suffix",
    "credentials": "person.credential",
    "gender": "person.gender",
    "licences": "person.whole_licence",
    **{field: clinic.LINEAGE[field] for field in _SHARED},
}
# Their places, phones and plans belong to their roles.
CORRECTABLE = {
    "name": "Give the whole name, such as Jane M. Example",
    "credentials": "Give their letters, such as MD, PhD",
    "gender": "Give F or M",
    **{field: clinic.CORRECTABLE[field] for field in ("specialty", "npi", "languages")},
}
_IN_WHOLE_NAMES = ("middle_name", "suffix", "credentials")


class PractitionerView(View[PractitionerDetail]):
    template = "practitioner.html"
    wording = Wording(
        it="them",
        its="Their",
        itself="this record",
        is_closed="they no longer practise",
        close="No longer practises",
        keep_open="Still practises",
        pair_question="One practitioner or two?",
        closure_question="Do they still practise?",
        closure_heading="Do they still practise?",
        id_label="practitioner id",
        badge="practitioner",
        example_correction="credentials=MD",
        not_correctable=" A practitioner's places and plans are their listings': hide one that is wrong.",
    )
    lineage = LINEAGE
    correctable = CORRECTABLE
    shares_npis = False
    # A person keeps every workplace, so no address or phone is given up.
    previewed = ("name", "credentials", "gender", "licences", "specialties", "npis", "plans", "languages")

    def detail(self, conn: Connection, row: dict[str, Any], run: int) -> PractitionerDetail:
        particulars: dict[str, Any] = (
            dict.fromkeys(PARTICULARS) | {"credentials": [], "licences": []} | (row["person"] or {})
        )
        own = {"practitioner_id": row["clinic_id"], "roles": roles_of(conn, row["clinic_id"], run)}
        return msgspec.convert(row | particulars | own, PractitionerDetail)

    def facts(self, entity: PractitionerDetail) -> dict[str, str | None]:
        return {
            "gender": entity.gender,
            "specialties": as_text(entity.specialties),
            "NPIs": as_text(entity.npis),
            "licences": as_text(entity.licences),
            "plans": as_text(entity.plans),
            "languages": as_text(entity.languages),
            "other names": as_text(entity.other_names),
        }

    def related(self, entity: PractitionerDetail) -> tuple[str, list[TextTable]]:
        tables = []
        for place, roles in entity.workplaces:
            where = f"clinic {place.clinic_id}" if place.clinic_id else "not a clinic of the directory"
            lines = (
                barred(place.phone, ", ".join(place.specialties), place.new_patients),
                place.plans and f"plans: {as_text(place.plans)}",
            )
            tables += [
                TextTable(2, [(barred(place.place_name, place.display_address or "No address", where),)]),
                TextTable(4, [(line,) for line in lines if line]),
                TextTable(4, [(str(role), role.reason) for role in roles]),
            ]
        return "Roles", tables

    def candidates(self, directory: Directory, query: str, limit: int) -> list[PossibleDuplicate]:
        hits = directory.search_practitioners(query, limit=limit).hits
        return [PossibleDuplicate(hit.id, hit.name, hit.roles[0].display_address, hit.roles[0].phone) for hit in hits]

    def written(self, entity: PractitionerDetail, listing: Listing, field: str) -> str:
        return super().written(entity, listing, field) or (listing.name if field in _IN_WHOLE_NAMES else "")

    def offered(self, listing: Listing, field: str) -> str:
        return as_text(attrgetter(LINEAGE.get(field, field))(listing))

    def read_pin(self, field: str, text: str, vocabulary: Vocabulary) -> dict[str, Any] | None:
        """A name comes with its parts, and credentials stay in the order in which they were typed."""
        if field not in ("name", "credentials", "gender"):
            return None
        import polars as pl

        from oneclinic.feeds.rows import SnapshotBuilder
        from oneclinic.kinds import KINDS
        from oneclinic.kinds.practitioner.record import person_parts, whole_name
        from oneclinic.model.listings import packed
        from oneclinic.normalize.listings import normalize

        rows = SnapshotBuilder("correction")
        rows.add("", 0, name=text if field == "name" else "Example")
        said = {{"credentials": "credential"}.get(field, field): pl.lit(" ".join(text.split()))}
        parts = person_parts(normalize(KINDS, rows.build().listings.with_columns(person=packed(said)), vocabulary))
        names = ("name", "first_name", "middle_name", "last_name", "suffix") if field == "name" else (field,)
        pins = next(parts.with_columns(name=whole_name()).select(names).iter_rows(named=True), {field: None})
        if field == "credentials":
            typed = text.upper().replace(".", "")
            return {field: sorted(pins[field] or [], key=lambda letters: typed.find(letters.upper()))}
        return pins
