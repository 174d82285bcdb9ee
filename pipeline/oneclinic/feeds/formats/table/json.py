"""Tables saved as JSON: an array of records, an object that holds such arrays, or one record a line."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice

import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.formats.table.cells import (
    BATCH_ROWS,
    HEADER_WITHIN,
    BadRow,
    HeaderTest,
    Table,
    cell_text,
    check_bad_rows,
    check_size,
    distinct_headers,
    header_key,
)

# Numbers stay as they were written: an id must not pass through a float.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None, strict=False)
_ARRAY_START = re.compile(r"\s*\[")
_NEXT_ITEM = re.compile(r"(?:(?<![}\]])\[|\s*,)\s*+(?!\])")
_ARRAY_END = re.compile(r"(?:\[|\s*,)?\s*\]\s*")
# Keys as `header_key` leaves them, with the values that show a document to be one page of several.
_SIGNS_OF_MORE = {
    r"(odata)?next(page|link|url|cursor|offset|records)?(url|token|href|number)?|continuation(token)?|offset"
    r"|has(more|next)(pages?|results)?|exceededtransferlimit|(is)?truncated": r"(?!(false|0|-1)?$).*",
    r"(total|num|nb|last)?pages|pagecount|(current|last)?page(number)?": r"[2-9]|\d\d+",
    r"(is)?last(page)?|done": "false",
    r"rel(ation)?": r".*\bnext\b.*",
}
_TOTAL = r"(odata|record|result|row)?count|total(count|results|records|rows|elements|entries|items|size|hits)?|numfound"
_ABOUT_PAGES = r"links?|pag(e|es|ing|ination|er|eable)(info)?|meta(data)?|info|cursors?|(response)metadata|summary"
_PLACES = r"(?i).*(address|location|site|office)(e?s)?$"
_NOT_A_SITE = ("mailing", "billing", "postal", "remit")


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


def record_arrays(document: dict[str, object], file: str, is_header: HeaderTest) -> dict[str, list[object]]:
    """Each array of records by its dotted key. Raises FeedError if the object says that it is one page of several."""
    arrays = dict(_arrays(document, "", file))
    if not _is_wrapper(document, arrays, is_header):
        return {"": _records_of_object(document, is_header)}
    longest = max(arrays, key=lambda key: (not key.endswith("links"), len(arrays[key])))
    _refuse_if_one_page(document, longest, len(arrays[longest]), file)
    return arrays


def _arrays(node: object, key: str, file: str, depth: int = 0) -> Iterator[tuple[str, list[object]]]:
    if depth > limits.MAX_NESTING:
        raise too_deep(file)
    if isinstance(node, list) and (not node or any(isinstance(item, dict | list) for item in node)):
        yield key, node
    elif isinstance(node, dict):
        for name, child in node.items():
            yield from _arrays(child, f"{key}.{name}" if key else name, file, depth + 1)


def _is_wrapper(document: dict[str, object], arrays: dict[str, list[object]], is_header: HeaderTest) -> bool:
    """Whether it holds its records in arrays, and is not itself a record or a set of them."""
    own = sum(map(is_header, islice(document, limits.MAX_COLUMNS)))
    held = [item for items in arrays.values() for item in items[:1] or [{}]]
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


def _refuse_if_one_page(document: dict[str, object], array: str, records: int, file: str) -> None:
    for path, key, value in _outline(document, "", array, file):
        is_short = re.fullmatch(_TOTAL, key) and value.isdecimal() and len(value) < 19 and int(value) > records
        if is_short or any(
            re.fullmatch(keys, key) and re.fullmatch(more, value) for keys, more in _SIGNS_OF_MORE.items()
        ):
            raise FeedError(
                f"{file} holds {records:,} records, and its `{path}` says that there are more. "
                "Export them all to one file, or ask for a larger page."
            )


def _outline(node: dict[str, object], prefix: str, array: str, file: str) -> Iterator[tuple[str, str, str]]:
    """Path, key and value of what stands around the records, and of what is filed there under paging."""
    for name, child in node.items():
        if isinstance(child, dict) and array.startswith(f"{prefix}{name}."):
            yield from _outline(child, f"{prefix}{name}.", array, file)
        elif prefix + name != array and (
            not isinstance(child, dict | list) or re.fullmatch(_ABOUT_PAGES + "|next", header_key(name))
        ):
            for path, value in flattened(child, name, file, 0).items():
                keys = [header_key(key) for key in path.removesuffix(".href").removesuffix(".url").split(".")]
                if all(re.fullmatch(_ABOUT_PAGES, key) for key in keys[:-1]):
                    yield prefix + path, keys[-1], value


def point_of(feature: dict[str, object]) -> dict[str, object]:
    """The point of a GeoJSON or ArcGIS feature, as one more of its columns."""
    match feature.get("geometry"):
        case {"coordinates": [str() as x, str() as y, *_]} | {"x": str() as x, "y": str() as y}:
            return {"geometry": f"{x} {y}"}
    return {}


def site_by_site(record: dict[str, object]) -> list[dict[str, object]]:
    """A record with a list of addresses, as one record for each that is not for the post."""
    for key, places in record.items():
        if (
            type(places) is list
            and len(places) > 1
            and re.match(_PLACES, key)
            and all(isinstance(at, dict) for at in places)
        ):
            sites = [at for at in places if not any(str(word).lower() in _NOT_A_SITE for word in at.values())]
            return [{**record, key: site} for site in sites or places]
    return [record]


def flattened(node: object, key: str, file: str, depth: int) -> dict[str, str]:
    """`{"address": {"city": "X"}}` gives `address.city`. The values of an array are joined by "; "."""
    if depth > limits.MAX_NESTING:
        raise too_deep(file)
    cells: dict[str, str] = {}
    if isinstance(node, dict):
        for name, child in node.items():
            path = f"{key}.{name}" if key else name
            if type(child) is str and child.isascii():  # as nearly all are
                cells[path] = child
            elif isinstance(child, dict | list):
                cells |= flattened(child, path, file, depth + 1)
            else:
                cells[path] = cell_text(child) or ""
    elif isinstance(node, list):
        parts: dict[str, list[str]] = {} if node else {key: []}
        for child in node:
            for path, text in flattened(child, key, file, depth + 1).items():
                parts.setdefault(path, []).append(text)
        cells = {path: "; ".join(filter(None, texts)) for path, texts in parts.items()}
    else:
        cells[key] = cell_text(node) or ""
    return cells


def too_deep(file: str) -> FeedError:
    return FeedError(f"{file} is nested more than {limits.MAX_NESTING} levels deep. Check that it is the right file.")
