"""A table's coordinates, website, hours, languages, plan ids and kept columns, and a feed's `values`."""

import json

import pytest

from oneclinic.errors import FeedError, UsageError
from oneclinic.ledger.readings import content_hashes
from oneclinic.normalize.source_ids import with_source_ids
from oneclinic.settings import FeedValues, load_settings


def test_each_field_is_read(read):
    text = (
        "Name,Zip,Phone,Ext,Lat,Long,Web Address,Monday Hours,Tuesday Hours,Languages,Accepting New Patients,Beds\n"
        'Elk Clinic,62701,2175550142,12,"39,8010001",89.644° W,elk.example,9-5,9-12,"es, ENGLISH and Twi, Other",Y,4\n'
        "Fir Clinic,62701,2175550143,,,,,,,,Existing patients only,N/A\n"
    )
    elk, fir = read(text, keep=["beds"]).listings.to_dicts()
    assert {key: value for key, value in elk.items() if value and key not in ("feed", "name", "zip")} == {
        "phone": "2175550142 x12",
        "latitude": 39.801,
        "longitude": -89.644,
        "website": "elk.example",
        "hours": "Mon 9-5; Tue 9-12",
        "languages": ["English", "Spanish", "Twi"],
        "accepting_patients": True,
        "extra": ["Beds=4"],
    }
    assert [fir[key] for key in ("phone", "hours", "languages", "accepting_patients", "extra")] == [
        "2175550143",
        None,
        [],
        False,
        [],
    ]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Lat,Lon", "３９.801,(89.644)"),
        ("Lat,Lon", "39.801 N,89.644-"),
        ("X,Y", "-89.644,39.801"),
        ("Location", '"(-89.644,39.801)"'),
        ("Geolocation", '"39.801, -89.644"'),
        ("Georeference", "POINT (-89.644 39.801)"),
        ("Address", '"1 Pine Way\nSpringfield, IL 62701\n(39.801, -89.644)"'),
    ],
)
def test_a_point_in_other_shapes(read, header, cells):
    assert read(f"Name,{header}\nElk Clinic,{cells}\n").listings.select("latitude", "longitude").row(0) == (
        39.801,
        -89.644,
    )


def test_a_point_in_geojson(read):
    feature = {"type": "Feature", "geometry": {"type": "Point", "coordinates": [-89.644, 39.801]}}
    features = [feature | {"properties": {"name": "Elk Clinic", "zip": "62701"}}]
    snapshot = read(json.dumps({"type": "FeatureCollection", "features": features}), "sites.json")
    assert snapshot.listings.select("latitude", "longitude").row(0) == (39.801, -89.644)


def test_points_that_are_impossible_or_far_away_are_dropped_and_counted(read):
    bad = ["IL,62701,0,0", "IL,62701,-89.6,39.8", "IL,62701,39.8,89.6", "IL,62701,41.9,-87.6", "IL,62701,39.8,270.4"]
    bad += ["IL,62701,39.8,", "IL,62701,inf,x", "IL,,34.05,-118.2", ",,48.85,2.35"]
    good = ["IL,62701,39.7,-89.5", "IL,,41.9,-87.6", ",,21.3,-157.8", "MA,2101,42.36,-71.06"]
    rows = [f"Clinic {number},{cells}" for number, cells in enumerate([*bad, "IL,62701,,", *good])]
    snapshot = read("\n".join(["name,state,zip,latitude,longitude", *rows, ""]))
    assert (snapshot.bad_coordinates, len(snapshot.rejects)) == (len(bad), 0)
    for column in ("latitude", "longitude"):
        assert snapshot.listings[column].is_null().to_list() == [True] * (len(bad) + 1) + [False] * len(good)


def test_a_doubtful_or_overlong_detail_never_costs_the_feed_or_the_row(read):
    snapshot = read(f"Name,Website,URL,Hours\nElk Clinic,a.example,b.example,{'9-5 ' * 300}\n")
    assert snapshot.listings.select("website", "hours").rows() == [("a.example", None)]
    assert "hours" in snapshot.notes[0]


def test_a_listing_with_no_details_has_the_digest_that_earlier_releases_stored(read):
    listings = read("name,zip,website\nElk Clinic,62701,\nFir Clinic,62701,fir.example\nFir Clinic,62701,\n").listings
    digests = content_hashes(listings).to_list()
    assert digests[0] == content_hashes(listings.head(1)).item() == "8f6e4d0e791fcad8"
    assert digests[1] != digests[2]


def test_details_change_no_source_id(read):
    rows = [("1,Elk,1 Oak St,217-555-0101", "es"), ("1,Elk,1 Oak St,217-555-0101", "fr"), ("1,Elk,1 Oak St,", "de")]
    plain, detailed = (
        with_source_ids(read(f"id,name,street,phone,{header}\n" + "".join(f"{a},{b}\n" for a, b in rows)).listings)
        for header in ("remark", "languages")
    )
    assert detailed["source_id"].to_list() == plain["source_id"].to_list()
    assert detailed["languages"].to_list() == [["French", "Spanish"], ["German"]]


def test_a_plans_id_beside_its_name_is_one_plan(read):
    text = "Name,Plan ID,Plan Name\nElk,99IL01;99IL02,Gold HMO;Basic\nFir,99IL01,\nAsh,99IL01;99IL02,Gold HMO\n"
    assert [(sorted(plans), ids) for plans, ids in read(text).listings.select("plans", "plan_ids").rows()] == [
        (["Basic", "Gold HMO"], ["99IL01=Gold HMO", "99IL02=Basic"]),
        (["99IL01"], []),
        (["99IL01", "99IL02", "Gold HMO"], []),
    ]


def test_keep_refuses_a_missing_column_and_one_of_people(read):
    text = "Name,Administrator,Physicians,County\nElk Clinic,Pat Example,4,Elm\n"
    assert read(text, keep=["Physicians"]).unused_columns == ("Administrator", "County")
    with pytest.raises(FeedError, match=r'"Administrator" names private persons.*"Conty".*closest: "County"'):
        read(text, keep=["Administrator", "Conty"])


def test_values_fill_only_the_rows_that_lack_them(read):
    text = "name,specialty,state,zip,plans\nElk,,,62701,\nFir,Hospice,WI,,Basic\nAsh,N/A,,46402,\n"
    values = FeedValues(specialty="nursing home", state="IL", plans=["Gold", "Silver"], accepting_patients=False)
    assert read(text, values=values).listings.select("specialty", "state", "plans", "accepting_patients").rows() == [
        ("nursing home", "IL", ["Gold", "Silver"], False),
        ("Hospice", "WI", ["Basic"], False),
        ("nursing home", None, ["Gold", "Silver"], False),
    ]


def test_in_a_list_of_hospitals_a_type_is_a_hospitals_whatever_the_name(read):
    def types(*kinds):
        rows = "".join(f"Elk {number} Center,{kind}\n" for number, kind in enumerate(kinds))
        return read(f"name,type\n{rows}").listings["specialty"].to_list()

    assert types("GENERAL ACUTE CARE", "CRITICAL ACCESS", "CHILDREN")[2] == "CHILDREN hospital"
    assert types("CHILDREN", "REHABILITATION") == ["CHILDREN", "REHABILITATION"]
    assert types("Hospital", "Dialysis", "Rehabilitation")[2] == "Rehabilitation"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('[prefer]\nfone = ["a"]', '"fone" under .prefer. is not a field'),
        ('[prefer]\nstreet = ["a"]\nzip = ["b"]', "two orders for the address"),
        ('[feeds.a]\nsource = "a.csv"\nvalues = { state = "Ilinois" }', "not a US state"),
        ('[feeds.a]\nsource = "a.csv"\nvalues = { specialty = " " }', "must have 1 to"),
        ('[feeds.a]\nsource = "a.csv"\nvalues = { name = "Elk" }', "unknown field `name`"),
    ],
)
def test_wrong_settings_are_refused_by_name(tmp_path, text, problem):
    (tmp_path / "oneclinic.toml").write_text(text)
    with pytest.raises(UsageError, match=problem):
        load_settings(tmp_path / "oneclinic.toml")
