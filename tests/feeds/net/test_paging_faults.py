"""Each way in which a source fails, through the real command: exit 3, and nothing is removed."""

import json

import psycopg
import pytest
from click.testing import CliRunner

from invented_feeds import (
    TREES,
    bundle,
    clinic_node,
    fhir_clinics,
    ndjson,
    outcome,
    qhp_facility,
    registry_page,
    registry_result,
    web_page,
)
from loopback import reply, serving
from oneclinic.cli.main import main

# The second part holds so few clinics that losing it would not trip the guard against a mass drop.
FIRST, SECOND = range(8), range(8, 10)
FIRST_PAGE, SECOND_PAGE = bundle(fhir_clinics(FIRST), "/page2"), bundle(fhir_clinics(SECOND))
TABLE = "id,name,street,zip\n" + "".join(f"{n},{TREES[n]} Clinic,{n + 1} Example Ave,62701\n" for n in range(10))
QUERY = "/api/?version=2.1&enumeration_type=NPI-2&city=x&limit=200&skip="


def facilities(numbers):
    return [qhp_facility(f"{TREES[n]} Clinic", f"{n + 1} Example Ave") for n in numbers]


def pages(numbers):
    return web_page([clinic_node(f"{TREES[n]} Clinic", f"{n + 1} Example Ave") for n in numbers])


def results(numbers):
    return registry_page([registry_result(n) for n in numbers])


def manifest(**fields):
    outputs = [{"type": "Organization", "url": url, **fields} for url in ("/1.ndjson", "/2.ndjson")]
    return {"transactionTime": "2026-06-01", "output": outputs}


SOURCES = {
    "fhir": "/Organization",
    "bulk": "/$export",
    "qhp": "/index.json",
    "crawl": "/urls.txt",
    "registry": "/api/?version=2.1&city=x",
    "table": "/list.csv",
}


def healthy(url):
    return {
        "/Organization": reply(FIRST_PAGE),
        "/page2": reply(SECOND_PAGE),
        "/$export": reply(status=202, Content_Location="/status"),
        "/status": reply(manifest()),
        "/1.ndjson": reply(ndjson(fhir_clinics(FIRST))),
        "/2.ndjson": reply(ndjson(fhir_clinics(SECOND))),
        "/index.json": reply({"provider_urls": ["/1.json", "/2.json"]}),
        "/1.json": reply(facilities(FIRST)),
        "/2.json": reply(facilities(SECOND)),
        "/urls.txt": reply(f"{url}/1.html\n{url}/2.html\n"),
        "/1.html": reply(pages(FIRST)),
        "/2.html": reply(pages(SECOND)),
        QUERY + "0": reply(results(range(200))),
        "/api/": reply(results(range(200, 202))),
        "/list.csv": reply(TABLE),
    }


def endless_registry(handler):
    skip = int(handler.path.rpartition("=")[2])
    reply(results(range(skip, skip + 200)))(handler)


def endless_empty_pages(handler):
    reply(bundle([], f"/page2?{len(handler.server.seen)}"))(handler)


def to_another_host(handler):
    reply(bundle(fhir_clinics(FIRST), handler.server.other.url + "/elsewhere"))(handler)


MAINTENANCE = reply("<html><title>Down for maintenance</title></html>")

# name: (feed, path, reply, part of the message)
FAULTS = {
    "429 for good": ("fhir", "/page2", reply(status=429, Retry_After=0), "HTTP 429"),
    "429 for a day": ("fhir", "/page2", reply(status=429, Retry_After=86400), "asks for a wait"),
    "403 as a quota": ("fhir", "/page2", reply(status=403), "HTTP 403"),
    "500": ("fhir", "/page2", reply(status=500), "HTTP 500"),
    "expired cursor": ("fhir", "/page2", reply(outcome(), 410), "HTTP 410"),
    "search refused": ("fhir", "/Organization", reply(outcome(), 400), "need a filter"),
    "bare outcome with 200": ("fhir", "/page2", reply(outcome()), "error with HTTP 200"),
    "fatal outcome in a Bundle": ("fhir", "/page2", reply(bundle([outcome()])), "error with HTTP 200"),
    "HTML with 200": ("fhir", "/page2", MAINTENANCE, "not JSON"),
    "falsely empty": ("fhir", "/Organization", reply(bundle([], total=0)), ""),
    "page repeated": ("fhir", "/page2", reply({**FIRST_PAGE, "link": []}), "repeats an earlier page"),
    "link loop": ("fhir", "/page2", reply(bundle(fhir_clinics([8]), "/page2")), "links back"),
    "endless empty pages": ("fhir", "/page2", endless_empty_pages, "nothing new"),
    "short total": ("fhir", "/Organization", reply(bundle(fhir_clinics(FIRST), total=10)), "only 8 of 10"),
    "silent cap": ("fhir", "/page2", reply(bundle(fhir_clinics(range(10, 1002)))), "hidden cap"),
    "next link to another host": ("fhir", "/Organization", to_another_host, "allow_hosts"),
    "dropped page": ("fhir", "/page2", reply(json.dumps(SECOND_PAGE)[:99], length=999), "broke off"),
    "dropped page with no length": ("fhir", "/page2", reply(json.dumps(SECOND_PAGE)[:99], length=False), "cut short"),
    "export failed": ("bulk", "/status", reply(outcome(), 500), "HTTP 500"),
    "export file dropped": ("bulk", "/2.ndjson", reply(ndjson(fhir_clinics([8])), length=999), "broke off"),
    "export file short": ("bulk", "/status", reply(manifest(count=8)), "2 of the 8"),
    "dead index": ("qhp", "/index.json", reply(status=404), "HTTP 404"),
    "one file refused": ("qhp", "/2.json", reply(status=403), "HTTP 403"),
    "one file empty": ("qhp", "/2.json", reply([]), "holds no providers"),
    "one file an error with 200": ("qhp", "/2.json", reply({"error": "busy"}), "error reply"),
    "one file malformed": ("qhp", "/2.json", reply(json.dumps(facilities(SECOND))[:-9]), "cut short"),
    "one file dropped": ("qhp", "/2.json", reply(facilities([8]), length=999), "broke off"),
    "one page fails": ("crawl", "/2.html", reply(status=503), "HTTP 503"),
    "one page not found": ("crawl", "/2.html", reply(status=404), "HTTP 404"),
    "one page an error with 200": ("crawl", "/2.html", MAINTENANCE, "error page"),
    "one page dropped": ("crawl", "/2.html", reply(pages(SECOND)[:99], length=False), "broke off"),
    "Errors with 200": ("registry", "/api/", reply({"Errors": [{"number": "04"}]}), "error from the NPPES registry"),
    "last page repeated": ("registry", "/api/", reply(results(range(200))), "repeats an earlier page"),
    "six full pages": ("registry", "/api/", endless_registry, "cap of 1,200"),
    "no results": ("registry", QUERY + "0", reply(results([])), ""),
    "200 with no rows": ("table", "/list.csv", reply(TABLE.splitlines()[0] + "\n"), ""),
    "table dropped at a line's end": ("table", "/list.csv", reply(TABLE[: TABLE.index("9,")], length=999), "broke off"),
}


@pytest.fixture(scope="module")
def source():
    with serving() as server, serving() as server.other:
        yield server


def sync(url, source, day, *feeds):
    arguments = [f"{feed}={source.url}{SOURCES[feed]}" for feed in feeds]
    return CliRunner().invoke(main, ["sync", *arguments, "--db", url, "--as-of", f"2026-06-0{day}", "--json"])


def live(url):
    with psycopg.connect(url) as conn:
        return [
            conn.execute(query).fetchall()
            for query in (
                "SELECT feed, source_id FROM oneclinic.listing WHERE gone_run IS NULL ORDER BY 1, 2",
                "SELECT clinic_id FROM oneclinic.clinic WHERE status = 'active' ORDER BY 1",
            )
        ]


@pytest.fixture(scope="module")
def first_night(new_database, source):
    with new_database() as url:
        source.routes = healthy(source.url)
        result = sync(url, source, 1, *SOURCES)
        assert result.exit_code == 0, result.output
        assert len(live(url)[0]) == 5 * 10 + 202
        yield url


@pytest.fixture
def url(new_database, first_night):
    with new_database(template=first_night) as copy:
        yield copy


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_on_two_nights_removes_nothing_and_exits_3(url, source, fault):
    feed, path, answer, message = FAULTS[fault]
    source.routes = healthy(source.url) | {path: answer}
    before = live(url)
    for day in (2, 3):
        result = sync(url, source, day, feed)
        assert result.exit_code == 3, result.output
        assert message in result.output
        assert json.loads(result.stdout)["feeds"][0]["missing"] == 0
    assert live(url) == before
    assert source.other.seen == []


def test_the_same_two_nights_do_remove_what_a_whole_snapshot_lacks(url, source):
    source.routes = healthy(source.url) | {"/page2": reply(bundle(fhir_clinics([8])))}
    before = live(url)
    assert [sync(url, source, day, "fhir").exit_code for day in (2, 3)] == [0, 0]
    assert len(live(url)[0]) == len(before[0]) - 1
