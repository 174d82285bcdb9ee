"""National Provider Identifiers."""

import numpy as np
import polars as pl

# What the card issuer prefix 80840 adds to the Luhn sum.
_PREFIX_SUM = 24
# What two digits add to it: the first of them is doubled.
_PAIR_SUMS = np.array([high * 2 % 10 + high // 5 + low for high in range(10) for low in range(10)], np.uint8)


def _checked(texts: pl.Series) -> pl.Series:
    numbers = texts.cast(pl.UInt32, strict=False).fill_null(0).to_numpy()
    sums = sum(_PAIR_SUMS[numbers // 100**place % 100] for place in range(5))
    is_valid = ((sums + _PREFIX_SUM) % 10 == 0) & (numbers >= 10**9) & (numbers < 3 * 10**9)
    return texts.set(pl.Series(~is_valid) | (texts.str.len_bytes() != 10), None)


def npi_key(cell: pl.Expr) -> pl.Expr:
    """The NPI, or null if it fails its check digit. A spreadsheet's `.0` is repaired; its 1.23E+09 cannot be."""
    return cell.str.replace_all(r"\.0+$|[ '-]", "").map_batches(_checked, pl.String, is_elementwise=True)
