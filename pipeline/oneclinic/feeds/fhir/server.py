"""Reading a live FHIR server: paged searches and the bulk export."""

import time
from urllib.parse import urlsplit

from oneclinic.errors import FeedError
from oneclinic.feeds.fhir.pages import SILENT_CAPS, Page, add_document, error_in
from oneclinic.feeds.fhir.resources import TYPES, Resources
from oneclinic.feeds.files import members
from oneclinic.feeds.http import RefusedError, Reply, TransientError, Web, shown
from oneclinic.feeds.json_stream import MalformedError, Object, document, objects, one
from oneclinic.feeds.links import check_page_count

PAGE_SIZE = 100
IDLE_PAGES = 100  # in a row, with a next link and nothing new
POLL_SECONDS = 1.0
EXPORT_SECONDS = 3600.0

_ACCEPT = {"Accept": "application/fhir+json, */*;q=0.1"}


class ErrorReplyError(TransientError):
    """The server answered 200, and the body says that it failed."""


def with_path(url: str, segment: str, parameter: str = "") -> str:
    """`url` with one more path segment and parameter. Its own query, which may hold a key or a filter, stays."""
    parts = urlsplit(url)
    path = f"{parts.path.rstrip('/')}/{segment}" if segment else parts.path
    return parts._replace(path=path, query="&".join(filter(None, [parts.query, parameter]))).geturl()


def _body(reply: Reply) -> Object:
    try:
        body = document(members(reply.path)[0])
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
        self._total = 0
        self.fetched = 0

    @property
    def is_empty(self) -> bool:
        return not self._matches

    @property
    def may_be_capped(self) -> bool:
        return len(self._matches) in SILENT_CAPS

    def run(self, first_url: str) -> None:
        url: str | None = first_url
        idle = 0
        while url:
            self._urls.add(url)
            check_page_count(len(self._urls), first_url)
            before = len(self._matches)
            url = self._web.fetch(url, self._take, headers=_ACCEPT)
            idle = idle + 1 if len(self._matches) == before else 0
            if idle > IDLE_PAGES:
                raise FeedError(
                    f"{shown(first_url)} sent {idle} pages in a row with nothing new, so the snapshot is incomplete. "
                    "Run again later."
                )
        if self.may_be_capped and self._total != len(self._matches):
            raise FeedError(
                f"{shown(first_url)} stopped at exactly {len(self._matches):,} resources, as servers with a hidden cap "
                "do, so the snapshot is incomplete. Use the payer's bulk export, or a feed for each narrower search."
            )

    def _take(self, reply: Reply) -> str | None:
        where = f"{shown(reply.url)}, page {self.fetched + 1},"
        bundle = _body(reply)
        if bundle.get("resourceType") != "Bundle":
            raise ErrorReplyError(f"{where} is not a FHIR Bundle")
        page = Page.of(bundle)
        next_url = page.next_link and self._web.hosts.follow(page.next_link, reply.url)
        if next_url in self._urls:
            raise TransientError(f"{where} links back to an earlier page")
        if page.matches and hash(page.matches) in self._contents:
            raise TransientError(f"{where} repeats an earlier page")
        # A total that is too low proves nothing, and servers do send 0 or the page size.
        total, count = max(self._total, page.total), len(self._matches) + len(page.matches - self._matches)
        if not next_url and count < total:
            raise TransientError(f"{where} has no next link, though only {count:,} of {total:,} resources have come")
        self._total = total
        self._matches |= page.matches
        self._contents.add(hash(page.matches))
        self.fetched += 1
        add_document(self._resources, bundle, f"{page.type} page {self.fetched}", 1)
        return next_url


def crawl(base: str, resources: Resources, web: Web) -> list[Search]:
    """Search a server for each type of the directory."""
    offered = offered_types(base, web)
    searches = []
    for kind in TYPES:
        if offered and kind not in offered:
            continue
        search = Search(resources, web)
        try:
            _run_sized(search, with_path(base, kind))
        except RefusedError as error:
            # With no word on what it offers, a server's 404 for a whole type is the only way to learn it.
            if offered or search.fetched or error.status not in (404, 501) or kind == "Organization":
                raise
        searches.append(search)
    has_networks = any("ntwk" in party.kinds for party in resources.parties["Organization"].values())
    if has_networks and not resources.ties and "_lastUpdated=" not in base:
        raise FeedError(
            f"{shown(base)} lists networks but nobody in them, as a server does that sends falsely empty pages, "
            "so the snapshot is incomplete. Run again later."
        )
    return searches


def _run_sized(search: Search, url: str) -> None:
    """Servers answer a page size that they dislike with an error or a falsely empty page: ask again without one."""
    if "_count=" not in url:
        try:
            search.run(with_path(url, "", f"_count={PAGE_SIZE}"))
        except FeedError as error:
            dislikes_size = isinstance(error.__cause__, ErrorReplyError) or getattr(error, "status", 0) in (400, 422)
            if search.fetched or not dislikes_size:
                raise
    if search.is_empty:
        search.run(url)


def offered_types(base: str, web: Web) -> set[str]:
    """Empty where the server does not say."""
    try:
        statement = web.fetch(with_path(base, "metadata"), _statement, headers=_ACCEPT)
    except RefusedError:
        return set()
    return {str(resource.get("type")) for resource in objects(one(statement.get("rest")).get("resource"))}


def _statement(reply: Reply) -> Object:
    try:
        return document(members(reply.path)[0])
    except MalformedError:
        return {}


def export(url: str, web: Web) -> tuple[Object, str]:
    """Start a bulk export and wait for it. Returns its manifest and the manifest's URL."""
    if "_type=" not in url:
        url = with_path(url, "", f"_type={','.join(TYPES)}")

    def outcome(reply: Reply) -> tuple[Reply, Object | None]:
        return reply, None if reply.status == 202 else _body(reply)

    reply, manifest = web.fetch(url, outcome, headers={**_ACCEPT, "Prefer": "respond-async"})
    if manifest is not None:
        return manifest, reply.url
    if "content-location" not in reply.headers:
        raise FeedError(f"{shown(url)} accepted the export but gave no Content-Location to poll. Check the URL.")
    status_url = web.hosts.follow(reply.headers["content-location"], reply.url)
    deadline = time.monotonic() + EXPORT_SECONDS
    while manifest is None:
        if time.monotonic() > deadline:
            raise FeedError(f"The export at {shown(url)} is not ready after {EXPORT_SECONDS:,.0f} s. Run again later.")
        web.pause(max(POLL_SECONDS, reply.retry_after or 0), status_url)
        reply, manifest = web.fetch(status_url, outcome, headers={"Accept": "application/json, */*;q=0.1"})
    return manifest, reply.url
