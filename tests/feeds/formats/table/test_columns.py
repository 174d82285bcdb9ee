"""Which column is which, and what is made of its cells."""

import pytest

from oneclinic.errors import FeedError
from oneclinic.feeds.formats.table.columns.headers import fits

HEADERS = {
    "name": "PRVDR_NM|FACILITYNAME|Name of Agency|Ambulatory Surgery Center|practiceName|Physician Group Name",
    "trading_name": "D/B/A|Trade Name",
    "legal_name": "Provider Organization Name (Legal Business Name)",
    "street": "ST_ADR|Site Address|addr_line_1|address.street|PHYSADDR",
    "street2": "ADR_LN_2|Suite/Unit",
    "city": "City/Town|Loc City",
    "state": "STATE_CD|Site State Abbreviation",
    "zip": "LocZip|Postal Code|Zip5",
    "phone": "Tel.|Phone (Main)|Contact Number",
    "npi": "Group NPI #|FQHC Site NPI Number",
    "source_id": "clinicId|Facility #|CMS Certification Number (CCN)",
    "specialty": "Taxonomy Code 1|Type of Facility|Services Offered",
    "plans": "Insurance Accepted|Network Name",
    "status": "Operating Status|Is Active",
    "closed_date": "Date of Closure",
    "website": "Web Address|Facility Website|URL|Site Web Address",
    "hours": "Hours|Office Hours|Hours of Operation|opening_hours",
    "languages": "Languages|Languages Spoken|Language 1",
    "accepting_patients": "Accepting New Patients|AcceptsNewPatients|New Patients (Y/N)",
    "latitude": "Latitude|Facility Latitude|LAT",
    "longitude": "Longitude|lng|LONG",
    None: "Operating Hours per Week|Image URL|Long Term Care Beds|"
    "Fax Number|Owner City|County Name|Administrator Phone|Contact Name|Home Address|Tax ID|"
    "Profit Status|OBJECTID|Parent Facility ID|Medical Director Name|Physician Name|Phone Type",
}


@pytest.mark.parametrize(("field", "header"), [(f, h) for f, headers in HEADERS.items() for h in headers.split("|")])
def test_headers(field, header):
    assert next((fit.field for fit in fits(header)), None) == field


def test_the_site_is_preferred_and_private_persons_are_left_out(read):
    snapshot = read(
        "Administrator,Owner,Owner Phone,Mailing Address,Mailing Address 2,Mailing Zip,Facility,Fax,Phone,Address,Zip\n"
        "Pat Example,Elk Holdings LLC,217-555-0100,PO Box 1,c/o Pat,62000,Elk Clinic,217-555-0101,217-555-0142,"
        "1 Pine Way,62701\n"
        "Pat Example,Pat Example,217-555-0100,PO Box 1,c/o Pat,62000,Oak Clinic,217-555-0101,,2 Oak Rd,\n"
    )
    assert snapshot.listings.select("name", "other_names", "street", "street2", "zip", "phone").rows() == [
        ("Elk Clinic", ["Elk Holdings LLC"], "1 Pine Way", None, "62701", "217-555-0142"),
        ("Oak Clinic", [], "2 Oak Rd", None, None, None),
    ]
    assert "Pat" not in snapshot.listings.write_json()


def test_a_column_of_private_persons_cannot_be_mapped(read):
    with pytest.raises(FeedError, match="private persons"):
        read("name,Administrator\nElk Clinic,Pat Example\n", columns={"other_names": "Administrator"})


def test_the_mailing_address_serves_when_there_is_no_other(read):
    listings = read("Name,Mailing Address,Mailing Zip\nElk Clinic,1 Pine Way,62701\n").listings
    assert listings.select("street", "zip").rows() == [("1 Pine Way", "62701")]


def test_the_trading_name_is_preferred_and_the_legal_one_stands_in(read):
    listings = read(
        'Organization Name,DBA\nPattison Renal LLC,Grant Line Dialysis\nElk Clinic PC,N/A\n"EXAMPLE, PAT",Oak Clinic\n'
    ).listings
    assert listings.select("name", "other_names").rows() == [
        ("Grant Line Dialysis", ["Pattison Renal LLC"]),
        ("Elk Clinic PC", []),
        ("Oak Clinic", []),
    ]


def test_several_columns_of_one_kind_are_joined(read):
    listings = read(
        "Name,Phone,Phone,Specialty 1,Specialty 2,Plan 1,Plan 2\n"
        "Elk Clinic,217-555-0142,217-555-0143,Pediatrics,Dentistry,Gold,Silver\nOak Clinic,,217-555-0144,,,,\n"
    ).listings
    assert listings.select("phone", "specialty", "plans").rows() == [
        ("217-555-0142 / 217-555-0143", "Pediatrics; Dentistry", ["Gold", "Silver"]),
        ("217-555-0144", None, []),
    ]


def test_values_settle_what_headers_do_not(read):
    rows = [f"Elk Clinic {n},{n} Pine Way,Dialysis,IL,(39.8, -89.6)".replace("8, -", "8 -") for n in range(4)]
    snapshot = read("\n".join(["Vendor Name,Location,Kind of thing,Region,Location 1", *rows]))
    assert snapshot.columns == {
        "name": "Vendor Name",
        "street": "Location",
        "state": "Region",
        "specialty": "Kind of thing",
        "coordinates": "Location 1",
    }


@pytest.mark.parametrize(("cell", "field"), [("Urgent Care", "specialty"), ("We treat sprains daily.", "description")])
def test_a_description_is_a_specialty_unless_it_is_prose(read, cell, field):
    assert read(f"Name,Description\nElk Clinic,{cell}\n").listings[field].to_list() == [cell]


@pytest.mark.parametrize(
    ("headers", "cells", "expected"),
    [
        ('Address,"City, State, Zip"', '1 Pine Way,"St. Paul, MN 55101-1234"', ("St. Paul", "MN", "55101-1234")),
        ("Address,City/State", '1 Pine Way,"Albany, New York"', ("Albany", "New York", None)),
        ("Street Number,Street Name,ZIP9", "1,Pine Way,551011234", (None, None, "551011234")),
        ("Location 1,Zip,Zip4", '"1 Pine Way\n(44.9, -93.1)",55101,1234', (None, None, "55101")),
    ],
)
def test_addresses_in_other_shapes(read, headers, cells, expected):
    listings = read(f"Name,{headers}\nElk Clinic,{cells}\n").listings
    assert listings.select("street", "city", "state", "zip").row(0) == ("1 Pine Way", *expected)


@pytest.mark.parametrize(
    "cell", ["1234567893.0", "1.234567893E+09", '"1,234,567,893"', "'1234567893", '="1234567893"', '"1234567893,00"']
)
def test_numbers_mangled_by_a_spreadsheet_are_restored(read, cell):
    listings = read(f"id,name,npi\n{cell},Elk Clinic,{cell}\n").listings
    assert listings.select("source_id", "npi").row(0) == ("1234567893", "1234567893")


def test_rounded_ids_identify_nothing_and_are_reported(read):
    snapshot = read("id,name\n1.23457E+09,Elk Clinic\n1.23457E+09,Oak Clinic\n0176e7,Alta Clinic\n007,Ash Clinic\n")
    assert snapshot.listings["source_id"].to_list() == [None, None, "0176e7", "007"]
    assert '2 ids in "id" were rounded by a spreadsheet (the first on line 2)' in snapshot.notes[0]


@pytest.mark.parametrize(
    ("cell", "plans"),
    [
        ("Gold | Silver", ["Gold", "Silver"]),
        ("Gold, Silver", ["Gold", "Silver"]),
        ("['Gold HMO', 'Silver']", ["Gold HMO", "Silver"]),
        ("Larkspur Health, Inc.; n/a;", ["Larkspur Health, Inc."]),
    ],
)
def test_lists_of_plans(read, cell, plans):
    assert read(f'name,plans\nElk Clinic,"{cell}"\n').listings["plans"].to_list() == [plans]


@pytest.mark.parametrize(
    ("cell", "status"),
    [
        *[(past, "closed") for past in ("2026-06-15", "6/1/2025 12:00:00 AM", "6/1/25", "01-Jun-2025", "45000")],
        *[(other, "LICENSED") for other in ("", "2026-06-16", "12/31/9999", "1900-01-01", "00/00/0000")],
    ],
)
def test_a_closed_date_closes_once_it_has_come(read, cell, status):
    assert read(f"Name,Status,Closed Date\nElk Clinic,LICENSED,{cell}\n").listings["status"].to_list() == [status]


def test_a_closed_date_that_is_no_date_sets_the_row_aside(read):
    assert "is not a date" in read("Name,Closed Date\nElk Clinic,last spring\n").rejects["reason"][0]


@pytest.mark.parametrize(
    ("header", "statuses"),
    [("Active", ["open", "closed"]), ("Is Closed", ["closed", "open"]), ("Licensed", ["licensed", None])],
)
def test_yes_and_no_take_their_meaning_from_the_header(read, header, statuses):
    assert read(f"Name,{header}\nElk Clinic,Y\nOak Clinic,N\n").listings["status"].to_list() == statuses


def test_practitioners_are_skipped_by_name_only_when_it_is_plain(read):
    people = ["Jane Example MD", "Okoro Example, D.D.S.", "EXAMPLE, JOHN A MD", "Dr. Zed Example DO", "Zed Q. Doe, NP"]
    clinics = ["Jane Example MD PC", "Jane Example Family Practice MD", "Skin Deep MD", "Elk Laurel, MD", "Jane Doe"]
    snapshot = read("name\n" + "".join(f'"{name}"\n' for name in people + clinics), practitioners=False)
    assert (snapshot.listings["name"].to_list(), snapshot.skipped) == (clinics, len(people))


@pytest.mark.parametrize(
    ("header", "kinds", "kept"),
    [
        ("Entity Type Code", ("1", "2"), ["Pat Example DDS"]),
        ("Type", ("Individual", "Facility"), ["Pat Example DDS"]),
        ("Provider Type", ("Individual", "Hospital"), []),
        ("Type of Entity", ("Individual", "Profit Corp"), ["Sam Sample"]),
    ],
)
def test_practitioners_are_skipped_by_their_type_but_not_by_ownership(read, header, kinds, kept):
    snapshot = read(f"Name,{header}\nSam Sample,{kinds[0]}\nPat Example DDS,{kinds[1]}\n", practitioners=False)
    assert (snapshot.listings["name"].to_list(), snapshot.skipped) == (kept, 2 - len(kept))


def test_a_row_with_only_a_persons_name_is_skipped_not_rejected(read):
    snapshot = read("Last Name,Facility Name\nExample,\n,Elk Clinic\n", practitioners=False)
    assert (len(snapshot.listings), snapshot.skipped, len(snapshot.rejects)) == (1, 1, 0)


def test_the_states_filter_reads_names_and_whole_addresses(read):
    snapshot = read(
        'name,address,state\nA,,Illinois\nB,,TX\nC,,\nD,"1 Pine Way, Austin, TX 73301",\n', states=["il", "Ohio"]
    )
    assert (snapshot.listings["name"].to_list(), snapshot.skipped) == (["A", "C"], 2)


AMBIGUOUS = "Clinic Name,Site Name,Zip\nElk Clinic,North,62701\n"


def test_ambiguity_names_the_candidates_and_settings_decide(read):
    with pytest.raises(FeedError, match='name could be "Clinic Name" or "Site Name"'):
        read(AMBIGUOUS)
    listings = read(AMBIGUOUS, columns={"name": "site_name", "zip": ""}).listings
    assert listings.select("name", "zip").rows() == [("North", None)]


def test_a_new_rival_column_does_not_displace_the_known_one(read):
    assert read(AMBIGUOUS, known_columns={"name": "Clinic Name"}).listings["name"].to_list() == ["Elk Clinic"]


def test_ids_come_from_the_same_column_each_night_and_never_from_a_doubtful_one(read):
    assert read("id,Site ID,name\n1,2,Elk Clinic\n", known_columns={"source_id": "id"}).listings["source_id"][0] == "1"
    assert read("Medicare ID,Medicaid ID,name\n1,2,Elk Clinic\n").listings["source_id"][0] is None


def test_a_second_address_is_not_a_second_line(read):
    listings = read(
        ",Site,,Mailing,\nName,Address,City,Address,City\nElk Clinic,1 Pine Way,Elk,2 Oak Rd,Ash\n"
    ).listings
    assert listings.select("street", "street2", "city").row(0) == ("1 Pine Way", None, "Elk")


def test_columns_that_vanish_or_are_renamed_fail_by_name(read):
    known = read("name,zip,phone\nElk Clinic,62701,217-555-0142\n").columns
    renamed = "NAME,zip_code\nElk Clinic,62701\n"
    with pytest.raises(FeedError, match=r'"zip".*closest: "zip_code".*"phone"'):
        read(renamed, known_columns=known)
    snapshot = read(renamed, known_columns=known, columns={"zip": "zip_code", "phone": ""})
    assert snapshot.columns == {"name": "NAME", "zip": "zip_code"}


def test_a_header_that_does_not_line_up_fails(read):
    with pytest.raises(FeedError, match='"state" holds zip values'):
        read("name,state,zip\n" + "Elk Clinic,62701,IL\n" * 3)
