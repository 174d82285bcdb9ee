"""The matcher of clinics."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.blocking import Blocks, block
from oneclinic.kinds.clinic.clustering import JudgedPairs, cluster_by_region
from oneclinic.kinds.clinic.keys import DOOR, KIN, NAME, NPI, entries_of
from oneclinic.kinds.clinic.lookup import QUERY_FEED, look_up
from oneclinic.kinds.clinic.neighbourhood import ClinicNeighbourhood
from oneclinic.kinds.clinic.profiles import MATCHED_COLUMNS, profile
from oneclinic.kinds.clinic.resolution import ClinicResolution
from oneclinic.kinds.clinic.scoring import Scored, pairs_that_matter
from oneclinic.kinds.clinic.statistics import Statistics, feeds_of, without_feeds
from oneclinic.kinds.clinic.stored import LastMatch, rebuilt_index, rebuilt_rows
from oneclinic.match.arrays import Array, coded
from oneclinic.match.features import PairView, finish_warming_up
from oneclinic.match.feed_priors import FeedPriors, estimate_priors
from oneclinic.match.key_index import KeyIndex
from oneclinic.match.matcher import Matcher
from oneclinic.match.profiles import Profiles
from oneclinic.match.regions import Parts
from oneclinic.match.scope import ListingCache
from oneclinic.match.statistics import Measured
from oneclinic.model.changes import Rewrite
from oneclinic.runtime.progress import Progress
from oneclinic.runtime.workers import Workers
from oneclinic.store.connection import Connection

# One feed's priors are measured again once it has grown or shrunk by this factor.
FEED_GROWTH = 2


class ClinicMatcher(Matcher):
    rules_revision = 7
    columns = MATCHED_COLUMNS
    entries_per_listing = 1  # each key has buckets of its own

    def block(self, parts: Parts, statistics: Statistics | None, workers: Workers) -> Blocks:
        return block(parts, self.vocabulary, statistics or {}, workers)

    def judge(self, blocks: Blocks, *, keep_all: bool) -> ClinicResolution:
        pairs, first = pairs_that_matter(blocks, self.model, keep_all=keep_all)
        finish_warming_up()
        sides = PairView(blocks.regions.select(["feed"]), *pairs.ends)
        states = blocks.regions.select(["state"])["state"]
        seen = estimate_priors(sides.profiles["feed"], states, sides.a, sides.b, first.score, len(blocks.feeds))
        priors = seen.overridden(blocks.feeds, blocks.statistics.get("feeds", {}))
        listed = feeds_of(sides.profiles, blocks.feeds)
        measured = {name: each for name, each in priors.by_feed(blocks.feeds).items() if name in listed}
        statistics = blocks.statistics | Statistics(feeds=measured | blocks.statistics.get("feeds", {}))

        scored = Scored(sides, first, priors.with_rates(blocks.feeds, self.repeat_rates), self.model)
        judged = JudgedPairs(pairs.codes, first.rule, scored.score, pairs.crowded)
        clustering = cluster_by_region(blocks, pairs, judged, first.matter, scored.priors.lists_once)
        return ClinicResolution(blocks, statistics, pairs, scored, judged, clustering)

    def look_up(self, conn: Connection, measured: Measured, rows: pl.DataFrame, progress: Progress) -> pl.DataFrame:
        """The clinic of each query row: see `lookup`."""
        feeds = sorted({QUERY_FEED, *self.feeds})
        priors = FeedPriors.known(feeds, measured.statistics["feeds"]).with_rates(feeds, self.repeat_rates)
        return look_up(rows, partial(self._last_match, conn, measured, feeds), priors, self.model, progress)

    def kin_codes(self, listings: pl.DataFrame, *, standing_in: bool = False) -> Array:
        profiles = profile(listings.with_columns(feed=pl.lit("")), [""], self.vocabulary)
        return entries_of(profiles, (NAME, DOOR) if standing_in else KIN)[1]

    def npi_codes(self, npis: pl.Series) -> Array:
        codes = npis.to_frame().select(coded(pl.first())).to_series().to_numpy()
        return NPI.entries(Profiles({"npi": codes, "other_names": np.zeros(len(codes), np.uint8)}))[1]

    def refreshed(self, measured: Measured, feed_sizes: Mapping[str, int]) -> tuple[Measured, list[str]]:
        before = {name: measured.feed_sizes.get(name, 0) for name in feed_sizes}
        counts = {name: sorted((size, before[name])) for name, size in feed_sizes.items()}
        outgrown = [name for name, (less, more) in counts.items() if more > FEED_GROWTH * less]
        statistics = without_feeds(measured.statistics, [*outgrown, *measured.feed_sizes.keys() - feed_sizes.keys()])
        sizes = before | {name: feed_sizes[name] for name in outgrown}
        return Measured(statistics=statistics, listings=measured.listings, feed_sizes=sizes), outgrown

    def neighbourhood(
        self,
        cache: ListingCache,
        measured: Measured,
        arriving: pl.DataFrame,
        leaving: pl.Series,
        explaining: pl.Series | None = None,
    ) -> ClinicNeighbourhood:
        last = self._last_match(cache.conn, measured, self.feeds)
        return ClinicNeighbourhood(last, arriving, leaving, self.model, explaining)

    def _last_match(self, conn: Connection, measured: Measured, feeds: Sequence[str]) -> LastMatch:
        return LastMatch(self.index(conn, measured), measured.statistics, feeds, self.vocabulary)

    def stored(self, index: KeyIndex, resolution: ClinicResolution, listings: pl.DataFrame) -> Iterator[Rewrite]:
        keys = listings["listing_key"].to_numpy()[resolution.order]
        yield from rebuilt_rows(index.conn, resolution, listings, keys)
        yield from rebuilt_index(index, resolution.blocks.regions, keys)
