"""Options and output that commands share. Only click is imported up front, which keeps `--help` quick."""

import functools
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from oneclinic.runtime.progress import Progress, silent

if TYPE_CHECKING:
    from oneclinic.directory import Directory

Command = Callable[..., Any]

DEMO_FOLDER = Path(".oneclinic", "demo")

# Control characters, and the marks that reorder a line.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
config_option = click.option(
    "--config",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The settings file.  [default: oneclinic.toml]",
)
format_option = click.option(
    "--format", type=click.Choice(["csv", "jsonl", "parquet"]), help="[default: by the file's ending, else csv]"
)
as_of_option = click.option(
    "--as-of", type=click.DateTime(["%Y-%m-%d"]), metavar="DATE", help="As it was published at the end of that day."
)
scheduler_option = click.option("--scheduler", metavar="ADDRESS", help="Run the heavy stages on this Dask cluster.")


def signature_options(command: Command) -> Command:
    """Add --author, --reason and --version, with the options of every command."""
    for option in (
        json_option,
        db_options,
        click.option("--version", help="From --json or a preview: refuse if the clinics have changed since."),
        click.option("--reason", help="Why, for whoever looks later."),
        click.option("--author", help="Who decides.  [default: your account's name]"),
    ):
        command = option(command)
    return command


def db_options(command: Command) -> Command:
    """Add --db and --config, and pass the command a `directory` in their place."""

    @click.option(
        "--db",
        metavar="URL|FOLDER",
        help="A PostgreSQL URL, or a folder for the embedded server.  [default: ONECLINIC_DB, else .oneclinic]",
    )
    @config_option
    @functools.wraps(command)
    def with_directory(db: str | None, config: Path | None, **arguments: Any) -> Any:
        from oneclinic.directory import Directory

        pool_size = arguments.pop("pool_size", None)
        directory = Directory(db, config, pool_size=pool_size)
        if not (db or config) and _only_the_demo_exists(directory):
            click.echo(f"Using the demo's invented clinics in {DEMO_FOLDER}: you have no directory yet.", err=True)
            directory = Directory(DEMO_FOLDER, directory.settings, pool_size=pool_size)
        with directory:
            return command(directory=directory, **arguments)

    return with_directory


def _only_the_demo_exists(directory: "Directory") -> bool:
    """Someone who has just run the demo, and has set nothing up, expects the other commands to read it."""
    server = directory.database.server
    return (
        click.get_current_context().command.name not in ("sync", "add", "stop")
        and not (os.environ.get("ONECLINIC_DB") or directory.settings.db or directory.settings.feeds)
        and server is not None
        and not server.exists()
        and DEMO_FOLDER.is_dir()
    )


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


def chosen_columns(
    _context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]
) -> dict[str, str | list[str]]:
    headers: dict[str, list[str]] = {}
    for pair in pairs:
        field, equals, header = pair.partition("=")
        if not equals:
            raise click.BadParameter(f'"{plain(pair)}" is not FIELD=HEADER, as in name="Facility Name".')
        headers.setdefault({"id": "source_id"}.get(field.strip(), field.strip()), []).append(header)
    return {field: found[0] if len(found) == 1 else found for field, found in headers.items()}
