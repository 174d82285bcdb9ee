"""One clinic or practitioner with everything behind it, now or on an earlier day."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

import msgspec
from msgspec.structs import replace

from oneclinic.errors import ConflictError, NotFoundError, UsageError
from oneclinic.kinds import ID_START, kind_of
from oneclinic.model.pairs import ListingRef
from oneclinic.model.phrases import barred, some_of
from oneclinic.records import (
    Clinic,
    Detail,
    Event,
    Listing,
    Origin,
    as_text,
)
from oneclinic.review.decision_log import find_decisions, version_of
from oneclinic.review.links import link_of
from oneclinic.store.connection import Connection
from oneclinic.store.history import NOW, run_of_day
from oneclinic.store.reads import fetch, fetch_listings, fetch_rows, listings_by_ref, scalar

ID_OR_PREFIX = re.compile(ID_START + "[0-9a-f]{5,23}")
_NPI = re.compile("[0-9]{10}")
_HOLDERS_SHOWN = 50


def entity_detail(conn: Connection, key: str, as_of: date | None = None, system: str | None = None) -> Detail:
    """`key` is an id, the start of one, an NPI, a listing's `feed:source_id` or an id of the `system`.

    A merged id leads to its survivor.
    """
    run = run_of_day(conn, as_of)
    asked = _of_system(conn, key.strip(), system, run) if system else _clinic_id(conn, key.strip(), run)
    stored = _row(conn, asked, run)
    own_id = stored["clinic_id"]
    ids = {"ids": [own_id, *stored["merged_from"]], "run": run}
    shared = {
        "redirected_from": None if asked == own_id else asked,
        "listings": fetch_listings(conn, "reads.clinic_listings", ids),
        "lineage": [],
        "links": [link_of(pair) for pair in stored["links"]],
        "history": fetch(conn, Event, "reads.history", ids),
        "decisions": find_decisions(conn, ended=True, clinics=[own_id], applied_by=run if as_of else None),
        "version": None if as_of else version_of(conn, [own_id]),
    }
    entity: Detail = kind_of(own_id).view.detail(conn, stored | shared, run)
    dates = {feed["name"]: feed["last_good"] for feed in fetch_rows(conn, "reads.feed_dates", {"run": run})}
    return replace(entity, lineage=list(_origins(entity, stored["lineage"], dates)))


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
    if kind_of(a.clinic_id) is not kind_of(b.clinic_id):
        both = sorted((a, b), key=lambda each: each.clinic_id, reverse=True)
        raise UsageError(
            f"{' and '.join(f'{each} is a {kind_of(each.clinic_id)}' for each in both)}. Name two of one kind."
        )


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
    if _NPI.fullmatch(key):
        if holder := _of_npi(conn, key, run, [row["clinic_id"] for row in found]):
            return holder
        if not found:
            raise NotFoundError(
                f"No record {'has' if run == NOW else 'then had'} the NPI {key}, and no id starts with those digits. "
                "Look for the name with `oneclinic search`."
            )
    if len(found) > 1:
        raise NotFoundError(f'Several {kind_of(key.lower())} ids start with "{key}". Give more digits.')
    if not found:
        raise NotFoundError(
            f'No {kind_of(key) if ID_OR_PREFIX.fullmatch(key) else "clinic"} has the id "{key}". '
            "Give an id from `oneclinic search`, or a listing as feed:source_id."
        )
    return str(found[0]["clinic_id"])


def _of_npi(conn: Connection, npi: str, run: int, ids_starting: list[str]) -> str | None:
    """A retired record counts only if no active one has the NPI. Ten digits may also be the start of an id."""
    holders = fetch(conn, Clinic, "reads.npi_holders", {"npi": npi, "run": run})
    holders = [each for each in holders if each.status == "active"] or holders
    if not holders:
        return None
    lines = {id_: f"{id_}  its id starts with those digits" for id_ in ids_starting}
    for each in holders:
        retired = each.status == "retired" and "retired"
        lines[each.id] = f"{each.id}  {barred(each.name, kind_of(each.id), each.address, retired)}"
    if len(lines) > 1:
        listed = some_of([f"\n  {line}" for line in lines.values()], _HOLDERS_SHOWN, "")
        raise ConflictError(f"The NPI {npi} fits {len(lines):,} records. Name one by its id:{listed}")
    return holders[0].id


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


def _origins(entity: Detail, lineage: Mapping[str, Any], dates: Mapping[str, date | None]) -> Iterator[Origin]:
    view, by_ref = kind_of(entity.id).view, {listing.ref: listing for listing in entity.listings}
    for field in view.lineage:
        origin, value = dict(lineage.get(field) or {}), as_text(getattr(entity, field))
        origin["also"] = tuple(entity.sources[position] for position in origin.get("also", ()))
        if number := origin.get("decision_id"):
            yield Origin(
                field=field, value=value, raw=value, feed="correction", source_id=str(number), as_of=None, **origin
            )
        elif origin.get("feed"):
            listing = by_ref.get(ListingRef(origin["feed"], origin["source_id"]))
            raw = view.written(entity, listing, field) if listing else ""
            yield Origin(field=field, value=value, raw=raw, as_of=dates.get(origin["feed"]), **origin)
