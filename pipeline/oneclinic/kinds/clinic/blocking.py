"""The steps of a full match that look at everyone: ZIPs, statistics, surroundings and candidate pairs."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.keys import KEYS, Key, propose, proposing_columns
from oneclinic.kinds.clinic.name_words import count_words
from oneclinic.kinds.clinic.profiles import MATCHED_COLUMNS, profile
from oneclinic.kinds.clinic.statistics import (
    BRAND_COLUMNS,
    KIND_COLUMNS,
    SHARING_COLUMNS,
    Statistics,
    learn_brands,
    measure_kinds,
    measure_sharing,
    weighed,
)
from oneclinic.kinds.clinic.surroundings import COUNTS, Count
from oneclinic.kinds.clinic.zip_imputation import CLUES, impute_zips
from oneclinic.match.arrays import Array, distinct
from oneclinic.match.blocking import Candidates, united
from oneclinic.match.profiles import Profiles, joined
from oneclinic.match.regions import Columns, Parts, Regions, Result, assembled, in_columns
from oneclinic.model.listings import STORED_LISTING
from oneclinic.runtime.memory import release_arrays
from oneclinic.runtime.workers import Bundle, Workers
from oneclinic.vocabulary.specialties import Vocabulary

REGION_LISTINGS = 80_000

_LOCAL_KEYS = [key for key in KEYS if "zip" in key.parts]
_WIDE_KEYS = [key for key in KEYS if key not in _LOCAL_KEYS]
_WIDE_COUNTS = [count for count in COUNTS if not count.is_local]


@dataclass(frozen=True)
class Blocks:
    """What the matcher judges, be it a whole directory or the neighbourhood of a change."""

    regions: Regions  # weighed, with their surroundings
    candidates: Candidates
    statistics: Statistics
    feeds: Sequence[str]
    # Around a neighbourhood: the stored rows of the listings that its verdicts depend on, in the order of their `row`.
    outside: pl.DataFrame = field(default_factory=STORED_LISTING.to_frame)


def _profile_part(feeds: Sequence[str], vocabulary: Vocabulary, part: pl.DataFrame) -> tuple[dict[str, Any], Profiles]:
    """The profiles stay with the worker. Only what the statistics need comes back."""
    profiles = profile(part, feeds, vocabulary).with_columns({"row": part["row"].to_numpy()})
    return {"profiles": profiles}, profiles.only(("own_zip", "site", "words", *KIND_COLUMNS))


def block(parts: Parts, vocabulary: Vocabulary, given: Statistics, workers: Workers) -> Blocks:
    """The statistics that are not `given` are measured."""
    feeds = parts.feeds
    profiled = parts.profiled(partial(_profile_part, feeds, vocabulary), MATCHED_COLUMNS, workers, by_zip=True)
    pieces, statistics = _by_region(profiled, feeds, given, workers)
    kept, sizes, local, groups = [], list[int](), [], []
    for region, (size, pairs) in workers.keep(partial(_weigh, statistics, feeds), pieces):
        local.append(pairs.shifted(sum(sizes)).tagged)
        groups += pairs.split_groups
        kept.append(region)
        sizes.append(size)
    release_arrays()
    regions = Regions(kept, sizes, workers)
    counts = workers.map(_count, ((count, regions.picks(count.columns)) for count in _WIDE_COUNTS))
    regions.added |= {count.column: each for count, each in zip(_WIDE_COUNTS, counts, strict=True)}
    wide = united(workers.stream(_propose, ((key, regions.picks(proposing_columns(key))) for key in _WIDE_KEYS)))

    measures = {"sharing": (measure_sharing, SHARING_COLUMNS), "brands": (learn_brands, BRAND_COLUMNS)}
    for name, (measure, columns) in measures.items():
        if name not in given:
            [statistics[name]] = workers.map(partial(_of_everyone, measure), [regions.picks(columns)])  # type: ignore[literal-required]
    return Blocks(regions, united([wide, Candidates(np.concatenate(local), groups)]), statistics, feeds)


def _by_region(
    profiled: Iterable[tuple[Bundle, Profiles]], feeds: Sequence[str], given: Statistics, workers: Workers
) -> tuple[Iterator[list[Any]], Statistics]:
    """The pieces of each region, and the statistics that weighing them needs."""
    parts, counted = zip(*profiled, strict=True)
    zips, starts = np.concatenate([part["own_zip"] for part in counted]), np.cumsum([0, *map(len, counted)])
    if not zips.all():
        zips = impute_zips(joined(workers.map(_clues, (part.pick(["profiles"]) for part in parts))))
    zips_by_part = np.split(zips, starts[1:-1])
    sizes, count = np.bincount(zips, minlength=1), max(1, round(len(zips) / REGION_LISTINGS))
    region_of_zip = ((np.cumsum(sizes) - sizes) * count // max(1, len(zips))).astype(np.uint16)
    tasks = ((part.pop(["profiles"]), own, region_of_zip[own]) for part, own in zip(parts, zips_by_part, strict=True))
    with ThreadPoolExecutor(1) as meanwhile:
        measured = meanwhile.submit(_for_weighing, counted, zips_by_part, feeds, given)
        split = list(workers.keep(_split, tasks, briefly=True))
    numbers = sorted({number for _, own in split for number in own})
    return ([part.pop([number]) for part, own in split if number in own] for number in numbers), measured.result()


def _for_weighing(
    parts: Sequence[Profiles], zips: Sequence[Array], feeds: Sequence[str], given: Statistics
) -> Statistics:
    statistics = given.copy()
    if "words" not in given:
        sites, statistics["words"] = count_words(
            part.with_columns({"zip": own}) for part, own in zip(parts, zips, strict=True)
        )
        statistics["sites"] = max(sites, given.get("sites", 0))
    kinds = measure_kinds(joined([part.only(KIND_COLUMNS) for part in parts]), feeds)
    statistics["kinds"] = kinds | given.get("kinds", {})
    return statistics


def _clues(part: Mapping[str, Profiles]) -> Profiles:
    return part["profiles"].only(CLUES)


def _split(task: tuple[Mapping[str, Profiles], Array, Array]) -> tuple[dict[int, Profiles], set[int]]:
    """Each listing gets its `zip`."""
    kept, zips, regions = task
    part = kept["profiles"].with_columns({"zip": zips})
    numbers = distinct(regions).tolist() or [0]
    if len(numbers) == 1:
        return {numbers[0]: part}, {*numbers}
    return {number: part.take(np.flatnonzero(regions == number)) for number in numbers}, {*numbers}


def _weigh(
    statistics: Statistics, feeds: Sequence[str], pieces: list[Mapping[int, Profiles]]
) -> tuple[Columns, tuple[int, Candidates]]:
    """A region, with the columns and the pairs that it can work out by itself."""
    region = joined([piece for each in pieces for piece in each.values()]).in_order()
    region = region.beside(weighed(region, statistics, feeds))
    region = region.with_columns({count.column: count.of(region) for count in COUNTS if count.is_local})
    return in_columns(region), (len(region), united(propose(key, region) for key in _LOCAL_KEYS))


def _of_everyone(function: Callable[[Profiles], Result], regions: list[Columns]) -> Result:
    return function(joined(list(map(assembled, regions))))


def _count(task: tuple[Count, list[Columns]]) -> Array:
    return _of_everyone(task[0].of, task[1])


def _propose(task: tuple[Key, list[Columns]]) -> Candidates:
    return _of_everyone(partial(propose, task[0]), task[1])
