"""The listings that differ from those stored."""

from dataclasses import dataclass

import polars as pl

from oneclinic.model.changes import Rewrite
from oneclinic.model.listings import HASHED_LISTING, HISTORY, KEY, LEDGER

_STORED = list({**HASHED_LISTING, "zip5": None, **HISTORY})


@dataclass(frozen=True)
class ListingChanges:
    rewrite: Rewrite
    touched: pl.Series  # ids of the clinics that gain, lose or change a listing


def listing_changes(frames: list[pl.DataFrame], ledger: pl.DataFrame) -> ListingChanges:
    listings = pl.concat(frame.select("stored", *_STORED) for frame in frames)
    old = ledger.select(pl.all().gather(listings["stored"]))

    def differ(*columns: str) -> pl.Series:
        return pl.select(pl.any_horizontal(listings[name].ne_missing(old[name]) for name in columns)).to_series()

    rewritten = differ(*LEDGER)
    matters = differ("source_id", "content_hash", "clinic_id", "gone_run", "closing")
    insert = listings.filter(rewritten).drop("stored").sort(KEY)
    return ListingChanges(
        Rewrite(
            "listing",
            delete=old.filter(rewritten).select(KEY).drop_nulls(),
            insert=insert.with_columns(pl.col("former_ids").str.split(" ").fill_null([])),
        ),
        touched=pl.concat(side["clinic_id"].filter(matters) for side in (listings, old)).drop_nulls().unique(),
    )


def set_changes(table: str, now: pl.DataFrame, stored: pl.DataFrame) -> Rewrite:
    return Rewrite(table, stored.join(now, on=now.columns, how="anti"), now.join(stored, on=now.columns, how="anti"))
