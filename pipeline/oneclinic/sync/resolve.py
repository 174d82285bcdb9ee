"""`resolve`: feeds in, an id for each listing out. It needs no database and no embedding model."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

import polars as pl

from oneclinic.errors import UsageError
from oneclinic.feeds.formats.table.reader import snapshot_of_frame
from oneclinic.feeds.read import read_feed
from oneclinic.identity.new_ids import id_seeds, ids_from_seeds
from oneclinic.kinds import CLINIC, KINDS, PRACTITIONER, Kind
from oneclinic.match.matcher import Matcher
from oneclinic.match.profiles import Profiles
from oneclinic.match.regions import Parts, Profiler, in_parts
from oneclinic.match.resolution import Resolution
from oneclinic.match.scope import Everything
from oneclinic.model.listings import KEY, Snapshot
from oneclinic.normalize.listings import NORMALIZED_FROM, normalize
from oneclinic.normalize.source_ids import with_source_ids
from oneclinic.runtime.progress import Progress, silent
from oneclinic.runtime.spill import Spilled, SpillStore
from oneclinic.runtime.workers import INLINE, LOCAL, Bundle, Workers
from oneclinic.settings import FeedSettings, Settings
from oneclinic.vocabulary.specialties import Vocabulary

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Resolved:
    kind: Kind
    assignments: pl.DataFrame  # feed, source_id, and the kind's `id_column`
    snapshots: Sequence[Snapshot]  # of their listings only the number is kept
    resolution: Resolution
    bad_npis: int


def _profiled(
    profiler: Profiler, vocabulary: Vocabulary, listings: pl.DataFrame
) -> tuple[dict[str, Any], tuple[Profiles, int]]:
    """Also keeps what their ids will be made of, and counts the invalid NPIs."""
    normalized = normalize(KINDS, listings, vocabulary, INLINE)
    kept, profiles = profiler(normalized)
    bad_npis = normalized["npi_key"].null_count() - normalized["npi"].null_count()
    return kept | id_seeds(normalized).to_dict(), (profiles, bad_npis)


def _seeds(task: tuple[dict[str, pl.Series], pl.Series]) -> pl.DataFrame:
    return pl.DataFrame(task[0]).with_columns(cluster=task[1]).drop_nulls("cluster")


class _FeedParts(Parts):
    """One kind's listings, straight from the feeds. Workers normalize them, and a feed's text is then let go."""

    def __init__(self, snapshots: Iterable[Snapshot], matcher: Matcher, progress: Progress) -> None:
        self._snapshots, self._matcher, self._progress = snapshots, matcher, progress
        self._read: list[Snapshot] = []
        self._kept: list[Bundle] = []
        self._rows: list[pl.Series] = []  # of each part, among all the listings
        self._spill, self._names = SpillStore(), list[Spilled[pl.DataFrame]]()
        self._bad_npis = 0

    @property
    def feeds(self) -> Sequence[str]:
        return self._matcher.feeds

    def _parts(self, by_zip: bool) -> Iterator[pl.DataFrame]:
        for snapshot in self._snapshots:
            self._read.append(replace(snapshot, listings=pl.DataFrame(height=len(snapshot.listings))))
            listings = self._matcher.kind.listings(with_source_ids(snapshot.listings))
            self._names.append(self._spill.put(listings.select(KEY)))
            listings = listings.select(*KEY, *NORMALIZED_FROM).with_row_index("row", sum(map(len, self._rows)))
            for part in in_parts(listings, "zip" if by_zip else None):
                self._rows.append(part["row"])
                yield part
            del snapshot, listings
        self._progress("Matching")

    def profiled(
        self, profiler: Profiler, columns: Sequence[str], workers: Workers, *, by_zip: bool
    ) -> Iterator[tuple[Bundle, Profiles]]:
        work = partial(_profiled, profiler, self._matcher.vocabulary)
        for bundle, (profiles, bad_npis) in workers.keep(work, self._parts(by_zip), briefly=by_zip):
            self._kept.append(bundle)
            self._bad_npis += bad_npis
            yield bundle, profiles

    def resolve(self, workers: Workers) -> Resolved:
        """With the ids that a first sync gives."""

        def seeds(cluster: pl.Series, columns: Sequence[str]) -> pl.DataFrame:
            parts = zip(self._kept, self._rows, strict=True)
            return pl.concat(workers.stream(_seeds, ((kept.pick(columns), cluster[rows]) for kept, rows in parts)))

        if not self.feeds:
            raise UsageError("There is no feed to resolve. Give at least one.")
        kind, resolution = self._matcher.kind, self._matcher.match(self, Everything(workers=workers))
        ids = ids_from_seeds(seeds, resolution.cluster, kind.id_prefix).alias(kind.id_column)
        assignments = pl.concat(get() for get in self._names).with_columns(ids)
        return Resolved(kind, assignments, self._read, resolution, self._bad_npis)


def resolve_feeds(
    kind: Kind,
    feeds: Mapping[str, FeedSettings],
    settings: Settings,
    *,
    workers: Workers = LOCAL,
    progress: Progress = silent,
) -> Resolved:
    """A feed that cannot be read raises `FeedError`: there is no last good snapshot to stand in for it."""

    def snapshots() -> Iterator[Snapshot]:
        for done, (name, feed) in enumerate(feeds.items()):
            progress("Reading feeds", done, len(feeds))
            yield read_feed(name, kind.asked_of(feed))

    return _FeedParts(snapshots(), _matcher(kind, feeds, settings), progress).resolve(workers)


def _matcher(kind: Kind, feeds: Iterable[str], settings: Settings) -> Matcher:
    return kind.matcher(settings, {name: settings.feeds.get(name) or FeedSettings(source=name) for name in feeds})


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
    matcher = _matcher(PRACTITIONER if practitioners else CLINIC, frames, settings)
    result = _FeedParts(snapshots, matcher, silent).resolve(LOCAL).assignments.to_pandas()
    result.attrs["rejects"] = [
        reject for each in snapshots for reject in each.rejects.select("file", "line", "source_id", "reason").to_dicts()
    ]
    return result
