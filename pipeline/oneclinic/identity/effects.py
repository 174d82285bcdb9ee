"""What each feed's snapshot does to the directory: the last guard, and the forecast for a held feed."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import TYPE_CHECKING

import polars as pl
from msgspec.structs import replace

from oneclinic.identity.membership import Membership
from oneclinic.model.changes import among
from oneclinic.model.listings import HARMED, IS_LIVE
from oneclinic.records import Effect
from oneclinic.settings import GuardSettings

if TYPE_CHECKING:
    from oneclinic.kinds import Kind

_COLUMNS = ("listing_key", "feed", "source_id", "clinic_id", "news", "npi_key", "missing_since", "gone_run")


class Effects:
    def __init__(self, members: Membership, issued: pl.DataFrame, directory: Mapping[Kind, int]) -> None:
        """`directory` counts those of each kind that were active."""
        before = issued.select("clinic_id", was="status", was_for="retired_reason")
        ids = members.statuses.join(before, on="clinic_id", how="left")
        is_active = pl.col("status") == "active"
        retired = (pl.col("was") == "active") & pl.col("retired_reason").is_in(["closed", "delisted"])
        self._ids = {
            "retired": ids.filter(retired)["clinic_id"],
            "reopened": ids.filter(is_active, was_for="closed")["clinic_id"],
            "created": ids.filter(is_active, pl.col("was").is_null())["clinic_id"],
        }
        self._active = ids.filter(is_active)["clinic_id"]
        self._listings = pl.concat(side.select(_COLUMNS) for side in (members.live, members.gone))
        self.directory = directory

    def _touched(self, feed: str, deactivated: pl.Series) -> pl.DataFrame:
        has_news = (pl.col("feed") == feed) & pl.col("news").is_in(["updated", "inserted", "absent", "deleted"])
        return self._listings.filter(has_news | among("npi_key", deactivated))

    def of(self, feed: str, deactivated: pl.Series) -> Effect:
        """`deactivated` are the NPIs that the snapshot newly deactivates."""
        touched = self._touched(feed, deactivated)
        clinics, people = (self._of(touched.filter(kind.has_id)["clinic_id"].unique()) for kind in self.directory)
        retiring = people.retired + people.retired_later
        return replace(clinics, practitioners_affected=people.affected, practitioners_retired=retiring)

    def _of(self, clinics: pl.Series) -> Effect:
        counts = {change: int(clinics.is_in(ids.implode()).sum()) for change, ids in self._ids.items()}
        own = self._listings.filter(IS_LIVE, among("clinic_id", clinics), among("clinic_id", self._active))
        waiting = own.group_by("clinic_id").agg(all=pl.col("missing_since").is_not_null().all())["all"]
        return Effect(**counts, retired_later=int(waiting.sum()), affected=len(clinics))

    def too_great(
        self, feed: str, deactivated: pl.Series, accepted_on: date | None, limits: GuardSettings, *, rejudging: bool
    ) -> tuple[list[str], pl.DataFrame]:
        """Any reasons to hold the snapshot, and the HARMED rows behind it."""
        was_accepted = (pl.col("missing_since") <= accepted_on).fill_null(False) if accepted_on else pl.lit(False)
        rows = self._touched(feed, deactivated).filter(~was_accepted)
        retired = rows.filter(among("clinic_id", self._ids["retired"]))
        reopened = rows.filter(among("clinic_id", self._ids["reopened"]), not rejudging)
        found = [
            _too_great(retired.filter(kind.has_id), reopened.filter(kind.has_id), kind.name, active, limits)
            for kind, active in self.directory.items()
        ]
        return [reason for reasons, _ in found for reason in reasons], pl.concat(harmed for _, harmed in found)


def _too_great(
    retired: pl.DataFrame, reopened: pl.DataFrame, noun: str, active: int, limits: GuardSettings
) -> tuple[list[str], pl.DataFrame]:
    counts = {"retire": retired["clinic_id"].n_unique(), "reopen": reopened["clinic_id"].n_unique()}
    harm = pl.when(pl.col("news").is_in(["absent", "deleted"])).then(pl.lit("lost")).otherwise(pl.lit("closed"))
    harmed = pl.concat(
        [
            retired.with_columns(harm=harm, reason=pl.lit(f"its {noun} would be retired")),
            reopened.with_columns(harm=pl.lit("reopened"), reason=pl.lit(f"its {noun} would reopen")),
        ]
    ).select(HARMED.names())
    if len(harmed) <= limits.listings or sum(counts.values()) <= limits.directory_share * active:
        return [], harmed.clear()
    changes = " and ".join(f"{verb} {count:,}" for verb, count in counts.items() if count)
    return [f"would {changes} of the directory's {active:,} {noun}s"], harmed
