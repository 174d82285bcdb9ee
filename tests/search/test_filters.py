"""Filters against brute force, and at the sizes where an approximate index loses clinics."""

import pytest
from msgspec.structs import replace

from oneclinic.errors import UsageError


@pytest.fixture(scope="module")
def everything(sample_directory):
    """With the plans that each passes through its people."""
    roles = sample_directory.frame("roles")
    theirs = roles.groupby("clinic_id")["plans"].sum()
    hits = [hit for state in ("IL", "MO") for hit in sample_directory.search(state=state, limit=10_000)]
    return [replace(hit, plans=[*hit.plans, *theirs.get(hit.clinic_id, [])]) for hit in hits]


def test_with_no_query_every_active_clinic_can_be_had(sample_directory, everything, sql):
    active = sql(sample_directory, "SELECT clinic_id FROM clinic WHERE status = 'active' ORDER BY 1")
    assert sorted((hit.clinic_id,) for hit in everything) == active


@pytest.mark.parametrize(
    ("filters", "passes"),
    [
        ({"specialty": "ESRD"}, lambda hit: "Dialysis" in hit.specialties),
        ({"specialty": "261QE0700X"}, lambda hit: "Dialysis" in hit.specialties),
        ({"plan": "larkspur  gold hmo"}, lambda hit: "Larkspur Gold HMO" in hit.plans),
        ({"zip": "6"}, lambda hit: hit.zip.startswith("6")),
        ({"zip": "627"}, lambda hit: hit.zip.startswith("627")),
        ({"zip": "62704-1234"}, lambda hit: hit.zip == "62704"),
        ({"state": "missouri"}, lambda hit: hit.state == "MO"),
        ({"licence_status": "Suspended"}, lambda hit: hit.licence_status == "suspended"),
        ({"licence_status": "active"}, lambda hit: hit.licence_status == "open"),
        ({"near": "62704", "miles": 15}, lambda hit: hit.zip.startswith("627") or hit.city == "Chatham"),
        (
            {"state": "MO", "plan": "Tallgrass Medicaid"},
            lambda hit: hit.state == "MO" and "Tallgrass Medicaid" in hit.plans,
        ),
    ],
)
def test_a_filter_passes_what_a_scan_does(sample_directory, everything, filters, passes):
    expected = sorted(hit.clinic_id for hit in everything if passes(hit))
    assert expected
    assert sorted(hit.clinic_id for hit in sample_directory.search(limit=10_000, **filters)) == expected
    assert len(sample_directory.search(**filters)) == min(10, len(expected))


def test_a_broad_specialty_passes_its_narrower_ones(sample_directory):
    labels = {label for hit in sample_directory.search(specialty="dentist", limit=99) for label in hit.specialties}
    assert {"Orthodontics", "Pediatric dentistry"} <= labels
    assert "Dialysis" not in labels


def test_a_distance_filter_gives_the_miles(sample_directory):
    miles = {hit.city: hit.miles for hit in sample_directory.search(near="62704", miles=200, limit=999)}
    assert miles["Springfield"] < 10
    assert 30 < miles["Decatur"] < 45


@pytest.mark.parametrize(
    ("filters", "message"),
    [
        ({"specialty": "cardiolgy"}, 'nearest known: "Cardiology"'),
        ({"plan": "Larkspur Gld HMO"}, 'nearest known: "Larkspur Gold HMO"'),
        ({"state": "Ilinois"}, 'nearest known: "Illinois"'),
        ({"licence_status": "suspnded"}, 'nearest known: "suspended"'),
        ({"zip": "62%"}, "not a ZIP code"),
        ({"near": "627"}, "five digits"),
        ({"near": "62700"}, "nearest numbers with one: 62701"),
        ({"miles": 5}, "needs a ZIP code"),
        ({"near": "62704", "miles": float("nan")}, "not a distance"),
        ({"limit": 0}, "from 1"),
    ],
)
def test_an_unknown_value_gets_suggestions(sample_directory, filters, message):
    with pytest.raises(UsageError, match=message):
        sample_directory.search("clinic", **filters)


def test_twelve_in_a_plan_among_fifty_thousand_and_a_chain_of_two_thousand(directory, sync_rows, sql):
    def site(number):
        row = {"id": number, "street": f"{number + 1} Mill Rd", "zip": 10_000 + number, "specialty": "Dialysis"}
        if number < 2000:
            return row | {"name": "Swift Dialysis"}
        name = f"{('Alder', 'Birch', 'Cedar')[number % 3]} Kidney Center"
        return row | {"name": name, "plans": "Rare" if number % 4000 == 2001 else "Common"}

    assert sync_rows(a=map(site, range(50_000))).clinics.active == 50_000
    hits = directory.search("dialysis", plan="Rare")
    assert len({hit.clinic_id for hit in hits}) == 10
    assert all(hit.plans == ["Rare"] for hit in hits)
    assert len(directory.search("dialysis", plan="Rare", limit=50)) == 12

    # Too many to score one by one: the pages must still join up, and the total be true.
    pages = [directory.search_page("dialysis", limit=70, offset=offset) for offset in (0, 70, 49_990)]
    assert [(page.total, len(page.hits)) for page in pages] == [(50_000, 70), (50_000, 70), (50_000, 10)]
    assert pages[0].hits + pages[1].hits == directory.search("dialysis", limit=140)

    found_by_zip = """
        SELECT count(*) FROM clinic c, search_clinics('{name:SWIFT}', zip_prefix => c.zip) AS hit
        WHERE c.name = 'Swift Dialysis' AND hit.clinic_id = c.clinic_id"""
    assert sql(directory, found_by_zip) == [(2000,)]
    for code in map(str, range(10_000, 12_000, 199)):
        assert directory.search(f"swift dialysis {code}")[0].zip == code
        assert [hit.zip for hit in directory.search("swift dialysis", zip=code)] == [code]
