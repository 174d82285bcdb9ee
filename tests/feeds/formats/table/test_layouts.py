"""Layouts in which a header alone would mislead."""

import io
import json

import pytest
from openpyxl import Workbook

from oneclinic.errors import FeedError

PLACE = ("street", "city", "state", "zip")
SITE, OFFICE = ("1 Pine Way", "Urbana", "IL", "61801"), ("70 Ledger Rd", "Reno", "NV", "89501")


def lines(*rows):
    return "".join((row if isinstance(row, str) else ",".join(row)) + "\n" for row in rows)


def workbook(rows, merged=(), start=0):
    book, saved = Workbook(), io.BytesIO()
    for row in [[]] * start + [[None] * start + list(row) for row in rows]:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Mailing Address,City,State,Zip,Physical Address,City,State,Zip", OFFICE + SITE),
        ("Site Address,City,State,Zip,Mailing Address,City,State,Zip", SITE + OFFICE),
        ("Billing Address,City,ST,Zip,Address,City,ST,Zip", OFFICE + SITE),
        ("Owner Address,City,State,Zip,Street,City.1,State.1,Zip.1", OFFICE + SITE),
        ("Mailing Address,City,State,Zip,Site Address,Site City,Site State,Site Zip", OFFICE + SITE),
        ("Address,City,State,Zip,Organization Street Address,Organization City,Organization State", SITE + OFFICE[:3]),
    ],
)
def test_an_address_is_chosen_as_a_group(read, header, cells):
    assert read(lines("Name," + header, ("Elk Clinic", *cells))).listings.select(PLACE).rows() == [SITE]


@pytest.mark.parametrize("city", ["City", "Mailing City"])
def test_a_site_is_not_completed_from_the_columns_of_another_address(read, city):
    snapshot = read(lines(f"Name,Site Address,Site City,Mailing Address,{city},State,Zip", ("Elk", *SITE[:2], *OFFICE)))
    assert snapshot.listings.select(PLACE).rows() == [(*SITE[:2], None, None)]
    assert '"State" and "Zip" seemed to be of another address' in snapshot.notes[0]
    assert read(lines("Name,Owner Address,City,State,Zip", ("Elk", *OFFICE))).listings["zip"].to_list() == [None]


def test_columns_sorted_by_name_keep_their_addresses(read):
    text = lines(
        "address,billing_address,billing_city,city,name,state,zip", (SITE[0], *OFFICE[:2], SITE[1], "Elk", *SITE[2:])
    )
    assert read(text).listings.select(PLACE).rows() == [SITE]


def test_one_city_after_two_streets_is_the_sites(read):
    text = lines("Name,Street Address,Mailing Address,City,State,Zip", ("Elk Clinic", SITE[0], "PO Box 5", *SITE[1:]))
    assert read(text).listings.select(PLACE).rows() == [SITE]


def test_two_addresses_that_nothing_tells_apart_are_named_and_one_choice_settles_all(read):
    text = lines("Name,Address,City,State,Zip,Address,City,State,Zip", ("Elk Clinic", *OFFICE, *SITE))
    with pytest.raises(FeedError, match=r'street could be "Address" or "Address 2".+--column'):
        read(text)
    listings = read(text, columns={"street": "Address 2"}).listings
    assert listings.select(*PLACE, "street2").rows() == [(*SITE, None)]


@pytest.mark.parametrize("other", ["Mailing", "Billing", "Owner"])
@pytest.mark.parametrize("form", ["csv", "xlsx", "merged"])
def test_a_header_in_two_rows(read, form, other):
    tiers = [["Clinic", other, "", "", "", "Site", "", "", ""], ["Name", *["Address", "City", "State", "Zip"] * 2]]
    rows = [*tiers, ["Elk Clinic", *OFFICE, *SITE]]
    content = lines(*rows) if form == "csv" else workbook(rows, ["B1:E1", "F1:I1"] if form == "merged" else ())
    assert read(content).listings.select("name", *PLACE).rows() == [("Elk Clinic", *SITE)]


def test_a_header_cell_may_stand_in_the_upper_row_alone(read):
    tiers = [["Name", "Phone", "Location", "", "", ""], ["", "", "Address", "City", "State", "Zip"]]
    listings = read(workbook([*tiers, ["Elk Clinic", "217-555-0142", *SITE]], ["A1:A2", "B1:B2", "C1:F1"])).listings
    assert listings.select("name", "phone", *PLACE).rows() == [("Elk Clinic", "217-555-0142", *SITE)]


def test_a_title_is_no_tier_of_the_header(read):
    text = lines("Mailing list of clinics,,,Printed 6/1/2026,", "Name,Address,City,State,Zip", ("Elk Clinic", *SITE))
    assert read(text).columns["zip"] == "Zip"


@pytest.mark.parametrize(("start", "merged"), [(0, ["A2:A3", "C3:C4"]), (2, ["C4:C5", "E5:E6"])])
def test_a_merged_cell_gives_its_value_to_each_of_its_rows(read, start, merged):
    rows = [["Name", "Address", "City"], ["Elk", "1 Pine Way", "Urbana"], [None, "2 Oak St", "Peoria"]]
    rows += [["Lynx", "3 Yew Rd", None], ["Heron", "4 Ash St", None]]
    assert read(workbook(rows, merged, start)).listings.select("name", "city").rows() == [
        ("Elk", "Urbana"),
        ("Elk", "Peoria"),
        ("Lynx", "Peoria"),
        ("Heron", None),
    ]


def test_headings_among_the_rows_are_set_aside(read):
    rows = ["ADAMS COUNTY,,,,", ("Elk Clinic", *SITE), "Region 4,,,,", "Peoria,,,,", ("Heron Clinic", *SITE)]
    snapshot = read(lines("Name,Address,City,State,Zip", *rows, "Lynx Dental,,,,"))
    assert snapshot.listings["name"].to_list() == ["Elk Clinic", "Heron Clinic", "Lynx Dental"]
    assert snapshot.rejects.select("line", "reason").rows() == [(n, "a heading, not a listing") for n in (2, 4, 5)]


RECORDS = [{"name": "Elk Clinic", "zip": "61801"}, {"name": "Heron Clinic", "zip": "61602"}]


@pytest.mark.parametrize(
    "outline",
    [
        {"page": 1, "totalPages": 7},
        {"page": 7, "total_pages": 7},
        {"recordCount": 14},
        {"meta": {"pagination": {"current_page": 1, "last_page": 3}}},
        {"meta": {"page": {"totalElements": 9}}},
        {"offset": "itr4Xk/rec9"},
        {"_links": {"next": {"href": "/sites?page=2"}}},
        {"links": [{"rel": "self"}, {"rel": "first"}, {"rel": "next", "href": "/sites?page=2"}]},
        {"pageInfo": {"hasNextPage": True}},
        {"last": False},
    ],
)
def test_one_page_is_no_snapshot(read, outline):
    with pytest.raises(FeedError, match="says that there are more"):
        read(json.dumps({**outline, "rows": RECORDS}), "sites.json")


def test_the_only_page_is_a_snapshot(read):
    outline = {"page": 1, "totalPages": 1, "total": 2, "offset": 0, "next": None, "pageSize": 50, "last": True}
    outline |= {"pageInfo": {"hasNextPage": False, "endCursor": "x"}, "stats": {"total_beds": 90}}
    assert len(read(json.dumps({**outline, "rows": RECORDS}), "sites.json").listings) == 2


def test_a_certified_providers_file_is_read_with_its_terminations(read):
    header = "CITY_NAME,FAC_NAME,PRVDR_NUM,SSA_STATE_CD,STATE_CD,ST_ADR,PGM_TRMNTN_CD,TRMNTN_EXPRTN_DT,ZIP_CD"
    rows = [
        "Urbana,Elk Clinic,143801,14,IL,1 Pine Way,00,,61801",
        "Urbana,Lynx,143802,14,IL,1 Pine Way,01,20150930,61801",
    ]
    assert read(lines(header, *rows)).listings.select(*PLACE, "status").rows() == [(*SITE, None), (*SITE, "closed")]


def test_a_second_name_column_completes_the_name(read):
    rows = [
        "Plains Recovery,Youth Program,1 Pine Way",
        "Plains Recovery,,1 Pine Way",
        "Family Services of,Ford County,2 Oak St",
    ]
    assert read(lines("name1,name2,street1", *rows)).listings["name"].to_list() == [
        "Plains Recovery - Youth Program",
        "Plains Recovery",
        "Family Services of Ford County",
    ]


@pytest.mark.parametrize(
    ("header", "cells", "field"),
    [
        ("Network", ["4", "17", "9"], "plans"),
        ("OWNER", ["GOVERNMENT - DISTRICT/AUTHORITY", "NON-PROFIT", "GOVERNMENT - STATE"], "other_names"),
        ("Unit", ["Y", "N", "N"], "street2"),
        ("Telephone", ["Yes", "No", "Yes"], "phone"),
        ("State", ["Approved", "Pending review", "Approved"], "state"),
        ("Address", ["a@example.org", "b@example.org", "https://example.org"], "street"),
        ("NPI", ["Yes", "No", "Yes"], "npi"),
    ],
)
def test_a_column_is_believed_only_if_its_values_fit(read, header, cells, field):
    snapshot = read(lines(f"Name,Zip,{header}", *(f"Elk Clinic,61801,{cell}" for cell in cells)))
    assert not any(snapshot.listings[field].to_list())
    assert f'"{header}"' in " ".join(snapshot.notes)
    assert (
        read(lines(f"Name,Zip,{header}", f"Elk Clinic,61801,{cells[0]}"), columns={field: header})
        .listings[field]
        .to_list()[0]
    )


def test_a_column_that_turns_to_nonsense_is_still_read_so_that_the_damage_shows(read):
    known = read(lines("Name,Phone", "Elk Clinic,217-555-0142")).columns
    snapshot = read(lines("Name,Phone", *["Elk Clinic,Dialysis"] * 3), known_columns=known)
    assert snapshot.columns == known
    assert '"Phone" do not look like phone' in snapshot.notes[0]


def test_a_record_with_several_addresses_is_a_listing_at_each(read):
    places = [
        {"use": use, "street": street}
        for use, street in (("billing", "PO Box 5"), ("", "1 Pine Way"), ("", "2 Oak St"))
    ]
    listings = read(json.dumps([{"name": "Elk", "addresses": places}]), "sites.json").listings
    assert listings.select("name", "street").rows() == [("Elk", "1 Pine Way"), ("Elk", "2 Oak St")]


@pytest.mark.parametrize(
    ("numbers", "is_npi"), [(["1234567893", "1999999992"], True), (["1234567890", "1999999990"], False)]
)
def test_a_column_of_valid_npis_is_the_npi_whatever_its_header(read, numbers, is_npi):
    listings = read(lines("Number,Name", *(f"{number},Elk Clinic" for number in numbers))).listings
    assert listings["npi"].to_list() == (numbers if is_npi else [None, None])


def test_a_roster_of_people_gives_no_clinics_and_its_carrier_is_the_plan(read):
    header = "First_Name,Last_Name,name_location,City,Carrier"
    people = ["Pat,Sample,PAT SAMPLE: 1 Pine Way,Urbana,Gold", 'Lee,Instance,"INSTANCE, LEE: 2 Oak St",Peoria,Gold']
    snapshot = read(lines(header, *people, ",,ELK CLINIC: 3 Yew Rd,Urbana,Gold"), practitioners=False)
    assert snapshot.listings.select("name", "street", "plans").rows() == [("ELK CLINIC", "3 Yew Rd", ["Gold"])]
    assert snapshot.skipped == 2
    assert read(lines(header, *people), practitioners=False).skipped == 2


def test_a_clinic_named_beside_its_clinician_is_kept(read):
    rows = ["Pat,Sample,Elk Clinic", "Lee,Instance,Lee Instance DDS PC", "Kim,Case,Kim Case"]
    assert read(lines("First Name,Last Name,Practice Name", *rows), practitioners=False).listings["name"].to_list() == [
        "Elk Clinic",
        "Lee Instance DDS PC",
    ]
