"""The values that reviewers have pinned. A pin belongs to a clinic's id, and outranks every feed."""

import json
from collections.abc import Sequence
from typing import Any

import polars as pl

from oneclinic.model.changes import among
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.pair_columns import QUESTION

# A clinic's id -> each pinned column -> the latest decision on it.
Pins = dict[str, dict[str, StoredDecision]]

_LINEAGE_KEYS = {"street": "address", "city": "address", "state": "address", "zip": "address"}
# What a normalized listing says of each column that can be pinned.
_SAID = {
    "name": pl.col("name"),
    "street": pl.col("street_shown"),
    "unit": pl.col("unit"),
    "city": pl.col("city_shown"),
    "state": pl.col("state_code"),
    "zip": pl.col("zip5"),
    "phone": pl.col("phones").list.first(),
    "specialty_ids": pl.col("specialties").list.sort().list.join(""),
    "plans": pl.col("plans").list.sort().list.join(""),
    "npis": pl.col("npi_key"),
    "status": pl.col("standing"),
}
_WORDS = {"zip": "ZIP", "specialty_ids": "specialty", "npis": "NPI", "plans": "list of plans"}


def pins_of(decisions: Sequence[StoredDecision], statuses: pl.DataFrame) -> Pins:
    pinning = [each for each in decisions if each.pins and not each.ended]
    named = statuses.filter(among("clinic_id", pl.Series([each.clinic_id for each in pinning], dtype=pl.String)))
    survivors = dict(named.select("clinic_id", now=pl.coalesce("merged_into", "clinic_id")).rows())
    pins: Pins = {}
    for each in pinning:
        if each.clinic_id in survivors:
            pins.setdefault(survivors[each.clinic_id], {}).update(dict.fromkeys(each.pins, each))
    return pins


def with_corrections(records: pl.DataFrame, pins: Pins) -> pl.DataFrame:
    is_pinned = among("clinic_id", pl.Series(list(pins), dtype=pl.String))
    rows = [_corrected(row, pins[row["clinic_id"]]) for row in records.filter(is_pinned).iter_rows(named=True)]
    return pl.concat([records.filter(~is_pinned), pl.DataFrame(rows, records.schema)]) if rows else records


def _corrected(record: dict[str, Any], pins: dict[str, StoredDecision]) -> dict[str, Any]:
    lineage = json.loads(record["lineage"])
    for column, decision in pins.items():
        if column in record:
            record[column] = decision.pins[column]
            if column in _SAID.keys() - {"specialty_ids"} | {"specialties"}:
                lineage[_LINEAGE_KEYS.get(column, column)] = {
                    "decision_id": decision.decision_id,
                    "rule": f"corrected by {decision.author}",
                }
    record["other_names"] = [name for name in record["other_names"] if name.upper() != record["name"].upper()]
    return record | {"lineage": json.dumps(lineage, separators=(",", ":"), ensure_ascii=False)}


def changed_under_pins(pins: Pins, live: pl.DataFrame, seen: pl.DataFrame) -> pl.DataFrame:
    """A question for each clinic in which a feed has changed a pinned field, and not to the pinned value.

    `seen` are the decisions' members as they were, normalized.
    """
    if not pins:
        return QUESTION.to_frame()
    said = {column: value.str.to_uppercase().str.replace_all(r"\W", "") for column, value in _SAID.items()}

    def long(listings: pl.DataFrame, *index: str) -> pl.DataFrame:
        return listings.select(*index, **said).unpivot(index=list(index), variable_name="column")

    pinned = pl.DataFrame(
        [
            (
                clinic_id,
                column,
                decision.decision_id,
                "".join(sorted(value) if isinstance(value, list) else value or ""),
            )
            for clinic_id, columns in pins.items()
            for column, decision in columns.items()
            for value in [decision.pins[column]]
        ],
        {"clinic_id": pl.String, "column": pl.String, "decision_id": pl.Int64, "pin": pl.String},
        orient="row",
    )
    listings = live.filter(among("clinic_id", pinned["clinic_id"]), ~pl.col("hidden"))
    rows = long(listings, "clinic_id", "listing_key", "feed", "changed_run").join(pinned, on=["clinic_id", "column"])
    rows = rows.filter(
        pl.col("value") != "", pl.col("value") != pl.col("pin").str.to_uppercase().str.replace_all(r"\W", "")
    )
    before = long(seen, "decision_id", "listing_key")
    this = ["decision_id", "column", "value"]
    # A listing that came later may well differ from the pin. That is news only once it changes, to a value not seen.
    later = (
        rows.join(before, on=["decision_id", "listing_key"], how="anti")
        .drop_nulls("changed_run")
        .join(before, on=this, how="anti")
    )
    members = rows.join(before, on=["decision_id", "listing_key"], how="semi").join(
        before, on=[*this, "listing_key"], how="anti"
    )
    changed = pl.concat([members, later]).sort("column", "listing_key").unique("clinic_id", keep="first")
    reason = pl.format(
        "{} has changed its {} since a reviewer set that, and the reviewer's stays",
        "feed",
        pl.col("column").replace(_WORDS),
    )
    return changed.with_columns(
        key_a="listing_key", key_b="listing_key", outcome=pl.lit("correction"), reason=reason
    ).select(QUESTION.names())
