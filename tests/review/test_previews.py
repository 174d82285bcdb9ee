"""What a reviewer is told before a decision is recorded."""

import json

import pytest

from nightly import Nights, clinic, clinics, npi
from oneclinic.errors import UsageError


@pytest.fixture
def nights(directory, tmp_path):
    return Nights(directory, tmp_path)


def person(**changes):
    row = clinic(1, name="", npi="", first_name="Odile", last_name="Varnhagen", licence="036-114477")
    return row | {"licence_state": "IL"} | changes


def test_a_merge_names_each_pin_that_it_overrides(nights, run_cli, db_url):
    nights.sync(0, one=clinics(2, npi=""))
    directory = nights.directory
    directory.correct("one:c0", {"phone": "217-555-0181", "hours": "Mon 9-5", "website": ""}, author="day desk")
    directory.apply()
    later = {"phone": "217-555-0182", "hours": "Mon 9-5", "website": "https://example.org"}
    directory.correct("one:c1", later, author="night desk")

    phone, website = directory.preview("merge", "one:c0", "one:c1").warnings
    assert all(words in phone for words in ("day desk", "+12175550181", "night desk", "+12175550182"))
    assert "website" in website
    assert phone in run_cli("review", "merge", "one:c0", "one:c1", "--db", db_url).stdout
    directory.apply()
    assert directory.show("one:c0").phone == "+12175550182"


def test_a_merge_lists_the_values_that_change_and_warns_of_nothing_ordinary(nights):
    nights.sync(0, one=[clinic(0)], two=[clinic(1, npi="", plans="Teal")])
    preview = nights.directory.preview("merge", "one:c0", "two:c1")
    changes = {each.field: each for each in preview.clinics[0].changes}
    assert (preview.warnings, list(changes)) == ([], ["name", "address", "phone", "plans"])
    assert (changes["plans"].before, changes["plans"].after) == (["Gold", "Teal"], "Gold; Teal")


@pytest.mark.parametrize("closed_by", ["a reviewer", "its feed"])
def test_a_merge_of_an_open_and_a_closed_clinic_says_which_changes_its_status(nights, closed_by):
    nights.sync(0, one=[clinic(0, npi=""), clinic(1, npi="", status="Closed" if closed_by == "its feed" else "")])
    if closed_by == "a reviewer":
        nights.directory.correct("one:c1", close=True)
    [warning] = nights.directory.preview("merge", "one:c0", "one:c1").warnings
    nights.directory.decide("merge", "one:c0", "one:c1")
    nights.directory.apply()
    if closed_by == "a reviewer":
        assert warning.startswith(f"{clinic(0)['name']} would retire") and clinic(1)["name"] in warning
        assert not nights.active()
    else:
        assert clinic(1)["name"] in warning and "active again" in warning and len(nights.active()) == 1


def test_a_merge_of_people_sees_the_npis_and_genders_of_their_other_listings(nights, run_cli, db_url):
    other = {"id": "c2", "first_name": "Osric", "licence": "036-220088", "street": "9 Far Rd", "phone": ""}
    registry = [person(npi=npi(1), gender="F"), person(npi=npi(2), gender="M", **other)]
    nights.sync(0, registry=registry, roster=[person(), person(**other)])
    shown = run_cli("review", "merge", "roster:c1", "roster:c2", "--dry-run", "--json", "--db", db_url)
    preview = json.loads(shown.stdout)
    [warning] = preview["warnings"]
    assert npi(1) in warning and npi(2) in warning
    assert [each["field"] for each in preview["practitioners"][0]["changes"]] == ["name", "gender", "licences", "npis"]


def test_hiding_warns_when_no_listing_would_be_left(nights, run_cli, db_url):
    nights.sync(0, one=[clinic(1)], two=[clinic(1)])
    assert nights.directory.preview_hide("one:c1").warnings == []
    nights.directory.hide("one:c1")
    assert "would retire" in run_cli("correct", "--hide", "two:c1", "--dry-run", "--db", db_url).stdout
    assert len(nights.directory.decisions()) == 1
    assert "would retire" in run_cli("correct", "--hide", "two:c1", "--db", db_url).stdout
    assert nights.directory.apply().clinics.retired == 1


def test_commas_part_known_plans_and_stay_in_a_plans_own_name(nights, run_cli, db_url):
    mutual = "Heath Mutual, Inc. PPO"
    unpublished = clinic(1, plans="Fen Care, Basic", network_status="Out of network")
    nights.sync(0, one=[clinic(0, plans=f"Gold; Silver Select; {mutual}"), unpublished])
    for typed, plans in [
        ("Gold, Silver Select", ["Gold", "Silver Select"]),
        (mutual, [mutual]),
        (f"Gold,{mutual}, and Silver Select,", ["Gold", mutual, "Silver Select"]),
        ("Teal; gold, silver select", ["Teal", "gold", "silver select"]),
        ("Teal | Amber", ["Amber", "Teal"]),
        ("Fen Care, Basic", ["Fen Care, Basic"]),
        ('"Moor Health, LLC"; Gold', ["Gold", "Moor Health, LLC"]),
        (["Moor Health, LLC"], ["Moor Health, LLC"]),
    ]:
        assert nights.directory.correct("one:c1", {"plans": typed}).values == {"plans": plans}
    for typed in ("Teal, Amber", "Gold, Amber", "Gold; Moor Health, LLC", "Gold Silver Select, Gold"):
        with pytest.raises(UsageError, match="one plan or several"):
            nights.directory.correct("one:c1", {"plans": typed})
    assert run_cli("correct", "one:c1", "plans=Teal, Amber", "--db", db_url).exit_code == 2


def test_commas_part_the_other_fields_that_hold_several_values(small):
    typed = {
        "npi": f"{npi(1)}, {npi(2)}",
        "specialty": "Pediatrics, Dermatology",
        "languages": "Spanish, Polish",
        "phone": "217-555-0181, 217-555-0182",
    }
    small.correct("registry:r3", typed)
    small.apply()
    shown = small.show("registry:r3")
    assert [len(values) for values in (shown.npis, shown.specialties, shown.languages, shown.phones)] == [2] * 4
