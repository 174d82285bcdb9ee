"""Matching alone: feeds in, an id for each listing out. It needs no database and no model."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

import msgspec
import polars as pl

from oneclinic.errors import UsageError
from oneclinic.feeds.read import read_feed
from oneclinic.feeds.table.reader import snapshot_of_frame
from oneclinic.kinds.clinic.blocking import take_census
from oneclinic.kinds.clinic.matcher import judge, survey_for_census
from oneclinic.kinds.clinic.resolution import Resolution
from oneclinic.kinds.practitioner.resolution import PeopleResolution
from oneclinic.match.model import SHIPPED, Weights
from oneclinic.model.listings import Snapshot
from oneclinic.runtime.progress import Progress, silent
from oneclinic.runtime.workers import LOCAL, Workers
from oneclinic.settings import FeedSettings, Settings, repeat_rates
from oneclinic.sync.feed_parts import FeedParts, Matched
from oneclinic.sync.matching_people import match_people
from oneclinic.vocabulary.specialties import load_vocabulary

if TYPE_CHECKING:
    import pandas as pd


def _match(
    snapshots: Iterable[Snapshot],
    feeds: Sequence[str],
    settings: Settings,
    weights: Weights = SHIPPED,
    workers: Workers = LOCAL,
    progress: Progress = silent,
    *,
    practitioners: bool,
) -> Matched[Resolution] | Matched[PeopleResolution]:
    if not feeds:
        raise UsageError("There is no feed to resolve. Give at least one.")
    if practitioners:
        return match_people(snapshots, settings, workers, progress)
    feeds, vocabulary = sorted(feeds), load_vocabulary(settings.specialties)
    parts = FeedParts(snapshots, workers, progress, people=False)
    surveyed = parts.surveyed(partial(survey_for_census, feeds, vocabulary), vocabulary)
    resolution = judge(take_census(surveyed, feeds, {}, workers), repeat_rates(settings.feeds), weights)
    return parts.matched(resolution, "clinic_id")


def resolve_feeds(
    feeds: Mapping[str, FeedSettings],
    settings: Settings,
    *,
    weights: Weights = SHIPPED,
    workers: Workers = LOCAL,
    progress: Progress = silent,
    practitioners: bool = False,
) -> Matched[Resolution] | Matched[PeopleResolution]:
    """A feed that cannot be read raises `FeedError`: there is no last good snapshot to stand in for it."""

    def snapshots() -> Iterator[Snapshot]:
        for done, (name, feed) in enumerate(feeds.items()):
            progress("Reading feeds", done, len(feeds))
            is_asked = practitioners and feed.practitioners is None
            yield read_feed(name, msgspec.structs.replace(feed, practitioners=True) if is_asked else feed)

    return _match(snapshots(), list(feeds), settings, weights, workers, progress, practitioners=practitioners)


def resolve_frames(
    frames: Mapping[str, "pd.DataFrame | pl.DataFrame"],
    settings: Settings | None = None,
    *,
    practitioners: bool = False,
) -> "pd.DataFrame":
    """Match one data frame per feed. Gives `feed`, `source_id` and `clinic_id` for each listing.

    With `practitioners` it matches the rows of people instead, and gives `practitioner_id`.
    Columns are recognized as in a file. Rows that were set aside are in the result's `attrs["rejects"]`.
    """
    settings = settings or Settings()
    snapshots = [snapshot_of_frame(name, frame, settings.feeds.get(name)) for name, frame in frames.items()]
    result = _match(snapshots, list(frames), settings, practitioners=practitioners).assignments.to_pandas()
    result.attrs["rejects"] = [
        reject for each in snapshots for reject in each.rejects.select("file", "line", "source_id", "reason").to_dicts()
    ]
    return result
