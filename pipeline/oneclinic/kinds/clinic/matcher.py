"""The matcher: normalized listings in, their clusters out."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.blocking import Census, for_census, take_census
from oneclinic.kinds.clinic.clustering import Clustering, JudgedPairs, cluster
from oneclinic.kinds.clinic.doubts import held_back
from oneclinic.kinds.clinic.profiles import MATCHED_COLUMNS, survey
from oneclinic.kinds.clinic.resolution import Resolution
from oneclinic.kinds.clinic.scoring import Scored, mark_candidates
from oneclinic.kinds.clinic.statistics import Statistics, feeds_of
from oneclinic.kinds.clinic.surroundings import chains
from oneclinic.match.arrays import Array, Flags, Scores, components
from oneclinic.match.blocking import Candidates
from oneclinic.match.features import Sides
from oneclinic.match.feed_priors import estimate_habits
from oneclinic.match.model import DIGEST, SHIPPED, Weights
from oneclinic.match.parts import by_zip
from oneclinic.match.profiles import Profiles
from oneclinic.match.regions import Part
from oneclinic.resolve.preload import finish_warming_up
from oneclinic.runtime.workers import LOCAL, Workers
from oneclinic.vocabulary.specialties import Vocabulary

# Raise the number with any change to keys, rules or clustering.
REVISION = f"5-{DIGEST}"


def resolve(
    normalized: pl.DataFrame,
    vocabulary: Vocabulary,
    *,
    repeat_rates: Mapping[str, float] | None = None,
    statistics: Statistics | None = None,
    weights: Weights = SHIPPED,
    workers: Workers = LOCAL,
    keep_all: bool = False,
) -> Resolution:
    """Cluster listings, whatever their order. Any `statistics` that are given are not measured."""
    feeds = normalized["feed"].unique().sort().to_list()
    surveyed = workers.keep(
        partial(survey_for_census, feeds, vocabulary),
        by_zip(normalized.select(MATCHED_COLUMNS).with_row_index("row"), "zip5"),
        briefly=True,
    )
    return judge(take_census(surveyed, feeds, statistics or {}, workers), repeat_rates, weights, keep_all=keep_all)


def survey_for_census(
    feeds: Sequence[str], vocabulary: Vocabulary, normalized: pl.DataFrame
) -> tuple[dict[str, Any], Profiles]:
    return for_census(survey(normalized, feeds, vocabulary).with_columns({"row": normalized["row"].to_numpy()}))


def judge(
    census: Census,
    repeat_rates: Mapping[str, float] | None = None,
    weights: Weights = SHIPPED,
    *,
    keep_all: bool = False,
) -> Resolution:
    """The one way from candidate pairs to clusters. With `keep_all`, even hopeless pairs can be described."""
    pairs, marks = mark_candidates(census, weights, keep_all=keep_all)
    finish_warming_up()
    sides = Sides(census.population.select(["feed"]), *pairs.ends)
    seen = estimate_habits(sides.profiles["feed"], sides.a, sides.b, marks.alone, len(census.feeds))
    habits = seen.overridden(census.feeds, census.statistics.get("feeds", {}))
    listed = feeds_of(sides.profiles, census.feeds)
    measured = {name: each for name, each in habits.by_feed(census.feeds).items() if name in listed}
    statistics = census.statistics | Statistics(feeds=measured | census.statistics.get("feeds", {}))

    scored = Scored.of(sides, marks, habits.with_rates(census.feeds, repeat_rates or {}))
    score = scored.final(weights)
    judged = JudgedPairs(pairs.codes, marks.rule, held_back(score, marks.doubt), pairs.crowded)
    clustering = _cluster(census, pairs, judged, marks.matter, scored.habits.lists_once)
    return Resolution(census, statistics, pairs, scored, score, judged, clustering, weights)


def _cluster(census: Census, pairs: Candidates, judged: JudgedPairs, matter: Flags, once: Scores) -> Clustering:
    """Wanted pairs tie listings into knots. Each is clustered by itself, in the region of its first listing."""
    (a, b), wanted, count = pairs.ends, judged.wanted & matter, len(census.population)
    knot = components(count, a[wanted], b[wanted])
    inside = np.flatnonzero((knot[a] == knot[b]) & matter)
    groups = [inside[group] for group in census.population.pairs_by_home(knot[a[inside]])]
    verdicts = ((judged.rule[group], judged.score[group]) for group in groups)
    found_by_region = census.population.visit(partial(_cluster_region, once), pairs, groups, verdicts)
    linked, refusal = np.zeros(len(a), bool), np.zeros(len(a), np.int8)
    for group, found in zip(groups, found_by_region, strict=True):
        linked[group], refusal[group] = found
    return Clustering(components(count, a[linked], b[linked]), linked, refusal)


def _cluster_region(once: Scores, part: Part, verdicts: tuple[Array, Scores]) -> tuple[Flags, Array]:
    rule, score = verdicts
    profiles = part.profiles.with_columns(chains(part.profiles))
    found = cluster(profiles, JudgedPairs(part.pairs.codes, rule, score, part.pairs.crowded), once)
    return found.linked, found.refusal
