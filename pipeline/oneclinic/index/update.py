"""Working out, before a sync's transaction, what it must write to the search indexes."""

import hashlib

import polars as pl

from oneclinic.embed.model import ModelFiles, find_model
from oneclinic.index import compose, terms
from oneclinic.index import passages as chunker
from oneclinic.index.corrected import with_corrected
from oneclinic.index.keywords import keyword_rows, term_changes
from oneclinic.index.needs import need_phrases
from oneclinic.index.texts import texts_to_embed
from oneclinic.index.vectors import clinic_vectors, embed_once
from oneclinic.runtime.progress import Progress, silent
from oneclinic.runtime.workers import LOCAL, Workers
from oneclinic.settings import Settings
from oneclinic.store.connection import Connection
from oneclinic.store.index import (
    CACHED,
    FILTERS,
    HASHES,
    MANIFEST,
    IndexChanges,
    IndexUpdate,
    Rows,
    read_manifest,
    read_specialty_terms,
)
from oneclinic.store.retrieval import read_index
from oneclinic.vocabulary.lay_phrases import lay_revision, shipped_vectors
from oneclinic.vocabulary.specialties import Vocabulary

CHUNKER_REVISION = chunker.REVISION
HASH_BYTES = 8


def index_revision(settings: Settings, vocabulary: Vocabulary) -> dict[str, str]:
    """When this differs from the last sync's, every clinic's rows must be derived again."""
    model = find_model(settings.model)
    return {"model": model.name, "model_digest": model.digest} | rule_revisions(vocabulary)


def rule_revisions(vocabulary: Vocabulary) -> dict[str, str]:
    return {
        "chunker": str(CHUNKER_REVISION),
        "terms": f"{terms.REVISION}.{lay_revision()}",
        "vectors": str(compose.REVISION),
        "specialties": vocabulary.revision,
    }


def text_hashes(texts: pl.DataFrame, model_digest: str) -> pl.Series:
    """Of everything that a vector depends on."""
    services = texts["services"].list.join("\n")
    digests = {service: hashlib.sha256(service.encode()).hexdigest()[:16] for service in services.unique()}
    short = services.replace_strict(digests, return_dtype=pl.String)
    return _hashes(f"{model_digest} {compose.REVISION} " + short + " " + texts["words"].list.join(" "))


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
    Rows that the manifest shows to be current are not written again, unless `rebuild` is set.
    """
    model = find_model(settings.model)
    index = read_index(conn)
    listings = with_corrected(listings, clinics, vocabulary)
    # Neighbours on disk make a ZIP filter read few pages.
    clinics = clinics.select("clinic_id", "name", "other_names", *FILTERS).sort("zip", "clinic_id")
    ids, removed = clinics["clinic_id"], removed.cast(pl.String)
    texts = texts_to_embed(clinics, vocabulary)
    stored = read_manifest(conn, ids) if index and not rebuild else MANIFEST.to_frame()
    stored = ids.to_frame().join(stored, on="clinic_id", how="left", maintain_order="left")
    manifest = ids.to_frame().with_columns(text_hash=text_hashes(texts, model.digest))
    embedded = int(manifest["text_hash"].ne_missing(stored["text_hash"]).sum())
    if dry_run:
        return IndexUpdate(embedded, None)

    pieces = pl.concat([texts[column].explode() for column in texts.columns])
    vectors = clinic_vectors(texts, embed_once(conn, model, pieces, workers, progress))
    progress("Indexing")
    passages = chunker.passages_of(listings)
    keywords, new_terms = keyword_rows(conn, clinics, listings, passages)
    manifest = manifest.with_columns(
        vector_hash=_hashes(vectors),
        keyword_hash=_hashes(
            keywords["keywords"] + "{" + keywords["term_ids"].cast(pl.List(pl.String)).list.join(",") + "}"
        ),
        filter_hash=_hashes(clinics.select(pl.struct(FILTERS).struct.json_encode()).to_series()),
    ).join(_passage_hashes(passages), on="clinic_id", how="left", maintain_order="left")

    def replacing(rows: pl.DataFrame, *hashes: str) -> Rows:
        differs = pl.any_horizontal(rebuild, *(manifest[name].ne_missing(stored[name]) for name in hashes))
        changed = ids.to_frame().filter(differs)
        # A clinic that is new to the manifest may still have rows, if someone has deleted its entry.
        leaving = pl.concat([changed["clinic_id"], removed]) if index or rebuild else removed
        if len(changed) < len(ids):
            rows = rows.join(changed, on="clinic_id", how="semi", maintain_order="left")
        return Rows(leaving, rows)

    filters = clinics.select("clinic_id", *FILTERS)
    keyword_changes = replacing(filters.hstack(keywords), "keyword_hash", "filter_hash")
    added, recounted = term_changes(conn, keyword_changes.leaving, keyword_changes.arriving["term_ids"], new_terms)
    needs = need_phrases(_offered_specialties(conn, added, recounted), vocabulary)
    needs_digest = hashlib.sha256((model.digest + needs.write_ndjson()).encode()).hexdigest()[:16]
    has_same_needs = index is not None and index.needs_digest == needs_digest and not rebuild
    changes = IndexChanges(
        model=model.name,
        model_digest=model.digest,
        model_folder=model.folder,
        manifest=replacing(manifest, *HASHES),
        vectors=replacing(filters.with_columns(vectors), "vector_hash", "filter_hash"),
        keywords=keyword_changes,
        passages=replacing(passages, "passage_hash"),
        new_terms=added,
        recounted_terms=recounted,
        needs=None if has_same_needs else _with_vectors(conn, model, needs, workers),
        needs_digest=needs_digest,
    )
    return IndexUpdate(embedded, changes)


def _offered_specialties(conn: Connection, added: pl.DataFrame, recounted: pl.DataFrame) -> list[str]:
    """Those that some clinic will have once the update is written."""
    stored = read_specialty_terms(conn).join(recounted, on="term_id", how="left", suffix="_gained")
    kept = stored.filter(pl.col("clinics") + pl.col("clinics_gained").fill_null(0) > 0)
    all_terms = pl.concat([kept["term"], added["term"]])
    return all_terms.filter(all_terms.str.starts_with("specialty:")).str.strip_prefix("specialty:").sort().to_list()


def _with_vectors(conn: Connection, model: ModelFiles, needs: pl.DataFrame, workers: Workers) -> pl.DataFrame:
    shipped = shipped_vectors(model.digest, needs["phrase"])
    ready = pl.DataFrame(
        [list(shipped), [each.astype("<f2").tobytes() for each in shipped.values()]], CACHED, orient="col"
    )
    others = needs["phrase"].filter(~needs["phrase"].is_in(ready["text"].implode()))
    embedded = pl.concat([ready, embed_once(conn, model, others, workers, silent)])
    return needs.join(embedded, left_on="phrase", right_on="text", maintain_order="left")


def _passage_hashes(passages: pl.DataFrame) -> pl.DataFrame:
    ordered = passages.sort("passage_id").group_by("clinic_id").agg(text=pl.col("passage_id") + pl.col("text"))
    return ordered.select("clinic_id").with_columns(passage_hash=_hashes(ordered["text"].list.join("")))


def _hashes(values: pl.Series) -> pl.Series:
    return pl.Series([hashlib.sha256(value).digest()[:HASH_BYTES] for value in values.cast(pl.Binary)], dtype=pl.Binary)
