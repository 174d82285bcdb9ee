"""Matching alone: feeds in, a clinic id for each listing out. It needs no database and no model."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from oneclinic.errors import UsageError
from oneclinic.feeds.read import read_feed
from oneclinic.feeds.table.reader import snapshot_of_frame
from oneclinic.identity.new_ids import id_seeds, ids_from_seeds
from oneclinic.model.changes import size_of
from oneclinic.model.listings import KEY, Snapshot
from oneclinic.normalize.listings import NORMALIZED_FROM, normalize
from oneclinic.normalize.source_ids import with_source_ids
from oneclinic.resolve.census import take_census
from oneclinic.resolve.matcher import in_parts, judge
from oneclinic.resolve.profiles import Profiles
from oneclinic.resolve.resolution import Resolution
from oneclinic.resolve.survey import survey
from oneclinic.resolve.weights import SHIPPED, Weights
from oneclinic.runtime.progress import Progress, silent
from oneclinic.runtime.shelf import Shelf
from oneclinic.runtime.workers import INLINE, LOCAL, Workers
from oneclinic.settings import FeedSettings, Settings, repeat_rates
from oneclinic.vocabulary.specialties import Vocabulary, load_vocabulary

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Matched:
    assignments: pl.DataFrame  # feed, source_id, clinic_id
    snapshots: Sequence[Snapshot]  # of their listings only the number is kept
    resolution: Resolution
    bad_npis: int


def _survey(feeds: Sequence[str], vocabulary: Vocabulary, listings: pl.DataFrame) -> tuple[Profiles, pl.DataFrame, int]:
    """Their profiles, what their ids will be made of, and how many have an invalid NPI."""
    normalized = normalize(listings, vocabulary, INLINE)
    bad_npis = normalized["npi_key"].null_count() - normalized["npi"].null_count()
    return survey(normalized, feeds, vocabulary), id_seeds(normalized), bad_npis


def _match(
    snapshots: Iterable[Snapshot],
    feeds: Sequence[str],
    settings: Settings,
    weights: Weights = SHIPPED,
    workers: Workers = LOCAL,
    progress: Progress = silent,
) -> Matched:
    """Only one feed's text is in memory at a time."""
    if not feeds:
        raise UsageError("There is no feed to resolve. Give at least one.")
    feeds, read, shelf, seeds, bad_npis = sorted(feeds), [], Shelf(), [], []

    def parts() -> Iterator[pl.DataFrame]:
        for snapshot in snapshots:
            read.append(replace(snapshot, listings=pl.DataFrame(height=len(snapshot.listings))))
            yield from in_parts(with_source_ids(snapshot.listings), [*KEY, *NORMALIZED_FROM])
            del snapshot
        progress("Matching")

    def surveyed() -> Iterator[Profiles]:
        for profiles, seed, bad in workers.stream(
            partial(_survey, feeds, load_vocabulary(settings.specialties)), parts()
        ):
            seeds.append(shelf.put(seed, size_of(seed)))
            bad_npis.append(bad)
            yield profiles

    resolution = judge(take_census(surveyed(), feeds, {}, workers), repeat_rates(settings.feeds), weights, workers)
    ids = ids_from_seeds(seeds, resolution.cluster)
    seeds.clear()
    rows = np.empty_like(resolution.order)
    rows[resolution.order] = np.arange(len(rows))
    assignments = resolution.listings[rows].with_columns(ids)
    return Matched(assignments, read, resolution, sum(bad_npis))


def resolve_feeds(
    feeds: Mapping[str, FeedSettings],
    settings: Settings,
    *,
    weights: Weights = SHIPPED,
    workers: Workers = LOCAL,
    progress: Progress = silent,
) -> Matched:
    """A feed that cannot be read raises `FeedError`: there is no last good snapshot to stand in for it."""

    def snapshots() -> Iterator[Snapshot]:
        for done, (name, feed) in enumerate(feeds.items()):
            progress("Reading feeds", done, len(feeds))
            yield read_feed(name, feed)

    return _match(snapshots(), list(feeds), settings, weights, workers, progress)


def resolve_frames(
    frames: Mapping[str, "pd.DataFrame | pl.DataFrame"], settings: Settings | None = None
) -> "pd.DataFrame":
    """Match one data frame per feed. Gives `feed`, `source_id` and `clinic_id` for each listing.

    Columns are recognized as in a file. Rows that were set aside are in the result's `attrs["rejects"]`.
    """
    settings = settings or Settings()
    snapshots = [snapshot_of_frame(name, frame, settings.feeds.get(name)) for name, frame in frames.items()]
    result = _match(snapshots, list(frames), settings).assignments.to_pandas()
    result.attrs["rejects"] = [
        reject for each in snapshots for reject in each.rejects.select("file", "line", "source_id", "reason").to_dicts()
    ]
    return result
