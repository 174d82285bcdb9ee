"""Phone numbers of the North American plan, in E.164."""

from functools import lru_cache

import phonenumbers
import polars as pl

from oneclinic.vocabulary.text import per_distinct

_NUMBER = r"(?-u:\b|[A-Za-z])1?[0-9]{3}[ .)/–-]*[0-9]{3}[ .–-]*[0-9]{4}(?-u:\b|[A-Za-z])"
# Letters are digits only where they complete a number and no word of a note could be meant: 1-800-555-CARE.
_VANITY = (
    r"^(?i:tel:)?\+?1?[ .(-]*[0-9]{3}[ .)-]+"
    r"(?:[0-9]{3}[.-][A-Za-z]{4}|[0-9]{3} [A-Z]{4}|[A-Z0-9]{2,}[A-Z0-9-]{3,}[A-Z])$"
)
_FILLER = "(?:" + "|".join(digit * 7 for digit in "0123456789") + ")$"


@lru_cache(maxsize=100_000)
def _is_valid(start: str) -> bool:
    return phonenumbers.is_valid_number(phonenumbers.PhoneNumber(1, int(start.ljust(10, "2"))))


def _with_validity(starts: pl.DataFrame) -> pl.DataFrame:
    return starts.with_columns(valid=pl.Series([_is_valid(start) for start in starts.to_series()], dtype=pl.Boolean))


def _are_valid(numbers: pl.Series) -> pl.Series:
    """Four digits settle it in the states, so one look-up serves many numbers. The islands list their exchanges."""
    starts = numbers.str.head(4)
    is_usual = per_distinct(starts, _with_validity)["valid"]
    return per_distinct(starts.zip_with(is_usual, numbers.str.head(6)), _with_validity)["valid"]


def normalize_phones(cells: pl.Series) -> pl.Series:
    """Every valid number in each cell, in the cell's order."""
    vanity = {
        cell: phonenumbers.convert_alpha_characters_in_number(cell.removeprefix("tel:")).replace("-", "")
        for cell in cells.filter(cells.str.contains(_VANITY)).unique()
    }
    number = pl.col("number")
    found = (
        pl.DataFrame({"number": (cells.replace(vanity) if vanity else cells).str.extract_all(_NUMBER)})
        .with_row_index()
        .explode("number")
        .drop_nulls()
        .with_columns(number.str.replace_all("[^0-9]+", "").str.tail(10))
    )
    valid = _are_valid(found["number"])
    found = found.filter(valid & ~found["number"].str.contains(_FILLER))
    kept = found.unique(maintain_order=True).group_by("index").agg("+1" + number)
    rows = cells.to_frame().with_row_index().select("index").join(kept, on="index", how="left", maintain_order="left")
    return rows.to_series(1).fill_null([]).alias("phones")
