"""A search's filters, from what a user typed to what the indexes hold."""

import math
import re
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from typing import Any

from rapidfuzz import fuzz, process, utils

from oneclinic.errors import UsageError
from oneclinic.search.geography import SUGGESTIONS, ZIP, centre_of, zips_within
from oneclinic.search.knowledge import Knowledge
from oneclinic.settings import Settings
from oneclinic.store.ranking import Point
from oneclinic.vocabulary.languages import language_name
from oneclinic.vocabulary.specialties import load_vocabulary
from oneclinic.vocabulary.states import STATE_CODES, state_code
from oneclinic.vocabulary.words import STANDING_WORDS, fold

DEFAULT_MILES = 25.0
MAX_VALUE_LENGTH = 300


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
    language: str | None = None
    accepting: bool | None = None

    @property
    def is_empty(self) -> bool:
        return all(value is None or not str(value).strip() for value in astuple(self))


@dataclass(frozen=True)
class Conditions:
    filters: dict[str, Any]  # by the names of the `passes_` parts of the ranking's SQL
    centre: Point | None = None
    miles: float | None = None


def conditions(filters: Filters, known: Knowledge, settings: Settings, plans: list[str]) -> Conditions:
    """`plans` come from the query. Raises UsageError for an unknown value, with the nearest known ones."""
    specialty, plan, prefix, state, licence, near, language = (
        _typed(getattr(filters, name))
        for name in ("specialty", "plan", "zip", "state", "licence_status", "near", "language")
    )
    values = {
        "specialties": _specialties(specialty, settings) if specialty else None,
        "any_plan": _known("plan", plan, known.plan_names) if plan else plans or None,
        "zip_prefix": _zip_prefix(prefix) if prefix else None,
        "in_state": _state(state) if state else None,
        "licence": _licence(licence) if licence else None,
        "languages": _languages(language, known.languages) if language else None,
        "accepting": filters.accepting,
    }
    values = {name: value for name, value in values.items() if value is not None}
    if not near:
        if filters.miles is not None:
            raise UsageError("A distance in miles needs a ZIP code or a point to measure from. Give `near` too.")
        return Conditions(values)
    miles = DEFAULT_MILES if filters.miles is None else filters.miles
    if not (math.isfinite(miles) and miles >= 0):
        raise UsageError(f"{miles} is not a distance. Give a number of miles, 0 or more.")
    if not known.index.has_places:
        return Conditions(values | {"zips": zips_within(centre_of(near), miles)})
    return Conditions(values, centre_of(near), miles)


def _languages(value: str, spoken: list[str]) -> list[str]:
    """A real language that no clinic speaks finds nothing, and is no mistake."""
    return [name] if (name := language_name(value)) else _known("language", value, spoken)


def _typed(value: str | None) -> str:
    value = " ".join("".join(each if each.isprintable() else " " for each in str(value or "")).split())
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
    if whole := ZIP.fullmatch(value):
        return whole[1]
    if not re.fullmatch("[0-9]{1,4}", value):
        raise UsageError(f'"{value}" is not a ZIP code or the start of one. Give one to five digits, such as 627.')
    return value
