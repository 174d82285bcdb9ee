"""What the rest of the input lends to a pair: a ZIP, and the brand behind a legal name."""

import pytest

from invented_practices import invented_practices
from labelled import wrong_pairs
from listing_rows import NPI, OTHER_NPI, explain, match, partition, resolved
from oneclinic.model.pairs import ListingRef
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
    resolution = resolved([row for row, _ in borrowers] + LENDERS)
    zips = dict(zip(resolution.order, resolution.sides.profiles["zip"], strict=True))
    assert [zips[number] for number in range(len(borrowers))] == [int(zip5 or 0) for _, zip5 in borrowers]


def test_rows_without_zips_cost_few_errors():
    whole = invented_practices(towns=30, seed=7)
    errors = [len(wrong_pairs(each, match(each.listings).cluster)) for each in (whole, whole.sparse("x"))]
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
    assert len(resolution.statistics["brands"]) == 1
    assert partition(resolution.cluster) == [[row, row + 1] for row in range(0, 16, 2)]
    assert "name_trades_as" in [each.name for each in explain(resolution, FIRST, SECOND).evidence]


@pytest.mark.parametrize(
    ("doors", "tenant"), [(2, store), (8, lambda number: {"name": "Nook Clinic", "phone": f"309-555-02{number:02}"})]
)
def test_two_doors_or_a_tenant_with_its_own_phones_show_no_brand(doors, tenant):
    resolution = chain(doors, tenant)
    assert resolution.statistics["brands"] == []
    assert resolution.cluster.n_unique() == 2 * doors


def test_two_legal_names_meet_through_their_trading_name():
    door = {"street": "40 Example Ave", "other_names": ["Harrowgate Dermatology"]}
    rows = [door | {"name": "Okafor Holdings LLC"}, door | {"feed": "two", "name": "Lindqvist Partners Inc"}]
    assert resolved(rows).cluster.n_unique() == 1
    assert resolved([row | {"other_names": []} for row in rows]).cluster.n_unique() == 2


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
