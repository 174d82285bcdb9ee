"""The phrases that stand for each specialty, in a clinic's vector and when a query is read as a need."""

import re

from oneclinic.vocabulary.lay_phrases import UNRELATED, lay_phrases, unrelated_phrases
from oneclinic.vocabulary.specialties import Specialty, Vocabulary

_BETWEEN_PHRASES = re.compile(r"[,;:]|\.(?:\s|$)")


def need_phrases(vocabulary: Vocabulary) -> dict[str, list[str]]:
    """By specialty id, and under UNRELATED those that no clinic answers."""
    phrases = {id_: _phrases(specialty) for id_, specialty in sorted(vocabulary.specialties.items())}
    return phrases | {UNRELATED: list(unrelated_phrases())}


def _phrases(specialty: Specialty) -> list[str]:
    """Its whole text comes first, then its label, synonyms, service line in parts, and lay phrases."""
    parts = [specialty.label, *specialty.synonyms, *_BETWEEN_PHRASES.split(specialty.service_line)]
    parts += lay_phrases().get(specialty.id, ())
    distinct = dict.fromkeys(filter(None, (part.strip().lower() for part in parts)))
    return [f"{specialty.label}. {specialty.service_line}", *distinct]
