"""Digests that are stored, and so must be the same on every machine and with every version of a library."""

from hashlib import sha256

import msgspec
import polars as pl

from oneclinic.model.listings import FIELDS, TEXTS

DIGITS = 16
_ROWS_PER_PART = 100_000


def digest_of(*values: object) -> str:
    return sha256(msgspec.json.encode(values, order="sorted")).hexdigest()[:DIGITS]


def content_hashes(listings: pl.DataFrame) -> pl.Series:
    """Of what the feed said, without the id. The order of plans means nothing."""
    cells = [
        pl.col(name).list.sort().list.join("\x1f") if kind == TEXTS else pl.col(name).fill_null("")
        for name, kind in FIELDS.items()
    ]
    hashes: list[str] = []
    for part in listings.iter_slices(_ROWS_PER_PART):
        rows = part.select(pl.concat_str(cells, separator="\0").cast(pl.Binary)).to_series().to_list()
        hashes += [sha256(row).hexdigest() for row in rows]
    return pl.Series("content_hash", hashes, pl.String).str.head(DIGITS)


def source_version(listings: pl.DataFrame, deactivated_npis: frozenset[str]) -> str:
    """The same for the same listings, whatever their order or the file's encoding."""
    rows = listings.select((pl.col("content_hash") + pl.col("source_id")).sort().str.join("\0")).item()
    return digest_of(sha256(rows.encode()).hexdigest(), deactivated_npis)
