"""The texts behind a clinic's vector."""

import hashlib
import re
from functools import cache

import polars as pl

from oneclinic.embed.files import ModelFiles
from oneclinic.index import compose
from oneclinic.model.digests import digest_of
from oneclinic.vocabulary.business_names import without_legal_form
from oneclinic.vocabulary.lay_phrases import lay_revision
from oneclinic.vocabulary.specialties import Vocabulary, load_vocabulary

HASH_BYTES = 8
MAX_CHARACTERS = 200
MAX_WORDS = 8


@cache
def _ordinary_words() -> list[str]:
    wordings = " ".join(" ".join((each.label, *each.synonyms)) for each in load_vocabulary().specialties.values())
    return sorted({*re.findall(r"\w+", wordings.lower()), "the", "of", "and", "at", "centre"})


def texts_to_embed(clinics: pl.DataFrame, model: ModelFiles) -> pl.DataFrame:
    """Per clinic, in order, lists of texts: `whole` ("name, city"), `city`, and the `words` that set its name apart."""
    name = without_legal_form(pl.col("name")).str.head(MAX_CHARACTERS).str.to_lowercase()
    city = pl.col("city").str.head(MAX_CHARACTERS).str.to_lowercase()
    words = name.str.replace_all("['’]", "").str.extract_all(r"\p{L}{2,40}")
    lists = clinics.select(
        whole=pl.concat_list(pl.concat_str(name, city, separator=", ", ignore_nulls=True)),
        city=pl.concat_list(city).list.drop_nulls(),
        words=words.list.filter(~pl.element().is_in(_ordinary_words())).list.head(MAX_WORDS),
    )
    return lists.select(pl.all().list.eval(model.passage_prefix + pl.element())) if model.passage_prefix else lists


def distinct_texts(texts: pl.DataFrame) -> pl.Series:
    return pl.concat([column.explode() for column in texts]).drop_nulls().unique().sort().rename("text")


def text_hashes(clinics: pl.DataFrame, texts: pl.DataFrame, model: ModelFiles, vocabulary: Vocabulary) -> pl.Series:
    """Of everything that a vector depends on."""
    services = {id_: digest_of(s.label, s.synonyms, s.service_line) for id_, s in vocabulary.specialties.items()}
    digests = pl.element().replace_strict(services, default="", return_dtype=pl.String)
    parts = [pl.col(name).list.join("\n") for name in texts.columns]
    parts.append(clinics["specialty_ids"].list.sort().list.eval(digests).list.join(""))  # type: ignore[arg-type]
    rules = f"{model.key} {compose.REVISION} {lay_revision()} "
    return short_hashes(rules + texts.select(pl.concat_str(parts, separator="\0")).to_series())


def short_hashes(values: pl.Series) -> pl.Series:
    digests = [hashlib.sha256(value).digest()[:HASH_BYTES] for value in values.cast(pl.Binary).to_list()]
    return pl.Series(digests, dtype=pl.Binary)
