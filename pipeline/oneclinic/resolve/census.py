"""The steps of a full match that look at everyone: ZIPs, statistics, surroundings and candidate pairs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from oneclinic.resolve.arrays import Array
from oneclinic.resolve.borrowed_zips import CLUES, borrow_zips
from oneclinic.resolve.brands import BRAND_COLUMNS, learn_brands
from oneclinic.resolve.candidates import Candidates, propose, proposing_columns, united
from oneclinic.resolve.keys import KEYS, Key
from oneclinic.resolve.name_words import count_words
from oneclinic.resolve.population import Population, by_region
from oneclinic.resolve.profiles import Profiles, joined
from oneclinic.resolve.statistics import (
    KIND_COLUMNS,
    SHARING_COLUMNS,
    Statistics,
    measure_kinds,
    measure_sharing,
    weighed,
)
from oneclinic.resolve.surroundings import COUNTS, Count
from oneclinic.runtime.shelf import Shelf
from oneclinic.runtime.workers import Workers

_LOCAL_KEYS = [key for key in KEYS if "zip" in key.parts]
_WIDE_KEYS = [key for key in KEYS if key not in _LOCAL_KEYS]
_WIDE_COUNTS = [count for count in COUNTS if not count.is_local]


@dataclass(frozen=True)
class Census:
    """What the matcher judges, be it a whole directory or the neighbourhood of a change."""

    population: Population  # weighed, with their surroundings
    candidates: Candidates
    statistics: Statistics
    feeds: Sequence[str]


def take_census(surveyed: Iterable[Profiles], feeds: Sequence[str], given: Statistics, workers: Workers) -> Census:
    regions, statistics = _gathered(surveyed, feeds, given)
    population, local, groups = Population(), [], []
    for region, pairs in workers.stream(partial(_weigh, statistics, feeds), regions):
        local.append(pairs.shifted(len(population)).tagged)
        groups += pairs.split_groups
        population.append(region)
    counting = ((count, population.select(count.columns)) for count in _WIDE_COUNTS)
    population.add(
        {count.column: each for count, each in zip(_WIDE_COUNTS, workers.map(_count, counting), strict=True)}
    )
    proposing = ((key, population.select(proposing_columns(key))) for key in _WIDE_KEYS)
    wide = united(workers.stream(_propose, proposing))

    if "sharing" not in given:
        statistics["sharing"] = measure_sharing(population.select(SHARING_COLUMNS))
    if "brands" not in given:
        statistics["brands"] = learn_brands(population.select(BRAND_COLUMNS))
    return Census(population, united([wide, Candidates(np.concatenate(local), groups)]), statistics, feeds)


def _gathered(
    surveyed: Iterable[Profiles], feeds: Sequence[str], given: Statistics
) -> tuple[Iterator[list[Profiles]], Statistics]:
    """The pieces of each region, and the statistics that weighing them needs."""
    shelf, parts, counted = Shelf(), [], []
    for part in surveyed:
        parts.append(shelf.put(part, part.size))
        counted.append(part.only(("own_zip", "site", "words", *KIND_COLUMNS)))
    zips = [part["own_zip"] for part in counted]
    if not all(each.all() for each in zips):
        lent = borrow_zips(joined([get().only(CLUES) for get in parts]))
        zips = np.split(lent, np.cumsum([len(each) for each in zips])[:-1])
    statistics = given.copy()
    if "words" not in given:
        sites, statistics["words"] = count_words(
            part.with_columns({"zip": own}) for part, own in zip(counted, zips, strict=True)
        )
        statistics["sites"] = max(sites, given.get("sites", 0))
    statistics["kinds"] = measure_kinds(joined([part.only(KIND_COLUMNS) for part in counted]), feeds) | given.get(
        "kinds", {}
    )
    return by_region(parts, zips), statistics


def _weigh(statistics: Statistics, feeds: Sequence[str], pieces: list[Profiles]) -> tuple[Profiles, Candidates]:
    """A region, with the columns and the pairs that it can work out by itself."""
    region = joined(pieces).in_order()
    region = region.beside(weighed(region, statistics, feeds))
    counts = {count.column: count.of(region) for count in COUNTS if count.is_local}
    return region.with_columns(counts), united(propose(key, region) for key in _LOCAL_KEYS)


def _count(task: tuple[Count, Profiles]) -> Array:
    return task[0].of(task[1])


def _propose(task: tuple[Key, Profiles]) -> Candidates:
    return propose(*task)
