"""The log is JSON and nothing else."""

import json
import logging
import sys
import warnings

import pytest

from nightly import FIRST_WORDS, clinic, clinics, npi
from oneclinic.directory import Directory


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_the_first_clinics_among_people_are_measured_before_they_are_matched(nights, real_drift, monkeypatch):
    monkeypatch.setattr("oneclinic.match.statistics.FEW_LISTINGS", 20)
    people = [
        clinic(number, name="", first_name="Wren", last_name=f"{FIRST_WORDS[number % 10]}by", npi=npi(500 + number))
        for number in range(40)
    ]
    nights.sync(0, roster=people)
    summary = nights.sync(1, sites=[*clinics(2), clinic(0, id="again", npi="", name="Alder Quarry Kids")])
    assert summary.matched == summary.listings == 43


@pytest.mark.filterwarnings("default::RuntimeWarning")
def test_what_libraries_say_reaches_the_log_as_json_without_their_words(nights, run_cli, db_url, monkeypatch):
    def noisy(*arguments, **options):
        warnings.warn("cannot weigh Quillfeather", RuntimeWarning, stacklevel=1)
        library = logging.Logger("library")
        library.addHandler(logging.StreamHandler())
        library.warning("retrying Quillfeather")
        print("50% of Quillfeather", file=sys.stderr)
        return sync(*arguments, **options)

    sync = Directory.sync
    monkeypatch.setattr(Directory, "sync", noisy)
    result = run_cli("sync", nights.write("one", clinics(2)), "--db", db_url)
    lines = [json.loads(line) for line in result.stderr.splitlines()]
    assert [line["event"] for line in lines[:2]] == ["library warning", "library output"]
    assert (lines[0]["category"], lines[-1]["event"]) == ("RuntimeWarning", "run")
    assert "Quillfeather" not in result.stderr
