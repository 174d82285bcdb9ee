"""States and ZIP codes as feeds write them, a column at a time."""

import polars as pl

from oneclinic.vocabulary.states import STATE_CODES
from oneclinic.vocabulary.text import any_of, folded
from oneclinic.vocabulary.words import LEADING_ZERO_ZIPS


def state_codes(written: pl.Expr) -> pl.Expr:
    """`states.state_code` for a column."""
    name = folded(written.str.replace_all(".", "", literal=True))
    return name.replace_strict(STATE_CODES, default=None, return_dtype=pl.String)


def repaired_zips(cell: pl.Expr, state_code: pl.Expr) -> pl.Expr:
    """Five digits, from a cell of digits. Leading zeros are given back only where the state has such ZIPs."""
    length = cell.str.len_bytes()
    padded = pl.when(length > 6).then(cell.str.zfill(9)).otherwise(cell.str.zfill(5)).str.head(5)
    prefixes = any_of(state + prefix for state, group in LEADING_ZERO_ZIPS.items() for prefix in group)
    lost_zeros = length.is_in([3, 4, 7, 8]) & (state_code + padded).str.contains(f"^{prefixes}").fill_null(True)
    return pl.when(length.is_in([5, 9]) | lost_zeros).then(padded).replace(["00000", "99999"], None)
