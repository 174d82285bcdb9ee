"""JSON read one record at a time, and forgiving access to values that a publisher gave the wrong type.

NumPy finds where records end, and msgspec parses them a block at a time. That takes about half of ijson's time, and
a record that is too large or too deep is refused before it is parsed.
"""

import html
import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin

import msgspec
import numpy as np

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.io.files import Member

Object = dict[str, Any]
T = TypeVar("T")

RECORD_BYTES = 64 * limits.MIB
RECORD_VALUES = 4_000_000

_CHUNK = limits.MIB
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{},'))
_DEPTH_CHANGE = np.array([(byte in b"[{") - (byte in b"]}") for byte in range(256)], np.int8)
_LENIENT = json.JSONDecoder(strict=False)
_SPACE = re.compile(r"\s*")
_ENTITY = re.compile(r"&(?:\w{1,10}|#\d{1,7}|#x[0-9a-fA-F]{1,6});")
Fitter = Callable[[Any], Any]  # gives None for a value that cannot be made to fit
_CONVERSIONS: dict[type, Fitter] = {
    str: lambda value: str(value).removesuffix(".0") if type(value) in (int, float) else None,
    bool: lambda value: {"true": True, "false": False}.get(str(value).lower()),
}


class MalformedError(FeedError):
    """The file is not JSON, or stops early."""


class Gauge:
    """Follows the nesting and size of JSON text, to find where records end and to refuse one past the limits."""

    def __init__(self, file: str) -> None:
        self._file = file
        self.depth, self.has_ended = 0, False
        self._in_string = self._escaped = False
        self.start_record()

    def start_record(self) -> None:
        self._bytes = self._values = 0

    def check(self, data: bytes) -> None:
        for start in range(0, len(data), _CHUNK):
            self.last_end(data[start : start + _CHUNK], -1)

    def last_end(self, chunk: bytes, depth: int) -> int:
        """Measure the next piece, and return where the last array or object at this depth ends in it, or 0."""
        plain = chunk[self._escaped :].replace(b"\\\\", b"").replace(b'\\"', b"")
        self._escaped = plain.endswith(b"\\")
        marks = np.frombuffer(plain.translate(None, _NOT_STRUCTURE), np.uint8)
        self._bytes += len(chunk)
        end = 0
        if marks.size:
            quotes = marks == ord('"')
            in_string = np.logical_xor.accumulate(quotes) ^ self._in_string
            structure = np.flatnonzero(~(in_string | quotes))
            changes = _DEPTH_CHANGE[marks[structure]]
            depths = changes.cumsum() + self.depth
            if depths.max(initial=0) > limits.MAX_NESTING:
                raise FeedError(
                    f"{self._file} is nested deeper than the limit of {limits.MAX_NESTING} levels. "
                    "Check that it is the right file."
                )
            # What follows the records' own array is none of theirs.
            for outside in np.flatnonzero(depths < depth)[:1]:
                depths, changes, self.has_ended = depths[: outside + 1], changes[: outside + 1], True
            for last in np.flatnonzero((depths <= depth) & (changes < 0))[-1:]:
                at = structure[last]
                later = int(np.count_nonzero(marks[at:] == marks[at]))
                end = len(chunk.rsplit(marks[at].tobytes(), later)[0]) + 1
            self._in_string = bool(in_string[-1])
            self.depth = int(depths[-1]) if depths.size else self.depth
            self._values += depths.size
        if self._bytes > RECORD_BYTES or self._values > RECORD_VALUES:
            raise FeedError(
                f"{self._file} has a record over the limit of {limits.size_text(RECORD_BYTES)} or "
                f"{RECORD_VALUES:,} values. Check that it is the right file, and split the record if so."
            )
        return end


def records(
    member: Member, shape: type[T], encoding: str | None = None, within: str | None = None
) -> Iterator[T | None]:
    """The items of a top-level array, or of the array under the key `within`; else each top-level value.

    One that is not an object is None.
    """
    head = member.head_text().strip()
    if not head:
        raise MalformedError(f"{member.name} is empty. Fetch or save it again.")
    opening = re.escape(f'"{within}"') + r"\s*:\s*\[" if within else r"\["
    is_array = bool(within) or head.startswith("[")
    count = 0
    with member.open_utf8(encoding) as stream:
        try:
            for block in _blocks(stream.read, member.name, opening.encode() if is_array else None):
                found = _decoded(block, shape, is_array=is_array)
                count += len(found)
                yield from found
        except UnicodeDecodeError:
            raise
        except ValueError:
            raise MalformedError(
                f"{member.name} is cut short or is not valid JSON, after record {count:,}. Fetch or save it again."
            ) from None


def _blocks(read: Callable[[int], bytes], file: str, opening: bytes | None) -> Iterator[bytes]:
    """Runs of whole records, for a parser that cannot stream and is several times faster than those that can."""
    waiting: list[bytes] = []
    gauge, chunk = Gauge(file), read(_CHUNK)
    if opening:
        chunk, gauge.depth = re.split(opening, chunk, maxsplit=1)[-1], 1
    while chunk:
        if end := gauge.last_end(chunk, bool(opening)):
            block = b"".join([*waiting, chunk[:end]])
            yield b"[" + block.lstrip().removeprefix(b",") + b"]" * (not gauge.has_ended) if opening else block
            waiting = []
            gauge.start_record()
        waiting.append(chunk[end:])
        chunk = read(_CHUNK)
        if gauge.has_ended:
            last = waiting[0].strip()
            while chunk:
                last, chunk = chunk.strip() or last, read(_CHUNK)
            # A second array would go unread, and a wrapper that never closes was cut short.
            if last[-1:] != (b"" if opening == rb"\[" else b"}"):
                raise ValueError
            return
    if opening or b"".join(waiting).strip():
        raise ValueError


def _decoded(block: bytes, shape: Any, *, is_array: bool) -> list[Any]:
    values: list[Any] = []
    try:
        values = _decoder(list[shape]).decode(block) if is_array else _decoder(shape).decode_lines(block)
    except msgspec.DecodeError:
        # A value has the wrong type, or only the standard parser bears it, such as half a surrogate pair.
        rest, at = block.decode().strip(), 0
        while at < len(rest):
            value, at = _LENIENT.raw_decode(rest, at)
            values += value if is_array else [value]
            at = _SPACE.match(rest, at).end()  # type: ignore[union-attr]
        return [reshaped(value, shape) if isinstance(value, dict) else None for value in values]
    return values


@cache
def _decoder(shape: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(shape)


def document(member: Member, shape: type[T], encoding: str | None = None) -> T:
    """The object that a file holds; an empty one if it holds anything else."""
    found = list(islice(records(member, shape, encoding), 2))
    return found[0] if len(found) == 1 and found[0] is not None else shape()


def is_json(head: str) -> bool:
    return head.lstrip("\ufeff \t\r\n").startswith(("[", "{"))


def many(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def objects(value: Any) -> list[Object]:
    return [item for item in many(value) if isinstance(item, dict)]


def one(value: Any) -> Object:
    return next(iter(objects(value)), {})


def text(value: Any) -> str | None:
    """A string or number as text, with HTML entities spelled out; the first of a list; else None."""
    if value is None:
        return None
    if isinstance(value, str):
        return (_ENTITY.sub(lambda entity: html.unescape(entity[0]), value) if "&" in value else value).strip() or None
    if isinstance(value, list):
        return next(filter(None, map(text, value)), None)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value).removesuffix(".0")
    return None


def texts(value: Any) -> list[str]:
    return list(filter(None, map(text, many(value))))


class Shape(msgspec.Struct, gc=False):
    """The keys that a reader wants of a JSON object, each with a default. Other keys are never read."""


def reshaped(value: object, shape: type[T]) -> T:
    """Fit a value to a shape. An item may stand for a list, a list for its first item, and a number for text."""
    return cast("T", _fitter(cast("Any", shape))(value))


@cache
def _fitter(shape: Any) -> Fitter:
    if shape is Any:
        return lambda value: value
    if isinstance(shape, UnionType):
        return _one_of([kind for kind in get_args(shape) if kind not in (NoneType, msgspec.UnsetType)])
    if get_origin(shape) is tuple:
        return _tuple_of(_fitter(get_args(shape)[0]))
    convert = _object_of(shape) if issubclass(shape, Shape) else _CONVERSIONS.get(shape, lambda _: None)

    def fit(value: Any) -> Any:
        if type(value) is shape:
            return value
        return fit(next(filter(None, value), None)) if type(value) is list else convert(value)

    return fit


def _one_of(kinds: list[Any]) -> Fitter:
    if len(kinds) == 1:
        return _fitter(kinds[0])
    singles = [_fitter(kind) for kind in kinds if not get_args(kind)]
    lists = [_fitter(kind) for kind in kinds if get_args(kind)]

    def fit(value: Any) -> Any:
        for fitter in lists + singles if type(value) is list else singles + lists:
            if (found := fitter(value)) is not None:
                return found
        return None

    return fit


def _tuple_of(item: Fitter) -> Fitter:
    return lambda value: tuple(
        [found for found in map(item, value if type(value) is list else [value]) if found is not None]
    )


def _object_of(shape: type[Shape]) -> Fitter:
    @cache  # late, since a shape may hold itself
    def fields() -> dict[str, tuple[str, Fitter]]:
        return {field.encode_name: (field.name, _fitter(field.type)) for field in msgspec.structs.fields(shape)}

    def fit(value: Any) -> Shape | None:
        if type(value) is not dict:
            return None
        known, given = fields(), {}
        for key, child in value.items():
            if key in known and (found := known[key][1](child)) is not None:
                given[known[key][0]] = found
        return shape(**given)

    return fit
