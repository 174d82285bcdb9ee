"""Past records, chosen again from listings that have lost a feed or their private values.

`states` are every ENTITY row that some clinics and people have had, with `since_run` and whether it `names_feed`.
`listings` are those that remain in each state that names the feed, as they were then, normalized.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import polars as pl

from oneclinic.canonical.changes import entity_versions
from oneclinic.canonical.records import canonical_records, contributions
from oneclinic.model.changes import Rewrite, among, appending
from oneclinic.model.entities import ENTITY, NO_JSON, RECORD
from oneclinic.model.listings import IS_CLOSED, IS_LIVE, TEXTS
from oneclinic.settings import Preferences
from oneclinic.vocabulary.specialties import Vocabulary

if TYPE_CHECKING:
    from oneclinic.kinds import Kind

_BLANK = {"name": "(erased)", "display_name": "(erased)", **NO_JSON}
_STATE = pl.concat_str("clinic_id", "since_run", separator="@").alias("state_id")
_MAY_BE_PRIVATE = (
    "street", "unit", "city", "state", "zip", "display_address", "other_addresses", "latitude", "longitude",
    "location_approximate", "phone", "phones", "phone_extension", "person", "extra", "sources", "lineage",
)  # fmt: skip


def without_feed(
    kinds: Sequence[Kind], states: pl.DataFrame, listings: pl.DataFrame, vocabulary: Vocabulary, prefer: Preferences
) -> list[Rewrite]:
    """As if the feed had never listed them."""
    states, listings = states.with_columns(_STATE), listings.with_columns(clinic_id=_STATE)
    records = _records(kinds, states, listings, vocabulary, prefer)
    was_its_own = (pl.col("status") == "active") & ~among("state_id", listings.filter(IS_LIVE)["clinic_id"])
    cleaned = states.filter("names_feed").drop(*RECORD).join(records, on="state_id", how="left")
    cleaned = cleaned.with_columns(
        status=pl.when(was_its_own).then(pl.lit("retired")).otherwise("status"),
        retired_reason=pl.when(was_its_own).then(pl.lit("delisted")).otherwise("retired_reason"),
    )
    return _rewrites(states, cleaned)


def without_private_values(
    kinds: Sequence[Kind], states: pl.DataFrame, listings: pl.DataFrame, vocabulary: Vocabulary, prefer: Preferences
) -> list[Rewrite]:
    """Only the fields that could hold one are chosen again. The run has done that for those that are still listed."""
    states = states.sort("clinic_id", "since_run").with_columns(_STATE)
    listings = listings.with_columns(clinic_id=_STATE)
    records = _records(kinds, states, listings, vocabulary, prefer).select("state_id", *_MAY_BE_PRIVATE)
    is_listed = among("state_id", listings.filter(IS_LIVE)["clinic_id"])
    # One that was merged or has no live listing keeps the record that it last had.
    chosen_in = pl.when(is_listed).then("state_id").forward_fill().over("clinic_id").fill_null(pl.col("state_id"))
    cleaned = states.with_columns(chosen_in=chosen_in)
    cleaned = cleaned.filter("names_feed", ~(is_listed & pl.col("clinic_id").is_last_distinct()))
    cleaned = cleaned.drop(_MAY_BE_PRIVATE).join(records, left_on="chosen_in", right_on="state_id", how="left")
    return _rewrites(states, cleaned)


def _records(
    kinds: Sequence[Kind], states: pl.DataFrame, listings: pl.DataFrame, vocabulary: Vocabulary, prefer: Preferences
) -> pl.DataFrame:
    listings = listings.with_columns(outdated=IS_CLOSED).filter(IS_LIVE | ~IS_LIVE.any().over("clinic_id"))
    active = states.filter(status="active")["state_id"]
    records = canonical_records(kinds, contributions(listings, active), vocabulary, prefer)
    return records.rename({"clinic_id": "state_id"})


def _rewrites(states: pl.DataFrame, cleaned: pl.DataFrame) -> list[Rewrite]:
    """The present rows and all versions, with the `cleaned` states in place of the stored ones."""
    cleaned = cleaned.with_columns(
        pl.col(TEXTS).fill_null([]),
        *(pl.col(name).fill_null(blank) for name, blank in _BLANK.items()),
        links=pl.lit("[]"),
    )
    is_cleaned = among("state_id", cleaned["state_id"])
    states = pl.concat([states.filter(~is_cleaned), cleaned.select(states.columns)]).sort("clinic_id", "since_run")
    present = states.filter(pl.col("clinic_id").is_last_distinct(), is_cleaned)
    steps = states.with_columns(pl.col(ENTITY.names()).shift().name.suffix("_was")).filter(
        pl.col("clinic_id") == pl.col("clinic_id_was")
    )
    return [
        Rewrite("entity", present.select("clinic_id"), present.select(ENTITY.names())),
        appending("version", entity_versions(steps, pl.col("since_run"))),
    ]
