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
    # `show` needs the other digests, and does not wait for these imports.
    import polars as pl
    from polars_hash import CryptographicHashingNameSpace as Hashing

    digest = Hashing(pl.concat_str([cell.fill_null("") for cell in cells], separator="\0")).sha2_256()
    parts = [part.select(digest=digest.str.head(digits)) for part in rows.iter_slices(_ROWS_PER_PART)]
    return pl.concat([pl.DataFrame(schema={"digest": pl.String}), *parts]).to_series().alias("")
