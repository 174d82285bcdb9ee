"""The exact keys under which two people's listings meet."""

import polars as pl

from oneclinic.resolve.arrays import coded
from oneclinic.resolve.keys import VALUE_BITS


def _code(text: pl.Expr) -> pl.Expr:
    return pl.when(text.is_not_null()).then(coded(text) % 2**VALUE_BITS).cast(pl.Int64)


def key_entries(people: pl.DataFrame) -> pl.DataFrame:
    """Each distinct `code`, from 0 to 2**VALUE_BITS, that a `row` has. It depends on that row alone."""
    keys = (pl.col("npi_key"), pl.col("name_key"))
    return pl.concat(people.select(code=_code(key)).with_row_index("row").drop_nulls() for key in keys)


def npi_codes(npis: pl.Series) -> pl.Series:
    return npis.to_frame().select(_code(pl.first())).to_series().drop_nulls()
