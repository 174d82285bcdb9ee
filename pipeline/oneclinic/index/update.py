"""The index's part of a run before its transaction: which clinics need a vector, and each batch's rows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import polars as pl

from oneclinic.embed.model import ModelFiles, find_model
from oneclinic.index.indexer import Indexer, embed_once, open_indexer, with_dimensions
from oneclinic.index.passages import PASSAGES_FROM, passages_of
from oneclinic.index.terms import TERMS_FROM, clinic_terms
from oneclinic.index.vectors import clinic_vectors, distinct_texts, short_hashes, text_hashes, texts_to_embed
from oneclinic.kinds import KINDS
from oneclinic.model.listings import LISTING
from oneclinic.normalize.listings import normalize
from oneclinic.runtime.progress import Progress, silent
from oneclinic.runtime.spill import Spilled, SpillStore
from oneclinic.runtime.workers import LOCAL, Workers
from oneclinic.settings import Settings
from oneclinic.store.connection import Connection
from oneclinic.store.index import CACHED, FILTERS, read_manifest
from oneclinic.vocabulary.specialties import Vocabulary

LISTING_COLUMNS = (*PASSAGES_FROM, *TERMS_FROM)


@dataclass(frozen=True)
class IndexBatch:
    clinics: pl.DataFrame  # active ones that may have changed
    listings: pl.DataFrame  # their normalized live listings
    removed: pl.Series  # the ids of clinics that leave the index


@dataclass(frozen=True)
class IndexInput:
    """Active clinics, with the embedded texts that their vectors will be composed of."""

    clinics: pl.DataFrame  # as `in_index_order`, with `text_hash` and `is_due`
    listings: pl.DataFrame  # their live ones, normalized: LISTING_COLUMNS
    texts: pl.DataFrame  # `texts_to_embed`, of those that are due
    embedded: pl.DataFrame  # the model's vector for each of those texts


@dataclass(frozen=True)
class IndexRows:
    clinics: pl.DataFrame  # clinic_id, FILTERS, hashes, and `embedding`, which is null where the stored one stands
    terms: pl.Series  # distinct and sorted
    postings: pl.DataFrame  # `row` in `clinics`, `term` as a position in `terms`, and `weight`
    passages: pl.DataFrame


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
            spilled.append(spill.put(replace(content, embedded=embed_once(conn, model, wanted, workers, overall))))
            done += len(content.clinics)
    return IndexUpdate(embedded, indexer, spilled, pl.concat(removed), rebuild)


def _content(
    model: ModelFiles, vocabulary: Vocabulary, task: tuple[IndexBatch, pl.DataFrame]
) -> tuple[IndexInput, pl.Series]:
    """The batch before embedding, and the distinct texts that must be embedded for it."""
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


def in_index_order(clinics: pl.DataFrame) -> pl.DataFrame:
    """Neighbours on disk make a search by place or by specialty read few pages."""
    wanted = clinics.with_columns(plans=pl.concat_list("plans", "plan_ids"))
    return wanted.select("clinic_id", "name", "other_names", "city", *FILTERS).sort(
        pl.col("zip").str.head(3), pl.col("specialty_ids").list.first(), "zip", "clinic_id"
    )


def changed_texts(
    clinics: pl.DataFrame, model: ModelFiles, vocabulary: Vocabulary, known: pl.DataFrame
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """`texts_to_embed` for the clinics whose vector is due; and for every clinic, `text_hash` and `is_due`.

    `known` has their rows of the manifest.
    """
    texts = texts_to_embed(clinics, model)
    hashes = clinics.select("clinic_id").with_columns(text_hash=text_hashes(clinics, texts, model, vocabulary))
    stored = known.select("clinic_id", stored="text_hash")
    hashes = hashes.join(stored.unique("clinic_id"), on="clinic_id", how="left", maintain_order="left")
    hashes = hashes.select("text_hash", is_due=pl.col("text_hash").ne_missing(pl.col("stored")))
    return texts.filter(hashes["is_due"]), hashes


def index_rows(specialty_vectors: dict[str, bytes], batch: IndexInput) -> IndexRows:
    """It needs no connection and no model, so a worker can do it."""
    clinics, listings, due = batch.clinics, batch.listings, batch.clinics["is_due"]
    vectors = clinic_vectors(batch.texts, clinics["specialty_ids"].filter(due), batch.embedded, specialty_vectors)
    vectors_by_row = pl.DataFrame({"row": due.arg_true(), "embedding": vectors, "vector_hash": short_hashes(vectors)})

    passages = passages_of(listings)
    numbers = clinics.select("clinic_id").with_row_index("row")
    postings = clinic_terms(*(frame.join(numbers, on="clinic_id") for frame in (clinics, listings, passages)))
    terms = postings["term"].unique().sort()
    positions = terms.to_frame().with_row_index("position")
    postings = postings.join(positions, on="term").select("row", "weight", term="position")
    rows = (
        clinics.select("clinic_id", *FILTERS, "text_hash")
        .with_row_index("row")
        .with_columns(filter_hash=short_hashes(clinics.select(pl.struct(FILTERS).struct.json_encode()).to_series()))
        .join(vectors_by_row, on="row", how="left", maintain_order="left")
        .join(_passage_hashes(passages), on="clinic_id", how="left", maintain_order="left")
    )
    return IndexRows(rows.drop("row"), terms, postings, passages)


def _passage_hashes(passages: pl.DataFrame) -> pl.DataFrame:
    ordered = passages.sort("passage_id").group_by("clinic_id").agg(text=pl.col("passage_id") + pl.col("text"))
    return ordered.select("clinic_id").with_columns(passage_hash=short_hashes(ordered["text"].list.join("")))


def with_corrected(listings: pl.DataFrame, clinics: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """Add each corrected clinic's record as one more normalized listing, so that a reviewer's values are found too."""
    corrected = clinics.filter(pl.col("lineage").str.contains('"decision_id":', literal=True))
    if corrected.is_empty():
        return listings
    same = ("clinic_id", "name", "other_names", "street", "city", "state", "zip", "phone", "plans")
    rows = corrected.select(*same, street2="unit", npi=pl.col("npis").list.first())
    return pl.concat(
        [listings, normalize(KINDS, pl.concat([LISTING.to_frame(), rows], how="diagonal"), vocabulary)], how="diagonal"
    )
