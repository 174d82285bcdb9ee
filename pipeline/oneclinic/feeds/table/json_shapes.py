"""Where a JSON object keeps its records, and a nested record as one row."""

import re
from collections.abc import Iterator
from itertools import islice

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.table.cells import HeaderTest, cell_text, header_key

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
