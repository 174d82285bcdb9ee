import pytest

from hard_cases import hard_cases
from listing_rows import NPI, OTHER_NPI, partition, resolved
from oneclinic.resolve import cluster
from oneclinic.resolve.matcher import resolve
from oneclinic.vocabulary.specialties import load_vocabulary

TENANTS = (
    "Alder Birch Cobalt Dunmore Ember Fennel Garnet Harbor Indigo Juniper "
    "Kestrel Larkspur Meridian Nimbus Orchard Pinnacle Quarry Redwood Sable Tamarack"
)
SERVICES = ["Family Medicine", "Pediatrics", "Dental", "Clinic"]


def spread(rows, feeds):
    return [row | {"feed": f"feed{number}" if feeds == "own" else "one"} for number, row in enumerate(rows)]


@pytest.mark.parametrize("case", list(hard_cases()), ids=lambda case: case.name)
def test_hard_case(case):
    assert partition(resolve(case.listings, load_vocabulary()).cluster) == partition(case.listings["clinic"])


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
    assert len(resolution.candidates.codes) < 30 * len(rows)
    assert "ZIP 62701 has a block of 20,001 listings" in resolution.notes[0]


def test_thousands_of_copies_are_one_clinic():
    resolution = resolved([{"name": "Willow Care", "street": "40 Example Ave"}] * 5000)
    assert resolution.cluster.n_unique() == 1
    assert len(resolution.links()) < 20 * 5000


def test_thousands_of_names_under_one_npi_and_street_are_not_checked_pair_by_pair(monkeypatch):
    checked, real = [], cluster.rulings
    monkeypatch.setattr(cluster, "rulings", lambda sides: (checked.append(len(sides)), real(sides))[1])
    rows = [{"name": f"Department {number}", "street": "40 Example Ave", "npi": NPI} for number in range(3000)]
    assert resolved(rows).cluster.n_unique() == 1
    assert sum(checked) < 3000
