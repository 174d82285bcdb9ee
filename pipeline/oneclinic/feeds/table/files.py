"""Any table file as text cells: delimited text, a workbook, Parquet, JSON or JSON Lines."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

import polars as pl

from oneclinic.errors import FeedError, OneclinicError
from oneclinic.feeds.files import ZIP_MAGIC, Member, decode, members
from oneclinic.feeds.rows import tidy
from oneclinic.feeds.table.cells import HeaderTest, Table, header_key, without_filler
from oneclinic.feeds.table.text import read_delimited

XLS_MAGIC = b"\xd0\xcf\x11\xe0"
PARQUET_MAGIC = b"PAR1"
_JSON_START = re.compile(r'\s*(?:(?://|```).*\s+)?(?:\{\s*["}]|\[\s*[\[{\]])')
_OTHER_FILES = {b"%PDF": "a PDF", b"\x89PNG": "an image", b"\xff\xd8\xff": "an image", b"SQLite f": "a SQLite database"}
_OTHER_FILES |= dict.fromkeys(
    (b"BZh9", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!", b"\x28\xb5\x2f\xfd"), "packed in another way"
)


def is_workbook(member: Member) -> bool:
    return member.head(4) in (ZIP_MAGIC, XLS_MAGIC)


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
    if is_workbook(member):
        from oneclinic.feeds.table.sheets import read_sheets

        tables = read_sheets(member.read(), member.name, is_header, part)
    elif head.startswith(PARQUET_MAGIC):
        from oneclinic.feeds.table.typed import read_parquet

        tables = iter([read_parquet(member.read(), member.name, keep)])
    elif _JSON_START.match(member.head_text()):
        from oneclinic.feeds.table.json import read_json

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
