"""Where the parts of a stage run: on this machine's cores, or on a Dask cluster."""

import os
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Protocol, TypeVar

from oneclinic.errors import OneclinicError, UsageError

Part = TypeVar("Part")
Result = TypeVar("Result")

CONNECT_SECONDS = 15


class Workers(Protocol):
    def map(self, function: Callable[[Part], Result], parts: Sequence[Part]) -> list[Result]:
        """Results in the order of `parts`. `function` must be pure and picklable: it may run twice, anywhere."""


class Threads:
    """The stages spend their time in Polars, rapidfuzz and ONNX Runtime, which release the GIL."""

    def map(self, function: Callable[[Part], Result], parts: Sequence[Part]) -> list[Result]:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(function, parts))


class Cluster:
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

    def map(self, function: Callable[[Part], Result], parts: Sequence[Part]) -> list[Result]:
        # Parts travel inside their tasks: scattered data would be lost with the worker that held it.
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            futures = [self.client.submit(function, part, pure=False) for part in parts]
        return [future.result() for future in futures]


LOCAL = Threads()


@contextmanager
def open_workers(scheduler: str | None) -> Iterator[Workers]:
    if scheduler is None:
        yield LOCAL
        return
    cluster = Cluster(scheduler)
    with cluster.client:
        yield cluster
