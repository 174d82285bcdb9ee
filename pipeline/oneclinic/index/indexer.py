"""The model and the vocabulary with which a run indexes its clinics. No text goes to the model twice."""

import logging
import time
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import takewhile

import numpy as np
import polars as pl

from oneclinic.embed.model import ModelFiles, decode, embed_texts, find_model, have_unit_length
from oneclinic.errors import OneclinicError
from oneclinic.index import passages, terms
from oneclinic.index.vectors import REVISION as VECTORS_REVISION
from oneclinic.index.vectors import specialty_directions
from oneclinic.model.digests import digest_of
from oneclinic.runtime.progress import Progress, silent
from oneclinic.runtime.telemetry import log, span
from oneclinic.runtime.workers import LOCAL, Workers
from oneclinic.settings import Settings
from oneclinic.store.connection import Connection
from oneclinic.store.index import CACHED, NEED, read_cached, read_specialty_vectors, write_cached
from oneclinic.store.retrieval import read_index
from oneclinic.vocabulary.lay_language import lay_phrases, lay_revision, need_phrases, shipped_vectors
from oneclinic.vocabulary.specialties import Vocabulary

TEXTS_PER_TASK = 256
TEXTS_PER_COMMIT = 8192  # the most that a crash can cost
REQUESTS_PER_COMMIT = 8  # the same for a server, whose work is paid for


@dataclass(frozen=True)
class Indexer:
    model: ModelFiles
    vocabulary: Vocabulary
    specialty_vectors: dict[str, bytes]  # what each specialty adds to a clinic's vector, in order of id
    needs_digest: str  # of all that `specialty_vectors` and `needs` depend on
    needs: pl.DataFrame | None  # NEED: the phrases whose vectors the package lacks. None if the stored ones stand.


def index_revision(settings: Settings, vocabulary: Vocabulary) -> dict[str, str]:
    """When this differs from the last sync's, every clinic's rows must be derived again."""
    model = find_model(settings.model, settings.embedding)
    prefixes = model.query_prefix, model.passage_prefix
    digest = f"{model.digest}.{digest_of(*prefixes)[:6]}" if any(prefixes) else model.digest
    return {"model": model.name, "model_digest": digest} | rule_revisions(vocabulary)


def rule_revisions(vocabulary: Vocabulary) -> dict[str, str]:
    return {
        "chunker": str(passages.REVISION),
        "terms": f"{terms.REVISION}.{lay_revision()}",
        "vectors": str(VECTORS_REVISION),
        "specialties": vocabulary.revision,
    }


def open_indexer(
    conn: Connection,
    model: ModelFiles,
    vocabulary: Vocabulary,
    workers: Workers = LOCAL,
    progress: Progress = silent,
    *,
    rebuild: bool = False,
) -> Indexer:
    """The model is run only if it or the vocabulary is new, and then only on phrases that the package lacks."""
    ids = sorted(vocabulary.specialties)
    digest = digest_of(model.key, vocabulary.revision, lay_revision(), VECTORS_REVISION)
    needs = None
    if rebuild or (stored := read_specialty_vectors(conn, digest)) is None:
        phrases = need_phrases(vocabulary)
        shipped = {} if model.query_prefix else shipped_vectors(model.digest)
        own = [id_ for id_ in phrases if not all(map(shipped.__contains__, phrases[id_]))]
        # They stand for queries, so they take the queries' prefix.
        texts = {model.query_prefix + phrase for id_ in own for phrase in phrases[id_] if phrase not in shipped}
        embedded = embed_once(conn, model, pl.Series(sorted(texts), dtype=pl.String), workers, progress)
        vectors = shipped | {text.removeprefix(model.query_prefix): vector for text, vector in embedded.iter_rows()}
        rows = [(id_, place, phrase, vectors[phrase]) for id_ in own for place, phrase in enumerate(phrases[id_])]
        needs = pl.DataFrame(rows, NEED, orient="row")
        stored = _directions(
            tuple(tuple(vectors[phrase] for phrase in phrases[id_]) for id_ in ids),
            tuple(tuple(vectors[phrase.lower()] for phrase in lay) for _, lay in sorted(lay_phrases().items())),
        )
    size = len(stored) // len(ids)
    specialty_vectors = {id_: stored[number * size : (number + 1) * size] for number, id_ in enumerate(ids)}
    return Indexer(model, vocabulary, specialty_vectors, digest, needs)


@lru_cache(1)
def _directions(phrases: tuple[tuple[bytes, ...], ...], lay: tuple[tuple[bytes, ...], ...]) -> bytes:
    groups = ([decode(list(vectors)) for vectors in each] for each in (phrases, lay))
    return specialty_directions(*groups).astype("<f2").tobytes()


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
    """The vector of each of the distinct `texts`. New ones are cached as they come, so use an autocommit connection."""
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
