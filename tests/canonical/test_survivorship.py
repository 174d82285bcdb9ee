import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from listing_rows import NPI, OTHER_NPI, SPRINGFIELD, at, normalized, record, records
from oneclinic.canonical.records import CANONICAL
from oneclinic.feeds.formats.table.reader import snapshot_of_frame


@pytest.mark.parametrize(
    ("names", "shown", "rule"),
    [
        (["Cinder Holdings LLC", "CINDER HOLDINGS, L.L.C.", "Elm Dialysis"], "Elm Dialysis", "trading name"),
        (["Elm Pediatrics PC", "ELM PEDIATRICS", "Elm Pediatric Clinic"], "Elm Pediatrics", "most feeds"),
        (["Elm Clinic", "Elm Street Clinic"], "Elm Street Clinic", "longest"),
        (["CLINICA NINOS", "Clinica Ninos", "Clínica Niños"], "Clínica Niños", "only name"),
        (["ELM CLINIC", "Elm Clinic", "elm clinic"], "Elm Clinic", "only name"),
        (["Elm Rehab Assoc", "ELM REHABILITATION ASSOCIATES"], "ELM REHABILITATION ASSOCIATES", "only name"),
        (["Elm Med. Ctr., East"], "Elm Medical Center, East", "only name"),
        (["ELM HLTH SVCS"], "ELM HEALTH SERVICES", "only name"),
        (["Elm Family Med"], "Elm Family Med", "only name"),
        (["Cinder Holdings LLC"], "Cinder Holdings LLC", "only name"),
        (["Cinder Holdings LLC d/b/a Elm Dialysis"], "Elm Dialysis", "only name"),
        (["Maple Dental PC", "MAPLE DENTAL PC", "Mapel Dental"], "Maple Dental PC", "most feeds"),
        (["Elm Cardioolgy", "Elm Cardiology"], "Elm Cardiology", "names its specialty"),
        (["062510 Elm Dialysis", "Elm Dialysis"], "Elm Dialysis", "no leading id"),
        (["健康诊所"], "健康诊所", "only name"),
    ],
)
def test_the_name(names, shown, rule):
    for order in (names, names[::-1]):
        found = record(*({"name": name} for name in order))
        assert (found["name"], found["lineage"]["name"]["rule"]) == (shown, rule)


def test_a_feed_has_one_vote_however_often_it_repeats_itself():
    repeats = [{"feed": "loud", "name": "Elm Street Clinic"}] * 3
    assert record(*repeats, {"name": "Elm Clinic"}, {"name": "Elm Clinic"})["name"] == "Elm Clinic"


@pytest.mark.parametrize(
    ("names", "stated", "expected"),
    [
        (["Tarn Valley Hospital Authority", "Birch Lane Care"], "FQHC", {"fqhc"}),
        (["Tarn Children's Hospital"], "School Health", {"school_health"}),
        (["Tarn Memorial Hospital"], "Rural Health Clinic", {"rural_health_clinic"}),
        (["Tarn Nursing Home"], "Rural Health Clinic", {"rural_health_clinic"}),
        (["Tarn Hospice Inc", "Birch Lane Dental"], "FQHC", {"fqhc", "dental"}),
        (["Tarn Valley Hospital", "Birch Lane School-Based Care"], None, {"school_health"}),
        (["Tarn Valley Hospital", "Birch Lane Middle School"], None, set()),
        (["Tarn Hospital Birch Lane Health Center"], None, set()),
        (["Tarn Hospital and Clinics"], None, {"hospital"}),
        (["Tarn Specialty Hospital"], "Other", {"hospital"}),
        (["Tarn Indian Hospital"], "Tribal", {"tribal_health", "hospital"}),
        (["Tarn Hospital Clinic"], "Hospital; Rural Health Clinic", {"hospital", "rural_health_clinic"}),
        (["Tarn Emergency Department"], "Hospital Extension Clinic", {"hospital_clinic", "emergency"}),
        (["Birch Lane Dental Inc"], "FQHC", {"fqhc", "dental"}),
    ],
)
def test_an_owners_name_does_not_say_what_the_site_is(names, stated, expected):
    assert set(record(*({"name": name, "specialty": stated} for name in names))["specialty_ids"]) == expected


def test_other_names_are_kept_once_each():
    found = record(
        {"name": "Cinder Holdings LLC", "other_names": ["ELM DIALYSIS", "Elm Kidney Center"]},
        {"name": "CINDER HOLDINGS LLC"},
        {"name": "Elm Dialysis"},
    )
    assert found["other_names"] == ["Cinder Holdings LLC", "Elm Kidney Center"]


def test_a_street_beats_any_number_of_po_boxes():
    found = record(at("PO Box 12", zip="62705"), at("P.O. Box 12", zip="62705"), at("40 Example Avenue"))
    assert (found["street"], found["zip"]) == ("40 EXAMPLE AVE", "62701")
    assert found["other_addresses"] == ["PO BOX 12, Springfield, IL 62705"]
    assert record(at("PO Box 12"), SPRINGFIELD)["street"] == "PO BOX 12"


def test_the_address_is_chosen_whole():
    former = at("9 Old Rd Ste 5", city="Chatham", zip="62629")
    found = record(former, at("40 Example Ave", zip=None), at("40 Example Avenue"))
    address = [found[part] for part in ("street", "unit", "city", "zip")]
    assert address == ["40 EXAMPLE AVE", None, "Springfield", "62701"]
    assert found["lineage"]["address"] == {"feed": "feed2", "source_id": "2", "rule": "most feeds", "also": [1]}
    assert found["other_addresses"] == ["9 OLD RD #5, Chatham, IL 62629"]


def test_the_unit_comes_from_any_listing_at_the_street():
    found = record(at("40 Example Ave"), at("40 Example Ave, 2nd Floor"), at("40 Example Ave", street2="Suite 210"))
    assert (found["unit"], found["lineage"]["unit"]["feed"]) == ("210", "feed2")


def test_a_local_phone_beats_a_booking_line_on_a_tie():
    found = record({"phone": "800-555-0100"}, {"phone": "217-555-0142"})
    assert (found["phone"], found["phones"]) == ("+12175550142", ["+12175550142", "+18005550100"])
    assert record(*({"phone": f"217-555-01{line}"} for line in (11, 22, 22)))["phone"] == "+12175550122"


def test_placeholders_are_never_shown():
    row = {"name": "Elm", "street": "<UNAVAIL>", "city": "null", "zip": "99999", "phone": "999999999", "npi": "N/A"}
    read = snapshot_of_frame("one", pl.DataFrame([row | {"id": "1"}])).listings
    found = record(read.row(0, named=True))
    assert [found[field] for field in ("street", "city", "zip", "phone", "npis")] == [None, None, None, None, []]
    assert list(found["lineage"]) == ["name"]


def test_a_closed_listings_values_lose():
    closed = at("9 Old Rd", name="Former Longer Name", phone="217-555-0101", specialty="Hospice", plans=["Old"])
    current = at("40 Example Ave", name="Elm LLC", phone="217-555-0142", specialty="Urology", plans=["Gold"])
    found = record(closed | {"status": "closed"}, closed | {"status": "closed"}, current)
    assert (found["name"], found["street"], found["phone"]) == ("Elm LLC", "40 EXAMPLE AVE", "+12175550142")
    assert (found["specialty_ids"], found["plans"]) == (["urology"], ["Gold"])
    assert found["other_names"] == ["Former Longer Name"]


def test_a_closed_clinic_still_has_its_values():
    found = record(at("9 Old Rd", status="Closed", specialty="Hospice"))
    assert (found["street"], found["specialties"], found["licence_status"]) == ("9 OLD RD", ["Hospice"], "closed")


@pytest.mark.parametrize(
    ("statuses", "shown"),
    [
        ([("a", "Active"), ("b", "Suspended")], "suspended"),
        ([("a", "Active"), ("a", "Suspended")], "open"),
        ([("a", "Closed"), ("b", "Open")], "open"),
        ([("a", None)], None),
    ],
)
def test_the_licence_status(statuses, shown):
    assert record(*({"feed": feed, "status": status} for feed, status in statuses))["licence_status"] == shown


@pytest.mark.parametrize(
    ("name", "stated", "ids"),
    [
        ("Elm Hospice", ["Home Health"], ["home_health"]),
        ("Elm Dialysis", [None], ["dialysis"]),
        ("Elm Dialysis", ["Other"], ["dialysis"]),
        ("Elm Dental", ["FQHC"], ["dental", "fqhc"]),
        ("Elm Orthodontics", ["Dentist"], ["dental", "orthodontics"]),
        ("Elm", ["FQHC; Urology", "Podiatry", "Foot and Ankle"], ["podiatry", "urology", "fqhc"]),
        ("Elm", ["Other"], ["clinic"]),
        ("Elm", [None], []),
    ],
)
def test_specialties_come_from_feeds_and_else_from_the_name(name, stated, ids):
    assert record(*({"name": name, "specialty": wording} for wording in stated))["specialty_ids"] == ids


def test_plans_stay_with_their_site():
    rows = [{"plans": ["Silver", "Gold"], "npi": OTHER_NPI}, {"plans": ["Gold"], "npi": NPI}, {"plans": ["Bronze"]}]
    found = records(normalized(rows).with_columns(clinic_id=pl.Series(["a", "a", "b"])))
    assert found.select("plans", "npis").rows() == [(["Gold", "Silver"], [NPI, OTHER_NPI]), (["Bronze"], [])]


def test_awkward_ids_make_valid_json():
    source = {"feed": "a", "source_id": 'x"},\\\n{é}'}
    found = record(source)
    assert (found["sources"], found["lineage"]["name"]) == ([source], source | {"rule": "only name"})


def test_no_listings_give_no_records():
    assert records(normalized([]).with_columns(clinic_id=pl.lit(""))).schema == CANONICAL


ROWS = st.fixed_dictionaries(
    {
        "feed": st.sampled_from("abc"),
        "name": st.sampled_from(
            ["Elm Clinic", "ELM CLINIC PC", "Oak Clinic", "Ash Dental", "Ahs Dental LLC", "Elm Hospital"]
        ),
        "street": st.sampled_from([None, "PO Box 1", "1 Elm St", "1 Elm St Ste 2", "2 Oak St Ste 3"]),
        "zip": st.sampled_from([None, "62701", "62702"]),
        "phone": st.sampled_from([None, "217-555-0101", "217-555-0102 / 217-555-0101"]),
        "specialty": st.sampled_from([None, "Other", "Urology", "FQHC; Dental"]),
        "status": st.sampled_from([None, "open", "closed"]),
        "city": st.sampled_from([None, "Springfield", "Chatham"]),
        "latitude": st.sampled_from([39.8, 39.81]),
        "longitude": st.just(-89.65),
        "website": st.sampled_from([None, "elm.example", "https://elm.example/", "https://oak.example"]),
        "hours": st.sampled_from([None, "Mon 9-5", "Tue 9-5"]),
        "languages": st.sampled_from([[], ["Spanish"], ["English", "Polish"]]),
        "accepting_patients": st.sampled_from([None, True, False]),
        "extra": st.sampled_from([[], ["Beds=4"], ["County=Elm", "Beds=5"]]),
        "plans": st.sampled_from([[], ["Gold", "7"], ["8"]]),
        "plan_ids": st.sampled_from([[], ["7=", "8=Gold"], ["7=Silver"]]),
    }
)


@settings(max_examples=12, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("xyz"), ROWS), min_size=1, max_size=12))
def test_a_record_depends_neither_on_order_nor_on_other_clinics(rows):
    prefer = {"phone": ["c", "a"], "extra": ["b"]}
    listings = normalized([row for _, row in rows]).with_columns(clinic_id=pl.Series([id_ for id_, _ in rows]))
    one_by_one = pl.concat(records(clinic.reverse(), prefer) for clinic in listings.partition_by("clinic_id"))
    together = records(listings, prefer)
    assert together.schema == CANONICAL
    assert together.equals(one_by_one.sort("clinic_id"))


def test_a_large_input_is_chosen_in_parts_that_split_no_clinic(monkeypatch):
    rows = [at(f"{number // 3} Elm St", feed=f"feed{number % 3}") for number in range(12)]
    listings = normalized(rows).with_columns(clinic_id=pl.col("street"))
    whole = records(listings)
    monkeypatch.setattr("oneclinic.canonical.records._LISTINGS_PER_PART", 5)
    assert len(whole) == 4 and records(listings).equals(whole)
