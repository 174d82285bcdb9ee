"""People go through the same ledger, ids, decisions and history as clinics. All of them are invented."""

import random
from datetime import timedelta

import pytest
from full_match import differences

from nightly import FIRST_DAY, FIRST_WORDS, clinic, clinics, npi, numbered
from oneclinic.errors import UsageError

GIVEN = ["Marisol", "Thaddeus", "Imogen", "Leopold", "Zora", "Caspian", "Odalys", "Ferris", "Wren", "Bastian", "Nuala"]


def role(person, at=0, **changes):
    names = {"first_name": GIVEN[person % 11], "last_name": f"{FIRST_WORDS[person % 10]}wick", "name": ""}
    return clinic(at, id=f"p{person}-{at}", npi=npi(500 + person), **names) | changes


def people(nights):
    """The practitioner of each live listing."""
    return dict(nights.rows("SELECT feed || ':' || source_id, clinic_id FROM person_listing WHERE gone_run IS NULL"))


def active(nights):
    return {id_ for (id_,) in nights.rows("SELECT clinic_id FROM person WHERE status = 'active'")}


@pytest.mark.parametrize("newcomer", [{}, {"last_name": "Alderwick"}, {"first_name": "Marisol"}])
def test_a_colleague_who_takes_a_row_number_at_the_same_door_takes_no_id(nights, newcomer):
    staying = [*clinics(2), role(2, npi="")]
    nights.sync(0, payer=numbered([*staying, role(0, npi="")]))
    first = people(nights)["payer:4"]
    summary = nights.sync(1, payer=numbered([*staying, role(1, npi="", **newcomer)]))
    assert (summary.feeds[0].inserted, summary.feeds[0].waiting) == (1, 1)
    assert nights.directory.show(first).name == "Marisol Alderwick"
    assert len(active(nights)) == 3


@pytest.mark.parametrize("new_name", [clinic(0)["name"] + " and Teens", "Bright Start Kids"])
def test_a_clinics_own_people_do_not_hide_that_it_was_renamed(nights, new_name):
    others = [role(0), role(1), clinic(1), clinic(2)]
    nights.sync(0, payer=numbered([clinic(0, npi=""), *others]))
    first = nights.ids()["payer:1"]
    [feed] = nights.sync(1, payer=numbered([*others, clinic(0, npi="", name=new_name)])).feeds
    assert (feed.inserted, feed.waiting) == (0, 0)
    assert nights.ids()["payer:5"] == first


@pytest.mark.parametrize("is_delta", [True, False])
def test_a_role_that_ends_under_the_row_number_of_another_ends_only_itself(nights, is_delta):
    stays, ends = role(0, npi=""), role(0, at=1, npi="")
    nights.sync(0, payer=numbered([stays, *clinics(3), ends]))
    ended = ends | {"status": "Closed"}
    if is_delta:
        nights.delta(1, payer=numbered([ended]))
    else:
        nights.sync(1, payer=numbered([ended, *reversed(clinics(3))]))
    listed = nights.rows("SELECT street, status FROM person_listing WHERE gone_run IS NULL")
    assert sorted(listed, key=str) == [(stays["street"], None), (ends["street"], "Closed")]


def test_a_person_keeps_one_id_through_a_move_a_new_surname_and_an_absence(nights):
    others = [*clinics(3), role(1), role(2)]
    summary = nights.sync(0, payer=[*others, role(0), role(0, at=1)])
    first = people(nights)["payer:p0-0"]
    assert (summary.clinics.active, summary.practitioners.active, summary.vectors) == (3, 3, 3)

    moved = role(0, at=2, last_name="Thornby")
    for day in (1, 2):
        summary = nights.sync(day, payer=[*others, moved])
    assert [id_ for name, id_ in people(nights).items() if name.startswith("payer:p0")] == [first]
    assert summary.embedded == 0
    assert nights.sync(3, payer=others).practitioners.retired == 0
    assert nights.sync(4, payer=others).practitioners.retired == 1
    assert nights.sync(5, board=[moved | {"id": "b9"}]).practitioners.returned == 1
    assert people(nights)["board:b9"] == first
    assert nights.directory.show(first, as_of=FIRST_DAY).name == "Marisol Alderwick"
    assert not differences(nights.directory)


def retire_one(nights, leaving):
    others = [*clinics(3), role(1), role(2)]
    nights.sync(0, payer=[*others, leaving])
    first = people(nights)[f"payer:{leaving['id']}"]
    nights.sync(1, payer=others)
    assert nights.sync(2, payer=others).practitioners.retired == 1
    return first


@pytest.mark.parametrize("changes", [{}, {"last_name": "Thornby"}, {"first_name": "M"}, {"middle_name": "Quillon"}])
def test_an_npi_brings_a_persons_id_back_at_any_workplace(nights, changes):
    first = retire_one(nights, role(0))
    nights.sync(3, board=[role(0, at=2, zip="61820", city="Champaign", **changes)])
    assert people(nights)["board:p0-2"] == first


def test_a_stranger_under_a_retired_persons_npi_takes_no_id(nights):
    first = retire_one(nights, role(0))
    nights.sync(3, board=[role(4, npi=npi(500))])
    assert people(nights)["board:p4-0"] != first


def test_a_name_alone_does_not_bring_a_persons_id_back(nights):
    first = retire_one(nights, role(0))
    nights.sync(3, board=[role(0, at=2, zip="62799", npi="")])
    second = people(nights)["board:p0-2"]
    assert second != first and first not in active(nights)
    nights.sync(4, payer=[*clinics(3), role(1), role(2), role(0), role(0, at=2, zip="62799")])
    assert nights.directory.show(first).practitioner_id == nights.directory.show(second).practitioner_id


def test_an_npi_that_the_retired_person_never_had_brings_no_id_back(nights):
    first = retire_one(nights, role(0, npi=""))
    nights.sync(3, board=[role(0, at=2, zip="62799")])
    assert people(nights)["board:p0-2"] != first


def test_a_closed_role_ends_only_itself_until_all_have(nights):
    nights.sync(0, registry=clinics(2), board=[role(0, plans=""), role(0, at=1, plans="", status="Closed")])
    assert len(active(nights)) == 1 and not nights.queue("closure")
    nights.sync(1, board=[role(0, at=at, plans="", status="Closed") for at in (0, 1)])
    assert not active(nights) and len(nights.active()) == 2


def test_a_feed_that_loses_its_few_clinics_among_many_people_is_held(nights):
    staff = [role(person, at) for person in range(60) for at in (0, 1)]
    nights.sync(0, payer=[*clinics(12), *staff])
    [feed] = nights.sync(1, payer=staff).feeds
    assert feed.status == "held" and "loses 12 of 12 listings of clinics" in feed.problem
    [feed] = nights.sync(1, payer=[*clinics(12), *staff[:60]]).feeds
    assert "Accepting it would touch 30 practitioners and retire 30." in feed.problem


def test_decisions_rollback_and_purge_work_on_people(nights):
    directory = nights.directory
    nights.sync(0, payer=[clinic(0), role(0), role(1)])
    before = people(nights)
    with pytest.raises(UsageError, match="is a practitioner and payer:c0 is a clinic"):
        directory.decide("merge", "payer:p0-0", "payer:c0")
    decision = directory.decide("merge", *before.values())
    assert directory.apply().practitioners.merged == 1
    directory.undo(decision.decision_id)
    directory.apply()
    assert people(nights) == before

    nights.sync(1, vendor=[role(0, middle_name="Quillon"), role(3)])
    assert directory.why("payer:p0-0", "vendor:p0-0").outcome == "merged"
    assert directory.why("payer:p1-0", "vendor:p0-0").outcome != "merged"
    assert directory.rollback().practitioners.active == 2
    assert people(nights) == before
    directory.remove_feed("vendor", purge=True)
    for (table,) in nights.rows("SELECT tablename FROM pg_tables WHERE schemaname = 'oneclinic'"):
        assert not nights.rows(f"SELECT FROM {table} AS t WHERE t::text ~* 'Quillon|Leopold'"), table
    assert directory.show(before["payer:p0-0"], as_of=FIRST_DAY + timedelta(1)).name == "Marisol Alderwick"


def test_nights_among_namesakes_end_where_a_full_match_does(nights):
    rng = random.Random(0)

    def anyone(number):
        person = rng.choice([0, 1, 2, 10, 11, 12, 22, 30, 33, 44])
        blanks = dict.fromkeys(rng.sample(["npi", "npi", "phone", "zip", "street"], 2), "")
        initial = {"first_name": GIVEN[person % 11][0]} if rng.random() < 0.2 else {}
        return (
            role(person, rng.randrange(4), id=f"r{number}", middle_name=rng.choice(["", "", "A", "B"]))
            | blanks
            | initial
        )

    feeds = {name: [anyone(number) for number in range(25)] for name in ("a", "b")}
    for day in range(5):
        summary = nights.sync(day, accept_drop=list(feeds), **feeds)
        assert not differences(nights.directory)
        for rows in feeds.values():
            rows[rng.randrange(len(rows))] = anyone(100 + day)
    assert 0 < summary.matched < summary.listings


IN_OREGON = {"street": "9 Fir Ln", "city": "Portland", "state": "OR", "zip": "97201", "phone": "503-555-0142"}


def bare(person, at=0, **changes):
    return role(person, at, npi="") | {"id": ""} | changes


STAFF = [bare(person, person) for person in range(1, 40)]


def working_at(nights, street):
    return {
        id_
        for (id_,) in nights.rows("SELECT clinic_id FROM person_listing WHERE gone_run IS NULL AND street = %s", street)
    }


@pytest.mark.parametrize("ids", [list, numbered])
@pytest.mark.parametrize("places", [1, 2])
def test_a_mover_keeps_her_id_in_a_roster_without_npis_or_lasting_ids(nights, ids, places):
    nights.sync(0, payer=ids([*(bare(0, 50 + at) for at in range(places)), *STAFF]))
    first = working_at(nights, clinic(50)["street"])
    moved = [bare(0, **IN_OREGON | {"street": f"{9 + at} Fir Ln"}) for at in range(places)]
    [feed] = nights.sync(1, payer=ids([*STAFF, *moved])).feeds
    assert working_at(nights, "9 Fir Ln") == first
    assert (feed.inserted, feed.waiting) == (0, 0)
    assert not differences(nights.directory)


@pytest.mark.parametrize("day", [2, 3])
def test_a_namesake_who_arrives_in_a_later_snapshot_takes_no_id(nights, day):
    nights.sync(0, payer=[bare(0, 50), *STAFF])
    first = working_at(nights, clinic(50)["street"])
    for earlier in range(1, day):
        nights.sync(earlier, payer=STAFF)
    nights.sync(day, payer=[*STAFF, bare(0, **IN_OREGON)])
    assert working_at(nights, "9 Fir Ln").isdisjoint(first)


@pytest.mark.parametrize(
    "unlike", [{"middle_name": "B"}, {"gender": "M"}, {"credential": "DDS"}, {"specialty": "Dermatology"}]
)
def test_a_namesake_who_differs_is_no_mover(nights, unlike):
    particulars = {"middle_name": "A", "gender": "F", "credential": "MD"}
    nights.sync(0, payer=[bare(0, 50, **particulars), *STAFF])
    [feed] = nights.sync(1, payer=[bare(0, **IN_OREGON | particulars | unlike), *STAFF]).feeds
    assert (feed.inserted, feed.waiting) == (1, 1)


def test_a_name_that_another_person_has_shows_no_move(nights):
    namesake = bare(0, **IN_OREGON, npi=npi(900), middle_name="B")
    nights.sync(0, payer=[bare(0, 50, middle_name="A"), *STAFF], board=[namesake])
    first = working_at(nights, clinic(50)["street"])
    nights.sync(1, payer=[bare(0, **IN_OREGON), *STAFF])
    assert working_at(nights, "9 Fir Ln").isdisjoint(first)
    assert nights.directory.show(*first).practitioner_id in first


def test_of_two_arrivals_in_two_states_neither_is_known_to_be_the_mover(nights):
    nights.sync(0, payer=[bare(0, 50), *STAFF])
    arrivals = [bare(0, **IN_OREGON), bare(0, 51, city="Austin", state="TX", zip="78701")]
    [feed] = nights.sync(1, payer=[*arrivals, *STAFF]).feeds
    assert (feed.inserted, feed.waiting) == (2, 1)
