"""Results that wait for a later step. Past a budget they wait on disk, so that memory follows the part in hand."""

import io
import mmap
import pickle
import weakref
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import is_dataclass
from functools import cached_property, partial
from math import prod
from tempfile import TemporaryFile
from threading import Lock
from typing import IO, Any, TypeVar

import numpy as np
import polars as pl

from oneclinic.errors import OneclinicError

Value = TypeVar("Value")
Spilled = Callable[[], Value]

BYTES_IN_MEMORY = 32 << 20
BRIEF_FACTOR = 8
_INLINE_BYTES = 12  # Polars keeps shorter texts in the pointers to them
_ALIGNMENT = 64  # bytes, as Arrow likes its arrays


class SpillStore:
    """Threads may share it. Its file has no name, so no other user can open it and no crash leaves it behind."""

    def __init__(self, *, briefly: bool = False) -> None:
        """Values that are kept only `briefly`, while little else is in memory, have a larger budget."""
        self._room, self._lock = BYTES_IN_MEMORY * (BRIEF_FACTOR if briefly else 1), Lock()
        self._mapped: mmap.mmap | None = None

    @cached_property
    def _file(self) -> io.BufferedRandom:
        file = TemporaryFile(prefix="oneclinic-")  # noqa: SIM115
        weakref.finalize(self, _discard, file)
        return file

    def put(self, value: Value) -> Spilled[Value]:
        size = _size(value)
        with self._lock:
            if size <= self._room:
                self._room -= int(size)
                return lambda: value
        pieces, places = _pickled(value), []
        with self._lock:
            try:
                for piece in pieces:
                    start = self._file.tell()
                    self._file.writelines([piece, bytes(-piece.nbytes % _ALIGNMENT)])
                    places.append(slice(start, start + piece.nbytes))
                self._file.flush()
            except OSError as error:
                raise OneclinicError(
                    f"A temporary file could not be written ({error.strerror}), so nothing was changed. "
                    "Make room, or name another folder in TMPDIR."
                ) from None
        return partial(self._get, places)

    def _get(self, places: Sequence[slice]) -> Any:
        """Its arrays are read-only views of the file, so only the pages that are used are read."""
        start, end = places[0].start - places[0].start % mmap.PAGESIZE, places[-1].stop
        with self._lock:
            if self._mapped is None or len(self._mapped) < end:
                self._mapped = mmap.mmap(self._file.fileno(), 0, access=mmap.ACCESS_READ)
            mapped = self._mapped
        whole = np.frombuffer(mapped, np.uint8, end)
        # Once the last view has gone, the pages stop counting as this process's memory.
        weakref.finalize(whole, mapped.madvise, mmap.MADV_DONTNEED, start, end - start).atexit = False
        head, *arrays = (whole.data[place] for place in places)
        return pickle.loads(head, buffers=arrays)


def compacted(frame: pl.DataFrame) -> pl.DataFrame:
    """With text of its own. A filtered frame points into all that it came from, and is slower to scan."""
    return pl.DataFrame([_compacted(column) for column in frame])


def _compacted(column: pl.Series) -> pl.Series:
    if column.dtype == pl.String and not (column.str.len_bytes() > _INLINE_BYTES).any():
        return column
    return pl.Series(column.name, column.to_arrow(compat_level=pl.CompatLevel.oldest()), column.dtype)


def _pickled(value: object) -> list[memoryview]:
    """The pickle, and then the arrays that it refers to."""
    head, arrays = io.BytesIO(), list[pickle.PickleBuffer]()
    pickler = pickle.Pickler(head, pickle.HIGHEST_PROTOCOL, buffer_callback=arrays.append)
    pickler.dispatch_table = {pl.DataFrame: _reduced_frame, pl.Series: _reduced_series}
    pickler.dump(value)
    return [head.getbuffer(), *(array.raw() for array in arrays)]


def _reduced_frame(frame: pl.DataFrame) -> Any:
    """By way of Arrow's plain strings, which take at most a third of the time of Polars' own pickles."""
    return _frame, (frame.to_arrow(compat_level=pl.CompatLevel.oldest()), frame.columns)


def _reduced_series(series: pl.Series) -> Any:
    return pl.DataFrame.to_series, (series.to_frame(),)


def _frame(table: Any, names: list[str]) -> pl.DataFrame:
    frame = pl.DataFrame(table)
    frame.columns = names  # Polars makes one up for an empty name
    return frame


def _discard(file: IO[bytes]) -> None:
    # Closing tries again to write what a full disk has refused.
    with suppress(OSError):
        file.close()


def _size(value: Any) -> float:
    """In bytes, of frames, columns, arrays, and dataclasses, dicts and lists of those."""
    if is_dataclass(value) or isinstance(value, dict):
        return sum(map(_size, (value if isinstance(value, dict) else vars(value)).values()))
    if isinstance(value, pl.Series | pl.DataFrame):
        # Polars' own estimate leaves out the sixteen bytes that point to each text.
        return value.estimated_size() + 16 * prod(value.shape)
    return sum(map(_size, value)) if isinstance(value, list) else getattr(value, "nbytes", 0)
