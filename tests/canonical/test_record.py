"""The parts of a record that a directory publishes: places, details, display forms, preferences and lineage."""

import polars as pl
import pytest

from listing_rows import SPRINGFIELD, at, normalized, record, records
from oneclinic.kinds.clinic.record import display_names
from oneclinic.vocabulary.specialties import load_vocabulary

POINT = {"latitude": 39.801, "longitude": -89.644}
HOSPITAL = at("1 Elm St", name="ELM VALLEY HOSPITAL", specialty="General Acute Care", phone="217-555-0100")


def supporters(found, field):
    origin = found["lineage"][field]
    return sorted([origin["feed"], *(found["sources"][position]["feed"] for position in origin.get("also", ()))])


def test_a_missing_state_comes_from_the_zip():
    found = record({"street": "1 Elm St", "zip": "53703"})
    assert (found["state"], found["lineage"]["state"]["rule"]) == ("WI", "state of the ZIP")
    assert record({"zip": "53703", "state": "IL"})["state"] == "IL"


def test_a_missing_zip_comes_from_a_listing_of_that_door_and_not_of_another():
    placed = at("40 Example Ave", zip=None)
    for lender in (SPRINGFIELD, at("40 Exampel Ave")):
        found = record(placed, placed, lender)
        assert (found["street"], found["zip"], found["lineage"]["zip"]["feed"]) == ("40 EXAMPLE AVE", "62701", "feed2")
    for stranger in (at("9 Old Rd"), {"city": "Chatham", "zip": "62629"}):
        assert record(placed, placed, stranger)["zip"] is None


def test_a_clinic_is_placed_by_a_feed_else_by_its_zip_else_by_its_town():
    rows = {
        "only point": at("1 Elm St") | POINT,
        "middle of the ZIP": at("1 Elm St"),
        "middle of the town": {"city": "SPRINGFIELD", "state": "Illinois"},
    }
    for rule, row in rows.items():
        found = record(row)
        assert (found["latitude"], found["longitude"]) == pytest.approx((39.8, -89.65), abs=0.05)
        assert (found["lineage"]["location"]["rule"], found["location_approximate"]) == (rule, "latitude" not in row)
    assert record({"city": "Ft. Wayne", "state": "IN", "zip": "00001"})["latitude"] == pytest.approx(41.07, abs=0.1)
    for unknown in ({"city": "Springfield"}, {"city": "Nowhere Much", "state": "IL"}):
        assert [record(unknown)[name] for name in ("latitude", "location_approximate")] == [None, None]


def test_the_point_of_a_former_address_or_of_another_town_is_not_used():
    current = at("40 Example Ave")
    assert record(current, current, at("9 Old Rd") | POINT)["location_approximate"]
    assert record(current, {"street": "40 Example Ave", "latitude": 41.9, "longitude": -87.6})["location_approximate"]
    assert record(current, current | POINT)["latitude"] == POINT["latitude"]


@pytest.mark.parametrize(
    ("name", "kind", "ids"),
    [
        ("Elm Valley Hospital", "CHILDREN", ["childrens_hospital"]),
        ("Elm Valley Rehabilitation Hospital", "REHABILITATION", ["rehabilitation_hospital"]),
        ("Elm Valley Hospital", "Long Term Care", ["long_term_hospital"]),
        ("Elm Valley Hospital Outpatient Rehab", "REHABILITATION", ["rehabilitation"]),
        ("Elm Valley Clinic", "CHILDREN", ["pediatrics"]),
        ("Elm Valley Hospital Clinic", "PRIMARY CARE CLINIC", ["primary_care"]),
    ],
)
def test_a_hospitals_type_is_a_kind_of_hospital(name, kind, ids):
    assert record({"name": name, "specialty": kind})["specialty_ids"] == ids


def test_a_dental_clinic_that_is_licensed_as_a_community_clinic_is_a_dentist():
    found = record(
        *({"name": "ELM DENTAL CLINIC", "specialty": kind} for kind in ("PRIMARY CARE CLINIC", "Community Clinic"))
    )
    vocabulary = load_vocabulary()
    assert set(found["specialty_ids"]) & set(vocabulary.with_narrower(vocabulary.classify("dentist")))


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("ELM VALLEY HOSPITAL D/P APH", "Acute Psychiatric Hospital"),
        ("ELM VALLEY HOSPITAL MOBILE DENTAL UNIT", None),
        ("ELM VALLEY HOSPITAL OUTPATIENT PHARMACY", None),
        ("ELM VALLEY CONTINUING CARE CENTER", "Skilled Nursing Facility"),
        ("Elm Valley Hospital", "MH"),
    ],
)
def test_a_hospital_does_not_take_a_units_name_floor_or_phone(name, kind):
    unit = at("1 Elm St, 4th Floor", name=name, specialty=kind, phone="217-555-0199")
    found = record(unit, unit, HOSPITAL)
    assert (found["display_name"], found["unit"], found["phone"]) == ("Elm Valley Hospital", None, "+12175550100")
    assert record(unit)["unit"] == "FL 4"


def test_a_clinic_does_not_take_the_name_of_its_van():
    assert (
        record({"name": "Elm Health Center Mobile Dental Unit"}, {"name": "Elm Health Center"})["name"]
        == "Elm Health Center"
    )


def test_the_unit_is_the_one_that_the_name_says():
    other = at("1 Elm St Ste 403", name="Elm Clinic")
    for street in ("1 Elm St Ste 604", "1 Elm St"):
        found = record(other, at(street, name="ELM CLINIC - PACIFIC SUITE 604"))
        assert (found["name"][-3:], found["unit"], found["lineage"]["unit"]["rule"]) == ("604", "604", "in its name")
    assert record(at("1 Elm St", name="STE GENEVIEVE HOSPITAL"))["unit"] is None


def test_a_house_number_without_its_hyphen_is_the_same_door():
    assert record(at("8-13 Elm St"), at("8-13 Elm St"), at("813 Elm St Ste 2"))["unit"] == "2"


def test_lineage_names_every_listing_that_gives_the_value():
    phones = ["217-555-0142", "(217) 555-0142", "217-555-0177", "2175550142", "+1 217 555 0142"]
    found = record(*({"phone": phone, "plans": ["Gold"] * (place < 2)} for place, phone in enumerate(phones)))
    assert supporters(found, "phone") == ["feed0", "feed1", "feed3", "feed4"]
    assert (supporters(found, "plans"), len(supporters(found, "name"))) == (["feed0", "feed1"], 5)


@pytest.mark.parametrize(
    ("cells", "extension"),
    [
        (["217-555-0142 x0123"], "0123"),
        (["(217) 555-0142, Ext. 7", "217-555-0142"], "7"),
        (["217-555-0142 Or 217-555-0143 X 9"], None),
        (["217-555-0143 x9", "217-555-0142", "217-555-0142"], None),
        (["Phone: 217-555-0142 Fax: 217-555-0143"], None),
    ],
)
def test_a_phone_keeps_its_own_extension(cells, extension):
    found = record(*({"phone": cell} for cell in cells))
    assert (found["phone"], found["phone_extension"]) == ("+12175550142", extension)


def test_details_are_put_to_a_vote_and_languages_are_pooled():
    found = record(
        {
            "website": "https://other.example",
            "hours": "Mon 9-5",
            "languages": ["Spanish"],
            "extra": ["Beds=4", 'A "b"=c=d'],
        },
        {"website": "www.elm.example", "hours": "Tue 9-5", "accepting_patients": False, "extra": ["Beds=12"]},
        {"website": "https://elm.example/", "hours": "Tue 9-5", "languages": ["English"], "extra": ["Beds=12"]},
    )
    assert (found["website"], found["hours"], found["accepting_patients"]) == ("https://elm.example/", "Tue 9-5", False)
    assert (found["languages"], found["extra"]) == (["English", "Spanish"], {'A "b"': "c=d", "Beds": "12"})
    assert supporters(found, "website") == supporters(found, "hours") == ["feed1", "feed2"]


@pytest.mark.parametrize(
    "text", ["javascript:alert(1)//a.bc", "data:text/html,a.bc", "pat@elm.example", "See our site"]
)
def test_what_is_no_web_address_stays_out_of_the_record(text):
    assert record({"website": text})["website"] is None


def test_a_plan_is_one_thing_whether_a_feed_gives_its_id_its_name_or_both():
    found = record(
        {"plans": ["Gold", "99IL02"], "plan_ids": ["99IL01=Gold", "99IL02="]},
        {"plans": ["99IL01"], "plan_ids": ["99IL01="]},
        {"plans": ["Gold", "99IL01", "Basic"]},
    )
    assert (found["plans"], found["plan_ids"]) == (["99IL02", "Basic", "Gold"], ["99IL01", "99IL02"])
    assert found["plan_details"] == [{"id": "99IL01", "name": "Gold"}, {"id": "99IL02", "name": None}]


def test_a_preferred_feed_wins_each_field_that_it_gives():
    many = at(
        "1 Elm St Ste 1", name="Elm Clinic", phone="217-555-0101", specialty="Urology", plans=["Gold"], hours="9-5"
    )
    many |= POINT | {"website": "elm.example", "languages": ["English"], "accepting_patients": True, "extra": ["A=1"]}
    one = at("2 Oak St Ste 2", name="OAK LLC", phone="217-555-0102", specialty="Podiatry", plans=["Basic"], hours="8-4")
    one |= {"website": "oak.example", "languages": ["Thai"], "accepting_patients": False, "extra": ["A=2"]}
    fields = [
        "name",
        "address",
        "phone",
        "specialties",
        "plans",
        "hours",
        "website",
        "languages",
        "accepting_patients",
        "extra",
    ]
    found, alone = record(many, many, one, prefer={field: ["feed2"] for field in fields}), record(one)
    for column in ("street", "unit", "latitude", *(field for field in fields if field != "address")):
        assert found[column] == alone[column]
    assert {found["lineage"][field]["rule"] for field in fields} == {"preferred feed"}


def test_a_preference_passes_over_a_feed_that_is_silent_closed_or_stale_but_not_one_that_is_unchanged():
    rows = [{"phone": f"217-555-010{digit}"} for digit in (1, 1, 2, 3)]
    prefer = {"phone": ["feed3", "feed2"]}
    last = [False, False, False, True]
    assert record(*rows, prefer=prefer, dated=last)["phone"].endswith("3")
    assert record(*rows, prefer=prefer, dated=last, stale=last)["phone"].endswith("2")
    assert record(*rows[:3], rows[3] | {"status": "closed"}, prefer=prefer)["phone"].endswith("2")
    assert record(*rows[:2], {}, {}, prefer=prefer)["phone"].endswith("1")


def test_names_are_displayed_in_mixed_case_without_a_legal_form():
    shown = {
        "ST. MARY'S CHILDREN'S CLINIC OF THE BAY, L.L.C.": "St. Mary's Children's Clinic of the Bay",
        "MCALLEN O'BRIEN OB/GYN II PC": "McAllen O'Brien OB/Gyn II",
        "THE VNA OF NJ, INC. - 21ST STREET WALK-IN": "The VNA of NJ - 21st Street Walk-In",
        "CLÍNICA NIÑOS Y FAMILIA": "Clínica Niños y Familia",
        "123456-DAVITA XKQL DIALYSIS": "DaVita XKQL Dialysis",
        "ELM HOSPITAL, THE (inpatient hospital)": "The Elm Hospital",
        "ELM SURGERY, A CALIFORNIA LIMITED PARTNERSHIP": "Elm Surgery",
        "URGENT CARE OF PA": "Urgent Care of PA",
        "elm eye clinic": "Elm Eye Clinic",
        "McLEAN CLINIC": "McLean Clinic",
        "eCare at the ELM Center, PLLC": "eCare at the ELM Center",
        "ELM VALLEY CLINICS - West Side and": "Elm Valley Clinics - West Side",
        "LLC": "LLC",
        "健康诊所": "健康诊所",
    }
    assert display_names(pl.Series(list(shown))).to_list() == list(shown.values())


def test_addresses_are_displayed_on_one_line_and_the_stored_forms_stay():
    shown = {
        "40 NORTHWEST MCARTHUR BOULEVARD SUITE 210B": "40 NW McArthur Blvd #210B, McAllen, TX 78501",
        "9 W 42ND CT, 2ND FLOOR": "9 W 42nd Ct, Floor 2, McAllen, TX 78501",
        "P.O. BOX 12": "PO Box 12, McAllen, TX 78501",
        None: "McAllen, TX 78501",
    }
    rows = [{"name": "ELM CLINIC INC", "street": street, "city": "MCALLEN", "zip": "78501"} for street in shown]
    found = records(normalized(rows).with_columns(clinic_id="source_id"))
    assert found["display_address"].to_list() == list(shown.values())
    assert found.select("name", "street").row(0) == ("ELM CLINIC INC", "40 NW MCARTHUR BLVD")
