"""The phrases that stand for each specialty when a query is read as a need."""

import hashlib
import re
import tomllib
from importlib.resources import files

import polars as pl

from oneclinic.canonical.text import service_text
from oneclinic.specialties import Vocabulary

_PHRASE = pl.Schema(
    {"specialty_id": pl.String(), "position": pl.Int32(), "phrase": pl.String(), "related": pl.List(pl.String)}
)
_BETWEEN_PHRASES = re.compile(r"[,;:]|\.(?:\s|$)")
_EXAMPLES = (files("oneclinic.search") / "examples.toml").read_text("utf-8")

EXAMPLES_DIGEST = hashlib.sha256(_EXAMPLES.encode()).hexdigest()[:8]


def need_phrases(specialty_ids: list[str], vocabulary: Vocabulary) -> pl.DataFrame:
    """A specialty's whole text comes first, then its label, its synonyms, its service line in parts, and examples."""
    examples = tomllib.loads(_EXAMPLES)
    rows = []
    for specialty in filter(None, map(vocabulary.specialties.get, specialty_ids)):
        parts = [specialty.label, *specialty.synonyms, *_BETWEEN_PHRASES.split(specialty.service_line)]
        parts += re.split("[;\n]", examples.get(specialty.id, ""))
        distinct = dict.fromkeys(filter(None, (part.strip().lower() for part in parts)))
        broader = [each.id for each in vocabulary.specialties.values() if specialty.id in each.includes]
        rows.append((specialty.id, 0, service_text(specialty), [*broader, *specialty.includes]))
        rows += [(specialty.id, position, phrase, []) for position, phrase in enumerate(distinct, 1)]
    return pl.DataFrame(rows, _PHRASE, orient="row")
