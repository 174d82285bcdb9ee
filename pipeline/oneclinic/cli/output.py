"""What commands print: aligned text, JSON and progress bars."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import click

from oneclinic.runtime.progress import Progress, silent

WIDEST_PADDING = 48

# Control characters, and the marks that reorder a line.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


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


def emit(result: object) -> None:
    """Print a result as one line of JSON."""
    from oneclinic.records.encoding import as_json_text

    text = as_json_text(result).decode()
    click.echo(UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text).encode())


def plain(text: object) -> str:
    """One line that cannot drive the terminal. None is empty."""
    return "" if text is None else UNPRINTABLE.sub(" ", str(text))


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """One bar for each stage on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        yield silent
        return
    from rich import progress as bars
    from rich.console import Console
    from rich.text import Text

    class TimeLeft(bars.TimeRemainingColumn):
        def render(self, task: bars.Task) -> Text:
            return super().render(task).append(" left") if task.time_remaining else Text()

    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeElapsedColumn(),
        TimeLeft(),
    )
    with bars.Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False, speed_estimate_period=600
    ) as display:

        def report(stage: str, done: int = 0, total: int | None = None) -> None:
            if not display.tasks or display.tasks[-1].description != plain(stage):
                if display.tasks:
                    display.update(display.tasks[-1].id, completed=1, total=1)
                display.add_task(plain(stage), total=total)
            display.update(display.tasks[-1].id, completed=done, total=total)

        yield report
