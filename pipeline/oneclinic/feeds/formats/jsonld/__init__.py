"""Clinics' own web pages, by their schema.org JSON-LD: a page, a folder, a list of URLs or a sitemap."""

import html
import re

from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.formats import OpenFeed
from oneclinic.feeds.formats.jsonld.page import PageListings, read_page
from oneclinic.feeds.formats.sites import with_repeats_joined
from oneclinic.feeds.io.files import Member, decode, members
from oneclinic.feeds.net.hosts import is_url, shown
from oneclinic.feeds.net.http import RefusedError, Web
from oneclinic.feeds.net.links import DisallowedError, Robots, check_page_count, origin_of
from oneclinic.feeds.net.transfer import Reply, TransientError
from oneclinic.feeds.rows import SnapshotBuilder
from oneclinic.model.listings import Snapshot

PAGE_BYTES = 64 * limits.MIB

_PAGE = re.compile(r"(?is)\s*(<.*?)?<(!doctype html|html|head|body|script)\b|\s*[\[{].*\"@(context|graph|type)\"\s*:")
_SITEMAP = re.compile(r"<(urlset|sitemapindex)\b")
_URL_LIST = re.compile(r"(?i)(?:\s|#.*\n)*+(?:\"?urls?\"?\s+)?\"?https?://[^\s,]*\s*(\n|$)")
_LOCATION = re.compile(r"<loc>\s*(?:<!\[CDATA\[)?([^<\]\s]+)")

Pages = list[tuple[str, PageListings]]


def recognizes(head: str) -> bool:
    head = head.removeprefix("\ufeff")
    return bool(_PAGE.match(head) or _SITEMAP.search(head) or _URL_LIST.match(head))


def read(opened: OpenFeed) -> Snapshot:
    feed, web = opened.settings, opened.web
    found = members(opened.path)
    head = found[0].head_text()
    unproven: list[str] = []
    if len(found) > 1:
        saved = [member for member in found if member.suffix in (".html", ".htm") or _PAGE.match(member.head_text())]
        pages = [(member.name, read_page(_text(member), member.name)) for member in saved]
    elif _SITEMAP.search(head):
        pages = _crawl(_sitemap_urls(_text(found[0]), origin_of(feed.source, web), web), web, Robots(web))
    elif _URL_LIST.match(head):
        pages = _crawl(_listed_urls(found[0], origin_of(feed.source, web), web), web, Robots(web))
        # Each of these pages was listed for a clinic's sake, so one without a block proves nothing.
        unproven += [f"{url} has no JSON-LD and" for url, page in pages if not page.blocks and not page.is_disallowed]
        if web.may_be_cut(feed.source):
            unproven.append("The list came with no length and")
    elif is_url(feed.source):
        pages = _crawl([feed.source], web, None)
    else:
        pages = [(found[0].name, read_page(_text(found[0]), found[0].name))]

    disallowed = [url for url, page in pages if page.is_disallowed]
    if disallowed and len(disallowed) == len(pages):
        raise FeedError(
            f"The robots.txt of {disallowed[0]} disallows every page of the feed. Ask the site's owner for leave."
        )
    if disallowed:
        unproven.insert(0, f"robots.txt disallows {len(disallowed):,} of the pages. {disallowed[0]} is one, and")
    if not any(page.blocks for _, page in pages):
        raise FeedError(
            f"{shown(feed.source)} gave no page with a JSON-LD block. It may be an error page, or a site that adds its "
            "blocks by script: save those pages from a browser and name their folder."
        )
    rows = SnapshotBuilder(opened.name, feed.states)
    private_phones: list[str] = []
    for file, page in pages:
        rows.skip(page.skipped)
        private_phones += page.private_phones
        for number in page.broken_blocks:
            rows.reject(file, number, "the JSON-LD block is not valid JSON")
        if feed.practitioners is False:
            rows.skip(len({role.line for role in page.roles}))
        for listing in page.listings if feed.practitioners is False else page.listings + page.roles:
            rows.add_row(listing)
        if page.may_hide_clinic or page.is_error:
            unproven.append(f"{file} is an error page or has a broken block, and")
    rows.screen.withhold_phones(private_phones)
    if unproven:
        rows.note(f"{unproven[0]} may hide a clinic, so no listing counts as missing. Correct or remove it.")
    return with_repeats_joined(rows.build(partial=feed.delta or bool(unproven)))


def _text(member: Member) -> str:
    return decode(member.read(PAGE_BYTES), member.name).removeprefix("\ufeff")


def _listed_urls(member: Member, origin: str, web: Web) -> list[str]:
    urls = []
    for number, line in enumerate(_text(member).splitlines(), 1):
        url = line.strip().strip('"')
        if not url or url.startswith("#") or url.lower() in ("url", "urls"):
            continue
        if not is_url(url):
            raise FeedError(f"{member.name}, line {number:,}, is not an http or https URL. Correct or remove it.")
        if not is_url(origin):
            web.hosts.trust(url)
        urls.append(web.hosts.follow(url, origin if is_url(origin) else ""))
        check_page_count(len(urls), origin)
    return urls


def _sitemap_urls(sitemap: str, origin: str, web: Web, *, is_nested: bool = False) -> list[str]:
    kind = _SITEMAP.search(sitemap)
    if kind is None or f"</{kind[1]}>" not in sitemap or (is_nested and kind[1] == "sitemapindex"):
        raise FeedError(f"{shown(origin)} is not a whole sitemap of pages, so the crawl is incomplete. Check it.")
    links = _LOCATION.findall(sitemap)
    check_page_count(len(links), origin)
    urls = [web.hosts.follow(html.unescape(link), origin if is_url(origin) else "") for link in links]
    if kind[1] == "urlset":
        return urls
    pages: list[str] = []
    for url in dict.fromkeys(urls):
        pages += _sitemap_urls(_text(members(web.local(url))[0]), origin_of(url, web), web, is_nested=True)
        check_page_count(len(pages), origin)
    return pages


def _crawl(urls: list[str], web: Web, robots: Robots | None) -> Pages:
    def parse(reply: Reply) -> PageListings:
        if re.match(r"image/|video/|application/pdf", reply.headers.get("content-type", "")):
            return PageListings()
        markup = _text(members(reply.path)[0])
        if reply.may_be_cut and not re.search(r"(?i)</html>|[}\]]\s*$", markup[-10_000:]):
            raise TransientError(f"{shown(reply.url)} broke off its reply")
        page = read_page(markup, shown(reply.url))
        if page.is_error:
            raise TransientError(f"{shown(reply.url)} sent an error page with HTTP {reply.status}")
        return page

    def visit(url: str) -> Pages:
        try:
            return [(shown(url), web.fetch(url, parse, check=robots.check if robots else None))]
        except DisallowedError:
            return [(shown(url), PageListings(is_disallowed=True))]
        except RefusedError as error:
            # Only 410 says that a page was taken down on purpose. A 404 may be a bad deployment.
            if error.status == 410:
                return []
            raise

    return [page for pages in web.each(visit, dict.fromkeys(urls)) for page in pages]
