"""One clinic with everything behind it."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from msgspec.structs import asdict

from oneclinic.errors import NotFoundError
from oneclinic.model.pairs import ListingRef
from oneclinic.records import Clinic, ClinicDetail, Event, Listing, Origin
from oneclinic.review.links import link_of
from oneclinic.store import review
from oneclinic.store.connection import Connection
from oneclinic.store.reads import clinics_by_id, fetch, fetch_rows, listings_by_ref

ID_OR_PREFIX = re.compile(r"[0-9a-f]{6,24}")

# The listing's field behind each of a clinic's, where the two are named differently.
RAW_FIELDS = {"specialties": "specialty", "npis": "npi", "licence_status": "status", "unit": "address"}


def clinic_detail(conn: Connection, key: str) -> ClinicDetail:
    """`key` is a clinic's id, the start of one, or a listing's `feed:source_id`. A merged id leads to its survivor."""
    asked, survivor = _find(conn, key.strip())
    clinic = clinics_by_id(conn, [survivor or asked])[survivor or asked]
    this = {"id": clinic.clinic_id}
    [stored] = fetch_rows(conn, "reads.provenance", this)
    listings = fetch(conn, Listing, "reads.clinic_listings", this)
    dates = {feed["name"]: feed["last_good"] for feed in fetch_rows(conn, "reads.feed_dates")}
    return ClinicDetail(
        **asdict(clinic),
        redirected_from=asked if survivor else None,
        retired_reason=stored["retired_reason"],
        listings=listings,
        lineage=list(_origins(clinic, stored["lineage"], listings, dates)),
        links=[link_of(pair) for pair in stored["links"]],
        history=fetch(conn, Event, "reads.history", {"ids": [clinic.clinic_id, *clinic.merged_from]}),
        decisions=review.decisions(conn, ended=True, clinic_id=clinic.clinic_id),
    )


def _find(conn: Connection, key: str) -> tuple[str, str | None]:
    """The whole id, and the one that it has merged into."""
    if ":" in key:
        ref = ListingRef.parse(key)
        key = listings_by_ref(conn, [ref])[ref].clinic_id
    found = (
        fetch_rows(conn, "reads.ids_starting", {"prefix": key.lower()}) if ID_OR_PREFIX.fullmatch(key.lower()) else []
    )
    if len(found) > 1:
        raise NotFoundError(f'Several clinic ids start with "{key}". Give more digits.')
    if not found:
        raise NotFoundError(
            f'No clinic has the id "{key}". Give an id from `oneclinic search`, or a listing as feed:source_id.'
        )
    return found[0]["clinic_id"], found[0]["merged_into"]


def _origins(
    clinic: Clinic, lineage: Mapping[str, Any], listings: list[Listing], dates: Mapping[str, date | None]
) -> Iterator[Origin]:
    by_ref = {listing.ref: listing for listing in listings}
    for field, origin in lineage.items():
        if origin and origin["feed"]:
            listing = by_ref.get(ListingRef(origin["feed"], origin["source_id"]))
            yield Origin(
                field=field,
                value=_text(getattr(clinic, field)),
                raw=_text(getattr(listing, RAW_FIELDS.get(field, field), None)),
                feed=origin["feed"],
                source_id=origin["source_id"],
                rule=origin["rule"],
                as_of=dates.get(origin["feed"]),
            )


def _text(value: str | list[str] | None) -> str:
    return "; ".join(value) if isinstance(value, list) else value or ""
