"""The NPIs that each feed has deactivated."""

import polars as pl

from oneclinic.model.listings import IS_CLOSED, Snapshot


def deactivations_after(deactivated: pl.DataFrame, snapshot: Snapshot, listings: pl.DataFrame) -> pl.DataFrame:
    """A deactivation lasts until its feed lists the NPI again, or leaves it out of a cumulative list."""
    own = pl.col("feed") == snapshot.feed
    known, stated = deactivated.filter(own)["npi"], pl.Series(list(snapshot.deactivated_npis), dtype=pl.String)
    if known.is_empty() and stated.is_empty():
        return deactivated
    is_cumulative = listings.is_empty() and 2 * known.is_in(stated.implode()).sum() >= len(known)
    relisted = listings.filter(~IS_CLOSED)["npi_key"]
    lasting = known.clear() if is_cumulative else known.filter(~known.is_in(relisted.implode()))
    npis = pl.concat([lasting, stated]).unique().to_frame("npi")
    return pl.concat(
        [deactivated.filter(~own), npis.select(pl.lit(snapshot.feed).alias("feed"), "npi").head(len(npis))]
    )
