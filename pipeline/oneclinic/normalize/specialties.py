"""Specialty ids from a feed's wording, and from a clinic's name."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import polars as pl

from oneclinic.model.listings import TEXTS
from oneclinic.vocabulary.cells import as_of_hospitals
from oneclinic.vocabulary.specialties import Vocabulary
from oneclinic.vocabulary.text import Derive, per_distinct


@lru_cache(maxsize=8)
def _with_ids(ids: Callable[[Vocabulary, str], Sequence[str]], vocabulary: Vocabulary) -> Derive:
    """The same function each time, so that `per_distinct` can remember its results."""
    return lambda texts: texts.with_columns(
        pl.Series("ids", [list(ids(vocabulary, text)) for text in texts.to_series()], TEXTS)
    )


def from_wording(wordings: pl.Series, vocabulary: Vocabulary) -> pl.Series:
    """The ids that each specialty field names, in its order."""
    texts = wordings.cast(pl.String).fill_null("").alias("text")
    return per_distinct(texts, _with_ids(Vocabulary.classify, vocabulary))["ids"]


@lru_cache(maxsize=4)
def _phrases_found(vocabulary: Vocabulary) -> pl.Expr:
    """Each word gets its own pair of spaces, so that neighbouring phrases are both found. The first that fits wins."""
    phrases = sorted(vocabulary.name_phrases.meanings, key=len, reverse=True)
    patterns = [f" {phrase.replace(' ', '  ')} " for phrase in phrases]
    spaced = " " + pl.first().cast(pl.String).str.replace_all(" ", "  ", literal=True) + " "
    return spaced.str.extract_many(patterns, leftmost=True).list.join("|").fill_null("").alias("text")


def _meaning(vocabulary: Vocabulary, found: str) -> list[str]:
    phrases = (" ".join(pattern.split()) for pattern in found.split("|") if pattern)
    return list(dict.fromkeys(vocabulary.name_phrases.meaning(phrases)))


def from_names(name_keys: pl.Series, vocabulary: Vocabulary) -> pl.Series:
    """The ids that each name implies."""
    # Names are many, but the sequences of phrases in them are few.
    sequences = name_keys.to_frame().select(_phrases_found(vocabulary)).to_series()
    return per_distinct(sequences, _with_ids(_meaning, vocabulary))["ids"]


@lru_cache(maxsize=4)
def _first_is_hospital(vocabulary: Vocabulary) -> pl.Expr:
    return pl.first().list.first().is_in(list(vocabulary.with_narrower(["hospital"])))


def normalize_specialties(wordings: pl.Series, name_keys: pl.Series, vocabulary: Vocabulary) -> pl.DataFrame:
    """`specialties` and `name_specialties`."""
    implied = from_names(name_keys, vocabulary)
    is_hospital = implied.to_frame().select(_first_is_hospital(vocabulary)).to_series()
    stated = from_wording(as_of_hospitals(wordings.cast(pl.String), is_hospital), vocabulary)
    return pl.DataFrame({"specialties": stated, "name_specialties": implied})
