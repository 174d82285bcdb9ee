"""`oneclinic serve`: the web pages and the JSON API."""

from __future__ import annotations

import logging
import os
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from oneclinic.cli.common import db_options, plain
from oneclinic.errors import NotFoundError

if TYPE_CHECKING:
    from oneclinic.directory import Directory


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

    from oneclinic.web.app import create_app, warm_up
    from oneclinic.web.guard import logger
    from oneclinic.web.server import http_server, listen, url_of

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
