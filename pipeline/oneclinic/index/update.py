"""The index's part of a run whose changed clinics are all in memory: prepared before its transaction, written in it."""

from dataclasses import dataclass
from functools import partial

import polars as pl

from oneclinic.embed.model import find_model
from oneclinic.index.indexer import Indexer, open_indexer
from oneclinic.index.rows import IndexRows, changed_texts, index_rows, wanted_texts
from oneclinic.index.vectors import embed_once
from oneclinic.index.writer import IndexWriter
from oneclinic.runtime.progress import Progress, silent
from oneclinic.runtime.workers import LOCAL, Workers
from oneclinic.settings import Settings
from oneclinic.store.connection import Connection
from oneclinic.store.index import read_manifest
from oneclinic.vocabulary.specialties import Vocabulary

CLINICS_PER_BATCH = 30_000


@dataclass(frozen=True)
class IndexUpdate:
    embedded: int  # clinics whose text or model changed
    indexer: Indexer | None  # None after a dry run
    batches: list[IndexRows]
    removed: pl.Series
    rebuild: bool = False


def prepare_index(
    conn: Connection,
    clinics: pl.DataFrame,
    listings: pl.DataFrame,
    settings: Settings,
    vocabulary: Vocabulary,
    *,
    removed: pl.Series,
    workers: Workers = LOCAL,
    progress: Progress = silent,
    dry_run: bool = False,
    rebuild: bool = False,
) -> IndexUpdate:
    """Call while holding the sync lock, outside a transaction.

    `clinics` are the active clinics that may have changed, and `listings` their normalized live listings.
    """
    model = find_model(settings.model, settings.embedding)
    known = None if rebuild else read_manifest(conn, clinics["clinic_id"])
    if dry_run:
        return IndexUpdate(len(changed_texts(clinics, model, vocabulary, known)[0]), None, [], removed)
    indexer = open_indexer(conn, model, vocabulary, workers, progress, rebuild=rebuild)
    cached = embed_once(conn, model, wanted_texts(indexer, clinics, known), workers, progress)
    progress("Indexing")
    batches = []
    for batch in clinics.sort("zip").iter_slices(CLINICS_PER_BATCH):
        own = partial(pl.DataFrame.join, other=batch, on="clinic_id", how="semi")
        batches.append(index_rows(indexer, batch, own(listings), None if known is None else own(known), cached))
    return IndexUpdate(sum(rows.embedded for rows in batches), indexer, batches, removed, rebuild)


def write_index(conn: Connection, update: IndexUpdate) -> None:
    """Call inside the transaction that publishes the clinics."""
    if update.indexer:
        writer = IndexWriter(conn, update.indexer, rebuild=update.rebuild)
        writer.remove(update.removed)
        for rows in update.batches:
            writer.write(rows)
        writer.finish()
