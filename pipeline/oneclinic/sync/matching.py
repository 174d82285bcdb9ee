"""Matching alone: feeds in, a clinic id for each listing out. It needs no database and no model."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING, Any

import numpy as np
import polars as pl

from oneclinic.errors import UsageError
from oneclinic.feeds.read import read_feed
from oneclinic.feeds.table.reader import snapshot_of_frame
from oneclinic.identity.new_ids import id_seeds, ids_from_seeds
from oneclinic.model.listings import KEY, Snapshot
from oneclinic.model.people import IS_PERSON
from oneclinic.normalize.listings import NORMALIZED_FROM, normalize
from oneclinic.normalize.source_ids import with_source_ids
from oneclinic.resolve.census import for_census, take_census
from oneclinic.resolve.matcher import in_parts, judge
from oneclinic.resolve.profiles import Profiles
from oneclinic.resolve.resolution import Resolution
from oneclinic.resolve.survey import survey
from oneclinic.resolve.weights import SHIPPED, Weights
from oneclinic.runtime.progress import Progress, silent
from oneclinic.runtime.workers import INLINE, LOCAL, Bundle, Workers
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


def _survey(
    feeds: Sequence[str], vocabulary: Vocabulary, listings: pl.DataFrame
) -> tuple[dict[str, Any], tuple[Profiles, int]]:
    """Also keeps what their ids will be made of, and counts the invalid NPIs."""
    normalized = normalize(listings, vocabulary, INLINE)
    kept, counted = for_census(survey(normalized, feeds, vocabulary))
    return kept | id_seeds(normalized).to_dict(), (
        counted,
        normalized["npi_key"].null_count() - normalized["npi"].null_count(),
    )


def _of_clinics(listings: pl.DataFrame) -> pl.DataFrame:
    return listings.filter(~IS_PERSON) if listings["person"].count() else listings


def _seeds(task: tuple[dict[str, pl.Series], pl.Series]) -> pl.DataFrame:
    return pl.DataFrame(task[0]).with_columns(cluster=task[1]).drop_nulls("cluster")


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
    feeds, read, kept, bad_npis = sorted(feeds), [], list[tuple[Bundle, int]](), []

    def parts() -> Iterator[pl.DataFrame]:
        for snapshot in snapshots:
            read.append(replace(snapshot, listings=pl.DataFrame(height=len(snapshot.listings))))
            yield from in_parts(_of_clinics(with_source_ids(snapshot.listings)), [*KEY, *NORMALIZED_FROM])
            del snapshot
        progress("Matching")

    def surveyed() -> Iterator[tuple[Bundle, Profiles]]:
        for bundle, (counted, bad) in workers.keep(
            partial(_survey, feeds, load_vocabulary(settings.specialties)), parts()
        ):
            kept.append((bundle, len(counted)))
            bad_npis.append(bad)
            yield bundle, counted

    def seeds(cluster: pl.Series, columns: Sequence[str]) -> pl.DataFrame:
        starts = accumulate((size for _, size in kept), initial=0)
        tasks = (
            (bundle.pick(columns), cluster.slice(start, size))
            for (bundle, size), start in zip(kept, starts, strict=False)
        )
        return pl.concat(workers.stream(_seeds, tasks))

    resolution = judge(take_census(surveyed(), feeds, {}, workers), repeat_rates(settings.feeds), weights)
    ids = ids_from_seeds(seeds, resolution.cluster)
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
