"""Results that wait for a later step. Past a budget they wait on disk, so that memory follows the part in hand."""

import pickle
import weakref
from collections.abc import Callable
from functools import cached_property
from tempfile import TemporaryFile
from typing import IO, TypeVar

from oneclinic.errors import OneclinicError

Value = TypeVar("Value")
Shelved = Callable[[], Value]

BYTES_IN_MEMORY = 32 << 20


class Shelf:
    """For one thread. Its file has no name, so no other user can open it and no crash leaves it behind."""

    def __init__(self) -> None:
        self._room = BYTES_IN_MEMORY

    @cached_property
    def _file(self) -> IO[bytes]:
        file = TemporaryFile(prefix="oneclinic-", buffering=0)  # noqa: SIM115
        weakref.finalize(self, file.close)
        return file

    def put(self, value: Value, size: float) -> Shelved[Value]:
        if size <= self._room:
            self._room -= int(size)
            return lambda: value
        try:
            start = self._file.seek(0, 2)
            with open(self._file.fileno(), "wb", closefd=False) as file:
                pickle.dump(value, file, pickle.HIGHEST_PROTOCOL)
        except OSError as error:
            raise OneclinicError(
                f"A temporary file could not be written ({error.strerror}), so nothing was changed. "
                "Make room, or name another folder in TMPDIR."
            ) from None
        return self._reader(start)

    def _reader(self, start: int) -> Shelved[Value]:
        def get() -> Value:
            self._file.seek(start)
            with open(self._file.fileno(), "rb", closefd=False) as file:
                return pickle.load(file)  # type: ignore[no-any-return]

        return get
