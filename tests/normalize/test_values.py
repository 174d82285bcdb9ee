"""Values that are easy to cut short or garble."""

import polars as pl
import pytest

from listing_rows import NPI, normalized
from oneclinic.normalize.street_parts import labelled, line_tokens
from value_check import cut_roads, fast_path_disagreements, invented_units

PHONES = [
    ("Fax: 608-555-0170 Phone: 608-555-0131", ["+16085550131"]),
    ("TTY 608-555-0170, Voice 608-555-0131", ["+16085550131"]),
    ("608-555-0131 Fax 608-555-0170", ["+16085550131"]),
    ("608-555-0170 (fax), 608-555-0131 (main)", ["+16085550131"]),
    ("608-555-0170 (TDD) / 608-555-0131", ["+16085550131"]),
    ("Phone/Fax: 608-555-0131", ["+16085550131"]),
    ("Fax 608-555-0170", []),
    ("608\u2011555\u20110131", ["+16085550131"]),
    ("608-555-EYES (3937)", ["+16085553937"]),
    ("1-888-GO-DENTIST", ["+18884633684"]),
    ("+52 664 634 2210", []),
    ("+52 608 555 0131", []),
    ("+52 (608) 555-EYES", []),
    ("6085550131 6085550170", ["+16085550131", "+16085550170"]),
    ("608/555-0131", ["+16085550131"]),
]
STREETS = [
    ("71 Post Office Ln", "71 POST OFFICE LN", None),
    ("9 Executive Office Dr, Suite 15", "9 EXECUTIVE OFFICE DR", "15"),
    ("62 Science Building Rd", "62 SCIENCE BUILDING RD", None),
    ("2200 East Avenue K", "2200 E AVE K", None),
    ("918 Alabama Avenue, NE", "918 ALABAMA AVE NE", None),
    ("77 Cedar Mills - Harlow Rd", "77 CEDAR MILLS HARLOW RD", None),
    ("4410 Farm Road 2181", "4410 FARM RD 2181", None),
    ("4410 Farm to Market Road 78", "4410 FARM TO MARKET RD 78", None),
    ("4410 RM 620 N", "4410 RM 620 N", None),
    ("31 County Road J", "31 COUNTY RD J", None),
    ("5 Martin Luther King, Jr. Blvd", "5 MARTIN LUTHER KING JR BLVD", None),
    ("88 Unit 3 Harlow St", "88 HARLOW ST", "3"),
    ("88 #210 Harlow Blvd", "88 HARLOW BLVD", "210"),
    ("88 Harlow St Suites 210-214", "88 HARLOW ST", "210-214"),
    ("88 Harlow St, Suites C and D", "88 HARLOW ST", "C&D"),
    ("88 Harlow St West Wing", "88 HARLOW ST", "WING W"),
    ("88 Harlow St Wing B", "88 HARLOW ST", "WING B"),
    ("88 Red Wing Rd", "88 RED WING RD", None),
    ("RR 4 Box 77", "RR 4 BOX 77", None),
    ("Rural Route 4, Box 77", "RR 4 BOX 77", None),
    ("HC 30 Box 9", "HC 30 BOX 9", None),
    ("Carr. 167 Km. 4.2", "CARR 167 KM 4.2", None),
    ("96½ Harlow St", "96 1/2 HARLOW ST", None),
    ("540 28 1/4 Rd", "540 28 1/4 RD", None),
    ("12 W Forty-Second St", "12 W 42ND ST", None),
    ("Urb. Los Pinos, Calle 4 C-17", "URB LOS PINOS, CALLE 4 C-17", None),
    ("W156 N4881 Harlow Rd", "W156N4881 HARLOW RD", None),
    ("Corner of Elm and Harlow, behind the school", "CORNER OF ELM AND HARLOW BEHIND THE SCHOOL", None),
]
WHOLE_ADDRESSES = [
    ("7 Oak St, Wheeling, West Virginia 26003", ("7 OAK ST", "Wheeling", "WV", "26003")),
    ("7 Oak St Wheeling West Virginia 26003", ("7 OAK ST", "Wheeling", "WV", "26003")),
    ("7 Oak St, Brooklyn, 11201", ("7 OAK ST", "Brooklyn", None, "11201")),
    ("7 Oak St NW, Washington, DC 20001", ("7 OAK ST NW", "Washington", "DC", "20001")),
    ("7 Oak St, St. Paul, MN", ("7 OAK ST", "St. Paul", "MN", None)),
    ("7 Oak St, NE", ("7 OAK ST NE", None, None, None)),
    ("PO Box 11201", ("PO BOX 11201", None, None, None)),
]


def by_cell(field, cases, *columns):
    cells = [case[0] for case in cases]
    return dict(zip(cells, normalized([{field: cell} for cell in cells]).select(columns).rows(), strict=True))


def test_only_voice_numbers_of_the_north_american_plan_are_kept():
    assert by_cell("phone", PHONES, "phones") == {cell: (numbers,) for cell, numbers in PHONES}


def test_a_number_without_its_area_code_is_kept_apart():
    found = normalized([{"phone": cell} for cell in ("555-0131", "608-555-0131", "9999999")])
    assert found.select("phones", "local_phone").rows() == [([], "5550131"), (["+16085550131"], None), ([], None)]


def test_a_street_keeps_its_whole_road_and_gains_no_unit():
    assert by_cell("street", STREETS, "street_shown", "unit") == {cell: (shown, unit) for cell, shown, unit in STREETS}


def test_a_whole_address_is_split_where_its_town_begins():
    found = by_cell("street", WHOLE_ADDRESSES, "street_shown", "city_shown", "state_code", "zip5")
    assert found == dict(WHOLE_ADDRESSES)


@pytest.mark.parametrize(
    ("row", "others", "number"),
    [
        (
            {"name": "Pattison Renal LLC dba Elk Dialysis", "other_names": ["Elk Dialysis, Inc."]},
            ["PATTISON RENAL"],
            None,
        ),
        ({"name": "Marlowe Drug Store #0417", "other_names": ["Marlowe Co", "MARLOWE"]}, ["MARLOWE"], "417"),
        ({"name": "Marlowe Pharmacy 2210"}, [], "2210"),
        ({"name": "605 Pharmacy"}, [], None),
    ],
)
def test_other_names_and_store_numbers(row, others, number):
    assert normalized([row]).select("other_name_keys", "store_number").row(0) == (others, number)


def test_the_fast_paths_agree_with_the_libraries():
    roads = ["Harlow", "Park", "Fifth", "21st", "Mount Olive", "State", "County Line", "Post Office", "North", "Court"]
    streets = [
        f"{house} {before}{road} {kind}{after}"
        for house, before in (("7", ""), ("1200", "N. "), ("40", "West "))
        for road in roads
        for kind in ("St", "Road", "Hwy")
        for after in ("", " SW", ", Suite 4", " #12B")
    ]
    phones = [
        f"{area}{rest}" for area in ("217", "(787) ", "1-800-", "242.", "999") for rest in ("5550142", "155-0142")
    ]
    taken, wrong = fast_path_disagreements(pl.Series(streets), pl.Series(phones))
    assert wrong == []
    assert taken > 200


def test_the_check_finds_a_cut_road_and_an_invented_unit():
    rows = normalized([{"street": "71 Post Office Ln"}, {"street": "2200 East Avenue K"}])
    assert (len(cut_roads(rows)), len(invented_units(rows))) == (0, 0)
    damaged = rows.with_columns(street_shown=pl.Series(["71 POST", "2200 E AVE"]), unit=pl.Series(["LN", "K"]))
    assert (len(cut_roads(damaged)), len(invented_units(damaged))) == (2, 2)


def test_a_row_is_read_alike_alone_and_among_others():
    rows = [
        {"street": "40 Example Ave", "street2": "4-B", "npi": NPI},
        {"street": None, "street2": "Maple Hall, 12 W. North St", "name": "Café Médico, P.A."},
        {"street": "Suite 9", "phone": "Fax 608-555-0170", "city": "St. Paul"},
        {"street": "8 Elm St, Springfield, IL 62701", "npi": "1234567890"},
        {},
    ]
    alone = pl.concat(normalized([row]) for row in rows)
    assert alone.drop("source_id").equals(normalized(rows).drop("source_id"))


@pytest.mark.parametrize("line", ["(REAR) 40 ELM ST #2", "MAPLE HALL; 40 A & B RD,", "- 12 MAIN ("])
def test_a_word_gets_the_label_that_usaddress_gave_it(line):
    expected = [(word.strip("(),;"), label) for word, label in labelled(f"{line}, Springfield, IL")[:-2]]
    assert [(token.word, token.label) for token in line_tokens(line)] == expected


def test_a_highway_number_an_avenue_and_a_cut_off_floor():
    lines = ["183 Km 4.2", "Carr 183 Km 4 2", "60 Ave Punta Alta", "60 Avenue Punta Alta", "9 Elm St 7th Flo"]
    rows = normalized([{"street": line} for line in lines])
    assert rows["house"].head(2).to_list() == ["KM4.2", "KM4.2"]
    assert rows["road"][2] == rows["road"][3]
    assert rows["unit"][4] == "FL 7"
