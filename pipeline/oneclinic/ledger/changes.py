"""The listings and deactivated NPIs that differ from those stored, and the versions that they leave behind."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

import polars as pl

from oneclinic.ledger.readings import FeedReading
from oneclinic.ledger.succession import Difference
from oneclinic.model.changes import Rewrite, among, appending, encoded, set_changes, side_by_side, versions
from oneclinic.model.listings import DEACTIVATED, IS_CLOSED, KEY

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


def newly_deactivated(deactivated: pl.DataFrame, reading: FeedReading) -> pl.Series:
    stated = pl.Series("npi", list(reading.snapshot.deactivated_npis if reading.snapshot else ()), pl.String)
    return stated.filter(~stated.is_in(deactivated.filter(feed=reading.name)["npi"].implode()))


def deactivations_after(
    deactivated: pl.DataFrame, reading: FeedReading, difference: Difference, run_id: int
) -> pl.DataFrame:
    """A deactivation lasts until its feed lists the NPI again, or leaves it out of a cumulative list."""
    assert reading.snapshot
    own = pl.col("feed") == reading.name
    known, stated = deactivated.filter(own), pl.Series(list(reading.snapshot.deactivated_npis), dtype=pl.String)
    if known.is_empty() and stated.is_empty():
        return deactivated
    again = known.select(among("npi", stated)).to_series()
    is_cumulative = reading.digests.is_empty() and 2 * again.sum() >= len(known)
    listed = (difference.unchanged, difference.updated, difference.inserted)
    relisted = pl.concat([*(part.filter(~IS_CLOSED)["npi_key"] for part in listed), reading.repeats["open_npi"]])
    lasting = known.filter(again if is_cumulative else ~among("npi", relisted) | again)
    new = newly_deactivated(deactivated, reading).to_frame()
    new = new.with_columns(feed=pl.lit(reading.name), closed_run=pl.lit(None if reading.is_new else run_id, pl.Int64))
    return pl.concat([deactivated.filter(~own), lasting, new.select(DEACTIVATED.names())])


def deactivation_rewrites(now: pl.DataFrame, stored: pl.DataFrame, run_id: int) -> list[Rewrite]:
    """A row is kept whole as a version, or as none if it is new."""
    rewrite = set_changes("deactivated_npi", now, stored)
    key = pl.concat_str("feed", "npi", separator=":")
    before = pl.concat(
        [rewrite.delete.select(key=key, was=encoded(pl.struct(pl.all()))), rewrite.insert.select(key=key)],
        how="diagonal",
    )
    kept = before.unique("key", keep="first").with_columns(subject=pl.lit("deactivated_npi"), until_run=run_id)
    return [replace(rewrite, delete=rewrite.delete.select("feed", "npi")), appending("version", kept)]
