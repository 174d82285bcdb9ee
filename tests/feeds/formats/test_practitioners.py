"""People and their roles in NPPES, QHP, FHIR and JSON-LD, and what is never stored of them from any format."""

import polars as pl
import psycopg
import pytest

from invented_feeds import (
    NPI,
    OTHER_NPI,
    bundle,
    clinic_node,
    coded,
    fhir,
    fhir_address,
    names,
    ndjson,
    nppes_csv,
    nppes_row,
    people,
    qhp_address,
    qhp_facility,
    qhp_plan,
    read,
    ref,
    registry_page,
    registry_result,
    saved,
    web_page,
)
from loopback import reply
from oneclinic.directory import Directory
from oneclinic.feeds.formats.nppes.files import PERSON_HEADERS
from oneclinic.settings import FeedSettings, Settings

HOME, BORN, TAX_ID = "77 Hearthside Ln", "1961-07-23", "987-65-4320"
MAILING = {"mail": "Provider First Line Business Mailing Address", "tax": "Employer Identification Number (EIN)"}

NETWORK = fhir("Organization", "net", name="Prairie Network", type=coded("ntwk"))
PAYER = fhir("Organization", "payer", name="Prairie Health", type=coded("payer"))
CLINIC = fhir("Organization", "alder", name="Alder Clinic")
HERE, THERE = (fhir("Location", at, address=fhir_address(f"{len(at)} Example Ave")) for at in ("here", "there"))
PAT = fhir(
    "Practitioner",
    "pat",
    identifier=[
        {"system": "http://hl7.org/fhir/sid/us-ssn", "value": TAX_ID},
        {"system": "x/sid/us-npi", "value": NPI},
    ],
    name=[{"use": "maiden", "family": "Case"}, {"family": "Ames", "given": ["Pat", "Q"]}],
    qualification=[{"code": {"text": "MD"}, "identifier": [{"type": coded("SL")[0], "value": "036-1"}]}],
    birthDate=BORN,
    address=[fhir_address(HOME)],
)


def role(id_="r", at=("here",), **fields):
    extension = [
        {"url": "x/network-reference", "valueReference": ref("Organization/net")},
        {"url": "x/newpatients", "extension": [{"valueCodeableConcept": coded("nopt")[0]}]},
    ]
    usual = {"practitioner": ref("Practitioner/pat"), "organization": ref("Organization/alder"), "extension": extension}
    return fhir("PractitionerRole", id_, location=[ref(f"Location/{each}") for each in at], **usual | fields)


def nppes_person(**fields):
    row = nppes_row(OTHER_NPI, "", entity="1", first_name="PAT", last_name="AMES", mail=HOME, tax=TAX_ID, **fields)
    return nppes_csv("main", nppes_row(), row, more=PERSON_HEADERS | MAILING)


def registry_person(**fields):
    basic = {"first_name": "PAT", "last_name": "AMES", "middle_name": "--", "sex": "F"}
    return registry_result(7, enumeration_type="NPI-1", basic=basic, **fields)


@pytest.fixture
def joined(tmp_path):
    return lambda *resources, **settings: read(saved(tmp_path / "all.ndjson", ndjson(resources)), **settings)


def test_nppes_gives_people_only_when_asked(tmp_path):
    licences = {"licence1": "111", "licence_state1": "MO", "licence2": "222", "licence_state2": "IL"}
    main = nppes_person(taxonomy2="208000000X", primary2="Y", other_last_name="CASE", other_last_type="1", **licences)
    saved(tmp_path / "npidata_pfile.csv", main)
    saved(tmp_path / "pl_pfile.csv", nppes_csv("locations", {"npi": OTHER_NPI, "street": "9 OTHER RD"}))
    assert (names(read(tmp_path)), read(tmp_path).skipped) == (["ALDER CLINIC LLC"], 2)
    snapshot = read(tmp_path, practitioners=True)
    assert people(snapshot, "name", "street", "licence", "licence_state", "former_last_name") == [
        ("PAT AMES", street, "222", "IL", "CASE") for street in ("40 EXAMPLE AVE", "9 OTHER RD")
    ]
    assert snapshot.listings.filter(pl.col("person").is_null()).equals(read(tmp_path).listings)


def test_the_registry_is_asked_for_people_only_when_they_are_wanted(site):
    person = registry_person(taxonomies=[{"code": "208000000X", "license": "222", "state": "IL"}])
    site.routes["/api/"] = lambda handler: reply(
        registry_page([person if "NPI-1" in handler.path else registry_result(1)])
    )(handler)
    query = f"{site.url}/api/?version=2.1&city=Springfield"
    assert (names(read(query)), len(site.seen)) == (["CLINIC 1"], 1)
    snapshot = read(query, practitioners=True)
    assert names(snapshot) == ["CLINIC 1", "PAT AMES"]
    assert people(snapshot, "street", "gender", "licence") == [("8 EXAMPLE AVE", "F", "222")]


def test_a_qhp_individual_is_at_each_address_and_leaves_a_practice_its_id(tmp_path):
    addresses = [qhp_address(), qhp_address("9 Other Rd")]
    person = {"npi": NPI, "type": "INDIVIDUAL", "name": {"first": "Pat", "last": "Ames"}, "addresses": addresses}
    path = saved(tmp_path / "p.json", [qhp_facility(npi=NPI), person | {"plans": [qhp_plan("gold")]}])
    snapshot = read(path)
    assert people(snapshot, "name", "street", "plans") == [("Pat Ames", at["address"], ["gold"]) for at in addresses]
    assert snapshot.listings["source_id"].n_unique() == 3
    assert snapshot.listings.head(1).equals(read(path, practitioners=False).listings)


def test_a_fhir_role_is_a_listing_at_each_location(joined):
    twice = role(at=("here", "there"), organization=ref("Organization/payer")), role(at=("here", "there"))
    snapshot = joined(*twice, NETWORK, PAYER, CLINIC, HERE, THERE, PAT)
    assert people(snapshot, "street", "organization", "plans", "accepting_patients") == [
        (f"{house} Example Ave", "Alder Clinic", ["Prairie Network"], False) for house in (4, 5)
    ]
    assert set(people(snapshot, "name", "npi", "credential", "licence", "former_last_name")) == {
        ("Pat Q Ames", NPI, "MD", "036-1", "Case")
    }


def test_fhir_roles_that_have_ended_or_lack_a_half(joined):
    ended = joined(NETWORK, CLINIC, HERE, PAT, role(period={"end": "2020"}))
    assert people(ended, "plans", "network_status") == [([], "ended")]
    assert people(joined(CLINIC, HERE, PAT), "name", "street") == [("Pat Q Ames", None)]
    assert people(joined(CLINIC, HERE, PAT, delta=True), "name") == []
    stranger = joined(CLINIC, HERE, PAT, role(practitioner=ref("Practitioner/lee")))
    assert stranger.rejects["reason"].to_list() == ["refers to a Practitioner that the source lacks"]
    displayed = joined(CLINIC, HERE, role(practitioner=ref("Practitioner/lee") | {"display": "Lee Case"}))
    assert people(displayed, "name") == [("Lee Case",)]


@pytest.mark.parametrize(
    ("key", "left"),
    [("PractitionerRole/r", 3), ("Practitioner/pat", 2), ("Location/here", 2), ("Organization/alder", 0)],
)
def test_a_fhir_deletion_names_the_stored_roles(joined, key, left):
    stored = joined(CLINIC, HERE, THERE, PAT, role(), role("s", ["there"])).listings
    delta = joined(
        {"resourceType": "Bundle", "type": "transaction", "entry": [{"request": {"method": "DELETE", "url": key}}]}
    )
    assert (len(stored), len(stored.filter(~delta.deletes(pl.col("source_id"))))) == (4, left)


@pytest.mark.parametrize("wanted", [None, False])
def test_a_fhir_server_is_asked_for_practitioners_only_when_they_are_wanted(site, wanted):
    for resource in (CLINIC, HERE, PAT, role()):
        site.routes[f"/fhir/{resource['resourceType']}"] = reply(bundle([resource]))
    snapshot = read(f"{site.url}/fhir", practitioners=wanted)
    assert names(snapshot) == ["Alder Clinic"] + ["Pat Q Ames"] * (wanted is None)
    assert any("/Practitioner?" in seen.path for seen in site.seen) == (wanted is None)


def test_a_page_gives_its_clinicians_and_not_its_writers_or_managers(tmp_path):
    def person(name, **fields):
        return {"@type": "Person", "name": name, **fields}

    staff = [person("Pat Ames", jobTitle="Pediatrician"), person("Lee Case", jobTitle="Office Manager")]
    at_clinic = {"@id": "#clinic"}
    page = web_page(
        clinic_node(employee=staff) | at_clinic,
        {"@type": "MedicalWebPage", "author": {"@id": "#writer"}, "reviewedBy": person("Dr. Read", worksFor=at_clinic)},
        person("Dr. Write", worksFor=at_clinic) | {"@id": "#writer"},
        person("Dr. Idle"),
        {"@type": "IndividualPhysician", "name": "Kim Sample", "practicesAt": at_clinic},
        clinic_node("Zed Other, MD", "9 Other Rd", "Physician"),
    )
    path = saved(tmp_path / "page.html", page)
    assert people(read(path), "name", "street", "organization") == [
        ("Pat Ames", "40 Example Ave", "Alder Clinic"),
        ("Kim Sample", "40 Example Ave", "Alder Clinic"),
        ("Zed Other, MD", "9 Other Rd", None),
    ]
    assert (names(read(path, practitioners=False)), read(path, practitioners=False).skipped) == (["Alder Clinic"], 3)


def test_no_home_birth_date_or_tax_id_reaches_any_table(tmp_path, db_url, caplog):
    caplog.set_level("DEBUG", "oneclinic")
    person = {"first_name": "Pat", "last_name": "Ames"}
    home = {"street": HOME, "city": "Hearthside", "type": "Home"}
    by_tax_id = {"identifier": {"value": TAX_ID}}
    postal = fhir("Location", "post", address=fhir_address(HOME) | {"type": "postal"})
    sources = {
        "mailing.csv": f"First Name,Last Name,Mailing Address,City\nPat,Ames,{HOME},Hearthside\n",
        "practice.csv": f"First Name,Last Name,Practice,Mailing Address\nPat,Ames,Elk Clinic,{HOME}\n",
        "home.csv": f"Name,Home Address,City,About\nPat Ames MD,{HOME},Hearthside,She was born on {BORN}.\n",
        "kept.csv": "SSN,First Name,Last Name,Address,Mailing Address,D.O.B.,Other\n"
        f"{TAX_ID},Pat,Ames,,{HOME},{BORN},{TAX_ID}\n{TAX_ID},Pat,Ames,,{HOME},{BORN},one,too many\n",
        "nested.json": [person | {"addresses": [home, {"street": "1 Pine Way", "city": "Urbana", "type": "Work"}]}],
        "nppes.csv": nppes_person(street=""),
        "api.json": registry_page([registry_person(addresses=[{"address_purpose": "MAILING", "address_1": HOME}])]),
        "qhp.json": [{"type": "INDIVIDUAL", "name": {"first": "Pat", "last": "Ames"}, "addresses": [], "tin": TAX_ID}],
        "fhir.ndjson": ndjson(
            [
                *(PAYER, postal, PAT, PAT | {"id": None, "identifier": PAT["identifier"][:1]}),
                role(at=["post"], organization=None, practitioner=by_tax_id),
                role("s", ["post"], organization=None, practitioner={"identifier": {"value": TAX_ID + "0"}}),
            ]
        ),
        "page.html": web_page(
            clinic_node("Dr. Pat Ames", HOME, "Person", worksFor="Elk Clinic", taxID=TAX_ID, description=BORN)
        ),
    }
    kept = {"columns": {"source_id": "SSN"}, "keep": ["Mailing Address", "D.O.B.", "Other"]}
    feeds = {
        file: FeedSettings(
            source=str(saved(tmp_path / file, content)), practitioners=True, **kept if file == "kept.csv" else {}
        )
        for file, content in sources.items()
    }
    with Directory(db_url, Settings(feeds=feeds)) as directory:
        summary = directory.sync()
    assert [feed.name for feed in summary.feeds if not feed.inserted] == []
    with psycopg.connect(db_url) as conn:
        tables = conn.execute("SELECT relid::regclass::text FROM pg_stat_user_tables").fetchall()
        stored = [conn.execute(f"SELECT each_row::text FROM {table} each_row").fetchall() for (table,) in tables]
    written = f"{stored} {summary} {caplog.text}".lower()
    assert "ames" in written
    assert [value for value in ("hearthside", BORN, TAX_ID) if value in written] == []
