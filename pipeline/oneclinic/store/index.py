"""Writing the vector and keyword indexes."""

from typing import TYPE_CHECKING

import polars as pl

from oneclinic.store.bulk import copy_in, copying, fetch_frame
from oneclinic.store.connection import Connection
from oneclinic.store.published import array_literal
from oneclinic.store.queries import query

if TYPE_CHECKING:
    from oneclinic.embed.files import ModelFiles

VECTOR_FILTERS = ["zip", "state", "licence_status", "specialty_ids", "plans"]
FILTERS = [*VECTOR_FILTERS, "latitude", "longitude", "languages", "accepting_patients"]
HASHES = ["text_hash", "vector_hash", "keyword_hash", "filter_hash", "passage_hash"]
MANIFEST = pl.Schema({"clinic_id": pl.String()} | dict.fromkeys(HASHES, pl.Binary()))
TERM = pl.Schema({"term": pl.String(), "term_id": pl.Int32()})
TERM_COUNT = pl.Schema({"term_id": pl.Int32(), "clinics": pl.Int32()})
CACHED = pl.Schema({"text": pl.String(), "embedded": pl.Binary()})
NEED = pl.Schema(
    {
        "specialty_id": pl.String(),
        "position": pl.Int32(),
        "phrase": pl.String(),
        "embedded": pl.Binary(),
    }
)

VALUES_PER_QUERY = 200_000
ANALYZE_FROM_ROWS = 2_000


def count_vectors(conn: Connection) -> int:
    return int(conn.execute(query("index.count_vectors")).fetchall()[0][0])


def indexed_clinics(conn: Connection) -> int:
    """As the syncs have counted them. Unlike `count_vectors` it reads one row."""
    return int(conn.execute(query("index.indexed_clinics")).fetchall()[0][0])


def read_manifest(conn: Connection, ids: pl.Series) -> pl.DataFrame:
    return _fetch_among(conn, "index.manifest", "ids", ids, MANIFEST)


def read_terms(conn: Connection, terms: pl.Series) -> pl.DataFrame:
    return _fetch_among(conn, "index.terms", "terms", terms, TERM)


def read_term_counts(conn: Connection, ids: pl.Series) -> pl.DataFrame:
    """A term may come on several rows."""
    return _fetch_among(conn, "index.term_counts", "ids", ids, TERM_COUNT)


def last_term_id(conn: Connection) -> int:
    return int(conn.execute(query("index.last_term_id")).fetchall()[0][0])


def read_specialty_vectors(conn: Connection, needs_digest: str) -> bytes | None:
    return next((row[0] for row in conn.execute(query("index.specialty_vectors"), [needs_digest], binary=True)), None)


def read_cached(conn: Connection, model_key: str, texts: pl.Series) -> pl.DataFrame:
    """A text may come on several rows."""
    rows: list[tuple[str, bytes]] = []
    for start in range(0, len(texts), VALUES_PER_QUERY):
        asked = {"model": model_key, "texts": array_literal(texts.slice(start, VALUES_PER_QUERY))}
        rows += conn.execute(query("index.cached"), asked, binary=True, prepare=False).fetchall()
    return pl.DataFrame(rows, CACHED, orient="row")


def write_cached(conn: Connection, model_key: str, cached: pl.DataFrame) -> None:
    rows = cached.select(pl.lit(model_key), *CACHED)
    _copy_binary(conn, "index.copy_cached", ["text", "text", "bytea"], rows if len(cached) else cached)


def begin_writing(conn: Connection, dimensions: int) -> bool:
    """Whether the vector column has another dimension, in which case vectors wait in a temporary table."""
    conn.execute(query("index.make_room"))
    if is_resizing := conn.execute(query("index.dimensions")).fetchone() != (dimensions,):
        conn.execute(query("index.make_waiting_vectors"))
    return is_resizing


def delete_rows(conn: Connection, part: str, ids: pl.Series) -> int:
    return conn.execute(query(f"index.delete_{part}"), {"ids": array_literal(ids)}, prepare=False).rowcount


def write_manifest(conn: Connection, clinics: pl.DataFrame) -> None:
    copy_in(conn, "search_manifest", clinics.select(*MANIFEST))


def write_vectors(conn: Connection, clinics: pl.DataFrame, *, aside: bool) -> None:
    # `embedding` is in halfvec's binary form already.
    types = ["text", "text", "text", "text", "text[]", "text[]", "bytea"]
    statement = "index.copy_waiting_vectors" if aside else "index.copy_vectors"
    _copy_binary(conn, statement, types, clinics.select("clinic_id", *VECTOR_FILTERS, "embedding"))


def refilter_vectors(conn: Connection, ids: pl.Series) -> None:
    """Give these clinics' vectors the filter columns of their keyword rows."""
    if len(ids):
        conn.execute(query("index.refilter_vectors"), {"ids": array_literal(ids)}, prepare=False)


def write_keywords(conn: Connection, clinics: pl.DataFrame) -> None:
    copy_in(conn, "clinic_keywords", clinics.select("clinic_id", *FILTERS, "term_ids", "keywords"))


def write_passages(conn: Connection, passages: pl.DataFrame) -> None:
    copy_in(conn, "passage", passages)


def write_terms(conn: Connection, terms: pl.DataFrame) -> None:
    copy_in(conn, "search_term", terms)


def recount_terms(conn: Connection, changes: pl.DataFrame) -> None:
    ids, gains = changes.select(*TERM_COUNT).sort("term_id").cast(pl.String)
    counts = {"ids": array_literal(ids), "changes": array_literal(gains)}
    conn.execute(query("index.recount_terms"), counts, prepare=False)
    losers = ids.filter(gains.str.starts_with("-"))
    conn.execute(query("index.delete_unused_terms"), {"ids": array_literal(losers)}, prepare=False)


def describe(
    conn: Connection, model: "ModelFiles", added: int, digest: str, needs: pl.DataFrame | None, vectors: bytes
) -> None:
    """`needs` and the specialties' `vectors` are written unless the first is None."""
    conn.execute(query("index.describe"), vars(model) | {"needs": digest, "added": added})
    if needs is not None:
        conn.execute(query("index.delete_needs"))
        copy_in(conn, "search_need", needs.with_columns(related=pl.lit("{}")))
        conn.execute(query("index.describe_needs"), {"needs": len(needs), "vectors": vectors})


def forget_other_models(conn: Connection, model_key: str) -> None:
    conn.execute(query("index.forget_other_models"), [model_key])


def resize_vectors(conn: Connection, dimensions: int) -> None:
    """Readers of vectors wait from here to the commit, so this comes last."""
    conn.execute(query("index.delete_all_vectors"))
    conn.execute(query("index.set_dimensions"), [dimensions])
    conn.execute(query("index.take_waiting_vectors"))


def settle(conn: Connection, added: int, clinics_before: int) -> None:
    conn.execute(query("index.merge_pending_terms"))
    if added >= max(ANALYZE_FROM_ROWS, clinics_before // 5):
        conn.execute(query("index.analyze"))


def _copy_binary(conn: Connection, statement: str, types: list[str], rows: pl.DataFrame) -> None:
    if len(rows):
        with copying(conn, query(statement), len(rows)) as copy:
            copy.set_types(types)
            for row in rows.iter_rows():
                copy.write_row(row)


def _fetch_among(conn: Connection, name: str, parameter: str, values: pl.Series, schema: pl.Schema) -> pl.DataFrame:
    parts = [
        fetch_frame(conn, query(name), {parameter: array_literal(values.slice(start, VALUES_PER_QUERY))}, schema)
        for start in range(0, len(values), VALUES_PER_QUERY)
    ]
    return pl.concat([schema.to_frame(), *parts])
