"""Telling a source's format from its address and its first bytes."""

import re
from datetime import date
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from oneclinic.feeds import limits
from oneclinic.feeds.formats.table.files import PARQUET_MAGIC, is_workbook
from oneclinic.feeds.io.files import Member, members
from oneclinic.feeds.net.hosts import is_url
from oneclinic.model.listings import Snapshot
from oneclinic.settings import FeedSettings, Format

if TYPE_CHECKING:
    from pathlib import Path

    from oneclinic.feeds.net.http import Web

FILES_TRIED = 20

# A reader is asked, and so imported, only about files that start as its own do. The most particular comes first.
_JSON = re.compile(r"\s*[\[{]")
_BARE_PAGE = re.compile(r"\s*<(?!.*(?:ld\+json|<urlset|<sitemapindex))", re.DOTALL | re.IGNORECASE)
_ASKED: dict[Format, re.Pattern[str]] = {
    "nppes": re.compile(r"(?!\s*[\[{<]).*?NPI", re.DOTALL | re.IGNORECASE),
    "nppes-api": _JSON,
    "fhir": _JSON,
    "qhp": _JSON,
    "jsonld": re.compile(r"""\s*(?:[\[{<#]|"?https?://|url\b)""", re.IGNORECASE),
}
_IN_NPPES_HEADERS = r"(?i-u)nppes|entity[ _.]*type|secondary[ _.]*practice|other[ _.]*organization|endpoint"
_MODULES = {"nppes-api": "nppes.api"}


class Reader(Protocol):
    def recognizes(self, head: str) -> bool: ...

    def read(self, name: str, feed: FeedSettings, as_of: date, web: "Web") -> Snapshot: ...


def reader_of(kind: Format) -> Reader:
    return cast("Reader", import_module(f"oneclinic.feeds.formats.{_MODULES.get(kind, kind)}"))


def is_database(source: str) -> bool:
    return source.lower().startswith(("postgres://", "postgresql://"))


def format_of_address(source: str) -> Format | None:
    """The format, where the address tells it and nothing need be fetched."""
    if is_database(source):
        return "postgres"
    if not is_url(source):
        return None
    from oneclinic.feeds.formats import fhir
    from oneclinic.feeds.formats.nppes import api as nppes_api

    return "nppes-api" if nppes_api.recognizes_url(source) else "fhir" if fhir.recognizes_url(source) else None


def format_of_download(url: str, web: "Web") -> Format:
    """A FHIR server's base may be any URL, and answers with a refusal or a landing page."""
    from oneclinic.feeds.formats import fhir
    from oneclinic.feeds.net.http import RefusedError

    try:
        path = web.local(url)
    except RefusedError as refusal:
        if refusal.status in (400, 404, 405) and fhir.is_server(url, web):
            return "fhir"
        raise
    is_landing_page = _BARE_PAGE.match(members(path)[0].head_text(limits.MIB))
    return "fhir" if is_landing_page and fhir.is_server(url, web) else format_of_files(path)


def format_of_files(path: "Path") -> Format:
    """What no other reader claims is a table."""
    files = members(path)
    # A crawl's folder may start with images and scripts, so one file of each kind goes first.
    tried = dict.fromkeys([*{member.suffix: member for member in reversed(files)}.values(), *files[:FILES_TRIED]])
    heads = [_head(member) for member in list(tried)[: 2 * FILES_TRIED]]
    for kind, start in _ASKED.items():
        if any(start.match(head) and reader_of(kind).recognizes(head) for head in heads):
            return kind
    return "table"


def _head(member: Member) -> str:
    if is_workbook(member):
        from oneclinic.feeds.formats.table.sheets import mentions, top_rows

        return top_rows(raw, member.name) if mentions(raw := member.read(), _IN_NPPES_HEADERS) else ""
    return "" if member.head(4) == PARQUET_MAGIC else member.head_text()
