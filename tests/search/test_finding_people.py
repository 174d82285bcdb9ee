"""Practitioners in the samples: search, show, export and the pages."""

import json

import pytest
from starlette.testclient import TestClient

from oneclinic.errors import UsageError
from oneclinic.web.app import create_app

KATHERINE, LISTING = "Katherine Anne Thistlewood, MD", "crawl:260c0b430752"


@pytest.fixture(scope="module")
def client(sample_directory):
    return TestClient(create_app(sample_directory), base_url="http://localhost")


@pytest.mark.parametrize(
    "query", ["dr thistlewood pediatrics", "kate thistlewood", "thistlewood md", "dr k thistlwood", "2846577239"]
)
def test_a_doctor_gives_her_clinic(sample_directory, query):
    [hit] = sample_directory.search(query)
    assert (hit.display_name, [each.display_name for each in hit.practitioners]) == (
        "Willow Bend Pediatrics",
        [KATHERINE],
    )


def test_the_rest_of_the_query_must_fit_the_role(sample_directory):
    def towns(query):
        return sorted(hit.city.title() for hit in sample_directory.search(query) if hit.practitioners)

    assert towns("dr brindlecott") == ["Champaign", "Decatur"]
    assert towns("dr brindlecott decatur") == ["Decatur"]
    assert towns("dr brindlecott dentist") == []


def test_a_doctor_at_no_clinic_gets_a_notice(sample_directory):
    assert [each.kind for each in sample_directory.search_page("dr ashgrovel").notices] == ["practitioner"]


def test_people_come_nearest_first_and_the_filters_hold_for_one_role(sample_directory):
    find = sample_directory.search_practitioners
    everyone = find("kids doctor", near="62704")
    assert [each.roles[0].miles for each in everyone.hits] == sorted(each.roles[0].miles for each in everyone.hits)
    assert (everyone.total, everyone.hits[0].display_name) == (3, KATHERINE)
    assert find("kids doctor", near="62704", limit=1, offset=2).hits == everyone.hits[2:]
    [therapist] = find("bill brindlecot", zip="625").hits
    assert {role.city.title() for role in therapist.roles} == {"Decatur"}
    assert find("brindlecott in champaign", zip="625").total == find("dr nobody pediatrics").total == 0
    with pytest.raises(UsageError, match="licence"):
        find("brindlecott", licence_status="open")


def test_commands_say_practitioner(sample_url, run_cli):
    def run(*words):
        result = run_cli(*words, "--db", sample_url)
        assert result.exit_code == 0, result.output
        return result.stdout

    person = json.loads(run("show", LISTING, "--json"))
    assert "clinic_id" not in json.dumps(person | {"roles": []})
    assert {each["practitioner_id"] for each in person["listings"]} == {person["practitioner_id"]}
    assert KATHERINE in run("show", person["roles"][0]["clinic_id"])
    assert "Willow Bend Pediatrics" in run("show", person["practitioner_id"][:8])
    assert f"With {KATHERINE}" in run("search", "dr thistlewood")
    assert "1 of 1 practitioner." in run("search", "--practitioners", "thistlewood")
    pair = ["{feed}:{source_id}".format(**each) for each in person["sources"][:2]]
    for words in (("why", *pair), ("review", "split", LISTING, LISTING, "--dry-run")):
        assert "clinic" not in run(*words) + run(*words, "--json")


def test_the_exports_join(sample_directory):
    people, roles, clinics = map(sample_directory.frame, ("practitioners", "roles", "clinics"))
    assert set(roles["practitioner_id"]) == set(people["practitioner_id"])
    assert set(roles["clinic_id"].dropna()) < set(clinics["clinic_id"])


def test_pages_and_api(client, sample_directory):
    person = sample_directory.show(LISTING)
    for path in (f"/clinics/{LISTING}", f"/?q={person.id}"):
        assert client.get(path).url.path == f"/practitioners/{person.id}"
    assert f'href="/clinics/{person.roles[0].clinic_id}"' in client.get(f"/practitioners/{person.id}").text
    for path in (f"/clinics/{person.roles[0].clinic_id}", "/?q=dr+thistlewood", "/?q=thistlewood&practitioners=true"):
        assert f'href="/practitioners/{person.id}"' in client.get(path).text
    assert (
        "These are two practitioners" in client.get("/compare", params={"a": LISTING, "b": "crawl:3fa3b1d80e77"}).text
    )
    assert "Nadia Lornbright" in client.get("/compare", params={"a": LISTING, "b": "lornbright"}).text
    assert client.get(f"/api/clinics/{LISTING}").json()["practitioner_id"] == person.id
    found = client.get("/api/practitioners?specialty=pediatrics&limit=1")
    assert (found.headers["X-Total-Count"], len(found.json())) == ("3", 1)
