"""What a correction leaves in place, and when it is questioned. Everyone here is invented."""

import pytest

from nightly import FIRST_DAY, clinic, npi, person
from oneclinic.errors import ConflictError, UsageError


def test_the_feeds_name_stays_as_another_name(nights):
    rows = [person(0, "Odalys", "La Fern", middle_name="Imogen"), person(1, "Ferris", "Quill"), clinic(0), clinic(1)]
    nights.sync(0, payer=rows)
    directory = nights.directory
    names = {"p0": "Dalia Marsh", "p1": "Ferris T. Quill", "c0": "Tern Bay Kids", "c1": clinic(1)["name"].upper()}
    made = [directory.correct(f"payer:{key}", {"name": name}) for key, name in names.items()]
    directory.apply()
    her, him, renamed, recased = (directory.show(f"payer:{key}") for key in names)
    assert her.other_names == ["Odalys La Fern", "Odalys Imogen La Fern"]
    assert (renamed.other_names, him.other_names, recased.other_names) == ([clinic(0)["name"]], [], [])
    for name in (her.name, *her.other_names, "Dr la Fern"):
        assert [hit.id for hit in directory.search_practitioners(name).hits] == [her.id]
    for name in (renamed.name, *renamed.other_names):
        assert directory.search(name)[0].id == renamed.id
    assert directory.check(full=True, as_of=FIRST_DAY).ok

    directory.undo(made[0].decision_id)
    directory.apply()
    assert directory.show(her.id).other_names == []


def test_a_zip_must_fit_the_town_and_state_unless_they_are_given_together(nights):
    nights.sync(0, payer=[clinic(0), clinic(1, city="Saint Louis", state="MO", zip="63105")])
    correct = nights.directory.correct
    for values, left_out in [
        ({"street": "5 Oak St", "city": "Peoria"}, "ZIP"),
        ({"street": "5 Oak St, Peoria, IL"}, "ZIP"),
        ({"state": "MO"}, "ZIP"),
        ({"zip": "61602"}, "city"),
        ({"zip": "63105"}, "city and state"),
        ({"city": "Clayton", "zip": "63105"}, "state"),
    ]:
        with pytest.raises(UsageError, match=f"Give the {left_out} too"):
            correct("payer:c0", values)
    assert nights.directory.decisions() == []

    for city in ("Clayton", "st. louis", ""):
        correct("payer:c1", {"city": city})
    correct("payer:c0", {"zip": "62704"})
    correct("payer:c0", {"city": "Tern Hollow", "zip": "62704"})
    correct("payer:c0", {"city": "Peoria", "zip": "61602"})
    correct("payer:c0", {"zip": "61603"})
    with pytest.raises(UsageError, match="The ZIP 61603 is in Peoria, IL, but the address would be in Springfield, IL"):
        correct("payer:c0", {"city": "Springfield"})


def test_a_person_cannot_be_given_anothers_npi(nights):
    people = [person(0, "Odalys", "Fernwick"), person(1, "Ferris", "Quill"), person(2, "Wren", "Tarn")]
    nights.sync(0, payer=[*people, clinic(0), clinic(1)])
    directory, his = nights.directory, npi(501)

    def refused(key, numbers, holder):
        with pytest.raises(ConflictError, match=f"belongs to {holder}.*merge them.*correct the other"):
            directory.correct(key, {"npi": numbers})

    refused("payer:p0", [npi(900), his], "Ferris Quill")
    directory.correct("payer:c0", {"npi": [npi(1), his]})
    directory.correct("payer:p1", {"npi": his})
    freed = directory.correct("payer:p1", {"npi": ""})
    taken = directory.correct("payer:p0", {"npi": his})
    refused("payer:p2", his, "Odalys Fernwick")
    for decision in (taken, freed):
        directory.undo(decision.decision_id)
    refused("payer:p2", his, "Ferris Quill")
    directory.decide("merge", "payer:p1", "payer:p2")
    directory.correct("payer:p2", {"npi": his})
    directory.apply()
    assert directory.show("payer:p2").npis == [his]


def test_the_address_of_a_clinic_that_no_feed_lists_cannot_be_corrected(nights):
    nights.sync(0, payer=[clinic(0)], state=[clinic(1)])
    gone = nights.directory.show("payer:c0").id
    nights.directory.remove_feed("payer")
    with pytest.raises(ConflictError, match="No feed lists"):
        nights.directory.correct(gone, {"city": "Peoria"})
