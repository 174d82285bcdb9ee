"""One web page's JSON-LD blocks, and the clinics and practitioners in them."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from oneclinic.feeds import limits
from oneclinic.feeds.fields import PersonParts
from oneclinic.feeds.formats.jsonld.nodes import CLINIC_TYPES, TITLED, Graph, plain_keys, spaced
from oneclinic.feeds.formats.sites import joined, site_digest
from oneclinic.feeds.io.json_stream import Gauge, Object, text
from oneclinic.feeds.rows import ListingRow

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
_WORKPLACES = ("practicesat", "worklocation", "worksfor")
_STAFF = ("employee", "employees", "member", "members", "department")
_WRITERS = ("author", "reviewedby", "reviewer", "creator", "editor", "contributor")
_CLINICAL_JOB = re.compile(
    r"(?i)\b(physician|doctor|surgeon|dentist|nurse|midwife|therapist|counselor|chiropractor|optometrist|dietitian)\b"
    r"|(ologist|iatrist|iatrician|dontist|internist|obstetrician|hospitalist)\b"
)
_OFFICE_JOB = re.compile(r"(?i)\b(manager|administrator|coordinator|receptionist|recruiter|liaison|billing)\b")


@dataclass
class PageListings:
    listings: list[ListingRow] = field(default_factory=list)
    roles: list[ListingRow] = field(default_factory=list)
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


def roles(graph: Graph, file: str) -> Iterator[ListingRow]:
    """Each practitioner at each place of work."""
    employers: dict[int, list[Object]] = {}
    for clinic in (node for node in graph.nodes if not node.keys().isdisjoint(_STAFF)):
        for person in (person for key in _STAFF for person in graph.linked(clinic, key)):
            if graph.kind(clinic).types & CLINIC_TYPES:
                employers.setdefault(id(person), []).append(clinic)
    writers = {id(each) for node in graph.nodes for key in _WRITERS if key in node for each in graph.linked(node, key)}
    for line, node in enumerate(graph.people, 1):
        workplaces = [place for key in _WORKPLACES for place in graph.linked(node, key)] or employers.get(id(node), [])
        is_provider = graph.kind(node).is_provider
        if id(node) in writers and not (is_provider and (workplaces or "address" in node)):
            continue
        if is_provider or (_is_clinician(graph, node) and (workplaces or "worksfor" in node)):
            for row, workplace in _places(graph, node, workplaces, file):
                row.line = line
                _describe(graph, row, node, workplace)
                yield row


def _is_clinician(graph: Graph, node: Object) -> bool:
    """A plain Person at a clinic may be its manager."""
    job = " ".join(graph.words(node.get("jobtitle")) + graph.words(node.get("hasoccupation")))
    name = " ".join(
        word for key in ("honorificprefix", "name", "honorificsuffix") for word in graph.words(node.get(key))
    )
    is_qualified = TITLED.search(name) or _CLINICAL_JOB.search(job) or "medicalspecialty" in node or graph.npi(node)
    return bool(is_qualified) and not _OFFICE_JOB.search(job)


def _places(graph: Graph, node: Object, workplaces: list[Object], file: str) -> list[tuple[ListingRow, str | None]]:
    """Each with the name of the practice. A Physician's own address is an office, and a Person's may be a home."""
    names = [name for key in _WORKPLACES for name in graph.words(node.get(key)) if not re.match(r"#|\w+://", name)]
    names = names or [name for place in workplaces for name in graph.words(place.get("name"))[:1]]
    only_name = names[0] if len(set(names)) == 1 else None
    found = [
        (site, graph.word(place.get("name")) or only_name)
        for place in workplaces
        for site in graph.sites_at(place, place)
    ]
    own = []
    if graph.kind(node).is_provider:
        holders = [node] if "address" in node else graph.linked(node, "location")
        own = [site for holder in holders for site in graph.sites_at(node, holder)]
    streets = {site.street for site, _ in found if site}
    found += [(site, None if streets else only_name) for site in own if not site or site.street not in streets]
    return [(site, name) for site, name in found if site] if found else [(ListingRow(file, 0), only_name)]


def _describe(graph: Graph, row: ListingRow, node: Object, workplace: str | None) -> None:
    def word(key: str) -> str | None:
        return graph.word(node.get(key))

    first, last, row.name = word("givenname"), word("familyname"), word("name")
    row.person = PersonParts(
        *((first, word("additionalname"), last) if (first and last) or not row.name else (None, None, None)),
        credential=", ".join(graph.words(node.get("honorificsuffix"))),
        gender=spaced(word("gender") or ""),
        organization=workplace,
    )
    # The word keeps it apart from a practice of the same name.
    name = row.name or f"{first} {last}"
    at = ListingRow(row.file, row.line) if row.place_use else row  # a digest would not hide a home
    row.source_id = site_digest("person", name, at.street, at.street2, zip_code=at.zip or at.city)
    stated = [*map(spaced, graph.words(node.get("medicalspecialty"))), *graph.kind(node).specialties]
    row.specialty = joined(stated) or text(
        [job for job in graph.words(node.get("jobtitle")) if _CLINICAL_JOB.search(job)]
    )
    row.npi, row.plans = graph.npi(node), graph.words(node.get("healthplannetworkid"))
    graph.add_details(row, node, is_only_site=False)
