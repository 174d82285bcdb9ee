"""Matching alone: feeds in, a clinic id for each listing out. It needs no database and no model."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import polars as pl

from oneclinic.errors import UsageError
from oneclinic.feeds.read import read_feed
from oneclinic.feeds.table.reader import snapshot_of_frame
from oneclinic.identity.new_ids import derive_ids
from oneclinic.model.listings import KEY, Snapshot
from oneclinic.normalize.listings import normalize
from oneclinic.normalize.source_ids import with_source_ids
from oneclinic.resolve.matcher import MATCHED_COLUMNS, resolve
from oneclinic.resolve.resolution import Resolution
from oneclinic.resolve.weights import SHIPPED, Weights
from oneclinic.runtime.progress import Progress, silent
from oneclinic.runtime.workers import LOCAL, Workers
from oneclinic.settings import FeedSettings, Settings, repeat_rates
from oneclinic.vocabulary.specialties import load_vocabulary

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Matched:
    assignments: pl.DataFrame  # feed, source_id, clinic_id
    snapshots: Sequence[Snapshot]  # of their listings only the ids are kept: the text is a third of the memory
    resolution: Resolution
    bad_npis: int


def _match(
    snapshots: Iterable[Snapshot],
    settings: Settings,
    weights: Weights = SHIPPED,
    workers: Workers = LOCAL,
    progress: Progress = silent,
) -> Matched:
    vocabulary = load_vocabulary(settings.specialties)
    parts, read, bad_npis = [], [], 0
    for snapshot in snapshots:
        part = normalize(with_source_ids(snapshot.listings), vocabulary, workers)
        bad_npis += part["npi_key"].null_count() - part["npi"].null_count()
        parts.append(part.select(MATCHED_COLUMNS))
        read.append(replace(snapshot, listings=snapshot.listings.select(KEY)))
    if not parts:
        raise UsageError("There is no feed to resolve. Give at least one.")
    listings = pl.concat(parts)
    progress("Matching")
    rates = repeat_rates(settings.feeds)
    resolution = resolve(listings, vocabulary, repeat_rates=rates, weights=weights, workers=workers)
    assignments = listings.select(*KEY, derive_ids(listings, resolution.cluster))
    return Matched(assignments, read, resolution, bad_npis)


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

    return _match(snapshots(), settings, weights, workers, progress)


def resolve_frames(
    frames: Mapping[str, "pd.DataFrame | pl.DataFrame"], settings: Settings | None = None
) -> "pd.DataFrame":
    """Match one data frame per feed. Gives `feed`, `source_id` and `clinic_id` for each listing.

    Columns are recognized as in a file. Rows that were set aside are in the result's `attrs["rejects"]`.
    """
    settings = settings or Settings()
    snapshots = [snapshot_of_frame(name, frame, settings.feeds.get(name)) for name, frame in frames.items()]
    result = _match(snapshots, settings).assignments.to_pandas()
    result.attrs["rejects"] = [
        reject for each in snapshots for reject in each.rejects.select("file", "line", "source_id", "reason").to_dicts()
    ]
    return result
