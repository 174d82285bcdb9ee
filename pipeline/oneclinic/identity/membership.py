"""Which clinic each of tonight's listings belongs to, and where each id then stands."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import polars as pl

from oneclinic.identity.closures import find_closures, kept_only_by_stale_feeds
from oneclinic.identity.lasting_ids import follow, keep_ids
from oneclinic.model.listings import IS_CLOSED, KEY
from oneclinic.model.pairs import Decision
from oneclinic.model.same_clinic import COMPARED, pair_off


@dataclass(frozen=True)
class Membership:
    live: pl.DataFrame  # with tonight's `clinic_id`, `former_ids` and `closing`, and the `held_id` that each had
    gone: pl.DataFrame  # with tonight's `closing`
    statuses: pl.DataFrame  # every id: clinic_id, status, merged_into, retired_reason
    review: pl.DataFrame  # closures that are in doubt


def assign_clinics(
    live: pl.DataFrame,
    gone: pl.DataFrame,
    issued: pl.DataFrame,
    *,
    deactivated: pl.DataFrame,
    decisions: Sequence[Decision],
    dropped: pl.Series,
    stale: Collection[str],
) -> Membership:
    """`live` has its `cluster`. `dropped` are the clinic ids of the listings that fresh feeds have let go."""
    kept = keep_ids(_with_claims(live, gone, issued), issued)
    held = pl.when("was_live").then("clinic_id")
    same_clinic = follow(pl.col("clinic_id"), kept.redirects).eq_missing(kept.clinic_id)
    live = live.with_columns(
        held_id=held, clinic_id=kept.clinic_id, former_ids=kept.former_ids, closing=pl.col("closing") & same_clinic
    )
    were_closed = issued.filter(pl.col("retired_reason") == "closed")["clinic_id"]
    closers = gone.filter(
        IS_CLOSED,
        pl.col("closing") | pl.col("clinic_id").is_in(were_closed.implode()),
        pl.col("news").ne_missing("removed"),
    ).with_columns(follow(pl.col("clinic_id"), kept.redirects))
    closures = find_closures(live, closers, deactivated, decisions)
    neglected = kept_only_by_stale_feeds(live, dropped.to_frame().select(follow(pl.first(), kept.redirects)), stale)
    return Membership(
        live=_with_closing(live, closures.closing),
        gone=_with_closing(gone, closures.closing),
        statuses=_statuses(live, issued, kept.redirects, closures.closed, neglected),
        review=closures.review,
    )


def _with_claims(live: pl.DataFrame, gone: pl.DataFrame, issued: pl.DataFrame) -> pl.DataFrame:
    """Add `held_id`. A listing that returns, under its old source id or any other, recalls its clinic's id."""
    last_id = follow(pl.col("clinic_id"), issued.drop_nulls("merged_into"))
    live = live.with_columns(
        held_id=pl.when("was_live").then("clinic_id"), recalled=pl.when(~pl.col("was_live")).then(last_id)
    )
    if len(gone):
        in_use = pl.concat([live["held_id"], live["recalled"]]).drop_nulls()
        vacant = gone.with_columns(who=last_id).filter(~pl.col("who").is_in(in_use.implode()))
        everyone = live.select(*COMPARED, "clinic_id", who="cluster")
        unclaimed = everyone.filter(~pl.col("who").is_in(everyone.drop_nulls("clinic_id")["who"].implode()))
        pairs = pair_off(unclaimed, vacant, everyone)
        found = pl.col("cluster").replace_strict(pairs["who"], pairs["who_was"], default=None, return_dtype=pl.String)
        live = live.with_columns(recalled=pl.coalesce("recalled", found))
    joined = pl.coalesce(pl.col("former_ids") + " " + pl.col("recalled"), "former_ids", "recalled")
    return live.with_columns(former_ids=joined)


def _with_closing(listings: pl.DataFrame, closing: pl.DataFrame) -> pl.DataFrame:
    flags = listings.select(KEY).join(closing.with_columns(closing=True), on=KEY, how="left", maintain_order="left")
    return listings.with_columns(flags["closing"].fill_null(False))


def _statuses(
    live: pl.DataFrame, issued: pl.DataFrame, redirects: pl.DataFrame, closed: pl.Series, neglected: pl.Series
) -> pl.DataFrame:
    clinic_id = pl.col("clinic_id")
    reason = (
        pl.when(pl.col("merged_into").is_not_null())
        .then(None)
        .when(pl.col("listed").is_null())
        .then(pl.col("retired_reason").fill_null("delisted"))
        .when(clinic_id.is_in(closed.implode()))
        .then(pl.lit("closed"))
        .when(clinic_id.is_in(neglected.implode()))
        .then(pl.lit("stale"))
    )
    status = (
        pl.when(pl.col("merged_into").is_not_null())
        .then(pl.lit("merged"))
        .when(pl.col("retired_reason").is_not_null())
        .then(pl.lit("retired"))
        .otherwise(pl.lit("active"))
    )
    return (
        live.select(clinic_id.unique())
        .with_columns(listed=True)
        .join(issued.select("clinic_id", "retired_reason"), on="clinic_id", how="full", coalesce=True)
        .join(redirects, on="clinic_id", how="left")
        .with_columns(retired_reason=reason)
        .select("clinic_id", status.alias("status"), "merged_into", "retired_reason")
    )
