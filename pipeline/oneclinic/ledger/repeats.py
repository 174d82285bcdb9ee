"""Most rows of a snapshot repeat a stored listing. They are set aside at once, and only their number counts."""

from dataclasses import replace

import polars as pl

from oneclinic.ledger.readings import Reading
from oneclinic.runtime.spill import compacted


def sifted(reading: Reading, digests: pl.DataFrame, skimmed: pl.DataFrame) -> Reading:
    """`digests` has the `listing_key` and `digest` of the feed's live listings. `skimmed` is kept of each repeat."""
    assert reading.snapshot
    rows = reading.snapshot.listings.with_row_index("who")
    if digests.is_empty():
        return replace(reading, snapshot=replace(reading.snapshot, listings=rows), unrepeated=digests["listing_key"])
    keys = rows.select(digest=pl.col("content_hash") + pl.col("source_id")).join(
        digests, on="digest", how="left", maintain_order="left"
    )["listing_key"]
    repeats = rows.select("who", "source_id", "content_hash").with_columns(keys, *skimmed).drop_nulls("listing_key")
    others = rows.filter(keys.is_null())
    return replace(
        reading,
        snapshot=replace(reading.snapshot, listings=compacted(others)),
        repeats=repeats,
        unrepeated=digests["listing_key"].filter(~digests["listing_key"].is_in(keys.drop_nulls().implode())),
    )
