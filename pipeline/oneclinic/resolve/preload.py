"""recordlinkage takes a second to import. A command that will match starts on that while it reads its feeds."""

import sys
from contextlib import suppress
from importlib import import_module
from threading import Lock, Thread

_importing = Lock()


def _import() -> None:
    # A command that fails early exits meanwhile, and the import then refuses to go on.
    with _importing, suppress(RuntimeError):
        import_module("recordlinkage")


def warm_up() -> None:
    if "recordlinkage" not in sys.modules:
        Thread(target=_import).start()


def finish_warming_up() -> None:
    """Two threads that import SciPy's modules at once can each be handed a half-built one."""
    with _importing:
        pass
