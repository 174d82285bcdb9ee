"""Cells as spreadsheets and exports leave them, turned back into what was meant."""

from collections.abc import Sequence

import polars as pl

from oneclinic.feeds.rows import tidy

ROUNDED = r"^\d(?:[.,]\d+)?[Ee]\+\d+$"
_THOUSANDS = r"^\d{1,3}(?:(?:,\d{3})+|(?:\.\d{3}){3,}|(?:[ \u00a0\u202f']\d{3}){3,})$"
_MANGLED = rf"""{ROUNDED}|{_THOUSANDS}|^=".*"$|^'|^[\d,]+[.,]00?$|[０-９]|^\s|\s$"""
_CITY_STATE_ZIP = (
    r"^(?<city>.*?)(?:(?:,\s*|\s+)(?<state>[A-Za-z]{2})\.?|,\s*(?<long>[A-Za-z ]+?))?"
    r",?(?:\s*(?<zip>\d{5}(?:-?\d{4})?))?$"
)
COORDINATES = r"[\s,]*\(\s*-?\d+\.\d+°?,\s*-?\d+\.\d+°?\s*\)\s*$"


def digits_restored(values: pl.Series) -> pl.Series:
    """Undo `1234.0`, `1,234`, `="01234"` and `1.234E+03`. A number that lost digits stays as it is."""
    mangled = values.str.contains(_MANGLED).arg_true()
    if mangled.is_empty():
        return values
    text = pl.first().str.normalize("NFKC").str.replace(r'^="(.*)"$', "$1").str.replace(r"^'(\+?[\d(])", "$1")
    text = text.str.replace(r"^([\d,]+)[.,]00?$", "$1")
    mantissa = text.str.extract(r"^([\d.,]+)[Ee]").str.replace(r"[.,]", "")
    exponent = text.str.extract(r"\+(\d{1,3})$").cast(pl.Int64)
    # A spreadsheet shows six digits at most. With more, the writer left off only zeros.
    size = mantissa.str.len_bytes()
    is_whole = (size == exponent + 1) | ((size > 6) & (size <= exponent) & (exponent < 15))
    restored = (
        pl.when(text.str.contains(ROUNDED) & is_whole)
        .then(mantissa.str.pad_end(exponent.clip(0, 15) + 1, "0"))
        .when(text.str.contains(_THOUSANDS))
        .then(text.str.replace_all(r"\D", ""))
        .otherwise(text)
    )
    return values.clone().scatter(mangled, tidy(values.gather(mangled)).to_frame().select(restored).to_series())


def one_line_address(values: pl.Series) -> pl.Series:
    """Line breaks become commas, and the coordinates that open-data portals append are dropped."""
    if not values.str.contains(r"[\n)]").any():
        return values
    return values.str.replace(COORDINATES, "").str.strip_chars().str.replace_all(r"[\s,]*\n\s*", ", ")


def city_state_zip(values: pl.Series) -> pl.DataFrame:
    parts = values.str.extract_groups(_CITY_STATE_ZIP).struct.unnest()
    return parts.select("city", "zip", state=pl.coalesce("state", "long"))


def semicolons(values: pl.Series) -> pl.Series:
    """A list parted by `|` or line breaks, or written `["a", "b"]`, as `a; b`."""
    if not values.str.contains(r"[\[|\n]").any():
        return values
    cell = pl.first().str.strip_chars()
    listed = cell.str.replace_all(r"""^\[\s*["']?|["']?\s*\]$""", "").str.replace_all(r"""["'],?\s*["']""", "; ")
    is_listed = cell.str.contains(r"""^\[\s*(?:["'].*["']\s*)?\]$""")
    rewritten = pl.when(is_listed).then(listed).otherwise(cell.str.replace_all(r"\s*[|\n]\s*", "; "))
    return values.to_frame().select(rewritten).to_series()


def plan_lists(values: pl.Series) -> pl.Series:
    """Commas part plans only between single words: a plan's own name may hold one."""
    values = semicolons(values)
    by_commas = values.str.contains(r"^[^\s,;]+(?:,\s*[^\s,;.]+)+$").fill_null(False)
    if by_commas.any():
        values = values.str.replace_all(",", ";", literal=True).zip_with(by_commas, values)
    return values.str.split(";")


def joined(columns: Sequence[pl.Series], joiner: str) -> pl.Series:
    if len(columns) == 1:
        return columns[0]
    return concatenated([tidy(column) for column in columns]).list.join(joiner)


def concatenated(columns: Sequence[pl.Series]) -> pl.Series:
    """Each row's distinct values, from columns of text or of lists."""
    if len(columns) == 1 and columns[0].dtype == pl.List:
        return columns[0]
    parts = [pl.lit(each).fill_null([]) if each.dtype == pl.List else pl.lit(each) for each in columns]
    return pl.select(pl.concat_list(parts).list.drop_nulls().list.unique(maintain_order=True)).to_series()
