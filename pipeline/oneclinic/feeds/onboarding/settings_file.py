"""A new feed's settings: checking them, and writing them into `oneclinic.toml`."""

import os
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

import msgspec
import tomlkit

from oneclinic.errors import UsageError
from oneclinic.feeds.net.hosts import shown
from oneclinic.feeds.net.secrets import is_written_secret, secret_in
from oneclinic.feeds.read import feed_at
from oneclinic.settings import FeedSettings, FeedValues, Settings, check_feed_name

_NAME_IT = "Put it in an environment variable and write ${VARIABLE} in its place, inside single quotes."


def proposed_feed(name: str, source: str, options: dict[str, Any], settings: Settings, update: bool) -> FeedSettings:
    check_feed_name(name)
    if name in settings.feeds and not update:
        raise UsageError(f'There is already a feed named "{name}". Choose another name, or change it with --update.')
    for address in (
        source,
        options.get("oauth2", {}).get("token_url", ""),
        *(f"https://{host.split('://')[-1]}" for host in options.get("allow_hosts", ())),
    ):
        if secret := secret_in(address):
            raise UsageError(
                f"The {secret} of {shown(address)} looks like a secret, and secrets are not written to the settings. "
                + _NAME_IT
            )
    for header, value in options.get("headers", {}).items():
        if is_written_secret(header, value):
            raise UsageError(
                f"The header {header[:40]} looks like a secret, and secrets are not written to the settings. {_NAME_IT}"
            )
    variable = options.get("token_env")
    if variable is not None and not (re.fullmatch(r"[A-Za-z_]\w*", variable) and variable in os.environ):
        raise UsageError("--token-env takes the name of an environment variable that is set, not the token itself.")
    base = feed_at(name, source, settings)
    given = msgspec.to_builtins(base) | options
    for key in ("columns", "values", "headers", "oauth2"):
        if key in options:
            given[key] = (msgspec.to_builtins(getattr(base, key)) or {}) | msgspec.to_builtins(options[key])
    try:
        given["values"] = _typed_values(given.get("values", {}))
        return msgspec.convert(given, FeedSettings)
    except (msgspec.ValidationError, ValueError) as error:
        raise UsageError(f"{error}. Correct that option and run again.") from None


def _typed_values(values: dict[str, Any]) -> FeedValues:
    """From a command line, where all is text, and an empty one takes the value away."""
    return msgspec.convert({field: value for field, value in values.items() if value != ""}, FeedValues, strict=False)


def source_as_written(source: str, settings_file: Path) -> str:
    """A relative path in the settings starts at their folder, not at the current one."""
    if "://" in source or Path(source).expanduser().is_absolute():
        return source
    return Path(os.path.relpath(source, settings_file.parent.resolve())).as_posix()


def write_feed(path: Path, name: str, feed: FeedSettings) -> None:
    """Change only what differs, so that comments and layout stay."""
    values = {key: value for key, value in msgspec.to_builtins(feed).items() if value != {}}
    path = path.resolve()
    document = tomlkit.parse(path.read_text("utf-8-sig") if path.exists() else "")
    _merge(document, {"feeds": {name: values}})
    for stale in set(document["feeds"][name]) - set(values):
        del document["feeds"][name][stale]
    for stale in set(document["feeds"][name].get("values", ())) - set(values.get("values", ())):
        del document["feeds"][name]["values"][stale]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_text(tomlkit.dumps(document), "utf-8")
        shutil.copymode(path, draft)
        draft.replace(path)


def _merge(table: Any, values: dict[str, Any]) -> None:
    for key, value in values.items():
        if isinstance(value, dict) and key in table:
            _merge(table[key], value)
        elif table.get(key) != value:
            table[key] = value
