import random

import pytest

from invented_feeds import (
    NPI,
    OTHER_NPI,
    bundle,
    by_id,
    coded,
    fhir,
    fhir_address,
    fhir_clinics,
    names,
    ndjson,
    outcome,
    read,
    ref,
    saved,
)
from loopback import in_turn, reply
from oneclinic.errors import FeedError
from oneclinic.feeds import limits
from oneclinic.feeds.formats.fhir.resources import TYPES

NETWORK = fhir("Organization", "net", name="Prairie Network", type=coded("ntwk"))
PAYER = fhir("Organization", "payer", name="Prairie Health", type=coded("payer"), address=[fhir_address("1 Payer Plz")])
GOLD = fhir("InsurancePlan", "gold", name="Gold", plan=[{"network": [ref("Organization/net")]}])
CLINIC = fhir("Organization", "alder", name="Alder Clinic", alias=["Alder"], address=[fhir_address("PO Box 1")])
HERE = fhir("Location", "here", name="40 EXAMPLE AVE-62701", status="active", address=fhir_address())
THERE = fhir("Location", "there", address=fhir_address("9 Other Rd"))


def affiliation(**fields):
    usual = {"participatingOrganization": ref("Organization/alder"), "location": [ref("Location/here")]}
    return fhir("OrganizationAffiliation", "a", **{**usual, "network": [ref("Organization/net")], **fields})


def role(organization, location="here"):
    network = {"url": "http://example.org/network-reference", "valueReference": ref("Organization/net")}
    where = {"organization": ref(f"Organization/{organization}"), "location": [ref(f"Location/{location}")]}
    return fhir("PractitionerRole", "r", extension=[network], specialty=coded("207RC0000X"), **where)


DIRECTORY = [NETWORK, PAYER, GOLD, CLINIC, HERE, affiliation(specialty=coded("261QP2300X"))]


@pytest.fixture
def joined(tmp_path):
    return lambda *resources: read(saved(tmp_path / "all.ndjson", ndjson(resources)))


def test_a_listing_is_an_organization_at_a_location_in_any_order(joined):
    landlord = fhir("Organization", "lord", name="Big Store", type=coded("bus"))
    service = fhir("HealthcareService", "s", providedBy=ref("Organization/alder"), location=[ref("Location/there")])
    resources = [*DIRECTORY, landlord, service, {**THERE, "managingOrganization": ref("Organization/lord")}]
    listings = by_id(joined(*resources))
    assert {key: (row["name"], row["street"], row["plans"], row["specialty"]) for key, row in listings.items()} == {
        "alder/here": ("Alder Clinic", "40 Example Ave", ["Gold"], "261QP2300X"),
        "alder/there": ("Alder Clinic", "9 Other Rd", [], None),
    }
    random.Random(0).shuffle(resources)
    assert by_id(joined(*resources)) == listings


@pytest.mark.parametrize(
    ("change", "plans"),
    [
        ({"period": {"start": "1900-01-01", "end": "2099-12-31"}}, ["Gold"]),
        ({"period": {"end": "2026-06"}}, ["Gold"]),
        ({"period": {"end": "2026-05-31T23:00:00Z"}}, []),
        ({"period": {"start": "2026-07-01"}}, []),
        ({"active": False}, []),
        ({"participatingOrganization": None, "organization": ref("Organization/alder")}, ["Gold"]),
        ({"participatingOrganization": {"extension": [{}]}, "organization": ref("Organization/alder")}, ["Gold"]),
    ],
)
def test_an_ended_affiliation_is_out_of_network_and_not_closed(joined, change, plans):
    listings = joined(NETWORK, GOLD, CLINIC, HERE, affiliation(**change), role("alder")).listings
    assert listings.select("plans", "status").rows() == [(plans, None)]


@pytest.mark.parametrize(
    ("active", "location", "claims"),
    [
        (True, "active", (None, "active")),
        (False, "active", (None, "ended")),
        (True, "inactive", (None, "ended")),
        (True, "suspended", ("suspended", "active")),
    ],
)
def test_an_inactive_record_is_about_the_network_and_keeps_its_plans(joined, active, location, claims):
    site = [{**CLINIC, "active": active}, {**HERE, "status": location}, affiliation()]
    assert joined(NETWORK, GOLD, *site).listings.select("status", "network_status", "plans").rows() == [
        (*claims, ["Gold"])
    ]
    assert joined(*site).listings.select("status", "network_status").rows() == [claims]


def test_a_role_speaks_only_where_the_clinic_is_silent_and_the_payer_is_no_clinic(joined):
    snapshot = joined(*DIRECTORY, THERE, role("alder"), role("alder", "there"), role("payer", "there"))
    assert {key: (row["specialty"], row["plans"]) for key, row in by_id(snapshot).items()} == {
        "alder/here": ("261QP2300X", ["Gold"]),
        "alder/there": ("207RC0000X", ["Gold"]),
    }
    assert snapshot.skipped == 3  # the clinician, the payer and the network


@pytest.mark.parametrize(
    "reference",
    [
        ref("https://payer.invalid/fhir/Organization/alder/_history/2"),
        ref("urn:uuid:1"),
        ref("Organization?identifier=tax|77"),
        {"identifier": {"system": "tax", "value": "77"}},
        ref("#alder"),
    ],
)
def test_every_kind_of_reference_resolves(joined, reference):
    clinic = {**CLINIC, "address": [], "identifier": [{"system": "tax", "value": "77"}]}
    is_contained = reference == ref("#alder")
    entries = [{"resource": {**HERE, "managingOrganization": reference, "contained": [clinic] * is_contained}}]
    entries += [{"fullUrl": "urn:uuid:1", "resource": clinic}] * (not is_contained)
    listings = joined({"resourceType": "Bundle", "type": "collection", "entry": entries}).listings
    assert listings.select("name", "street").rows() == [("Alder Clinic", "40 Example Ave")]


@pytest.mark.parametrize(
    "mark",
    [
        {"system": "http://hl7.org/fhir/sid/us-npi"},
        {"system": "http://terminology.hl7.org/NamingSystem/npi"},
        {"type": coded("NPI")[0]},
        {"assigner": {"display": "CMS"}},
    ],
)
def test_only_a_marked_identifier_is_the_npi(joined, mark):
    identifiers = [{"system": "own", "value": OTHER_NPI}, {**mark, "value": NPI}]
    assert joined({**CLINIC, "identifier": identifiers}).listings["npi"].to_list() == [NPI]


def test_closures_text_specialties_and_dangling_references(joined):
    unknown = {**coded("UNK", "http://terminology.hl7.org/CodeSystem/v3-NullFlavor")[0], "text": "Urgent Care"}
    tie = affiliation(location=[ref("Location/here"), ref("Location/lost")], specialty=[unknown])
    area = fhir("Location", "area", name="Illinois", address={"state": "IL"})
    snapshot = joined(NETWORK, CLINIC, {**HERE, "status": "inactive"}, tie, area, {**THERE, "name": "9 OTHER RD-62701"})
    assert snapshot.listings.select("network_status", "specialty", "plans").rows() == [
        ("ended", "Urgent Care", ["Prairie Network"])
    ]
    assert sorted(snapshot.rejects["source_id"]) == ["alder/lost", "there"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (ndjson([GOLD]), "holds FHIR InsurancePlan resources but no Organization"),
        (ndjson(DIRECTORY)[:-30], "cut short"),
        (bundle([CLINIC, outcome()]), r"server's error \(x: too many\)"),
        ({"transactionTime": "2026", "output": [{"type": "Patient", "url": "p.ndjson"}]}, "lists no Organization"),
    ],
)
def test_what_is_not_a_directory_is_named(tmp_path, content, message):
    with pytest.raises(FeedError, match=message):
        read(saved(tmp_path / "file.json", content))


def test_a_folder_that_lost_a_type_is_incomplete(tmp_path):
    saved(tmp_path / "Organization.ndjson", ndjson([CLINIC]))
    saved(tmp_path / "OrganizationAffiliation.ndjson", ndjson([affiliation()]))
    with pytest.raises(FeedError, match="no Location resources"):
        read(tmp_path)


def test_saved_pages_are_whole_only_with_every_link(tmp_path, site):
    first = saved(tmp_path / "1.json", bundle(fhir_clinics([0]), f"{site.url}/2", f"{site.url}/1"))
    saved(tmp_path / "3.json", bundle(fhir_clinics([2]), None, f"{site.url}/3"))
    assert read(first).partial
    with pytest.raises(FeedError, match="was not saved"):
        read(tmp_path)
    saved(tmp_path / "2.json", bundle(fhir_clinics([1]), f"{site.url}/3", f"{site.url}/2"))
    assert (len(read(tmp_path).listings), read(tmp_path).partial, site.seen) == (3, False, [])


def serve_directory(site, base="/fhir"):
    for kind in TYPES:
        if found := [resource for resource in DIRECTORY if resource["resourceType"] == kind]:
            site.routes[f"{base}/{kind}"] = reply(bundle(found))


@pytest.mark.parametrize(
    "dislike", [reply(outcome()), reply(bundle([outcome()])), reply(bundle([])), reply(status=400)]
)
def test_a_server_that_dislikes_the_page_size_is_asked_without_it(site, joined, dislike):
    serve_directory(site)
    site.routes["/fhir/InsurancePlan?_count=100"] = dislike
    assert by_id(read(site.url + "/fhir")) == by_id(joined(*DIRECTORY))


def test_a_base_of_any_name_is_crawled_for_types_that_it_offers_or_not(site):
    serve_directory(site, "/api")
    offered = [{"type": kind} for kind in ("Organization", "Location", "OrganizationAffiliation")]
    site.routes["/api/metadata"] = reply(fhir("CapabilityStatement", "c", rest=[{"resource": offered}]))
    assert read(site.url + "/api").listings["plans"].to_list() == [["Gold"]]
    site.routes["/api/InsurancePlan"] = reply(outcome(), 500)
    assert read(site.url + "/api").listings["plans"].to_list() == [["Prairie Network"]]
    del site.routes["/api/OrganizationAffiliation"]
    with pytest.raises(FeedError, match="HTTP 404"):
        read(site.url + "/api", format="fhir")


@pytest.mark.parametrize(
    ("kind", "message"), [("Location", "no Location"), ("OrganizationAffiliation", "nobody in them")]
)
def test_a_falsely_empty_type_is_incomplete(site, kind, message):
    serve_directory(site)
    site.routes[f"/fhir/{kind}"] = reply(bundle([]))
    with pytest.raises(FeedError, match=message):
        read(site.url + "/fhir")


@pytest.mark.parametrize("total", [0, 2, 4])
def test_overlaps_empty_pages_low_totals_and_a_passing_fault_are_borne(site, total):
    site.routes = {
        "/Organization": reply(bundle([*fhir_clinics([0, 1]), outcome("warning")], "/p?at=a%2Fb|2", total=total)),
        "/p": in_turn(reply(status=403), reply(outcome()), reply({**bundle([], "/last"), "entry": None})),
        "/last": reply(bundle(fhir_clinics([1, 2, 3]), total=total)),
    }
    snapshot = read(site.url + "/Organization")
    assert (len(snapshot.listings), snapshot.partial) == (4, False)
    assert site.seen[1].path == "/p?at=a%2Fb|2"
    assert read(site.url + "/Organization?_lastUpdated=gt2026").partial


def test_endless_pages_stop_at_the_limit(site, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PAGES", 5)
    site.routes["/Organization"] = lambda handler: reply(bundle(fhir_clinics([len(site.seen)]), f"?{len(site.seen)}"))(
        handler
    )
    with pytest.raises(FeedError, match="limit of 5 pages"):
        read(site.url + "/Organization")


def test_a_server_cannot_echo_the_token_into_a_message(site, monkeypatch):
    monkeypatch.setenv("FEED_TOKEN", "s3cret")
    site.routes["/Organization"] = reply(outcome(diagnostics="bad token s3cret\x1b[2J"))
    with pytest.raises(FeedError, match=r"bad token \*\*\*\[2J"):
        read(site.url + "/Organization", token_env="FEED_TOKEN")


def test_a_bulk_export_is_started_polled_and_checked(site):
    outputs = [{"type": "Organization", "url": "/o.ndjson", "count": 2}, {"type": "Patient", "url": "/patients.ndjson"}]
    manifest = {"transactionTime": "2026-06-01", "output": outputs, "error": []}
    site.routes = {
        "/$export": reply(status=202, Content_Location=site.url + "/status"),
        "/status": in_turn(reply(status=202, Retry_After=0), reply(manifest)),
        "/o.ndjson": reply(ndjson(fhir_clinics([0, 1]))),
        "/errors.ndjson": reply(ndjson([outcome()])),
    }
    assert names(read(site.url + "/$export")) == ["Alder Clinic", "Birch Clinic"]
    assert site.seen[0].headers["Prefer"] == "respond-async"
    assert [request.path for request in site.seen[1:]] == ["/status", "/status", "/o.ndjson"]
    assert not read(site.url + "/status").partial
    assert read(site.url + "/$export?_since=2026").partial

    site.routes["/status"] = reply({**manifest, "outcome": [{"url": "/errors.ndjson"}]})
    with pytest.raises(FeedError, match="server's error"):
        read(site.url + "/status")
    site.routes |= {"/status": reply(manifest), "/o.ndjson": reply(ndjson(fhir_clinics([0])), length=False)}
    with pytest.raises(FeedError, match="1 of the 2 resources"):
        read(site.url + "/status")
    assert read(site.url + "/o.ndjson").partial
