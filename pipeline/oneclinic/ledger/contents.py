"""Digests of what a feed said, which tell whether anything has changed."""

import polars as pl

from oneclinic.model.digests import digest_of, row_digests, text_digest
from oneclinic.model.listings import FIELDS, TEXTS, content_cells, is_blank


def content_hashes(listings: pl.DataFrame) -> pl.Series:
    """Without the id. The order of plans means nothing."""
    lists = [name for name, kind in FIELDS.items() if kind == TEXTS and not is_blank(listings[name])]
    # `list.sort` takes over ten times as long.
    in_order = listings.select(*FIELDS).with_columns(pl.col(lists).list.eval(pl.element().sort()))
    return row_digests(in_order, *content_cells(listings)).alias("content_hash")


def source_version(listings: pl.DataFrame, withdrawn: frozenset[str]) -> str:
    """The same for the same listings, whatever their order or the file's encoding, and the same `withdrawn` keys."""
    rows = listings.select((pl.col("content_hash") + pl.col("source_id")).sort().str.join("\0")).item()
    return digest_of(text_digest(rows, digits=64), withdrawn)
