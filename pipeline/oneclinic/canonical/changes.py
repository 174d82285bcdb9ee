"""The clinics that differ from those published, and the events that say how."""

import polars as pl

from oneclinic.model.changes import Rewrite, appending, differs, versions
from oneclinic.model.clinics import CLINIC, JSON_COLUMNS, RECORD, SHOWN, STATUS
from oneclinic.model.json_text import encoded, json_object

_REMEMBERED = ("name", "street", "unit", "city", "zip", "phone")


def changed_statuses(statuses: pl.DataFrame, issued: pl.DataFrame) -> pl.Series:
    return statuses.join(issued, on=["clinic_id", *STATUS], how="anti", nulls_equal=True)["clinic_id"]


def changed_survivors(statuses: pl.DataFrame, issued: pl.DataFrame) -> pl.Series:
    """The clinics that gain or lose an id that redirects to them."""
    redirects = pl.concat(side.select("clinic_id", "merged_into").drop_nulls() for side in (statuses, issued))
    return redirects.filter(~redirects.is_duplicated())["merged_into"].unique()


def clinic_changes(
    statuses: pl.DataFrame, records: pl.DataFrame, stored: pl.DataFrame, live: pl.DataFrame, run_id: int
) -> tuple[list[Rewrite], pl.DataFrame]:
    """The rewrites, and each clinic that has a `change`, with its `detail`.

    `statuses` are of the clinics that may have changed, with their `external_ids` and whether they are `redirected_to`
    anew. `records` has those with `live` listings, with `links`; the others keep the record that they have in `stored`.
    """
    unlisted = stored.join(records, on="clinic_id", how="anti")
    origins = live.group_by("clinic_id").agg(origin=pl.col("held_id").min())
    now = (
        pl.concat(side.select("clinic_id", *RECORD, "links") for side in (records, unlisted))
        .join(statuses, on="clinic_id")
        .join(origins, on="clinic_id", how="left")
        .join(stored.select("clinic_id", pl.exclude("clinic_id").name.suffix("_was")), on="clinic_id", how="left")
        .filter(pl.any_horizontal("redirected_to", *map(differs, (*STATUS, *RECORD, "external_ids", "links"))))
        .with_columns(change=_change())
        .with_columns(
            created_run=pl.col("created_run_was").fill_null(run_id),
            updated_run=pl.when(pl.col("change").is_null()).then("updated_run_was").otherwise(run_id),
        )
        .sort("clinic_id")
    )
    replaced = now.filter(pl.col("status_was").is_not_null())
    events = _with_details(now.drop_nulls("change"))
    return [
        Rewrite("entity", replaced.select("clinic_id"), now.select(CLINIC.names())),
        appending("version", clinic_versions(replaced, pl.lit(run_id))),
        appending("entity_event", events.select("clinic_id", "change", "detail").with_columns(run_id=run_id)),
    ], events


def clinic_versions(pairs: pl.DataFrame, until_run: pl.Expr) -> pl.DataFrame:
    """Scores drift from night to night, so a clinic's links are kept only when its listings change."""
    pairs = pairs.with_columns(links_was=pl.when(differs("sources")).then("links_was").otherwise("links"))
    return versions("clinic", pl.col("clinic_id"), pairs, CLINIC.names()[1:], until_run, JSON_COLUMNS)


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
        (pl.any_horizontal("redirected_to", *map(differs, (*RECORD, "external_ids"))), "updated"),
    )
    chosen = pl.lit(None, pl.String)
    for condition, change in reversed(changes):
        chosen = pl.when(condition).then(pl.lit(change, pl.String)).otherwise(chosen)
    return chosen


def _with_details(clinics: pl.DataFrame) -> pl.DataFrame:
    changed = {name: differs(name) for name in (*SHOWN, "external_ids")} | {"merged_from": pl.col("redirected_to")}
    fields = pl.concat_list(pl.when(test).then(pl.lit(name)) for name, test in changed.items()).list.drop_nulls()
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
