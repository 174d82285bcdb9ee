"""Digests that are stored, and so must be the same on every machine and with every version of a library."""

from __future__ import annotations

from hashlib import sha256
from typing import TYPE_CHECKING

import msgspec

if TYPE_CHECKING:
    import polars as pl

DIGITS = 16
_ROWS_PER_PART = 100_000


def digest_of(*values: object) -> str:
    return sha256(msgspec.json.encode(values, order="sorted")).hexdigest()[:DIGITS]


def text_digest(*parts: str, digits: int = DIGITS) -> str:
    return sha256("\0".join(parts).encode(errors="ignore")).hexdigest()[:digits]


def row_digests(rows: pl.DataFrame, *cells: pl.Expr, digits: int = DIGITS) -> pl.Series:
    """`text_digest` of each row's `cells`, where null counts as empty."""
    import polars as pl  # `show` needs the other digests, and does not wait for this import

    text = pl.concat_str([cell.fill_null("") for cell in cells], separator="\0").cast(pl.Binary)
    digests: list[str] = []
    for part in rows.iter_slices(_ROWS_PER_PART):
        digests += [sha256(row).hexdigest() for row in part.select(text).to_series().to_list()]
    return pl.Series(digests, dtype=pl.String).str.head(digits)
