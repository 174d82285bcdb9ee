"""A clinic's vector: one that a plainly embedded query finds, whether it gives a name and a city or a need.

`eval/search_quality.py` measures a change to any of these shares.
"""

import hashlib
import re
from functools import cache

import numpy as np
import polars as pl
from numpy.typing import NDArray

from oneclinic.embed.model import ModelFiles, decode, unit
from oneclinic.model.digests import digest_of
from oneclinic.vocabulary.lay_language import lay_revision
from oneclinic.vocabulary.names import without_legal_form
from oneclinic.vocabulary.specialties import Vocabulary, load_vocabulary

REVISION = 2

# By the columns of `texts_to_embed`, and `services` for the specialties.
SHARES = {"whole": 1.0, "city": 0.5, "words": 0.3, "services": 1.4}
COMMON_SHARE = 0.8  # of what all needs have in common, which is taken out of each specialty

Vectors = NDArray[np.float32]

HASH_BYTES = 8
MAX_CHARACTERS = 200
MAX_WORDS = 8

CLINICS_PER_PART = 2_000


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


def clinic_vectors(
    texts: pl.DataFrame, specialty_ids: pl.Series, embedded: pl.DataFrame, services: dict[str, bytes]
) -> pl.Series:
    """For each row of `texts_to_embed`, a halfvec in its binary form. `embedded` has every text."""
    if texts.is_empty():
        return pl.Series("embedding", dtype=pl.Binary)
    pieces = decode([*services.values(), *embedded["embedded"].to_list()])
    service = pl.element().replace_strict(list(services), list(range(len(services))), default=None)
    text = pl.element().replace_strict(embedded["text"], pl.int_range(len(services), len(pieces), eager=True))
    numbers = texts.select(pl.all().list.eval(text), services=specialty_ids.list.sort().list.eval(service.drop_nulls()))
    header = np.array([pieces.shape[1], 0], ">u2").tobytes()
    return pl.concat(
        pl.Series("embedding", [header + row.tobytes() for row in compose(part, pieces).astype(">f2")], pl.Binary)
        for part in numbers.iter_slices(CLINICS_PER_PART)
    )


def compose(numbers: pl.DataFrame, pieces: Vectors) -> Vectors:
    """Each column of SHARES holds, per clinic, a list of row numbers in `pieces`."""
    total = np.zeros((len(numbers), pieces.shape[1]), np.float32)
    for column, share in SHARES.items():
        total += np.float32(share) * _direction(numbers[column], pieces)
    return unit(total)


def _direction(lists: pl.Series, pieces: Vectors) -> Vectors:
    # Adding in each list's own order makes a vector independent of the clinics around it, to the last bit.
    total = np.zeros((len(lists), pieces.shape[1]), np.float32)
    lengths = lists.list.len().to_numpy()
    for position in range(int(lengths.max(initial=0))):
        rows = lists.list.get(position, null_on_oob=True).drop_nulls().to_numpy()
        total[lengths > position] += pieces[rows]
    return unit(total)


def specialty_directions(phrases: list[Vectors], lay: list[Vectors]) -> Vectors:
    """For each specialty's `phrases`, the direction that tells them from other needs: a linear discriminant.

    Ways in which the `lay` phrases of one specialty differ among themselves, such as whose child is ill, count less.
    """
    deviations = np.concatenate([each - each.mean(axis=0) for each in lay]).astype(np.float64)
    scatter = deviations.T @ deviations
    scatter = scatter * len(scatter) / np.trace(scatter) + np.eye(len(scatter))
    common = np.mean([each.mean(axis=0) for each in lay], axis=0)
    means = np.array([each.mean(axis=0) for each in phrases]) - COMMON_SHARE * common
    return unit(np.linalg.solve(scatter, means.T).T.astype(np.float32))


@cache
def _ordinary_words() -> list[str]:
    wordings = " ".join(" ".join((each.label, *each.synonyms)) for each in load_vocabulary().specialties.values())
    return sorted({*re.findall(r"\w+", wordings.lower()), "the", "of", "and", "at", "centre"})


def text_hashes(clinics: pl.DataFrame, texts: pl.DataFrame, model: ModelFiles, vocabulary: Vocabulary) -> pl.Series:
    """Of everything that a vector depends on."""
    services = {id_: digest_of(s.label, s.synonyms, s.service_line) for id_, s in vocabulary.specialties.items()}
    digests = pl.element().replace_strict(services, default="", return_dtype=pl.String)
    parts = [pl.col(name).list.join("\n") for name in texts.columns]
    parts.append(clinics["specialty_ids"].list.sort().list.eval(digests).list.join(""))  # type: ignore[arg-type]
    rules = f"{model.key} {REVISION} {lay_revision()} "
    return short_hashes(rules + texts.select(pl.concat_str(parts, separator="\0")).to_series())


def short_hashes(values: pl.Series) -> pl.Series:
    digests = [hashlib.sha256(value).digest()[:HASH_BYTES] for value in values.cast(pl.Binary).to_list()]
    return pl.Series(digests, dtype=pl.Binary)
