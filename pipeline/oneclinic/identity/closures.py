"""Which clinics are closed, though some feed still lists them.

A closure belongs to the clinic that closed, so it must hold against each of the clinic's other listings.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import polars as pl

from oneclinic.identity.constraints import Constraints
from oneclinic.model.changes import among, first_that_holds, side_by_side
from oneclinic.model.feeds import FeedTrust
from oneclinic.model.listings import IS_CLOSED, feed_is
from oneclinic.model.pair_columns import QUESTION
from oneclinic.model.sameness import COMPARED, SAME_NAME, SAME_NPI, SAME_PHONE, SAME_STREET, SAME_ZIP

# Raise it with any change to what closes a clinic: the next sync then judges the stored closures again.
REVISION = 1

# So that pairs grow with a clinic's listings, not with their square.
_CLOSERS_COMPARED = 16
_COLUMNS = ["listing_key", "feed", "clinic_id", "first_run", "changed_run", "closed_run", *COMPARED]
_LAST_CHANGE = pl.coalesce("changed_run", "first_run")
_SAYS_OPEN = pl.col("standing").eq_missing("open")
_OBJECTIONS = {
    "disputed": "one feed lists the clinic as both closed and open, so it stays open",
    "opposed": "one feed says closed and another says open, and the closure is not the later news",
    "other_npi": "one says closed, but the other has another NPI and may be a new owner",
    "other_site": "one says closed, but the other is at another site",
    "other_name": "one says closed, but the other has another name and may be its successor",
}
_DEACTIVATED = "its NPI is deactivated, but this feed says that it is open"

_NAMES_COMPARED = 32


@dataclass(frozen=True)
class Closures:
    closed: pl.Series  # clinic ids
    closing: pl.Series  # keys of the listings whose closure must be remembered, even once they are gone
    outdated: pl.Series  # keys of listings that describe what has closed, in a clinic that goes on as something else
    questions: pl.DataFrame


def find_closures(
    live: pl.DataFrame,
    gone: pl.DataFrame,
    deactivated: pl.DataFrame,
    constraints: Constraints,
    trust: Mapping[str, FeedTrust],
) -> Closures:
    """The listings are normalized, with this run's `clinic_id`. None is hidden.

    `gone` are the closed listings that their feed has since dropped. Each closure stands until it is taken back.
    """
    stated = pl.concat(
        [
            live.select(_COLUMNS).filter(IS_CLOSED).with_columns(live=True),
            gone.select(*_COLUMNS).with_columns(live=False),
        ]
    )
    listed = live.select(_COLUMNS).filter(~IS_CLOSED, among("clinic_id", stated["clinic_id"]))
    # A live closer that a reviewer has parted from a clinic is in another. One that is gone can only be ignored.
    stated = stated.filter(pl.col("live") | ~_is_parted(constraints, listed))
    stated = stated.with_columns(disputed=_has_own_feed(listed))
    pairs = _judged(side_by_side(listed, _closers(stated, constraints, trust), ["clinic_id"]), trust)
    resisting = pairs.filter(~pl.col("passes").any().over("listing_key"))
    is_open = among("clinic_id", resisting["clinic_id"])
    has_moved_on = among("clinic_id", resisting.filter(pl.col("objection").str.starts_with("other"))["clinic_id"])
    struck, about_npis = _deactivated(live, deactivated, trust)
    # Once its feed has dropped a closure, only a statement against it is still worth a reviewer's time.
    asked = resisting.filter(pl.col("live_was") | (pl.col("objection") == "opposed")).sort(
        "objection", pl.col("feed") != pl.col("feed_was"), "listing_key_was", "listing_key"
    )
    questions = asked.unique("clinic_id", keep="first").select(
        key_a="listing_key_was",
        key_b="listing_key",
        outcome=pl.lit("closure"),
        reason=pl.col("objection").replace_strict(_OBJECTIONS, return_dtype=pl.String),
    )
    is_in_use = pl.col("live") | among("clinic_id", listed["clinic_id"])
    return Closures(
        closed=pl.concat([stated.filter(is_in_use, ~is_open)["clinic_id"], struck]).unique(),
        closing=stated.filter(
            ~pl.col("disputed"), ~is_open | ~pl.col("live"), among("clinic_id", listed["clinic_id"]) | ~pl.col("live")
        )["listing_key"],
        outdated=pairs.filter("passes", has_moved_on)["listing_key"].unique(),
        questions=pl.concat([QUESTION.to_frame(), questions.head(len(asked)), about_npis]),
    )


def _has_own_feed(listed: pl.DataFrame) -> pl.Expr:
    return pl.struct("clinic_id", "feed").is_in(listed.select(pl.struct("clinic_id", "feed")).to_series().implode())


def _is_parted(constraints: Constraints, listed: pl.DataFrame) -> pl.Expr:
    clinic_of = dict(listed.select("listing_key", "clinic_id").rows())
    parted = {
        (key, clinic_of[other])
        for constraint in constraints.separations
        for side in (0, 1)
        for other in constraint.sides[1 - side]
        if other in clinic_of
        for key in constraint.decision.side(side)
    }
    pairs = pl.DataFrame(list(parted), {"listing_key": pl.Int64, "clinic_id": pl.String}, orient="row")
    return pl.struct(pairs.columns).is_in(pairs.to_struct().implode())


def _closers(stated: pl.DataFrame, constraints: Constraints, trust: Mapping[str, FeedTrust]) -> pl.DataFrame:
    """The closed listings that may close each clinic: the strongest first, and one of those that say the same."""
    confirmed = [key for each in constraints.in_force("confirm") for key in (each.key_a, each.key_b)]
    return (
        stated.with_columns(
            confirmed=among("listing_key", pl.Series(confirmed, dtype=pl.Int64)),
            always=feed_is(trust, closes="always"),
        )
        .sort("confirmed", "always", "closed_run", "live", "listing_key", descending=True, nulls_last=True)
        .filter(pl.struct("clinic_id", "feed", "name_key", "street_key", "npi_key").is_first_distinct())
        .group_by("clinic_id")
        .head(_CLOSERS_COMPARED)
    )


def _opposes(trust: Mapping[str, FeedTrust]) -> pl.Expr:
    """A listing that says open, beside a closure (`_was`) that is not later news and has no other right to win."""
    is_news = (pl.col("closed_run_was") > _LAST_CHANGE).fill_null(False)
    is_outvoted = feed_is(trust, age="stale") & ~feed_is(trust, "feed_was", age="stale")
    return _SAYS_OPEN & ~is_news & ~is_outvoted & ~feed_is(trust, "feed_was", closes="always")


def _judged(pairs: pl.DataFrame, trust: Mapping[str, FeedTrust]) -> pl.DataFrame:
    """Whether each closure `passes` to the listing beside it, and if not, the `objection`."""
    came_later = pl.coalesce("closed_run_was", "first_run_was") <= _LAST_CHANGE
    same_phone = SAME_PHONE.fill_null(False)
    # One that was listed beside it for as long as it was open is no newcomer, and only another phone speaks against it.
    was_beside = pl.col("closed_run_was").is_not_null() & (pl.col("first_run") <= pl.col("first_run_was"))
    objections = {
        "disputed": pl.col("disputed_was"),
        "other_npi": ~SAME_NPI,
        "other_site": ~SAME_STREET & ~(same_phone & SAME_ZIP.fill_null(True)),
        "other_name": SAME_NAME.ne_missing(True)
        & SAME_NPI.is_null()
        & (came_later | ~SAME_PHONE.fill_null(was_beside)),
        "opposed": _opposes(trust),
    }
    pairs = pairs.with_columns(objection=first_that_holds(objections))
    return pairs.with_columns(passes=pl.col("objection").is_null() | pl.col("confirmed_was"))


def _deactivated(
    live: pl.DataFrame, deactivated: pl.DataFrame, trust: Mapping[str, FeedTrust]
) -> tuple[pl.Series, pl.DataFrame]:
    """The clinics that have an NPI and none that is not deactivated; and questions about those that stay open."""
    deactivated = deactivated.filter(~feed_is(trust, closes="never"))
    npis = live.select("clinic_id", "npi_key", ended=among("npi_key", deactivated["npi"]))
    struck = npis.filter("ended").join(npis.filter(~pl.col("ended")), on="clinic_id", how="anti")
    closers = (
        struck.unique().join(deactivated, left_on="npi_key", right_on="npi").select("clinic_id", "feed", "closed_run")
    )
    closers = closers.sort("closed_run", descending=True, nulls_last=True).unique(["clinic_id", "feed"], keep="first")
    pairs = side_by_side(live.select(_COLUMNS), closers, ["clinic_id"])
    resisting = (
        pairs.filter(_opposes(trust).all().over("listing_key"))
        .group_by("clinic_id")
        .agg(key=pl.col("listing_key").min())
    )
    questions = resisting.with_columns(key_a="key", key_b="key", outcome=pl.lit("closure"), reason=pl.lit(_DEACTIVATED))
    return struck.join(resisting, on="clinic_id", how="anti")["clinic_id"], questions.select(QUESTION.names())


def kept_only_by_old_feeds(live: pl.DataFrame, dropped: pl.DataFrame) -> pl.Series:
    """The clinics that only stale and dormant feeds list, among those that another feed has `dropped`."""
    if not live["dated"].any():
        return live["clinic_id"].clear()
    dropped = dropped.join(live.select("feed", "clinic_id"), on=["feed", "clinic_id"], how="anti")
    fresh = live.filter(~pl.col("dated")).select("clinic_id")
    return dropped.join(fresh, on="clinic_id", how="anti")["clinic_id"].unique()


def without_successors(live: pl.DataFrame, gone: pl.DataFrame, closed: pl.DataFrame) -> pl.Series:
    """Each listing's cluster, once a newcomer with another name is parted from the closed clinic whose site it has.

    The matcher takes that for a rename. `last_id` is the clinic that a listing was last in; `closed` are ISSUED rows.
    """
    labels = live["cluster"].clone()
    columns = ("last_id", "name_key", "npi_key")
    is_of_closed = among("last_id", closed["clinic_id"])
    rows = live.select("cluster", *columns).with_row_index()
    rows = rows.filter(among("cluster", rows.filter(is_of_closed)["cluster"]))
    known = pl.concat(side.select(columns).filter(is_of_closed) for side in (live, gone))
    known = known.unique().sort(columns).group_by("last_id").head(_NAMES_COMPARED)
    # A successor may have closed in its turn, so each round takes out each cluster's oldest closed clinic.
    while len(
        oldest := rows.join(closed, left_on="last_id", right_on="clinic_id")
        .sort("created_run", "last_id")
        .unique("cluster", keep="first")
    ):
        rows = rows.join(oldest.select("cluster", closed_id="last_id"), on="cluster").filter(
            pl.col("last_id").ne_missing(pl.col("closed_id"))
        )
        pairs = side_by_side(rows, known.rename({"last_id": "closed_id"}), ["closed_id"])
        rows = rows.filter(~among("index", pairs.filter(SAME_NAME | SAME_NPI)["index"])).drop("closed_id")
        rows = rows.with_columns((pl.col("cluster").rank("dense") + labels.max()).cast(labels.dtype))
        labels = labels.scatter(rows["index"], rows["cluster"])
    return labels
