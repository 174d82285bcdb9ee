"""A steward sees what a decision will do, and gets exactly that."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from random_decisions import decide_at_random

from nightly import Nights, clinic, clinics, npi, numbered
from oneclinic.directory import Directory
from oneclinic.errors import ConflictError, OneclinicError, UsageError


@pytest.fixture
def nights(directory, tmp_path):
    return Nights(directory, tmp_path)


def suite(number, **changes):
    """Two of these are one brand's clinics at one door."""
    row = clinic(1, id=f"s{number}", name="Tansy Health Center", street2=f"Suite {number}00", npi=npi(number))
    return row | changes


def two_suites(nights):
    feeds = {
        "registry": [suite(1), suite(2)],
        "payer": [suite(1), suite(2)],
        "crawl": [suite(1, npi=""), suite(2, npi="")],
    }
    nights.sync(0, **feeds)
    assert len(nights.active()) == 2
    return feeds


@pytest.mark.parametrize("named", [("registry:s1", "registry:s2"), ("crawl:s1", "payer:s2"), ("crawl:s2", "crawl:s1")])
def test_a_merge_joins_both_whole_clinics_and_undoing_it_gives_the_ids_back(nights, named):
    feeds = two_suites(nights)
    before = nights.ids()
    nights.directory.decide("merge", *named)
    assert nights.sync(1, **feeds).clinics.active == 1
    nights.directory.undo()
    nights.sync(2, **feeds)
    assert nights.ids() == before


def test_clinics_are_merged_by_their_ids_as_previewed(nights, run_cli, db_url):
    two_suites(nights)
    ids = sorted(nights.active())
    [foreseen] = nights.directory.preview("merge", *ids).clinics
    assert foreseen.clinic_id in run_cli("review", "merge", *ids, "--dry-run", "--db", db_url).stdout
    assert nights.directory.decisions() == []
    assert run_cli("review", "merge", ids[0][:8], ids[1], "--db", db_url).exit_code == 0
    assert run_cli("review", "apply", "--db", db_url).exit_code == 0
    shown = nights.directory.show(ids[0])
    assert (shown.clinic_id, shown.name, shown.sources, shown.merged_from) == (
        foreseen.clinic_id,
        foreseen.name,
        foreseen.listings,
        foreseen.merged_from,
    )


@pytest.mark.parametrize("ticked", [["a:c1"], ["b:c1"], ["a:c1", "b:c1"]])
def test_the_part_that_is_not_ticked_keeps_the_id(nights, ticked):
    for day, feed in enumerate("abc"):
        nights.sync(day, **{feed: [clinic(1)]})
    [clinic_id] = nights.active()
    [decision] = nights.directory.split(clinic_id, ticked)
    nights.sync(3, c=[clinic(1)])
    ids = nights.ids()
    assert sorted(name for name in ids if ids[name] != clinic_id) == ticked and len(nights.active()) == 2
    assert nights.directory.show(ticked[0]).history[0].detail == {"from": clinic_id}
    assert nights.directory.show(clinic_id).decisions[0].decision_id == decision.decision_id


def test_random_merges_and_splits_give_what_was_previewed_and_undo_to_the_first_ids(sample_copy_url):
    counts = decide_at_random(Directory(sample_copy_url), random.Random(7), decisions=24, per_run=6)
    assert counts["merge"] > 5 and counts["split"] > 5


def test_separating_one_pair_leaves_a_related_one_as_it_was(nights):
    left, right = (suite(number, npi="", phone="") for number in (1, 2))
    feeds = {
        "registry": [left, right, *clinics(40, 10)],
        "crawl": [suite(3, npi="", phone="", street2="", name="Tansy Clinic"), *clinics(40, 10, plans="Silver")],
    }
    nights.sync(0, **feeds)
    first, second = (pair for pair in nights.directory.review_queue().pairs if "crawl:s3" in (str(pair.a), str(pair.b)))
    before = nights.ids()
    nights.directory.decide("separate", first.a.ref, first.b.ref)
    nights.sync(1, **feeds)
    assert nights.ids() == before
    assert (second.a, second.b) in [(pair.a, pair.b) for pair in nights.directory.review_queue().pairs]
    assert second.rival and second.rival.name in second.explanation and "registry:" not in second.explanation


def test_a_decision_on_ids_that_have_shifted_since_is_refused(nights):
    nights.sync(0, one=numbered(clinics(5)))
    seen = nights.directory.why("one:2", "one:3").version
    nights.sync(1, one=numbered(clinics(4, 1)))
    with pytest.raises(ConflictError, match="no longer what you were looking at"):
        nights.directory.decide("merge", "one:2", "one:3", version=seen)
    assert nights.directory.decisions(ended=True) == []


@pytest.mark.parametrize("verdict", ["merge", "separate"])
@pytest.mark.parametrize("with_version", [True, False])
def test_the_second_of_two_stewards_is_told_and_a_double_click_is_one_record(small, verdict, with_version):
    pair = ("registry:r3", "payer:p3")
    version = {"version": small.why(*pair).version} if with_version else {}
    with ThreadPoolExecutor(2) as pool:
        clicks = list(pool.map(lambda _: small.decide(verdict, *pair, author="day desk", **version), range(2)))
    with pytest.raises(ConflictError, match="day desk decided"):
        small.decide(verdict, *pair, author="night desk", **version)
    assert small.decisions(ended=True) == clicks[:1] == clicks[1:]


def test_stewards_get_different_pairs_and_keep_theirs(nights):
    nights.sync(0, state=clinics(3, status="Open", plans=""))
    nights.sync(1, vendor=clinics(3, status="Closed", plans=""))
    turn = nights.directory.next_pair
    first, second = turn("day").pair, turn("night").pair
    assert first != second and turn("day").pair == first
    third = turn("day", move="skip").pair
    assert third not in (first, second) and turn("evening").pair == first
    assert (turn("day", move="skip").pair, turn("day").skipped) == (None, 2)
    assert turn("day", move="back").pair == third


def test_a_corrected_phone_and_a_hidden_listing_outlast_nights_feeds_and_new_ids(nights, run_cli, db_url):
    wrong = clinic(1, name="Bramble Quarry Pediatrics Wrongly Spelled", plans="Platinum")
    nights.sync(0, registry=clinics(3), vendor=[wrong])
    clinic_id = nights.ids()["registry:c1"]
    assert run_cli("correct", clinic_id, "phone=(217) 555-0188", "--author", "day desk", "--db", db_url).exit_code == 0
    assert run_cli("correct", "--hide", "vendor:c1", "--db", db_url).exit_code == 0
    feeds = {"registry": clinics(3), "vendor": [wrong]}
    for day in range(1, 11):
        if day == 4:
            feeds["payer"] = [clinic(1, phone="217-555-0166")]
        if day in (6, 7):
            feeds = {name: [row | {"id": f"{day}{row['id']}"} for row in rows] for name, rows in feeds.items()}
        feeds["registry"][0]["plans"] = f"Plan {day}"
        assert nights.sync(day, **feeds).review == 0
        [row] = (row for row in nights.export() if row["clinic_id"] == clinic_id)
        assert (row["phones"], row["name"], row["plans"]) == (["+12175550188"], clinic(1)["name"], ["Gold"])
        assert "vendor" not in [source["feed"] for source in row["sources"]]
    assert nights.directory.search("217-555-0188")[0].clinic_id == clinic_id
    assert nights.directory.search("pediatrics", plan="Platinum") == []
    assert {each.field: each.rule for each in nights.directory.show(clinic_id).lineage}[
        "phone"
    ] == "corrected by day desk"
    assert nights.directory.check(repair=True).repaired == 0

    feeds["registry"][1]["phone"] = "217-555-0177"
    nights.sync(11, **feeds)
    [asked] = nights.directory.review_queue().pairs
    assert (asked.outcome, asked.a.feed, nights.directory.show(clinic_id).phone) == (
        "correction",
        "registry",
        "+12175550188",
    )
    nights.directory.correct(clinic_id, {"phone": "217-555-0188"})
    assert nights.directory.review_queue().total == 0 == nights.directory.apply().review
    for decision in nights.directory.decisions():
        nights.directory.undo(decision.decision_id, author="night desk")
    nights.directory.apply()
    shown = nights.directory.show(clinic_id)
    assert (
        "Platinum" in shown.plans and "+12175550188" not in shown.phones and shown.decisions[0].ended_by == "night desk"
    )


def test_every_field_can_be_pinned_and_reaches_the_filters(small):
    values = {
        "name": "Quarry Kidney Care",
        "street": "12 North Elm Street, Suite 4, Moline, IL 61265",
        "specialty": "nephrology",
        "plans": "Teal; Gold",
        "npi": npi(5),
        "phone": "",
    }
    small.correct("registry:r3", values)
    assert small.apply().embedded == 1
    [hit] = small.search("elm street", zip="61265", plan="Teal", specialty="nephrology")
    assert (hit.name, hit.address, hit.npis, hit.phone) == (
        "Quarry Kidney Care",
        "12 N ELM ST #4, Moline, IL 61265",
        [npi(5)],
        None,
    )


@pytest.mark.parametrize(
    "values",
    [
        {"phone": "555-01"},
        {"npi": "1234567890"},
        {"zip": "6270"},
        {"state": "Narnia"},
        {"specialty": "xqzzy"},
        {"name": " "},
        {"name": "x" * 5000},
        {"colour": "red"},
        {},
    ],
    ids=lambda values: str(values)[:30],
)
def test_a_value_that_no_feed_could_give_is_refused(small, values):
    with pytest.raises(UsageError):
        small.correct("registry:r3", values)
    assert small.decisions(ended=True) == []


def test_a_steward_closes_and_reopens_and_is_asked_when_a_feed_later_disagrees(nights):
    nights.sync(0, state=[clinic(0), clinic(1, status="closed"), clinic(2)])
    nights.directory.correct("state:c0", close=True)
    nights.directory.correct("state:c1", reopen=True)
    nights.directory.correct("state:c2", reopen=True)
    nights.directory.apply()
    nights.sync(1, state=[clinic(0), clinic(1, status="closed"), clinic(2, status="closed")])
    assert nights.active() == {nights.ids()["state:c1"], nights.ids()["state:c2"]}
    assert nights.queue("correction") == [("state:c2", "state:c2")]


def test_a_clinic_whose_only_listing_is_hidden_leaves_search(small):
    small.hide("registry:r3")
    assert small.apply().clinics.retired == 1
    assert small.show("registry:r3").retired_reason == "hidden" and small.check().ok


def test_applying_during_a_sync_says_so_and_loses_nothing(nights):
    def apply_meanwhile(stage, *_):
        if stage == "Publishing":
            nights.directory.decide("merge", "one:c0", "one:c1")
            with pytest.raises(OneclinicError, match="No decision is lost"):
                nights.directory.apply()

    nights.sync(0, one=clinics(2))
    assert nights.directory.sync([nights.write("one", clinics(3))], progress=apply_meanwhile).clinics.active == 3
    assert nights.directory.apply().clinics.active == 2


def test_decisions_are_found_by_author_kind_and_name(small):
    small.decide("merge", "registry:r3", "payer:p3", author="Day Desk")
    small.split("registry:r1", ["payer:p1"], author="night desk", reason="another practice")

    def found(**filters):
        return [each.summary for each in small.decisions(**filters)]

    assert found(author="day") == found(text="grant line") == ["Merged Quarry Dialysis with Grant Line Kidney Center"]
    assert (
        found(action="split")
        == found(text="another practice")
        == ["Split LAKEVIEW PEDIATRICS (payer:p1) off Lakeview Pediatric Clinic"]
    )


def test_a_split_keeps_its_sides_whole_though_it_leaves_nothing_of_the_merge_that_joined_them(nights):
    feeds = {"one": clinics(3), "two": clinics(3, plans="Silver")}
    nights.sync(0, **feeds)
    directory = nights.directory
    for act in (
        lambda: directory.decide("merge", "one:c0", "one:c1"),
        lambda: directory.split("one:c0", ["two:c0"]),
        lambda: directory.split("one:c0", ["two:c1"]),
        lambda: directory.decide("merge", "one:c1", "one:c2"),
        lambda: directory.split("one:c0", ["one:c0", "two:c2"]),
    ):
        act()
        directory.apply()
    ids = nights.ids()
    assert ids["one:c0"] == ids["two:c2"] != ids["one:c1"] == ids["one:c2"]
