"""Terms as the keyword index stores them: by id, and with their near spellings."""

import polars as pl

from oneclinic.index.terms import SPELLED_KINDS
from oneclinic.index.words import indexed_spellings

DIMENSIONS = 1_000_000_000  # pgvector's most, and the same as in the search's SQL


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
