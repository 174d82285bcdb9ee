"""The JSON API, and the server's life beside syncs and restarts."""

import json
import re
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import psycopg
import pytest

from nightly import clinic
from oneclinic.directory import Directory
from oneclinic.settings import Settings
from oneclinic.store import connection
from oneclinic.store.publish import recorded_run
from oneclinic.sync import publish
from oneclinic.web import schema
from small_directory import FEEDS, days_ago, write_feeds

MERGE = {"verdict": "merge", "a": "registry:r3", "b": "payer:p3"}


def test_search_gives_the_array_of_the_command(serve, sample_url, run_cli):
    site = serve(sample_url)
    for filters in (
        {},
        {"specialty": "dental", "plan": "Larkspur Gold HMO", "state": "Illinois", "limit": 3},
        {"near": "62704", "miles": 40, "zip": "627", "licence_status": "open"},
    ):
        options = [f"--{name.replace('_', '-')}={value}" for name, value in filters.items()]
        printed = json.loads(run_cli("search", "kids teeth", *options, "--json", "--db", sample_url).stdout)
        assert printed and site.get("/api/search", params={"q": "kids teeth", **filters}).json() == printed


def test_decisions_are_made_refused_and_undone_and_old_ids_redirect(site, small, tmp_path):
    made = site.post("/api/decisions", json=MERGE | {"reason": "it moved"})
    assert (made.status_code, made.json()["author"], made.json()["pending"]) == (201, "api", True)
    refused = site.post("/api/decisions", json=MERGE | {"verdict": "separate"})
    assert refused.status_code == 409 and "contradict" in refused.json()["detail"]
    assert site.get("/api/decisions").json() == [made.json()]

    small.sync(write_feeds(tmp_path))
    merged = site.get("/api/clinics/payer:p3").json()
    moved = site.get(f"/api/clinics/{merged['merged_from'][0]}")
    assert (moved.status_code, moved.headers["Location"]) == (307, f"/api/clinics/{merged['clinic_id']}")
    assert site.get("/api/why", params={"a": MERGE["a"], "b": MERGE["b"]}).json()["same_clinic"]
    undo = f"/api/decisions/{made.json()['decision_id']}"
    assert (site.delete(undo).json()["ended"], site.delete(undo).status_code) == ("undone", 409)


def test_a_split_cuts_where_it_was_asked_although_every_pair_shares_a_key(serve, nights, db_url):
    feeds = {name: [clinic(1)] for name in "abcde"}
    nights.sync(0, **feeds)
    site, split = serve(db_url), f"/api/clinics/{nights.ids()['a:c1']}/split"
    for listings, status in (([], 400), ([f"{name}:c1" for name in feeds], 400), (["a:c2"], 409)):
        assert site.post(split, json={"listings": listings}).status_code == status
    nights.directory.decide("merge", "d:c1", "e:c1")
    assert site.post(split, json={"listings": ["b:c1"], "version": "0-seen"}).status_code == 409
    nights.directory.undo()
    assert nights.directory.decisions() == []

    assert len(site.post(split, json={"listings": ["b:c1", "d:c1"]}).json()) == 1
    assert nights.sync(1, **feeds).clinics.active == 2
    assert [each.feed for each in nights.directory.show("b:c1").sources] == ["b", "d"]


def test_the_description_is_complete_and_its_page_is_local(site):
    described = site.get("/openapi.json")
    schemas = described.json()["components"]["schemas"]
    assert set(re.findall(r"#/components/schemas/(\w+)", described.text)) == set(schemas)
    assert set(schemas["Hit"]["properties"]) == set(site.get("/api/search?q=lakeview").json()[0])
    page = site.get("/docs").text
    assert all(path in page for path in described.json()["paths"]) and "://" not in page


def test_health_names_a_troubled_feed(site, small, tmp_path):
    assert site.get("/api/health").json()["status"] == "ok"
    small.sync(write_feeds(tmp_path, payer=""))
    health = site.get("/api/health").json()
    assert (health["status"], health["troubled_feeds"], health["clinics"]) == ("degraded", ["payer"], 7)
    assert re.search("payer (failed|was held)", site.get("/runs").text)


def test_it_answers_from_the_last_directory_while_a_sync_is_writing(site, small, tmp_path, monkeypatch):
    def harbor():
        return site.get("/api/search?q=harbor+foot").json()[0]["name"]

    def look_then_end(*arguments, **options):
        seen.extend([harbor(), "has been running" in site.get("/runs").text])
        seen.append(site.post("/api/decisions", json=MERGE).status_code)
        end_run(*arguments, **options)

    seen, end_run = [], publish.end_run
    monkeypatch.setattr(publish, "end_run", look_then_end)
    small.sync(write_feeds(tmp_path, crawl=FEEDS["crawl"].replace("Foot Care", "Foot Center")))
    assert (seen, harbor()) == (["Harbor Foot Care", True, 201], "Harbor Foot Center")
    assert [each.pending for each in small.decisions()] == [True]


def test_it_recovers_after_the_database_restarts(serve, tmp_path):
    owner = Directory(tmp_path / "db", Settings())
    with ExitStack() as stack:
        stack.callback(owner.database.server.stop)
        owner.sync(write_feeds(tmp_path))
        site = serve(owner.database.server.url())
        with ThreadPoolExecutor(8) as clients:  # so that the pool holds many connections that will be dead
            before = list(clients.map(lambda _: site.get("/api/search?q=lakeview").json(), range(40)))
        owner.database.server.stop()
        owner.database.server.url()
        assert site.get("/api/search?q=lakeview").json() == before[0]


def test_an_outage_is_reported_and_then_passes(serve, small_url, server, monkeypatch):
    def admit(allowed):
        name = psycopg.conninfo.conninfo_to_dict(small_url)["dbname"]
        with psycopg.connect(server.url(), autocommit=True) as conn:
            conn.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS {allowed}")
            conn.execute("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s", [name])

    monkeypatch.setattr(connection, "POOL_WAIT_SECONDS", 1)
    site = serve(small_url)
    assert site.get("/runs").status_code == 200
    admit(False)
    health = site.get("/api/health")
    assert (health.status_code, health.json()["status"]) == (503, "unavailable")
    assert "The directory is unavailable" in site.get("/review").text
    admit(True)
    assert any(site.get("/api/health").status_code == 200 for _ in range(20))


@pytest.mark.parametrize("is_migrated", [True, False])
def test_an_empty_directory_says_what_to_do(serve, db_url, is_migrated):
    if is_migrated:
        with Directory(db_url, Settings()).database.connection():
            pass
    site = serve(db_url)
    for path in ("/", "/?q=dentist", "/runs"):
        assert "<code>oneclinic sync</code>" in site.get(path).text
    assert ("Nothing to review" if is_migrated else "oneclinic sync") in site.get("/review").text


def test_an_unknown_parameter_is_refused_and_the_reference_has_meanings_and_examples_that_work(serve, sample_copy_url):
    site = serve(sample_copy_url)
    refused = site.get("/api/search?q=dentist&city=Peoria")
    assert refused.status_code == 400 and '"city"' in refused.json()["detail"]
    described = site.get("/openapi.json").json()
    assert all(
        field["description"]
        for record in described["components"]["schemas"].values()
        for field in record["properties"].values()
    )
    examples = tomllib.loads(Path(schema.__file__).with_name("reference.toml").read_text())["examples"]
    for route, example in examples.items():
        target, _, body = example.partition(" ")
        answer = site.request(route.split()[0], target, json=json.loads(body) if body else None)
        assert answer.is_success, (route, answer.text)
    assert "<dt>Example</dt>" in site.get("/docs").text


def test_a_row_is_matched_and_a_misspelled_field_is_refused(site, small):
    row = {"name": "Lakeview Pediatrics", "street": "40 Example Ave", "zip": 62701}
    found = site.post("/api/match", json=row).json()
    assert (found["verdict"], found["clinic_id"]) == ("match", small.show("registry:r1").clinic_id)
    assert site.post("/api/match/rows", json={"rows": [row]}).json() == [found]
    assert site.post("/api/match", json=row | {"adress": "x"}).status_code == 400


def test_a_killed_sync_keeps_health_degraded_until_a_sync_succeeds(site, small, small_url, tmp_path, run_cli):
    def degraded():
        return {
            site.get("/api/health").json()["status"] == "degraded",
            site.get("/api/status").json().get("health") == "degraded",
            "Degraded" in run_cli("status", "--runs", 0, "--db", small_url).stdout,
            *("The last sync failed" in site.get(path).text for path in ("/", "/runs")),
        }

    with small.database.connection() as conn, recorded_run(conn, "sync", days_ago(0)):
        assert degraded() == {False}
        conn.execute("SELECT pg_advisory_unlock_all()")  # as when its process dies
    assert degraded() == {True}
    small.correct("registry:r3", {"hours": "Mon 9-5"})
    assert site.post("/apply").status_code == 303
    assert (small.pending_decisions(), degraded()) == (0, {True})
    small.remove_feed("crawl")
    meanwhile = set()
    small.sync(write_feeds(tmp_path), progress=lambda stage, *_: stage == "Publishing" and meanwhile.update(degraded()))
    assert (meanwhile, degraded()) == ({True}, {False})


def test_a_failed_feed_outlasts_applying_and_a_failed_apply_does_not(site, small, tmp_path):
    with (
        pytest.raises(KeyboardInterrupt),
        small.database.connection() as conn,
        recorded_run(conn, "apply", days_ago(0)),
    ):
        raise KeyboardInterrupt
    assert site.get("/api/health").json()["detail"] == "The last run failed."
    small.apply()
    assert site.get("/api/health").json()["status"] == "ok"
    small.sync(write_feeds(tmp_path, payer=""))
    small.apply()
    assert site.get("/api/health").json()["troubled_feeds"] == ["payer"]
