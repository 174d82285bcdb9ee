"""Delimited text. Polars reads the rows that are plainly well formed; the rest are mended or set aside first.

Polars alone would pad a short row, let one stray quote swallow the rows after it, and lose the line numbers.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice

import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.formats.table.cells import (
    HEADER_WITHIN,
    BadRow,
    HeaderTest,
    Table,
    check_bad_rows,
    check_size,
    distinct_headers,
    header_position,
    renumbered,
    with_upper_tier,
)

SEPARATORS = ",\t;|~^"
_BROKEN_QUOTE = "a quote is not closed where its cell ends"
_EVIDENT_FROM = 20  # short rows
FOOTNOTE = re.compile(
    r"(?i)^\W*(?:(?:grand |sub)?totals?\W*(?:(?:rows|records|count|of|facilities|clinics|providers)\b.*|[\d,]*)$"
    r"|(?:sources?|notes?|count|rows|records)\s*:"
    r"|(?:generated|exported|printed|downloaded|last updated|(?:data )?as of)\b"
    r"|end of (?:report|file|list|data)|page \d+(?: of \d+)?$|[\d,]+ (?:rows?|records?|results?)\b)"
)


@dataclass(frozen=True)
class _Record:
    start: int  # index of its first line
    end: int  # index of the line after its last
    cells: list[str]
    fault: str | None = None
    lines_tried: int = 1


def read_delimited(text: str, file: str, is_header: HeaderTest, keep: HeaderTest | None = None) -> Table:
    """Read the columns that pass `keep`. Raises FeedError where the text stops in the middle of a row."""
    text = text.removesuffix("\x1a")  # the end-of-file mark of DOS programs
    ends_in_newline = text.endswith(("\n", "\r"))
    data, lines = _lines(text, file)
    del text
    separator, header = _find_header(lines, file, is_header)
    headers = distinct_headers(header.cells + [""] * _unnamed_columns(lines, separator, header), file)
    kept = [name for name in headers if keep is None or keep(name)]
    check_size(file, len(lines), len(kept))
    rows, bad_rows = _Mender(lines, separator, headers, file).mend(header.end, ends_in_newline)
    numbers = (rows.is_not_null().arg_true() + 1).cast(pl.Int64)
    schema = dict.fromkeys(headers, pl.String)
    if numbers.is_empty() or not kept:
        return Table(file, pl.DataFrame(schema=schema).select(pl.selectors.by_name(kept)), numbers.clear(), bad_rows)
    if rows.slice(header.end).equals(lines.slice(header.end)):
        data = data.split(b"\n", header.end)[-1]
    else:
        del data
        rows.drop_nulls().to_frame().write_csv(body := io.BytesIO(), include_header=False, quote_style="never")
        data = body.getvalue()
    del lines, rows
    positions = [headers.index(name) for name in kept]
    cells = pl.read_csv(data, has_header=False, separator=separator, infer_schema=False, columns=positions)
    cells.columns = kept
    return Table(file, cells, numbers, bad_rows, repeated=renumbered(headers, header.cells))


def _lines(text: str, file: str) -> tuple[bytes, pl.Series]:
    check_size(file, text.count("\n"), 0)
    lines = pl.read_lines(data := text.encode() or b"\n").to_series()
    if lines.str.contains("\r", literal=True).any():
        return _lines(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"), file)
    return data, lines


def _record_at(lines: pl.Series, start: int, separator: str) -> _Record:
    following = (lines[index] + "\n" for index in range(start, min(start + limits.MAX_ROW_LINES, len(lines))))
    reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error as error:
        fault = "a cell is too long" if "field limit" in str(error) and reader.line_num == 1 else _BROKEN_QUOTE
        return _Record(start, start + 1, [], fault, reader.line_num)
    return _Record(start, start + reader.line_num, cells)


def _records(lines: pl.Series, start: int, separator: str) -> Iterator[_Record]:
    while start < len(lines):
        record = _record_at(lines, start, separator)
        yield record
        start = record.end


def _find_header(lines: pl.Series, file: str, is_header: HeaderTest) -> tuple[str, _Record]:
    top = lines.head(HEADER_WITHIN + limits.MAX_ROW_LINES)
    # Cutting bounds the work on a line of millions of cells; such a header is still seen to be too wide.
    top = top.str.head(limits.MAX_COLUMNS * 200)
    separators = [mark for mark in SEPARATORS if top.str.contains(mark, literal=True).any()] or [","]
    starts = [[(mark, row) for row in islice(_records(top, 0, mark), HEADER_WITHIN)] for mark in separators]
    candidates = sorted(chain(*starts), key=lambda found: found[1].start)
    rows = [(record.start, record.cells) for _, record in candidates]
    separator, header = candidates[header_position(rows, is_header)]
    if not any(map(str.strip, header.cells)):
        raise FeedError(f"{file} has no header row. Check that the file was written in full.")
    above = [row.cells for mark, row in candidates if mark == separator and row.end == header.start]
    return separator, replace(header, cells=with_upper_tier(header.cells, above[0] if above else ()))


def _unnamed_columns(lines: pl.Series, separator: str, header: _Record) -> int:
    """How many empty cells follow the named ones in nearly every row, as when each row ends in a separator."""
    width = len(header.cells)
    sample = [row.cells for row in islice(_records(lines, header.end, separator), 50) if len(row.cells) > 1]
    extras = Counter(len(cells) - width for cells in sample if len(cells) > width and not any(cells[width:]))
    return next((extra for extra, count in extras.items() if count > max(1, 0.9 * len(sample))), 0)


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


class _Mender:
    def __init__(self, lines: pl.Series, separator: str, headers: Sequence[str], file: str) -> None:
        self._lines, self._separator, self._headers, self._file = lines, separator, headers, file
        self._width = len(headers)
        mark = rf"\x{ord(separator):02x}"
        cell = rf'(?:"(?:[^"]|"")*"|[^"{mark}]*)'
        self._is_plain = lines.str.contains(rf"^{cell}(?:{mark}{cell}){{{self._width - 1}}}$")
        self._is_blank = lines.str.contains(rf"^[\s{mark}]*$")

    def mend(self, start: int, ends_in_newline: bool) -> tuple[pl.Series, list[BadRow]]:
        """Well-formed rows, each at the index of its first line and null elsewhere, and the rows set aside."""
        rows = self._lines.set(~self._is_plain | self._is_blank, None).scatter(range(start), None)
        mended: dict[int, str | None] = {}
        short: dict[int, int] = {}
        bad: list[BadRow] = []
        # Some programs leave off a row's last empty cells. In other files a short row has lost a cell somewhere.
        fewest = self._width if rows.str.ends_with(self._separator).any() else min(2, self._width)
        for record in self._odd_records(start):
            mended.update(dict.fromkeys(range(record.start + 1, record.end)))
            if record.fault or not fewest <= len(record.cells) <= self._width:
                bad.append(self._bad_row(record.start, record.fault or self._miscount(len(record.cells))))
                check_bad_rows(self._file, bad)
                continue
            if len(record.cells) < self._width:
                short[record.start] = len(record.cells)
            quoted = self._separator.join('"' + cell.replace('"', '""') + '"' if cell else "" for cell in record.cells)
            mended[record.start] = quoted + self._separator * (self._width - len(record.cells))
        for index in self._broken_among(short, rows):
            mended[index] = None
            bad.append(self._bad_row(index, self._miscount(short[index])))
            check_bad_rows(self._file, bad)
        bad.sort(key=lambda row: row.line)
        if bad and bad[-1].line == len(self._lines) and not ends_in_newline:
            self._refuse_if_cut_short()
        if mended:
            indexes = sorted(mended)
            rows = rows.scatter(indexes, pl.Series([mended[index] for index in indexes], dtype=pl.String))
        return rows, bad

    def _odd_records(self, start: int) -> Iterator[_Record]:
        patience = len(self._lines) + limits.MAX_BAD_ROWS
        for index in (~self._is_plain & ~self._is_blank).arg_true():
            if index < start:
                continue
            record = _record_at(self._lines, index, self._separator)
            if record.end > index + 1 and (len(record.cells) > self._width or self._swallows_rows(record)):
                record = _Record(index, index + 1, [], _BROKEN_QUOTE, record.end - index)
            patience -= record.lines_tried - 1
            if patience < 0:
                raise FeedError(f"{self._file} has broken quotes throughout, as on line {index + 1}. Save it again.")
            yield record
            start = record.end

    def _swallows_rows(self, record: _Record) -> bool:
        """Two stray quotes can make several whole rows look like one, with line breaks in a cell."""
        mark = self._separator

        def is_row(index: int) -> bool:
            line = self._lines[index]
            # In prose a space follows each comma.
            return bool(self._is_plain[index] or line.count(mark) == self._width - 1) and (
                2 * line.count(mark + " ") < self._width - 1
            )

        starts_as_row = self._lines[record.start].count(mark) >= self._width - 1
        return self._width > 2 and starts_as_row and all(map(is_row, range(record.start + 1, record.end)))

    def _broken_among(self, short: dict[int, int], rows: pl.Series) -> list[int]:
        """The short rows that do not look as if only empty cells were left off."""
        if len(short) < 2:
            return list(short)
        if len(short) >= _EVIDENT_FROM:
            usual = Counter(short.values())
            return [index for index, count in short.items() if usual[count] < 2 and 2 * count <= self._width]
        whole = list(
            csv.reader(rows.drop_nulls().head(200).str.head(limits.MAX_DESCRIPTION), delimiter=self._separator)
        )

        def is_broken(index: int, count: int) -> bool:
            if 2 * count <= self._width or self._width + 1 - count in (short.get(index - 1), short.get(index + 1)):
                return True  # a fragment, or half of a row that a line break cut in two
            kinds = {_has_letters(cells[count - 1]) for cells in whole if len(cells) >= count and cells[count - 1]}
            return bool(kinds) and _has_letters(_record_at(self._lines, index, self._separator).cells[-1]) not in kinds

        return [index for index, count in short.items() if is_broken(index, count)]

    def _miscount(self, count: int) -> str:
        return f"{count:,} {'cell' if count == 1 else 'cells'} where the header has {self._width}"

    def _bad_row(self, index: int, reason: str) -> BadRow:
        # Up to the fault the cells are in their columns, which may be enough to tell which listing this was.
        line = self._lines[index][: 10 * limits.MAX_FIELD]
        cells = next(csv.reader([line.replace('"', "") if line.count('"') % 2 else line], delimiter=self._separator))
        return BadRow(index + 1, reason, dict(zip(self._headers, cells, strict=False)))

    def _refuse_if_cut_short(self) -> None:
        last = len(self._lines) - 1
        record = _record_at(self._lines, last, self._separator)
        is_footnote = FOOTNOTE.match(self._lines[last]) or (self._is_blank[last - 1] and len(record.cells) == 1)
        if len(record.cells) < self._width and not is_footnote:
            raise FeedError(
                f"{self._file} stops in the middle of line {last + 1}, so it was cut short. Fetch or save it again; "
                "if it is whole, correct or delete that line."
            )
