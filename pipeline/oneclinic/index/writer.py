"""Writing batches of index rows and their terms, inside the transaction that publishes their clinics."""

from collections.abc import Callable, Iterator
from functools import partial

import polars as pl

from oneclinic.index.indexer import Indexer
from oneclinic.index.terms import SPELLED_KINDS
from oneclinic.index.update import (
    IndexInput,
    IndexRows,
    IndexUpdate,
    index_rows,
)
from oneclinic.index.vectors import short_hashes
from oneclinic.index.words import indexed_spellings
from oneclinic.runtime.telemetry import span
from oneclinic.runtime.workers import LOCAL, Workers
from oneclinic.store import index as store
from oneclinic.store.connection import Connection
from oneclinic.store.retrieval import read_index

# New terms wait until there are this many, so that most are written once, with their final count.
TERMS_HELD = 2_000_000

DIMENSIONS = 1_000_000_000  # pgvector's most, and the same as in the search's SQL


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

    for rows in workers.stream(partial(index_rows, update.indexer.specialty_vectors), contents(), ahead=1):
        with span("write index", embedded=rows.clinics["embedding"].count()):
            writer.write(rows)
    with span("finish index"):
        writer.finish()


class IndexWriter:
    """Call `write` and `remove` in any order, each clinic in one call at most, and then `finish`.

    Rows that the manifest shows to be current are not written again, unless `rebuild` is set.
    """

    def __init__(self, conn: Connection, indexer: Indexer, *, rebuild: bool = False) -> None:
        self._conn, self._indexer, self._rebuild = conn, indexer, rebuild
        self._before = read_index(conn)
        self._dimensions = len(next(iter(indexer.specialty_vectors.values()))) // 2
        self._is_resizing = store.begin_writing(conn, self._dimensions)
        self._terms, self._added = TermTable(conn), 0

    def write(self, rows: IndexRows) -> None:
        conn, ids = self._conn, rows.clinics["clinic_id"]
        postings = rows.postings.select(
            "row", "weight", term_id=self._terms.ids(rows.terms).gather(rows.postings["term"])
        )
        keywords = sparse_rows(postings, len(ids))
        clinics = rows.clinics.hstack(keywords).with_columns(
            keyword_hash=short_hashes(keywords["keywords"] + keywords["term_ids"])
        )
        stored = store.read_manifest(conn, ids if self._before and not self._rebuild else ids.clear())
        stored = ids.to_frame().join(stored.unique("clinic_id"), on="clinic_id", how="left", maintain_order="left")
        clinics = clinics.with_columns(pl.col("vector_hash").fill_null(stored["vector_hash"]))

        def differs(*hashes: str) -> pl.Series:
            changes = (clinics[name].ne_missing(stored[name]) for name in hashes)
            return clinics.select(pl.any_horizontal(self._rebuild, *changes)).to_series()

        def replacing(part: str, changed: pl.Series) -> pl.DataFrame:
            # A clinic that is new to the manifest may still have rows, if someone has deleted its entry.
            if self._before or self._rebuild:
                self._delete(part, ids.filter(changed))
            return clinics.filter(changed)

        manifest = replacing("manifest", differs(*store.HASHES))
        store.write_manifest(conn, manifest)
        has_vector = clinics["embedding"].is_not_null()
        vectors = replacing("vectors", has_vector & differs("vector_hash", "filter_hash"))
        store.write_vectors(conn, vectors, aside=self._is_resizing)
        has_new_keywords = differs("keyword_hash", "filter_hash")
        store.write_keywords(conn, replacing("keywords", has_new_keywords))
        store.refilter_vectors(conn, ids.filter(~has_vector & differs("filter_hash")))
        described = replacing("passages", differs("passage_hash"))
        store.write_passages(conn, rows.passages.join(described, on="clinic_id", how="semi"))
        self._terms.recount(
            postings["term_id"].filter(has_new_keywords.gather(postings["row"])).value_counts(name="clinics")
        )
        self._added += len(manifest)

    def remove(self, ids: pl.Series) -> None:
        for part in ("manifest", "vectors", "keywords", "passages"):
            self._delete(part, ids.cast(pl.String))

    def finish(self) -> None:
        conn, indexer = self._conn, self._indexer
        self._terms.finish()
        vectors = b"".join(indexer.specialty_vectors.values())
        store.describe(conn, indexer.model, self._added, indexer.needs_digest, indexer.needs, vectors)
        if self._before and indexer.needs is not None:
            store.forget_other_models(conn, indexer.model.key)
        if self._is_resizing:
            store.resize_vectors(conn, self._dimensions)
        store.settle(conn, self._added, self._before.clinics if self._before else 0)

    def _delete(self, part: str, ids: pl.Series) -> None:
        if ids.is_empty():
            return
        if part == "keywords":
            self._terms.recount(store.read_term_counts(self._conn, ids).with_columns(-pl.col("clinics")))
        deleted = store.delete_rows(self._conn, part, ids)
        self._added -= deleted if part == "manifest" else 0


class TermTable:
    def __init__(self, conn: Connection) -> None:
        self._conn, self._last_stored = conn, store.last_term_id(conn)
        self._new, self._changes = store.TERM.to_frame(), [store.TERM_COUNT.to_frame()]

    def ids(self, terms: pl.Series) -> pl.Series:
        """Of distinct terms, in their order. New ones take the next ids."""
        if len(self._new) >= TERMS_HELD:
            self._write_new()
        stored = store.read_terms(self._conn, terms if self._last_stored else terms.clear())
        known = pl.concat([stored, self._new.filter(pl.col("term").is_in(terms.implode()))])
        found = terms.to_frame("term").join(known, on="term", how="left", maintain_order="left")
        is_new = found["term_id"].is_null()
        found = found.with_columns(pl.col("term_id").fill_null(self._last_stored + len(self._new) + is_new.cum_sum()))
        self._new = pl.concat([self._new, found.filter(is_new).cast(store.TERM)])
        return found["term_id"].cast(pl.Int32)

    def recount(self, changes: pl.DataFrame) -> None:
        """`clinics` more, or fewer, have each `term_id`."""
        self._changes.append(changes.cast(store.TERM_COUNT))

    def finish(self) -> None:
        self._write_new()
        store.recount_terms(self._conn, self._changes[0].filter(pl.col("clinics") != 0))

    def _write_new(self) -> None:
        changes = pl.concat(self._changes).group_by("term_id").agg(pl.col("clinics").sum())
        store.write_terms(self._conn, with_spellings(self._new.join(changes, on="term_id", maintain_order="left")))
        self._changes = [changes.filter(pl.col("term_id") <= self._last_stored)]
        self._last_stored += len(self._new)
        self._new = self._new.clear()


def sparse_rows(postings: pl.DataFrame, clinics: int) -> pl.DataFrame:
    """`term_ids` and `keywords` for each `row`, spelled as PostgreSQL prints them, so that an audit can hash them."""
    id_ = pl.col("term_id").cast(pl.String)
    lists = (
        postings.sort(pl.col("row").cast(pl.Int64) * DIMENSIONS + pl.col("term_id"))
        .select(pl.col("row").set_sorted(), term_ids=id_, keywords=id_ + ":" + pl.col("weight").clip(1).cast(pl.String))
        .group_by("row")
        .agg("term_ids", "keywords")
        .with_columns(pl.col("term_ids", "keywords").list.join(","))
    )
    rows = pl.select(row=pl.int_range(clinics, dtype=pl.UInt32)).join(lists, "row", "left", maintain_order="left")
    return rows.select(
        term_ids="{" + pl.col("term_ids").fill_null("") + "}",
        keywords="{" + pl.col("keywords").fill_null("") + f"}}/{DIMENSIONS}",
    )


def with_spellings(terms: pl.DataFrame) -> pl.DataFrame:
    spelled = terms["term"].filter(terms["term"].str.contains(f"^(?:{'|'.join(SPELLED_KINDS)}):"))
    joined = pl.Series([" ".join(indexed_spellings(term) or ()) or None for term in spelled], dtype=pl.String)
    spellings = spelled.to_frame().with_columns(spellings=joined.str.split(" "))
    return terms.join(spellings, on="term", how="left", maintain_order="left")
