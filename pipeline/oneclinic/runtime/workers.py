"""Where the parts of a stage run: on this machine's cores, or on a Dask cluster."""

import os
import warnings
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from operator import itemgetter
from typing import Any, TypeVar

from oneclinic.errors import OneclinicError, UsageError
from oneclinic.runtime.spill import Spilled, SpillStore

Part = TypeVar("Part")
Result = TypeVar("Result")
Values = Mapping[Any, Any]

CONNECT_SECONDS = 15
_KEPT_AHEAD = 4  # parts, which keep the threads busy while the next feed is read


class Bundle(ABC):
    """Named values that stay where they were made: on a worker, or in this machine's spill store."""

    @abstractmethod
    def pick(self, names: Collection[Hashable] | None = None) -> Any:
        """A stand-in for use in a part, alone or inside lists and tuples. The function gets a dict of those values."""

    def pop(self, names: Collection[Hashable]) -> Any:
        """As `pick`, for their last use."""
        return self.pick(names)


class Workers(ABC):
    """A `function` must be pure and picklable: it may run twice, anywhere."""

    @abstractmethod
    def stream(self, function: Callable[[Part], Result], parts: Iterable[Part], ahead: int = 0) -> Iterator[Result]:
        """Results in the order of `parts`, of which one is drawn for each thread, and so many more `ahead`."""

    def map(self, function: Callable[[Part], Result], parts: Iterable[Part]) -> list[Result]:
        return list(self.stream(function, parts))

    def keep(
        self, function: Callable[[Part], tuple[Values, Result]], parts: Iterable[Part], *, briefly: bool = False
    ) -> Iterator[tuple[Bundle, Result]]:
        """As `stream`, where only the second half of each result is wanted here. `briefly` is as for a SpillStore."""
        spill = SpillStore(briefly=briefly)

        def spilled(part: Part) -> tuple[Bundle, Result]:
            values, result = function(part)
            return _Spilled({name: spill.put(value) for name, value in values.items()}), result

        return self.stream(spilled, parts, _KEPT_AHEAD)


@dataclass(frozen=True)
class _Spilled(Bundle):
    values: dict[Hashable, Spilled[Any]]

    def pick(self, names: Collection[Hashable] | None = None) -> "_Spilled":
        return _Spilled(_picked(self.values, names))

    def pop(self, names: Collection[Hashable]) -> "_Spilled":
        return _Spilled({name: self.values.pop(name) for name in names})


@dataclass(frozen=True)
class _OnWorker(Bundle):
    future: Any  # of the values, and the rest of the result

    def pick(self, names: Collection[Hashable] | None = None) -> Any:
        return self.future.client.submit(partial(_picked_of_result, names), self.future, pure=False)


def _picked(values: Values, names: Collection[Hashable] | None) -> dict[Any, Any]:
    return {name: value for name, value in values.items() if names is None or name in names}


def _picked_of_result(names: Collection[Hashable] | None, result: tuple[Values, object]) -> Values:
    return _picked(result[0], names)


def _fetched(part: Any) -> Any:
    if isinstance(part, _Spilled):
        return {name: get() for name, get in part.values.items()}
    return type(part)(map(_fetched, part)) if type(part) in (list, tuple) else part


def _ahead(submit: Callable[[Part], Future[Result]], parts: Iterable[Part], count: int) -> Iterator[Result]:
    waiting: deque[Future[Result]] = deque()
    for future in map(submit, parts):
        waiting.append(future)
        del future
        if len(waiting) > count:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


class Inline(Workers):
    """For work that is already a part."""

    def stream(self, function: Callable[[Part], Result], parts: Iterable[Part], ahead: int = 0) -> Iterator[Result]:
        return map(function, map(_fetched, parts))


class Threads(Workers):
    """The stages spend their time in Polars, NumPy, rapidfuzz and ONNX Runtime, which release the GIL."""

    def stream(self, function: Callable[[Part], Result], parts: Iterable[Part], ahead: int = 0) -> Iterator[Result]:
        parts, count = iter(parts), os.cpu_count() or 1
        # A lone part needs no thread, unless the caller has work to do before it knows that the part is alone.
        first = deque(islice(parts, 0 if ahead else 2))
        if len(first) == 1:
            yield from INLINE.stream(function, first)
            return
        drawn = (first.popleft() for _ in range(len(first)))
        with ThreadPoolExecutor(count) as pool:
            yield from _ahead(
                lambda part: pool.submit(lambda: function(_fetched(part))), chain(drawn, parts), count + ahead
            )


class Cluster(Workers):
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise UsageError('A scheduler needs the dask extra. In a clone, run: pip install ".[dask]"') from None
        try:
            self.client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
            self.client.wait_for_workers(1, timeout=CONNECT_SECONDS)
            self._threads = sum(self.client.nthreads().values())  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise OneclinicError(f"No Dask workers answer at {address}: {error}. Start them and run again.") from None

    def _submit(self, function: Callable[[Part], Any], part: Part) -> Any:
        # Parts travel inside their tasks: scattered data would be lost with the worker that held it.
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            return self.client.submit(function, part, pure=False)

    def stream(self, function: Callable[[Part], Result], parts: Iterable[Part], ahead: int = 0) -> Iterator[Result]:
        return _ahead(partial(self._submit, function), parts, self._threads + ahead)

    def keep(
        self, function: Callable[[Part], tuple[Values, Result]], parts: Iterable[Part], *, briefly: bool = False
    ) -> Iterator[tuple[Bundle, Result]]:
        """What a lost worker held is worked out again from its part."""
        bundles: deque[Bundle] = deque()

        def submit(part: Part) -> Any:
            bundles.append(_OnWorker(future := self._submit(function, part)))
            return self._submit(itemgetter(1), future)

        return ((bundles.popleft(), result) for result in _ahead(submit, parts, self._threads))


INLINE, LOCAL = Inline(), Threads()


@contextmanager
def open_workers(scheduler: str | None) -> Iterator[Workers]:
    if scheduler is None:
        yield LOCAL
        return
    cluster = Cluster(scheduler)
    with cluster.client:
        yield cluster
