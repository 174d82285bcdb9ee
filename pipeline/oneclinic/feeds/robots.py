"""What each site's robots.txt lets a crawl fetch, and how often (RFC 9309)."""

import threading
from urllib.parse import urljoin

from protego import Protego

from oneclinic.errors import FeedError
from oneclinic.feeds.http import AGENT, RefusedError, Reply, Web

READ_BYTES = 512 << 10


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
