"""Whole frames into and out of PostgreSQL by COPY, with no Python work per value."""

import io
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import polars as pl
from psycopg import Copy, sql
from psycopg.abc import Query
from psycopg.copy import QueuedLibpqWriter

from oneclinic.store.connection import Connection

Parameters = Mapping[str, Any] | Sequence[Any] | None

ROWS_PER_WRITE = 5_000
BYTES_PER_READ = 32 << 20


def copy_in(conn: Connection, table: str, frame: pl.DataFrame) -> None:
    """Append `frame` to the columns of `table` that have its names. Lists become arrays; JSON is given as text."""
    if frame.is_empty():
        return
    statement = sql.SQL("COPY {} ({}) FROM STDIN (FORMAT csv)").format(
        sql.Identifier(*table.split(".")), sql.SQL(", ").join(map(sql.Identifier, frame.columns))
    )
    columns = [_as_literal(name, dtype) for name, dtype in frame.schema.items()]
    with copying(conn, statement, len(frame)) as copy:
        for part in frame.iter_slices(ROWS_PER_WRITE):
            text = io.BytesIO()
            # Quoting all text keeps an empty string apart from null, and `\.` apart from the end of the data.
            part.select(columns).write_csv(text, include_header=False, quote_style="non_numeric")
            copy.write(text.getbuffer())


@contextmanager
def copying(conn: Connection, statement: Query, rows: int) -> Iterator[Copy]:
    """Many rows are sent by a thread, so that the next are encoded while the server reads these."""
    with conn.cursor() as cursor:
        writer = QueuedLibpqWriter(cursor) if rows > ROWS_PER_WRITE else None
        with cursor.copy(statement, writer=writer) as copy:
            yield copy


def fetch_frame(conn: Connection, query: str, params: Parameters, schema: Mapping[str, Any]) -> pl.DataFrame:
    """The rows of a SELECT. Its columns are taken by name from `schema`; JSON comes back as text."""
    return pl.concat(fetch_frames(conn, query, params, schema))


def fetch_frames(
    conn: Connection, query: str, params: Parameters, schema: Mapping[str, Any]
) -> Generator[pl.DataFrame]:
    """As `fetch_frame`, in parts of bounded size. There is at least one."""
    types = pl.Schema(schema)
    columns = sql.SQL(", ").join(_selected(name, dtype) for name, dtype in types.items())
    statement = b"COPY (SELECT %b FROM (%b\n) AS fetched) TO STDOUT (FORMAT csv, HEADER)" % (
        columns.as_bytes(conn),
        query.encode(),
    )
    with conn.cursor() as cursor, cursor.copy(statement, params) as copy:
        # Each part starts with the header, or its first value could pass for a byte order mark or a compressed file.
        header = bytes(copy.read())
        text = bytearray(header)
        while row := copy.read():
            text += row
            if len(text) > BYTES_PER_READ:
                yield _parsed(text, types)
                text = bytearray(header)
    yield _parsed(text, types)


def _as_literal(name: str, dtype: pl.DataType) -> pl.Expr:
    column = pl.col(name)
    if dtype == pl.Binary:
        return pl.format("\\x{}", column.bin.encode("hex")).alias(name)
    if isinstance(dtype, pl.List):
        escaped = pl.element().cast(pl.String).str.replace_many(["\\", '"'], ["\\\\", '\\"'])
        items = column.list.eval((pl.lit('"') + escaped + pl.lit('"')).fill_null("NULL"))
        return (pl.lit("{") + items.list.join(",") + pl.lit("}")).alias(name)
    return column


def _selected(name: str, dtype: pl.DataType) -> sql.Composable:
    if isinstance(dtype, pl.List):
        return sql.SQL("to_json({0}) AS {0}").format(sql.Identifier(name))
    if dtype == pl.Binary:
        return sql.SQL("encode({0}, 'hex') AS {0}").format(sql.Identifier(name))
    return sql.Identifier(name)


def _parsed(text: bytearray, types: pl.Schema) -> pl.DataFrame:
    frame = pl.read_csv(io.BytesIO(text), schema=dict.fromkeys(types, pl.String))
    return frame.select(_from_text(pl.col(name), dtype) for name, dtype in types.items())


def _from_text(column: pl.Expr, dtype: pl.DataType) -> pl.Expr:
    if isinstance(dtype, pl.List):
        return column.str.json_decode(dtype)
    if isinstance(dtype, pl.Datetime):
        return column.str.to_datetime("%Y-%m-%d %H:%M:%S%.f%#z", time_zone="UTC").cast(dtype)
    if dtype == pl.Date:
        return column.str.to_date("%Y-%m-%d")
    if dtype == pl.Boolean:
        return column == "t"
    if dtype == pl.Binary:
        return column.str.decode("hex")
    return column.cast(dtype)
