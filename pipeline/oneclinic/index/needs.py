"""The phrases that stand for each specialty when a query is read as a need."""

import re

import polars as pl

from oneclinic.index.texts import service_text
from oneclinic.vocabulary.lay_phrases import lay_phrases
from oneclinic.vocabulary.specialties import Vocabulary

_PHRASE = pl.Schema(
    {"specialty_id": pl.String(), "position": pl.Int32(), "phrase": pl.String(), "related": pl.List(pl.String)}
)
_BETWEEN_PHRASES = re.compile(r"[,;:]|\.(?:\s|$)")


def need_phrases(specialty_ids: list[str], vocabulary: Vocabulary) -> pl.DataFrame:
    """A specialty's whole text comes first, then its label, synonyms, service line in parts, and lay phrases."""
    rows = []
    # Where no clinic lists a narrower specialty, its phrases lead to the broader one: radiotherapy to oncology.
    for id_ in sorted(vocabulary.with_narrower(filter(vocabulary.specialties.__contains__, specialty_ids))):
        specialty = vocabulary.specialties[id_]
        parts = [specialty.label, *specialty.synonyms, *_BETWEEN_PHRASES.split(specialty.service_line)]
        parts += lay_phrases().get(specialty.id, ())
        distinct = dict.fromkeys(filter(None, (part.strip().lower() for part in parts)))
        broader = [each.id for each in vocabulary.specialties.values() if specialty.id in each.includes]
        rows.append((specialty.id, 0, service_text(specialty), [*broader, *specialty.includes]))
        rows += [(specialty.id, position, phrase, []) for position, phrase in enumerate(distinct, 1)]
    return pl.DataFrame(rows, _PHRASE, orient="row")
