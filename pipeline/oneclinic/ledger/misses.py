"""Two misses, not one: what each listing's life becomes tonight."""

from datetime import date

import polars as pl

from oneclinic.model.changes import among
from oneclinic.model.listings import IS_LIVE, KEY, LIFE

# What tonight says of a listing. Where it says nothing, as in an outage or a delta, `news` is null.
NEWS = pl.Enum(["unchanged", "updated", "inserted", "unreadable", "absent", "deleted", "removed"])
LISTED = ["unchanged", "updated", "inserted"]


def marked(listings: pl.DataFrame, news: str | None) -> pl.DataFrame:
    return listings.with_columns(news=pl.lit(news, NEWS))


def with_history(
    listings: pl.DataFrame, ledger: pl.DataFrame, closed: pl.Expr, were_open: pl.Series, as_of: date, run_id: int
) -> pl.DataFrame:
    """Add the columns of LIFE as tonight leaves them, and the ledger's others as they are stored.

    `was_live` and `source_id_was` say where the listing stood before. `were_open` are rows of the ledger.
    """
    tonight = listings.get_column("carried", default=pl.Series("carried", [None], LIFE["carried"]))
    listings = listings.drop("carried", strict=False)
    stored = ledger.select(
        pl.exclude(listings.columns), source_id_was="source_id", hash_was="content_hash", was_live=IS_LIVE
    ).select(pl.all().gather(listings["stored"]))
    news = pl.col("news")
    listed, absent = news.is_in(LISTED), news == "absent"
    leaves = (absent & (pl.col("missing_since") < as_of)) | news.is_in(["deleted", "removed"])
    has_news = (
        listed & pl.col("stored").is_not_null() & ((pl.col("content_hash") != pl.col("hash_was")) | ~pl.col("was_live"))
    )
    listings = listings.hstack(stored).with_columns(
        pl.col("was_live").fill_null(False),
        first_run=pl.col("first_run").fill_null(run_id),
        changed_run=pl.when(has_news).then(run_id).otherwise("changed_run"),
        closed_run=pl.when(listed & ~closed)
        .then(None)
        .when(listed & among("stored", were_open))
        .then(run_id)
        .otherwise("closed_run"),
        missing_since=pl.when(listed | (news == "unreadable"))
        .then(None)
        .when(absent)
        .then(pl.col("missing_since").fill_null(as_of))
        .otherwise("missing_since"),
        gone_run=pl.when(listed)
        .then(None)
        .when(leaves)
        .then(pl.col("gone_run").fill_null(run_id))
        .otherwise("gone_run"),
        gone_reason=pl.when(listed)
        .then(None)
        .when(leaves)
        .then(news.cast(pl.String).replace(["absent", "deleted"], "delisted"))
        .otherwise("gone_reason"),
        unreadable=(news == "unreadable").fill_null(pl.col("unreadable")).fill_null(False),
        carried=pl.when(listed).then(pl.lit(tonight)).otherwise("carried").fill_null([]),
    )
    return listings.drop("hash_was")


def keyed(listings: pl.DataFrame, next_key: int, run_id: int) -> pl.DataFrame:
    """New keys are given in order of name, so that the order of feeds and rows changes nothing."""
    if len(new := listings["listing_key"].is_null().arg_true()):
        in_order = new.gather(listings.select(KEY)[new].select(pl.arg_sort_by(KEY)).to_series())
        keys = pl.int_range(next_key, next_key + len(new), eager=True)
        listings = listings.with_columns(listings["listing_key"].scatter(in_order, keys))
    news = pl.col("news")
    return out_of_the_way(listings, news.is_in(["updated", "inserted"]), ~news.is_in(LISTED).fill_null(False), run_id)


def out_of_the_way(listings: pl.DataFrame, arrives: pl.Expr, yields: pl.Expr, run_id: int) -> pl.DataFrame:
    """A stored listing whose id has gone to another one lives out its days under a suffix."""
    holders, others = (listings.select(pl.col(*KEY, "listing_key").filter(chosen)) for chosen in (arrives, yields))
    if (keys := others.join(holders, on=KEY, how="semi")["listing_key"]).is_empty():
        return listings
    displaced = among("listing_key", keys)
    return listings.with_columns(pl.when(displaced).then(pl.col("source_id") + f"~{run_id}").otherwise("source_id"))
