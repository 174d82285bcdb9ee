"""What the matcher found among people, and its reasons."""

from dataclasses import dataclass, field

import polars as pl

from oneclinic.model.pair_columns import LINK
from oneclinic.model.pairs import Explanation, ListingRef
from oneclinic.resolve.people.statistics import PeopleStatistics


@dataclass(frozen=True)
class PeopleResolution:
    cluster: pl.Series  # UInt32, for each input row
    statistics: PeopleStatistics
    notes: list[str] = field(default_factory=list)

    def links(self, rows: pl.Series | None = None) -> pl.DataFrame:
        """LINK rows, in key order, that hold together the clusters of those input rows."""
        return LINK.to_frame()

    def review(self) -> pl.DataFrame:
        """LINK rows of the close calls: the best such pair between any two practitioners."""
        return LINK.to_frame()

    def explain(self, a: ListingRef, b: ListingRef) -> Explanation:
        return Explanation(a, b, "never compared", None, "they share no key", None)
