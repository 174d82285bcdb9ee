"""Which clinics are closed, though some feed still lists them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import polars as pl

from oneclinic.model.changes import side_by_side
from oneclinic.model.listings import IS_CLOSED, KEY
from oneclinic.model.pair_columns import PAIR_KEY
from oneclinic.model.pairs import Decision, ListingRef

_ENDS = [*KEY, "feed_was", "source_id_was"]
_UNTIED = "one says closed, but no exact key ties it to the other: merge closes the clinic, separate keeps it open"
_DISPUTED = "one feed lists the clinic as both closed and open, so it stays open"


@dataclass(frozen=True)
class Closures:
    closed: pl.Series  # clinic ids
    closing: pl.DataFrame  # feed, source_id: the listings whose closure must be remembered
    review: pl.DataFrame  # pairs, with `outcome` and `reason`


def find_closures(
    live: pl.DataFrame, gone: pl.DataFrame, deactivated: pl.DataFrame, decisions: Sequence[Decision]
) -> Closures:
    """The listings are normalized, with `clinic_id`. `closing` is set on those that were closing that same clinic.

    `gone` are the closed listings that their feed has since dropped. Their word stands until it is taken back.
    """
    columns = [*KEY, "clinic_id", "name_key", "street_key", "unit", "phones", "npi_key", "closing"]
    stated = pl.concat(
        [live.filter(IS_CLOSED).select(*columns, live=True), gone.filter(IS_CLOSED).select(*columns, live=False)]
    )
    listed = live.lazy().filter(~IS_CLOSED).select(columns).join(stated.lazy(), on="clinic_id", how="semi").collect()
    pairs = side_by_side(stated, listed, ["clinic_id"]).join(_verdicts(decisions), on=_ENDS, how="left")
    same_feed = pl.col("feed") == pl.col("feed_was")
    pairs = pairs.with_columns(
        disputed=same_feed.any().over(KEY),
        reopened=(pl.col("verdict") == "separate").any().over(KEY),
        upheld=(_tied() | pl.col("closing") | (pl.col("verdict") == "merge")).any().over(KEY),
    )
    remembered = pl.col("upheld") & ~pl.col("disputed")
    closed = pairs.filter(remembered & ~pl.col("reopened"))["clinic_id"]
    unopposed = stated.join(listed, on="clinic_id", how="anti")
    doubted = pairs.filter(
        "live",
        ~pl.col("clinic_id").is_in(closed.implode()),
        same_feed | ~pl.col("disputed"),
        pl.col("verdict").is_null().all().over(KEY),
    )
    return Closures(
        closed=pl.concat([closed, unopposed.filter("live")["clinic_id"], _deactivated(live, deactivated)]).unique(),
        closing=pl.concat([pairs.filter(remembered).select(KEY), unopposed.filter("closing").select(KEY)]).unique(),
        review=doubted.sort("feed_was", "source_id_was")
        .unique(KEY, keep="first")
        .select(
            *(pl.col(column).alias(name) for column, name in zip(_ENDS, PAIR_KEY, strict=True)),
            outcome=pl.lit("closure"),
            reason=pl.when("disputed").then(pl.lit(_DISPUTED)).otherwise(pl.lit(_UNTIED)),
        ),
    )


def _tied() -> pl.Expr:
    """The NPI, or two of name, door and phone. One alone is also true of the clinic that took over the premises."""

    def same(column: str) -> pl.Expr:
        return pl.col(column) == pl.col(f"{column}_was")

    door = same("street_key") & same("unit").fill_null(True)
    phone = pl.col("phones").list.set_intersection("phones_was").list.len() > 0
    return same("npi_key").fill_null(False) | (pl.sum_horizontal(same("name_key"), door, phone) >= 2)


def _verdicts(decisions: Sequence[Decision]) -> pl.DataFrame:
    rows = [(*a, *b, each.verdict) for each in decisions for a, b in ((each.a, each.b), (each.b, each.a))]
    return pl.DataFrame(rows, schema=dict.fromkeys([*_ENDS, "verdict"], pl.String), orient="row")


def with_reopenings(decisions: Sequence[Decision], live: pl.DataFrame) -> list[Decision]:
    """To separate a closed listing from one open listing is to separate it from that listing's whole clinic.

    Otherwise it would take its closest matches with it, and keep them closed. A reviewer who means that merges them.
    """
    separations = [each for each in decisions if each.verdict == "separate"]
    if not separations:
        return list(decisions)
    merged = {side for each in decisions if each.verdict == "merge" for side in (each.a, each.b)}
    listed = live.select(*KEY, "clinic_id", "standing")
    others = listed.filter(~IS_CLOSED).drop("standing")
    pairs = (
        _verdicts(separations)
        .join(listed.filter(IS_CLOSED), on=KEY, how="semi")
        .join(others, left_on=_ENDS[2:], right_on=KEY)
        .select(*KEY, "clinic_id")
        .join(others, on="clinic_id", suffix="_was")
    )
    implied = {Decision(ListingRef(*row[:2]), ListingRef(*row[2:]), "separate") for row in pairs.select(_ENDS).rows()}
    return [*decisions, *(each for each in implied - set(decisions) if each.a not in merged)]


def _deactivated(live: pl.DataFrame, deactivated: pl.DataFrame) -> pl.Series:
    """The clinics that have an NPI, and none that is not deactivated."""
    npis = live.select("clinic_id", ended=pl.col("npi_key").is_in(deactivated["npi"].implode()))
    struck = npis.filter("ended")
    return struck.join(npis.filter(~pl.col("ended")), on="clinic_id", how="anti")["clinic_id"]


def kept_only_by_stale_feeds(live: pl.DataFrame, dropped: pl.DataFrame, stale: Collection[str]) -> pl.Series:
    """The clinics that only `stale` feeds list, among those that a fresh feed has `dropped`."""
    if not stale:
        return live["clinic_id"].clear()
    fresh = live.select("feed", "clinic_id").filter(~pl.col("feed").is_in(list(stale)))
    return dropped.join(fresh, on="clinic_id", how="anti")["clinic_id"].unique()
