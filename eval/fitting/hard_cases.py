"""Hard cases as tiny labelled sets. The tests assert them all; the fit sees only those of `FITTED`."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from labelled import LabelledSet, labelled_set
from oneclinic.model.listings import LISTING, Snapshot

FITTED, UNSEEN = (Path(__file__).with_name(name) for name in ("hard_cases.toml", "unseen_cases.toml"))
DEFAULTS = {"city": "Springfield", "state": "IL", "zip": "62701", "other_names": [], "plans": []}


@dataclass(frozen=True)
class Case:
    labelled: LabelledSet
    queued: bool


def hard_cases(path: Path) -> Iterator[Case]:
    cases, rows = {}, []
    for name, case in tomllib.loads(path.read_text("utf-8")).items():
        for feeds in [case["feeds"]] if "feeds" in case else ["one", "own"]:
            cases[key := f"{name}-{feeds}"] = case
            for number, row in enumerate(case["rows"]):
                ids = {"source_id": f"{key}/{number}", "feed": f"f{number}" if feeds == "own" else "one"}
                rows.append(
                    {
                        field: value if value != "" else None
                        for field, value in (DEFAULTS | case.get("all", {}) | row | ids).items()
                    }
                )
    truth = pl.DataFrame(rows, infer_schema_length=None).select("feed", id="source_id", clinic="is")
    whole = labelled_set(path.stem, [Snapshot("", pl.DataFrame(rows, LISTING))], truth)
    for key, case in cases.items():
        listings = whole.listings.filter(pl.col("source_id").str.starts_with(f"{key}/"))
        yield Case(LabelledSet(key, listings, whole.suspect), case.get("queued", False))
