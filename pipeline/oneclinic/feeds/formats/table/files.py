"""Any table as text cells: delimited text, a workbook, Parquet, JSON, JSON Lines or a data frame."""

import io
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from oneclinic.errors import FeedError, OneclinicError
from oneclinic.feeds import limits
from oneclinic.feeds.fields import tidy
from oneclinic.feeds.formats.table.cells import (
    HeaderTest,
    Table,
    cell_text,
    check_size,
    distinct_headers,
    header_key,
    without_filler,
)
from oneclinic.feeds.formats.table.text import read_delimited
from oneclinic.feeds.io.files import Member, decode, members

if TYPE_CHECKING:
    import pandas as pd

_JSON_START = re.compile(r'\s*(?:(?://|```).*\s+)?(?:\{\s*["}]|\[\s*[\[{\]])')
_OTHER_FILES = {b"%PDF": "a PDF", b"\x89PNG": "an image", b"\xff\xd8\xff": "an image", b"SQLite f": "a SQLite database"}
_OTHER_FILES |= dict.fromkeys(
    (b"BZh9", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!", b"\x28\xb5\x2f\xfd"), "packed in another way"
)
EXACT_FLOATS = {pl.Float32: 2**24, pl.Float64: 2**53}


def tables_in(
    member: Member,
    is_header: HeaderTest,
    *,
    keep: HeaderTest | None = None,
    part: str | None = None,
    encoding: str | None = None,
) -> Iterator[Table]:
    """The file's tables: one, or one for each sheet or JSON array unless `part` names it.

    The header is the row near the top with the most cells that pass `is_header`. Columns that fail `keep` may be
    left out. Empty rows and repeated headers are dropped.
    """
    head = member.head()
    for magic, kind in _OTHER_FILES.items():
        if head.startswith(magic):
            raise FeedError(f"{member.name} is {kind}. Save the table as CSV or XLSX, plain or in a zip or gzip file.")
    if not head.strip():
        raise FeedError(f"{member.name} is empty. Check that the file was written in full.")
    if member.is_workbook:
        from oneclinic.feeds.formats.table.sheets import read_sheets

        tables = read_sheets(member.read(), member.name, is_header, part)
    elif member.is_parquet:
        tables = iter([_read_parquet(member.read(), member.name, keep)])
    elif _JSON_START.match(member.head_text()):
        from oneclinic.feeds.formats.table.json import read_json

        tables = read_json(decode(member.read(), member.name, encoding), member.name, is_header, part)
    else:
        tables = iter([read_delimited(decode(member.read(), member.name, encoding), member.name, is_header, keep)])
    return map(without_filler, tables)


def read_table(path: str | Path, required: Collection[str], optional: Collection[str] = ()) -> pl.DataFrame:
    """A table with known headers, such as a file of queries: those columns as trimmed text, and `line`.

    Headers match whatever their case and punctuation, and an absent optional column is null. Raises OneclinicError
    for a missing column or a bad row, since a row left out of such a file would change a result unseen.
    """
    wanted = {header_key(name): name for name in (*required, *optional)}
    problem = f"{path} holds no table."
    for member in members(path):
        for table in tables_in(member, lambda cell: header_key(cell) in wanted):
            found = {
                wanted[header_key(column.name)]: column for column in table.cells if header_key(column.name) in wanted
            }
            if missing := [name for name in required if name not in found]:
                problem = f"{table.label} has no column {', '.join(missing)}. It needs {', '.join(required)}."
                continue
            for row in table.bad_rows:
                raise OneclinicError(f"{table.label}, line {row.line}: {row.reason}. Correct it and run again.")
            return table.lines.to_frame("line").with_columns(
                (tidy(found[name]) if name in found else pl.lit(None, pl.String)).alias(name)
                for name in wanted.values()
            )
    raise OneclinicError(problem)


def _read_parquet(raw: bytes, file: str, keep: HeaderTest | None = None) -> Table:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        footer = pq.read_metadata(pa.BufferReader(raw))
        # A list column holds more values than the file has rows.
        groups = [footer.row_group(index) for index in range(footer.num_row_groups)]
        check_size(file, footer.num_rows, footer.num_columns)
        values = sum(group.column(index).num_values for group in groups for index in range(group.num_columns))
        if values > limits.MAX_CELLS or sum(group.total_byte_size for group in groups) > limits.MAX_TABLE_BYTES:
            limit = f"{limits.MAX_CELLS:,} cells or {limits.size_text(limits.MAX_TABLE_BYTES)} unpacked"
            raise FeedError(f"{file} is over the limit of {limit}. Split it into several files.")
        frame = pl.read_parquet(io.BytesIO(raw))
    except (pa.ArrowException, OSError, pl.exceptions.PolarsError):
        raise FeedError(f"{file} is a Parquet file that is damaged or cut short. Fetch or save it again.") from None
    return table_of_frame(
        frame.drop(pl.selectors.by_name([name for name in frame.columns if keep and not keep(name)])), file
    )


def table_of_frame(frame: "pl.DataFrame | pd.DataFrame", file: str) -> Table:
    """Numbers become their digits, lists are joined by "; ", and a struct's fields become `address.city` and so on."""
    if isinstance(frame, pl.DataFrame):
        columns = [part for column in frame for part in _text_columns(column, file)]
    else:
        # An object column may mix types, which Polars refuses.
        plain = frame.astype(object).where(frame.notna(), None)
        columns = [pl.Series(str(name), map(cell_text, values), pl.String) for name, values in plain.items()]
    headers = distinct_headers([column.name for column in columns], file)
    cells = pl.DataFrame([column.alias(header) for column, header in zip(columns, headers, strict=True)])
    return Table(file, cells, pl.int_range(1, len(cells) + 1, eager=True), has_end_mark=True)


def _check_expanded_size(column: pl.Series, file: str) -> None:
    """A dictionary stores a long value once, however many rows have it."""
    if column.dtype in (pl.Categorical, pl.Enum):
        sizes = column.cat.len_bytes()
    elif column.dtype in (pl.String, pl.Binary):
        sizes = column.cast(pl.Binary).bin.size()
    else:
        return
    if sizes.cast(pl.Int64).sum() > limits.MAX_TABLE_BYTES:
        limit = limits.size_text(limits.MAX_TABLE_BYTES)
        raise FeedError(f"{file} is over the limit of {limit} unpacked. Split it into several files.")


def _text_columns(column: pl.Series, file: str) -> list[pl.Series]:
    if isinstance(column.dtype, pl.Array):
        column = column.arr.to_list()
    if isinstance(column.dtype, pl.Struct):
        fields = column.struct.unnest()
        return [part for field in fields for part in _text_columns(field.alias(f"{column.name}.{field.name}"), file)]
    if isinstance(column.dtype, pl.List):
        items = column.to_frame("item").with_row_index("row").explode("item", empty_as_null=True, keep_nulls=True)
        joined = pl.col("text").str.join("; ").replace("", None)
        return [
            items.select("row", text=part).group_by("row", maintain_order=True).agg(joined)["text"].alias(part.name)
            for part in _text_columns(items["item"].alias(column.name), file)
        ]
    _check_expanded_size(column, file)
    if column.dtype.is_float():
        column = column.fill_nan(None)
        # Past the exact range digits were lost, and the exponent keeps that in sight.
        exact = EXACT_FLOATS.get(type(column.dtype), 0)  # type: ignore[arg-type]
        value = pl.first()
        whole = (value == value.round()) & (value.abs() <= exact)
        digits = (
            pl.when(whole).then(value.cast(pl.Int64, strict=False).cast(pl.String)).otherwise(value.cast(pl.String))
        )
        return [column.to_frame().select(digits).to_series()]
    try:
        return [column.cast(pl.String)]
    except pl.exceptions.PolarsError:
        return []  # such as a geometry or a duration, which no listing field is made of
