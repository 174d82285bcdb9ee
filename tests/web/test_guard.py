"""What the server refuses, and what it keeps out of its log."""

import logging
import signal
import subprocess
import sys

import httpx
import pytest

from oneclinic.directory import Directory
from oneclinic.errors import UsageError
from oneclinic.web import access
from oneclinic.web.access import Access
from oneclinic.web.app import listen

TOKEN = "an-invented-token-for-tests"
MERGE = {"verdict": "merge", "a": "registry:r3", "b": "payer:p3", "author": "tester"}


def test_a_foreign_host_is_refused(site):
    def status(host):
        return site.get("/api/search?q=lakeview", headers={"Host": host}).status_code

    foreign = ["other.example", "localhost.other.example", "other.example@localhost", "localhost/x", "[", "192.0.2.1"]
    assert {status(host) for host in foreign} == {400}
    assert {status(host) for host in ("localhost:8000", "LOCALHOST", "[::1]:1", "127.0.0.1")} == {200}


def test_an_exposed_server_answers_to_addresses_and_allowed_names_only():
    exposed = Access("0.0.0.0", ["Clinics.example"], TOKEN)
    hosts = ["192.0.2.1:8000", "clinics.example", "other.example", ""]
    assert [exposed.knows_host(host) for host in hosts] == [True, True, False, False]


def test_cross_site_writes_are_refused(site, small):
    number = small.decide("separate", "registry:r2", "payer:p2").decision_id
    clinic_id = small.show("payer:p1").clinic_id
    for headers in (
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Referer": "https://other.example/page"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        answers = [
            site.post("/decisions", data=MERGE, headers=headers),
            site.post(f"/decisions/{number}/undo", headers=headers),
            site.post(f"/clinics/{clinic_id}/split", data={"listing": "payer:p1", "author": "x"}, headers=headers),
            site.post("/api/decisions", json=MERGE, headers=headers),
            site.delete(f"/api/decisions/{number}", headers=headers),
        ]
        assert {answer.status_code for answer in answers} == {403}
    assert [each.ended for each in small.decisions(ended=True)] == [None]
    assert site.post("/api/decisions", json=MERGE, headers={"Origin": str(site.base_url)}).status_code == 201


@pytest.mark.parametrize("exposure", [{"address": "0.0.0.0"}, {"address": ""}, {"host_names": ["clinics.example"]}])
def test_there_is_no_exposure_without_a_token(exposure):
    with pytest.raises(UsageError, match="ONECLINIC_TOKEN"):
        Access(**exposure)


def test_the_command_refuses_a_missing_or_short_token_before_it_listens(run_cli, small_url, monkeypatch):
    monkeypatch.setattr("oneclinic.web.app.listen", lambda *_: pytest.fail("it tried to listen"))
    for token in (None, " ", "hunter2"):
        result = run_cli("serve", "--host", "0.0.0.0", "--db", small_url, env={"ONECLINIC_TOKEN": token})
        assert result.exit_code == 2
        assert "ONECLINIC_TOKEN" in result.stderr and "hunter2" not in result.output


def test_a_missing_or_wrong_token_gets_nothing(serve, small_url, small):
    site = serve(small_url, Access(token=TOKEN))
    for headers in (
        {},
        {"Authorization": f"Bearer {TOKEN}x"},
        {"Authorization": "Bearer é".encode()},
        {"Cookie": "oneclinic_session=99999999999.é".encode()},
        {"Cookie": f"oneclinic_session={Access(token=TOKEN[::-1]).new_session()}"},
    ):
        for path in ("/api/search?q=lakeview", "/api/health", "/openapi.json"):
            assert site.get(path, headers=headers).status_code == 401
        assert site.get("/runs", headers=headers).headers["Location"] == "/login?back=%2Fruns"
        assert site.post("/decisions", data=MERGE, headers=headers).status_code == 401
    assert small.decisions() == []
    assert site.get("/api/search?q=lakeview", headers={"Authorization": f"Bearer {TOKEN}"}).status_code == 200
    for back in ("//other.example", "https://other.example", "/\\other.example", "/\t/other.example"):
        assert site.post("/login", data={"token": TOKEN, "back": back}).headers["Location"] == "/"


def test_a_session_ends(monkeypatch):
    guarded = Access(token=TOKEN)
    assert guarded.admits("", guarded.new_session())
    monkeypatch.setattr(access, "SESSION_SECONDS", -1)
    assert not guarded.admits("", guarded.new_session())


def test_bad_requests_get_a_reason(site):
    json = {"Content-Type": "application/json"}
    half_a_character = b'{"verdict": "merge", "a": "registry:r3", "b": "payer:p3", "reason": "\\ud800"}'
    for answer, status in [
        (site.post("/api/decisions", json=MERGE | {"reason": "x" * 300_000}), 413),
        (site.post("/api/decisions", content=iter([b" " * 100_000] * 3), headers=json), 413),
        (site.get("/api/search", params={"q": "x" * 17_000}), 414),
        (site.get("/api/search?q=a%00"), 400),
        (site.get("/api/search?q=a&limit=1001"), 400),
        (site.get("/api/search?q=a&near=62701&miles=nan"), 400),
        (site.get("/api/search"), 400),
        (site.post("/api/decisions", content=b"{", headers=json), 400),
        (site.post("/api/decisions", content=half_a_character, headers=json), 400),
        (site.post("/api/decisions", json=MERGE | {"a": "registry:\0"}), 404),
        (site.post("/decisions", data=MERGE | {"author": " "}), 400),
        (site.get("/?q=a&miles=far"), 400),
        (site.get("/review?feed=none"), 404),
        (site.post("/review", data={"move": "sideways"}), 400),
        (site.get(f"/runs/{10**30}"), 404),
        (site.get("/nowhere"), 404),
    ]:
        assert answer.status_code == status, answer.url
        assert "default-src 'none'" in answer.headers["Content-Security-Policy"]


def test_an_unforeseen_fault_logs_its_place_but_not_its_words(site, monkeypatch, caplog):
    monkeypatch.setattr(Directory, "search_page", lambda _, query, **__: {}[query])
    with caplog.at_level(logging.INFO, "oneclinic.web"):
        answer = site.get("/api/search?q=private+matter")
    assert answer.status_code == 500
    assert "KeyError" in caplog.text and "private" not in caplog.text + answer.text


def test_the_command_serves_loopback_and_logs_no_query_listing_or_token(small_url, monkeypatch):
    monkeypatch.setenv("ONECLINIC_TOKEN", TOKEN)
    command = [sys.executable, "-m", "oneclinic", "serve", "--port", "0", "--db", small_url]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split(" at ")[1].split()[0]
            assert url.startswith("http://127.0.0.1:")
            with httpx.Client(base_url=url, follow_redirects=True, trust_env=False, timeout=60) as client:
                assert "Lakeview" in client.post("/login", data={"token": TOKEN, "back": "/?q=lakeview"}).text
                assert client.get("/clinics/registry:lakeview").status_code == 404
        finally:
            server.send_signal(signal.SIGINT)
        log = "".join(server.communicate())
    assert server.returncode == 0
    assert '"route": "/login"' in log and "Traceback" not in log
    assert "lakeview" not in log.lower() and TOKEN not in log


def test_a_port_in_use_is_named(run_cli, small_url, monkeypatch):
    monkeypatch.setattr("oneclinic.web.app.warm_up", lambda _: None)
    with listen("127.0.0.1", 0) as taken:
        result = run_cli("serve", "--port", taken.getsockname()[1], "--db", small_url)
    assert result.exit_code == 1 and "--port" in result.stderr
