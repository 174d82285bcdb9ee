"""A practitioner: one person, wherever they work. Each of their listings is that person at one place.

Their matcher goes from `profiles` through `blocking`, `features` and `scoring` to `clustering`.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from oneclinic.kinds.kind import Kind

if TYPE_CHECKING:
    import polars as pl

    from oneclinic.canonical.records import RecordRules
    from oneclinic.kinds.practitioner.view import PractitionerView
    from oneclinic.match.matcher import Matcher
    from oneclinic.model.feeds import FeedState
    from oneclinic.settings import FeedSettings, HasRepeatRate, Settings

# The members of the JSON column `person` of a practitioner's record. The last two are lists.
PARTICULARS = ("first_name", "middle_name", "last_name", "suffix", "gender", "credentials", "licences")


class PractitionerKind(Kind):
    name = "practitioner"
    id_prefix = "p"
    is_site = False
    has_vector = False
    label_columns = ("person", "practitioner", "practitioner_id")
    counted_in = "people"

    @property
    def is_listing(self) -> pl.Expr:
        import polars as pl

        return pl.col("person").is_not_null()

    def asked_of(self, feed: FeedSettings) -> FeedSettings:
        from msgspec.structs import replace

        return replace(feed, practitioners=True) if feed.practitioners is None else feed

    def listed_by(self, feed: FeedState) -> int:
        return feed.people

    def forms(self, listings: pl.DataFrame, rows: pl.Series) -> list[pl.Series]:
        from oneclinic.kinds.practitioner.normalize import person_forms

        return person_forms(listings.select("name", "person", "state_code")[rows]).get_columns()

    def likeness(self, pairs: pl.DataFrame, everyone: pl.DataFrame | None) -> pl.Series:
        from oneclinic.kinds.practitioner.sameness import likeness

        return likeness(pairs)

    @property
    def garbled(self) -> dict[str, pl.Expr]:
        from oneclinic.kinds.practitioner.sameness import given_name_is_damaged

        return {"its first name is lost or replaced": given_name_is_damaged()}

    @property
    def view(self) -> PractitionerView:
        from oneclinic.kinds.practitioner.view import PractitionerView

        return PractitionerView()

    @property
    def record(self) -> RecordRules:
        from oneclinic.kinds.practitioner.record import RULES

        return RULES

    def matcher(self, settings: Settings, feeds: Mapping[str, HasRepeatRate]) -> Matcher:
        from oneclinic.kinds.practitioner.matcher import PractitionerMatcher

        return PractitionerMatcher(self, settings, feeds)


PRACTITIONER = PractitionerKind()
