"""A wrong NPI is corrected, and its owner arrives. Everyone here is invented."""

import pytest
from full_match import differences

from nightly import clinic, clinics, npi, numbered

HIS, HERS = npi(900), npi(901)
OTHERS = clinics(2, first_name="", last_name="", gender="")
IDS = {
    "lasting ids": list,
    "row numbers": numbered,
    "no ids": lambda rows: [row | {"id": ""} for row in rows],
    "NPIs as ids": lambda rows: [row | {"id": row["npi"]} for row in rows],
}


def person(first_name, number, at=0, **changes):
    names = {"name": "", "first_name": first_name, "last_name": "Quillfeather"}
    return clinic(at, id=f"{first_name}-{at}", npi=number, **names) | changes


def id_of(nights, name):
    [(found,)] = nights.rows(
        "SELECT clinic_id FROM person WHERE status = 'active' AND name LIKE %s "
        "UNION ALL SELECT clinic_id FROM clinic WHERE status = 'active' AND name LIKE %s",
        *[f"{name}%"] * 2,
    )
    return found


@pytest.fixture(params=IDS)
def play(request, nights):
    """Each night's rows come first in the file, so a newcomer takes the row number of whoever was first."""
    return lambda day, *rows: nights.sync(day, payer=IDS[request.param]([*rows, *clinics(3, 10)]))


@pytest.mark.parametrize("arrival", [1, 3])
def test_her_id_stays_hers_whenever_her_brother_arrives(nights, play, arrival):
    play(0, person("Odalys", HIS))
    hers = id_of(nights, "Odalys")
    for day in range(1, arrival + 1):
        play(day, *[person("Ferris", HIS)] * (day == arrival), person("Odalys", HERS))
        assert id_of(nights, "Odalys") == hers
    assert id_of(nights, "Ferris") != hers and not differences(nights.directory)


def test_all_her_rows_are_corrected_while_others_shift_them(nights, play):
    def rows(number):
        return [person("Odalys", number, at, id=f"{at}{plan}", plans=plan) for at in (0, 1) for plan in ("Oak", "Elm")]

    play(0, *rows(HIS))
    hers = id_of(nights, "Odalys")
    play(1, person("Ferris", HIS), *reversed(rows(HERS)))
    assert id_of(nights, "Odalys") == hers != id_of(nights, "Ferris")


def test_a_clinic_keeps_its_id_when_its_neighbour_arrives_with_the_npi(nights, play):
    play(0, clinic(0, npi=HIS))
    first = id_of(nights, "Alder Quarry")
    play(1, clinic(0, id="new", name="Tern Bay Dialysis", specialty="Dialysis", npi=HIS), clinic(0, npi=HERS))
    assert id_of(nights, "Alder Quarry") == first != id_of(nights, "Tern Bay")


def test_a_delta_corrects_an_npi(nights):
    nights.sync(0, payer=[person("Odalys", HIS), *clinics(3)])
    hers = id_of(nights, "Odalys")
    nights.delta(1, payer=[person("Odalys", HERS), person("Ferris", HIS)])
    assert id_of(nights, "Odalys") == hers != id_of(nights, "Ferris")


@pytest.mark.parametrize("lagging", ["board", "payer"])
def test_her_id_is_hers_once_a_feed_that_kept_the_wrong_npi_drops_her(nights, lagging):
    nights.sync(0, **{feed: [person("Odalys", HIS), *OTHERS] for feed in ("board", "payer")})
    hers = id_of(nights, "Odalys")
    nights.sync(1, **{"payer" if lagging == "board" else "board": [person("Odalys", HERS), *OTHERS]})
    for day in (2, 3):
        nights.sync(day, **{lagging: OTHERS})
    assert nights.directory.show(hers).practitioner_id == id_of(nights, "Odalys")


@pytest.mark.parametrize(
    "newcomer", [person("Ferris", HIS), person("Daniel", HIS, gender="M"), person("Daniela", HERS, id="new")]
)
def test_a_relative_does_not_bring_back_a_retired_id(nights, newcomer):
    nights.sync(0, payer=[person("Daniela", HIS, gender="F"), *OTHERS])
    hers = id_of(nights, "Daniela")
    for day in (1, 2):
        nights.sync(day, payer=OTHERS)
    nights.sync(3, payer=[newcomer, *OTHERS])
    assert id_of(nights, newcomer["first_name"]) != hers


@pytest.mark.parametrize(("part", "old", "new"), [("middle_name", "Ames", "Bly"), ("license", "4417", "9052")])
def test_a_namesake_who_differs_in_more_than_the_npi_is_another_person(nights, part, old, new):
    nights.sync(0, payer=[person("Ferris", HIS, **{part: old}), *OTHERS])
    assert nights.sync(1, payer=[person("Ferris", HERS, **{part: new}), *OTHERS]).feeds[0].inserted == 1


def test_a_name_without_a_place_does_not_tie_two_npis(nights):
    nowhere = dict.fromkeys(("street", "zip", "phone"), "")
    nights.sync(0, payer=[person("Ferris", HIS, **nowhere), *OTHERS])
    assert nights.sync(1, payer=[person("Ferris", HERS, id="new", **nowhere), *OTHERS]).feeds[0].inserted == 1


def test_a_new_given_name_under_the_same_npi_continues_a_listing(nights, play):
    play(0, person("Margaret", HERS, id="7a"))
    hers = id_of(nights, "Margaret")
    assert play(1, person("Daisy", HERS, id="7a")).feeds[0].inserted == 0
    assert id_of(nights, "Daisy") == hers
