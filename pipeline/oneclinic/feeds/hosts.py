"""Which URLs a feed may reach, which one gets its credentials, and how a URL is shown."""

import base64
import os
import re
from urllib.parse import SplitResult, unquote, urljoin, urlsplit

from oneclinic.errors import FeedError
from oneclinic.feeds.redaction import Secrets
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

    def __init__(self, feed: FeedSettings, secrets: Secrets | None = None) -> None:
        self._secrets = secrets or Secrets()
        self._token_env = feed.token_env
        allowed = [_split(host if "://" in host else f"https://{host}") for host in feed.allow_hosts]
        self._any_port = {parts.hostname for parts in allowed if parts.port is None}
        self._sites = {_site(parts) for parts in allowed}
        # A local index or manifest has no host of its own: the first allowed one stands in.
        self._home = _split(feed.source) if is_url(feed.source) else next(iter(allowed), None)
        if self._home:
            self._sites.add(_site(self._home))

    def trust(self, url: str) -> None:
        """Allow the host of a URL that the user wrote. It gets no token."""
        self._sites.add(_site(_split(url)))

    def follow(self, link: str, base: str = "") -> str:
        """The absolute URL for a link or redirect found at `base`, if the feed may go there."""
        parts = _split(link.strip(), base)
        if parts.scheme == "http" and base.lower().startswith("https:"):
            raise FeedError(
                f"{shown(base)} leads to {shown(parts.geturl())}, which is not encrypted, so it was not followed. "
                "Ask the publisher for https links."
            )
        if _site(parts) not in self._sites and parts.hostname not in self._any_port:
            raise FeedError(
                f"{shown(parts.geturl())} is on another host than the feed's source, so it was not followed. "
                f'If you trust that host, add "{shown(_site(parts))}" to the feed\'s allow_hosts in oneclinic.toml.'
            )
        # An absolute link is passed on as written: servers sign their cursors.
        return link.strip() if is_url(link.strip()) else parts.geturl()

    def authorization(self, url: str) -> str | None:
        """The header's value for the feed's own host; None for any other, and over a weaker scheme."""
        parts, home = _split(url), self._home
        if home is None or _site(parts) != _site(home) or (parts.scheme, home.scheme) == ("http", "https"):
            return None
        if self._token_env:
            token = os.environ.get(self._token_env, "").strip()
            if not re.fullmatch(r"[!-~]+", token):
                raise FeedError(
                    "The environment variable that the feed's token_env names is unset or holds no usable token. "
                    "Set it to the bare token and run again."
                )
            self._secrets.add(token, "Bearer ")
            return f"Bearer {token}"
        if home.username:
            login = unquote(f"{home.username}:{home.password or ''}")
            coded = base64.b64encode(login.encode()).decode()
            self._secrets.add(coded, "Basic ")
            return f"Basic {coded}"
        return None
