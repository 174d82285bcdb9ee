"""Options that commands share. Only click is imported up front, which keeps `--help` quick."""

import functools
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from oneclinic.cli.output import plain

if TYPE_CHECKING:
    from oneclinic.directory import Directory

Command = Callable[..., Any]

DEMO_FOLDER = Path(".oneclinic", "demo")


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
config_option = click.option(
    "--config",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The settings file.  [default: oneclinic.toml]",
)
format_option = click.option(
    "--format", type=click.Choice(["csv", "jsonl", "parquet"]), help="[default: by the file's ending, else csv]"
)
dry_run_option = click.option(
    "--dry-run", is_flag=True, help="Show what would change, with examples, and write nothing."
)
scheduler_option = click.option("--scheduler", metavar="ADDRESS", help="Run the heavy stages on this Dask cluster.")


def as_of_option(help_text: str = "As it was published at the end of that day.") -> Callable[[Command], Command]:
    """The command gets a date, or None."""
    return click.option(
        "--as-of",
        type=click.DateTime(["%Y-%m-%d"]),
        callback=lambda _context, _option, moment: moment and moment.date(),
        metavar="DATE",
        help=help_text,
    )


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
