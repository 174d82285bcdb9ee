"""Users' own ids. One belongs to listings, so it follows them through merges and splits."""

from dataclasses import dataclass

import polars as pl

from oneclinic.errors import UsageError
from oneclinic.identity.lasting_ids import follow
from oneclinic.model.changes import among, encoded, first_that_holds, json_array
from oneclinic.model.listings import EXTERNAL_ID, KEY, SITE_SUFFIX
from oneclinic.records import IdClash, IdImport


@dataclass(frozen=True)
class IdFile:
    system: str
    rows: pl.DataFrame  # line, id, feed, source_id; and the `problem` of a row that could be tied to no listing
    replace: bool  # the system's stored ids go


def import_ids(
    file: IdFile, stored: pl.DataFrame, ledger: pl.DataFrame, issued: pl.DataFrame
) -> tuple[pl.DataFrame, IdImport]:
    """The EXTERNAL_ID rows afterwards, and a report. A row that clashes is left out."""
    is_own = pl.col("system") == file.system
    before = stored.filter(is_own, not file.replace)
    listings = ledger.select(*KEY, "listing_key", follow(pl.col("clinic_id"), issued))
    rows = _with_listings(file.rows.unique(["id", *KEY], keep="first", maintain_order=True), listings)
    rows = rows.join(before.select("listing_key", has="id"), on="listing_key", how="left")
    everywhere = pl.concat(side.select("id", "clinic_id") for side in (rows, before.join(listings, on="listing_key")))
    spread = everywhere.drop_nulls().unique().filter(pl.col("id").is_duplicated())["id"]
    clashes = {
        "a cell is empty": pl.any_horizontal(pl.col("id", *KEY).is_null()),
        "no feed has listed that source id": pl.col("listing_key").is_null(),
        "the feed has that source id at several sites": pl.col("line").is_duplicated(),
        "the file gives the listing several ids": pl.col("id").n_unique().over("listing_key") > 1,
        "the listing already has another id": pl.col("has") != pl.col("id"),
        "the id is on listings of several clinics": among("id", spread),
    }
    rows = rows.with_columns(clash=pl.coalesce("problem", first_that_holds(clashes)))
    good = rows.filter(pl.col("clash").is_null()).unique("listing_key")
    new = good.filter(pl.col("has").is_null()).with_columns(system=pl.lit(file.system)).select(EXTERNAL_ID.names())
    own = pl.concat([before, new])
    by_clinic = own.join(listings, on="listing_key").group_by("clinic_id").agg(pl.col("id").unique().sort())
    left_out = rows.drop_nulls("clash").unique("line", keep="first").sort("line")
    if file.replace and good.is_empty():
        # No rollback brings imported ids back.
        line, clash = left_out.select("line", "clash").row(0)
        raise UsageError(
            f"No row can be imported, so the {file.system} ids stay as they are. See line {line}: {clash}."
        )
    report = IdImport(
        system=file.system,
        imported=len(new),
        unchanged=len(good) - len(new),
        clashes=[
            IdClash(**row)
            for row in left_out.select("line", "id", *KEY, "clinic_id", reason="clash").iter_rows(named=True)
        ],
        shared=dict(by_clinic.filter(pl.col("id").list.len() > 1).sort("clinic_id").rows()),
    )
    return pl.concat([stored.filter(~is_own), own]), report


def _with_listings(rows: pl.DataFrame, listings: pl.DataFrame) -> pl.DataFrame:
    """By the source id as it is stored, or else as the feed wrote it, in any letter case."""
    feeds = listings.select(pl.col("feed").unique()).with_columns(upper=pl.col("feed").str.to_uppercase())
    feeds = feeds.filter(pl.col("upper").is_unique())
    spelled = pl.col("feed").str.to_uppercase().replace_strict(feeds["upper"], feeds["feed"], default=pl.col("feed"))
    rows = rows.with_columns(feed=spelled)
    exact = rows.join(listings, on=KEY)
    written = pl.col("source_id").str.replace(f"({SITE_SUFFIX})+$", "").str.to_uppercase().alias("written")
    others = rows.join(exact, on="line", how="anti").with_columns(written)
    loose = listings.head(len(listings) if len(others) else 0).with_columns(written).drop("source_id")
    return pl.concat([exact, others.join(loose, on=["feed", "written"], how="left").drop("written")])


def external_ids_by_entity(external: pl.DataFrame, listings: pl.DataFrame, redirects: pl.DataFrame) -> pl.DataFrame:
    """`clinic_id` and `external_ids`, as JSON. `listings` are all there are, with `listing_key` and `clinic_id`."""
    ids = external.join(listings, on="listing_key").select(follow(pl.col("clinic_id"), redirects), "system", "id")
    ids = ids.unique().sort("system", "id").with_columns(external_ids=encoded(pl.struct("system", "id")))
    return ids.group_by("clinic_id").agg("external_ids").with_columns(external_ids=json_array(pl.col("external_ids")))
