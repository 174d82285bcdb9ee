"""The scope stage: whether a run matches everything or only the neighbourhood of its changes, and what that needs.

When a listing changes, its entity is matched again, with any that it could join or compete with. A scope always holds
whole entities and whole decisions, so the later stages treat it as if it were the directory.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import polars as pl

from oneclinic.identity.constraints import fingerprints
from oneclinic.identity.membership import seeking_ids
from oneclinic.kinds import KINDS, Kind, matchers
from oneclinic.ledger.intake import Intake, live_first, with_history, with_news
from oneclinic.match.arrays import Array
from oneclinic.match.matcher import Matcher
from oneclinic.match.scope import Everything, ListingCache, Neighbourhood
from oneclinic.match.statistics import MatchStatistics
from oneclinic.model.changes import among, set_changes
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.feeds import FeedOutcome, FeedState
from oneclinic.model.listings import IS_CLOSED, IS_LIVE
from oneclinic.model.sameness import COMPARED
from oneclinic.runtime.telemetry import span
from oneclinic.store import lookups, published
from oneclinic.sync.closure import Decided, whole_entities
from oneclinic.sync.context import RunContext
from oneclinic.sync.intake import Arrivals

# Any other stored listing has no say in what becomes of its entity.
_MAY_MATTER = IS_LIVE | pl.col("closing") | pl.col("hidden")


@dataclass(frozen=True)
class Scope:
    intake: Intake  # of all its live listings, and the gone ones that may matter
    matchers: Mapping[Matcher, Everything | Neighbourhood]
    statistics: MatchStatistics | None  # to match under; None if they are to be measured anew
    drift: dict[str, int]  # by kind, the listings that have come, gone or changed since they were measured
    ledger: pl.DataFrame  # the rows of all its stored listings
    issued: pl.DataFrame  # its stored ids
    known_ids: pl.DataFrame  # the same, unless the run is a rollback
    active_before: dict[Kind, int]  # in the whole directory
    deactivated: pl.DataFrame  # at least its NPIs, as the run leaves them
    decisions: list[StoredDecision]
    seen: pl.DataFrame  # their members' fingerprints, normalized
    kin: pl.DataFrame | None = None  # as in `identity.membership.PriorState`; None if the scope is everything

    @property
    def is_everything(self) -> bool:
        return self.kin is None


@dataclass(frozen=True)
class _Change:
    """A change that is small enough to be matched by itself."""

    is_arriving: pl.Series  # for each live listing of the intake: it is new, or a matcher would see a difference
    statistics: MatchStatistics
    outgrown: dict[str, list[str]]  # by kind, the feeds whose priors must be measured again
    drift: dict[str, int]


def find_scope(run: RunContext, arrivals: Arrivals, held: Mapping[str, FeedOutcome]) -> Scope:
    intake = arrivals.intake(held)
    feeds = run.feeds_after(intake.outcomes)
    # A feed that the run removes still has listings to take out of the match.
    matching = matchers(run.request.settings, run.feeds | feeds)
    run.request.progress("Matching")
    with span("find scope"):
        if change := _small_change(run, matching, intake, arrivals.cache, feeds):
            return _neighbourhood(run, matching, arrivals, intake, change, run.aged(feeds))
        return _everything(run, matching, arrivals, intake)


def _small_change(
    run: RunContext, matching: list[Matcher], intake: Intake, cache: ListingCache, feeds: Mapping[str, FeedState]
) -> _Change | None:
    """The one decision between a full match and an incremental one. None means full."""
    statistics = run.reusable_statistics
    if statistics is None or run.basis(feeds)["rules"] != run.before.state["basis"]["rules"]:
        return None
    is_arriving, aged = _differs(intake.live, cache.texts, matching), run.aged(feeds)
    changed = [intake.live.filter(is_arriving), intake.gone.filter("was_live")]
    drift, again, measured, outgrown = dict(run.before.state["drift"]), {}, {}, {}
    for matcher in matching:
        kind, name = matcher.kind, matcher.kind.name
        sizes = {feed: kind.listed_by(state) for feed, state in feeds.items()}
        measured[name], outgrown[name] = matcher.refreshed(statistics.kinds[name], sizes)
        drift[name] += sum(rows.select(kind.is_listing.sum()).item() for rows in changed)
        again[name] = sum(sizes[feed] for feed in {*outgrown[name], *aged})
    # So much is done sooner all at once.
    if statistics.has_drifted(drift) or statistics.has_drifted(again):
        return None
    return _Change(is_arriving, MatchStatistics(rules=statistics.rules, kinds=measured), outgrown, drift)


def _everything(run: RunContext, matching: list[Matcher], arrivals: Arrivals, intake: Intake) -> Scope:
    cache, request = arrivals.cache, run.request
    cache.load_everything()
    # To give the entities that an earlier run gave, a rollback or a check matches under that run's statistics.
    is_replay = request.action in ("rollback", "check")
    statistics = MatchStatistics.load(run.conn, matching, request.back_to) if is_replay else None
    issued = published.load_issued(run.conn)
    return Scope(
        intake=_with_stored(run, cache, intake, _MAY_MATTER),
        matchers={
            each: Everything(statistics.kinds[each.kind.name].statistics if statistics else None, run.workers)
            for each in matching
        },
        statistics=statistics,
        drift=run.before.state["drift"] if statistics else {kind.name: 0 for kind in KINDS},
        ledger=cache.ledger,
        issued=issued,
        known_ids=issued if arrivals.issued is None else arrivals.issued,
        active_before=count_active(issued),
        deactivated=_deactivated(intake, arrivals, published.load_deactivated(run.conn)),
        decisions=run.before.decisions,
        seen=cache.normalize(fingerprints(run.before.decisions)),
    )


def _neighbourhood(
    run: RunContext, matching: list[Matcher], arrivals: Arrivals, intake: Intake, change: _Change, aged: list[str]
) -> Scope:
    cache, statistics, conn = arrivals.cache, change.statistics, run.conn
    arriving, leaving = intake.live.filter(change.is_arriving), intake.gone.filter("was_live")
    around = {}
    for matcher in matching:
        kind, own = matcher.kind, arriving
        # A feed whose priors are measured again is matched again as a whole.
        if outgrown := change.outgrown[kind.name]:
            cache.load(keys := lookups.keys_of_feeds(conn, outgrown))
            intake = _with_stored(run, cache, intake, among("listing_key", keys) & IS_LIVE)
            own = pl.concat([own, intake.live.filter(pl.col("feed").is_in(outgrown))], how="diagonal")
            own = own.unique("listing_key")
        around[matcher] = matcher.neighbourhood(
            cache, statistics.kinds[kind.name], kind.listings(own), kind.listings(leaving)["listing_key"]
        )

    def knots(keys: Array) -> Array:
        for each in around.values():
            keys = each.knots(keys)
        return keys

    # Besides what the matchers reach, an entity may change with a listing's news, a deactivation or a feed's age.
    ended = set_changes("deactivated_npi", intake.deactivated, arrivals.deactivated)
    npis = pl.concat([ended.delete, ended.insert, lookups.load_deactivated_by(conn, aged)])["npi"]
    seeds = pl.concat(
        [
            run.imported_keys,
            *arrivals.harmed,
            pl.Series(np.concatenate([each.reach() for each in around.values()])),
            intake.listings["listing_key"].filter(_has_news(intake.listings, cache.ledger)),
            statistics.keys_with_npis(conn, matching, npis),
            lookups.keys_of_feeds(conn, aged),
        ]
    )
    kin_keys = partial(statistics.kin_keys, conn, matching)
    seen = cache.normalize(fingerprints(run.before.decisions))
    decided = Decided(run.before.decisions, seen, partial(kin_keys, standing_in=True))
    keys, issued, decisions = whole_entities(
        seeds, intake.live.filter(among("listing_key", seeds)), cache, knots, decided
    )

    in_scope = among("listing_key", keys)
    intake = _with_stored(
        run, cache, replace(intake, listings=intake.listings.filter(in_scope)), in_scope & _MAY_MATTER
    )
    cache.load(kin := kin_keys(seeking_ids(intake.live, intake.gone, issued)))
    texts = cache.texts.select(COMPARED).with_columns(*cache.rows.select("listing_key", "clinic_id"))
    by_others = published.load_deactivated(conn, intake.live["npi_key"].drop_nulls().unique())
    return Scope(
        intake=intake,
        matchers=around,
        statistics=statistics,
        drift=change.drift,
        ledger=cache.ledger.filter(in_scope),
        issued=issued,
        known_ids=issued,
        active_before=run.active_before,
        deactivated=_deactivated(intake, arrivals, by_others),
        decisions=decisions,
        seen=seen.filter(pl.col("decision_id").is_in([each.decision_id for each in decisions])),
        kin=texts.filter(among("listing_key", kin), ~in_scope).drop("listing_key"),
    )


def count_active(statuses: pl.DataFrame) -> dict[Kind, int]:
    active = statuses.select("clinic_id", "status").filter(status="active")
    return {kind: active.select(kind.has_id.sum()).item() for kind in KINDS}


def _with_stored(run: RunContext, cache: ListingCache, intake: Intake, wanted: pl.Expr) -> Intake:
    """With the wanted listings of the cache that the run's input says nothing of."""
    more = cache.ledger.filter(wanted, ~among("stored", intake.listings["stored"].drop_nulls()))["stored"]
    if more.is_empty():
        return intake
    rest = with_history(
        with_news(cache.texts[more], None), cache.ledger, IS_CLOSED, more.clear(), run.request.as_of, run.run_id
    )
    return replace(intake, listings=live_first(pl.concat([intake.listings, rest], how="diagonal")))


def _deactivated(intake: Intake, arrivals: Arrivals, stored: pl.DataFrame) -> pl.DataFrame:
    return pl.concat([intake.deactivated, stored.join(arrivals.deactivated, on=["feed", "npi"], how="anti")])


def _differs(live: pl.DataFrame, texts: pl.DataFrame, matching: list[Matcher]) -> pl.Series:
    columns = {column for matcher in matching for column in matcher.columns}
    was = texts.select(pl.col(*columns).gather(live["stored"]))
    return live.select(
        pl.any_horizontal(~pl.col("was_live"), *(pl.col(each.name).ne_missing(each) for each in was))
    ).to_series()


def _has_news(listings: pl.DataFrame, ledger: pl.DataFrame) -> pl.Series:
    """A gone one is here because it may have returned."""
    was = ledger.select(
        pl.col("source_id", "missing_since", "unreadable", "closed_run", "carried").gather(listings["stored"])
    )
    is_news = pl.col("news").is_not_null() & (pl.col("news") != "unchanged")
    return listings.select(
        pl.any_horizontal(is_news, ~IS_LIVE, *(pl.col(each.name).ne_missing(each) for each in was))
    ).to_series()
