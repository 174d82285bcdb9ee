"""A listing's normalized forms as one stored text, so that a neighbour is not normalized again."""

import polars as pl

from oneclinic.kinds.clinic.profiles import MATCHED_COLUMNS
from oneclinic.model.listings import KEY, NORMALIZED, TEXTS

# Readers drop control characters, so no value has one.
_BETWEEN, _BETWEEN_ITEMS, _NULL = "\x1f", "\x1e", "\x1d"
_KINDS = {name: NORMALIZED[name] for name in MATCHED_COLUMNS if name not in KEY}


def _written(name: str) -> pl.Expr:
    column = pl.col(name)
    return (column.list.join(_BETWEEN_ITEMS) if _KINDS[name] == TEXTS else column.cast(pl.String)).fill_null(_NULL)


def _read(name: str) -> pl.Expr:
    text = pl.col(name)
    if _KINDS[name] == TEXTS:
        return pl.when(text != "").then(text).str.split(_BETWEEN_ITEMS).fill_null([])
    return text == "true" if _KINDS[name] == pl.Boolean else pl.when(text != _NULL).then(text)


FORMS = pl.concat_str(map(_written, _KINDS), separator=_BETWEEN).alias("forms")
_SPLIT = pl.col("forms").str.split_exact(_BETWEEN, len(_KINDS) - 1).struct.rename_fields(list(_KINDS))
_READ = list(map(_read, _KINDS))


def unpacked(rows: pl.DataFrame) -> pl.DataFrame:
    """With the matcher's columns in place of `forms`."""
    return rows.with_columns(_SPLIT).unnest("forms").with_columns(_READ)
