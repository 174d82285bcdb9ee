"""Which clinic each of this run's listings belongs to, and where each id then stands."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import polars as pl

from oneclinic.identity.closures import find_closures, kept_only_by_old_feeds, without_successors
from oneclinic.identity.constraints import Constraints, Links, keys_of, regroup
from oneclinic.identity.lasting_ids import follow, id_history, keep_ids
from oneclinic.identity.new_ids import derive_ids
from oneclinic.model.changes import among, first_that_holds, side_by_side
from oneclinic.model.feeds import FeedTrust
from oneclinic.model.listings import IS_CLOSED, feed_is
from oneclinic.model.sameness import COMPARED, Sameness, pair_off

if TYPE_CHECKING:
    from oneclinic.kinds import Kind


@dataclass(frozen=True)
class PriorState:
    """The ids, departed listings and deactivations from before this run, and the rules for judging them."""

    sameness: Sameness
    issued: pl.DataFrame  # ISSUED
    departed: pl.DataFrame  # `feed`, `listing_key`, `clinic_id` and `gone_reason` of every listing that is gone
    deactivated: pl.DataFrame
    trust: Mapping[str, FeedTrust]
    # Where these are only a part of the directory: COMPARED and `clinic_id` of the live listings outside it that share
    # a name, door, phone or NPI with one that is `seeking_ids`.
    kin: pl.DataFrame | None = None

    def with_kin(self, listings: pl.DataFrame) -> pl.DataFrame:
        own = listings.select(*COMPARED, "clinic_id")
        return own if self.kin is None else pl.concat([own, self.kin])


@dataclass(frozen=True)
class CarriedIds:
    """This run's clusters, with the ids that they keep."""

    live: pl.DataFrame  # with the `cluster` that decisions leave, `hidden`, `last_id` and `held_id`
    gone: pl.DataFrame
    ids: pl.Series  # for each live listing; null where its cluster needs a new one
    redirects: pl.DataFrame  # `clinic_id` and `merged_into`, always in one hop
    merges: list[tuple[int, int]]

    def with_new_ids(self, kinds: Sequence[Kind], taken: pl.Series) -> pl.Series:
        """`ids`, with ones that are not `taken` for the new clusters."""
        ids = self.ids.clone()
        for kind in kinds:
            is_new = self.ids.is_null() & self.live.select(kind.is_listing).to_series()
            if is_new.any():
                new = self.live if is_new.all() else self.live.filter(is_new)
                derived = derive_ids(new, new["cluster"], kind.id_prefix, taken)
                ids = derived if is_new.all() else ids.scatter(is_new.arg_true(), derived)
        return ids


@dataclass(frozen=True)
class Membership:
    live: pl.DataFrame  # with this run's MEMBERSHIP and `cluster`, `outdated`, and the `held_id` that each had
    gone: pl.DataFrame  # with this run's `closing` and `hidden`
    statuses: pl.DataFrame  # every id, with its STATUS
    merges: list[tuple[int, int]]  # the keys by which reviewers' merges join listings
    questions: pl.DataFrame

    @property
    def active(self) -> pl.Series:
        return self.statuses.filter(status="active")["clinic_id"]

    def named(self, keys: pl.Series) -> pl.DataFrame:
        """`listing_key`, `feed`, `name` and `clinic_id` of those listings."""
        columns = ("listing_key", "feed", "name", "clinic_id")
        return pl.concat(side.select(columns).filter(among("listing_key", keys)) for side in (self.live, self.gone))


def seeking_ids(live: pl.DataFrame, gone: pl.DataFrame, issued: pl.DataFrame) -> pl.DataFrame:
    """The live listings that may ask for an id which only gone ones still have."""
    in_use, left = (side.select(follow(pl.col("clinic_id"), issued)).to_series() for side in (live, gone))
    vacant = left.filter(~left.is_in(in_use.drop_nulls().implode()))
    if vacant.is_empty():
        return live.clear()
    had_one = pl.col("former_ids").list.eval(pl.element().is_in(vacant.implode())).list.any()
    return live.filter(pl.col("clinic_id").is_null() | had_one)


def carry_ids(
    live: pl.DataFrame, gone: pl.DataFrame, prior: PriorState, constraints: Constraints, links: Links, run_id: int
) -> CarriedIds:
    """`live` has the matcher's `cluster`. `gone` are those of the departed whose text was loaded."""
    issued = prior.issued
    were_closed = issued.filter(retired_reason="closed")
    live, gone = (
        side.with_columns(last_id=follow(pl.col("clinic_id"), issued), hidden=among("listing_key", constraints.hidden))
        for side in (live, gone)
    )
    live = live.with_columns(without_successors(live, gone, were_closed), held_id=pl.when("was_live").then("clinic_id"))
    clusters, merges = regroup(live, constraints, links)
    live = _with_recalled_ids(live.with_columns(clusters), gone, were_closed["clinic_id"], prior)
    ids, redirects = keep_ids(live, issued, constraints.decisions, _left_behind(live, gone, constraints, prior), run_id)
    return CarriedIds(live, gone, ids, redirects, merges)


def settle(carried: CarriedIds, ids: pl.Series, prior: PriorState, constraints: Constraints, run_id: int) -> Membership:
    """Give the listings those `ids`, and judge which entities are closed, hidden or no longer listed."""
    live, gone = carried.live.with_columns(*id_history(carried.live, ids, run_id)), carried.gone
    were_closed = prior.issued.filter(retired_reason="closed")
    current = follow(pl.col("clinic_id"), carried.redirects)
    is_site = pl.any_horizontal(kind.is_listing for kind in prior.sameness.kinds if kind.is_site)

    shown = live.filter(~pl.col("hidden")) if len(constraints.hidden) else live
    remembered = pl.col("closing") | among("last_id", were_closed["clinic_id"])
    closers = gone.filter(IS_CLOSED, remembered, ~pl.col("hidden"), is_site, gone_reason="delisted")
    closures = find_closures(
        _without_ended_roles(shown, is_site),
        closers.with_columns(current),
        prior.deactivated,
        constraints,
        prior.trust,
    )
    dropped = prior.departed.filter(~feed_is(prior.trust, age="stale"), gone_reason="delisted")
    pinned = _pinned_statuses(constraints, carried.redirects)
    reasons = {
        "closed": pl.concat(
            [closures.closed.filter(~closures.closed.is_in(pinned["reopen"].implode())), pinned["close"]]
        ),
        "hidden": live.select("clinic_id").join(shown.select("clinic_id"), on="clinic_id", how="anti")["clinic_id"],
        "stale": kept_only_by_old_feeds(
            shown, dropped.with_columns(current).filter(~current.is_in(pinned["reopen"].implode()))
        ),
    }
    settled = live.filter(among("clinic_id", pl.concat(pinned.values())))["listing_key"]
    closing = among("listing_key", closures.closing)
    return Membership(
        live=live.with_columns(closing=closing, outdated=IS_CLOSED | among("listing_key", closures.outdated)),
        gone=gone.with_columns(closing=closing | (pl.col("closing") & pl.col("hidden"))),
        statuses=_statuses(live, prior.issued, carried.redirects, reasons),
        merges=carried.merges,
        questions=pl.concat([closures.questions.filter(~among("key_b", settled)), constraints.questions]),
    )


def _without_ended_roles(live: pl.DataFrame, is_site: pl.Expr) -> pl.DataFrame:
    """A person's closed listing ends one role. It says nothing of the person while another listing stands."""
    ended = live.select(pl.col("clinic_id").filter(~is_site & IS_CLOSED)).to_series()
    if ended.is_empty():
        return live
    going_on = live.filter(among("clinic_id", ended), ~IS_CLOSED)["clinic_id"]
    return live.filter(~(IS_CLOSED & among("clinic_id", going_on)))


def _with_recalled_ids(
    live: pl.DataFrame, gone: pl.DataFrame, were_closed: pl.Series, prior: PriorState
) -> pl.DataFrame:
    """A clinic that has left asks for its id again, whatever feed or source id brings it back."""
    vacant = gone.filter(~among("last_id", live["last_id"].drop_nulls()))
    if vacant.is_empty():
        return live
    standing = pl.when(among("last_id", were_closed)).then(pl.lit("closed"))
    unclaimed = live.filter(~among("cluster", live.filter(pl.col("last_id").is_not_null())["cluster"]))
    if unclaimed.is_empty():
        return live
    others = prior.with_kin(live.clear()).select(
        *COMPARED, who=pl.col("clinic_id").rank("dense") + live["cluster"].max()
    )
    everyone = pl.concat([live.select(*COMPARED, who="cluster"), others], how="vertical_relaxed")
    unclaimed = unclaimed.with_columns(who="cluster")
    pairs = pair_off(prior.sameness, unclaimed, vacant.with_columns(who="last_id", standing=standing), everyone, hint=0)
    found = pl.col("cluster").replace_strict(pairs["who"], pairs["who_was"], default=None, return_dtype=pl.String)
    return live.with_columns(last_id=pl.coalesce("last_id", found))


def _left_behind(live: pl.DataFrame, gone: pl.DataFrame, constraints: Constraints, prior: PriorState) -> pl.DataFrame:
    """When a clinic moves, a feed that lags may keep its id at the old address. Once that copy goes, the id follows."""
    separated = keys_of(constraints.separations)
    former = live.filter(pl.col("former_ids").list.len() > 0, ~among("listing_key", separated))
    former = former.select("listing_key", *COMPARED, last_id="former_ids").explode("last_id")
    vacated = gone.filter(among("last_id", former["last_id"]), ~IS_CLOSED, ~among("listing_key", separated))
    vacated = vacated.filter(~among("last_id", live["last_id"].drop_nulls())).select("last_id", *COMPARED)
    pairs = side_by_side(former, vacated, ["last_id"])
    if len(pairs):
        # The two were one before, which settles an even chance.
        pairs = pairs.filter(prior.sameness.likeness(pairs, prior.with_kin(live)) >= 0)
    return pairs.select("listing_key", "last_id")


def _pinned_statuses(constraints: Constraints, redirects: pl.DataFrame) -> dict[str, pl.Series]:
    """The clinics that a reviewer has last said to close, and to reopen."""
    rows = [(each.clinic_id, each.action) for each in constraints.in_force("close", "reopen")]
    pins = pl.DataFrame(rows, {"clinic_id": pl.String, "action": pl.String}, orient="row")
    pins = pins.with_columns(follow(pl.col("clinic_id"), redirects)).unique("clinic_id", keep="last")
    return {action: pins.filter(action=action)["clinic_id"] for action in ("close", "reopen")}


def _statuses(
    live: pl.DataFrame, issued: pl.DataFrame, redirects: pl.DataFrame, reasons: Mapping[str, pl.Series]
) -> pl.DataFrame:
    is_merged = pl.col("merged_into").is_not_null()
    reason = pl.coalesce(
        pl.when(pl.col("listed").is_null()).then(pl.col("retired_reason").fill_null("delisted")),
        *(pl.when(among("clinic_id", ids)).then(pl.lit(name)) for name, ids in reasons.items()),
    )
    status = first_that_holds({"merged": is_merged, "retired": pl.col("retired_reason").is_not_null()})
    return (
        live.select(pl.col("clinic_id").unique())
        .with_columns(listed=True)
        .join(issued.select("clinic_id", "retired_reason"), on="clinic_id", how="full", coalesce=True)
        .join(redirects, on="clinic_id", how="left")
        .with_columns(retired_reason=pl.when(~is_merged).then(reason))
        .select("clinic_id", status.fill_null("active").alias("status"), "merged_into", "retired_reason")
    )
