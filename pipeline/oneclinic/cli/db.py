"""`oneclinic db`: reach or stop the database."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

import click

from oneclinic.cli.common import DEMO_FOLDER, db_options, plain
from oneclinic.errors import UsageError

if TYPE_CHECKING:
    from oneclinic.directory import Directory
    from oneclinic.store.embedded import EmbeddedServer


@click.group()
def db() -> None:
    """Reach the database with other tools, or stop the embedded server.

    \b
    Example:
      oneclinic db url
    """


@db.command()
@db_options
def url(directory: Directory) -> None:
    """Start the embedded server and print its URL. The tables are in the schema `oneclinic`.

    \b
    Example:
      oneclinic db url
    """
    server = _embedded(directory)
    directory.database.require()
    click.echo(server.url())


@db.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
@db_options
def psql(directory: Directory, arguments: tuple[str, ...]) -> None:
    """Open psql on the directory. ARGUMENTS are passed on to it.

    \b
    Example:
      oneclinic db psql -c "SELECT status, count(*) FROM clinic GROUP BY 1"
    """
    from oneclinic.store.connection import psql_command

    command, environment = psql_command(directory.database)
    os.execve(command[0], [*command, *arguments], environment)


@db.command()
@db_options
def stop(directory: Directory) -> None:
    """Stop the embedded server, and the demo's. The data stays, and the next command starts the server again.

    \b
    Example:
      oneclinic db stop
    """
    from oneclinic.store.embedded import EmbeddedServer

    server = _embedded(directory)
    stopped = [each for each in (server, EmbeddedServer(server.folder / DEMO_FOLDER.name)) if each.stop()]
    for each in stopped:
        click.echo(f"Stopped the server in {plain(each.folder)}.")
    if not stopped:
        click.echo(f"No server is running in {plain(server.folder)}.")


def _embedded(directory: Directory) -> EmbeddedServer:
    if directory.database.server is None:
        raise UsageError(f"{directory.database.name} is not an embedded server. Pass --db the folder of one.")
    return directory.database.server
