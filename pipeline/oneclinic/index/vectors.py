"""Clinics' vectors, from as few calls to the model as possible."""

from functools import partial

import polars as pl
from pgvector import HalfVector

from oneclinic.embed.model import ModelFiles, decode, embed_texts
from oneclinic.index.compose import compose
from oneclinic.runtime.progress import Progress
from oneclinic.runtime.workers import Workers
from oneclinic.store.connection import Connection
from oneclinic.store.index import CACHED, read_cached, write_cached

TEXTS_PER_TASK = 128
TEXTS_PER_COMMIT = 8192  # the most that a crash can cost
CLINICS_PER_PART = 10_000


def embed_once(
    conn: Connection, model: ModelFiles, texts: pl.Series, workers: Workers, progress: Progress
) -> pl.DataFrame:
    """`text` and `embedded` for each distinct text. What the model is asked is committed as it goes."""
    texts = texts.drop_nulls().unique().sort()
    parts = [read_cached(conn, model.digest, texts)]
    missing = texts.filter(~texts.is_in(parts[0]["text"].implode())).to_list()
    for start in range(0, len(missing), TEXTS_PER_COMMIT):
        progress("Embedding", start, len(missing))
        batch = missing[start : start + TEXTS_PER_COMMIT]
        tasks = [batch[first : first + TEXTS_PER_TASK] for first in range(0, len(batch), TEXTS_PER_TASK)]
        embedded = [vector for result in workers.map(partial(embed_texts, model), tasks) for vector in result]
        parts.append(pl.DataFrame([batch, embedded], CACHED, orient="col"))
        write_cached(conn, model.digest, parts[-1])
    return pl.concat(parts)


def clinic_vectors(texts: pl.DataFrame, embedded: pl.DataFrame) -> pl.Series:
    """For each row of `texts_to_embed`, a halfvec in its binary form. `embedded` has every word and service."""
    if texts.is_empty():
        return pl.Series("embedding", dtype=pl.Binary)
    pieces = decode(embedded["embedded"].to_list())
    number = pl.element().replace_strict(embedded["text"], pl.int_range(len(embedded), eager=True))
    numbered = texts.select(pl.col("words", "services").list.eval(number))
    return pl.concat(
        pl.Series("embedding", [HalfVector(row).to_binary() for row in compose(words, services, pieces)], pl.Binary)
        for words, services in numbered.iter_slices(CLINICS_PER_PART)
    )
