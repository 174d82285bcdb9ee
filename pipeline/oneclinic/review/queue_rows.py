"""The rows of the review queue that a sync writes."""

import polars as pl

from oneclinic.identity.constraints import Constraints
from oneclinic.identity.membership import Membership
from oneclinic.model.changes import Rewrite, among, differs, side_by_side
from oneclinic.model.listings import IS_LIVE, KEY
from oneclinic.model.pair_columns import PAIR_KEYS, PAIR_NAMES, REVIEW_PAIR, in_key_order, with_ends

# Word counts shift a little every night, and with them every score.
_SCORE_DRIFT = 0.25
_CLINICS = pl.min_horizontal("clinic_id_a", "clinic_id_b") + pl.max_horizontal("clinic_id_a", "clinic_id_b")


def review_queue(
    questions: pl.DataFrame,
    close_calls: pl.DataFrame,
    members: Membership,
    constraints: Constraints,
    others: pl.DataFrame,
) -> pl.DataFrame:
    """One row for a pair, with its sides in key order. Of two clinics only the best pair is asked about, and none
    if a reviewer has joined or parted them. `others` are the live listings of any other clinics that the calls name.
    """
    listings = pl.concat(
        side.select(*KEY, "listing_key", "clinic_id", "hidden", "gone_run", "closing")
        for side in (members.live, members.gone, others.with_columns(gone_run=pl.lit(None, pl.Int64), closing=False))
    )
    listings = listings.filter(~pl.col("hidden"), IS_LIVE | pl.col("closing"))
    calls = with_ends(close_calls, listings, "key", "clinic_id").with_columns(clinics=_CLINICS)
    calls = calls.filter(
        pl.col("clinic_id_a") != pl.col("clinic_id_b"), ~pl.col("clinics").is_in(_parted(constraints, listings))
    )
    calls = calls.sort("score", *PAIR_NAMES, descending=True).unique("clinics", keep="first")
    if "rival" in calls.columns:
        rivals = listings.select(rival=pl.concat_str(KEY, separator=":"), rival_key="listing_key")
        calls = calls.join(rivals.filter(among("rival", calls["rival"].drop_nulls())), on="rival", how="left")
    asked = with_ends(questions, listings, *KEY)
    queue = (
        pl.concat([REVIEW_PAIR.to_frame(), asked, calls], how="diagonal_relaxed")
        .select(REVIEW_PAIR.names())
        .cast(REVIEW_PAIR)
    )
    queue = queue.with_columns(*in_key_order(queue.select(PAIR_NAMES)), pl.col("evidence").fill_null("{}"))
    return (
        with_ends(queue.drop(PAIR_KEYS), listings, "key").unique(PAIR_NAMES, keep="first").select(REVIEW_PAIR.names())
    )


def _parted(constraints: Constraints, listings: pl.DataFrame) -> pl.Series:
    keys = pl.Series([key for each in constraints.separations for side in each.sides for key in side], dtype=pl.Int64)
    clinic_of = dict(listings.filter(among("listing_key", keys)).select("listing_key", "clinic_id").rows())
    sides = (
        [{clinic_of[key] for key in side if key in clinic_of} for side in each.sides]
        for each in constraints.separations
    )
    return pl.Series(
        [min(a, b) + max(a, b) for one, other in sides for a in one for b in other], dtype=pl.String
    ).implode()


def review_changes(queue: pl.DataFrame, stored: pl.DataFrame) -> Rewrite:
    current = side_by_side(queue, stored, PAIR_NAMES).filter(
        *(~differs(name) for name in ("outcome", "reason", *PAIR_KEYS, "rival_key")),
        ~differs("score") | ((pl.col("score") - pl.col("score_was")).abs() < _SCORE_DRIFT),
    )
    delete, insert = (side.join(current, on=PAIR_NAMES, how="anti") for side in (stored, queue))
    return Rewrite("review_pair", delete.select(PAIR_NAMES), insert)
