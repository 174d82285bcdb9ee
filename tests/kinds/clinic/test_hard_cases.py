import os
from itertools import product
from pathlib import Path

import polars as pl
import pytest

from hard_cases import FITTED, UNSEEN, hard_cases
from invented_practices import invented_practices
from labelled import load
from listing_rows import NPI, OTHER_NPI, SPRINGFIELD, match, normalized, partition, resolved
from oneclinic.kinds.clinic import clustering as cluster

TENANTS = (
    "Alder Birch Cobalt Dunmore Ember Fennel Garnet Harbor Indigo Juniper "
    "Kestrel Larkspur Meridian Nimbus Orchard Pinnacle Quarry Redwood Sable Tamarack"
)
SERVICES = ["Family Medicine", "Pediatrics", "Dental", "Clinic"]


def spread(rows, feeds):
    return [row | {"feed": f"feed{number}" if feeds == "own" else "one"} for number, row in enumerate(rows)]


def each_of(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case.labelled.name)


CASES = [*hard_cases(FITTED), *hard_cases(UNSEEN)]


@each_of(CASES)
def test_hard_case(case):
    assert case.comes_out_right(match(case.labelled.listings))


@pytest.fixture(scope="module", params=["invented", "real"])
def background(request):
    if request.param == "invented":
        return invented_practices(towns=60, seed=3).listings
    if "ONECLINIC_LABELLED_SET" not in os.environ:
        pytest.skip("ONECLINIC_LABELLED_SET names no labelled set")
    return load(Path(os.environ["ONECLINIC_LABELLED_SET"])).listings


@each_of(CASES)
def test_a_hard_case_has_the_same_verdict_in_a_large_input(case, background):
    if not case.among_lists and background["origin"][0] != "invented":
        pytest.skip("in two lists of one service this is usually one clinic")
    assert case.comes_out_right(match(case.among(background)))


@pytest.mark.parametrize("feed_count", [1, 2, 4, 20])
@pytest.mark.parametrize("has_suites", [True, False])
@pytest.mark.parametrize("services", [SERVICES, ["Family Medicine"], ["Clinic LLC", "Clinic"]])
def test_twenty_practices_behind_one_switchboard_stay_twenty(feed_count, has_suites, services):
    rows = [
        {
            "feed": f"feed{number % feed_count}",
            "name": f"{tenant} {services[number % len(services)]}",
            "street": "40 Example Ave",
            "street2": f"Suite {100 + number}" if has_suites else None,
            "phone": "217-555-0100",
        }
        for number, tenant in enumerate(TENANTS.split())
    ]
    assert resolved(rows).cluster.n_unique() == 20


def test_each_tenant_of_an_office_park_finds_its_own_listing_in_another_feed():
    door = {"street": "40 Example Ave", "phone": "217-555-0100"}
    tenants = TENANTS.split()
    rows = [
        door | {"feed": "a", "name": f"{name} Family Medicine", "street2": f"#{100 + n}"}
        for n, name in enumerate(tenants)
    ]
    rows += [door | {"feed": "b", "name": f"{name} Family Practice"} for name in tenants]
    assert partition(resolved(rows).cluster) == [[number, number + 20] for number in range(20)]


@pytest.mark.parametrize("feeds", ["one", "own"])
def test_a_row_without_a_suite_does_not_bridge_two_npis(feeds):
    door = {"name": "Willow Care", "street": "40 Example Ave", "phone": "217-555-0142"}
    rows = [door | {"street2": "Suite 100", "npi": NPI}, door | {"street2": "Suite 200", "npi": OTHER_NPI}, door]
    resolution = resolved(spread(rows, feeds))
    assert resolution.cluster[0] != resolution.cluster[1]
    assert len(resolution.review()) >= 1


def test_a_huge_block_is_split_and_reported():
    rows = [
        {
            "name": f"Clinic {number}",
            "street": f"{number + 1} Example Ave",
            "phone": "217-555-0100",
            "specialty": "Dental",
        }
        for number in range(20_000)
    ]
    resolution = resolved([*rows, rows[7] | {"feed": "two", "name": "Clinic 7 Dental Group"}])
    assert [group for group in partition(resolution.cluster) if len(group) > 1] == [[7, 20_000]]
    assert len(resolution.blocks.candidates) < 30 * len(rows)
    assert "ZIP 62701 has a block of 20,001 listings" in resolution.notes[0]


def test_thousands_of_copies_are_one_clinic():
    resolution = resolved([{"name": "Willow Care", "street": "40 Example Ave"}] * 5000)
    assert resolution.cluster.n_unique() == 1
    assert len(resolution.links()) < 20 * 5000


def test_thousands_of_names_under_one_npi_and_street_are_not_checked_pair_by_pair(monkeypatch):
    checked, real = [], cluster.rulings
    monkeypatch.setattr(cluster, "rulings", lambda sides: (checked.append(len(sides)), real(sides))[1])
    rows = [{"name": f"Department D{number}", "street": "40 Example Ave", "npi": NPI} for number in range(3000)]
    assert resolved(rows).cluster.n_unique() == 1
    assert sum(checked) < 3000


def test_a_row_that_fits_two_suites_equally_joins_neither_and_is_queued():
    door = {"name": "Willow Care", "street": "40 Example Ave"}
    rows = [door | {"street2": "Suite 100", "npi": NPI}, door | {"street2": "Suite 200", "npi": OTHER_NPI}, door]
    resolution = resolved(spread(rows, "own"))
    assert resolution.cluster.n_unique() == 3
    assert {("0", "2"), ("1", "2")} <= set(resolution.review().select("source_id_a", "source_id_b").rows())

    rows[1]["phone"] = door["phone"] = "217-555-0142"
    assert partition(resolved(spread(rows, "own")).cluster) == [[0], [1, 2]]


def test_a_row_that_fits_two_suites_of_one_clinic_joins_it():
    door = {"name": "Willow Care", "street": "40 Example Ave"}
    rows = [door | {"street2": "Suite 100", "npi": NPI}, door | {"street2": "Suite 200", "npi": NPI}, door]
    assert resolved(spread(rows, "own")).cluster.n_unique() == 1


def in_lists(rows, kinds=("Hospital", "Memorial Hospital"), **options):
    """Among two feeds that list the same clinics once each, one to a ZIP."""
    clinics = [
        {"name": f"{tenant} {kind}", "street": f"{number + 1} {tenant} Rd", "zip": str(61000 + number)}
        for number, (tenant, kind) in enumerate(product(TENANTS.split(), kinds * 30))
    ]
    both = [row | {"feed": feed, "city": f"Town{row['zip']}"} for feed in "ab" for row in clinics]
    return resolved([{"specialty": kinds[0]} | row for row in rows + both], **options)


@pytest.mark.parametrize(
    "operator", ["Norvantis Operations LLC", "Halvard County Hospital Authority", "County of Plover"]
)
@pytest.mark.parametrize("phone", ["217-555-0164", "615-555-0164"])
def test_an_operator_with_its_own_phone_at_the_door_of_its_home_is_that_home(operator, phone):
    rows = [
        {"feed": "a", "name": "Aspen Court Nursing Home", "phone": "217-555-0131"},
        {"feed": "b", "name": operator, "phone": phone},
    ]
    door = {"street": "310 Linden St", "specialty": None}
    assert in_lists([door | row for row in rows], ["Nursing Home", "Manor"]).cluster.head(2).n_unique() == 1


def test_a_listing_without_a_house_meets_the_one_other_of_its_block():
    rows = [
        {"feed": "a", "name": "Kestrelwood Ansgar Tolliver Hospital", "street": "PO Box 44"},
        {"feed": "b", "name": "Norvantis Halvard Hospital at Tolliver", "street": "310 Linden St"},
    ]
    assert in_lists(rows).cluster.head(2).n_unique() == 1


@pytest.mark.parametrize(("phone", "clinics"), [("877-555-0163", 1), ("217-556-0131", 1), ("217-555-0164", 2)])
def test_one_name_within_a_block_is_two_doors_only_with_two_local_phones(phone, clinics):
    rows = [
        {"feed": "a", "name": "Tolliver Hospital", "street": "1210 Linden St", "phone": "217-555-0131"},
        {"feed": "b", "name": "Tolliver Hospital", "street": "1266 Linden St", "phone": phone},
    ]
    assert in_lists(rows).cluster.head(2).n_unique() == clinics


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({}, {"street": "5120 Linden St"}),
        ({"npi": NPI}, {"name": "Tolliver Brackenridge Hospital", "npi": OTHER_NPI}),
        ({}, {"name": "Tolliver Hospital Mobile Unit"}),
    ],
)
def test_what_one_feed_tells_apart_is_not_queued(first, second):
    row = {"feed": "a", "name": "Tolliver Hospital", "street": "310 Linden St", "phone": "877-555-0163"}
    for feed, queued in (("a", 0), ("b", 1)):
        review = in_lists([row | first, row | second | {"feed": feed}], repeat_rates={"a": 0.25}).review()
        assert len(review.filter(source_id_a="0", source_id_b="1")) == queued


def test_an_owners_name_at_one_door_is_queued_though_the_services_differ():
    rows = [
        {"feed": "a", "name": "Ostrander Partners LLC dba Windlass Dialysis", "specialty": "Dialysis"},
        {"feed": "b", "name": "Ostrander Partners", "specialty": "Pharmacy", "street2": "Ste 5"},
    ]
    assert len(resolved([row | {"street": "310 Linden St"} for row in rows]).review()) == 1


@pytest.mark.parametrize(
    ("centre", "other"),
    [
        ({"name": "Linden Health Center", "specialty": "FQHC"}, {"name": "Norvantis Inc", "specialty": None}),
        (
            {"name": "Halvard Mental Health Center", "specialty": "Mental Health"},
            {"name": "Halvard Family Services", "specialty": "Mental Health"},
        ),
    ],
)
def test_a_centre_and_its_operator_alone_at_a_door_are_merged_or_queued(centre, other):
    """Among feeds that share no clinic, so that the score is low."""
    strangers = [
        {"feed": "ab"[number % 2], "name": f"Clinic {number}", "street": f"{number} Elm St", "zip": str(61000 + number)}
        for number in range(400)
    ]
    door = {"street": "310 Linden St"}
    resolution = resolved([door | centre | {"feed": "a"}, door | other | {"feed": "b"}, *strangers])
    assert resolution.cluster[0] == resolution.cluster[1] or len(resolution.review().filter(source_id_a="0")) == 1


@pytest.mark.parametrize("feeds", [("first", "first"), ("first", "second")])
@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            {"name": "Tolliver Medical Center", "specialty": "Hospital"},
            {"name": "Tolliver Medical Center LTHHCP", "phone": "217-555-0164"},
        ),
        ({"name": "Halvard Eye Associates"}, {"name": "Halvard Surgery Center"}),
        ({"name": "Sedgewick Clinic", "street": "PO Box 44", "phone": None}, {"name": "Plover Health Center"}),
    ],
)
def test_two_clinics_stay_two_in_feeds_of_many_kinds(one, other, feeds):
    """In two lists of one service these may well be one clinic, so they are not tried among a labelled set."""
    door = SPRINGFIELD | {"street": "310 Linden St", "phone": "217-555-0131"}
    own = normalized([door | row | {"feed": feed} for row, feed in zip((one, other), feeds, strict=True)])
    for listings in (own, pl.concat([own, invented_practices(towns=60, seed=3).listings], how="diagonal_relaxed")):
        assert match(listings).cluster.head(2).n_unique() == 2
