"""What a correction leaves in place, and when it is questioned. Everyone here is invented."""

from nightly import FIRST_DAY, clinic, person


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
