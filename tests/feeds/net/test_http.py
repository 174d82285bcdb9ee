import gzip
import logging
import threading
import time
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from loopback import in_turn, reply
from oneclinic.errors import FeedError
from oneclinic.feeds.net import http
from oneclinic.feeds.net.hosts import Hosts, shown
from oneclinic.feeds.net.http import Web
from oneclinic.settings import FeedSettings

TOKEN = "s3cret-t0ken"


@pytest.fixture(autouse=True)
def token(monkeypatch):
    monkeypatch.setenv("FEED_TOKEN", TOKEN)


def fetched(url, **settings):
    with Web(FeedSettings(source=url, **settings)) as web:
        return web.local(url).read_bytes()


def forever(start, piece, pause):
    def send(handler):
        handler.wfile.write(start)
        while True:
            handler.wfile.write(piece)
            time.sleep(pause)

    return send


def test_a_file_is_fetched_once_and_deleted_afterwards(site):
    site.routes["/list.csv"] = reply(gzip.compress(b"one") + gzip.compress(b"two"), 202, Content_Encoding="gzip")
    url = site.url + "/list.csv"
    with Web(FeedSettings(source=url)) as web:
        path = web.local(url)
        assert (web.local(url), path.name, path.read_bytes()) == (path, "list.csv", b"onetwo")
    assert not path.exists()
    assert [request.headers["Accept"] for request in site.seen] == ["*/*"]


@pytest.mark.parametrize(
    "fault",
    [
        reply(status=500),
        reply(status=403, Retry_After=0),
        reply(b"par", length=100),
        reply(gzip.compress(b"whole")[:-6], Content_Encoding="gzip"),
        lambda handler: None,
    ],
)
def test_a_passing_fault_is_retried_and_a_lasting_one_ends(site, fault):
    site.routes = {"/passing": in_turn(fault, fault, reply(b"whole")), "/lasting": fault}
    assert fetched(site.url + "/passing") == b"whole"
    site.seen.clear()
    with pytest.raises(FeedError, match="After 4 tries"):
        fetched(site.url + "/lasting")
    assert len(site.seen) == 4


@pytest.mark.parametrize("status", [204, 206, 400, 401, 403, 404])
def test_a_final_answer_is_not_retried(site, status):
    site.routes["/"] = reply(status=status)
    with pytest.raises(FeedError, match=f"HTTP {status}"):
        fetched(site.url + "/")
    assert len(site.seen) == 1


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_waited_for(site, clock, as_date):
    later = format_datetime(datetime.now(UTC) + timedelta(seconds=200), usegmt=True)
    site.routes["/"] = in_turn(reply(status=429, Retry_After=later if as_date else 200), reply(b"ok"))
    started = clock.now()
    assert fetched(site.url + "/") == b"ok"
    assert 150 < clock.now() - started <= 201


def test_too_long_a_wait_is_refused_at_once(site):
    site.routes["/"] = reply(status=429, Retry_After=86400)
    with pytest.raises(FeedError, match="wait of 86,400 s"):
        fetched(site.url + "/")
    assert len(site.seen) == 1


@pytest.mark.parametrize("start", [b"HTTP/1.1 200 OK\r\n\r\n", b"HTTP/1.1 200 OK\r\nX-Slow: "])
def test_a_dripping_body_or_header_times_out(site, start):
    site.routes["/"] = forever(start, b"x", 0.01)
    with pytest.raises(FeedError, match=r"timed out.+After 2 tries"):
        fetched(site.url + "/", timeout=0.1)


@pytest.mark.parametrize(
    "body",
    [
        forever(b"HTTP/1.1 200 OK\r\n\r\n", b"x" * 65536, 0),
        reply(gzip.compress(bytes(8 << 20)), Content_Encoding="gzip"),
        reply(length=1 << 40),
    ],
)
def test_an_endless_or_swelling_body_is_refused(site, monkeypatch, body):
    monkeypatch.setattr(http, "DOWNLOAD_BYTES", 1 << 20)
    site.routes["/"] = body
    with pytest.raises(FeedError, match="larger than the limit of 1 MiB"):
        fetched(site.url + "/")


def test_a_body_that_unpacks_out_of_all_proportion_is_refused(site):
    site.routes["/"] = reply(gzip.compress(bytes(1 << 20)) * 40, Content_Encoding="gzip")
    with pytest.raises(FeedError, match="times its size"):
        fetched(site.url + "/")


def test_another_host_needs_allowing_and_never_gets_the_token(site, other_site):
    site.routes = {
        "/": reply(status=302, Location="/moved"),
        "/moved": reply(status=307, Location=other_site.url + "/f"),
    }
    other_site.routes["/f"] = reply(b"ok")
    with pytest.raises(FeedError, match="allow_hosts"):
        fetched(site.url + "/", token_env="FEED_TOKEN")
    assert other_site.seen == []

    assert (
        fetched(site.url + "/", token_env="FEED_TOKEN", allow_hosts=[other_site.url.removeprefix("http://")]) == b"ok"
    )
    assert {request.headers["Authorization"] for request in site.seen} == {f"Bearer {TOKEN}"}
    assert "Authorization" not in other_site.seen[0].headers


@pytest.mark.parametrize(("target", "message"), [("/", "redirects more than"), ("file:///nowhere.csv", "not an http")])
def test_a_redirect_cannot_loop_or_name_a_file(site, target, message):
    site.routes["/"] = reply(status=302, Location=target)
    with pytest.raises(FeedError, match=message):
        fetched(site.url + "/")


def test_a_link_stays_encrypted_and_only_the_feeds_host_gets_credentials():
    base = "https://payer.invalid/fhir"
    hosts = Hosts(FeedSettings(source=base))
    assert hosts.gets_credentials("https://PAYER.invalid:443/next")
    assert not hosts.gets_credentials("http://payer.invalid/next")
    assert hosts.follow("http://payer.invalid:80/a.json?at=a%2Fb|2", base) == "https://payer.invalid/a.json?at=a%2Fb|2"
    for url in ("https://payer.invalid:8443/", "https://payer.invalid@other.invalid/", "http://other.invalid/"):
        assert not hosts.gets_credentials(url)
        with pytest.raises(FeedError, match="not followed"):
            hosts.follow(url, base)


def test_secrets_stay_out_of_messages_and_logs(site, caplog):
    caplog.set_level(logging.DEBUG)
    site.routes["/list"] = reply(status=500)
    with pytest.raises(FeedError) as failure:
        fetched(site.url.replace("//", "//me:s3cret@") + "/list?key=s3cret", token_env="FEED_TOKEN")
    assert f"{site.url}/list" in str(failure.value)
    assert "s3cret" not in f"{failure.value} {caplog.text}"
    assert shown("https://me:pw@host.invalid/a;jsessionid=1?key=2#3") == "https://host.invalid/a"


@pytest.mark.parametrize("value", ["", "two\nlines"])
def test_an_unusable_token_is_named_before_any_request(site, monkeypatch, value):
    monkeypatch.setenv("FEED_TOKEN", value)
    with pytest.raises(FeedError, match="token_env"):
        fetched(site.url, token_env="FEED_TOKEN")
    assert site.seen == []


def test_four_requests_run_at_once_and_no_more(site):
    together, running, counts = threading.Barrier(http.CONCURRENCY, timeout=20), [], []

    def send(handler):
        running.append(handler)
        counts.append(len(running))
        together.wait()
        running.remove(handler)
        reply(handler.path)(handler)

    site.routes["/"] = send
    with Web(FeedSettings(source=site.url)) as web:
        bodies = web.each(lambda n: web.local(f"{site.url}/?{n}").read_text(), range(12))
    assert bodies == [f"/?{n}" for n in range(12)]
    assert max(counts) == http.CONCURRENCY
