"""One clinic or practitioner with everything behind it, now or on an earlier day."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from operator import attrgetter
from typing import Any

import msgspec
from msgspec.structs import asdict

from oneclinic.errors import ConflictError, NotFoundError, UsageError
from oneclinic.model.pairs import ListingRef
from oneclinic.model.person import PARTICULARS, is_person_id, kind_of
from oneclinic.records import (
    Clinic,
    ClinicDetail,
    Detail,
    Event,
    Listing,
    Origin,
    Practitioner,
    PractitionerDetail,
    as_text,
)
from oneclinic.review.links import link_of
from oneclinic.review.versions import version_of
from oneclinic.store import practitioners, review
from oneclinic.store.connection import Connection
from oneclinic.store.history import NOW, run_of_day
from oneclinic.store.reads import fetch, fetch_listings, fetch_rows, listings_by_ref, scalar

ID_OR_PREFIX = re.compile(r"[0-9a-fp][0-9a-f]{5,23}")

# Each key of a lineage, in the order shown, with the listing's field behind it.
RAW_FIELDS = {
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
    **{field: field for field in ("location", "website", "hours", "languages", "accepting_patients", "extra")},
}
_OF_PEOPLE = {
    "name": "name",
    "middle_name": "person.middle_name",
    "suffix": "person.suffix",
    "credentials": "person.credential",
    "gender": "person.gender",
    "licences": "person.whole_licence",
    **{key: RAW_FIELDS[key] for key in ("specialties", "plans", "npis", "languages", "accepting_patients", "extra")},
}
_IN_WHOLE_NAMES = ("middle_name", "suffix", "credentials")


def clinic_detail(conn: Connection, key: str, as_of: date | None = None, system: str | None = None) -> Detail:
    """`key` is a clinic's id, the start of one, a listing's `feed:source_id` or an id of the `system`.

    A merged id leads to its survivor.
    """
    run = run_of_day(conn, as_of)
    asked = _of_system(conn, key.strip(), system, run) if system else _clinic_id(conn, key.strip(), run)
    stored = _row(conn, asked, run)
    own_id = stored["clinic_id"]
    record: Clinic | Practitioner
    if is_person_id(own_id):
        particulars: dict[str, Any] = (
            dict.fromkeys(PARTICULARS) | {"credentials": [], "licences": []} | (stored["person"] or {})
        )
        roles = {"practitioner_id": own_id, "roles": practitioners.roles_of(conn, own_id, run)}
        record = msgspec.convert(stored | particulars | roles, Practitioner)
    else:
        record = msgspec.convert(stored, Clinic)
    ids = {"ids": [own_id, *record.merged_from], "run": run}
    listings = fetch_listings(conn, "reads.clinic_listings", ids)
    dates = {feed["name"]: feed["last_good"] for feed in fetch_rows(conn, "reads.feed_dates", {"run": run})}
    fields: dict[str, Any] = asdict(record) | {
        "redirected_from": None if asked == own_id else asked,
        "retired_reason": stored["retired_reason"],
        "listings": listings,
        "lineage": list(_origins(record, stored["lineage"], listings, dates)),
        "links": [link_of(pair) for pair in stored["links"]],
        "history": fetch(conn, Event, "reads.history", ids),
        "decisions": review.decisions(conn, ended=True, clinics=[own_id], applied_by=run if as_of else None),
        "version": None if as_of else version_of(conn, [own_id]),
    }
    if is_person_id(own_id):
        return PractitionerDetail(**fields)
    return ClinicDetail(**fields, practitioners=practitioners.people_at(conn, [own_id], run).get(own_id, []))


def find_clinic(conn: Connection, key: str) -> Clinic:
    return msgspec.convert(_row(conn, _clinic_id(conn, key.strip(), NOW), NOW), Clinic)


def find_listing(conn: Connection, key: str | ListingRef) -> Listing:
    """A clinic's id stands for its oldest listing, live and shown if it has one."""
    if isinstance(key, ListingRef) or not ID_OR_PREFIX.fullmatch(key.strip().lower()):
        ref = key if isinstance(key, ListingRef) else ListingRef.parse(key)
        return listings_by_ref(conn, [ref])[ref]
    clinic = find_clinic(conn, key)
    listings = fetch_listings(conn, "reads.clinic_listings", {"ids": [clinic.clinic_id], "run": NOW})
    if not listings:
        raise ConflictError(f"The {kind_of(clinic.clinic_id)} {clinic.clinic_id} has no listings left. Choose another.")
    return min(listings, key=lambda each: (each.gone_run is not None, each.hidden, each.closing, each.listing_key))


def refuse_two_kinds(a: Listing, b: Listing) -> None:
    if is_person_id(a.clinic_id) != is_person_id(b.clinic_id):
        person, clinic = (a, b) if is_person_id(a.clinic_id) else (b, a)
        raise UsageError(f"{person} is a practitioner and {clinic} is a clinic. Name two of one kind.")


def _row(conn: Connection, clinic_id: str, run: int) -> dict[str, Any]:
    for row in fetch_rows(conn, "reads.clinic_as_of", {"id": clinic_id, "run": run}):
        return _row(conn, row["merged_into"], run) if row["merged_into"] else row
    raise NotFoundError(
        f"The id {clinic_id} had not been issued by that day. `oneclinic show {clinic_id}` gives its history."
    )


def _clinic_id(conn: Connection, key: str, run: int) -> str:
    if ":" in key:
        ref = ListingRef.parse(key)
        if run == NOW:
            return listings_by_ref(conn, [ref])[ref].clinic_id
        if "\0" not in key and (clinic_id := scalar(conn, "reads.clinic_of_listing", {**ref._asdict(), "run": run})):
            return str(clinic_id)
        raise NotFoundError(f'There was no listing "{ref}" on that day. Give the clinic\'s id instead.')
    found = (
        fetch_rows(conn, "reads.ids_starting", {"prefix": key.lower()}) if ID_OR_PREFIX.fullmatch(key.lower()) else []
    )
    if len(found) > 1:
        raise NotFoundError(f'Several {kind_of(key.lower())} ids start with "{key}". Give more digits.')
    if not found:
        raise NotFoundError(
            f'No {kind_of(key) if ID_OR_PREFIX.fullmatch(key) else "clinic"} has the id "{key}". '
            "Give an id from `oneclinic search`, or a listing as feed:source_id."
        )
    return str(found[0]["clinic_id"])


def _of_system(conn: Connection, key: str, system: str, run: int) -> str:
    asked = {"system": system.replace("\0", ""), "id": key.replace("\0", ""), "run": run}
    found = [row["clinic_id"] for row in fetch_rows(conn, "reads.clinics_of_external_id", asked)]
    if len(found) > 1:
        raise ConflictError(
            f'The {system} id "{key}" is on listings of {len(found)} clinics since a split: {", ".join(found)}. '
            "Show one by its own id, or import the system's ids again with --replace."
        )
    if not found:
        systems = [row["system"] for row in fetch_rows(conn, "reads.systems")]
        known = f'No clinic has the {system} id "{key}"' if system in systems else f'No ids were imported as "{system}"'
        raise NotFoundError(f"{known}. The systems: {', '.join(systems) or 'none'}. `oneclinic ids import` adds ids.")
    return str(found[0])


def _origins(
    clinic: Clinic | Practitioner, lineage: Mapping[str, Any], listings: list[Listing], dates: Mapping[str, date | None]
) -> Iterator[Origin]:
    by_ref = {listing.ref: listing for listing in listings}
    for field, raw_field in (RAW_FIELDS if isinstance(clinic, Clinic) else _OF_PEOPLE).items():
        origin, value = dict(lineage.get(field) or {}), as_text(getattr(clinic, field))
        origin["also"] = tuple(clinic.sources[position] for position in origin.get("also", ()))
        if number := origin.get("decision_id"):
            yield Origin(
                field=field, value=value, raw=value, feed="correction", source_id=str(number), as_of=None, **origin
            )
        elif origin.get("feed"):
            listing = by_ref.get(ListingRef(origin["feed"], origin["source_id"]))
            is_rough = field == "location" and isinstance(clinic, Clinic) and clinic.location_approximate
            raw = attrgetter("address" if is_rough else raw_field)(listing) if listing else None
            yield Origin(
                field=field,
                value=value,
                raw=as_text(raw or (listing.name if listing and field in _IN_WHOLE_NAMES else raw)),
                as_of=dates.get(origin["feed"]),
                **origin,
            )
