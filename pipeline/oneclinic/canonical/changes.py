"""The entities that differ from those published, and the events that say how."""

from collections.abc import Sequence

import polars as pl

from oneclinic.model.changes import (
    Rewrite,
    appending,
    differs,
    encoded,
    first_that_holds,
    json_array,
    json_object,
    versions,
)
from oneclinic.model.entities import ENTITY, JSON_COLUMNS, RECORD, SHOWN, STATUS
from oneclinic.model.pair_columns import LINK, PAIR_KEYS, PAIR_NAMES, in_key_order, with_ends

_REMEMBERED = ("name", "street", "unit", "city", "zip", "phone")

_MERGED = {"outcome": "merged", "via": "a reviewer's decision", "reason": "a reviewer merged them", "evidence": "{}"}


def changed_statuses(statuses: pl.DataFrame, issued: pl.DataFrame) -> pl.Series:
    return statuses.join(issued, on=["clinic_id", *STATUS], how="anti", nulls_equal=True)["clinic_id"]


def changed_survivors(statuses: pl.DataFrame, issued: pl.DataFrame) -> pl.Series:
    """The clinics that gain or lose an id that redirects to them."""
    redirects = pl.concat(side.select("clinic_id", "merged_into").drop_nulls() for side in (statuses, issued))
    return redirects.filter(~redirects.is_duplicated())["merged_into"].unique()


def entity_changes(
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
        Rewrite("entity", replaced.select("clinic_id"), now.select(ENTITY.names())),
        appending("version", entity_versions(replaced, pl.lit(run_id))),
        appending("entity_event", events.select("clinic_id", "change", "detail").with_columns(run_id=run_id)),
    ], events


def entity_versions(pairs: pl.DataFrame, until_run: pl.Expr) -> pl.DataFrame:
    """Scores drift from run to run, so a clinic's links are kept only when its listings change."""
    pairs = pairs.with_columns(links_was=pl.when(differs("sources")).then("links_was").otherwise("links"))
    return versions("clinic", pl.col("clinic_id"), pairs, ENTITY.names()[1:], until_run, JSON_COLUMNS)


def _change() -> pl.Expr:
    status, was = pl.col("status"), pl.col("status_was")
    changes = {
        "merged": (status == "merged") & differs("merged_into"),
        "retired": (status == "retired") & differs("status"),
        "": status != "active",
        "split": differs("status") & pl.col("origin").is_not_null() & was.ne_missing("retired"),
        "returned": was.is_in(["retired", "merged"]),
        "created": was.is_null(),
        "updated": pl.any_horizontal("redirected_to", *map(differs, (*RECORD, "external_ids"))),
    }
    return first_that_holds(changes).replace("", None)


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


def with_links(
    records: pl.DataFrame, live: pl.DataFrame, links: pl.DataFrame, merges: Sequence[tuple[int, int]]
) -> pl.DataFrame:
    """Add the pairs that hold each clinic together, as a JSON array: the matcher's `links`, and reviewers' `merges`."""
    decided = with_ends(
        pl.DataFrame(merges, dict.fromkeys(PAIR_KEYS, pl.Int64), orient="row"), live, "feed", "source_id"
    )
    decided = in_key_order(decided.select(PAIR_NAMES)).with_columns(
        **{name: pl.lit(text) for name, text in _MERGED.items()}
    )
    pairs = pl.concat([LINK.to_frame(), decided, links.select(LINK.names())], how="diagonal_relaxed")
    pairs = with_ends(pairs.unique(PAIR_NAMES, keep="first") if merges else pairs, live, "clinic_id")
    members = {name: encoded(pl.col(name)) for name in LINK} | {"evidence": pl.col("evidence")}
    arrays = (
        pairs.filter(pl.col("clinic_id_a") == pl.col("clinic_id_b"))
        .select(clinic_id="clinic_id_a", links=json_object(members))
        .group_by("clinic_id")
        .agg(pl.col("links").sort())
        .with_columns(links=json_array(pl.col("links")))
    )
    return records.join(arrays, on="clinic_id", how="left").with_columns(pl.col("links").fill_null("[]"))
