"""A run matches only around what has changed, and must end where a full match would."""

import json
import random

import pytest
from full_match import differences
from small_changes import play

from listing_rows import explain, match
from nightly import FIRST_DAY, clinic, many, npi
from oneclinic.kinds import KINDS
from oneclinic.match import key_index
from oneclinic.normalize.listings import normalize
from oneclinic.store.lookups import load_statistics
from oneclinic.store.published import load_every_listing
from oneclinic.store.reads import snapshot


def crowded_feeds(rng, rows):
    """Few values in many combinations, in groups that hover around every limit on their size."""
    words = ["Willow", "Quarry", "Harrow", "Fennel", "Okafor", "Lakeview", "Alder", "Juniper", "Marlow", "Tansy"]
    towns = [("Springfield", "62701")] * 4 + [("Springfield", "62702"), ("Peoria", "61602"), ("Galena", "61036")]

    def clinic():
        city, zip5 = rng.choice(towns)
        return {
            "name": f"{rng.choice(words)} {rng.choice(['', *words])} {rng.choice(['Care', 'Dental', 'Clinic LLC'])}",
            "street": f"{rng.randint(1, 9)}0 {rng.choice(['Example Ave', 'Elm St', 'Sample Rd'])}"
            + rng.choice(["", "", f" Suite {rng.randint(1, 5)}"]),
            "city": city,
            "state": "IL",
            "zip": zip5,
            "phone": f"217-555-01{rng.choice([0, rng.randint(1, 99), rng.randint(1, 99), rng.randint(1, 99)]):02}",
            "npi": rng.choice([None, npi(rng.randint(1, 60))]),
        }

    clinics = [clinic() for _ in range(rows // 2)]
    return {
        feed: [
            {"id": f"{feed}{number}"} | each | dict.fromkeys(rng.sample(["zip", "phone", "npi"], rng.random() < 0.3))
            for number, each in enumerate(rng.sample(clinics, rows // 3))
        ]
        for feed in ("a", "b", "c")
    }


@pytest.mark.parametrize(("seed", "rows"), [(0, 130), (1, 240)])
def test_crowded_nights_end_where_a_full_match_does(directory, tmp_path, monkeypatch, seed, rows):
    monkeypatch.setattr(key_index, "_BUCKETS_PER_QUERY", 5)
    rng = random.Random(seed)
    nights = list(play(directory, crowded_feeds(rng, rows), tmp_path, 5, 0.02, rng))
    assert [found for _, found in nights] == [{}] * 6
    assert any(summary.matched < summary.listings for summary, _ in nights)


@pytest.fixture
def large(nights, real_drift):
    """Four hundred clinics, taken to be a large directory."""
    nights.sync(0, one=many(400), two=many(100))
    return nights


def test_the_suite_takes_the_path_of_a_large_directory(nights):
    nights.sync(0, one=many(12))
    assert nights.sync(1, one=[*many(11), *many(1, 11, phone="217-555-0199")]).matched < 12


def statistics(nights):
    return nights.rows("SELECT from_run FROM match_statistics ORDER BY 1")


def test_a_delta_a_decision_and_a_new_feed_match_only_their_neighbours(large):
    [row] = many(1, 7, phone="217-555-0199")
    assert 0 < large.delta(1, one=[row]).matched < 40
    large.directory.decide("merge", "one:c200", "one:c300")
    assert 0 < large.directory.apply().matched < 40
    assert statistics(large) == [(1,)]

    summary = large.sync(2, three=many(5, 398))
    assert (summary.feeds[0].joined, summary.clinics.created, summary.clinics.active) == (2, 3, 402)
    assert summary.matched < 60 and not differences(large.directory)


def test_a_chain_is_known_on_the_night_that_its_second_site_comes(large):
    [first] = many(1, 300)
    large.delta(1, one=[first | {"id": "second", "street": "9 Far Rd", "city": "Peoria", "zip": "61602"}])
    assert large.ids()["one:second"] != large.ids()["one:c300"]


def test_a_listing_without_a_zip_takes_one_from_a_lender_that_comes_later(large):
    door = clinic(1, street="7 Marlow Way", phone="", npi="", zip="")
    large.delta(1, two=[door | {"id": "early", "name": "Harowgate Skin Clinic"}])
    large.delta(2, one=[door | {"id": "late", "name": "Harrowgate Skin Center", "zip": "62704"}])
    assert large.ids()["two:early"] == large.ids()["one:late"]


def test_a_lender_whose_road_is_read_otherwise_leaves_what_a_full_match_would(large):
    door = clinic(1, phone="", npi="")
    large.delta(1, two=[door | {"id": "early", "name": "Marlow House", "street": "7 W I 55 Service Rd", "zip": ""}])
    large.delta(2, one=[door | {"id": "late", "name": "Tansy Care", "street": "7 West I-55 Service Road"}])
    assert not differences(large.directory)


def test_why_judges_a_pair_as_the_whole_directory_would(large):
    [row] = many(1, 300, phone="", npi="")
    large.delta(1, two=[row | {"id": "other", "name": "Marlow Hearing", "street": "2206 Alder Ave", "zip": row["zip"]}])
    why = large.directory.why("one:c300", "two:other")
    with snapshot(large.directory.database) as conn:
        live, statistics = load_every_listing(conn), load_statistics(conn)["kinds"]["clinic"]["statistics"]
    vocabulary = large.directory.vocabulary
    whole = match(normalize(KINDS, live, vocabulary), statistics=statistics, keep_all=True)
    expected = explain(whole, why.a.ref, why.b.ref)
    assert why.recomputed and expected.score is not None
    assert (why.outcome, why.score) == (expected.outcome, expected.score)


def test_statistics_are_measured_again_once_they_have_drifted_or_on_request(large, run_cli, db_url):
    assert large.sync(1, one=many(430)).matched < 200
    drifted = large.sync(2, one=many(460))
    assert drifted.matched == drifted.listings and len(statistics(large)) == 2
    large.sync(3, one=many(461))
    assert large.sync(3, one=many(461)).matched == 0
    result = run_cli("sync", large.folder / "one.csv", "--full", "--json", "--db", db_url)
    assert json.loads(result.stdout)["matched"] == 561 and len(statistics(large)) == 3


def test_check_finds_a_clinic_that_a_full_match_would_not_give(large, run_cli, db_url):
    large.directory.decide("merge", "one:c200", "one:c300")
    assert large.directory.check(full=True, as_of=FIRST_DAY).ok
    large.rows(
        "UPDATE listing SET clinic_id = %s WHERE source_id = 'c5' AND feed = 'two' RETURNING 1", large.ids()["one:c6"]
    )
    assert large.directory.check(as_of=FIRST_DAY).ok
    result = run_cli("check", "--full", "--as-of", FIRST_DAY, "--db", db_url)
    assert result.exit_code == 1 and f"1 clinic would differ, such as {large.ids()['one:c6']}" in result.stdout
