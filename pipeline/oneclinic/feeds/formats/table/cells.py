"""A table of any origin as text cells, and finding its header among the rows at its top."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from typing import Self

import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds import limits

HEADER_WITHIN = 100  # rows
BATCH_ROWS = 20_000

_LABEL = re.compile(r"(?:[^\s\d:]++\s*){1,5}")
_INTERLOCKING = {(True, False), (False, True)}

HeaderTest = Callable[[str], bool]


@dataclass(frozen=True)
class BadRow:
    line: int
    reason: str
    cells: dict[str, str] = field(default_factory=dict)  # by header, as far as they can be told


@dataclass(frozen=True)
class Table:
    """`cells` has one text column per header, untrimmed and null where empty. `lines` is aligned with its rows."""

    file: str
    cells: pl.DataFrame
    lines: pl.Series  # from 1: lines of text, rows of a sheet, records elsewhere
    bad_rows: Sequence[BadRow] = ()
    part: str | None = None  # the sheet, or the key of a JSON object
    has_end_mark: bool = False  # its format would have shown it to be cut short
    repeated: Collection[str] = ()  # headers that were numbered because an earlier column has the same
    is_second: bool = False  # it lists people, beside the source's table of clinics

    @property
    def label(self) -> str:
        return f"{self.file} [{self.part}]" if self.part else self.file

    def without(self, positions: pl.Series) -> Self:
        keep = pl.repeat(True, len(self.cells), eager=True).scatter(positions, False)
        return replace(self, cells=self.cells.filter(keep), lines=self.lines.filter(keep))


def cell_text(value: object) -> str | None:
    """A typed value as a person would have written it in a CSV file."""
    match value:
        case None:
            return None
        case str():
            return (value if value.isascii() else value.encode(errors="ignore").decode()) or None
        case bool():
            return "true" if value else "false"
        case float() if value.is_integer() and abs(value) <= 2**53:
            return str(int(value))
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case date():
            return value.isoformat()
        case Iterable() if not isinstance(value, bytes):
            return "; ".join(filter(None, map(cell_text, value))) or None
    return str(value)


def text_column(name: str, cells: Sequence[object]) -> pl.Series:
    if set(map(type, cells)) <= {str, type(None)}:  # as most are
        with suppress(UnicodeEncodeError, TypeError):
            return pl.Series(name, cells, pl.String).replace("", None)
    return pl.Series(name, list(map(cell_text, cells)), pl.String)


def header_position(rows: Iterable[tuple[int, Sequence[str]]], is_header: HeaderTest) -> int:
    """Which of these (line, cells) has the most known headers, or failing that the most cells."""
    best, best_line, strongest = 0, 0, (0, 0)
    best_row: Sequence[str] = ()
    for position, (line, row) in enumerate(rows):
        # Below a plain header, look only for the second tier of it.
        if strongest[0] > 2 and line > best_line + 3:
            break
        filled = {cell for cell in map(str.strip, row[: limits.MAX_COLUMNS + 1]) if cell}
        strength = sum(len(cell) <= limits.MAX_FIELD and is_header(cell) for cell in filled), len(filled)
        fills_gaps = {(bool(above), bool(cell)) for above, cell in zip(best_row, row, strict=False)} >= _INTERLOCKING
        if strength > strongest or (line == best_line + 1 and strength[0] == len(filled) > 1 and fills_gaps):
            best, best_line, best_row, strongest = position, line, row, max(strength, strongest)
    return best


def with_upper_tier(row: Sequence[str], above: Sequence[str]) -> list[str]:
    """A header in two rows as one: `Mailing` over `City` is `Mailing City`. A title above is no tier."""
    row, above = [cell.strip() for cell in row], [cell.strip() for cell in above[: len(row)]]
    above += [""] * (len(row) - len(above))
    if not any(above[1:]) or not all(_LABEL.fullmatch(label) for label in above if label):
        return row
    spans = pl.Series(above, dtype=pl.String).replace("", None).forward_fill().fill_null("").to_list()
    counts = Counter(filter(None, row))
    telling = {span for span, cell in zip(spans, row, strict=True) if counts[cell] > 1}
    return [
        f"{span} {cell}" if cell and span in telling and span != cell else cell or label
        for span, label, cell in zip(spans, above, row, strict=True)
    ]


def renumbered(headers: Sequence[str], row: Sequence[str]) -> list[str]:
    return [header for header, cell in zip(headers, row, strict=False) if cell and header.startswith(f"{cell} ")]


def distinct_headers(row: Sequence[str], file: str) -> list[str]:
    """An unnamed column is `column 3`, and a second `Phone` is `Phone 2`."""
    check_size(file, 0, len(row))
    headers: dict[str, None] = {}
    seen: Counter[str] = Counter()
    for position, cell in enumerate(row, 1):
        # Polars takes `*` and `^...$` for patterns.
        written = " ".join(cell[: limits.MAX_FIELD].replace("\ufeff", "").split()).lstrip("^* ")
        header = written = written or f"column {position}"
        while header in headers:
            seen[written] += 1
            header = f"{written} {seen[written] + 1}"
        headers[header] = None
    return list(headers)


def header_key(header: str) -> str:
    """Equal for two headers that differ only in case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", header.lower()) or header


def check_size(file: str, rows: int, columns: int, most_cells: int = limits.MAX_CELLS) -> None:
    for count, limit, what in (
        (columns, limits.MAX_COLUMNS, "columns"),
        (rows, limits.MAX_ROWS, "rows"),
        (rows * columns, most_cells, "cells"),
    ):
        if count > limit:
            raise FeedError(f"{file} is over the limit of {limit:,} {what}. Remove what is not needed, or split it.")


def check_bad_rows(file: str, bad_rows: Sequence[BadRow]) -> None:
    if len(bad_rows) > limits.MAX_BAD_ROWS:
        raise FeedError(
            f"{file} is over the limit of {limits.MAX_BAD_ROWS:,} unreadable rows. The first is line "
            f"{bad_rows[0].line}: {bad_rows[0].reason}. Check that it is the right file."
        )


def without_filler(table: Table) -> Table:
    """Drop empty rows, and the header where it is repeated on each page of a report."""
    cells = table.cells
    if not cells.width:
        return table
    # Suspects are narrowed column by column, so that a clean table costs one test of one column.
    suspects = pl.int_range(len(cells), eager=True)
    for position, column in enumerate(cells):
        filler = rf"(?i)^[\s\ufeff]*(?:{pl.escape_regex(column.name)})?\s*$"
        values = column.gather(suspects) if position else column
        suspects = suspects.filter(values.str.contains(filler).fill_null(True))
        if suspects.is_empty():
            return table
    return table.without(suspects)
