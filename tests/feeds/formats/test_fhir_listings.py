"""What payers put where the specification allows, but a plain reading would not look."""

import pyarrow
import pytest

from invented_feeds import (
    NPI,
    OTHER_NPI,
    by_id,
    coded,
    fhir,
    fhir_address,
    fhir_clinics,
    names,
    ndjson,
    read,
    ref,
    saved,
)
from oneclinic.errors import FeedError

NETWORK = fhir("Organization", "net", name="Prairie Network", type=coded("ntwk"))
GOLD = fhir("InsurancePlan", "gold", name="Gold", network=[ref("Organization/net")])


def npi(number):
    return [{"system": "http://hl7.org/fhir/sid/us-npi", "value": number}]


def location(name=None, manager=None, **fields):
    fields |= {"managingOrganization": ref(f"Organization/{manager}")} if manager else {}
    return fhir("Location", "here", name=name, address=fhir_address(), **fields)


def affiliation(organization="plains", **fields):
    who = ref(f"Organization/{organization}")
    return fhir(
        "OrganizationAffiliation",
        organization,
        participatingOrganization=who,
        location=[ref("Location/here")],
        **fields,
    )


def role(url="http://example.org/network-reference", **fields):
    network = {"url": url, "valueReference": ref("Organization/net")}
    return fhir("PractitionerRole", "r", extension=[network], specialty=coded("207RC0000X"), **fields)


PLAINS = fhir("Organization", "plains", name="Plains Health", identifier=npi(NPI))
TENANT = fhir("Organization", "elk", name="Elk Podiatry")


@pytest.fixture
def joined(tmp_path):
    return lambda *resources: by_id(read(saved(tmp_path / "all.ndjson", ndjson([NETWORK, GOLD, *resources]))))


def identity(row):
    return row["name"], row["other_names"], row["npi"]


def test_a_location_gives_its_own_name_and_npi(joined):
    listings = joined(PLAINS, location("Heron Walk-In", identifier=npi(OTHER_NPI)), affiliation())
    assert identity(listings["plains/here"]) == ("Heron Walk-In", ["Plains Health"], OTHER_NPI)


@pytest.mark.parametrize(
    "label", ["40 EXAMPLE AVE-62701", "Main Office", "Springfield Location 2", "Medical Arts Building", "Uptown"]
)
def test_a_label_is_not_a_clinics_name(joined, label):
    assert identity(joined(PLAINS, location(label), affiliation())["plains/here"]) == ("Plains Health", [], NPI)


def test_a_hospital_stays_when_a_tenant_moves_in_and_keeps_its_name_and_npi(joined):
    listings = joined(PLAINS, TENANT, location("Plains Health West", "plains", identifier=npi(NPI)), affiliation("elk"))
    assert {key: identity(row) for key, row in listings.items()} == {
        "elk/here": ("Elk Podiatry", [], None),
        "plains/here": ("Plains Health West", ["Plains Health"], NPI),
    }
    assert list(joined(PLAINS, TENANT, location("Elk Podiatry", "plains"), affiliation("elk"))) == ["elk/here"]


AT, OF = {"location": [ref("Location/here")]}, {"organization": ref("Organization/plains")}


@pytest.mark.parametrize(
    "resources",
    [
        [PLAINS, location(), role("http://example.org/plannet-ParticipatingNetwork-extension", **AT, **OF)],
        [{**PLAINS, "address": [fhir_address()]}, role(**OF)],
        [PLAINS, location(manager="plains"), role(**OF)],
        [PLAINS, location(manager="plains"), role(**AT)],
    ],
)
def test_a_role_gives_its_plan_and_specialty_to_the_one_site_that_it_can_mean(joined, resources):
    assert [(row["plans"], row["specialty"]) for row in joined(*resources).values()] == [(["Gold"], "207RC0000X")]


def test_a_role_that_could_mean_either_of_two_clinics_gives_nothing(joined):
    listings = joined(PLAINS, TENANT, location(), affiliation(), affiliation("elk"), role(**AT))
    assert [row["plans"] for row in listings.values()] == [[], []]


QUALIFIED = {
    "url": "http://example.org/qualification",
    "extension": [{"url": "code", "valueCodeableConcept": coded("261QR0200X")[0]}],
}


@pytest.mark.parametrize(
    ("resources", "specialty"),
    [
        ([{**PLAINS, "extension": [QUALIFIED]}, affiliation()], "261QR0200X"),
        ([PLAINS, affiliation(code=coded("laboratory", "roles"))], "Laboratory"),
        (
            [
                PLAINS,
                fhir(
                    "HealthcareService", "s", providedBy=OF["organization"], category=coded("dent", "categories"), **AT
                ),
            ],
            "Dental",
        ),
        ([PLAINS, affiliation(code=coded("laboratory", "roles"), specialty=coded("207RC0000X"))], "207RC0000X"),
    ],
)
def test_other_codes_stand_in_for_a_specialty(joined, resources, specialty):
    assert joined(location(), *resources)["plains/here"]["specialty"] == specialty


def test_only_the_current_address_and_phone_count(joined):
    past, future = {"period": {"end": "2021-03"}}, {"period": {"start": "2030-01-01"}}
    addresses = [fhir_address("2 Old Rd") | past, fhir_address(), fhir_address("3 New Rd") | future]
    phones = [{"system": "phone", "value": "217-555-0101", **past}, {"system": "phone", "value": "217-555-0102"}]
    listings = joined({**PLAINS, "address": addresses, "telecom": phones})
    assert [(row["street"], row["phone"]) for row in listings.values()] == [("40 Example Ave", "217-555-0102")]


def test_bent_types_are_read_as_meant(joined):
    address = {"line": "40 Example Ave", "city": ["Springfield"], "postalCode": 62701}
    bent = fhir(
        "Organization",
        7,
        name="Elk\ud800",
        address=[address, None],
        telecom={"system": "phone", "value": 2175550102},
        active="false",
    )
    (row,) = joined(bent).values()
    assert [row[key] for key in ("name", "street", "city", "zip", "phone", "network_status")] == [
        *("Elk", "40 Example Ave", "Springfield", "62701", "2175550102", "ended")
    ]


def test_a_zstandard_file_is_read_unless_it_is_cut(tmp_path):
    packed, path = (
        pyarrow.compress(ndjson(fhir_clinics([0, 1])).encode(), "zstd", asbytes=True),
        tmp_path / "a.ndjson.zst",
    )
    path.write_bytes(packed)
    assert names(read(tmp_path)) == ["Alder Clinic", "Birch Clinic"]
    path.write_bytes(packed[:-5])
    with pytest.raises(FeedError, match=r"a\.ndjson\.zst"):
        read(tmp_path)
