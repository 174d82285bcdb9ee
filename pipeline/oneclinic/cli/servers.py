"""`oneclinic serve` and `db`: start the web server, and reach or stop the database's."""

from __future__ import annotations

import logging
import os
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from oneclinic.cli.options import DEMO_FOLDER, db_options
from oneclinic.cli.output import plain
from oneclinic.errors import NotFoundError, UsageError

if TYPE_CHECKING:
    from oneclinic.directory import Directory
    from oneclinic.store.embedded import EmbeddedServer


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free one.")
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="Any but a loopback address needs ONECLINIC_TOKEN."
)
@click.option("--allow-host", multiple=True, metavar="NAME", help="Answer to this name too. Needs ONECLINIC_TOKEN.")
@click.option("--pool-size", type=click.IntRange(1, 40), default=8, show_default=True, help="Database connections.")
@click.option("--quiet", is_flag=True, help="Log faults only, not each request.")
@db_options
def serve(directory: Directory, port: int, host: str, allow_host: tuple[str, ...], quiet: bool) -> None:
    """Serve pages for searching, tracing and reviewing, and a JSON API.

    \b
    Example:
      oneclinic serve --port 8080
    """
    from oneclinic.web.access import TOKEN_VARIABLE, Access, is_loopback

    access = Access(host, allow_host, os.environ.get(TOKEN_VARIABLE, "").strip() or None)

    from oneclinic.web.app import create_app, http_server, listen, url_of, warm_up
    from oneclinic.web.guard import logger

    try:
        directory.database.require()
    except NotFoundError as error:
        click.echo(plain(error), err=True)
    logger.addHandler(logging.StreamHandler())
    logger.setLevel(logging.WARNING if quiet else logging.INFO)
    app = create_app(directory, access)
    warm_up(directory)
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        click.echo(plain(f"Serving {directory.database.name} at {url_of(listener)} (Ctrl-C stops)"))
        if not is_loopback(host):
            click.echo("This is plain HTTP. Beyond a trusted network, put a proxy with TLS in front.", err=True)
        http_server(app).run([listener])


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
