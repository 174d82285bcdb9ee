"""Two misses, not one: what each listing's history becomes tonight."""

from datetime import date

import polars as pl

from oneclinic.model.listings import HISTORY, KEY

# What tonight says of a listing. Where it says nothing, as in an outage or a delta, `news` is null.
NEWS = pl.Enum(["unchanged", "updated", "inserted", "unreadable", "absent", "removed"])
LISTED = ["unchanged", "updated", "inserted"]


def marked(listings: pl.DataFrame, news: str | None) -> pl.DataFrame:
    return listings.with_columns(news=pl.lit(news, NEWS))


def with_history(listings: pl.DataFrame, ledger: pl.DataFrame, as_of: date, run_id: int) -> pl.DataFrame:
    """Add the HISTORY columns as tonight leaves them, but for `clinic_id`, which is still the last one stored.

    `was_live` and `source_id_was` say where the listing stood before.
    """
    stored = ledger.select(*HISTORY, source_id_was="source_id", was_live=pl.col("gone_run").is_null()).select(
        pl.all().gather(listings["stored"])
    )
    news = pl.col("news")
    listed, absent, removed = news.is_in(LISTED), news == "absent", news == "removed"
    second_miss = absent & (pl.col("missing_since") < as_of)
    listings = listings.hstack(stored).with_columns(
        pl.col("was_live").fill_null(False),
        first_run=pl.col("first_run").fill_null(run_id),
        missing_since=pl.when(listed | (news == "unreadable"))
        .then(None)
        .when(absent)
        .then(pl.col("missing_since").fill_null(as_of))
        .otherwise("missing_since"),
        gone_run=pl.when(listed)
        .then(None)
        .when(second_miss | removed)
        .then(pl.col("gone_run").fill_null(run_id))
        .otherwise("gone_run"),
        unreadable=(news == "unreadable").fill_null(pl.col("unreadable")),
        closing=pl.col("closing").fill_null(False) & ~removed.fill_null(False),
    )
    return _out_of_the_way(listings, run_id)


def _out_of_the_way(listings: pl.DataFrame, run_id: int) -> pl.DataFrame:
    """A stored listing whose id the feed has given to another one lives out its days under a suffix."""
    arrivals = listings.filter(pl.col("news").is_in(["updated", "inserted"])).select(KEY)
    unlisted = listings.filter(~pl.col("news").is_in(LISTED).fill_null(False)).select(*KEY, "stored")
    displaced = pl.col("stored").is_in(unlisted.join(arrivals, on=KEY, how="semi")["stored"].implode())
    return listings.with_columns(pl.when(displaced).then(pl.col("source_id") + f"~{run_id}").otherwise("source_id"))
