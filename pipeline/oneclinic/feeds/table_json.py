"""Tables saved as JSON: an array of records, an object that holds such arrays, or one record a line."""

import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date, datetime, time
from itertools import islice

import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.table_cells import HEADER_WITHIN, BadRow, HeaderTest, Table, check_size, distinct_headers

BATCH_ROWS = 20_000
# Numbers stay as they were written: an id must not pass through a float.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None, strict=False)
_NEXT_PAGE = re.compile(
    r"(?i)(?:(?:links|paging|pagination|meta)\.|@odata\.)?(?:next_?(?:page|link|url|cursor)?(?:_?token)?|has_?more|exceededTransferLimit)"
)
_TOTAL = re.compile(r"(?i)(?:(?:paging|pagination|meta)\.)?(?:total(?:_?(?:count|results|records|rows))?|count)")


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


def read_json(text: str, file: str, is_header: HeaderTest, part: str | None) -> Iterator[Table]:
    try:
        if _is_json_lines(text):
            yield _table_of_lines(text, file)
            return
        document = _DECODER.decode(text)
        del text
        arrays = dict(_arrays(document, "", file))
        if isinstance(document, dict) and not _is_wrapper(document, is_header):
            arrays = {"": _records_of_object(document, is_header)}
        elif isinstance(document, dict):
            _refuse_if_one_page(document, max(map(len, arrays.values()), default=0), file)
        for key, records in arrays.items():
            if part is None or not key or part == key:
                yield _table_of_array(records, file, is_header, key or None)
    except json.JSONDecodeError as error:
        raise FeedError(
            f"{file}, line {error.lineno}, column {error.colno}: the JSON is broken or cut short ({error.msg}). "
            "Fetch or save it again."
        ) from None
    except RecursionError:
        raise _too_deep(file) from None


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
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if not line.strip():
            continue
        try:
            rows.add(number, _DECODER.decode(line.lstrip("\ufeff").rstrip().removesuffix(",")))
        except json.JSONDecodeError as error:
            if not line.endswith("\n"):
                raise FeedError(
                    f"{file} stops in the middle of line {number}, so it was cut short. Fetch or save it again."
                ) from None
            rows.bad.append(BadRow(number, f"broken JSON at column {error.colno}"))
    return rows.table(None, has_end_mark=False)


def _arrays(node: object, key: str, file: str, depth: int = 0) -> Iterator[tuple[str, list[object]]]:
    if depth > limits.MAX_NESTING:
        raise _too_deep(file)
    if isinstance(node, list) and (not node or any(isinstance(item, dict | list) for item in node)):
        yield key, node
    elif isinstance(node, dict):
        for name, child in node.items():
            yield from _arrays(child, f"{key}.{name}" if key else name, file, depth + 1)


def _is_wrapper(document: dict[str, object], is_header: HeaderTest) -> bool:
    """Whether it holds its records in arrays, and is not itself a record or a set of them."""
    own = sum(map(is_header, islice(document, limits.MAX_COLUMNS)))
    held = [item for _, items in _arrays(document, "", "") for item in items[:1] or [{}]]
    if all(isinstance(value, dict) for value in document.values()) and len(document) > 1:
        first = next(iter(document.values()))
        if isinstance(first, dict) and sum(map(is_header, islice(first, limits.MAX_COLUMNS))) > 2:
            return False
    return bool(held) and (own < 4 or any(isinstance(item, dict) and sum(map(is_header, item)) >= own for item in held))


def _records_of_object(document: dict[str, object], is_header: HeaderTest) -> list[object]:
    values = list(document.values())
    if values and all(isinstance(value, dict | list) for value in values):
        if not any(map(is_header, islice(document, limits.MAX_COLUMNS))):
            return values  # records by their ids
        # One array or object a column, as pandas writes by default.
        columns = [value if isinstance(value, dict) else dict(enumerate(value)) for value in values]  # type: ignore[arg-type]
        keys = dict.fromkeys(key for column in columns for key in column)
        return [dict(zip(document, (column.get(key) for column in columns), strict=True)) for key in keys]
    return [document]


def _refuse_if_one_page(document: dict[str, object], records: int, file: str) -> None:
    outline = {
        key: value
        for key, value in document.items()
        if key.lower() in ("links", "paging", "pagination", "meta") or not isinstance(value, list | dict)
    }
    for key, value in _flat(outline, "", file, 0).items():
        has_more = _NEXT_PAGE.fullmatch(key) and value not in ("", "false")
        if has_more or (_TOTAL.fullmatch(key) and value.isdecimal() and len(value) < 19 and int(value) > records):
            raise FeedError(
                f"{file} holds {records:,} records, and its `{key}` says that there are more. "
                "Export them all to one file, or ask for a larger page."
            )


def _table_of_array(records: list[object], file: str, is_header: HeaderTest, part: str | None) -> Table:
    check_size(file, len(records), 0)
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
        self.bad: list[BadRow] = []

    def add(self, number: int, record: object) -> None:
        if not isinstance(record, dict):
            self.bad.append(BadRow(number, "not a JSON object"))
            return
        # GeoJSON and ArcGIS wrap each record.
        inner = (
            record.get("properties") or record.get("attributes") if "geometry" in record or len(record) == 1 else None
        )
        cells = _flat(inner if isinstance(inner, dict) else record, "", self._file, 0)
        if not cells.keys() <= self._keys.keys() or not self._keys:
            self._keys.update(dict.fromkeys(cells))
            check_size(self._file, 0, len(self._keys))
        self._waiting.append(cells)
        self._lines.append(number)
        if len(self._waiting) == BATCH_ROWS:
            self._pack()

    def table(self, part: str | None, *, has_end_mark: bool) -> Table:
        self._pack()
        cells = pl.concat(self._frames, how="diagonal")
        cells.columns = distinct_headers(cells.columns, self._file)
        lines = pl.Series(self._lines if cells.width else [], dtype=pl.Int64)
        return Table(self._file, cells, lines, self.bad, part, has_end_mark)

    def _pack(self) -> None:
        check_size(self._file, len(self._lines), len(self._keys))
        self._frames.append(
            pl.DataFrame(
                [pl.Series(key, [row.get(key) or None for row in self._waiting], pl.String) for key in self._keys]
            )
        )
        self._waiting = []


def _flat(node: object, key: str, file: str, depth: int) -> dict[str, str]:
    """`{"address": {"city": "X"}}` gives `address.city`. The values of an array are joined by "; "."""
    if depth > limits.MAX_NESTING:
        raise _too_deep(file)
    cells: dict[str, str] = {}
    if isinstance(node, Mapping):
        for name, child in node.items():
            path = f"{key}.{name}" if key else name
            if isinstance(child, dict | list):
                cells |= _flat(child, path, file, depth + 1)
            else:
                cells[path] = cell_text(child) or ""
    elif isinstance(node, list):
        parts: dict[str, list[str]] = {} if node else {key: []}
        for child in node:
            for path, text in _flat(child, key, file, depth + 1).items():
                parts.setdefault(path, []).append(text)
        cells = {path: "; ".join(filter(None, texts)) for path, texts in parts.items()}
    else:
        cells[key] = cell_text(node) or ""
    return cells


def _too_deep(file: str) -> FeedError:
    return FeedError(f"{file} is nested more than {limits.MAX_NESTING} levels deep. Check that it is the right file.")
