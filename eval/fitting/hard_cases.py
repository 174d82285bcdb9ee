"""The cases of hard_cases.toml as tiny labelled sets: the fit must honour them, and the tests assert each."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from labelled import LabelledSet, labelled_set
from oneclinic.model.listings import LISTING, Snapshot

DEFAULTS = {"city": "Springfield", "state": "IL", "zip": "62701", "other_names": [], "plans": []}


def hard_cases() -> Iterator[LabelledSet]:
    for name, case in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items():
        for feeds in [case["feeds"]] if "feeds" in case else ["one", "own"]:
            rows = [
                DEFAULTS
                | case.get("all", {})
                | row
                | {"source_id": str(n), "feed": f"f{n}" if feeds == "own" else "one"}
                for n, row in enumerate(case["rows"])
            ]
            truth = pl.DataFrame(rows).select("feed", id="source_id", clinic="is")
            yield labelled_set(f"{name}-{feeds}", [Snapshot("", pl.DataFrame(rows, LISTING))], truth)
