"""Tables saved as JSON: an array of records, an object that holds such arrays, or one record a line."""

import json
import re
from collections.abc import Iterable, Iterator

import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.table.cells import (
    BATCH_ROWS,
    HEADER_WITHIN,
    BadRow,
    HeaderTest,
    Table,
    cell_text,
    check_bad_rows,
    check_size,
    distinct_headers,
)
from oneclinic.feeds.table.json_shapes import flattened, point_of, record_arrays, site_by_site, too_deep

# Numbers stay as they were written: an id must not pass through a float.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None, strict=False)
_ARRAY_START = re.compile(r"\s*\[")
_NEXT_ITEM = re.compile(r"(?:(?<![}\]])\[|\s*,)\s*+(?!\])")
_ARRAY_END = re.compile(r"(?:\[|\s*,)?\s*\]\s*")


def read_json(text: str, file: str, is_header: HeaderTest, part: str | None) -> Iterator[Table]:
    try:
        if _is_json_lines(text):
            yield _table_of_lines(text, file)
            return
        if sum(map(text.count, ",[{")) > limits.MAX_JSON_VALUES:
            raise FeedError(
                f"{file} is over the limit of {limits.MAX_JSON_VALUES:,} values in one JSON document. "
                "Save it as JSON Lines, CSV or Parquet."
            )
        if _ARRAY_START.match(text):
            yield _table_of_array(_items(text), file, None)
            return
        for key, records in record_arrays(_DECODER.decode(text), file, is_header).items():
            if part is None or not key or part == key:
                yield _table_of_array(records, file, key or None)
    except json.JSONDecodeError as error:
        raise FeedError(
            f"{file}, line {error.lineno}, column {error.colno}: the JSON is broken or cut short ({error.msg}). "
            "Fetch or save it again."
        ) from None
    except RecursionError:
        raise too_deep(file) from None


def _is_json_lines(text: str) -> bool:
    top = [line.strip() for line in text[: limits.MIB].splitlines()[:HEADER_WITHIN] if line.strip()]
    return (
        len(top) > 1
        and top[0].startswith("{")
        and top[0] != "{"
        and top[1].startswith("{")
        and not top[0].endswith("[")
    )


def _table_of_lines(text: str, file: str) -> Table:
    check_size(file, text.count("\n"), 0)
    rows = _Rows(file)
    for number, found in enumerate(re.finditer(r"[^\r\n]*(?:\r*\n|\r|$)", text), 1):
        line = found[0]
        if len(line) > limits.MAX_JSON_LINE:
            rows.set_aside(number, f"longer than {limits.MAX_JSON_LINE:,} characters")
        if not line.strip() or len(line) > limits.MAX_JSON_LINE:
            continue
        try:
            rows.add(number, _DECODER.decode(line.lstrip("\ufeff").rstrip().removesuffix(",")))
        except json.JSONDecodeError as error:
            if not line.endswith(("\n", "\r")):
                raise FeedError(
                    f"{file} stops in the middle of line {number}, so it was cut short. Fetch or save it again."
                ) from None
            rows.set_aside(number, f"broken JSON at column {error.colno}")
    return rows.table(None, has_end_mark=False)


def _items(text: str) -> Iterator[object]:
    """An array's items one at a time: all at once they take several times the memory of their text."""
    end = text.index("[")
    while found := _NEXT_ITEM.match(text, end):
        item, end = _DECODER.raw_decode(text, found.end())
        yield item
    if not _ARRAY_END.fullmatch(text, end):
        raise json.JSONDecodeError("Expecting ',' or ']'", text, end)


def _table_of_array(records: Iterable[object], file: str, part: str | None) -> Table:
    rows = _Rows(file)
    headers: list[str] = []
    for number, record in enumerate(records, 1):
        if isinstance(record, list) and number == 1:
            headers = distinct_headers([cell_text(cell) or "" for cell in record], file)
        elif isinstance(record, list) and len(record) == len(headers):
            rows.add(number, dict(zip(headers, record, strict=True)))
        else:
            rows.add(number, record)
    return rows.table(part, has_end_mark=True)


class _Rows:
    """Flattens records, and packs them into frames as they come."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._keys: dict[str, None] = {}
        self._waiting: list[dict[str, str]] = []
        self._frames: list[pl.DataFrame] = []
        self._lines: list[int] = []
        self._bad: list[BadRow] = []

    def add(self, number: int, record: object) -> None:
        if not isinstance(record, dict):
            self.set_aside(number, "not a JSON object")
            return
        # GeoJSON and ArcGIS wrap each record.
        inner = (
            record.get("properties") or record.get("attributes") if "geometry" in record or len(record) == 1 else None
        )
        for site in site_by_site(point_of(record) | inner if isinstance(inner, dict) else record):
            cells = flattened(site, "", self._file, 0)
            if not cells.keys() <= self._keys.keys() or not self._keys:
                self._keys.update(dict.fromkeys(cells))
                check_size(self._file, 0, len(self._keys))
            self._waiting.append(cells)
            self._lines.append(number)
        if len(self._waiting) >= BATCH_ROWS:
            self._pack()

    def set_aside(self, number: int, reason: str) -> None:
        self._bad.append(BadRow(number, reason))
        check_bad_rows(self._file, self._bad)

    def table(self, part: str | None, *, has_end_mark: bool) -> Table:
        self._pack()
        cells = pl.concat(self._frames, how="diagonal")
        cells.columns = distinct_headers(cells.columns, self._file)
        lines = pl.Series(self._lines if cells.width else [], dtype=pl.Int64)
        return Table(self._file, cells, lines, self._bad, part, has_end_mark)

    def _pack(self) -> None:
        check_size(self._file, len(self._lines), len(self._keys))
        self._frames.append(
            pl.DataFrame(
                [pl.Series(key, [row.get(key) or None for row in self._waiting], pl.String) for key in self._keys]
            )
        )
        self._waiting = []
