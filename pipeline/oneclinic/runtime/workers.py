"""Where the parts of a stage run: on this machine's cores, or on a Dask cluster."""

import os
import warnings
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain, islice
from typing import TypeVar

from oneclinic.errors import OneclinicError, UsageError

Part = TypeVar("Part")
Result = TypeVar("Result")

CONNECT_SECONDS = 15


class Workers(ABC):
    """A `function` must be pure and picklable: it may run twice, anywhere."""

    @abstractmethod
    def stream(self, function: Callable[[Part], Result], parts: Iterable[Part]) -> Iterator[Result]:
        """Results in the order of `parts`, of which only a few are drawn ahead."""

    def map(self, function: Callable[[Part], Result], parts: Iterable[Part]) -> list[Result]:
        return list(self.stream(function, parts))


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

    def stream(self, function: Callable[[Part], Result], parts: Iterable[Part]) -> Iterator[Result]:
        return map(function, parts)


class Threads(Workers):
    """The stages spend their time in Polars, NumPy, rapidfuzz and ONNX Runtime, which release the GIL."""

    def stream(self, function: Callable[[Part], Result], parts: Iterable[Part]) -> Iterator[Result]:
        parts, count = iter(parts), os.cpu_count() or 1
        first = deque(islice(parts, 2))
        if len(first) < 2:
            yield from map(function, first)
            return
        with ThreadPoolExecutor(count) as pool:
            yield from _ahead(
                lambda part: pool.submit(function, part), chain((first.popleft() for _ in range(2)), parts), count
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
        except (OSError, ValueError) as error:
            raise OneclinicError(f"No Dask workers answer at {address}: {error}. Start them and run again.") from None

    def stream(self, function: Callable[[Part], Result], parts: Iterable[Part]) -> Iterator[Result]:
        def submit(part: Part) -> Future[Result]:
            # Parts travel inside their tasks: scattered data would be lost with the worker that held it.
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Sending large graph")
                return self.client.submit(function, part, pure=False)  # type: ignore[return-value]

        return _ahead(submit, parts, max(1, sum(self.client.nthreads().values())))  # type: ignore[no-untyped-call]


INLINE, LOCAL = Inline(), Threads()


@contextmanager
def open_workers(scheduler: str | None) -> Iterator[Workers]:
    if scheduler is None:
        yield LOCAL
        return
    cluster = Cluster(scheduler)
    with cluster.client:
        yield cluster
