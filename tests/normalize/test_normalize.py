import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from listing_rows import NPI, listings, normalized
from oneclinic.model.listings import NORMALIZED
from oneclinic.normalize.source_ids import with_source_ids
from oneclinic.vocabulary.text import folded
from oneclinic.vocabulary.words import fold


def values(row, *columns):
    return normalized([row]).select(columns).row(0)


@pytest.mark.parametrize(
    ("street", "street2", "shown", "unit"),
    [
        ("40 Example Ave Ste 210 Suite 210", None, "40 EXAMPLE AVE", "210"),
        ("40 Example Avenue, Garden Suite 310", None, "40 EXAMPLE AVE", "310"),
        ("40 Example Avenue Garden Suite 310", None, "40 EXAMPLE AVE", "310"),
        ("DIALYSIS UNIT-CLINIC J", "1969 W Example Av", "1969 W EXAMPLE AVE", None),
        ("Maple Hall, 40 Example Ave, Room 7", None, "40 EXAMPLE AVE", "7"),
        ("Suite 4, 40 Example Ave", None, "40 EXAMPLE AVE", "4"),
        ("P.O. Box 12, 40 Example Ave", None, "40 EXAMPLE AVE", None),
        ("P O BOX 12", "40 Example Ave #2", "40 EXAMPLE AVE", "2"),
        ("P.O. Box 12", None, "PO BOX 12", None),
        ("16916 Fifth Street", None, "16916 5TH ST", None),
        ("One Court Street", "Suite 7-A", "1 COURT ST", "7A"),
        ("12 North Street", None, "12 NORTH ST", None),
        ("12 Park Avenue South", "210", "12 PARK AVE S", "210"),
        ("12 Ste Genevieve Rd", None, "12 STE GENEVIEVE RD", None),
        ("286 U.S. Highway 23 North", None, "286 US HWY 23 N", None),
        ("35-26 150th Pl, 2nd Floor", None, "35-26 150TH PL", "FL 2"),
        ("8 Calle Cañón, Suite 3", None, "8 CALLE CANON", "3"),
        ("40 Example Ave Bldg B", None, "40 EXAMPLE AVE", "BLDG B"),
        (None, "Suite 3", None, "3"),
    ],
)
def test_street_lines(street, street2, shown, unit):
    assert values({"street": street, "street2": street2}, "street_shown", "unit") == (shown, unit)


def test_street_keys_keep_what_separates_addresses():
    keys = normalized([{"street": street} for street in ("100 N Main St", "100 S Main St", "100 North Main Street")])
    assert keys["street_key"].to_list() == ["100 N MAIN ST", "100 S MAIN ST", "100 N MAIN ST"]
    assert values({"street": "PO Box 12"}, "street_key", "house") == (None, None)


@pytest.mark.parametrize(
    "cell",
    [
        "40 Example Ave #2, Springfield, IL 62701",
        "40 Example Ave, Suite 2, Springfield, Illinois 62701-1234, USA",
        "40 Example Ave Ste 2\nSpringfield IL 62701",
        "40 Example Ave Ste 2 Springfield IL 62701",
    ],
)
def test_a_whole_address_in_one_cell(cell):
    parts = values({"street": cell}, "street_key", "unit", "city_shown", "state_code", "zip5")
    assert parts == ("40 EXAMPLE AVE", "2", "Springfield", "IL", "62701")


@pytest.mark.parametrize(
    ("cell", "numbers"),
    [
        ("217-555-0142 (Main)", ["+12175550142"]),
        ("217-555-0142 x31", ["+12175550142"]),
        ("217-555-0142 option 2", ["+12175550142"]),
        ("217-555-0142 MAIN", ["+12175550142"]),
        ("tel:+1-217-555-0142", ["+12175550142"]),
        ("+1 (217) 555 0142", ["+12175550142"]),
        ("2175550142.0", ["+12175550142"]),
        ("217-555-0142 / 217-555-0143", ["+12175550142", "+12175550143"]),
        ("2175550142,2175550143", ["+12175550142", "+12175550143"]),
        ("1-800-555-CARE", ["+18005552273"]),
        ("217-555 ask for desk", []),
        ("999999999", []),
        ("217-999-9999", []),
        ("000-555-0142", []),
        ("+44 20 7946 0123", []),
        ("2.17556E+09", []),
    ],
)
def test_phones(cell, numbers):
    assert values({"phone": cell}, "phones") == (numbers,)


@pytest.mark.parametrize(
    ("cell", "state", "zip5"),
    [
        ("2101", "MA", "02101"),
        ("21011234", "Massachusetts", "02101"),
        ("2101", None, "02101"),
        ("603", "PR", "00603"),
        ("021011234", "MA", "02101"),
        ("62701.0", "IL", "62701"),
        ("62701-1234", "IL", "62701"),
        ("7501", "TX", None),
        ("99999", None, None),
    ],
)
def test_zips(cell, state, zip5):
    assert values({"zip": cell, "state": state}, "zip5") == (zip5,)


@pytest.mark.parametrize(
    "cell", ["1.23457E+09", "0000000000", "9999999999", "N/A", "1234567898", "123456789", "+123456789"]
)
def test_a_bad_npi_is_no_key(cell):
    assert values({"npi": cell}, "npi_key") == (None,)


def test_an_npi_saved_as_a_number_is_repaired():
    assert values({"npi": f"{NPI}.0"}, "npi_key") == (NPI,)


@pytest.mark.parametrize(
    ("name", "key", "is_legal"),
    [
        ("Clínica Niños", "CLINICA NINOS", False),
        ("Lakeview Pediatrics, P.C.", "LAKEVIEW PEDIATRICS", True),
        ("St. Mary's Med Ctr, L.L.C.", "ST MARYS MEDICAL CENTER", True),
        ("PA Spine Institute", "PA SPINE INSTITUTE", False),
        ("Pattison Renal LLC d/b/a Grant Line Dialysis", "GRANT LINE DIALYSIS", False),
        ("Ear, Nose &amp; Throat of the Plains", "EAR NOSE THROAT PLAINS", False),
        ("仁爱诊所", "仁爱诊所", False),
        ("The Inc", "THE INC", True),
    ],
)
def test_names(name, key, is_legal):
    assert values({"name": name}, "name_key", "name_is_legal") == (key, is_legal)


@pytest.mark.parametrize(
    ("status", "standing"),
    [
        ("CLOSED", "closed"),
        ("Permanently closed", "closed"),
        ("Temporarily Closed", "suspended"),
        ("Suspense", "suspended"),
        ("IN REVIEW", "open"),
        ("Active", "open"),
        ("not closed", None),
        ("Closed to new patients", None),
        ("Open, closed on Sundays", "open"),
        ("B7", None),
    ],
)
def test_only_a_plain_closure_closes(status, standing):
    assert values({"status": status}, "standing") == (standing,)


CELLS = st.none() | st.text(st.sampled_from("AaÉß中 #-,;/.\n0159½") | st.characters(codec="utf-8"), max_size=30)
ROWS = st.fixed_dictionaries(
    {"name": st.text(st.characters(codec="utf-8"), min_size=1)}
    | dict.fromkeys(("street", "street2", "city", "state", "zip", "phone", "npi", "status"), CELLS)
)


@settings(max_examples=25)
@given(st.lists(ROWS, min_size=1, max_size=20))
def test_any_text_normalizes_and_no_row_depends_on_another(rows):
    together = normalized(rows).select(NORMALIZED.names())
    assert together.schema == NORMALIZED
    assert together["name_key"].str.len_chars().min() > 0
    assert together.tail(1).equals(normalized(rows[-1:]).select(NORMALIZED.names()))


@given(st.text(st.characters(max_codepoint=0x24F)))
def test_a_column_folds_as_one_text_does(text):
    assert pl.select(folded(pl.lit(text))).item() == fold(text)


def test_source_ids_never_depend_on_position():
    door = {"street": "40 Example Ave", "zip": "62701"}
    rows = [
        door | {"source_id": None, "name": "Willow Care"},
        door | {"source_id": None, "name": "Willow Care"},
        door | {"source_id": "7", "name": "Cedar Fork Clinic"},
        door | {"source_id": "7", "name": "Quarry Hill Clinic"},
        door | {"source_id": "8", "name": "Elk Dialysis", "phone": "217-555-0142"},
        door | {"source_id": "8", "name": "Elk Dialysis", "phone": "217-555-0143"},
    ]
    forward, backward = (with_source_ids(listings(order)).sort("source_id") for order in (rows, rows[::-1]))
    assert forward.equals(backward)
    assert forward["source_id"].n_unique() == len(forward) == 5
    respelled = with_source_ids(listings([rows[0] | {"name": "WILLOW CARE, LLC", "street": "40 Example Avenue"}]))
    assert respelled["source_id"][0] in forward["source_id"]
