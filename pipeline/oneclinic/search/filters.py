"""A search's filters, given as options or in the query's words, from what a user typed to what the indexes hold."""

import math
import re
from collections.abc import Iterable
from dataclasses import astuple, dataclass, field
from itertools import takewhile
from typing import Any

from rapidfuzz import fuzz, process, utils

from oneclinic.errors import UsageError
from oneclinic.index.words import standard, words_of
from oneclinic.search.knowledge import SUGGESTIONS, ZIP, Knowledge, centre_of, zip_middle, zips_within
from oneclinic.search.needs import FILLERS, Needs
from oneclinic.search.query import Query, parse
from oneclinic.settings import Settings
from oneclinic.store.ranking import Point
from oneclinic.vocabulary.languages import language_name
from oneclinic.vocabulary.lay_language import PLAN_CUES, PUBLIC_PLANS
from oneclinic.vocabulary.specialties import load_vocabulary
from oneclinic.vocabulary.words import STANDING_WORDS, STATE_CODES, fold, state_code

DEFAULT_MILES = 25.0
MAX_VALUE_LENGTH = 300

_NEAR = re.compile(
    r"(?i)\b(?:within (\d{1,4}(?:\.\d+)?) ?mi(?:les?)? (?:of|from)|near|around|close to|cerca del?) "
    r"(?:zip (?:code )?)?([0-9]{5})(?:-[0-9]{4})?\b"
)
_ACCEPTING = re.compile(r"(?i)\b(?:(?:that|who) (?:is |are )?)?(?:accept(?:s|ing)|tak(?:es|ing)) new patients?\b")
_LANGUAGE = re.compile(r"(?i)\b(?:(\w{4,})[ -]speaking|(?:(?:that|who) )?speaks? (\w{4,}))\b")
_PLACE_WORDS = 3
_PLANS_SHOWN = 3
_CUES = frozenset(words_of(PLAN_CUES))
_PUBLIC_PLANS = [words_of(plan) for plan in PUBLIC_PLANS]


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


@dataclass
class Stated:
    query: Query  # the rest
    filters: dict[str, Any] = field(default_factory=dict)  # fields of Filters
    plans: list[str] = field(default_factory=list)  # any of these
    shown: dict[str, str] = field(default_factory=dict)


def stated_filters(query: Query, known: Knowledge, given: Filters) -> Stated:
    """A filter that is `given` wins."""
    text, stated = query.text, Stated(query)
    if (near := _NEAR.search(text)) and not given.near and zip_middle(near[2]):
        stated.filters |= {"near": near[2]} | ({"miles": float(near[1])} if near[1] else {})
        stated.shown |= {"near": near[2]} | ({"miles": near[1]} if near[1] else {})
        text = text.replace(near[0], " ")
    if _ACCEPTING.search(text) and given.accepting is not False:
        stated.filters["accepting"], stated.shown["accepting"] = True, "new patients"
        text = _ACCEPTING.sub(" ", text)
    spoken = None if given.language or not known.languages else _LANGUAGE.search(text)
    if spoken and (language := language_name(spoken[1] or spoken[2])):
        stated.filters["language"] = stated.shown["language"] = language
        text = text.replace(spoken[0], " ")
    stated.query = parse(text)
    return stated


def take_plan(stated: Stated, known: Knowledge, needs: Needs) -> None:
    """A plan's words may be a clinic's too, so they count only after a cue, or beside words that ask for care."""
    query = stated.query
    for span in sorted(query.spans(len(query.words)), key=len, reverse=True):
        words = [word for word in query.words[span.start : span.stop] if word]
        plans = [(whole, name) for whole, name in known.plans.get(words[0], ()) if _is_within(words, whole)]
        if not plans:
            continue
        start, stop = span.start, span.stop
        while start and standard(query.written[start - 1]) in _CUES:
            start -= 1
        while stop < len(query.words) and query.words[stop] in _CUES:
            stop += 1
        exact = [name for whole, name in plans if whole == words]
        rest = query.without(range(start, stop))
        is_cued = not {"WITH"}.issuperset(query.words[start : span.start]) or stop > span.stop
        is_plain = (exact and len(words) > 1) or any(_is_within(plan, words) for plan in _PUBLIC_PLANS)
        if (is_plain and (is_cued or _asks_for_care(rest, needs))) or (is_cued and not all(w in needs for w in words)):
            stated.plans = exact if len(words) > 1 and exact else [name for _, name in plans]
            others = " or others" if len(stated.plans) > _PLANS_SHOWN else ""
            stated.shown["plan"] = " or ".join(stated.plans[:_PLANS_SHOWN]) + others
            stated.query = rest
            return


def _asks_for_care(query: Query, needs: Needs) -> bool:
    """Whether all is lay words, but for a place at the end."""
    words = [word for word in query.words if word]
    lay = list(takewhile(needs.__contains__, words))
    return len(lay) == len(words) or (not FILLERS.issuperset(lay) and len(words) - len(lay) <= _PLACE_WORDS)


def _is_within(part: list[str], whole: list[str]) -> bool:
    return any(whole[start : start + len(part)] == part for start in range(len(whole)))
