"""A practitioner's record."""

import json

import polars as pl

from invented_people import people_listings
from oneclinic.canonical.records import canonical_records
from oneclinic.kinds import KINDS
from oneclinic.model.listings import PERSON
from oneclinic.normalize.listings import normalize
from oneclinic.records import Person
from oneclinic.vocabulary.specialties import load_vocabulary


def record(*rows, prefer=None):
    listings = people_listings([{"feed": f"feed{number}"} | row for number, row in enumerate(rows)])
    listings = normalize(KINDS, listings, load_vocabulary()).with_columns(clinic_id=pl.lit("p1"))
    found = canonical_records(KINDS, listings, load_vocabulary(), prefer).row(0, named=True)
    return found | json.loads(found["person"]) | {"lineage": json.loads(found["lineage"])}


def test_the_name_is_put_together_from_the_fullest_parts():
    found = record(
        {"first_name": "J", "last_name": "O'QUILL-001", "credential": "FACC", "gender": "male"},
        {"name": "Dr. José M. O'Quill Jr., M.D.", "licence": "036-0042", "licence_state": "Illinois"},
        {
            "first_name": "JOSE",
            "middle_name": "MARIA",
            "last_name": "OQUILL",
            "licence": "360042",
            "licence_state": "IL",
        },
    )
    assert found["display_name"] == "José Maria O'Quill Jr., MD, FACC"
    assert (found["gender"], found["licences"], found["other_names"]) == ("M", ["IL 036-0042"], [])
    origins = {field: found["lineage"][field]["feed"] for field in ("name", "middle_name", "gender")}
    assert origins == {"name": "feed1", "middle_name": "feed2", "gender": "feed0"}


def test_no_rule_for_clinics_garbles_a_person():
    found = record({"first_name": "ANN", "last_name": "MCHEART CO", "credential": "PA"}, {"name": "Ann McHeart Co"})
    assert (found["display_name"], found["specialties"]) == ("Ann McHeart Co, PA", [])


def test_a_former_surname_loses_to_the_present_one_and_a_preference_beats_both():
    old = {"first_name": "Ann", "last_name": "Wickfield"}
    rows = old, old, {"first_name": "Ann", "last_name": "Tam", "former_last_name": "Wickfield"}
    assert (record(*rows)["name"], record(*rows)["other_names"]) == ("Ann Tam", ["Ann Wickfield"])
    assert record(*rows, prefer={"name": ["feed0"]})["name"] == "Ann Wickfield"


def test_a_listing_shows_every_particular():
    assert Person.__struct_fields__ == PERSON
