"""Listings of people from a few typed values."""

import polars as pl

from oneclinic.model.listings import LISTING
from oneclinic.model.people import PERSON, packed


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
