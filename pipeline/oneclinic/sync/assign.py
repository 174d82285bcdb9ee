"""The match and identity stages: from a scope's listings to clusters, and from clusters to lasting ids."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import polars as pl
from msgspec import structs

from oneclinic.identity.constraints import Constraints, bind_decisions
from oneclinic.identity.membership import CarriedIds, Membership, PriorState, carry_ids, settle
from oneclinic.kinds import KINDS
from oneclinic.kinds.sameness import SAMENESS
from oneclinic.match.matcher import Matcher
from oneclinic.match.resolution import Resolution
from oneclinic.match.scope import Neighbourhood
from oneclinic.match.statistics import MatchStatistics, Measured, rules_of
from oneclinic.model.changes import Rewrite, among
from oneclinic.model.feeds import feed_trust
from oneclinic.model.listings import IS_LIVE
from oneclinic.model.pair_columns import LINK, with_ends
from oneclinic.normalize.statuses import interpret_statuses
from oneclinic.runtime.memory import release_arrays
from oneclinic.runtime.telemetry import span
from oneclinic.store import lookups
from oneclinic.sync.context import RunContext
from oneclinic.sync.scope import Scope


@dataclass(frozen=True)
class Matches:
    """What each kind's matcher made of a scope's live listings, as one result."""

    scope: Scope
    resolutions: dict[Matcher, Resolution]

    def _own(self, matcher: Matcher) -> pl.Series:
        return self.scope.intake.live.select(matcher.kind.is_listing).to_series()

    @property
    def cluster(self) -> pl.Series:
        labels = pl.zeros(len(self.scope.intake.live), pl.UInt32, eager=True).alias("cluster")
        for number, (matcher, resolution) in enumerate(self.resolutions.items()):
            labels.scatter(self._own(matcher).arg_true(), resolution.cluster * len(self.resolutions) + number)
        return labels

    def links(self, chosen: pl.Series) -> pl.DataFrame:
        """The pairs that hold together the clusters of the chosen live listings."""
        found = (each.links(chosen.filter(self._own(matcher)).arg_true()) for matcher, each in self.resolutions.items())
        return pl.concat((each.select(LINK.names()) for each in found), how="vertical_relaxed")

    def review(self) -> pl.DataFrame:
        return pl.concat((each.review() for each in self.resolutions.values()), how="diagonal_relaxed")

    @property
    def outside(self) -> pl.DataFrame:
        """The live listings outside the scope that close calls may name."""
        return pl.concat((each.outside for each in self.resolutions.values()), how="diagonal_relaxed")

    @property
    def notes(self) -> list[str]:
        return [note for each in self.resolutions.values() for note in each.notes]

    def statistics(self, run: RunContext) -> MatchStatistics:
        """With whatever the matchers measured."""
        given, feeds, kinds = self.scope.statistics, run.feeds_after(self.scope.intake.outcomes), {}
        if given and self.scope.is_everything:
            return given
        for matcher, resolution in self.resolutions.items():
            kind = matcher.kind
            sizes = {name: kind.listed_by(feed) for name, feed in feeds.items()}
            anew = Measured(statistics=None, listings=sum(sizes.values()), feed_sizes=sizes)
            kinds[kind.name] = structs.replace(
                given.kinds[kind.name] if given else anew, statistics=resolution.statistics
            )
        return MatchStatistics(rules=rules_of(list(self.resolutions)), kinds=kinds)

    def stored(self, run: RunContext) -> Iterator[Rewrite]:
        """What the matchers keep for later runs."""
        statistics = self.statistics(run)
        for matcher, resolution in self.resolutions.items():
            if isinstance(around := self.scope.matchers[matcher], Neighbourhood):
                yield from around.stored(resolution)
            else:
                index = matcher.index(run.conn, statistics.kinds[matcher.kind.name])
                yield from matcher.stored(index, resolution, matcher.kind.listings(self.scope.intake.live))


@dataclass(frozen=True)
class Assignment:
    """Which entity each of a scope's listings is in, and all that this was decided from."""

    scope: Scope
    matches: Matches
    members: Membership
    known: PriorState
    constraints: Constraints


def match_scope(run: RunContext, scope: Scope) -> Matches:
    live = scope.intake.live
    with span("resolve", listings=len(live)):
        found = {each: each.match(each.kind.listings(live), within) for each, within in scope.matchers.items()}
    release_arrays()
    return Matches(scope, found)


def assign_ids(run: RunContext, scope: Scope, matches: Matches) -> Assignment:
    trust = feed_trust(run.feeds_after(scope.intake.outcomes), run.request.as_of)
    intake = replace(scope.intake, listings=interpret_statuses(scope.intake.listings, trust))
    live, gone = intake.live.with_columns(matches.cluster), intake.gone
    unread = scope.ledger.filter(~IS_LIVE).filter(~among("stored", intake.listings["stored"].drop_nulls()))
    departed = pl.concat(side.select("feed", "listing_key", "clinic_id", "gone_reason") for side in (unread, gone))
    known = PriorState(SAMENESS, scope.known_ids, departed, scope.deactivated, trust, scope.kin)

    def links(rows: pl.Series) -> pl.DataFrame:
        return with_ends(matches.links(rows), live.filter(rows), "key")

    with span("identity"):
        constraints = bind_decisions(SAMENESS, scope.decisions, interpret_statuses(scope.seen, trust), live)
        carried = carry_ids(live, gone, known, constraints, links, run.run_id)
        members = settle(carried, _unused_ids(run, scope, carried), known, constraints, run.run_id)
    return Assignment(scope, matches, members, known, constraints)


def _unused_ids(run: RunContext, scope: Scope, carried: CarriedIds) -> pl.Series:
    """The directory beyond a neighbourhood may have a new id already. The next choice is then tried."""
    taken = scope.known_ids["clinic_id"]
    while True:
        ids = carried.with_new_ids(KINDS, taken)
        if scope.is_everything or not len(more := lookups.taken_ids(run.conn, ids.filter(carried.ids.is_null()))):
            return ids
        taken = pl.concat([taken, more])
