"""A feed's secrets: named as `${VARIABLE}` in its settings, and removed from whatever a server echoes back."""

import base64
import html
import json
import os
import re
from dataclasses import replace
from urllib.parse import quote, quote_plus, unquote

import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds.net.hosts import shown
from oneclinic.model.listings import TEXT, TEXTS, Snapshot

MASK = "***"
TELLING = 8  # characters: a shorter text could be there by chance
_VARIABLE = re.compile(r"\$\{(\w+)\}")
_SECRET_NAME = re.compile(r"(?i)key|token|secret|pass|pwd|sig|auth(?!or(?:ity)?$)|credential|session|jwt|^code$")


class Secrets:
    """What one reading has sent, in each form in which it may come back."""

    def __init__(self) -> None:
        self._added: set[tuple[str, str]] = set()
        self._anywhere: set[str] = set()
        self._in_messages: set[str] = set()
        self._in_place: dict[str, str] = {}

    def add(self, value: str, before: str = "", after: str = "", *, may_be_data: bool = False) -> None:
        """It was sent between `before` and `after`. One that a listing could hold is removed only there."""
        if not value or (value, before) in self._added:
            return
        self._added.add((value, before))
        escaped = json.dumps(value)[1:-1]
        written = {value, quote(value), quote_plus(value), html.escape(value), escaped, escaped.replace("/", "\\/")}
        written |= {quote(value, safe=""), quote(quote(value, safe=""), safe="")}
        coded = base64.b64encode(value.encode()).decode()
        codings = {coded, coded.rstrip("="), quote(coded, safe="")}
        is_random = len(value) > 5 and re.search(r"\d", value) and re.search(r"[A-Za-z]", value)
        if is_random or (len(value) >= TELLING and not may_be_data):
            self._anywhere |= written
        self._anywhere |= {form for form in codings if len(form) >= TELLING}
        self._in_messages |= {form for form in written | codings if len(form) > 3}
        if before:
            for form in written:
                self._in_place[before + form + after] = before + MASK + after

    def text(self, message: str) -> str:
        """Also removes a part of a secret, which is what is left where a message was cut to length."""
        for sent, masked in self._in_place.items():
            message = re.sub(re.escape(sent) + r"(?!\w)" * sent[-1].isalnum(), masked.replace("\\", r"\\"), message)
        for form in self._in_messages:
            if len(form) < TELLING:
                message = re.sub(rf"(?i)(?<![a-z\d]){re.escape(form)}(?![a-z\d])", MASK, message)
        forms = [form.lower() for form in self._in_messages]
        pieces = {form[at : at + TELLING] for form in forms for at in range(len(form) - TELLING + 1)}
        letters = list(message)
        for at in range(len(message) - TELLING + 1):
            if message[at : at + TELLING].lower() in pieces:
                letters[at : at + TELLING] = "\0" * TELLING
        return re.sub("\0+", MASK, "".join(letters))

    def snapshot(self, snapshot: Snapshot) -> Snapshot:
        if not self._in_messages and not self._in_place:
            return snapshot
        return replace(
            snapshot,
            listings=self._frame(snapshot.listings),
            rejects=self._frame(snapshot.rejects),
            # A masked header would not be found in the next snapshot.
            columns={
                field: header
                for field, header in snapshot.columns.items()
                if self._masked(pl.lit(pl.Series([header]))).pipe(pl.select).item() == header
            },
            unused_columns=tuple(map(self.text, snapshot.unused_columns)),
            notes=tuple(map(self.text, snapshot.notes)),
        )

    def _frame(self, rows: pl.DataFrame) -> pl.DataFrame:
        return rows.with_columns(
            self._masked(pl.col(TEXT).exclude("feed")), pl.col(TEXTS).list.eval(self._masked(pl.element()))
        )

    def _masked(self, values: pl.Expr) -> pl.Expr:
        masks = dict.fromkeys(self._anywhere, MASK) | self._in_place
        longest_first = sorted(masks, key=len, reverse=True)
        return values.str.replace_many(
            longest_first, [masks[form] for form in longest_first], ascii_case_insensitive=True, leftmost=True
        )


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
