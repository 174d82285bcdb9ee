"""Clinic names, with the legal form set aside."""

import polars as pl

from oneclinic.vocabulary.business_names import LEGAL_ENDING, trading_name, without_legal_form
from oneclinic.vocabulary.text import any_of, bare_words, capitals, or_null, respelled
from oneclinic.vocabulary.words import JOINING_WORDS, LEGAL_FORMS, NAME_ABBREVIATIONS

_SPELLINGS = NAME_ABBREVIATIONS | dict.fromkeys(LEGAL_FORMS | JOINING_WORDS, "")
_LEGAL = rf" {any_of(LEGAL_FORMS)} |{LEGAL_ENDING}"


def normalize_names(names: pl.Series) -> pl.DataFrame:
    """`name_key` and `name_is_legal`. A name is never reduced to nothing."""
    name, words = pl.col("name"), pl.col("words")
    dotless = capitals(name).str.replace_all("&AMP;", "&", literal=True).str.replace_all(r"(?-u:\b)([A-Z])\.", "$1")
    key = respelled(without_legal_form(words), _SPELLINGS)
    return (
        names.to_frame("name")
        .with_columns(words=trading_name(bare_words(dotless)))
        .select(name_key=pl.coalesce(or_null(key), or_null(words), name), name_is_legal=words.str.contains(_LEGAL))
    )
