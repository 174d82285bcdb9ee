"""The ids of an earlier run, with every id that has been issued since."""

import polars as pl

from oneclinic.identity.lasting_ids import follow, remembering
from oneclinic.model.clinics import ISSUED
from oneclinic.model.listings import IS_LIVE


def with_later_ids(
    listings: pl.DataFrame, earlier: pl.DataFrame, issued: pl.DataFrame, ledger: pl.DataFrame, run_id: int
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The restored `listings` and the ids to go on from. `earlier` and `issued` are ISSUED, then and now.

    A later id redirects to the clinic that its listings return to, and they remember it:
    a decision may part them again.
    """
    later = issued.join(earlier, on="clinic_id", how="anti")
    now = ledger["clinic_id"].gather(listings["stored"])
    has_moved = listings.select(IS_LIVE & now.is_in(later["clinic_id"].implode())).to_series()
    homes = (
        listings.select("listing_key", home="clinic_id", clinic_id=now)
        .filter(has_moved)
        .sort("listing_key")
        .unique("clinic_id", keep="first")
    )
    homes = homes.select("clinic_id", merged_into="home")
    later = later.with_columns(merged_into=follow(follow(pl.coalesce("merged_into", "clinic_id"), homes), earlier))
    later = later.with_columns(pl.when(pl.col("merged_into") != pl.col("clinic_id")).then("merged_into"))
    visited = listings.with_columns(*remembering(listings, now.zip_with(has_moved, listings["clinic_id"]), run_id))
    listings = listings.with_columns(*remembering(visited, listings["clinic_id"], run_id))
    return listings, pl.concat([earlier, later.select(ISSUED.names())])
