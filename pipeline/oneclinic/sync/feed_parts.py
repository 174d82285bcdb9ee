"""Feeds that are matched with no database. A feed's text is let go once its parts are surveyed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, TypeVar

import polars as pl

from oneclinic.identity.new_ids import id_seeds, ids_from_seeds
from oneclinic.kinds.clinic.resolution import Resolution
from oneclinic.kinds.practitioner.resolution import PeopleResolution
from oneclinic.match.parts import by_zip, in_parts
from oneclinic.match.profiles import Profiles
from oneclinic.model.listings import KEY, Snapshot
from oneclinic.model.people import IS_PERSON
from oneclinic.normalize.listings import NORMALIZED_FROM, normalize
from oneclinic.normalize.source_ids import with_source_ids
from oneclinic.runtime.progress import Progress
from oneclinic.runtime.shelf import Shelf, Shelved
from oneclinic.runtime.workers import INLINE, Bundle, Workers
from oneclinic.vocabulary.specialties import Vocabulary

Found = TypeVar("Found", Resolution, PeopleResolution)
# From normalized listings, what stays with the worker and what comes back.
Survey = Callable[[pl.DataFrame], tuple[dict[str, Any], Profiles]]


@dataclass(frozen=True)
class Matched(Generic[Found]):
    assignments: pl.DataFrame  # feed, source_id, and clinic_id or practitioner_id
    snapshots: Sequence[Snapshot]  # of their listings only the number is kept
    resolution: Found
    bad_npis: int


def _survey(
    survey: Survey, vocabulary: Vocabulary, listings: pl.DataFrame
) -> tuple[dict[str, Any], tuple[Profiles, int]]:
    """Also keeps what their ids will be made of, and counts the invalid NPIs."""
    normalized = normalize(listings, vocabulary, INLINE)
    kept, counted = survey(normalized)
    bad_npis = normalized["npi_key"].null_count() - normalized["npi"].null_count()
    return kept | id_seeds(normalized).to_dict(), (counted, bad_npis)


def _seeds(task: tuple[dict[str, pl.Series], pl.Series]) -> pl.DataFrame:
    return pl.DataFrame(task[0]).with_columns(cluster=task[1]).drop_nulls("cluster")


class FeedParts:
    """The listings of one kind. Those of the other count as skipped."""

    def __init__(self, snapshots: Iterable[Snapshot], workers: Workers, progress: Progress, *, people: bool) -> None:
        self._snapshots, self._workers, self._progress, self._people = snapshots, workers, progress, people
        self._read: list[Snapshot] = []
        self._kept: list[Bundle] = []
        self._rows: list[pl.Series] = []  # of each part, among all the listings
        self._shelf, self._names = Shelf(), list[Shelved[pl.DataFrame]]()
        self._bad_npis = 0

    def _parts(self) -> Iterator[pl.DataFrame]:
        for snapshot in self._snapshots:
            self._read.append(replace(snapshot, listings=pl.DataFrame(height=len(snapshot.listings))))
            listings = with_source_ids(snapshot.listings)
            if listings["person"].count() != len(listings) * self._people:
                listings = listings.filter(IS_PERSON.eq(self._people))
            self._names.append(self._shelf.put(listings.select(KEY)))
            listings = listings.select(*KEY, *NORMALIZED_FROM).with_row_index("row", sum(map(len, self._rows)))
            for part in in_parts(listings) if self._people else by_zip(listings, "zip"):
                self._rows.append(part["row"])
                yield part
            del snapshot, listings
        self._progress("Matching")

    def surveyed(self, survey: Survey, vocabulary: Vocabulary) -> Iterator[tuple[Bundle, Profiles]]:
        results = self._workers.keep(partial(_survey, survey, vocabulary), self._parts(), briefly=not self._people)
        for bundle, (counted, bad_npis) in results:
            self._kept.append(bundle)
            self._bad_npis += bad_npis
            yield bundle, counted

    def _seeds(self, cluster: pl.Series, columns: Sequence[str]) -> pl.DataFrame:
        tasks = (
            (bundle.pick(columns), cluster.gather(rows)) for bundle, rows in zip(self._kept, self._rows, strict=True)
        )
        return pl.concat(self._workers.stream(_seeds, tasks))

    def matched(self, resolution: Found, id_column: str) -> Matched[Found]:
        """With the ids that a first sync gives."""
        ids = ids_from_seeds(self._seeds, resolution.cluster).alias(id_column)
        return Matched(
            pl.concat(get() for get in self._names).with_columns(ids), self._read, resolution, self._bad_npis
        )
