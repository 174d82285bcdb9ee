"""Small pieces of text that the commands and the pages share."""

from collections.abc import Sequence

PLANS_SHOWN = 6


def some_of(items: Sequence[str], shown: int = PLANS_SHOWN, between: str = ", ") -> str:
    return between.join(items[:shown]) + (f" and {len(items) - shown:,} more" if len(items) > shown else "")


def counted(number: int, noun: object) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def barred(*parts: object) -> str:
    """The parts that are not empty, on one line."""
    return " | ".join(str(part) for part in parts if part)


def listed(nouns: list[str]) -> str:
    """As in "name, phone and NPI"."""
    return " and ".join(filter(None, (", ".join(nouns[:-1]), nouns[-1])))
