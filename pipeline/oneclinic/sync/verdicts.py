"""What the two matchers made of a run's live listings, as one result."""

from dataclasses import dataclass

import polars as pl

from oneclinic.kinds.clinic.resolution import Resolution
from oneclinic.kinds.practitioner.matcher import resolve_people
from oneclinic.kinds.practitioner.resolution import PeopleResolution
from oneclinic.kinds.practitioner.statistics import NO_PEOPLE, PeopleStatistics
from oneclinic.model.pair_columns import LINK
from oneclinic.model.people import of_kind
from oneclinic.runtime.workers import Workers


@dataclass(frozen=True)
class Verdicts:
    """Each resolution comes with the live listings' rows in its input, which are null for the other kind."""

    parts: list[tuple[Resolution | PeopleResolution, pl.Series]]

    @property
    def cluster(self) -> pl.Series:
        labels = (
            resolution.cluster.gather(rows) * len(self.parts) + number
            for number, (resolution, rows) in enumerate(self.parts)
        )
        return pl.select(cluster=pl.coalesce(labels)).to_series()

    def links(self, chosen: pl.Series) -> pl.DataFrame:
        """The pairs that hold together the clusters of the chosen live listings."""
        found = (resolution.links(rows.filter(chosen).drop_nulls()) for resolution, rows in self.parts)
        return pl.concat((each.select(LINK.names()) for each in found), how="vertical_relaxed")

    def review(self) -> pl.DataFrame:
        return pl.concat((resolution.review() for resolution, _ in self.parts), how="diagonal_relaxed")

    @property
    def notes(self) -> list[str]:
        return [note for resolution, _ in self.parts for note in resolution.notes]


def with_people(
    verdicts: Verdicts, live: pl.DataFrame, statistics: PeopleStatistics | None, workers: Workers
) -> tuple[Verdicts, PeopleStatistics]:
    """And the statistics that they were matched under."""
    if (people := of_kind(live, people=True)).is_empty():
        return verdicts, statistics or NO_PEOPLE
    found = resolve_people(people, statistics=statistics, workers=workers)
    return Verdicts([*verdicts.parts, (found, rows_in(people["listing_key"], live))]), found.statistics


def rows_in(keys: pl.Series, live: pl.DataFrame) -> pl.Series:
    """Where each live listing stands among `keys`."""
    places = keys.alias("listing_key").to_frame().with_row_index()
    return live.select("listing_key").join(places, on="listing_key", how="left", maintain_order="left")["index"]
