"""The listings that differ from those stored, and the versions that they leave behind."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

import polars as pl

from oneclinic.model.changes import Rewrite, among, appending, side_by_side, versions
from oneclinic.model.listings import KEY

_ROWS_AT_ONCE = 100_000


@dataclass(frozen=True)
class ListingChanges:
    listings: pl.DataFrame  # as they will be stored
    written: pl.Series  # the rows of those that differ, in order of name
    replaced: pl.Series  # the keys of those that are stored already
    notable: pl.Series  # the entities, before and after, that must be looked at again


def listing_changes(
    frames: Iterable[pl.DataFrame], ledger: pl.DataFrame, stored_as: pl.Schema, entity: str, quiet: Collection[str]
) -> ListingChanges:
    """A change to one of the `quiet` columns alone is written, but is not notable."""
    listings = pl.concat(frame.select("stored", *stored_as) for frame in frames)
    stored = listings.drop_in_place("stored")
    differing = pl.DataFrame(listings[was.name].ne_missing(was.gather(stored)) for was in ledger.drop("stored"))
    rewritten = differing.select(pl.any_horizontal(pl.all())).to_series()
    notable = differing.select(pl.any_horizontal(pl.exclude(quiet))).to_series()
    return ListingChanges(
        listings=listings,
        written=listings.select(KEY).with_row_index().filter(rewritten).sort(KEY)["index"],
        replaced=ledger["listing_key"].gather(stored.filter(rewritten).drop_nulls()),
        notable=pl.concat([listings[entity], ledger[entity].gather(stored)])
        .filter(pl.concat([notable, notable]))
        .drop_nulls()
        .unique(),
    )


def listing_rewrites(changes: ListingChanges, stored: pl.DataFrame, run_id: int) -> Iterator[Rewrite]:
    """`stored` has the whole rows that are replaced. All of those go first, as listings may swap their ids."""
    yield Rewrite("entity_listing", changes.replaced.to_frame(), changes.listings.clear())
    columns = [name for name in changes.listings.columns if name != "listing_key"]
    for some in changes.written.to_frame().iter_slices(_ROWS_AT_ONCE):
        rows = changes.listings[some.to_series()]
        pairs = side_by_side(rows, stored.filter(among("listing_key", rows["listing_key"])), ["listing_key"])
        yield appending("entity_listing", rows)
        yield appending("version", versions("listing", pl.col("listing_key"), pairs, columns, pl.lit(run_id)))
