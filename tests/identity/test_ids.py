"""Ids are derived, then kept."""

from hashlib import sha256

import polars as pl

from listing_rows import SPRINGFIELD, normalized
from nightly import Nights, clinic, clinics, npi
from oneclinic.directory import Directory
from oneclinic.identity.new_ids import derive_ids
from oneclinic.settings import Settings


def digest(*parts):
    return sha256("\0".join(parts).encode()).hexdigest()[:24]


def test_an_id_is_a_digest_of_the_npi_or_else_of_name_street_and_zip():
    rows = normalized([SPRINGFIELD | {"npi": npi(1)}, SPRINGFIELD | {"name": "Alder, LLC", "street": "4 Elm Street"}])
    assert derive_ids(rows, pl.Series([0, 1]), "").to_list() == [digest(npi(1)), digest("ALDER", "4 ELM ST", "62701")]


def test_twins_get_different_ids_whatever_their_order_and_none_that_is_taken():
    rows = normalized([SPRINGFIELD | {"npi": npi(1), "street": f"{1 + number % 2} Elm St"} for number in range(9)])
    labels = pl.int_range(9, eager=True)
    ids = derive_ids(rows, labels, "")
    assert ids.n_unique() == 9
    assert derive_ids(rows.reverse(), labels, "").reverse().equals(ids)
    assert not set(derive_ids(rows, labels, "", taken=ids)) & set(ids)


def test_feeds_in_another_order_give_a_new_database_the_same_ids(nights, new_database, tmp_path):
    chain = [clinic(number, npi=npi(99), name="Quick Care") for number in (10, 11, 12)]
    registry, payer = clinics(6) + chain, clinics(6, 3, npi="") + chain[1:]
    nights.sync(0, registry=registry, payer=payer)
    with new_database() as url, Directory(url, Settings()) as other:
        again = Nights(other, tmp_path)
        again.sync(0, payer=payer[::-1], registry=registry[::-1])
        assert again.ids() == nights.ids()
    assert len(nights.active()) == 12


def test_a_late_npi_a_legal_form_the_loss_of_the_first_listing_and_a_move_change_no_id(nights):
    other = clinic(9)
    nights.sync(0, crawl=[clinic(1, npi=""), other])
    first = nights.ids()["crawl:c1"]
    renamed = clinic(1, name=clinic(1)["name"] + " PC")
    nights.sync(1, crawl=[other], payer=[renamed])
    nights.sync(2, crawl=[other], payer=[renamed])
    assert "crawl:c1" not in nights.ids()
    nights.sync(3, payer=[renamed | {"name": "Little Steps Care", "street": "9 Far Rd", "zip": "62711"}])
    assert nights.ids()["payer:c1"] == first
    shown = nights.directory.show(first)
    assert (shown.status, shown.name, shown.npis, shown.zip) == ("active", "Little Steps Care", [npi(1)], "62711")
    [(detail,)] = nights.rows("SELECT detail FROM clinic_event WHERE clinic_id = %s AND run_id = 4", first)
    assert detail["was"]["zip"] == "62702" and "name" in detail["fields"]


def test_the_oldest_id_survives_merges_in_one_hop_and_splits_give_each_id_back(nights):
    for day in range(3):
        nights.sync(day, one=clinics(day + 1, npi=""))
    before = nights.ids()
    oldest, middle, newest = (before[f"one:c{number}"] for number in range(3))
    feed = clinics(3, npi="")

    nights.directory.decide("merge", "one:c1", "one:c2")
    assert nights.sync(3, one=feed).clinics.merged == 1
    later = nights.directory.decide("merge", "one:c0", "one:c1")
    assert nights.sync(3, one=feed).clinics.merged == 1
    assert nights.active() == {oldest}
    redirects = "SELECT clinic_id, merged_into FROM clinic WHERE status = 'merged'"
    assert dict(nights.rows(redirects)) == {middle: oldest, newest: oldest}

    nights.directory.undo(later.decision_id)
    assert nights.sync(3, one=feed).clinics.split == 1
    assert dict(nights.rows(redirects)) == {newest: middle}
    nights.directory.undo()
    nights.sync(3, one=feed)
    assert nights.ids() == before and len(nights.active()) == 3


def test_in_a_split_the_part_with_the_oldest_listing_keeps_the_id(nights):
    nights.sync(0, zeta=[clinic(1)])
    first = nights.ids()["zeta:c1"]
    assert nights.sync(1, alpha=[clinic(1)]).feeds[0].joined == 1
    nights.directory.decide("separate", "zeta:c1", "alpha:c1")
    summary = nights.sync(1, alpha=[clinic(1)])
    assert (summary.clinics.split, summary.clinics.created, summary.vectors) == (1, 0, 2)
    assert nights.ids()["zeta:c1"] == first != nights.ids()["alpha:c1"]


def test_a_clinic_that_returns_gets_its_id_back_but_a_new_site_of_its_chain_does_not(nights):
    chain = {"name": "Quick Care", "npi": npi(99)}
    staying = [clinic(0, **chain)]
    nights.sync(0, one=[*staying, clinic(1), clinic(2, npi=""), clinic(3, **chain)])
    before = nights.ids()
    nights.sync(1, one=staying)
    assert nights.sync(2, one=staying).clinics.retired == 3
    summary = nights.sync(3, one=[*staying, clinic(1), clinic(4, **chain)], two=[clinic(2, id="x")])
    assert (summary.clinics.returned, summary.clinics.created) == (2, 1)
    after = nights.ids()
    assert (after["one:c1"], after["two:x"]) == (before["one:c1"], before["one:c2"])
    assert after["one:c4"] not in before.values()


def test_regenerated_source_ids_take_the_place_of_the_old_ones_and_decisions_follow(nights):
    nights.sync(0, one=clinics(30), two=[clinic(1)])
    nights.directory.decide("separate", "one:c1", "two:c1")
    nights.sync(0, one=clinics(30))
    before = nights.ids()
    rows = [clinic(number, id=f"new{number}", plans="Gold" if number % 2 else "Silver") for number in range(30)]
    rows[2] |= {"name": "Little Steps Care"}
    rows[4] |= {"street": "9 Far Rd"}
    summary = nights.sync(1, one=rows)
    [feed] = summary.feeds
    assert (feed.status, feed.inserted, feed.missing, feed.new_source_ids) == ("ok", 0, 0, 30)
    assert nights.ids() == {key.replace("one:c", "one:new"): clinic_id for key, clinic_id in before.items()}
    assert nights.rows("SELECT source_id_a, ended FROM decision") == [("new1", None)]


def test_row_numbers_as_ids_do_not_hand_a_clinic_to_its_neighbour(nights):
    def numbered(rows):
        return [row | {"id": str(number)} for number, row in enumerate(rows)]

    names = "SELECT name, clinic_id FROM clinic WHERE status = 'active'"
    nights.sync(0, one=numbered(clinics(30)))
    before = dict(nights.rows(names))
    assert nights.sync(1, one=numbered(clinics(29, 1))).feeds[0].missing == 1
    assert dict(nights.rows(names)) == before
    nights.sync(2, one=numbered(clinics(29, 1)))
    del before[clinic(0)["name"]]
    assert dict(nights.rows(names)) == before


def test_a_merge_outlasts_a_move_sleeps_while_a_listing_has_drifted_into_another_clinic_and_wakes(nights):
    first, row = clinic(0, npi=""), clinic(1, npi="")
    nights.sync(0, one=[first, row])
    nights.directory.decide("merge", "one:c0", "one:c1")
    moved = row | {"street": "9 Far Rd"}
    assert nights.sync(1, one=[first, moved]).clinics.active == 1
    renamed = moved | {"name": "Little Steps Care"}
    assert nights.sync(2, one=[first, renamed]).clinics.active == 2
    assert nights.queue("lapsed") == [("one:c0", "one:c1")]
    assert nights.sync(3, one=[first, moved]).clinics.active == 1
    assert nights.queue("lapsed") == []


def test_an_id_that_a_lagging_feed_kept_at_the_old_address_follows_the_clinic_when_that_copy_goes(nights):
    here, others = clinic(1, npi=""), clinics(3, 5)
    moved = here | {"street": "9000 Far Rd"}
    nights.sync(0, crawl=[here, *others], payer=[here])
    first = nights.ids()["payer:c1"]
    nights.sync(1, crawl=[here, *others], payer=[moved])
    assert nights.ids()["crawl:c1"] == first
    nights.sync(2, crawl=others, payer=[moved])
    nights.sync(3, crawl=others, payer=[moved])
    shown = nights.directory.show(first)
    assert (shown.status, shown.clinic_id) == ("active", nights.ids()["payer:c1"])
