"""Which URLs a feed may reach, which one gets its credentials, and how a URL is shown."""

import re
from urllib.parse import SplitResult, urljoin, urlsplit

from oneclinic.errors import FeedError
from oneclinic.settings import FeedSettings

_PORTS = {"http": 80, "https": 443}
_NAMES_URLS = re.compile(r'"provider_urls"|"transactionTime"|<urlset|<sitemapindex|^\s*"?https?://', re.I | re.M)


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def names_urls(head: str) -> bool:
    """Whether a local file may point at remote ones, so that its own bytes do not show a change."""
    return _NAMES_URLS.search(head) is not None


def shown(url: str) -> str:
    """The URL without its user, password, query and path parameters, any of which may be a secret."""
    bare = re.split(r"[?#;]", re.sub(r"(?<=://)[^/]*@", "", url, count=1))[0]
    return "".join(filter(str.isprintable, bare))[:200]


def quoted(words: object) -> str:
    """A server's own words on one short line."""
    return "".join(filter(str.isprintable, " ".join(str(words)[:1000].split())))[:200]


def _split(url: str, base: str = "") -> SplitResult:
    try:
        parts = urlsplit(urljoin(base, url))
        if parts.scheme in _PORTS and parts.hostname and parts.port != 0:
            return parts
    except ValueError:
        pass
    raise FeedError(f"{shown(url)} is not an http or https URL, so it was not followed. Correct the feed's source.")


def _site(parts: SplitResult) -> str:
    """Host and port. The usual port is left out, so that an upgrade to https stays on the site."""
    host = f"[{parts.hostname}]" if ":" in str(parts.hostname) else str(parts.hostname)
    return host if parts.port in (None, _PORTS[parts.scheme]) else f"{host}:{parts.port}"


class Hosts:
    """The feed's own host, and those that its settings allow."""

    def __init__(self, feed: FeedSettings) -> None:
        allowed = [_split(host if "://" in host else f"https://{host}") for host in feed.allow_hosts]
        self._any_port = {parts.hostname for parts in allowed if parts.port is None}
        self._sites = {_site(parts) for parts in allowed}
        # A local index or manifest has no host of its own: the first allowed one stands in.
        self._home = _split(feed.source) if is_url(feed.source) else next(iter(allowed), None)
        if self._home:
            self._sites.add(_site(self._home))
        # By URL, where a bulk manifest says so.
        self.needs_token: dict[str, bool] = {}

    def trust(self, url: str) -> None:
        """Allow the host of a URL that the user wrote. It gets no credentials."""
        self._sites.add(_site(_split(url)))

    def allows(self, link: str, base: str = "") -> bool:
        parts = _split(link.strip(), base)
        return _site(parts) in self._sites or parts.hostname in self._any_port

    def follow(self, link: str, base: str = "") -> str:
        """The absolute URL for a link or redirect found at `base`, if the feed may go there."""
        link = link.strip()
        parts = _split(link, base)
        if not self.allows(link, base):
            raise FeedError(
                f"{shown(parts.geturl())} is on another host than the feed's source, so it was not followed. "
                f"{allowing(parts.geturl())}"
            )
        if parts.scheme == "http" and base.lower().startswith("https:"):
            # A server behind a proxy often does not know that it is reached by https.
            return parts._replace(scheme="https", netloc=_site(parts)).geturl()
        # An absolute link is passed on as written: servers sign their cursors.
        return link if is_url(link) else parts.geturl()

    def next_pages(self, link: str, base: str) -> list[str]:
        """Where to look for a page that a server may have named by its internal address, likeliest first."""
        if self.allows(link, base):
            return [self.follow(link, base)]
        parts, public = _split(link.strip(), base), _split(base)
        paths = dict.fromkeys([parts.path, public.path] if parts.query else [parts.path])
        return [public._replace(path=path, query=parts.query).geturl() for path in paths]

    def gets_credentials(self, url: str) -> bool:
        """Only the feed's own host does, and a file whose manifest asks for them; never over a weaker scheme."""
        parts, home = _split(url), self._home
        if home is None or (parts.scheme, home.scheme) == ("http", "https"):
            return False
        return _site(parts) == _site(home) or (self.needs_token.get(url, False) and self.allows(url))


def allowing(url: str) -> str:
    return f'If you trust that host, add "{shown(_site(_split(url)))}" to the feed\'s allow_hosts in oneclinic.toml.'
