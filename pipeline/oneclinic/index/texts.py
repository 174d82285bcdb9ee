"""The text behind a clinic's vector: its name, and the label and service line of each specialty."""

import polars as pl

from oneclinic.vocabulary.specialties import Specialty, Vocabulary

MAX_WORDS = 16
MAX_WORD_LENGTH = 40


def service_text(specialty: Specialty) -> str:
    return f"{specialty.label}. {specialty.service_line}"


def texts_to_embed(clinics: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """Per clinic, in order: the lists `words` and `services`. Case and punctuation in a name change nothing."""
    services = {specialty.id: service_text(specialty) for specialty in vocabulary.specialties.values()}
    name = pl.col("name").str.to_lowercase().str.replace_all("['’.]", "")
    words = name.str.extract_all(rf"[\p{{L}}\p{{M}}\p{{N}}]{{1,{MAX_WORD_LENGTH}}}").list.head(MAX_WORDS)
    return clinics.select(
        words=pl.when(words.list.len() > 0).then(words).otherwise(pl.lit(["clinic"])),
        services=pl.col("specialty_ids")
        .list.sort()
        .list.eval(pl.element().replace_strict(services, default=None, return_dtype=pl.String).drop_nulls()),
    )
