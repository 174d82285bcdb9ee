"""The record from night to night: settings, pins and details, as users read them."""

import csv
import json
from datetime import timedelta

import pytest

from nightly import FIRST_DAY, Nights, clinic, clinics
from oneclinic.directory import Directory
from oneclinic.errors import UsageError
from oneclinic.settings import FeedSettings, FeedValues, Settings

DETAILS = {
    "latitude": "39.801",
    "longitude": "-89.644",
    "website": "https://alder.example",
    "hours": "Mon-Fri 8-5",
    "languages": "Spanish",
    "accepting new patients": "no",
    "Beds": "4",
}
PHONES = {"registry": "217-555-0101", "payer": "217-555-0101", "crawl": "217-555-0102 x7"}


def sync(nights, day=0, **settings):
    nights.directory.settings = Settings(**settings)
    return nights.directory.sync(as_of=FIRST_DAY + timedelta(day))


def three_feeds(nights, order=PHONES):
    rows = {name: clinic(0, phone=PHONES[name], hours=f"{name} hours") for name in order}
    return {name: FeedSettings(source=str(nights.write(name, [row]))) for name, row in rows.items()}


def phone_of(nights):
    found = nights.directory.show("crawl:c0")
    [origin] = [each for each in found.lineage if each.field == "phone"]
    return found.phone[-4:], found.phone_extension, origin.rule, [each.feed for each in origin.supporters]


def test_a_pin_outranks_a_preference_which_outranks_the_vote(nights, db_url):
    feeds, prefer = three_feeds(nights), {"phone": ["crawl", "registry"]}
    sync(nights, feeds=feeds)
    voted = phone_of(nights)
    assert voted == ("0101", None, "most feeds", ["payer", "registry"])

    assert sync(nights, feeds=feeds, prefer=prefer).embedded == 0
    preferred = phone_of(nights)
    assert preferred == ("0102", "7", "preferred feed", ["crawl"])

    pin = nights.directory.correct("crawl:c0", {"phone": "217-555-0103"}, author="pat")
    with pytest.raises(UsageError, match="preferences"):
        Directory(db_url, Settings()).apply()
    nights.directory.apply()
    assert phone_of(nights) == ("0103", None, "corrected by pat", ["correction"])

    nights.directory.undo(pin.decision_id)
    summary = sync(nights, feeds=feeds, prefer=prefer | {"hours": ["crawel"]})
    assert phone_of(nights) == preferred and any('"crawel", which is not a feed' in note for note in summary.notes)
    sync(nights, feeds=feeds)
    assert phone_of(nights) == voted


def test_no_order_of_feeds_changes_a_record(new_database, tmp_path):
    found = []
    for order in (list(PHONES), list(PHONES)[::-1]):
        with new_database() as url, Directory(url, Settings()) as directory:
            nights = Nights(directory, tmp_path)
            feeds = three_feeds(nights, order)
            for count in (1, 3):
                sync(nights, feeds=dict(list(feeds.items())[:count]), prefer={"name": ["payer"]})
            found.append((nights.export()[0] | {"clinic_id": ""}, nights.rows("SELECT lineage FROM clinic")))
    assert found[0] == found[1]


def test_changed_values_take_effect_though_no_file_has_changed(nights):
    source = str(
        nights.write(
            "homes", [row | {"name": row["name"].replace("Pediatrics", "Manor")} for row in clinics(12, specialty="")]
        )
    )
    seen = []
    for wording in (None, "nursing home", "hospice"):
        summary = sync(nights, feeds={"homes": FeedSettings(source=source, values=FeedValues(specialty=wording))})
        seen.append((summary.exit_code, nights.directory.show("homes:c3").specialties, nights.ids()))
    assert seen == [(0, labels, seen[0][2]) for labels in ([], ["Nursing home"], ["Hospice"])]


def test_details_reach_every_reader_embed_nothing_and_have_a_history(nights, db_url, run_cli, tmp_path):
    def night(day, **changes):
        source = str(
            nights.write("registry", [clinic(0, **DETAILS | changes), clinic(1, **DETAILS | {"latitude": "3"})])
        )
        return sync(nights, day, feeds={"registry": FeedSettings(source=source, keep=["Beds"])})

    assert night(0).feeds[0].bad_coordinates == 1
    vectors, first = nights.rows("SELECT embedding::text FROM clinic_vector ORDER BY clinic_id"), nights.export()
    changes = {"latitude": "39.9", "website": "b.example", "hours": "Sat", "languages": "fr", "Beds": "=5"}
    summary = night(1, **changes, **{"accepting new patients": "yes"})
    assert (summary.clinics.updated, summary.embedded) == (1, 0)
    assert nights.rows("SELECT embedding::text FROM clinic_vector ORDER BY clinic_id") == vectors

    wanted = {"latitude": 39.9, "longitude": -89.644, "location_approximate": False, "website": "b.example"}
    wanted |= {"hours": "Sat", "languages": ["French"], "accepting_patients": True, "extra": {"Beds": "=5"}}
    shown = json.loads(run_cli("show", "registry:c0", "--json", "--db", db_url).stdout)
    frame = nights.directory.frame("clinics")
    for found in (
        shown,
        next(row for row in nights.export() if row["clinic_id"] == shown["clinic_id"]),
        frame.set_index("clinic_id").loc[shown["clinic_id"]],
        nights.rows("SELECT to_jsonb(clinic) FROM clinic WHERE clinic_id = %s", shown["clinic_id"])[0][0],
    ):
        assert {key: found[key] for key in wanted} == wanted
    assert {"location", "website", "hours", "languages", "accepting_patients", "extra"} <= {
        each["field"] for each in shown["lineage"]
    }
    assert "39.9, -89.644" in run_cli("show", "registry:c0", "--db", db_url).stdout
    nights.directory.export("clinics", tmp_path / "out.csv")
    with (tmp_path / "out.csv").open() as file:
        assert ("-89.644", '{"Beds":"=5"}') in [(row["longitude"], row["extra"]) for row in csv.DictReader(file)]
    assert (len(nights.directory.frame("changes", since=1)), frame.attrs["run_id"]) == (1, 2)
    assert [len(nights.directory.frame(table)) for table in ("listings", "rejects", "held")] == [2, 0, 0]

    assert nights.export(as_of=FIRST_DAY) == first
    nights.directory.rollback()
    assert nights.export() == first


def test_what_goes_with_a_pinned_value_follows_it(nights):
    nights.sync(0, registry=[clinic(0, **DETAILS)])
    values = {"name": "ALDER KIDS LLC", "street": "5 Oak Street, Peoria, IL 61602", "accepting_patients": "yes"}
    nights.directory.correct("registry:c0", values | {"phone": "217-555-0199 ext. 4", "website": ""})
    nights.directory.apply()
    found = nights.directory.show("registry:c0")
    assert (found.display_name, found.display_address) == ("Alder Kids", "5 Oak St, Peoria, IL 61602")
    assert (round(found.latitude, 1), found.location_approximate) == (40.7, True)
    assert (found.accepting_patients, found.phone_extension, found.website) == (True, "4", None)

    for field, value in {"location": "0,0", "website": "javascript:alert(1)", "accepting_patients": "maybe"}.items():
        with pytest.raises(UsageError, match=f"not a valid {field}"):
            nights.directory.correct("registry:c0", {field: value})
    pin = nights.directory.correct("registry:c0", {"location": "40.69, -89.59", "hours": "Sat 9-12"})
    assert pin.values == {"location": "40.69, -89.59", "hours": "Sat 9-12"}
    nights.sync(1, registry=[clinic(0, **DETAILS | {"hours": "Sun"})])
    found = nights.directory.show("registry:c0")
    assert (found.location, found.location_approximate, found.hours) == ("40.69, -89.59", False, "Sat 9-12")
    assert nights.queue("correction") == [("registry:c0", "registry:c0")]
