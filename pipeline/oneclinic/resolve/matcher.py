"""The matcher: normalized listings in, their clusters out."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import polars as pl

from oneclinic.model.listings import KEY, NORMALIZED
from oneclinic.resolve.borrowed_zips import borrow_zips
from oneclinic.resolve.candidates import find_candidates
from oneclinic.resolve.cluster import JudgedPairs, cluster
from oneclinic.resolve.doubts import held_back
from oneclinic.resolve.habits import Habits
from oneclinic.resolve.preload import finish_warming_up
from oneclinic.resolve.profiles import build_profiles
from oneclinic.resolve.resolution import Resolution
from oneclinic.resolve.score import score_pairs
from oneclinic.resolve.weights import DIGEST, SHIPPED, Weights
from oneclinic.runtime.workers import LOCAL, Workers
from oneclinic.vocabulary.specialties import Vocabulary

# Raise the number with any change to keys, rules or clustering.
REVISION = f"3-{DIGEST}"

MATCHED_COLUMNS = [*KEY, *(name for name in NORMALIZED if not name.endswith("_shown") and name != "standing")]


def resolve(
    normalized: pl.DataFrame,
    vocabulary: Vocabulary,
    *,
    repeat_rates: Mapping[str, float] | None = None,
    statistics: Mapping[str, Any] | None = None,
    weights: Weights = SHIPPED,
    workers: Workers = LOCAL,
) -> Resolution:
    """Cluster listings, whatever their order. Give a directory's `statistics` when these are only a part of it."""
    statistics = statistics or {}
    zips, loans = borrow_zips(normalized, statistics.get("zips", {}))
    listings = normalized.select(MATCHED_COLUMNS).with_columns(
        zips, is_borrowed=pl.col("zip5").is_null() & zips.is_not_null()
    )
    order = listings.select(pl.arg_sort_by("zip5", "name_key", *KEY)).to_series()
    listings = listings[order]
    feed_names = listings["feed"].unique().sort().to_list()
    profiles, census = build_profiles(listings, feed_names, vocabulary, statistics)
    listings = listings.select(*KEY, "zip5", "is_borrowed")

    candidates = find_candidates(profiles)
    overridden = partial(
        Habits.overridden, names=feed_names, remembered=statistics.get("feeds", {}), rates=repeat_rates or {}
    )
    finish_warming_up()
    scored = score_pairs(profiles, candidates.codes, overridden, weights, workers)
    score = scored.final(weights)
    judged = JudgedPairs(candidates.codes, scored.rule, held_back(score, scored.doubt), candidates.crowded)
    clustering = cluster(profiles, judged, scored.habits.lists_once)
    return Resolution(listings, order, census, loans, candidates, scored, score, judged, clustering, weights)
