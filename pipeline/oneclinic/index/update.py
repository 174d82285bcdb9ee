"""The index's part of a run: prepared in batches before its transaction, and written in it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import polars as pl

from oneclinic.embed.model import find_model
from oneclinic.index.indexer import Indexer, open_indexer
from oneclinic.index.rows import IndexRows, changed_texts, index_rows, wanted_texts
from oneclinic.index.vectors import embed_once
from oneclinic.index.writer import IndexWriter
from oneclinic.runtime.progress import Progress, silent
from oneclinic.runtime.shelf import Shelf, Shelved
from oneclinic.runtime.workers import LOCAL, Workers
from oneclinic.settings import Settings
from oneclinic.store.connection import Connection
from oneclinic.store.index import read_manifest
from oneclinic.vocabulary.specialties import Vocabulary

CLINICS_PER_BATCH = 20_000


@dataclass(frozen=True)
class Batch:
    clinics: pl.DataFrame  # active ones that may have changed
    listings: pl.DataFrame  # their normalized live listings
    removed: pl.Series  # the ids of clinics that leave the index


@dataclass(frozen=True)
class IndexUpdate:
    embedded: int  # clinics whose text or model changed
    indexer: Indexer | None  # None after a dry run
    batches: list[Shelved[IndexRows]]
    removed: pl.Series
    rebuild: bool = False


def prepare_index(
    conn: Connection,
    batches: Iterable[Batch],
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
    removed = [pl.Series("clinic_id", [], pl.String)]
    if dry_run:
        due = (
            changed_texts(each.clinics, model, vocabulary, read_manifest(conn, each.clinics["clinic_id"]))
            for each in batches
        )
        return IndexUpdate(sum(len(texts) for texts, _ in due), None, [], removed[0])
    indexer = open_indexer(conn, model, vocabulary, workers, progress, rebuild=rebuild)

    def tasks() -> Iterator[tuple[pl.DataFrame, ...]]:
        done = 0
        for batch in batches:
            removed.append(batch.removed)
            known = read_manifest(conn, batch.clinics["clinic_id"].head(0 if rebuild else len(batch.clinics)))
            overall = partial(_overall, progress, done, len(batch.clinics), total)
            yield (
                batch.clinics,
                batch.listings,
                known,
                embed_once(conn, model, wanted_texts(indexer, batch.clinics, known), workers, overall),
            )
            done += len(batch.clinics)

    shelf, shelved, embedded = Shelf(), [], 0
    for rows in workers.stream(partial(_index_batch, replace(indexer, needs=None)), tasks()):
        shelved.append(shelf.put(rows))
        embedded += rows.embedded
    return IndexUpdate(embedded, indexer, shelved, pl.concat(removed), rebuild)


def _overall(
    progress: Progress, before: int, clinics: int, of_all: int, stage: str, done: int = 0, total: int | None = None
) -> None:
    """One batch's texts as a share of all the clinics, so that there is one bar."""
    progress(stage, before + clinics * done // (total or 1), of_all)


def _index_batch(indexer: Indexer, task: tuple[pl.DataFrame, ...]) -> IndexRows:
    return index_rows(indexer, *task)


def write_index(conn: Connection, update: IndexUpdate) -> None:
    """Call inside the transaction that publishes the clinics."""
    if update.indexer:
        writer = IndexWriter(conn, update.indexer, rebuild=update.rebuild)
        writer.remove(update.removed)
        for get in update.batches:
            writer.write(get())
        writer.finish()
