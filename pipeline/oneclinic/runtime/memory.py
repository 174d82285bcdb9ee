"""Getting the allocators to hand back what one stage has freed, before the next asks for more."""

import ctypes
import os
import sys
from contextlib import suppress

_M_ARENA_MAX = -8


def tune_allocators() -> None:
    """For the whole process, so only the command does it, and before Polars is imported."""
    if sys.platform == "linux":
        os.environ.setdefault("_RJEM_MALLOC_CONF", "background_thread:true,muzzy_decay_ms:0,narenas:1")
        os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
        # With a heap for each thread, what one has freed is lost to the others: a third of a large match's memory.
        with suppress(AttributeError):  # only glibc has it
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def release_arrays() -> None:
    """NumPy's freed arrays stay in the C heap, where Polars cannot use them."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
