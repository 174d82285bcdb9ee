"""Results that wait for a later step. Past a budget they wait on disk, so that memory follows the part in hand."""

import os
import pickle
import weakref
from collections.abc import Callable
from contextlib import suppress
from dataclasses import is_dataclass
from functools import cached_property, partial
from math import prod
from tempfile import TemporaryFile
from threading import Lock
from typing import IO, Any, TypeVar

import polars as pl

from oneclinic.errors import OneclinicError

Value = TypeVar("Value")
Shelved = Callable[[], Value]

BYTES_IN_MEMORY = 32 << 20


class Shelf:
    """Threads may share it. Its file has no name, so no other user can open it and no crash leaves it behind."""

    def __init__(self) -> None:
        self._room, self._lock = BYTES_IN_MEMORY, Lock()

    @cached_property
    def _file(self) -> IO[bytes]:
        file = TemporaryFile(prefix="oneclinic-")  # noqa: SIM115
        weakref.finalize(self, _discard, file)
        return file

    def put(self, value: Value) -> Shelved[Value]:
        size = _size(value)
        with self._lock:
            if size <= self._room:
                self._room -= int(size)
                return lambda: value
            try:
                start = self._file.seek(0, os.SEEK_END)
                pickle.dump(value, self._file, pickle.HIGHEST_PROTOCOL)
                self._file.flush()
            except OSError as error:
                raise OneclinicError(
                    f"A temporary file could not be written ({error.strerror}), so nothing was changed. "
                    "Make room, or name another folder in TMPDIR."
                ) from None
        return partial(self._get, start)

    def _get(self, start: int) -> Any:
        with self._lock:
            self._file.seek(start)
            return pickle.load(self._file)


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
