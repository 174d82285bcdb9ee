"""A feed's id is only evidence: a clinic's id never passes to a stranger."""

import pytest

from nightly import clinic, clinics, npi, numbered

LEAVER, NEWCOMER = clinic(4), clinic(27)
STAYING = clinics(4)


def assert_each_has_its_own_id(nights, old_id):
    assert nights.directory.show(old_id).name == LEAVER["name"]
    assert nights.directory.show("one:5").name == NEWCOMER["name"]
    assert nights.ids()["one:5"] != old_id


@pytest.mark.parametrize("with_npis", [True, False])
@pytest.mark.parametrize("elsewhere", [False, True], ids=["alone", "also in another feed"])
def test_a_row_that_takes_the_last_rows_number_is_a_new_clinic(nights, elsewhere, with_npis):
    def feed(last):
        return numbered([row | ({} if with_npis else {"npi": ""}) for row in (*STAYING, last)])

    nights.sync(0, one=feed(LEAVER), two=[LEAVER if elsewhere else clinic(50)])
    old_id = nights.ids()["one:5"]
    [counts] = nights.sync(1, one=feed(NEWCOMER)).feeds
    assert (counts.inserted, counts.updated, counts.missing) == (1, 0, 1)
    assert_each_has_its_own_id(nights, old_id)
    assert nights.sync(2, one=feed(NEWCOMER)).feeds[0].gone == 1
    assert (old_id in nights.active()) == elsewhere


def test_a_listing_that_waits_after_one_miss_keeps_its_id_and_its_miss(nights):
    nights.sync(0, one=numbered([*STAYING, LEAVER]))
    old_id = nights.ids()["one:5"]
    nights.sync(1, one=numbered(STAYING))
    summary = nights.sync(2, one=numbered([*STAYING, NEWCOMER]))
    assert (summary.clinics.created, summary.clinics.retired) == (1, 1)
    assert_each_has_its_own_id(nights, old_id)


def test_a_stranger_under_a_known_id_in_a_delta_is_a_new_clinic(nights):
    nights.sync(0, one=numbered([*STAYING, LEAVER]))
    old_id = nights.ids()["one:5"]
    nights.delta(1, one=[NEWCOMER | {"id": "5"}])
    assert_each_has_its_own_id(nights, old_id)
    nights.delta(2, one=[LEAVER | {"id": "5", "status": "closed"}])
    assert nights.directory.show(old_id).retired_reason == "closed" and len(nights.active()) == 5


def test_another_site_of_a_chain_is_a_stranger_too(nights):
    chain = [
        clinic(number, id=f"site-{place}", name="Quick Care", npi=npi(99)) for place, number in enumerate((1, 2, 3))
    ]
    nights.sync(0, one=chain)
    old_id = nights.ids()["one:site-2"]
    nights.sync(1, one=[*chain[:2], chain[2] | {key: NEWCOMER[key] for key in ("street", "phone")}])
    assert nights.ids()["one:site-2"] != old_id
    assert nights.directory.show(old_id).street == chain[2]["street"].upper()


def test_a_site_of_a_chain_that_moves_within_its_zip_keeps_its_id(nights):
    chain = [clinic(number, name="Quick Care", phone="217-555-0100", npi=npi(99)) for number in (1, 2, 3)]
    nights.sync(0, one=chain)
    before = nights.ids()
    nights.sync(1, one=[chain[0] | {"street": "9000 Far Rd"}, *chain[1:]])
    assert nights.ids() == before


def test_a_feed_returns_with_a_closed_rows_id_on_another_clinic(nights):
    nights.sync(0, one=[clinic(0), clinic(1, status="closed")], two=[clinic(9)])
    nights.directory.remove_feed("one")
    again = [clinic(0), NEWCOMER | {"id": "c1"}]
    foretold = nights.sync(1, one=again, dry_run=True)
    assert nights.sync(1, one=again).clinics == foretold.clinics
    assert nights.directory.show("one:c1").name == NEWCOMER["name"] and len(nights.active()) == 3


def test_each_delta_row_updates_its_own_site_where_one_id_has_two(nights):
    north, south = (clinic(number, id="lic-7", name="Quick Care", npi=npi(99)) for number in (1, 2))
    nights.delta(0, one=[north, south])
    before = nights.ids()
    nights.delta(1, one=[north | {"status": "closed"}])
    nights.delta(2, one=[south | {"plans": "Silver"}])
    assert nights.ids() == before
    [active] = nights.export()
    assert (active["street"], active["plans"]) == (south["street"].upper(), ["Silver"])


def test_a_delta_that_changes_the_case_of_an_id_updates_the_same_listing(nights):
    nights.delta(0, one=[clinic(1, id="ab-1"), clinic(2)])
    [counts] = nights.delta(1, one=[clinic(1, id="AB-1", plans="Silver")]).feeds
    assert (counts.inserted, counts.updated, len(nights.ids())) == (0, 1, 2)
    assert nights.directory.show("one:AB-1").plans == ["Silver"]


def test_a_renamed_row_in_a_delta_of_row_numbers_continues_its_listing(nights):
    nights.delta(0, one=numbered(clinics(5)))
    [counts] = nights.delta(1, one=numbered([clinic(3, name=clinic(3)["name"] + " and Teens", npi="")])).feeds
    assert (counts.inserted, len(nights.ids())) == (0, 5)


OTHERS = clinics(3, 10)
TWIN = clinic(1)


def garbled_for_a_night(nights):
    nights.sync(2, two=[*OTHERS, TWIN | {"name": "Page not found", "street": "0 Error Way", "phone": "", "npi": ""}])
    nights.sync(3, two=[*OTHERS, TWIN])
    return ["two:c1"]


def away_and_back_under_a_new_id(nights):
    for day in (2, 3):
        nights.sync(day, two=OTHERS)
    nights.sync(4, two=[*OTHERS, TWIN | {"id": "new"}])
    return ["two:new"]


def repeated_under_a_second_id(nights):
    nights.sync(2, two=[*OTHERS, TWIN, TWIN | {"id": "again"}])
    return ["two:c1", "two:again"]


@pytest.mark.parametrize("mishap", [garbled_for_a_night, away_and_back_under_a_new_id, repeated_under_a_second_id])
def test_a_separation_outlasts(nights, mishap):
    nights.sync(0, one=[TWIN], two=[*OTHERS, TWIN])
    nights.directory.decide("separate", "one:c1", "two:c1")
    nights.sync(1, one=[TWIN])
    own_id = nights.ids()["two:c1"]
    listings = mishap(nights)
    ids = nights.ids()
    assert {ids[listing] for listing in listings} == {own_id} != {ids["one:c1"]}


def test_a_separation_made_while_a_sync_regenerates_the_ids_holds(nights):
    def decide_meanwhile(stage, *_):
        if stage == "Publishing":
            nights.directory.decide("separate", "one:c1", "two:c1")

    nights.sync(0, one=[TWIN], two=[*OTHERS, TWIN])
    regenerated = [row | {"id": "x" + row["id"]} for row in (*OTHERS, TWIN)]
    nights.directory.sync([nights.write("two", regenerated)], progress=decide_meanwhile)
    nights.directory.sync([nights.write("two", regenerated)])
    assert nights.ids()["one:c1"] != nights.ids()["two:xc1"]
