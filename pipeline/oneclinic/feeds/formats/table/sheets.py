"""Excel workbooks. Their reader builds a dense grid, so an XLSX file's size is measured before it is opened."""

import csv
import io
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from string import ascii_letters, digits

import numpy as np
import polars as pl
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.formats.table.cells import (
    BATCH_ROWS,
    HEADER_WITHIN,
    HeaderTest,
    Table,
    cell_text,
    check_size,
    distinct_headers,
    header_position,
    renumbered,
    text_column,
    with_upper_tier,
)
from oneclinic.feeds.io.files import ZIP_MAGIC

Merged = list[tuple[tuple[int, int], tuple[int, int]]]

_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)
# None of these captures a group, which would make it several times slower.
_TAG = r"<(?:\w+:)?"
_CELL = rf"(?-u){_TAG}c[\s>/]"
_FILLED_PLACE = rf"""(?-u)\sr\s*=\s*["'][A-Za-z]+\d+["'](?u:[^>]*[^>/])?>\s*{_TAG}(?:v|is|f)[ >]"""
_SHARED_STRING = rf"""(?-u)\st\s*=\s*["']s["'](?u:[^>]*)>\s*{_TAG}v>\s*\d{{1,18}}"""


def read_sheets(raw: bytes, file: str, is_header: HeaderTest, only: str | None) -> Iterator[Table]:
    """Each visible sheet that holds something, or just the one named."""
    for sheet, is_alone, merged in _sheets(raw, file, only):
        yield _table(sheet, merged, file, is_header, several=not is_alone)


def mentions(raw: bytes, pattern: str) -> bool:
    """Whether the top of a workbook may hold such text: far cheaper to learn than what its cells are."""
    with suppress(*_DAMAGE), zipfile.ZipFile(io.BytesIO(raw)) as archive:
        for entry in archive.infolist():
            with archive.open(entry) as stream:
                top = stream.read((64 if "shared" in entry.filename.lower() else 1) * limits.MIB)
            if pl.Series([top.decode("latin-1")]).str.contains(pattern).item():
                return True
        return False
    return True


def top_rows(raw: bytes, file: str) -> str:
    """The start of the first sheets as comma-separated text, to tell its format by."""
    text = io.StringIO()
    for sheet, _, _ in islice(_sheets(raw, file, None), 10):
        csv.writer(text).writerows(map(cell_text, row) for row in islice(sheet.iter_rows(), 10))
    return text.getvalue()


def _sheets(raw: bytes, file: str, only: str | None) -> Iterator[tuple[CalamineSheet, bool, Merged]]:
    try:
        # Looking for merged cells costs a second pass through the sheet.
        may_merge = not raw.startswith(ZIP_MAGIC) or measure_workbook(raw, file)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        if only is not None and only not in workbook.sheet_names:
            raise FeedError(f'{file} has no sheet "{only}". Set `sheet` to one of: {", ".join(workbook.sheet_names)}.')
        for about in workbook.sheets_metadata:
            in_sight = about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible
            if about.name == only or (only is None and in_sight):
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=may_merge)
                if sheet.height:
                    yield sheet, len(workbook.sheet_names) == 1, sheet.merged_cell_ranges if may_merge else []
    except _DAMAGE:
        raise FeedError(
            f"{file} is not a workbook that can be read: it is damaged, cut short or protected by a password. "
            "Save it again as XLSX or CSV."
        ) from None


def _table(sheet: CalamineSheet, merged: Merged, file: str, is_header: HeaderTest, *, several: bool) -> Table:
    check_size(file, sheet.height, sheet.width, limits.MAX_SHEET_CELLS)
    rows = sheet.iter_rows(empty_as_none=True)
    top = list(islice(rows, HEADER_WITHIN))
    texts = [[cell_text(cell) or "" for cell in row] for row in top]
    position = header_position(enumerate(texts), is_header)
    written = with_upper_tier(texts[position], texts[position - 1] if position else ())
    headers = distinct_headers(written, file)
    body = chain(top[position + 1 :], rows)
    frames = [pl.DataFrame(schema=dict.fromkeys(headers, pl.String))]
    while batch := list(islice(body, BATCH_ROWS)):
        columns = zip(headers, zip(*batch, strict=True), strict=True)
        frames.append(pl.DataFrame([text_column(name, cells) for name, cells in columns]))
    cells = _filled_down(pl.concat(frames), merged, position + 1, (sheet.start or (0, 0))[1])
    lines = pl.int_range(len(cells), eager=True) + position + 2
    return Table(
        file,
        cells,
        lines,
        part=sheet.name if several else None,
        has_end_mark=True,
        repeated=renumbered(headers, written),
    )


def _filled_down(cells: pl.DataFrame, merged: Merged, first_row: int, first_column: int) -> pl.DataFrame:
    """A cell merged over several rows is stored in the first alone."""
    ranges: dict[int, list[range]] = defaultdict(list)
    for (top, left), (bottom, _) in merged:
        column = left - first_column
        if first_row <= top < bottom and 0 <= column < cells.width:
            ranges[column].append(range(top - first_row, min(bottom - first_row + 1, len(cells))))
    for column, spans in ranges.items():
        source = np.arange(len(cells))
        for span in spans:
            source[span.start : span.stop] = span.start
        cells = cells.with_columns(cells.to_series(column).gather(source))
    return cells


def measure_workbook(raw: bytes, file: str) -> bool:
    """Refuse a workbook past the limits, and say whether it has merged cells."""
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        entries = archive.infolist()
        if not any(entry.filename.lower() == "xl/workbook.xml" for entry in entries):
            raise FeedError(f"{file} is an office document, but not an XLSX workbook. Save it as XLSX or CSV.")
        most = min(limits.MAX_TABLE_BYTES, max(len(raw) * limits.MAX_PACKING_RATIO, limits.RATIO_APPLIES_FROM))
        if sum(entry.file_size for entry in entries) > most:
            raise _too_much_text(file, most)
        lengths = pl.Series(dtype=pl.Int64)
        for entry in entries:
            if entry.filename.lower() == "xl/sharedstrings.xml":
                for text in _pieces(archive, entry, b"si>"):
                    strings = _each(text.str.replace_all(rf"(?-u){_TAG}si[\s>/]", "\0").str.split("\0"))
                    lengths.append(strings[1:].str.len_bytes().cast(pl.Int64))
        shared_bytes, has_merged = 0, False
        for entry in entries:
            rows = columns = count = 0
            for text in _pieces(archive, entry, b"c>"):
                has_merged |= text.str.contains("mergeCell", literal=True).item()
                count += text.str.count_matches(_CELL).item()
                check_size(file, count // limits.MAX_COLUMNS, limits.MAX_COLUMNS, limits.MAX_SHEET_CELLS)
                rows, columns = map(max, (rows, columns), _farthest(text))
                check_size(file, rows, columns, limits.MAX_SHEET_CELLS)
                # Each cell gets its own copy of a shared string.
                shared = (
                    _each(text.str.extract_all(_SHARED_STRING))
                    .str.split(">")
                    .list.last()
                    .str.strip_chars()
                    .cast(pl.Int64)
                )
                shared_bytes += int(lengths.gather(shared.filter(shared < len(lengths))).sum())
                if shared_bytes > limits.MAX_TABLE_BYTES:
                    raise _too_much_text(file, limits.MAX_TABLE_BYTES)
    return has_merged


def _farthest(text: pl.Series) -> tuple[int, int]:
    """The last row and column that hold a value."""
    found = _each(text.str.replace_all("'", '"', literal=True).str.extract_all(_FILLED_PLACE))
    places = found.str.splitn('"', 3).struct[1]
    rows = places.str.strip_chars_start(ascii_letters).cast(pl.Int64, strict=False).fill_null(1 << 60)
    letters = places.str.strip_chars_end(digits).unique().str.to_uppercase().str.head(8)
    columns = (sum((ord(letter) - 64) * 26**at for at, letter in enumerate(name[::-1])) for name in letters)
    return max(rows.top_k(1), default=0), max(columns, default=0)


def _each(lists: pl.Series) -> pl.Series:
    return lists.explode(empty_as_null=False, keep_nulls=False)


def _pieces(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, ending: bytes) -> Iterator[pl.Series]:
    """A part's text, a few megabytes at a time, each cut after an element that has this ending."""
    with archive.open(entry) as stream:
        waiting: list[bytes] = []
        while (chunk := stream.read(4 * limits.MIB)) or waiting:
            whole, found, rest = chunk.rpartition(ending)
            if found or not chunk:
                yield pl.Series([b"".join([*waiting, whole, found]).replace(b"\0", b"").decode("latin-1")])
                waiting = []
            waiting += [rest] if rest else []


def _too_much_text(file: str, limit: int) -> FeedError:
    return FeedError(f"{file} is over the limit of {limits.size_text(limit)} unpacked. Save the sheet as CSV.")
