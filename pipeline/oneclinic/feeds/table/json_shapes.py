"""Where a JSON object keeps its records, and a nested record as one row."""

import re
from collections.abc import Iterator
from itertools import islice

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.table.cells import HeaderTest, cell_text

_NEXT_PAGE = re.compile(
    r"(?i)(?:(?:links|paging|pagination|meta)\.|@odata\.)?(?:next_?(?:page|link|url|cursor)?(?:_?token)?|has_?more|exceededTransferLimit)"
)
_TOTAL = re.compile(r"(?i)(?:(?:paging|pagination|meta)\.)?(?:total(?:_?(?:count|results|records|rows))?|count)")


def record_arrays(document: dict[str, object], file: str, is_header: HeaderTest) -> dict[str, list[object]]:
    """Each array of records by its dotted key. Raises FeedError if the object says that it is one page of several."""
    arrays = dict(_arrays(document, "", file))
    if not _is_wrapper(document, arrays, is_header):
        return {"": _records_of_object(document, is_header)}
    _refuse_if_one_page(document, max(map(len, arrays.values())), file)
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


def _refuse_if_one_page(document: dict[str, object], records: int, file: str) -> None:
    outline = {
        key: value
        for key, value in document.items()
        if key.lower() in ("links", "paging", "pagination", "meta") or not isinstance(value, list | dict)
    }
    for key, value in flattened(outline, "", file, 0).items():
        has_more = _NEXT_PAGE.fullmatch(key) and value not in ("", "false")
        if has_more or (_TOTAL.fullmatch(key) and value.isdecimal() and len(value) < 19 and int(value) > records):
            raise FeedError(
                f"{file} holds {records:,} records, and its `{key}` says that there are more. "
                "Export them all to one file, or ask for a larger page."
            )


def flattened(node: object, key: str, file: str, depth: int) -> dict[str, str]:
    """`{"address": {"city": "X"}}` gives `address.city`. The values of an array are joined by "; "."""
    if depth > limits.MAX_NESTING:
        raise too_deep(file)
    cells: dict[str, str] = {}
    if isinstance(node, dict):
        for name, child in node.items():
            path = f"{key}.{name}" if key else name
            if isinstance(child, dict | list):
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
