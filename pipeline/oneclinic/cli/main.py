"""The `oneclinic` command: its subcommands and exit codes."""

import atexit
import gc
import os
import sys
from importlib import import_module
from typing import Any

import click

from oneclinic.cli.output import plain
from oneclinic.errors import OneclinicError, UsageError
from oneclinic.runtime.memory import tune_allocators

# Each command, in the order of `--help`, and the module that has it.
COMMANDS = {
    "demo": "demo",
    "sync": "sync",
    "resolve": "resolve",
    "match": "match",
    "search": "search",
    "show": "show",
    "why": "show",
    "review": "review",
    "correct": "review",
    "feed": "feed",
    "rollback": "runs",
    "ids": "match",
    "export": "export",
    "status": "runs",
    "check": "check",
    "eval": "eval",
    "serve": "servers",
    "db": "servers",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        members = vars(import_module(f"oneclinic.cli.{COMMANDS[cmd_name]}")).values()
        return next(found for found in members if isinstance(found, click.Command) and found.name == cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.Abort, click.exceptions.Exit, BrokenPipeError):
            raise
        except Exception as error:
            if os.environ.get("ONECLINIC_TRACEBACK"):
                raise
            click.echo("Error: " + "\n".join(map(plain, _message(error).split("\n"))), err=True)
            ctx.exit(2 if isinstance(error, UsageError) else 1)


def _message(error: Exception) -> str:
    if isinstance(error, OneclinicError):
        return str(error)
    if isinstance(error, OSError):
        return f"{error}. Put that right and run again."
    if isinstance(error, UnicodeEncodeError):
        return f"Some text cannot be written as {error.encoding}. Check that the arguments and the locale are UTF-8."
    if isinstance(error, MemoryError):
        return "The machine ran out of memory. Free some, or read fewer listings, and run again."
    return (
        f"{type(error).__name__}: {error}\n"
        "This is a fault in oneclinic. Run again with ONECLINIC_TRACEBACK=1 for the details to report."
    )


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="oneclinic")
def main() -> None:
    """Merge clinic listings from many feeds into one searchable record per clinic.

    Start with `oneclinic demo`. Each command's --help has an example.

    Exit codes: 0 done; 1 failed, nothing changed; 2 wrong usage; 3 published, but a feed failed or was held,
    or some ids clashed.
    """
    # Importing large libraries and shutting down both spend much of their time looking for garbage that is not there.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # Threads that are in and out of NumPy would otherwise wait 5 ms each time for one that runs Python.
    sys.setswitchinterval(0.0003)
    tune_allocators()
