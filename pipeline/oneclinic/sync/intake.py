"""The normalize and ledger stages: from a run's input to the listings that it leaves, and which snapshots are held."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import polars as pl

from oneclinic.identity.effects import Effects
from oneclinic.identity.lasting_ids import with_later_ids
from oneclinic.kinds import KINDS
from oneclinic.kinds.sameness import SAMENESS
from oneclinic.ledger import guards
from oneclinic.ledger.changes import newly_deactivated
from oneclinic.ledger.dates import latest_day
from oneclinic.ledger.intake import Comparison, Intake, apply_snapshots, compare_snapshots, find_unchanged
from oneclinic.ledger.readings import FeedReading, refuse_copies
from oneclinic.ledger.rollback import restored_feeds, restored_listings
from oneclinic.ledger.succession import OWN_ID
from oneclinic.match.features import warm_up
from oneclinic.match.scope import ListingCache
from oneclinic.match.statistics import MatchStatistics
from oneclinic.model.changes import Rewrite, among
from oneclinic.model.feeds import FeedOutcome, FeedTrust, feed_trust
from oneclinic.model.listings import IS_LIVE, KEY
from oneclinic.normalize.listings import normalize
from oneclinic.normalize.statuses import interpret_statuses
from oneclinic.runtime.telemetry import span
from oneclinic.store import history, lookups, published
from oneclinic.store.connection import Connection
from oneclinic.sync.context import RunContext
from oneclinic.sync.read import take_rows

if TYPE_CHECKING:
    from oneclinic.sync.assign import Assignment

# A row that has all this of a live listing continues it, whatever other listings say.
_PLAINLY_THE_SAME = [*KEY, "name_key", "street_key", "unit", "zip5", "person_key"]


class Arrivals(ABC):
    """A run's input, beside the stored listings that it speaks of."""

    cache: ListingCache
    deactivated: pl.DataFrame  # the stored deactivations that the input may replace
    issued: pl.DataFrame | None = None  # the ids to go on from, if not the stored ones

    @abstractmethod
    def intake(self, held: Mapping[str, FeedOutcome]) -> Intake:
        """The listings that the run leaves, if those feeds stay as they were."""

    @property
    def harmed(self) -> list[pl.Series]:
        """The keys of the listings that a snapshot harms, or would if it were not held."""
        return []

    def damaged(self, assignment: "Assignment") -> dict[str, FeedOutcome]:
        """The feeds to hold, given what would become of the directory if none were."""
        return {}

    @abstractmethod
    def concluded(self, outcomes: list[FeedOutcome]) -> tuple[list[FeedOutcome], list[Rewrite]]:
        """The feeds' outcomes with what the guards must remember, and the changes to the table problem_row."""


def normalize_and_compare(run: RunContext, readings: list[FeedReading]) -> Arrivals:
    warm_up()
    run.request.progress("Normalizing")
    return _Snapshots(run, readings) if run.request.back_to is None else _EarlierRun(run, run.request.back_to)


def _normalized(run: RunContext, trust: Mapping[str, FeedTrust], listings: pl.DataFrame) -> pl.DataFrame:
    return interpret_statuses(normalize(KINDS, listings, run.vocabulary, run.workers), trust)


class _EarlierRun(Arrivals):
    """The input of a rollback."""

    def __init__(self, run: RunContext, back_to: int) -> None:
        conn = run.conn
        self.cache = ListingCache(conn, partial(_normalized, run, feed_trust(run.feeds)))
        self.cache.load_everything()
        ledger, earlier = self.cache.ledger, published.load_earlier(conn, back_to)
        listings = restored_listings(earlier.listings, earlier.later_listings, ledger, run.run_id)
        listings, self.issued = with_later_ids(
            listings, earlier.issued, published.load_issued(conn), ledger, run.run_id
        )
        outcomes, self._problems = restored_feeds(
            *history.feeds_since(conn, run.feeds, back_to), ledger, listings, run.run_id
        )
        listings = normalize(KINDS, listings.drop("zip5"), run.vocabulary, run.workers)
        self._intake = Intake(listings, earlier.deactivated, outcomes)
        self.deactivated = published.load_deactivated(conn)

    def intake(self, held: Mapping[str, FeedOutcome]) -> Intake:
        return self._intake

    def concluded(self, outcomes: list[FeedOutcome]) -> tuple[list[FeedOutcome], list[Rewrite]]:
        return outcomes, self._problems


class _Snapshots(Arrivals):
    """The input of any other run. Only a sync has any snapshots."""

    def __init__(self, run: RunContext, readings: list[FeedReading]) -> None:
        self._run, self._readings = run, readings
        conn, request = run.conn, run.request
        trust = {name: trust.as_fresh() for name, trust in feed_trust(run.feeds).items()}
        trust |= {each.name: each.trust for each in readings}
        sizes = {name: feed.listings for name, feed in run.feeds.items()}
        refuse_copies(readings, sizes, partial(lookups.load_ids, conn))

        rows = take_rows(readings)
        news = [reading for reading in readings if reading.has_news]
        self.cache = ListingCache(conn, partial(_normalized, run, trust))
        replaced = [*(each.name for each in news), *filter(None, [request.removing])]
        self.deactivated = lookups.load_deactivated_by(conn, replaced)
        with span("normalize"):
            self._comparison = self._compared(news, self.cache.normalize(rows))
            del rows

        self._ledger, self._may_hold = self.cache.ledger, any(feed.last_good for feed in run.feeds.values())
        self._rejudging = bool(news) and "closures" in run.revised
        inspect = partial(
            guards.inspect,
            ledger=self._ledger,
            deactivated=self.deactivated,
            all_listed=sum(feed.listings - feed.waiting for feed in run.feeds.values()),
            limits=request.settings.guards,
            rejudging=self._rejudging,
        )
        differences = self._comparison.differences
        self._inspections = {each.name: inspect(SAMENESS, each, differences[each.name]) for each in news}
        if request.fix_dates:
            missed = pl.col("missing_since")
            missed = pl.when(missed > latest_day()).then(request.as_of).otherwise(missed)
            self._ledger = self._ledger.with_columns(missing_since=missed)

    @property
    def harmed(self) -> list[pl.Series]:
        return [inspection.harmed["listing_key"] for inspection in self._inspections.values()]

    def _compared(self, news: Sequence[FeedReading], incoming: pl.DataFrame) -> Comparison:
        run, cache = self._run, self.cache
        named = [lookups.keys_of_feeds(run.conn, [run.request.removing] if run.request.removing else [])]
        if run.request.fix_dates:
            named.append(lookups.misdated_keys(run.conn, latest_day()))
        counts = {kind.name: incoming.select(kind.is_listing.sum()).item() for kind in KINDS}
        if (statistics := run.reusable_statistics) and not statistics.has_drifted(counts):
            cache.load(*named)
            self._prefetch(statistics, news, incoming)
        else:
            cache.load_everything()

        repeated = pl.concat([named[0].clear(), *(reading.repeats["listing_key"] for reading in news)])
        is_named = among("listing_key", pl.concat(named))
        is_read = pl.col("feed").is_in([reading.name for reading in news]) & ~among("listing_key", repeated)
        ledger = cache.ledger.filter(is_read | is_named | ~IS_LIVE)
        incoming, wanted = find_unchanged(SAMENESS, incoming, ledger, is_named)
        return compare_snapshots(
            SAMENESS, news, incoming, cache.texts[wanted["stored"]], cache.ledger, cache.texts, cache.normalize
        )

    def _prefetch(self, statistics: MatchStatistics, news: Sequence[FeedReading], incoming: pl.DataFrame) -> None:
        """Load just the stored listings that the `incoming` rows may continue, and those whose NPI is deactivated."""
        cache, conn, matchers = self.cache, self._run.conn, self._run.matchers
        cache.load(*(_own_keys(conn, reading) for reading in news))
        live = cache.texts.filter(cache.rows.select(IS_LIVE).to_series())
        sought = incoming.join(live, on=_PLAINLY_THE_SAME, how="anti", nulls_equal=True)
        may_continue = sought.filter(pl.col("feed").is_in([each.name for each in news if each.before.listings]))
        npis = [self.deactivated["npi"].clear(), *(newly_deactivated(self.deactivated, each) for each in news)]
        cache.load(
            statistics.kin_keys(conn, matchers, may_continue),
            lookups.gone_keys_like(conn, sought),
            statistics.keys_with_npis(conn, matchers, pl.concat(npis)),
        )

    def intake(self, held: Mapping[str, FeedOutcome]) -> Intake:
        run = self._run
        intake = apply_snapshots(
            SAMENESS,
            self._readings,
            self._comparison,
            self._ledger,
            self.deactivated,
            held=held,
            removing=run.request.removing,
            as_of=run.request.as_of,
            run_id=run.run_id,
            next_key=lookups.next_listing_key(run.conn),
            is_final=bool(held) or not self._may_hold,
        )
        outcomes = {each.state.name: each for each in intake.outcomes} | dict(held)
        return replace(intake, outcomes=[outcomes[reading.name] for reading in self._readings])

    def damaged(self, assignment: "Assignment") -> dict[str, FeedOutcome]:
        request, members, held = self._run.request, assignment.members, {}
        effects = Effects(members, assignment.scope.issued, assignment.scope.active_before)
        for name, inspection in self._inspections.items():
            if self._may_hold and name not in request.accept_drop:
                npis = newly_deactivated(self.deactivated, inspection.reading)
                accepted_on, limits = inspection.reading.before.watch.accepted_on, request.settings.guards
                inspection = inspection.also(
                    *effects.too_great(name, npis, accepted_on, limits, rejudging=self._rejudging)
                )
                self._inspections[name] = inspection
                if inspection.reasons:
                    held[name] = inspection.held(effects.of(name, npis), members.named(inspection.shown["listing_key"]))
        return held

    def concluded(self, outcomes: list[FeedOutcome]) -> tuple[list[FeedOutcome], list[Rewrite]]:
        request = self._run.request
        return guards.concluded(
            outcomes,
            self._inspections,
            request.accept_drop,
            request.removing,
            request.settings.guards,
            self._run.run_id,
        )


def _own_keys(conn: Connection, reading: FeedReading) -> pl.Series:
    """Of the feed's listings that the reading may speak of."""
    snapshot = reading.snapshot
    assert snapshot
    if reading.unrepeated is not None:
        return reading.unrepeated
    ids = pl.concat([snapshot.listings["source_id"], snapshot.rejects["source_id"]])
    # A rejected row without an id may be any listing.
    if ids.has_nulls():
        return lookups.load_ids(conn, reading.name)["listing_key"]
    own = ids.to_frame().select(OWN_ID).to_series()
    bare = ids.str.head(own.str.len_chars())
    keys = [
        lookups.keys_under_ids(conn, reading.name, pl.concat([ids, bare, own, own.str.to_lowercase()]).unique()),
        lookups.waiting_keys(conn, [reading.name]),
    ]
    if snapshot.deleted:
        keys.append(lookups.load_ids(conn, reading.name).filter(snapshot.deletes(pl.col("source_id")))["listing_key"])
    return pl.concat(keys)
