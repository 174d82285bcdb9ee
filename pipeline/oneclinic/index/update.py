"""The index's part of a run: embedded in batches before its transaction, and made into rows while that writes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import polars as pl

from oneclinic.embed.model import ModelFiles, find_model
from oneclinic.index.indexer import Indexer, embed_once, open_indexer, with_dimensions
from oneclinic.index.rows import LISTING_COLUMNS, IndexInput, changed_texts, in_index_order, index_rows, with_corrected
from oneclinic.index.vectors import distinct_texts
from oneclinic.index.writer import IndexWriter
from oneclinic.runtime.progress import Progress, silent
from oneclinic.runtime.spill import Spilled, SpillStore
from oneclinic.runtime.telemetry import span
from oneclinic.runtime.workers import LOCAL, Workers
from oneclinic.settings import Settings
from oneclinic.store.connection import Connection
from oneclinic.store.index import CACHED, read_manifest
from oneclinic.vocabulary.specialties import Vocabulary


@dataclass(frozen=True)
class IndexBatch:
    clinics: pl.DataFrame  # active ones that may have changed
    listings: pl.DataFrame  # their normalized live listings
    removed: pl.Series  # the ids of clinics that leave the index


@dataclass(frozen=True)
class IndexUpdate:
    embedded: int  # clinics whose text or model changed
    indexer: Indexer | None  # None after a dry run
    batches: list[Spilled[IndexInput]]
    removed: pl.Series
    rebuild: bool = False


def prepare_index(
    conn: Connection,
    batches: Iterable[IndexBatch],
    total: int,
    settings: Settings,
    vocabulary: Vocabulary,
    *,
    workers: Workers = LOCAL,
    progress: Progress = silent,
    dry_run: bool = False,
    rebuild: bool = False,
) -> IndexUpdate:
    """Call while holding the sync lock, outside a transaction. The batches have `total` clinics."""
    model = find_model(settings.model, settings.embedding)
    if not dry_run:
        model = with_dimensions(conn, model)
    removed = [pl.Series("clinic_id", [], pl.String)]
    indexer = None if dry_run else open_indexer(conn, model, vocabulary, workers, progress, rebuild=rebuild)
    spill, spilled, done, embedded = SpillStore(), [], 0, 0

    def tasks() -> Iterator[tuple[IndexBatch, pl.DataFrame]]:
        for batch in batches:
            removed.append(batch.removed)
            yield batch, read_manifest(conn, batch.clinics["clinic_id"].head(0 if rebuild else len(batch.clinics)))

    for content, wanted in LOCAL.stream(partial(_content, model, vocabulary), tasks()):
        embedded += len(content.texts)
        if not dry_run:
            overall = partial(_overall, progress, done, len(content.clinics), total)
            spilled.append(spill.put(replace(content, answers=embed_once(conn, model, wanted, workers, overall))))
            done += len(content.clinics)
    return IndexUpdate(embedded, indexer, spilled, pl.concat(removed), rebuild)


def _content(
    model: ModelFiles, vocabulary: Vocabulary, task: tuple[IndexBatch, pl.DataFrame]
) -> tuple[IndexInput, pl.Series]:
    """Without the model's answers, and the texts that it must answer."""
    batch, known = task
    clinics = in_index_order(batch.clinics)
    texts, hashes = changed_texts(clinics, model, vocabulary, known)
    listings = with_corrected(batch.listings, batch.clinics, vocabulary).select(LISTING_COLUMNS)
    return IndexInput(clinics.hstack(hashes), listings, texts, CACHED.to_frame()), distinct_texts(texts)


def _overall(
    progress: Progress, before: int, clinics: int, of_all: int, stage: str, done: int = 0, total: int | None = None
) -> None:
    """One batch's texts as a share of all the clinics, so that there is one bar."""
    progress(stage, before + clinics * done // (total or 1), of_all)


def write_index(
    conn: Connection, update: IndexUpdate, workers: Workers = LOCAL, meanwhile: Callable[[], object] = tuple
) -> None:
    """Call inside the transaction that publishes the clinics.

    `meanwhile` is called once for each batch, to keep the server busy while workers make that batch's rows.
    """
    assert update.indexer
    writer = IndexWriter(conn, update.indexer, rebuild=update.rebuild)
    writer.remove(update.removed)

    def contents() -> Iterator[IndexInput]:
        for get in update.batches:
            yield get()
            meanwhile()

    for rows in workers.stream(partial(index_rows, update.indexer.services), contents(), ahead=1):
        with span("write index", embedded=rows.clinics["embedding"].count()):
            writer.write(rows)
    with span("finish index"):
        writer.finish()
