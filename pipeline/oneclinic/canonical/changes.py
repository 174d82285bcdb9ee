"""The clinics that differ from those published, and the events that say how."""

import polars as pl

from oneclinic.model.changes import Rewrite, differs
from oneclinic.model.clinics import CLINIC, RECORD, SHOWN, STATUS
from oneclinic.model.json_text import encoded, json_object

_REMEMBERED = ("name", "street", "unit", "city", "zip", "phone")


def changed_statuses(statuses: pl.DataFrame, issued: pl.DataFrame) -> pl.Series:
    return statuses.join(issued, on=["clinic_id", *STATUS], how="anti", nulls_equal=True)["clinic_id"]


def clinic_changes(
    statuses: pl.DataFrame, records: pl.DataFrame, stored: pl.DataFrame, live: pl.DataFrame, run_id: int
) -> tuple[Rewrite, pl.DataFrame]:
    """The rewrite, and each rewritten clinic that has a `change`, with its `detail`.

    `statuses` are of the clinics that may have changed. `records` has those with `live` listings, with `links`;
    the others keep the record that they have in `stored`.
    """
    unlisted = stored.join(records, on="clinic_id", how="anti")
    origins = live.group_by("clinic_id").agg(origin=pl.col("held_id").min())
    now = (
        pl.concat(side.select("clinic_id", *RECORD, "links") for side in (records, unlisted))
        .join(statuses, on="clinic_id")
        .join(origins, on="clinic_id", how="left")
        .join(stored.select("clinic_id", pl.exclude("clinic_id").name.suffix("_was")), on="clinic_id", how="left")
        .filter(pl.any_horizontal(differs(name) for name in (*STATUS, *RECORD, "links")))
        .with_columns(change=_change())
        .with_columns(
            created_run=pl.col("created_run_was").fill_null(run_id),
            updated_run=pl.when(pl.col("change").is_null()).then("updated_run_was").otherwise(run_id),
        )
        .sort("clinic_id")
    )
    delete = now.filter(pl.col("status_was").is_not_null()).select("clinic_id")
    return Rewrite("clinic", delete, now.select(CLINIC.names())), _with_details(now.drop_nulls("change"))


def _change() -> pl.Expr:
    status, was = pl.col("status"), pl.col("status_was")
    changes = (
        ((status == "merged") & differs("merged_into"), "merged"),
        ((status == "retired") & differs("status"), "retired"),
        (status != "active", None),
        (was == "retired", "returned"),
        (differs("status") & pl.col("origin").is_not_null(), "split"),
        (was == "merged", "returned"),
        (was.is_null(), "created"),
        (pl.any_horizontal(map(differs, RECORD)), "updated"),
    )
    chosen = pl.lit(None, pl.String)
    for condition, change in reversed(changes):
        chosen = pl.when(condition).then(pl.lit(change, pl.String)).otherwise(chosen)
    return chosen


def _with_details(clinics: pl.DataFrame) -> pl.DataFrame:
    fields = pl.concat_list(pl.when(differs(name)).then(pl.lit(name)) for name in SHOWN).list.drop_nulls()
    was = json_object({name: pl.when(differs(name)).then(encoded(pl.col(f"{name}_was"))) for name in _REMEMBERED})
    details = {
        "updated": json_object({"fields": encoded(fields), "was": was}),
        "merged": json_object({"into": encoded(pl.col("merged_into"))}),
        "split": json_object({"from": encoded(pl.col("origin"))}),
        "retired": json_object({"reason": encoded(pl.col("retired_reason"))}),
    }
    kept = ["clinic_id", "change", "status_was", "name", "city", "state"]
    parts = [
        rows.select(*kept, detail=details.get(str(change), pl.lit(None, pl.String)))
        for (change,), rows in clinics.group_by("change", maintain_order=True)
    ]
    return pl.concat([clinics.select(*kept, detail=pl.lit(None, pl.String)).clear(), *parts])
