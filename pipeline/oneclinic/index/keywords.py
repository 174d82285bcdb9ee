"""Clinics' rows in the keyword index, and what they change in its list of terms."""

import polars as pl

from oneclinic.index.terms import SPELLED_KINDS, clinic_terms
from oneclinic.index.words import indexed_spellings
from oneclinic.store.connection import Connection
from oneclinic.store.index import TERM, last_term_id, read_term_counts, read_terms

DIMENSIONS = 1_000_000_000  # pgvector's most, and the same as in search_clinics
CLINICS_PER_PART = 50_000


def keyword_rows(
    conn: Connection, clinics: pl.DataFrame, listings: pl.DataFrame, passages: pl.DataFrame
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """`term_ids` and `keywords` for each clinic in order; and the terms that are new, with the ids given to them."""
    stored = last_term_id(conn)
    numbers = clinics.select("clinic_id").with_row_index("row")
    frames = [frame.join(numbers, on="clinic_id") for frame in (clinics, listings, passages)]
    new_terms = TERM.to_frame()
    parts = []
    for start in range(0, max(len(clinics), 1), CLINICS_PER_PART):
        in_part = pl.col("row").is_between(start, start + CLINICS_PER_PART, closed="left")
        terms = clinic_terms(*(frame.filter(in_part) for frame in frames))
        distinct = terms.select(pl.col("term").unique().sort())
        known = distinct.join(new_terms, on="term")
        if stored:
            known = pl.concat([known, read_terms(conn, distinct["term"])])
        unseen = distinct.join(known, on="term", how="anti", maintain_order="left")
        unseen = unseen.with_row_index("term_id", stored + len(new_terms) + 1).select(TERM.names()).cast(TERM)
        new_terms = pl.concat([new_terms, unseen])
        parts.append(_sparse_rows(terms.join(pl.concat([known, unseen]), on="term")))
    rows = numbers.join(pl.concat(parts), on="row", how="left", maintain_order="left")
    return rows.select(pl.col("term_ids").fill_null([]), pl.col("keywords").fill_null(f"{{}}/{DIMENSIONS}")), new_terms


def term_changes(
    conn: Connection, leaving: pl.Series, arriving: pl.Series, new_terms: pl.DataFrame
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Rows to add to search_term, and the change in each stored term's count. `arriving` holds lists of term ids."""
    gained = arriving.explode().drop_nulls().rename("term_id").value_counts(name="clinics").cast(pl.Int32)
    lost = read_term_counts(conn, leaving).with_columns(-pl.col("clinics"))
    stored = pl.concat([gained.join(new_terms, on="term_id", how="anti"), lost])
    added = new_terms.join(gained, on="term_id").sort("term")
    spelled = added["term"].filter(added["term"].str.contains(f"^(?:{'|'.join(SPELLED_KINDS)}):"))
    joined = pl.Series([" ".join(indexed_spellings(term) or ()) or None for term in spelled], dtype=pl.String)
    spellings = spelled.to_frame().with_columns(spellings=joined.str.split(" "))
    return (
        added.join(spellings, on="term", how="left", maintain_order="left"),
        stored.group_by("term_id").agg(pl.col("clinics").sum()).filter(pl.col("clinics") != 0),
    )


def _sparse_rows(terms: pl.DataFrame) -> pl.DataFrame:
    """`keywords` is spelled as PostgreSQL prints it, so that an audit can compare hashes there."""
    return (
        terms.select("row", "term_id", "weight")
        .sort("row", "term_id")
        .with_columns(keywords=pl.format("{}:{}", "term_id", pl.col("weight").clip(1)))
        .group_by("row")
        .agg("keywords", term_ids="term_id")
        .with_columns(keywords="{" + pl.col("keywords").list.join(",") + f"}}/{DIMENSIONS}")
    )
