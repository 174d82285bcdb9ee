"""What the rest of the input lends to a pair: a ZIP, and the brand behind a legal name."""

import json
import pickle

import numpy as np
import polars as pl
import pytest

from invented_practices import invented_practices
from labelled import wrong_pairs
from listing_rows import NPI, OTHER_NPI, SPRINGFIELD, normalized, partition, resolved
from oneclinic.model.pairs import ListingRef
from oneclinic.resolve.compare import compare
from oneclinic.resolve.explain import explain
from oneclinic.resolve.matcher import resolve
from oneclinic.resolve.score import Part
from oneclinic.vocabulary.specialties import load_vocabulary

VOCABULARY = load_vocabulary()
NOWHERE = {"city": None, "state": None, "zip": None}
LENDERS = [
    {"name": "Willow Care", "street": "40 Example Ave", "phone": "217-555-0142"},
    {"name": "Quarry Clinic", "street": "100 Main St", "phone": "217-555-0177", "zip": "62704"},
    {"name": "Cedar Clinic", "street": "100 Main St", "phone": "309-555-0188", "city": "Peoria", "zip": "61602"},
]
FIRST, SECOND = ListingRef("one", "0"), ListingRef("two", "1")


def test_a_zip_is_borrowed_only_where_an_exact_key_gives_one():
    borrowers = [
        ({"street": "100 Main Street", "zip": None}, "62704"),
        (NOWHERE | {"street": "40 Example"}, "62701"),
        (NOWHERE | {"street": "100 Main St", "phone": "555-0188"}, "61602"),
        (NOWHERE | {"phone": "555-0177"}, "62704"),
        ({"street": "7 Elm St", "city": "Peoria", "zip": None}, "61602"),
        (NOWHERE | {"street": "100 Main St"}, None),
        ({"street": "7 Elm St", "zip": None}, None),
        ({"street": "40 Example Ave", "state": "OR", "zip": None}, None),
        ({"street": "40 Example Ave", "city": "Galena", "zip": None}, None),
    ]
    loans = dict(resolved([row for row, _ in borrowers] + LENDERS).borrowed_zips.select("source_id", "zip5").rows())
    assert [loans.get(str(number)) for number in range(len(borrowers))] == [zip5 for _, zip5 in borrowers]


def test_why_repeats_a_loan_whose_lender_is_not_among_the_neighbours():
    door = {"street": "40 Example Ave", "zip": None}
    rows = [
        door | {"name": "Harrowgate Skin Center"},
        door | {"feed": "two", "name": "Harowgate Skin Clinic"},
        *LENDERS,
    ]
    listings = normalized([SPRINGFIELD | row for row in rows])
    whole = resolve(listings, VOCABULARY)
    alone = explain(listings.head(2), FIRST, SECOND, VOCABULARY, statistics=json.loads(json.dumps(whole.statistics)))
    assert alone.outcome == "merged"
    assert "name_spelling" in [each.name for each in alone.evidence]


def test_a_key_that_the_whole_directory_finds_ambiguous_lends_nothing_in_a_part():
    listings = normalized([SPRINGFIELD | row for row in (NOWHERE | {"street": "100 Main St"}, *LENDERS)])
    part = listings.head(3)
    assert len(resolve(part, VOCABULARY).borrowed_zips) == 1
    assert resolve(part, VOCABULARY, statistics=resolve(listings, VOCABULARY).statistics).borrowed_zips.is_empty()


def test_rows_without_zips_cost_few_errors():
    whole = invented_practices(towns=30, seed=7)
    errors = [len(wrong_pairs(each, resolve(each.listings, VOCABULARY).cluster)) for each in (whole, whole.sparse("x"))]
    assert errors[1] < 2 * errors[0]


def chain(doors, tenant):
    """A company in one feed, and at each of its doors the `tenant` in another."""
    rows = []
    for number in range(doors):
        door = {"street": f"{10 + number} Example Ave", "zip": f"627{number:02}"}
        rows.append(door | {"name": "Ostrander Holdings LLC", "phone": f"217-555-01{number:02}"})
        rows.append(door | {"feed": "two"} | tenant(number))
    return resolved(rows)


def store(number):
    return {"name": f"Fennel Store #{400 + number}"}


def test_a_legal_name_goes_with_the_brand_that_shares_many_of_its_doors():
    resolution = chain(8, store)
    assert resolution.statistics["brands"] == {"OSTRANDER HOLDINGS": ["FENNEL"]}
    assert partition(resolution.cluster) == [[row, row + 1] for row in range(0, 16, 2)]
    assert "name_trades_as" in [each.name for each in explain(resolution, FIRST, SECOND).evidence]


@pytest.mark.parametrize(
    ("doors", "tenant"), [(2, store), (8, lambda number: {"name": "Nook Clinic", "phone": f"309-555-02{number:02}"})]
)
def test_two_doors_or_a_tenant_with_its_own_phones_show_no_brand(doors, tenant):
    resolution = chain(doors, tenant)
    assert resolution.statistics["brands"] == {}
    assert resolution.cluster.n_unique() == 2 * doors


def test_two_legal_names_meet_through_their_trading_name():
    door = {"street": "40 Example Ave", "other_names": ["Harrowgate Dermatology"]}
    rows = [door | {"name": "Okafor Holdings LLC"}, door | {"feed": "two", "name": "Lindqvist Partners Inc"}]
    assert resolved(rows).cluster.n_unique() == 1
    assert resolved([row | {"other_names": []} for row in rows]).cluster.n_unique() == 2


def test_pairs_sent_to_another_machine_keep_their_other_names():
    scored = resolve(invented_practices(towns=30, seed=7).listings, VOCABULARY).scored
    sides = scored.sides.only(np.arange(0, len(scored.sides), 7))
    part = Part(sides.profiles, sides.a << 28 | sides.b)
    assert sides.most("other_names").any()
    assert pl.DataFrame(compare(pickle.loads(pickle.dumps(part)).sides())).equals(pl.DataFrame(compare(sides)))


@pytest.mark.parametrize(
    ("other", "words"),
    [
        ({"street": "7 Elm St", "phone": "217-555-0177", "npi": NPI}, "or a move"),
        ({"name": "Quarry Drug", "npi": OTHER_NPI}, "different NPIs"),
    ],
)
def test_a_possible_move_and_two_npis_behind_one_door_and_phone_go_to_review(other, words):
    row = {"name": "Willow Care", "street": "40 Example Ave", "phone": "217-555-0142", "npi": NPI}
    resolution = resolved([row, row | other | {"feed": "two"}])
    assert resolution.cluster.n_unique() == 2
    assert words in resolution.review()["reason"].item()
