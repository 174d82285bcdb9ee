"""National Provider Identifiers."""

import polars as pl

# What the card issuer prefix 80840 adds to the Luhn sum.
_PREFIX_SUM = 24


def npi_key(cell: pl.Expr) -> pl.Expr:
    """The NPI, or null if it fails its check digit. A spreadsheet's `.0` is repaired; its 1.23E+09 cannot be."""
    text = cell.str.replace_all(r"\.0+$|[ '-]", "")
    number = pl.when(text.str.len_bytes() == 10).then(text.cast(pl.UInt32, strict=False))
    digits = [number // 10**place % 10 for place in range(10)]
    doubled = [digit * 2 % 10 + digit // 5 for digit in digits[1::2]]
    checks = (pl.sum_horizontal(*digits[::2], *doubled) + _PREFIX_SUM) % 10 == 0
    return pl.when(checks & digits[9].is_between(1, 2)).then(text)
