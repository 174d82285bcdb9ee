"""One web page's JSON-LD blocks, and the listings in them."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from oneclinic.feeds import limits
from oneclinic.feeds.json_stream import Gauge, text
from oneclinic.feeds.jsonld.nodes import CLINIC_TYPES, Graph, plain_keys
from oneclinic.feeds.jsonld.people import roles
from oneclinic.feeds.rows import Row

# Only these reach the HTML parser, whose time grows with the square of a page's nesting.
_WANTED = re.compile(
    r"""(?is)<!--.*?(?:-->|\Z)|<(script|title)\b(?:[^<]++|<(?!/\1\s*>))*+(?:</\1\s*>)?|<meta\b(?:[^<>"]++|"[^"<]*+")*+>"""
)
_OPENING = re.compile(r"^(?:<!--|(?://|/\*)? ?<!\[CDATA\[(?: ?\*/)?)")
_CLOSING = re.compile(r"(?:-->|(?://|/\*)? ?\]\]>(?: ?\*/)?|;)$")
_DECODER = json.JSONDecoder(strict=False, object_hook=plain_keys)
_NAMES_CLINIC = re.compile(
    rf"(?i)type\W{{1,20}}(?:\w+\W{{1,9}}){{0,5}}(?:{'|'.join(sorted(CLINIC_TYPES))}|individualphysician)\b"
)
_ERROR_TITLE = re.compile(
    r"(?i)\b(error|not found|unavailable|maintenance|denied|forbidden|captcha|just a moment|too many|[45]0\d|log ?in)\b"
)


@dataclass
class PageListings:
    listings: list[Row] = field(default_factory=list)
    roles: list[Row] = field(default_factory=list)
    private_phones: list[str] = field(default_factory=list)
    skipped: int = 0
    blocks: int = 0
    broken_blocks: list[int] = field(default_factory=list)
    may_hide_clinic: bool = False  # a broken block named a clinic's type
    is_disallowed: bool = False  # by robots.txt, and so never fetched
    is_error: bool = False  # no block, and nothing else that a real page has


def read_page(markup: str, file: str) -> PageListings:
    """`markup` is HTML, or a bare JSON-LD document."""
    is_bare = markup.lstrip().startswith(("{", "["))
    tree = LexborHTMLParser("" if is_bare else "".join(found[0] for found in _WANTED.finditer(markup)))
    scripts = [script for script in tree.css("script") if "ld+json" in (script.attributes.get("type") or "").lower()]
    sources = [markup] if is_bare else [script.text() for script in scripts]
    page = PageListings(blocks=len(sources))
    blocks: list[Any] = []
    for number, source in enumerate(sources, 1):
        if source.count("{") + source.count("[") > limits.MAX_NESTING:
            Gauge(file).check(source.encode(errors="ignore"))
        try:
            blocks.append(_DECODER.decode(_unwrapped(source.strip())))
        except ValueError:
            page.broken_blocks.append(number)
            page.may_hide_clinic |= is_bare or _NAMES_CLINIC.search(source) is not None

    graph = Graph(blocks, file)
    clinics = list(graph.clinics())
    page.listings = [listing for listing, _ in clinics]
    page.roles = list(roles(graph, file)) if graph.people else []
    page.skipped, page.private_phones = graph.skipped, graph.private_phones
    if is_bare:
        page.is_error = '"@' not in markup
    elif not sources:
        title = tree.css_first("title")
        page.is_error = _ERROR_TITLE.search(title.text() if title else markup[:500]) is not None or "<" not in markup

    # The page's own description is about its clinic only where it has just one.
    is_about_one = len({listing.source_id for listing in page.listings}) == 1
    metas = tree.css('meta[name="description" i]') + tree.css('meta[property="og:description"]')
    fallback = text([meta.attributes.get("content") for meta in metas]) if is_about_one else None
    for listing, services in clinics:
        listing.description = listing.description or fallback
        if services:
            listing.description = f"{listing.description or ''}\n\nServices: {services}.".lstrip()
    return page


def _unwrapped(source: str) -> str:
    if source.startswith(("{", "[")) and source.endswith(("}", "]")):
        return source
    return _CLOSING.sub("", _OPENING.sub("", source))
