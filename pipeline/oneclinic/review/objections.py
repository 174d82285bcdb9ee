"""Corrections whose values are each valid, but contradict the rest of the record or another record."""

from collections.abc import Mapping
from typing import Any

from oneclinic.errors import ConflictError, UsageError
from oneclinic.kinds import kind_of
from oneclinic.model.phrases import listed
from oneclinic.records import Clinic
from oneclinic.review.simulator import DecisionSimulator
from oneclinic.settings import Preferences
from oneclinic.store.connection import Connection
from oneclinic.store.history import NOW
from oneclinic.store.queries import query
from oneclinic.store.reads import fetch
from oneclinic.vocabulary.gazetteer import is_town_of, place_of
from oneclinic.vocabulary.specialties import Vocabulary


def refuse_contradictions(
    conn: Connection, entity_id: str, pins: Mapping[str, Any], vocabulary: Vocabulary, prefer: Preferences
) -> None:
    """Records are judged as the waiting decisions will leave them, so one that settles the matter counts at once."""
    kind = kind_of(entity_id)
    npis = [] if kind.view.shares_npis else pins.get("npis", [])
    if not npis and not pins.keys() & {"city", "state", "zip"}:
        return
    rivals = [id_ for id_ in _possible_holders(conn, npis) if kind_of(id_) is kind]
    simulator = DecisionSimulator(conn, [entity_id, *rivals], vocabulary)
    own_keys = {key for key, listing in simulator.listings.items() if listing.published == entity_id}
    coming = simulator.coming_records(prefer)
    others = [each.record for each in coming if not each.listing_keys & own_keys and not each.retired_reason]
    for own in (each.record for each in coming if each.listing_keys & own_keys):
        _refuse_stray_zip(own, pins)
        _refuse_taken_npis(own, npis, others)


def _possible_holders(conn: Connection, npis: list[str]) -> list[str]:
    """Those who have one of the NPIs, and those to whom a waiting decision may give one."""
    holders = [each.id for npi in npis for each in fetch(conn, Clinic, "reads.npi_holders", {"npi": npi, "run": NOW})]
    return holders + [id_ for (id_,) in conn.execute(query("review.with_waiting_npis"))] if npis else []


def _refuse_stray_zip(record: Clinic, pins: Mapping[str, Any]) -> None:
    """Only a part that the reviewer left out is questioned. Giving it too is how they say that it is right."""
    before = {"city": record.city, "state": record.state, "zip": record.zip}
    after = {part: pins.get(part, value) for part, value in before.items()}
    if not after["zip"] or not (place := place_of(after["zip"])):
        return
    fits = {
        "city": not after["city"] or is_town_of(after["zip"], after["city"]),
        "state": after["state"] in (None, place[1]),
    }
    clashes = [(part, "zip") for part, fit in fits.items() if not fit]
    changed = [part for clash in clashes if any(after[each] != before[each] for each in clash) for part in clash]
    if left_out := [part for part in before if part in changed and part not in pins]:
        raise UsageError(
            f"The ZIP {after['zip']} is in {', '.join(place)}, but the address would be in "
            f"{', '.join(filter(None, (after['city'], after['state'])))}. Nothing was recorded. "
            f"Give the {listed(left_out).replace('zip', 'ZIP')} too: the new value, or the old one if that is right."
        )


def _refuse_taken_npis(record: Clinic, npis: list[str], others: list[Clinic]) -> None:
    for other in others:
        if taken := [npi for npi in npis if npi in other.npis and npi not in record.npis]:
            raise ConflictError(
                f"The NPI {taken[0]} belongs to {other.name} ({other.id}), so nothing was recorded. "
                f"If the two are one {kind_of(other.id)}, merge them. If not, correct the other's NPI first."
            )
