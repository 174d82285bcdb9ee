"""The NPIs that each feed has deactivated."""

from dataclasses import replace

import polars as pl

from oneclinic.ledger.readings import Reading
from oneclinic.ledger.succession import Difference
from oneclinic.model.changes import Rewrite, among, appending, set_changes
from oneclinic.model.json_text import encoded
from oneclinic.model.listings import DEACTIVATED, IS_CLOSED


def newly_deactivated(deactivated: pl.DataFrame, reading: Reading) -> pl.Series:
    stated = pl.Series("npi", list(reading.snapshot.deactivated_npis if reading.snapshot else ()), pl.String)
    return stated.filter(~stated.is_in(deactivated.filter(feed=reading.name)["npi"].implode()))


def deactivations_after(
    deactivated: pl.DataFrame, reading: Reading, difference: Difference, run_id: int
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
