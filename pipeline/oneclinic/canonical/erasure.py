"""Clinics' past records, chosen again as if one feed had never listed them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import polars as pl

from oneclinic.canonical.changes import contributions, entity_versions
from oneclinic.canonical.records import canonical_records
from oneclinic.model.changes import Rewrite, among, appending
from oneclinic.model.entities import ENTITY, NO_JSON, RECORD
from oneclinic.model.listings import IS_CLOSED, IS_LIVE, TEXTS
from oneclinic.settings import Preferences
from oneclinic.vocabulary.specialties import Vocabulary

if TYPE_CHECKING:
    from oneclinic.kinds import Kind

_BLANK = {"name": "(erased)", "display_name": "(erased)", **NO_JSON}
_STATE = pl.concat_str("clinic_id", "since_run", separator="@").alias("state_id")


def without_feed(
    kinds: Sequence[Kind], states: pl.DataFrame, listings: pl.DataFrame, vocabulary: Vocabulary, prefer: Preferences
) -> list[Rewrite]:
    """`states` are every CLINIC row that the clinics have had, with `since_run` and whether it `names_feed`.

    `listings` are the other feeds' listings in each state that names the feed, as they were then, normalized.
    """
    states = states.with_columns(_STATE)
    listings = listings.with_columns(clinic_id=_STATE, outdated=IS_CLOSED)
    listings = listings.filter(IS_LIVE | ~IS_LIVE.any().over("clinic_id"))
    active = states.filter(status="active")["state_id"]
    records = canonical_records(kinds, contributions(listings, active), vocabulary, prefer).rename(
        {"clinic_id": "state_id"}
    )
    was_its_own = (pl.col("status") == "active") & ~among("state_id", listings.filter(IS_LIVE)["clinic_id"])
    cleaned = states.filter("names_feed").drop(*RECORD).join(records, on="state_id", how="left")
    cleaned = cleaned.with_columns(
        pl.col(TEXTS).fill_null([]),
        *(pl.col(name).fill_null(blank) for name, blank in _BLANK.items()),
        links=pl.lit("[]"),
        status=pl.when(was_its_own).then(pl.lit("retired")).otherwise("status"),
        retired_reason=pl.when(was_its_own).then(pl.lit("delisted")).otherwise("retired_reason"),
    )
    states = pl.concat([states.filter(~pl.col("names_feed")), cleaned.select(states.columns)]).sort(
        "clinic_id", "since_run"
    )
    present = states.filter(pl.col("clinic_id").is_last_distinct(), "names_feed")
    steps = states.with_columns(pl.col(ENTITY.names()).shift().name.suffix("_was")).filter(
        pl.col("clinic_id") == pl.col("clinic_id_was")
    )
    return [
        Rewrite("entity", present.select("clinic_id"), present.select(ENTITY.names())),
        appending("version", entity_versions(steps, pl.col("since_run"))),
    ]
