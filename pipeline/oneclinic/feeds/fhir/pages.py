"""FHIR Bundles as the pages of a search, and the proof that none is missing."""

from dataclasses import dataclass
from typing import Self

from oneclinic.feeds.fhir.resources import Resources
from oneclinic.feeds.hosts import quoted
from oneclinic.feeds.json_stream import Object, objects, one, text

# Sizes at which servers are known to stop without saying so.
SILENT_CAPS = (1_000, 5_000, 10_000)


def error_in(resource: Object) -> str | None:
    """What an OperationOutcome, alone or in a Bundle, reports as having gone wrong."""
    for outcome in (resource, *(one(entry.get("resource")) for entry in objects(resource.get("entry")))):
        if outcome.get("resourceType") == "OperationOutcome":
            for issue in objects(outcome.get("issue")):
                if issue.get("severity") in ("fatal", "error") or issue.get("code") in ("incomplete", "too-costly"):
                    words = text([issue.get("diagnostics"), one(issue.get("details")).get("text")])
                    return quoted(f"{issue.get('code')}: {words}" if words else issue.get("code"))
    return None


def link_of(document: Object, *relations: str) -> str | None:
    links = [link.get("url") for link in objects(document.get("link")) if link.get("relation") in relations]
    return next((url for url in links if isinstance(url, str) and url.strip()), None)


@dataclass(frozen=True)
class Page:
    type: str | None  # of what was searched for
    matches: frozenset[int]
    total: int
    self_link: str | None
    next_link: str | None

    @classmethod
    def of(cls, bundle: Object) -> Self:
        found = [
            one(entry.get("resource"))
            for entry in objects(bundle.get("entry"))
            if one(entry.get("search")).get("mode", "match") == "match"
        ]
        found = [resource for resource in found if resource.get("resourceType") not in (None, "OperationOutcome")]
        kind = text(found[0]["resourceType"]) if found else None
        # One payer sends each role twice under one id, with different organizations.
        matches = frozenset(
            hash(str((resource["resourceType"], resource.get("id") or resource, resource.get("organization"))))
            for resource in found
        )
        total = text(bundle.get("total")) or ""
        total = total if total.isdecimal() and len(total) < 19 else "0"
        return cls(kind, matches, int(total), link_of(bundle, "self"), link_of(bundle, "next"))


def add_document(resources: Resources, document: Object, file: str, line: int, full_url: str | None = None) -> None:
    """Add a resource, or those of a Bundle."""
    if document.get("resourceType") != "Bundle":
        resources.add(document, file, line, full_url)
        return
    for number, entry in enumerate(objects(document.get("entry")), line):
        add_document(resources, one(entry.get("resource")), file, number, text(entry.get("fullUrl")))


def shortfall(pages: list[Page]) -> str | None:
    """Why saved pages cannot be the whole of their searches, or None."""
    for kind in dict.fromkeys(page.type for page in pages):
        search = [page for page in pages if page.type == kind]
        count, total = len(set().union(*(page.matches for page in search))), max(page.total for page in search)
        if kind and count < total:
            return f"the search found {total:,} resources and the saved pages hold {count:,}"
        # Servers reword their self links, so a total that is met proves as much as an unbroken chain.
        is_counted = count == total > max(len(page.matches) for page in search)
        awaited = {page.next_link for page in search if page.next_link}
        saved = {page.self_link for page in pages if page.self_link}
        has_end = any(page.next_link is None for page in pages if page.type in (kind, None))
        if awaited and not is_counted and not (has_end and (awaited <= saved or not saved)):
            return "a page has a next link, and the page that it leads to was not saved"
    return None
