"""Listings of people from a few typed values, and the hard cases of people_cases.toml."""

import tomllib
from pathlib import Path

import polars as pl

from hard_cases import DEFAULTS
from oneclinic.kinds import KINDS
from oneclinic.model.listings import LISTING, PERSON, packed
from oneclinic.normalize.listings import normalize
from oneclinic.vocabulary.specialties import load_vocabulary


def people_listings(rows: list[dict]) -> pl.DataFrame:
    """Each row has fields of LISTING and of PERSON. Without a `name`, it is made of the first and last."""
    cells = pl.DataFrame(rows, {**LISTING, **dict.fromkeys(PERSON, pl.String)})
    return cells.with_columns(
        pl.col("other_names", "plans").fill_null([]),
        feed=pl.col("feed").fill_null("one"),
        source_id=pl.coalesce("source_id", pl.int_range(pl.len()).cast(pl.String)),
        name=pl.coalesce("name", pl.concat_str("first_name", "last_name", separator=" ", ignore_nulls=True)),
        person=packed({name: pl.col(name) for name in PERSON}),
    ).select(LISTING.names())


def people_cases() -> dict[str, tuple[pl.DataFrame, bool | None]]:
    """Each case's normalized listings with their true `person_id`, and whether it is to be queued."""
    cases = tomllib.loads(Path(__file__).with_name("people_cases.toml").read_text("utf-8"))
    rows = [
        DEFAULTS | {"feed": f"f{number}", "case": name} | case.get("all", {}) | row
        for name, case in cases.items()
        for number, row in enumerate(case["rows"])
    ]
    truth = pl.DataFrame(rows, ["case", "is"]).rename({"is": "person_id"})
    listings = normalize(KINDS, people_listings(rows), load_vocabulary()).hstack(truth)
    return {name: (listings.filter(case=name), case.get("queued")) for name, case in cases.items()}
