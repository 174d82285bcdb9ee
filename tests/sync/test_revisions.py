"""A rule whose output changes must change its revision, or stored directories would not be derived again."""

import tomllib

from oneclinic.index import passages
from rule_outputs import RECORDED, rule_outputs, unrevised


def test_every_rule_gives_the_output_that_is_recorded_for_its_revision():
    outputs = rule_outputs()
    assert unrevised(outputs) == [], "raise the REVISION of the first of these rules"
    assert outputs == tomllib.loads(RECORDED.read_text("utf-8")), "run python eval/rule_outputs.py"


def test_a_changed_rule_is_caught_until_its_revision_is_raised(monkeypatch):
    monkeypatch.setattr(passages, "MAX_CHARACTERS", 20)
    assert unrevised(rule_outputs())[0] == "chunker"
    monkeypatch.setattr(passages, "REVISION", passages.REVISION + 1)
    assert unrevised(rule_outputs()) == []
