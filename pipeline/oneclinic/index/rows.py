"""A batch of clinics as rows of the indexes. Nothing here needs a connection or the model, so a worker can do it."""

from dataclasses import dataclass

import polars as pl

from oneclinic.embed.model import ModelFiles
from oneclinic.index.passages import PASSAGES_FROM, passages_of
from oneclinic.index.terms import TERMS_FROM, clinic_terms
from oneclinic.index.vectors import clinic_vectors, short_hashes, text_hashes, texts_to_embed
from oneclinic.kinds import KINDS
from oneclinic.model.listings import LISTING
from oneclinic.normalize.listings import normalize
from oneclinic.store.index import FILTERS
from oneclinic.vocabulary.specialties import Vocabulary


@dataclass(frozen=True)
class IndexInput:
    """Active clinics, with all that the model has to say of them."""

    clinics: pl.DataFrame  # as `in_index_order`, with `text_hash` and `is_due`
    listings: pl.DataFrame  # their live ones, normalized: LISTING_COLUMNS
    texts: pl.DataFrame  # `texts_to_embed`, of those that are due
    answers: pl.DataFrame  # CACHED, for each of those texts


@dataclass(frozen=True)
class IndexRows:
    clinics: pl.DataFrame  # clinic_id, FILTERS, hashes, and `embedding`, which is null where the stored one stands
    terms: pl.Series  # distinct and sorted
    postings: pl.DataFrame  # `row` in `clinics`, `term` as a position in `terms`, and `weight`
    passages: pl.DataFrame


LISTING_COLUMNS = (*PASSAGES_FROM, *TERMS_FROM)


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


def index_rows(services: dict[str, bytes], batch: IndexInput) -> IndexRows:
    clinics, listings, due = batch.clinics, batch.listings, batch.clinics["is_due"]
    vectors = clinic_vectors(batch.texts, clinics["specialty_ids"].filter(due), batch.answers, services)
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
    """Add each corrected clinic's record as one more normalized listing of it."""
    corrected = clinics.filter(pl.col("lineage").str.contains('"decision_id":', literal=True))
    if corrected.is_empty():
        return listings
    rows = corrected.select(
        "clinic_id",
        "name",
        "other_names",
        "street",
        "city",
        "state",
        "zip",
        "phone",
        "plans",
        street2="unit",
        npi=pl.col("npis").list.first(),
    )
    return pl.concat(
        [listings, normalize(KINDS, pl.concat([LISTING.to_frame(), rows], how="diagonal"), vocabulary)], how="diagonal"
    )
