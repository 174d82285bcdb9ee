"""Excel workbooks. The reader builds a dense grid, so a workbook's size is measured before it is opened."""

import csv
import io
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice

import numpy as np
import polars as pl
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.files import ZIP_MAGIC
from oneclinic.feeds.table.cells import (
    BATCH_ROWS,
    HEADER_WITHIN,
    HeaderTest,
    Table,
    cell_text,
    check_size,
    distinct_headers,
    header_position,
    renumbered,
    with_upper_tier,
)

_TAG = r"<(?:\w+:)?"


def read_sheets(raw: bytes, file: str, is_header: HeaderTest, only: str | None) -> Iterator[Table]:
    """Each visible sheet that holds something, or just the one named."""
    for sheet, is_alone in _sheets(raw, file, only):
        yield _table(sheet, file, is_header, several=not is_alone)


def top_rows(raw: bytes, file: str) -> str:
    """The start of the first sheets as comma-separated text, to tell its format by."""
    text = io.StringIO()
    for sheet, _ in islice(_sheets(raw, file, None), 10):
        csv.writer(text).writerows(map(cell_text, row) for row in islice(sheet.iter_rows(), 10))
    return text.getvalue()


def _sheets(raw: bytes, file: str, only: str | None) -> Iterator[tuple[CalamineSheet, bool]]:
    try:
        if raw.startswith(ZIP_MAGIC):
            _check_workbook(raw, file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        if only is not None and only not in book.sheet_names:
            raise FeedError(f'{file} has no sheet "{only}". Set `sheet` to one of: {", ".join(book.sheet_names)}.')
        for about in book.sheets_metadata:
            in_sight = about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible
            if about.name == only or (only is None and in_sight):
                sheet = book.get_sheet_by_name(about.name)
                if sheet.height:
                    yield sheet, len(book.sheet_names) == 1
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise FeedError(
            f"{file} is not a workbook that can be read: it is damaged, cut short or protected by a password. "
            "Save it again as XLSX or CSV."
        ) from None


def _table(sheet: CalamineSheet, file: str, is_header: HeaderTest, *, several: bool) -> Table:
    check_size(file, sheet.height, sheet.width, limits.MAX_SHEET_CELLS)
    rows = sheet.iter_rows()
    top = list(islice(rows, HEADER_WITHIN))
    texts = [[cell_text(cell) or "" for cell in row] for row in top]
    position = header_position(enumerate(texts), is_header)
    written = with_upper_tier(texts[position], texts[position - 1] if position else ())
    headers = distinct_headers(written, file)
    body = chain(top[position + 1 :], rows)
    frames = [pl.DataFrame(schema=dict.fromkeys(headers, pl.String))]
    while batch := list(islice(body, BATCH_ROWS)):
        columns = zip(headers, zip(*batch, strict=True), strict=True)
        frames.append(
            pl.DataFrame([pl.Series(name, list(map(cell_text, cells)), pl.String) for name, cells in columns])
        )
    cells = _filled_down(pl.concat(frames), sheet, position + 1)
    lines = pl.int_range(len(cells), eager=True) + position + 2
    return Table(
        file,
        cells,
        lines,
        part=sheet.name if several else None,
        has_end_mark=True,
        repeated=renumbered(headers, written),
    )


def _filled_down(cells: pl.DataFrame, sheet: CalamineSheet, first_row: int) -> pl.DataFrame:
    """A cell merged over several rows is stored in the first alone."""
    ranges: dict[int, list[range]] = defaultdict(list)
    for (top, left), (bottom, _) in sheet.merged_cell_ranges:
        column = left - (sheet.start or (0, 0))[1]
        if first_row <= top < bottom and 0 <= column < cells.width:
            ranges[column].append(range(top - first_row, min(bottom - first_row + 1, len(cells))))
    for column, spans in ranges.items():
        source = np.arange(len(cells))
        for span in spans:
            source[span.start : span.stop] = span.start
        cells = cells.with_columns(cells.to_series(column).gather(source))
    return cells


def _check_workbook(raw: bytes, file: str) -> None:
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        entries = archive.infolist()
        if not any(entry.filename.lower() == "xl/workbook.xml" for entry in entries):
            raise FeedError(f"{file} is an office document, but not an XLSX workbook. Save it as XLSX or CSV.")
        most = min(limits.MAX_TABLE_BYTES, max(len(raw) * limits.MAX_PACKING_RATIO, limits.RATIO_APPLIES_FROM))
        if sum(entry.file_size for entry in entries) > most:
            raise _too_much_text(file, most)
        lengths = pl.Series(dtype=pl.UInt32)
        for entry in entries:
            if entry.filename.lower() == "xl/sharedstrings.xml":
                lengths = pl.concat([lengths, *(part.str.len_bytes() for part in _elements(archive, entry, "si"))])
        shared_bytes = 0
        for entry in entries:
            shared_bytes += _check_sheet(_elements(archive, entry, "c"), lengths, file)
            # Each cell gets its own copy of a shared string.
            if shared_bytes > limits.MAX_TABLE_BYTES:
                raise _too_much_text(file, limits.MAX_TABLE_BYTES)


def _check_sheet(cells: Iterator[pl.Series], lengths: pl.Series, file: str) -> int:
    """Refuse a grid past the limits, and return how many bytes of shared strings its cells name."""
    rows = columns = count = shared_bytes = 0
    for part in cells:
        count += len(part)
        filled = part.filter(part.str.contains(_TAG + "(?:v|is|f)[ >]"))
        place = filled.str.extract(r"""^[^>]*\br\s*=\s*["']([A-Za-z]+\d+)""").drop_nulls().str.to_uppercase()
        rows = max([rows, *place.str.extract(r"(\d+)").str.head(18).cast(pl.Int64).top_k(1)])
        letters = place.str.extract("([A-Z]+)").str.head(8).unique()
        columns = max([columns, *(sum((ord(c) - 64) * 26**i for i, c in enumerate(name[::-1])) for name in letters)])
        check_size(file, rows, columns, limits.MAX_SHEET_CELLS)
        check_size(file, count // limits.MAX_COLUMNS, limits.MAX_COLUMNS, limits.MAX_SHEET_CELLS)
        shared = filled.str.extract(rf"""^[^>]*\bt\s*=\s*["']s["'][^>]*>\s*{_TAG}v>\s*(\d{{1,18}})""").cast(pl.Int64)
        shared_bytes += int(lengths.gather(shared.filter(shared < len(lengths))).cast(pl.Int64).sum())
    return shared_bytes


def _elements(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, tag: str) -> Iterator[pl.Series]:
    """The text from each such element to the next, a few megabytes at a time."""
    with archive.open(entry) as stream:
        rest = ""
        while chunk := stream.read(4 * limits.MIB):
            marked = pl.Series([rest + chunk.decode("latin-1").replace("\0", "")])
            parts = marked.str.replace_all(rf"({_TAG}{tag}[\s>/])", "\0$1").str.split("\0").explode(empty_as_null=True)
            # Before the first element, keep only enough to finish a tag that the chunk cut in two.
            rest = parts[-1] if len(parts) > 1 else parts[0][-64:]
            yield parts.slice(1, max(len(parts) - 2, 0))
        last = pl.Series([rest])
        yield last.filter(last.str.contains(rf"^{_TAG}{tag}[\s>/]"))


def _too_much_text(file: str, limit: int) -> FeedError:
    return FeedError(f"{file} is over the limit of {limits.size_text(limit)} unpacked. Save the sheet as CSV.")
