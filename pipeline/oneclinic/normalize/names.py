"""Clinic names, with the legal form set aside."""

import polars as pl

from oneclinic.vocabulary.text import any_of, bare_words, capitals, or_null, respelled
from oneclinic.vocabulary.words import CLOSING_LEGAL_FORMS, JOINING_WORDS, LEGAL_FORMS, NAME_ABBREVIATIONS

_SPELLINGS = NAME_ABBREVIATIONS | dict.fromkeys(LEGAL_FORMS | JOINING_WORDS, "")
_CLOSING = rf"(?: (?:A )?{any_of(CLOSING_LEGAL_FORMS | LEGAL_FORMS | {'P C', 'P A', 'L L C', 'L P'})})+$"
_LEGAL = rf" {any_of(LEGAL_FORMS)} |{_CLOSING}"
_BEFORE_TRADING_NAME = r"^.* (?:DBA|D B A|DOING BUSINESS AS) "


def normalize_names(names: pl.Series) -> pl.DataFrame:
    """`name_key` and `name_is_legal`. A name is never reduced to nothing."""
    name, words = pl.col("name"), pl.col("words")
    dotless = capitals(name).str.replace_all("&AMP;", "&", literal=True).str.replace_all(r"(?-u:\b)([A-Z])\.", "$1")
    key = respelled(words.str.replace(_CLOSING, ""), _SPELLINGS)
    return (
        names.to_frame("name")
        .with_columns(words=bare_words(dotless).str.replace(_BEFORE_TRADING_NAME, ""))
        .select(name_key=pl.coalesce(or_null(key), or_null(words), name), name_is_legal=words.str.contains(_LEGAL))
    )
