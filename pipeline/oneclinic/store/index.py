"""Writing the vector and keyword indexes."""

from dataclasses import dataclass

import polars as pl

from oneclinic.store.bulk import copy_in, fetch_frame
from oneclinic.store.connection import Connection
from oneclinic.store.published import array_literal
from oneclinic.store.queries import query
from oneclinic.store.retrieval import read_index

FILTERS = ["zip", "state", "licence_status", "specialty_ids", "plans"]
HASHES = ["text_hash", "vector_hash", "keyword_hash", "filter_hash", "passage_hash"]
MANIFEST = pl.Schema({"clinic_id": pl.String()} | dict.fromkeys(HASHES, pl.Binary()))
TERM = pl.Schema({"term": pl.String(), "term_id": pl.Int32()})
TERM_COUNT = pl.Schema({"term_id": pl.Int32(), "clinics": pl.Int32()})
CACHED = pl.Schema({"text": pl.String(), "embedded": pl.Binary()})

VALUES_PER_QUERY = 200_000
ANALYZE_FROM_ROWS = 2_000


@dataclass(frozen=True)
class Rows:
    """In one table: the clinics whose rows go, and the rows that come."""

    leaving: pl.Series
    arriving: pl.DataFrame


@dataclass(frozen=True)
class IndexChanges:
    model: str
    model_digest: str
    model_folder: str
    manifest: Rows
    vectors: Rows
    keywords: Rows
    passages: Rows
    new_terms: pl.DataFrame  # the columns of search_term
    recounted_terms: pl.DataFrame  # TERM_COUNT: the change in each
    needs: pl.DataFrame | None  # the columns of search_need; None leaves it as it is
    needs_digest: str


@dataclass(frozen=True)
class IndexUpdate:
    embedded: int  # clinics whose text or model changed
    changes: IndexChanges | None  # None after a dry run

    @property
    def passages_written(self) -> int:
        return len(self.changes.passages.arriving) if self.changes else 0


def write_index(conn: Connection, update: IndexUpdate) -> None:
    """Call inside the transaction that publishes the clinics."""
    if (changes := update.changes) is None:
        return
    before = read_index(conn)
    added = len(changes.manifest.arriving) - _delete(conn, "manifest", changes.manifest)
    copy_in(conn, "search_manifest", changes.manifest.arriving)
    _delete(conn, "vectors", changes.vectors)
    _copy_vectors(conn, changes.vectors.arriving)
    _delete(conn, "keywords", changes.keywords)
    copy_in(conn, "clinic_keywords", changes.keywords.arriving)
    _delete(conn, "passages", changes.passages)
    copy_in(conn, "passage", changes.passages.arriving)
    _write_terms(conn, changes)
    if changes.needs is not None:
        conn.execute(query("index.delete_needs"))
        copy_in(conn, "search_need", changes.needs)
    model = {"model": changes.model, "digest": changes.model_digest, "folder": changes.model_folder}
    conn.execute(query("index.describe"), model | {"needs": changes.needs_digest, "added": added})
    if before and before.model_digest != changes.model_digest:
        conn.execute(query("index.forget_other_models"), model)
    conn.execute(query("index.merge_pending_terms"))
    if added >= max(ANALYZE_FROM_ROWS, before.clinics // 5 if before else 0):
        conn.execute(query("index.analyze"))


def count_vectors(conn: Connection) -> int:
    return int(conn.execute(query("index.count_vectors")).fetchall()[0][0])


def read_manifest(conn: Connection, ids: pl.Series) -> pl.DataFrame:
    return _fetch_among(conn, "index.manifest", "ids", ids, MANIFEST)


def read_terms(conn: Connection, terms: pl.Series) -> pl.DataFrame:
    return _fetch_among(conn, "index.terms", "terms", terms, TERM)


def read_specialty_terms(conn: Connection) -> pl.DataFrame:
    return fetch_frame(conn, query("index.specialty_terms"), None, {**TERM, **TERM_COUNT})


def read_term_counts(conn: Connection, ids: pl.Series) -> pl.DataFrame:
    """A term may come on several rows."""
    return _fetch_among(conn, "index.term_counts", "ids", ids, TERM_COUNT)


def last_term_id(conn: Connection) -> int:
    return int(conn.execute(query("index.last_term_id")).fetchall()[0][0])


def read_cached(conn: Connection, model_digest: str, texts: pl.Series) -> pl.DataFrame:
    return _fetch_among(conn, "index.cached", "texts", texts, CACHED, model=model_digest).unique("text")


def write_cached(conn: Connection, model_digest: str, cached: pl.DataFrame) -> None:
    copy_in(conn, "model_cache", cached.with_columns(model_digest=pl.lit(model_digest)))


def _delete(conn: Connection, rows_name: str, rows: Rows) -> int:
    return conn.execute(
        query(f"index.delete_{rows_name}"), {"ids": array_literal(rows.leaving)}, prepare=False
    ).rowcount


def _copy_vectors(conn: Connection, vectors: pl.DataFrame) -> None:
    with conn.cursor() as cursor, cursor.copy(query("index.copy_vectors")) as copy:
        # `embedding` is in halfvec's binary form already.
        copy.set_types(["text", "text", "text", "text", "text[]", "text[]", "bytea"])
        for row in vectors.select("clinic_id", *FILTERS, "embedding").iter_rows():
            copy.write_row(row)


def _write_terms(conn: Connection, changes: IndexChanges) -> None:
    copy_in(conn, "search_term", changes.new_terms)
    ids, gains = changes.recounted_terms.select("term_id", "clinics").cast(pl.String)
    counts = {"ids": array_literal(ids), "changes": array_literal(gains)}
    conn.execute(query("index.recount_terms"), counts, prepare=False)
    conn.execute(query("index.delete_unused_terms"), counts, prepare=False)


def _fetch_among(
    conn: Connection, name: str, parameter: str, values: pl.Series, schema: pl.Schema, **others: str
) -> pl.DataFrame:
    parts = [
        fetch_frame(
            conn, query(name), {parameter: array_literal(values.slice(start, VALUES_PER_QUERY)), **others}, schema
        )
        for start in range(0, len(values), VALUES_PER_QUERY)
    ]
    return pl.concat([schema.to_frame(), *parts])
