"""How a long job tells its caller where it is."""

from typing import Protocol


class Progress(Protocol):
    def __call__(self, stage: str, done: int = 0, total: int | None = None) -> None:
        """A new `stage` ends the one before it."""


def silent(stage: str, done: int = 0, total: int | None = None) -> None:
    """Report nothing."""
