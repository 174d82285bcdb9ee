"""The values that reviewers have pinned. A pin belongs to a clinic's id, and outranks every feed."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import polars as pl

from oneclinic.canonical.addresses import LOCATION, with_rough_points
from oneclinic.model.changes import among, compact_json
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.model.listings import as_one_text
from oneclinic.model.pair_columns import QUESTION

if TYPE_CHECKING:
    from oneclinic.kinds import Kind


# A clinic's id -> each pinned column -> the latest decision on it.
Pins = dict[str, dict[str, StoredDecision]]

_LINEAGE_KEYS = {"street": "address", "city": "address", "state": "address", "zip": "address"}
_LINEAGE_KEYS |= {"latitude": "location", "longitude": "location"}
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
    **{name: as_one_text(name) for name in ("latitude", "longitude", *PLAIN_FIELDS)},
}
_WORDS = {
    "zip": "ZIP",
    "specialty_ids": "specialty",
    "npis": "NPI",
    "plans": "list of plans",
    "accepting_patients": "word on new patients",
}


def pins_of(decisions: Sequence[StoredDecision], statuses: pl.DataFrame) -> Pins:
    pinning = [each for each in decisions if each.pins and not each.ended]
    named = statuses.filter(among("clinic_id", pl.Series([each.clinic_id for each in pinning], dtype=pl.String)))
    survivors = dict(named.select("clinic_id", now=pl.coalesce("merged_into", "clinic_id")).rows())
    pins: Pins = {}
    for each in pinning:
        if each.clinic_id in survivors:
            pins.setdefault(survivors[each.clinic_id], {}).update(dict.fromkeys(each.pins, each))
    return pins


def with_corrections(kinds: Sequence[Kind], records: pl.DataFrame, pins: Pins) -> pl.DataFrame:
    is_pinned, corrected = among("clinic_id", pl.Series(list(pins), dtype=pl.String)), []
    for kind in kinds:
        pinned = records.filter(is_pinned, kind.has_id).iter_rows(named=True)
        if rows := [_corrected(kind, row, pins[row["clinic_id"]]) for row in pinned]:
            corrected.append(kind.record.with_display_forms(pl.DataFrame(_placed(rows), records.schema)))
    return pl.concat([records.filter(~is_pinned), *corrected]) if corrected else records


def _corrected(kind: Kind, chosen: dict[str, Any], pins: dict[str, StoredDecision]) -> dict[str, Any]:
    """With its `lineage` as a dictionary. What went with an overruled value goes too, but a name stays as another."""
    record = chosen | {column: decision.pins[column] for column, decision in pins.items() if column in chosen}
    lineage = json.loads(chosen["lineage"])
    for column, decision in pins.items():
        if column in record and column in _SAID.keys() - {"specialty_ids"} | {"specialties"}:
            lineage.pop(column, None)
            lineage[_LINEAGE_KEYS.get(column, column)] = _origin(decision)
    if kind.record.pinned_parts:
        columns, parts = kind.record.pinned_parts(record, {column: each.pins[column] for column, each in pins.items()})
        record |= columns
        for part, value in parts.items():
            lineage.pop(part, None)
            lineage |= {part: _origin(pins[part])} if value else {}
    if "name" in pins:
        others = {name.upper(): name for name in (*kind.record.names(chosen), *chosen["other_names"])}
        own = {name.upper() for name in (record["name"], *kind.record.names(record))}
        record["other_names"] = [name for key, name in others.items() if key not in own]
    if "phone" in pins:
        record["phone_extension"] = pins["phone"].pins.get("phone_extension")
    if "plans" in pins:
        plans = [each for each in json.loads(chosen["plan_details"]) if {each["id"], each["name"]} & {*record["plans"]}]
        record |= {"plan_ids": sorted({each["id"] for each in plans}), "plan_details": compact_json(plans)}
    if "latitude" in pins:
        record["location_approximate"] = False
    elif record["location_approximate"] or any(record[part] != chosen[part] for part in ("street", "zip")):
        record["latitude"] = None
    return record | {"lineage": lineage}


def _origin(decision: StoredDecision) -> dict[str, Any]:
    return {"decision_id": decision.decision_id, "rule": f"corrected by {decision.author}"}


def _placed(records: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Those that are left with no point are placed by their address as it now is."""
    places = pl.DataFrame(records, dict.fromkeys(("city", "state", "zip"), pl.String))
    for record, rough in zip(records, with_rough_points(places).iter_rows(named=True), strict=True):
        lineage = record["lineage"]
        if record["latitude"] is None:
            record |= {column: rough[column] for column in LOCATION}
            lineage.pop("location", None)
            if rough["rule"]:
                origin = {key: value for key, value in lineage["address"].items() if key != "also"}
                lineage["location"] = origin | {"rule": rough["rule"]}
        yield record | {"lineage": compact_json(lineage)}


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
                "".join(sorted(value) if isinstance(value, list) else "" if value is None else str(value)),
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
