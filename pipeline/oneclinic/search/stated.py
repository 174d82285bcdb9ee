"""Filters that a query states in words: a plan, a language, new patients, or "near" a ZIP code."""

import re
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from oneclinic.index.words import standard, words_of
from oneclinic.search.filters import Filters
from oneclinic.search.geography import zip_middle
from oneclinic.search.knowledge import Knowledge
from oneclinic.search.needs import FILLERS, Needs
from oneclinic.search.query import Query, parse
from oneclinic.vocabulary.languages import language_name
from oneclinic.vocabulary.lay_words import PLAN_CUES, PUBLIC_PLANS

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
            stated.shown["plan"] = " or ".join(stated.plans[:_PLANS_SHOWN]) + " or others" * bool(
                stated.plans[_PLANS_SHOWN:]
            )
            stated.query = rest
            return


def _asks_for_care(query: Query, needs: Needs) -> bool:
    """Whether all is lay words, but for a place at the end."""
    words = [word for word in query.words if word]
    lay = list(takewhile(needs.__contains__, words))
    return len(lay) == len(words) or (not FILLERS.issuperset(lay) and len(words) - len(lay) <= _PLACE_WORDS)


def _is_within(part: list[str], whole: list[str]) -> bool:
    return any(whole[start : start + len(part)] == part for start in range(len(whole)))
