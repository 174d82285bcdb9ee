"""Aligned text for people to read."""

from collections.abc import Iterable, Sequence

import click

from oneclinic.cli.common import plain

WIDEST_PADDING = 48


def heading(text: str) -> None:
    click.echo()
    click.secho(plain(text), bold=True)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], indent: int = 2, err: bool = False) -> None:
    """Whole numbers are aligned right. Nothing is cut short or wrapped, so ids can be copied and lines searched."""
    body = list(rows)
    lines = [[f"{cell:,}" if isinstance(cell, int) else plain(cell) for cell in row] for row in body]
    if header:
        lines.insert(0, list(header))
    widths = [min(max(map(len, column)), WIDEST_PADDING) for column in zip(*lines, strict=True)]
    numeric = [any(isinstance(cell, int) for cell in column) for column in zip(*body, strict=True)]
    for number, line in enumerate(lines if body else ()):
        cells = (
            cell.rjust(width) if right else cell.ljust(width)
            for cell, width, right in zip(line, widths, numeric, strict=True)
        )
        click.secho((" " * indent + "  ".join(cells)).rstrip(), dim=(bool(header) and number == 0) or None, err=err)
