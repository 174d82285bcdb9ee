"""FHIR Bundles as the pages of a search, and the proof that none is missing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from oneclinic.feeds.fhir.elements import Resource
from oneclinic.feeds.fhir.resources import Resources
from oneclinic.feeds.hosts import quoted
from oneclinic.feeds.json_stream import text

# Sizes at which servers are known to stop without saying so.
SILENT_CAPS = (1_000, 5_000, 10_000)
SHRINKAGE = 0.01


def error_in(resource: Resource) -> str | None:
    """What an OperationOutcome, alone or in a Bundle, reports as having gone wrong."""
    for outcome in (resource, *(entry.resource for entry in resource.entry)):
        if outcome and outcome.resource_type == "OperationOutcome":
            for issue in outcome.issue:
                if issue.severity in ("fatal", "error") or issue.code in ("incomplete", "too-costly"):
                    words = text([issue.diagnostics, issue.details and issue.details.text])
                    return quoted(f"{issue.code}: {words}" if words else issue.code)
    return None


def link_of(document: Resource, relation: str) -> str | None:
    return next(
        (link.url for link in document.link if link.relation.strip().lower() == relation and link.url.strip()), None
    )


def is_short(count: int, totals: Sequence[int]) -> bool:
    """Whether fewer resources came than the pages promised. A directory may lose a few during a long crawl."""
    promised = [total for total in totals if total]  # a total that is too low proves nothing, and servers do send 0
    if not promised:
        return False
    most = max(promised)
    return count < (most * (1 - SHRINKAGE) if min(promised) < most else most)


@dataclass(frozen=True)
class Page:
    type: str | None  # of what was searched for
    matches: frozenset[int]
    total: int
    self_link: str | None
    next_link: str | None

    @classmethod
    def of(cls, bundle: Resource) -> Self:
        found = [
            entry.resource
            for entry in bundle.entry
            if entry.resource
            and entry.resource.resource_type not in (None, "OperationOutcome")
            and (entry.search is None or entry.search.mode == "match")
        ]
        # One payer sends each role twice under one id, with different organizations.
        matches = frozenset(hash((each.resource_type, each.id or str(each), str(each.organization))) for each in found)
        total = text(bundle.total) or ""
        total = total if total.isdecimal() and len(total) < 19 else "0"
        kind = found[0].resource_type if found else None
        return cls(kind, matches, int(total), link_of(bundle, "self"), link_of(bundle, "next"))


def add_document(resources: Resources, document: Resource, file: str, line: int, full_url: str | None = None) -> None:
    """Add a resource, or those of a Bundle."""
    if document.resource_type != "Bundle":
        resources.add(document, file, line, full_url)
        return
    for number, entry in enumerate(document.entry, line):
        if entry.request and entry.request.method.upper() == "DELETE":
            resources.deleted.add(resources.key("", entry.request.url))
        elif entry.resource:
            add_document(resources, entry.resource, file, number, text(entry.full_url))


def shortfall(pages: list[Page]) -> str | None:
    """Why saved pages cannot be the whole of their searches, or None."""
    for kind in dict.fromkeys(page.type for page in pages):
        search = [page for page in pages if page.type == kind]
        count, total = len(set().union(*(page.matches for page in search))), max(page.total for page in search)
        if kind and is_short(count, [page.total for page in search]):
            return f"the search found {total:,} resources and the saved pages hold {count:,}"
        # Servers reword their self links, so a total that is met proves as much as an unbroken chain.
        is_counted = count == total > max(len(page.matches) for page in search)
        awaited = {page.next_link for page in search if page.next_link}
        saved = {page.self_link for page in pages if page.self_link}
        has_end = any(page.next_link is None for page in pages if page.type in (kind, None))
        if awaited and not is_counted and not (has_end and (awaited <= saved or not saved)):
            return "a page has a next link, and the page that it leads to was not saved"
    return None
