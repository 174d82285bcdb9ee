"""Following links: to the files that an index names, and to the pages that robots.txt allows (RFC 9309)."""

import threading
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urljoin

from protego import Protego

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.io.files import Member, members
from oneclinic.feeds.net.hosts import is_url, shown
from oneclinic.feeds.net.http import AGENT, RefusedError, Web
from oneclinic.feeds.net.transfer import Reply

READ_BYTES = 512 << 10


def origin_of(source: str, web: Web) -> str:
    """Where a document's links start from: its path, or its URL after redirects."""
    return web.download(source).url if is_url(source) else source


def check_page_count(count: int, origin: str) -> None:
    if count > limits.MAX_PAGES:
        raise FeedError(
            f"{shown(origin)} leads to more than the limit of {limits.MAX_PAGES:,} pages. Split it into several feeds."
        )


def fetch_linked(links: Sequence[str], origin: str, web: Web) -> dict[str, list[Member]]:
    """Each link's files, by its URL or path. Every link is checked before any is fetched."""
    check_page_count(len(links), origin)
    locations = list(dict.fromkeys(locate(link, origin, web) for link in links))
    return dict(zip(locations, web.each(lambda location: members(web.local(location)), locations), strict=True))


def locate(link: str, origin: str, web: Web) -> str:
    """A remote document can name only URLs. A local one can also name files in its own folder."""
    if is_url(origin):
        return web.hosts.follow(link, origin)
    if is_url(link):
        return web.hosts.follow(link)
    folder = Path(origin).parent.resolve()
    if not link.isprintable() or "://" in link or not (folder / link).resolve().is_relative_to(folder):
        raise FeedError(f"{Path(origin).name} names {shown(link)}, which is outside its folder. Correct the link.")
    return str(folder / link)


class DisallowedError(FeedError):
    """The site asks crawlers to leave the page alone."""


class Robots:
    def __init__(self, web: Web) -> None:
        self._web = web
        self._rules: dict[str, Protego] = {}
        self._fetching = threading.Lock()

    def check(self, url: str) -> None:
        source = urljoin(url, "/robots.txt")
        with self._fetching:
            if source not in self._rules:
                self._rules[source] = self._fetch(source)
        if not self._rules[source].can_fetch(url, AGENT):
            raise DisallowedError

    def _fetch(self, source: str) -> Protego:
        """A site with no such file allows everything. One that cannot serve it fails the feed."""
        try:
            rules = Protego.parse(self._web.fetch(source, _text, may_refuse=True))
        except RefusedError:
            rules = Protego.parse("")
        self._web.pace.keep_apart(rules.crawl_delay(AGENT) or 0, source)
        return rules


def _text(reply: Reply) -> str:
    with reply.path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(READ_BYTES)
