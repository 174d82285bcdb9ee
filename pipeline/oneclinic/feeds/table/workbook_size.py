"""The reader of workbooks builds a dense grid, so an XLSX file's size is measured before it is opened."""

import io
import zipfile
from collections.abc import Iterator
from string import ascii_letters, digits

import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.table.cells import check_size

# None of these captures a group, which would make it several times slower.
_TAG = r"<(?:\w+:)?"
_CELL = rf"(?-u){_TAG}c[\s>/]"
_FILLED_PLACE = rf"""(?-u)\sr\s*=\s*["'][A-Za-z]+\d+["'](?u:[^>]*[^>/])?>\s*{_TAG}(?:v|is|f)[ >]"""
_SHARED_STRING = rf"""(?-u)\st\s*=\s*["']s["'](?u:[^>]*)>\s*{_TAG}v>\s*\d{{1,18}}"""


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
