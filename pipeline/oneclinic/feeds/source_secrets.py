"""Keeping secrets out of a feed's `source`: it names them as `${VARIABLE}` instead."""

import os
import re
from urllib.parse import quote, unquote

from oneclinic.errors import FeedError
from oneclinic.feeds.hosts import shown

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_SECRET_NAME = re.compile(r"(?i)key|token|secret|pass|pwd|sig|auth(?!or(?:ity)?$)|credential|session|jwt|^code$")


def with_secrets(source: str) -> str:
    """A URL with each `${VARIABLE}` filled in from the environment. A path is left alone."""

    def value(found: re.Match[str]) -> str:
        if not os.environ.get(found[1]):
            raise FeedError(f"The feed's source names the environment variable {found[1]}, which is not set. Set it.")
        return quote(os.environ[found[1]], safe="")

    if "://" not in source:
        return source
    if _VARIABLE.search(shown(source)):
        raise FeedError("A source takes ${VARIABLE} only in its user, password or query: messages show the rest.")
    return _VARIABLE.sub(value, source)


def secret_in(source: str) -> str | None:
    """Which part of a URL looks like a secret written out, in words that do not give it away."""
    if "://" not in source:
        return None
    source = _VARIABLE.sub("", source)
    user, _, password = (re.findall(r"://([^/]*)@", source) or [""])[0].partition(":")
    # Over HTTP, a user with no password is how some services take a key.
    if password or (user and ":@" not in source and source.lower().startswith("http")):
        return "password"
    for name in re.findall(r"[?&;#]([^=&;#]{1,40})=[^&;#]", source):
        if _SECRET_NAME.search(unquote(name)) and name not in ("keyword", "keywords", "sslkey", "passfile"):
            return f"`{name}` parameter"
    return None
