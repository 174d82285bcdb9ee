"""The model and the vocabulary with which a run indexes its clinics."""

from dataclasses import dataclass
from functools import lru_cache

import polars as pl

from oneclinic.embed.model import ModelFiles, decode, find_model
from oneclinic.index import compose, passages, terms
from oneclinic.index.needs import need_phrases
from oneclinic.index.vectors import embed_once
from oneclinic.model.digests import digest_of
from oneclinic.runtime.progress import Progress, silent
from oneclinic.runtime.workers import LOCAL, Workers
from oneclinic.settings import Settings
from oneclinic.store.connection import Connection
from oneclinic.store.index import NEED, read_specialty_vectors
from oneclinic.vocabulary.lay_phrases import lay_phrases, lay_revision, shipped_vectors
from oneclinic.vocabulary.specialties import Vocabulary


@dataclass(frozen=True)
class Indexer:
    model: ModelFiles
    vocabulary: Vocabulary
    services: dict[str, bytes]  # what each specialty adds to a clinic's vector, in order of id
    needs_digest: str  # of all that `services` and `needs` depend on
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
        "vectors": str(compose.REVISION),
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
    digest = digest_of(model.key, vocabulary.revision, lay_revision(), compose.REVISION)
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
    services = {id_: stored[number * size : (number + 1) * size] for number, id_ in enumerate(ids)}
    return Indexer(model, vocabulary, services, digest, needs)


@lru_cache(1)
def _directions(phrases: tuple[tuple[bytes, ...], ...], lay: tuple[tuple[bytes, ...], ...]) -> bytes:
    groups = ([decode(list(vectors)) for vectors in each] for each in (phrases, lay))
    return compose.specialty_directions(*groups).astype("<f2").tobytes()
