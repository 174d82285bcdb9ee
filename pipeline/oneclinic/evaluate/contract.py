"""What must hold of each listing: while it is live it is indexed once, in a clinic or as a role, and then it leaves."""

from typing import Literal

import msgspec
import polars as pl

from oneclinic.canonical.roles import role_changes
from oneclinic.evaluate.audit import Finding, clinic_faults, vocabulary_as_indexed
from oneclinic.kinds import kind_of
from oneclinic.model.entities import DOOR, ROLE
from oneclinic.model.feeds import FeedTrust
from oneclinic.model.pairs import ListingRef
from oneclinic.records import Listing, Record
from oneclinic.roles.attach import attach
from oneclinic.settings import Settings
from oneclinic.store import audit as reads
from oneclinic.store import retrieval
from oneclinic.store import roles as store
from oneclinic.store.connection import Connection, Database
from oneclinic.store.history import NOW
from oneclinic.store.metadata import load_metadata
from oneclinic.store.practitioners import roles_of
from oneclinic.store.reads import fetch_listings, key_columns, scalar, snapshot
from oneclinic.sync.roles import ROLE_TRUST, batches, derive_doors, derive_roles, split_by_kind, stored_roles
from oneclinic.vocabulary.specialties import Vocabulary, load_vocabulary

Clause = Literal["never indexed", "indexed twice", "should have left"]


class ListingCheck(Record, frozen=True, kw_only=True):
    listing: str
    clinic_id: str | None
    broken: Clause | None  # None while the contract holds
    reason: str


def check_listing(database: Database, settings: Settings, listing: ListingRef) -> ListingCheck:
    with retrieval.snapshot(database) as conn:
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
    if reason := scalar(conn, "audit.rejection", listing._asdict()):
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
        if is_indexed or stored.has_passages or stored.claimed_by or reads.column(conn, "unsupported_clinics", ids=ids):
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
    if reads.column(conn, "repeated_ids", ids=ids) or str(listing) in reads.several_versions(conn, ids):
        return "indexed twice", f"An index holds its clinic or its passages more than once. {repair}"
    if stored.status != "active" or stored.claimed_by != ids:
        return "never indexed", "It is live, but it is not a source of an active clinic."
    if len(faults):
        return "never indexed", f"Its clinic is not indexed as it stands now ({described}). {repair}"
    waiting = f" It has been missing from its feed since {stored.missing_since}." if stored.missing_since else ""
    return None, f"Its clinic is indexed once.{waiting}"


def wrong_roles(conn: Connection, vocabulary: Vocabulary) -> list[str]:
    """The `feed:source_id` of each role that is missing, left behind or different. It trusts no derived table."""
    if not store.role_extent(conn).has_people:
        return []
    clinics, people = split_by_kind(store.everyone(conn))
    doors = pl.concat([DOOR.to_frame(), *(derive_doors(conn, some, vocabulary) for some in batches(clinics))])
    return sorted({name for some in batches(people) for name in wrong_roles_of(conn, some, vocabulary, doors)})


def wrong_roles_of(
    conn: Connection, people: pl.Series, vocabulary: Vocabulary, doors: pl.DataFrame | None = None
) -> list[str]:
    """By default against the stored doors."""
    trust = msgspec.convert(load_metadata(conn).state.get(ROLE_TRUST, {}), dict[str, FeedTrust])
    roles = derive_roles(conn, people, trust, vocabulary)
    doors = store.load(conn, "doors", roles["door"]) if doors is None else doors.join(roles, on="door", how="semi")
    roles = attach(roles, doors, vocabulary).select(ROLE.names())
    left, written, _ = role_changes(roles, stored_roles(conn, people, roles), 0)
    return [name for side in (left, written) for name in side["feed"] + ":" + side["source_id"]]


def unlike_roles(database: Database, settings: Settings) -> Finding:
    with snapshot(database) as conn:
        return Finding.of(wrong_roles(conn, load_vocabulary(settings.specialties)))
