"""Coordinates, websites, hours, languages, new patients and plan ids in the formats that are not tables."""

import pytest

from invented_feeds import coded, fhir, fhir_address, ndjson, qhp_facility, read, ref, saved, web_page
from oneclinic.errors import FeedError

FIELDS = ("latitude", "longitude", "website", "hours", "languages", "accepting_patients")


def new_patients(code):
    answer = {"url": "acceptingPatients", "valueCodeableConcept": coded(code)[0]}
    return {"url": "http://example.org/StructureDefinition/newpatients", "extension": [answer]}


def test_fhir(tmp_path):
    weekdays = {"daysOfWeek": ["mon", "tue", "wed", "fri"], "openingTime": "08:00:00", "closingTime": "17:00:00"}
    at_both = {"location": [ref("Location/here"), ref("Location/there")], "network": [ref("Organization/net")]}
    resources = [
        fhir("Organization", "alder", name="Alder Clinic", telecom=[{"system": "url", "value": "https://a.example"}]),
        fhir(
            "Location",
            "here",
            address=fhir_address(),
            position={"latitude": 39.801, "longitude": "-89.644"},
            telecom=[{"system": "url", "value": "https://a.example/here"}],
            hoursOfOperation=[weekdays, {"daysOfWeek": ["sat"], "allDay": True}],
            extension=[new_patients("existptonly")],
        ),
        fhir("Location", "there", address=fhir_address("9 Other Rd"), position={"latitude": 15, "longitude": 3}),
        fhir(
            "HealthcareService",
            "s",
            providedBy=ref("Organization/alder"),
            location=at_both["location"],
            communication=[*coded("es"), {"text": "Polish"}],
            availableTime=[{"daysOfWeek": ["sun"], "availableStartTime": "09:00:00", "availableEndTime": "12:00:00"}],
            extension=[new_patients("nopt"), new_patients("newpt")],
        ),
        fhir("OrganizationAffiliation", "a", participatingOrganization=ref("Organization/alder"), **at_both),
        fhir("InsurancePlan", "1", name="Gold", identifier=[{"value": "99IL01"}], network=at_both["network"]),
    ]
    snapshot = read(saved(tmp_path / "all.ndjson", ndjson(resources)))
    hours = "Mon-Wed 08:00-17:00; Fri 08:00-17:00; Sat 24 hours"
    assert snapshot.listings.select(FIELDS).rows() == [
        (39.801, -89.644, "https://a.example/here", hours, ["Polish", "Spanish"], False),
        (None, None, "https://a.example", "Sun 09:00-12:00", ["Polish", "Spanish"], True),
    ]
    assert snapshot.listings.select("plans", "plan_ids").row(0) == (["Gold"], ["99IL01=Gold"])
    assert snapshot.bad_coordinates == 1


def test_json_ld(tmp_path):
    def clinic(name, *streets, **more):
        addresses = [{"streetAddress": street, "postalCode": "62701"} for street in streets]
        geo = {"latitude": 39.801, "longitude": "-89.644"}
        return {"@type": "MedicalClinic", "name": name, "address": addresses, "geo": geo, **more}

    specified = [
        {"dayOfWeek": ["https://schema.org/Monday", "Tuesday"], "opens": "9:00", "closes": "17:00"},
        {"dayOfWeek": "Sunday", "opens": "00:00", "closes": "00:00"},
        {"dayOfWeek": "Friday", "opens": "09:00", "closes": "11:00", "validThrough": "2026-12-25"},
    ]
    spoken = [{"@type": "Language", "name": "Spanish"}, "en-US"]
    nodes = [
        clinic("Alder", "1 Elm St", url="https://a.example", openingHoursSpecification=specified, knowsLanguage=spoken),
        clinic("Birch", "2 Elm St", "3 Oak St", openingHours=["Mo-Th 08:00-17:00"], isAcceptingNewPatients=False),
    ]
    assert read(saved(tmp_path / "page.html", web_page(*nodes))).listings.select(FIELDS).rows() == [
        (39.801, -89.644, "https://a.example", "Mon-Tue 09:00-17:00", ["English", "Spanish"], None),
        *[(None, None, None, "Mon-Thu 08:00-17:00", [], False)] * 2,
    ]


def test_qhp(tmp_path):
    answers = {"Alder": "accepting", "Birch": "not accepting", "Cedar": "accepting in some locations"}
    records = [qhp_facility(name, accepting=answer, languages=["English"]) for name, answer in answers.items()]
    path = saved(tmp_path / "providers.json", [*records, qhp_facility("Alder", languages=["Hmong"])])
    assert read(path).listings.select("languages", "accepting_patients").rows() == [
        (["English", "Hmong"], True),
        (["English"], False),
        (["English"], None),
    ]
    with pytest.raises(FeedError, match="`keep` is only for the columns of a table"):
        read(path, keep=["type"])


def test_a_fhir_feed_takes_its_values_and_refuses_keep(tmp_path):
    file = saved(tmp_path / "a.ndjson", ndjson([fhir("Location", "here", name="Alder Clinic", address=fhir_address())]))
    assert read(file, values={"plans": "Gold"}).listings["plans"].to_list() == [["Gold"]]
    with pytest.raises(FeedError, match="`keep` is only for the columns of a table"):
        read(file, keep=["Region"])
