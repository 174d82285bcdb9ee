"""Specialty ids from a feed's wording, and from a clinic's name."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import polars as pl

from oneclinic.model.listings import TEXTS
from oneclinic.vocabulary.hospital_types import as_of_hospitals
from oneclinic.vocabulary.specialties import Vocabulary
from oneclinic.vocabulary.text import per_distinct


def _ids_of(texts: pl.Series, ids: Callable[[str], Sequence[str]]) -> pl.Series:
    def with_ids(distinct: pl.DataFrame) -> pl.DataFrame:
        return distinct.with_columns(pl.Series("ids", [list(ids(text)) for text in distinct["text"]], TEXTS))

    return per_distinct(texts.cast(pl.String).fill_null("").alias("text"), with_ids)["ids"]


def from_wording(wordings: pl.Series, vocabulary: Vocabulary) -> pl.Series:
    """The ids that each specialty field names, in its order."""
    return _ids_of(wordings, vocabulary.classify)


@lru_cache(maxsize=4)
def _spaced_phrases(phrases: tuple[str, ...]) -> tuple[dict[str, str], pl.Expr]:
    """Each word gets its own pair of spaces, so that neighbouring phrases are both found. The first that fits wins."""
    patterns = {f" {phrase.replace(' ', '  ')} ": phrase for phrase in sorted(phrases, key=len, reverse=True)}
    spaced = " " + pl.first().cast(pl.String).str.replace_all(" ", "  ", literal=True) + " "
    return patterns, spaced.str.extract_many(list(patterns), leftmost=True).list.join("|")


def from_names(name_keys: pl.Series, vocabulary: Vocabulary) -> pl.Series:
    """The ids that each name implies."""
    book = vocabulary.name_phrases
    patterns, phrases_found = _spaced_phrases(tuple(book.meanings))
    # Names are many, but the sequences of phrases in them are few.
    sequences = name_keys.to_frame().select(phrases_found).to_series()

    def ids(sequence: str) -> list[str]:
        return list(dict.fromkeys(book.meaning(patterns[pattern] for pattern in sequence.split("|") if pattern)))

    return _ids_of(sequences, ids)


def normalize_specialties(wordings: pl.Series, name_keys: pl.Series, vocabulary: Vocabulary) -> pl.DataFrame:
    """`specialties` and `name_specialties`."""
    implied = from_names(name_keys, vocabulary)
    hospitals = list(vocabulary.with_narrower(["hospital"]))
    is_hospital = implied.list.first().is_in(hospitals)
    stated = from_wording(as_of_hospitals(wordings.cast(pl.String), is_hospital), vocabulary)
    return pl.DataFrame({"specialties": stated, "name_specialties": implied})
