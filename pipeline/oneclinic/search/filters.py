"""A search's filters, from what a user typed to what the indexes hold."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from importlib import import_module
from typing import Any

from rapidfuzz import fuzz, process, utils

from oneclinic.errors import UsageError
from oneclinic.settings import Settings
from oneclinic.store.connection import Connection
from oneclinic.store.retrieval import filter_values
from oneclinic.vocabulary.states import STATE_CODES, state_code
from oneclinic.vocabulary.words import STANDING_WORDS, fold

DEFAULT_MILES = 25.0
MAX_VALUE_LENGTH = 300
SUGGESTIONS = 3

_ZIP = re.compile(r"([0-9]{5})(?:-?[0-9]{4})?")


@dataclass(frozen=True, kw_only=True)
class Filters:
    """As the user wrote them. None and "" filter nothing."""

    specialty: str | None = None
    plan: str | None = None
    zip: str | None = None
    state: str | None = None
    licence_status: str | None = None
    near: str | None = None
    miles: float | None = None


@dataclass(frozen=True)
class Conditions:
    arguments: dict[str, Any]  # of search_clinics
    miles_to: Mapping[str, float] = field(default_factory=dict)  # by ZIP, under a distance filter


def conditions(conn: Connection, filters: Filters, settings: Settings) -> Conditions:
    """Raises UsageError for an unknown value, with the nearest known ones."""
    specialty, plan, prefix, state, licence, near = map(
        _typed, (filters.specialty, filters.plan, filters.zip, filters.state, filters.licence_status, filters.near)
    )
    if filters.miles is not None and not near:
        raise UsageError("A distance in miles needs a ZIP code to measure from. Give `near` too.")
    miles_to = _zips_within(near, DEFAULT_MILES if filters.miles is None else filters.miles) if near else {}
    arguments = {
        "specialties": _specialties(specialty, settings) if specialty else None,
        "any_plan": _known("plan", plan, filter_values(conn, "plan")) if plan else None,
        "zip_prefix": _zip_prefix(prefix) if prefix else None,
        "zips": sorted(miles_to) if near else None,
        "in_state": _state(state) if state else None,
        "licence": _licence(licence) if licence else None,
    }
    return Conditions(arguments, miles_to)


def _typed(value: str | None) -> str:
    value = " ".join(str(value or "").split())
    if len(value) > MAX_VALUE_LENGTH:
        raise UsageError(
            f"A filter's value has {len(value):,} characters; the limit is {MAX_VALUE_LENGTH}. Shorten it."
        )
    return value


def _unknown(kind: str, value: str, known: Iterable[str]) -> UsageError:
    nearest = process.extract(
        value, sorted(known), scorer=fuzz.WRatio, processor=utils.default_process, limit=SUGGESTIONS
    )
    names = ", ".join(f'"{name}"' for name, _, _ in nearest)
    advice = f"The nearest known: {names}." if names else f"No clinic has a {kind}; leave that filter out."
    return UsageError(f'No {kind} is called "{value}". {advice}')


def _known(kind: str, value: str, known: list[str]) -> list[str]:
    """Every known spelling of `value`. "Gold+" is not "Gold", so only case and spacing are overlooked."""
    if spellings := [each for each in known if each.casefold().split() == value.casefold().split()]:
        return spellings
    raise _unknown(kind, value, known)


def _specialties(wording: str, settings: Settings) -> list[str]:
    from oneclinic.vocabulary.specialties import load_vocabulary

    vocabulary = load_vocabulary(settings.specialties)
    if ids := vocabulary.classify(wording):
        return list(vocabulary.with_narrower(ids))
    raise _unknown("specialty", wording, (each.label for each in vocabulary.specialties.values()))


def _state(value: str) -> str:
    if code := state_code(value):
        return code
    raise _unknown("state", value, (name.title() if len(name) > 2 else name for name in STATE_CODES))


def _licence(value: str) -> str:
    for standing, wordings in STANDING_WORDS.items():
        if fold(value) in wordings:
            return standing
    raise _unknown("licence status", value, STANDING_WORDS)


def _zip_prefix(value: str) -> str:
    if whole := _ZIP.fullmatch(value):
        return whole[1]
    if not re.fullmatch("[0-9]{1,4}", value):
        raise UsageError(f'"{value}" is not a ZIP code or the start of one. Give one to five digits, such as 627.')
    return value


@lru_cache(64)
def _zips_within(centre: str, miles: float) -> dict[str, float]:
    """Distances run between the middles of ZIP codes."""
    zipcodes: Any = import_module("zipcodes")  # only this filter needs it, and it has no annotations

    if not (math.isfinite(miles) and miles >= 0):
        raise UsageError(f"{miles} is not a distance. Give a number of miles, 0 or more.")
    if not (whole := _ZIP.fullmatch(centre)):
        raise UsageError(f'"{centre}" is not a ZIP code. To search near a place, give its five digits.')
    entries = [entry for entry in zipcodes.matching(whole[1]) if _is_located(entry)]
    if not entries:
        known = (entry["zip_code"] for entry in zipcodes.similar_to(whole[1][:2]) if _is_located(entry))
        nearest = sorted(known, key=lambda code: abs(int(code) - int(whole[1])))[:SUGGESTIONS]
        advice = f"The nearest numbers with one: {', '.join(nearest)}." if nearest else "Check its digits."
        raise UsageError(f"No location is known for the ZIP code {whole[1]}. {advice}")
    latitude, longitude = float(entries[0]["lat"]), float(entries[0]["long"])
    return {whole[1]: 0.0} | {
        entry["zip_code"]: round(zipcodes.haversine(longitude, latitude, float(entry["long"]), float(entry["lat"])), 1)
        for entry in zipcodes.filter_by_coordinates(latitude, longitude, miles)
        if _is_located(entry)
    }


def _is_located(entry: Mapping[str, Any]) -> bool:
    return bool(float(entry["lat"] or 0) or float(entry["long"] or 0))
