"""The listings that differ from those stored, and the versions that they leave behind."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

import polars as pl

from oneclinic.model.changes import Rewrite, appending, side_by_side, versions
from oneclinic.model.listings import KEY


@dataclass(frozen=True)
class ListingChanges:
    rows: pl.DataFrame  # as they will be stored
    replaced: pl.Series  # the keys of those that are stored already
    notable: pl.DataFrame  # the ledger's columns, before and after, of those whose entity must be looked at again


def listing_changes(
    frames: Iterable[pl.DataFrame], ledger: pl.DataFrame, stored_as: pl.Schema, quiet: Collection[str]
) -> ListingChanges:
    """A change to one of the `quiet` columns alone is written, but is not notable."""
    listings = pl.concat(frame.select("stored", *stored_as) for frame in frames)
    columns = [name for name in ledger.columns if name != "stored"]
    old = ledger.select(pl.col(columns).gather(listings["stored"]))
    differing = pl.DataFrame({name: listings[name].ne_missing(old[name]) for name in columns})
    rewritten = differing.select(pl.any_horizontal(pl.all())).to_series()
    notable = differing.select(pl.any_horizontal(pl.exclude(quiet))).to_series()
    return ListingChanges(
        rows=listings.filter(rewritten).drop("stored").sort(KEY),
        replaced=old["listing_key"].filter(rewritten).drop_nulls(),
        notable=pl.concat(side.select(columns).filter(notable) for side in (listings, old)),
    )


def listing_rewrites(table: str, changes: ListingChanges, replaced: pl.DataFrame, run_id: int) -> list[Rewrite]:
    """`replaced` are the whole rows that are stored under the keys of `changes.replaced`."""
    pairs = side_by_side(changes.rows, replaced, ["listing_key"])
    columns = [name for name in replaced.columns if name != "listing_key"]
    return [
        Rewrite(table, changes.replaced.to_frame(), changes.rows),
        appending("version", versions(table, pl.col("listing_key"), pairs, columns, pl.lit(run_id))),
    ]
