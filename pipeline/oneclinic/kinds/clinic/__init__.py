"""A clinic: one organization's service at one site.

Its matcher goes from `profiles` through `blocking`, `features` and `scoring` to `clustering`. `change` and
`neighbourhood` find the part of a directory that a night must match again, and `lookup` matches query rows.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from oneclinic.kinds.kind import Kind

if TYPE_CHECKING:
    import polars as pl

    from oneclinic.canonical.records import RecordRules
    from oneclinic.kinds.clinic.matcher import ClinicMatcher
    from oneclinic.kinds.clinic.view import ClinicView
    from oneclinic.model.feeds import FeedState
    from oneclinic.settings import HasRepeatRate, Settings


class ClinicKind(Kind):
    name = "clinic"
    id_prefix = ""
    is_site = True
    has_vector = True
    label_columns = ("clinic", "clinic_id")

    @property
    def is_listing(self) -> pl.Expr:
        import polars as pl

        return pl.col("person").is_null()

    def listed_by(self, feed: FeedState) -> int:
        return feed.listings - feed.people

    def likeness(self, pairs: pl.DataFrame, everyone: pl.DataFrame | None) -> pl.Series:
        from oneclinic.kinds.clinic.sameness import likeness

        return likeness(pairs, everyone)

    @property
    def view(self) -> ClinicView:
        from oneclinic.kinds.clinic.view import ClinicView

        return ClinicView()

    @property
    def record(self) -> RecordRules:
        from oneclinic.kinds.clinic.record import RULES

        return RULES

    def matcher(self, settings: Settings, feeds: Mapping[str, HasRepeatRate]) -> ClinicMatcher:
        from oneclinic.kinds.clinic.matcher import ClinicMatcher

        return ClinicMatcher(self, settings, feeds)


CLINIC = ClinicKind()
