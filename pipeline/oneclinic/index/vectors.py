"""Texts to vectors, with as few calls to the model as possible."""

import logging
import time
from dataclasses import replace
from functools import partial
from itertools import takewhile

import numpy as np
import polars as pl

from oneclinic.embed.model import ModelFiles, decode, embed_texts, have_unit_length
from oneclinic.errors import OneclinicError
from oneclinic.index.compose import compose
from oneclinic.runtime.progress import Progress
from oneclinic.runtime.telemetry import log, span
from oneclinic.runtime.workers import Workers
from oneclinic.store.connection import Connection
from oneclinic.store.index import CACHED, read_cached, write_cached
from oneclinic.store.retrieval import read_index

TEXTS_PER_TASK = 256
TEXTS_PER_COMMIT = 8192  # the most that a crash can cost
REQUESTS_PER_COMMIT = 8  # the same for a server, whose work is paid for
CLINICS_PER_PART = 2_000


def with_dimensions(conn: Connection, model: ModelFiles) -> ModelFiles:
    """A server is held to the dimension that is published for its model.

    Until there is one, each run asks the server anew, so that one wrong answer can fail no run but its own.
    """
    if not model.server:
        return model
    if (published := read_index(conn)) and published.model_digest == model.digest:
        return replace(model, dimensions=published.dimensions)
    # A lone text would be taken for a query, and get too little time.
    return replace(model, dimensions=decode(embed_texts(model, ["clinic", "hospital"])).shape[1])


def embed_once(
    conn: Connection, model: ModelFiles, texts: pl.Series, workers: Workers, progress: Progress
) -> pl.DataFrame:
    """CACHED, for distinct `texts`. What the model is asked is written as it goes, so use an autocommit connection."""
    parts = [_usable(model, read_cached(conn, model.key, texts))]
    missing = _not_among(texts, parts[0])
    if not missing:
        return parts[0]
    per_task = model.server.batch_size if model.server else TEXTS_PER_TASK
    per_commit = per_task * REQUESTS_PER_COMMIT if model.server else TEXTS_PER_COMMIT
    # Neighbours in length make full batches, and a stride gives every commit the same mix, so the time left is true.
    commits = -(-len(missing) // per_commit)
    done, seconds = 0, 0.0
    errors: list[OneclinicError] = []
    progress("Embedding", done, len(missing))
    for batch in (missing[first::commits] for first in range(commits)):
        tasks = [batch[start : start + per_task] for start in range(0, len(batch), per_task)]
        embedded: dict[str, bytes] = {}
        started = time.monotonic()
        with span("run model", texts=len(batch)):
            results = workers.stream(partial(_embed_or_fail, model), takewhile(lambda _: not errors, tasks))
            for result, task in zip(results, tasks, strict=False):
                if isinstance(result, OneclinicError):
                    errors.append(result)
                else:
                    embedded.update(zip(task, result, strict=True))
                    progress("Embedding", done := done + len(task), len(missing))
        seconds += time.monotonic() - started
        parts.append(pl.DataFrame([list(embedded), list(embedded.values())], CACHED, orient="col"))
        write_cached(conn, model.key, parts[-1])
        if errors:
            raise errors[0]
    log(logging.INFO, "model", texts=done, seconds=round(seconds, 2))
    return pl.concat(parts)


def _usable(model: ModelFiles, cached: pl.DataFrame) -> pl.DataFrame:
    """The cache may hold a server's faulty answers, from an earlier release or a run whose first answer was wrong."""
    if model.dimensions:
        cached = cached.filter(pl.col("embedded").bin.size() == model.dimensions * np.float16().itemsize)
    if model.server and len(cached):
        cached = cached.filter(have_unit_length(decode(cached["embedded"].to_list())))
    return cached.unique("text", maintain_order=True)


def _embed_or_fail(model: ModelFiles, texts: list[str]) -> list[bytes] | OneclinicError:
    """An error is returned, so that the other tasks' results can be kept."""
    try:
        return embed_texts(model, texts)
    except OneclinicError as error:
        return error


def _not_among(texts: pl.Series, cached: pl.DataFrame) -> list[str]:
    """The shortest first."""
    return sorted(texts.filter(~texts.is_in(cached["text"].implode())).to_list(), key=len)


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
