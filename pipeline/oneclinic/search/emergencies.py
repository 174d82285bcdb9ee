"""Noticing wording that suggests an emergency or self-harm. A safety net, not triage."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from oneclinic.records import Notice
from oneclinic.vocabulary.words import fold

LANGUAGES = ("es", "en")  # Spanish first: English words turn up in Spanish queries more often than the reverse

_KINDS: dict[str, Literal["self_harm", "emergency"]] = {"self_harm": "self_harm", "medical": "emergency"}
_GAP = r"(?: \w+){0,4}? "


@cache
def _wordings() -> dict[str, Any]:
    return tomllib.loads((files("oneclinic.vocabulary") / "lay_emergencies.toml").read_text("utf-8"))


@cache
def _pattern(table: str, group: str, language: str) -> re.Pattern[str]:
    lines = _wordings()[table][group][language].strip().replace(" .. ", _GAP).splitlines()
    return re.compile(rf"\b(?:{'|'.join(lines)})\b")


def _is_calm(table: str, words: str) -> bool:
    return any(_pattern(table, "calm", language).search(words) for language in LANGUAGES)


def urgent_notices(text: str, *, sounds_urgent: bool = False) -> list[Notice]:
    """In the language of the wording. `sounds_urgent` is the model's opinion, which counts as an acute wording."""
    words = fold(text).lower()
    notices: list[Notice] = []
    for table, kind in _KINDS.items():
        found = [
            language
            for language in LANGUAGES
            if _pattern(table, "always", language).search(words)
            or (_pattern(table, "acute", language).search(words) and not _is_calm(table, words))
        ]
        if sounds_urgent and kind == "emergency" and not (notices or _is_calm(table, words)):
            found.append("en")
        notices += [Notice(kind=kind, text=_wordings()[table]["notice"][language]) for language in found[:1]]
    return notices
