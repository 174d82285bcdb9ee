"""Keeping secrets out of a feed's settings: they name them as `${VARIABLE}` instead."""

import os
import re
from urllib.parse import quote, unquote

from oneclinic.errors import FeedError
from oneclinic.feeds.hosts import shown
from oneclinic.feeds.redaction import Secrets

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_SECRET_NAME = re.compile(r"(?i)key|token|secret|pass|pwd|sig|auth(?!or(?:ity)?$)|credential|session|jwt|^code$")


def variable(name: str) -> str:
    if not os.environ.get(name):
        raise FeedError(f"The feed's settings name the environment variable {name}, which is not set. Set it.")
    return os.environ[name]


def filled_in(setting: str, secrets: Secrets, sent_as: str) -> str:
    """A header's or a credential's value with each `${VARIABLE}` filled in."""
    for name in _VARIABLE.findall(setting):
        secrets.add(variable(name).strip(), sent_as)
    return _VARIABLE.sub(lambda found: variable(found[1]).strip(), setting)


def is_written_secret(header: str, value: str) -> bool:
    return bool(_SECRET_NAME.search(header) or header.lower() == "cookie") and not _VARIABLE.search(value)


def with_secrets(source: str, secrets: Secrets) -> str:
    """A URL with each `${VARIABLE}` filled in from the environment. A path is left alone."""

    def value(found: re.Match[str]) -> str:
        secret = variable(found[1])
        before = re.split(r"[?&;]", source[: found.start()])[-1]
        if before.endswith("="):
            secrets.add(secret, before, may_be_data=not _SECRET_NAME.search(before[:-1] + " " + found[1]))
        else:
            secrets.add(secret, may_be_data=before.endswith("//") and source[found.end() :].startswith(":"))
        return quote(secret, safe="")

    if "://" not in source:
        return source
    if _VARIABLE.search(shown(source)):
        raise FeedError("A source takes ${VARIABLE} only in its user, password or query: messages show the rest.")
    filled = _VARIABLE.sub(value, source)
    for password in re.findall(r"://[^/:]*:([^/]*)@", filled):
        secrets.add(unquote(password), ":", "@")
    for name, written in _secret_parameters(filled):
        secrets.add(unquote(written), f"{name}=")
    return filled


def _secret_parameters(source: str) -> list[tuple[str, str]]:
    return [
        (name, value)
        for name, value in re.findall(r"[?&;#]([^=&;#]{1,40})=([^&;#]+)", source)
        if _SECRET_NAME.search(unquote(name)) and name not in ("keyword", "keywords", "sslkey", "passfile")
    ]


def secret_in(source: str) -> str | None:
    """Which part of a URL looks like a secret written out, in words that do not give it away."""
    if "://" not in source:
        return None
    source = _VARIABLE.sub("", source)
    user, _, password = (re.findall(r"://([^/]*)@", source) or [""])[0].partition(":")
    # Over HTTP, a user with no password is how some services take a key.
    if password or (user and ":@" not in source and source.lower().startswith("http")):
        return "password"
    return next((f"`{name}` parameter" for name, _ in _secret_parameters(source)), None)
