"""Reading a FHIR server by paged searches or its bulk export, and proving that no page is missing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

from oneclinic.errors import FeedError
from oneclinic.feeds.formats.fhir.elements import Resource
from oneclinic.feeds.formats.fhir.resources import Resources
from oneclinic.feeds.io.files import members
from oneclinic.feeds.io.json_stream import MalformedError, Object, document, objects, one, text
from oneclinic.feeds.net import pace
from oneclinic.feeds.net.hosts import allowing, quoted, shown
from oneclinic.feeds.net.http import RefusedError, Web
from oneclinic.feeds.net.links import check_page_count
from oneclinic.feeds.net.transfer import Reply, TransientError

# Sizes at which servers are known to stop without saying so.
SILENT_CAPS = (1_000, 5_000, 10_000)
SHRINKAGE = 0.01
PAGE_SIZE = 100
IDLE_PAGES = 100  # in a row, with a next link and nothing new
POLL_SECONDS = 1.0
EXPORT_SECONDS = 6 * 3600.0
_ACCEPT = {"Accept": "application/fhir+json, */*;q=0.1"}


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


class ErrorReplyError(TransientError):
    """The server answered 200, and the body says that it failed."""


def with_path(url: str, segment: str, parameter: str = "") -> str:
    """`url` with one more path segment and parameter. Its own query, which may hold a key or a filter, stays."""
    parts = urlsplit(url)
    path = f"{parts.path.rstrip('/')}/{segment}" if segment else parts.path
    return parts._replace(path=path, query="&".join(filter(None, [parts.query, parameter]))).geturl()


def _body(reply: Reply) -> Resource:
    try:
        body = document(members(reply.path)[0], Resource)
    except MalformedError:
        raise TransientError(f"{shown(reply.url)} sent a reply that is cut short or is not JSON") from None
    if error := error_in(body):
        raise ErrorReplyError(f"{shown(reply.url)} sent an error with HTTP {reply.status} ({error})")
    return body


class Search:
    """One search, followed to its last page. `fetched` counts the pages that were accepted."""

    def __init__(self, resources: Resources, web: Web) -> None:
        self._resources, self._web = resources, web
        self._matches: set[int] = set()
        self._contents: set[int] = set()
        self._urls: set[str] = set()
        self._totals: dict[int, None] = {}
        self._internal_link: str | None = None
        self.fetched = 0

    @property
    def is_empty(self) -> bool:
        return not self._matches

    @property
    def may_be_capped(self) -> bool:
        return len(self._matches) in SILENT_CAPS

    def run(self, first_url: str, *, may_refuse: bool = False) -> None:
        urls = [first_url]
        idle = 0
        while urls:
            self._urls.add(urls[0])
            check_page_count(len(self._urls), first_url)
            before = len(self._matches)
            urls = self._fetch(urls, may_refuse=may_refuse and not self.fetched)
            idle = idle + 1 if len(self._matches) == before else 0
            if idle > IDLE_PAGES:
                raise FeedError(
                    f"{shown(first_url)} sent {idle} pages in a row with nothing new, so the snapshot is incomplete. "
                    "Run again later."
                )
        if self.may_be_capped and len(self._matches) not in self._totals:
            raise FeedError(
                f"{shown(first_url)} stopped at exactly {len(self._matches):,} resources, as servers with a hidden cap "
                "do, so the snapshot is incomplete. Use the payer's bulk export, or a feed for each narrower search."
            )

    def _fetch(self, urls: list[str], *, may_refuse: bool) -> list[str]:
        """Take the page from the first of these that has it, and return where the next one may be."""
        try:
            return self._web.fetch(urls[0], self._take, headers=_ACCEPT, may_refuse=may_refuse)
        except RefusedError as error:
            if urls[1:]:
                return self._fetch(urls[1:], may_refuse=may_refuse)
            if self._internal_link:
                raise FeedError(
                    f"{shown(urls[0])} answered HTTP {error.status}. It was tried for a next link to another host, "
                    f"{shown(self._internal_link)}. {allowing(self._internal_link)}"
                ) from None
            raise

    def _take(self, reply: Reply) -> list[str]:
        where = f"{shown(reply.url)}, page {self.fetched + 1},"
        bundle = _body(reply)
        if bundle.resource_type != "Bundle":
            raise ErrorReplyError(f"{where} is not a FHIR Bundle")
        page = Page.of(bundle)
        hosts, link = self._web.hosts, page.next_link
        next_urls = hosts.next_pages(link, reply.url) if link else []
        if next_urls and next_urls[0] in self._urls:
            raise TransientError(f"{where} links back to an earlier page")
        if page.matches and hash(page.matches) in self._contents:
            raise TransientError(f"{where} repeats an earlier page")
        totals, count = self._totals | {page.total: None}, len(self._matches) + len(page.matches - self._matches)
        if not link and is_short(count, list(totals)):
            raise TransientError(
                f"{where} has no next link, though only {count:,} of {max(totals):,} resources have come"
            )
        self._totals = totals
        self._matches |= page.matches
        self._contents.add(hash(page.matches))
        self.fetched += 1
        add_document(self._resources, bundle, f"{page.type} page {self.fetched}", 1)
        self._internal_link = None if not link or hosts.allows(link, reply.url) else link
        return next_urls


def crawl(
    base: str, resources: Resources, web: Web, note: Callable[[str], None]
) -> tuple[list[Search], dict[str, str]]:
    """Search a server for each type of the directory. Also returns why each type that it withheld was not had."""
    offered = offered_types(base, web)
    searches, withheld = [], {}
    for kind in resources.wanted:
        search = Search(resources, web)
        try:
            _run_sized(search, with_path(base, kind), may_refuse=kind != "Organization")
        except FeedError as error:
            # Servers serve types that they leave out of /metadata, and answer for those that they lack in any way.
            is_unlisted = bool(offered) and kind not in offered
            status = error.status if isinstance(error, RefusedError) else None
            is_absent = is_unlisted or (not offered and status in (404, 501))
            if (
                search.fetched
                or not (is_absent or status in (400, 403, 405))
                or (kind == "Organization" and not is_unlisted)
            ):
                raise
            withheld[kind] = f"HTTP {status}" if status else "an error"
            if not is_absent or status == 403:
                note(f"The server answered {withheld[kind]} for {kind}, so what those resources say is missing.")
        searches.append(search)
    has_networks = any("ntwk" in party.kinds for party in resources.parties["Organization"].values())
    if (
        has_networks
        and not resources.ties
        and "OrganizationAffiliation" not in withheld
        and "_lastUpdated=" not in base
    ):
        raise FeedError(
            f"{shown(base)} lists networks but nobody in them, as a server does that sends falsely empty pages, "
            "so the snapshot is incomplete. Run again later."
        )
    return searches, withheld


def _run_sized(search: Search, url: str, *, may_refuse: bool) -> None:
    """Servers answer a page size that they dislike with an error or a falsely empty page: ask again without one."""
    if "_count=" not in url:
        try:
            search.run(with_path(url, "", f"_count={PAGE_SIZE}"), may_refuse=may_refuse)
        except FeedError as error:
            dislikes_size = isinstance(error.__cause__, ErrorReplyError) or getattr(error, "status", 0) in (400, 422)
            if search.fetched or not dislikes_size:
                raise
    if search.is_empty:
        search.run(url, may_refuse=may_refuse)


def offered_types(base: str, web: Web) -> set[str]:
    """Empty where the server does not say."""
    try:
        statement = web.fetch(with_path(base, "metadata"), _statement, headers=_ACCEPT, may_refuse=True)
    except RefusedError:
        return set()
    return {str(resource.get("type")) for resource in objects(one(statement.get("rest")).get("resource"))}


def _statement(reply: Reply) -> Object:
    try:
        return document(members(reply.path)[0], dict)
    except MalformedError:
        return {}


def export(url: str, types: Sequence[str], web: Web) -> tuple[Object, str]:
    """Start a bulk export and wait for it. Returns its manifest and the manifest's URL."""
    if "_type=" not in url:
        url = with_path(url, "", f"_type={','.join(types)}")

    def outcome(reply: Reply) -> tuple[Reply, Object | None]:
        if reply.status == 202:
            return reply, None
        _body(reply)
        return reply, document(members(reply.path)[0], dict)

    reply, manifest = web.fetch(url, outcome, headers={**_ACCEPT, "Prefer": "respond-async"})
    if manifest is not None:
        return manifest, reply.url
    if "content-location" not in reply.headers:
        raise FeedError(f"{shown(url)} accepted the export but gave no Content-Location to poll. Check the URL.")
    status_url = web.hosts.next_pages(reply.headers["content-location"], reply.url)[0]
    deadline = pace.now() + EXPORT_SECONDS
    while manifest is None:
        if pace.now() > deadline:
            raise FeedError(f"The export at {shown(url)} is not ready after {EXPORT_SECONDS:,.0f} s. Run again later.")
        web.pace.pause(max(POLL_SECONDS, reply.retry_after or 0), status_url)
        reply, manifest = web.fetch(status_url, outcome, headers={"Accept": "application/json, */*;q=0.1"})
    return manifest, reply.url
