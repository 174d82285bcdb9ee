"""Servers as others report them. The clock is a stand-in, so no test waits."""

import socket
import time

import anyio
import polars as pl
import pytest

from invented_feeds import (
    bundle,
    clinic_node,
    coded,
    fhir,
    fhir_clinics,
    names,
    ndjson,
    outcome,
    qhp_facility,
    read,
    saved,
    web_page,
)
from loopback import reply, serving
from oneclinic.errors import FeedError


def paged(count, guard=lambda handler: None):
    """A search of one clinic a page. `guard` may answer instead."""

    def send(handler):
        number = int(handler.path.partition("page=")[2] or 0)
        following = f"?page={number + 1}" if number + 1 < count else None
        (guard(handler) or reply(bundle(fhir_clinics([number]), following)))(handler)

    return send


def count(site, path="/Organization", **settings):
    snapshot = read(site.url + path, **settings)
    assert not snapshot.partial
    return len(snapshot.listings)


def test_a_link_written_next_with_a_capital_is_followed(site):
    first = {**bundle(fhir_clinics([0])), "link": [{"relation": "Next", "url": "/2"}]}
    site.routes = {"/Organization": reply(first), "/2": reply(bundle(fhir_clinics([1])))}
    assert count(site) == 2


@pytest.mark.parametrize("status", [400, 403])
def test_a_withheld_type_is_noted_unless_it_loaded_before(site, status):
    site.routes = {
        "/fhir/Organization": reply(bundle(fhir_clinics([0]))),
        "/fhir/PractitionerRole": reply(outcome(), status),
    }
    first = read(site.url + "/fhir")
    assert (len(first.listings), first.partial) == (1, False)
    assert f"HTTP {status} for PractitionerRole" in first.notes[0]
    assert count(site, "/fhir", known_columns=first.columns) == 1

    refusal, site.routes["/fhir/PractitionerRole"] = (
        site.routes["/fhir/PractitionerRole"],
        reply(bundle([fhir("PractitionerRole", "r", specialty=coded("207RC0000X"))])),
    )
    known = read(site.url + "/fhir").columns
    site.routes["/fhir/PractitionerRole"] = refusal
    with pytest.raises(FeedError, match="no longer gives PractitionerRole"):
        read(site.url + "/fhir", known_columns=known)
    assert count(site, "/fhir", known_columns=known, columns={"resources": ""}) == 1


def test_a_total_may_fall_by_a_hundredth_during_a_crawl(site):
    site.routes["/Organization"] = reply(bundle(fhir_clinics(range(100)), "/2", total=200))
    site.routes["/2"] = reply(bundle(fhir_clinics(range(100, 198)), total=198))
    assert count(site) == 198
    for last, total in ((197, 197), (199, 200)):
        site.routes["/2"] = reply(bundle(fhir_clinics(range(100, last)), total=total))
        with pytest.raises(FeedError, match=f"only {last} of 200"):
            count(site)


def test_the_timeout_is_a_setting_and_by_default_outlasts_a_minute(site, monkeypatch):
    # The server is silent for 0.15 s, within which any deadline of up to a minute passes.
    deadline = anyio.fail_after
    monkeypatch.setattr(
        anyio, "fail_after", lambda seconds: deadline(seconds / 400 if seconds and seconds <= 60 else seconds)
    )
    site.routes["/Organization"] = paged(1, lambda handler: time.sleep(0.15))
    assert count(site) == 1
    with pytest.raises(FeedError, match="timeout is 20 s"):
        count(site, timeout=20)


def one_request_in(seconds, clock, refusals):
    last = [-seconds]

    def guard(handler):
        if clock.now() - last[0] < seconds:
            refusals.append(handler.path)
            return reply(status=429)
        last[0] = clock.now()
        return None

    return guard


def test_a_429_slows_the_crawl_and_a_set_pace_avoids_it(site, clock):
    refusals, started = [], clock.now()
    site.routes["/Organization"] = paged(40, one_request_in(20, clock, refusals))
    assert count(site) == 40
    assert len(refusals) < 15
    assert clock.now() - started < 2 * 40 * 20
    refusals.clear()
    site.routes["/Organization"] = paged(5, one_request_in(20, clock, refusals))
    assert (count(site, request_interval=20), refusals) == (5, [])


def test_a_bulk_client_waits_ten_minutes_if_asked(site, clock):
    ready = clock.now() + 600
    manifest = {"transactionTime": "2026", "output": [{"type": "Organization", "url": "/o.ndjson"}]}
    site.routes = {
        "/$export": reply(status=202, Content_Location="/status", Retry_After=600),
        "/status": lambda handler: (reply(manifest) if clock.now() >= ready else reply(status=400))(handler),
        "/o.ndjson": reply(ndjson(fhir_clinics([0]))),
    }
    assert count(site, "/$export") == 1
    with pytest.raises(FeedError, match="max_wait of 60 s"):
        count(site, "/$export", max_wait=60)


def test_a_long_crawl_outlasts_an_outage_without_starting_again(site, clock):
    down_from = clock.now() + 3 * 3600

    def guard(handler):
        is_down = down_from < clock.now() < down_from + 600
        return (lambda handler: handler.connection.shutdown(socket.SHUT_RDWR)) if is_down else None

    site.routes["/Organization"] = paged(40, guard)
    assert count(site, request_interval=310) == 40
    paths = [request.path for request in site.seen]
    assert len(paths) > 40
    assert paths.count("/Organization") == 1
    site.routes["/Organization"] = paged(40, lambda handler: reply(status=503) if "page=39" in handler.path else None)
    with pytest.raises(FeedError, match="HTTP 503"):
        count(site, request_interval=310)


@pytest.mark.parametrize("has_changed", [False, True])
def test_a_dropped_download_is_taken_up_where_it_stopped(site, has_changed):
    body = ndjson(fhir_clinics(range(9))).encode()

    def send(handler):
        start = int(handler.headers.get("Range", "=0-").partition("=")[2][:-1])
        if has_changed and len(site.seen) > 1:
            return reply(ndjson(fhir_clinics(range(3))), ETag='"b"')(handler)
        rest = {"Content_Range": f"bytes {start}-{len(body) - 1}/{len(body)}"} if start else {}
        return reply(body[start : start + 200], 206 if start else 200, length=len(body) - start, ETag='"a"', **rest)(
            handler
        )

    site.routes["/all.ndjson"] = send
    assert count(site, "/all.ndjson") == (3 if has_changed else 9)
    assert site.seen[1].headers["If-Range"] == '"a"'


@pytest.mark.parametrize("path", ["/api/Organization", "/internal/Organization"])
def test_a_next_link_on_an_internal_host_is_tried_on_the_sources_own(site, other_site, path):
    site.routes = {
        "/api/Organization": reply(bundle(fhir_clinics([0]), f"{other_site.url}{path}?at=2")),
        "/api/Organization?at=2": reply(bundle(fhir_clinics([1]))),
    }
    assert (count(site, "/api/Organization"), other_site.seen) == (2, [])


def test_what_an_export_lists_as_deleted_is_left_out(site):
    gone = {
        "resourceType": "Bundle",
        "type": "transaction",
        "entry": [{"request": {"method": "DELETE", "url": "Organization/o1"}}],
    }
    files = {
        "output": [{"type": "Organization", "url": "/o.ndjson"}],
        "deleted": [{"type": "Bundle", "url": "/gone.ndjson"}],
    }
    site.routes = {
        "/manifest.json": reply({"transactionTime": "2026", **files}),
        "/o.ndjson": reply(ndjson(fhir_clinics([0, 1]))),
        "/gone.ndjson": reply(ndjson([gone])),
    }
    snapshot = read(site.url + "/manifest.json")
    assert names(snapshot) == ["Alder Clinic"]
    stored = pl.DataFrame({"id": ["o0/here", "o1/here", "o10/o1"]})
    assert stored.filter(snapshot.deletes(pl.col("id")))["id"].to_list() == ["o1/here"]


def test_an_https_index_with_http_links_is_followed_over_https(tmp_path, monkeypatch):
    with serving(certificate=tmp_path / "site.pem") as site:
        site.routes = {
            "/index.json": reply({"provider_urls": [site.url.replace("https", "http") + "/a.json"]}),
            "/a.json": reply([qhp_facility()]),
        }
        with pytest.raises(FeedError, match="CERTIFICATE_VERIFY_FAILED"):
            count(site, "/index.json")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "site.pem"))
        assert count(site, "/index.json") == 1


@pytest.fixture
def crawl(site, tmp_path):
    site.routes = {f"/{tree}": reply(web_page(clinic_node(f"{tree} Clinic"))) for tree in ("Alder", "Birch")}
    site.routes["/moved"] = reply(status=301, Location="/Birch")
    pages = saved(tmp_path / "pages.txt", "".join(f"{site.url}{path}\n" for path in site.routes))

    def with_robots(answer):
        site.routes["/robots.txt"] = answer
        return read(pages)

    return with_robots


@pytest.mark.parametrize("agent", ["*", "oneclinic"])
def test_a_crawl_leaves_alone_what_robots_txt_disallows(site, crawl, clock, agent):
    started = clock.now()
    snapshot = crawl(reply(f"User-agent: {agent}\nDisallow: /B*\nCrawl-delay: 30\n"))
    assert (names(snapshot), snapshot.partial) == (["Alder Clinic"], True)
    assert "robots.txt disallows 2" in snapshot.notes[0]
    assert sorted(request.path for request in site.seen) == ["/Alder", "/moved", "/robots.txt"]
    assert clock.now() - started >= 60


@pytest.mark.parametrize("answer", [reply(status=404), reply(status=403), reply("User-agent: other\nDisallow: /")])
def test_a_site_with_no_rules_for_us_is_crawled_whole(crawl, answer):
    assert len(crawl(answer).listings) == 2


@pytest.mark.parametrize("answer", [reply(status=503), reply("User-agent: *\nDisallow: /")])
def test_a_site_that_allows_nothing_or_cannot_say_is_not_crawled(site, crawl, answer):
    with pytest.raises(FeedError, match=r"robots\.txt"):
        crawl(answer)
    assert {request.path for request in site.seen} == {"/robots.txt"}
