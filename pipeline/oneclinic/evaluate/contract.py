"""The retrieval contract for one listing: while it is live its clinic is indexed, once; afterwards it leaves."""

from typing import Literal

import polars as pl

from oneclinic.evaluate.audit import clinic_faults, vocabulary_as_indexed
from oneclinic.evaluate.roles import wrong_roles_of
from oneclinic.kinds import kind_of
from oneclinic.model.pairs import ListingRef
from oneclinic.records import Listing, Record
from oneclinic.settings import Settings
from oneclinic.store import audit as reads
from oneclinic.store.connection import Connection, Database
from oneclinic.store.history import NOW
from oneclinic.store.metadata import load_metadata
from oneclinic.store.practitioners import roles_of
from oneclinic.store.reads import fetch_listings, key_columns
from oneclinic.store.retrieval import snapshot
from oneclinic.vocabulary.specialties import load_vocabulary

Clause = Literal["never indexed", "indexed twice", "should have left"]


class ListingCheck(Record, frozen=True, kw_only=True):
    listing: str
    clinic_id: str | None
    broken: Clause | None  # None while the contract holds
    reason: str


def check_listing(database: Database, settings: Settings, listing: ListingRef) -> ListingCheck:
    with snapshot(database) as conn:
        for found in fetch_listings(conn, "reads.listings", key_columns([listing])):
            if not kind_of(found.clinic_id).has_vector:
                return _check_role(conn, settings, found)
        stored = reads.stored_listing(conn, listing)
        broken, reason = _judge(conn, settings, listing, stored) if stored else _never_stored(conn, listing)
    return ListingCheck(
        listing=str(listing), clinic_id=stored.clinic_id if stored else None, broken=broken, reason=reason
    )


def _check_role(conn: Connection, settings: Settings, listing: Listing) -> ListingCheck:
    """A search finds an entity that has no vector through its roles."""
    role = next((each for each in roles_of(conn, listing.clinic_id, NOW) if each.ref == listing.ref), None)
    broken: Clause | None = None
    if str(listing) in wrong_roles_of(conn, pl.Series([listing.clinic_id]), load_vocabulary(settings.specialties)):
        broken = "should have left" if role and (listing.gone_run or listing.hidden) else "never indexed"
        reason = "Its role is not stored as it stands now. `oneclinic sync --full` puts that right."
    elif role:
        reason = f"It is a role at {f'the clinic {role.clinic_id}' if role.clinic_id else 'an address'}: {role.reason}."
    else:
        reason = f"It is no role now: {listing.absence or 'it has ended, or its practitioner is retired'}."
    return ListingCheck(listing=str(listing), clinic_id=listing.clinic_id, broken=broken, reason=reason)


def _never_stored(conn: Connection, listing: ListingRef) -> tuple[Clause, str]:
    if reason := reads.rejection(conn, listing):
        return "never indexed", f"Its row was rejected: {reason}. Correct the row and sync again."
    if listing.feed not in load_metadata(conn).feeds:
        return "never indexed", f'No feed is called "{listing.feed}". `oneclinic feed list` names them.'
    return "never indexed", "No snapshot of its feed has held this id, or the row was skipped."


def _judge(
    conn: Connection, settings: Settings, listing: ListingRef, stored: reads.StoredListing
) -> tuple[Clause | None, str]:
    ids = [stored.clinic_id]
    faults = clinic_faults(conn, vocabulary_as_indexed(load_metadata(conn).state, settings), ids)
    described = "; ".join(f"{part}: {fault}" for part, fault, _ in faults.unique().sort("part").iter_rows())
    repair = "`oneclinic check --repair` puts that right."
    if stored.gone_run is not None:
        is_indexed = stored.status != "active" and len(faults)
        if is_indexed or stored.has_passages or stored.claimed_by or reads.unsupported_clinics(conn, ids):
            return "should have left", f"It was delisted in run {stored.gone_run}, but a search can still find it."
        return None, f"It was delisted in run {stored.gone_run}, and has left the indexes."
    if stored.hidden:
        if stored.has_passages or stored.claimed_by:
            return "should have left", f"A reviewer has hidden it, but a search can still find it. {repair}"
        return None, "A reviewer has hidden it, and it has left the indexes."
    if stored.retired_reason in ("closed", "stale"):
        if len(faults) or stored.claimed_by:
            return "should have left", f"Its clinic is retired as {stored.retired_reason} ({described}). {repair}"
        return None, f"Its clinic is retired as {stored.retired_reason}, and has left the indexes."
    if len(stored.claimed_by) > 1:
        return "indexed twice", f"It is a source of {' and '.join(stored.claimed_by)}."
    if reads.repeated_ids(conn, ids) or str(listing) in reads.several_versions(conn, ids):
        return "indexed twice", f"An index holds its clinic or its passages more than once. {repair}"
    if stored.status != "active" or stored.claimed_by != ids:
        return "never indexed", "It is live, but it is not a source of an active clinic."
    if len(faults):
        return "never indexed", f"Its clinic is not indexed as it stands now ({described}). {repair}"
    waiting = f" It has been missing from its feed since {stored.missing_since}." if stored.missing_since else ""
    return None, f"Its clinic is indexed once.{waiting}"
