"""The phrases that stand for each specialty, in a clinic's vector and when a query is read as a need."""

import re

from oneclinic.vocabulary.lay_phrases import lay_phrases
from oneclinic.vocabulary.specialties import Specialty, Vocabulary

_BETWEEN_PHRASES = re.compile(r"[,;:]|\.(?:\s|$)")


def need_phrases(specialty: Specialty) -> list[str]:
    """Its whole text comes first, then its label, synonyms, service line in parts, and lay phrases."""
    parts = [specialty.label, *specialty.synonyms, *_BETWEEN_PHRASES.split(specialty.service_line)]
    parts += lay_phrases().get(specialty.id, ())
    distinct = dict.fromkeys(filter(None, (part.strip().lower() for part in parts)))
    return [f"{specialty.label}. {specialty.service_line}", *distinct]


def related_specialties(specialty: Specialty, vocabulary: Vocabulary) -> list[str]:
    """The broader ones, and then the narrower."""
    broader = [each.id for each in vocabulary.specialties.values() if specialty.id in each.includes]
    return [*broader, *specialty.includes]
