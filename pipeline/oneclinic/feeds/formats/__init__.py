"""The formats that a feed may have, and telling them apart.

A format is a module with `read(opened: OpenFeed) -> Snapshot`, which adds its rows to a `rows.SnapshotBuilder`.
It has a line in FORMATS, and its name is in `settings.Format`.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from oneclinic.feeds import limits
from oneclinic.feeds.io.files import Member, members
from oneclinic.feeds.net.hosts import is_url
from oneclinic.feeds.net.secrets import Secrets
from oneclinic.settings import FeedSettings, Format

if TYPE_CHECKING:
    from oneclinic.feeds.net.http import Web

FILES_TRIED = 20

_JSON = r"\s*[\[{]"
_BARE_PAGE = re.compile(r"\s*<(?!.*(?:ld\+json|<urlset|<sitemapindex))", re.DOTALL | re.IGNORECASE)
_IN_NPPES_HEADERS = r"(?i-u)nppes|entity[ _.]*type|secondary[ _.]*practice|other[ _.]*organization|endpoint"


class FormatReader(NamedTuple):
    """Its module is imported only when it is needed, since most runs read one or two formats."""

    module_name: str
    file_start: str | None = None  # a file that starts so is offered to the module's `recognizes(head)`
    by_url: bool = False  # a URL is offered to the module's `recognizes_url(url)` before anything is fetched
    has_columns: bool = False  # it takes the `columns` setting, and `keep` and `values` are left to it

    @property
    def module(self) -> ModuleType:
        return import_module(f"{__name__}.{self.module_name}")


# They are tried in this order, so the most particular comes first.
FORMATS: dict[Format, FormatReader] = {
    "nppes": FormatReader("nppes", r"(?is)(?!\s*[\[{<]).*?NPI"),
    "nppes-api": FormatReader("nppes.api", _JSON, by_url=True),
    "fhir": FormatReader("fhir", _JSON, by_url=True),
    "qhp": FormatReader("qhp", _JSON),
    "jsonld": FormatReader("jsonld", r"""(?i)\s*(?:[\[{<#]|"?https?://|url\b)"""),
    "postgres": FormatReader("postgres", has_columns=True),
    "table": FormatReader("table.source", has_columns=True),
}


@dataclass
class OpenFeed:
    """A feed while it is being read."""

    name: str
    settings: FeedSettings
    as_of: date
    known_columns: Mapping[str, str]  # the last good `Snapshot.columns`
    secrets: Secrets
    cleanup: ExitStack

    @cached_property
    def web(self) -> Web:
        """Made on first use, so that a local table does not load the HTTP libraries."""
        from oneclinic.feeds.net.http import Web

        return self.cleanup.enter_context(Web(self.settings, self.secrets))

    @property
    def path(self) -> Path:
        """The source itself, or the file that it was downloaded to."""
        source = self.settings.source
        return self.web.local(source) if is_url(source) else Path(source)


def is_database(source: str) -> bool:
    return source.lower().startswith(("postgres://", "postgresql://"))


def detect_format(opened: OpenFeed) -> Format:
    source = opened.settings.source
    if is_database(source):
        return "postgres"
    if not is_url(source):
        return format_of_files(opened.path)
    for name, reader in FORMATS.items():
        if reader.by_url and reader.module.recognizes_url(source):
            return name
    return format_of_download(source, opened.web)


def format_of_download(url: str, web: Web) -> Format:
    """A FHIR server's base may be any URL, and answers with a refusal or a landing page."""
    from oneclinic.feeds.formats.fhir import is_server
    from oneclinic.feeds.net.http import RefusedError

    try:
        path = web.local(url)
    except RefusedError as refusal:
        if refusal.status in (400, 404, 405) and is_server(url, web):
            return "fhir"
        raise
    is_landing_page = _BARE_PAGE.match(members(path)[0].head_text(limits.MIB))
    return "fhir" if is_landing_page and is_server(url, web) else format_of_files(path)


def format_of_files(path: Path) -> Format:
    """What no other reader claims is a table."""
    files = members(path)
    # A crawl's folder may start with images and scripts, so one file of each kind goes first.
    tried = dict.fromkeys([*{member.suffix: member for member in reversed(files)}.values(), *files[:FILES_TRIED]])
    heads = [_head(member) for member in list(tried)[: 2 * FILES_TRIED]]
    for name, reader in FORMATS.items():
        start = reader.file_start
        if start and any(re.match(start, head) and reader.module.recognizes(head) for head in heads):
            return name
    return "table"


def _head(member: Member) -> str:
    """The start of a file as text. A workbook is opened only if it may be an NPPES file that was saved as one."""
    if member.is_workbook:
        from oneclinic.feeds.formats.table.sheets import mentions, top_rows

        return top_rows(raw, member.name) if mentions(raw := member.read(), _IN_NPPES_HEADERS) else ""
    return "" if member.is_parquet else member.head_text()
