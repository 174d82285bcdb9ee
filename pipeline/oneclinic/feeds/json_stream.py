"""JSON read one record at a time, and forgiving access to values whose type a publisher may have bent."""

import html
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import IO, Any

import ijson
import numpy as np

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.files import Member

Object = dict[str, Any]

RECORD_BYTES = 64 * limits.MIB
RECORD_VALUES = 4_000_000

_CHUNK = limits.MIB
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{},'))
_DEPTH_CHANGE = np.array([(byte in b"[{") - (byte in b"]}") for byte in range(256)], np.int8)
_ENTITY = re.compile(r"&(?:\w{1,10}|#\d{1,7}|#x[0-9a-fA-F]{1,6});")


class MalformedError(FeedError):
    """The file is not JSON, or stops early."""


class Gauge:
    """Measures JSON text before a parser spends memory on it."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._depth = 0
        self._in_string = self._escaped = False
        self.start_record()

    def start_record(self) -> None:
        self._bytes = self._values = 0

    def check(self, data: bytes) -> None:
        for start in range(0, len(data), _CHUNK):
            self._check(data[start : start + _CHUNK])

    def _check(self, chunk: bytes) -> None:
        plain = chunk[self._escaped :].replace(b"\\\\", b"").replace(b'\\"', b"")
        self._escaped = plain.endswith(b"\\")
        marks = np.frombuffer(plain.translate(None, _NOT_STRUCTURE), np.uint8)
        self._bytes += len(chunk)
        if marks.size:
            quotes = marks == ord('"')
            in_string = np.logical_xor.accumulate(quotes) ^ self._in_string
            depths = _DEPTH_CHANGE[marks[~(in_string | quotes)]].cumsum() + self._depth
            if depths.max(initial=0) > limits.MAX_NESTING:
                raise FeedError(
                    f"{self._file} is nested deeper than the limit of {limits.MAX_NESTING} levels. "
                    "Check that it is the right file."
                )
            self._in_string = bool(in_string[-1])
            self._depth = int(depths[-1]) if depths.size else self._depth
            self._values += depths.size
        if self._bytes > RECORD_BYTES or self._values > RECORD_VALUES:
            raise FeedError(
                f"{self._file} has a record over the limit of {limits.size_text(RECORD_BYTES)} or "
                f"{RECORD_VALUES:,} values. Check that it is the right file, and split the record if so."
            )


class _Gauged:
    def __init__(self, stream: IO[bytes], gauge: Gauge) -> None:
        self._stream, self._gauge = stream, gauge

    def read(self, size: int) -> bytes:
        chunk = self._stream.read(size)
        self._gauge.check(chunk)
        return chunk


def records(member: Member, encoding: str | None = None, within: str | None = None) -> Iterator[Any]:
    """The items of a top-level array, or of the array under the key `within`; else each top-level value."""
    head = member.head_text().strip()
    prefix = "item" if head.startswith("[") else f"{within}.item" if within else ""
    gauge, count = Gauge(member.name), 0
    if not head:
        raise MalformedError(f"{member.name} is empty. Fetch or save it again.")
    with member.open_utf8(encoding) as stream:
        try:
            for record in ijson.items(_Gauged(stream, gauge), prefix, multiple_values=True, buf_size=_CHUNK):
                count += 1
                yield record
                gauge.start_record()
        except UnicodeDecodeError:
            raise
        except (ijson.JSONError, ArithmeticError, ValueError, SystemError):
            raise MalformedError(
                f"{member.name} is cut short or is not valid JSON, at record {count + 1:,}. Fetch or save it again."
            ) from None


def document(member: Member, encoding: str | None = None) -> Object:
    """The object that a file holds; empty if it holds anything else."""
    found = records(member, encoding)
    first = next(found, None)
    return first if isinstance(first, dict) and next(found, None) is None else {}


def many(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def objects(value: Any) -> list[Object]:
    return [item for item in many(value) if isinstance(item, dict)]


def one(value: Any) -> Object:
    return next(iter(objects(value)), {})


def text(value: Any) -> str | None:
    """A string or number as text, with HTML entities spelled out; the first of a list; else None."""
    if isinstance(value, str):
        if "&" in value:
            value = _ENTITY.sub(lambda entity: html.unescape(entity[0]), value)
        return str(value).strip() or None
    if isinstance(value, list):
        return next(filter(None, map(text, value)), None)
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        return str(value).removesuffix(".0")
    return None


def texts(value: Any) -> list[str]:
    return list(filter(None, map(text, many(value))))
