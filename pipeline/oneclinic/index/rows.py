"""A batch of clinics as rows of the indexes. Nothing here needs a connection, so a worker can do it."""

import time
from dataclasses import dataclass

import polars as pl

from oneclinic.embed.model import ModelFiles, embed_texts
from oneclinic.index.corrected import with_corrected
from oneclinic.index.indexer import Indexer
from oneclinic.index.passages import passages_of
from oneclinic.index.terms import clinic_terms
from oneclinic.index.texts import distinct_texts, short_hashes, text_hashes, texts_to_embed
from oneclinic.index.vectors import clinic_vectors, not_among
from oneclinic.store.index import CACHED, FILTERS, MANIFEST
from oneclinic.vocabulary.specialties import Vocabulary


@dataclass(frozen=True)
class IndexRows:
    """Picklable."""

    clinics: pl.DataFrame  # clinic_id, FILTERS, hashes, and `embedding`, which is null where the stored one stands
    terms: pl.Series  # distinct and sorted
    postings: pl.DataFrame  # `row` in `clinics`, `term` as a position in `terms`, and `weight`
    passages: pl.DataFrame
    fresh: pl.DataFrame  # CACHED: what the model was asked here
    model_seconds: float

    @property
    def embedded(self) -> int:
        """Clinics whose text or model has changed."""
        return self.clinics["embedding"].count()


def changed_texts(
    clinics: pl.DataFrame, model: ModelFiles, vocabulary: Vocabulary, known: pl.DataFrame | None
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """`texts_to_embed` for the clinics whose vector is due; and for every clinic, `text_hash` and `is_due`."""
    texts = texts_to_embed(clinics, model)
    hashes = clinics.select("clinic_id").with_columns(text_hash=text_hashes(clinics, texts, model, vocabulary))
    stored = (MANIFEST.to_frame() if known is None else known).select("clinic_id", stored="text_hash")
    hashes = hashes.join(stored.unique("clinic_id"), on="clinic_id", how="left", maintain_order="left")
    hashes = hashes.select("text_hash", is_due=pl.col("text_hash").ne_missing(pl.col("stored")))
    return texts.filter(hashes["is_due"]), hashes


def wanted_texts(indexer: Indexer, clinics: pl.DataFrame, known: pl.DataFrame | None = None) -> pl.Series:
    """The texts whose vectors `index_rows` will need."""
    return distinct_texts(changed_texts(clinics, indexer.model, indexer.vocabulary, known)[0])


def index_rows(
    indexer: Indexer,
    clinics: pl.DataFrame,
    listings: pl.DataFrame,
    known: pl.DataFrame | None = None,
    cached: pl.DataFrame | None = None,
) -> IndexRows:
    """`clinics` are active clinics' records, and `listings` their normalized live listings.

    `known` holds their rows of the manifest, and spares the vectors that stand. The model is loaded only if a text
    is not in `cached`.
    """
    listings = with_corrected(listings, clinics, indexer.vocabulary)
    # Neighbours on disk make a search by place or by specialty read few pages.
    clinics = clinics.with_columns(plans=pl.concat_list("plans", "plan_ids")).sort(
        pl.col("zip").str.head(3), pl.col("specialty_ids").list.first(), "zip", "clinic_id"
    )
    texts, hashes = changed_texts(clinics, indexer.model, indexer.vocabulary, known)
    cached = CACHED.to_frame() if cached is None else cached
    wanted = distinct_texts(texts)
    cached = cached.filter(pl.col("text").is_in(wanted.implode()))
    missing, started = not_among(wanted, cached), time.monotonic()
    fresh = pl.DataFrame([missing, embed_texts(indexer.model, missing)], CACHED, orient="col")
    seconds = time.monotonic() - started
    due = hashes["is_due"]
    vectors = clinic_vectors(texts, clinics["specialty_ids"].filter(due), pl.concat([cached, fresh]), indexer.services)
    vectors_by_row = pl.DataFrame({"row": due.arg_true(), "embedding": vectors, "vector_hash": short_hashes(vectors)})

    passages = passages_of(listings)
    numbers = clinics.select("clinic_id").with_row_index("row")
    postings = clinic_terms(*(frame.join(numbers, on="clinic_id") for frame in (clinics, listings, passages)))
    terms = postings["term"].unique().sort()
    positions = terms.to_frame().with_row_index("position")
    postings = postings.join(positions, on="term").select("row", "weight", term="position").sort("row", "term")
    rows = (
        clinics.select("clinic_id", *FILTERS)
        .with_row_index("row")
        .with_columns(
            hashes["text_hash"],
            filter_hash=short_hashes(clinics.select(pl.struct(FILTERS).struct.json_encode()).to_series()),
        )
        .join(vectors_by_row, on="row", how="left", maintain_order="left")
        .join(_passage_hashes(passages), on="clinic_id", how="left", maintain_order="left")
    )
    return IndexRows(rows.drop("row"), terms, postings, passages, fresh, seconds)


def _passage_hashes(passages: pl.DataFrame) -> pl.DataFrame:
    ordered = passages.sort("passage_id").group_by("clinic_id").agg(text=pl.col("passage_id") + pl.col("text"))
    return ordered.select("clinic_id").with_columns(passage_hash=short_hashes(ordered["text"].list.join("")))
