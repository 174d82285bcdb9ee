"""The files that an index or a manifest names."""

from collections.abc import Sequence
from pathlib import Path

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.files import Member, members
from oneclinic.feeds.http import Web, is_url, shown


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
