"""Ids outlive clusters: which of the ids already issued each of tonight's clusters has."""

from dataclasses import dataclass

import polars as pl

from oneclinic.identity.new_ids import derive_ids


@dataclass(frozen=True)
class KeptIds:
    clinic_id: pl.Series  # aligned with the listings
    former_ids: pl.Series  # likewise
    redirects: pl.DataFrame  # clinic_id, merged_into: every id that now stands for another, always in one hop


def keep_ids(listings: pl.DataFrame, issued: pl.DataFrame) -> KeptIds:
    """`listings` are normalized and live, with `cluster`, `first_run`, `held_id` and `former_ids`.

    `held_id` is the listing's clinic until tonight, if it had one. `former_ids` are those it had before that, oldest
    first and joined by spaces. `issued` has the `clinic_id`, `merged_into` and `created_run` of every id.
    """
    claims = _claims(listings)
    # Each id goes to the part that had it first; else to an open part, the one with the oldest listing, the largest.
    owned = _first_of_each(claims, "clinic_id", ["depth", "closed", "first_run", -pl.col("size"), "listing"])
    owned = owned.join(issued.select("clinic_id", "created_run"), on="clinic_id")
    # A cluster that owns several keeps the oldest of those in use, so that a return never displaces an active id.
    kept = _first_of_each(owned, "cluster", [~pl.col("held"), "created_run", "first_run", -pl.col("size"), "clinic_id"])
    kept = kept.select("cluster", "clinic_id")
    ids = listings.select("cluster").join(kept, on="cluster", how="left", maintain_order="left")["clinic_id"]
    if ids.has_nulls():
        unclaimed = listings if kept.is_empty() else listings.filter(ids.is_null())
        derived = derive_ids(unclaimed, unclaimed["cluster"], issued["clinic_id"])
        ids = derived if kept.is_empty() else ids.scatter(ids.is_null().arg_true(), derived)
    redirects = _redirects(owned, kept, issued)
    return KeptIds(ids, _former_ids(listings, redirects), redirects)


def follow(ids: pl.Expr, redirects: pl.DataFrame) -> pl.Expr:
    return ids.replace(redirects["clinic_id"], redirects["merged_into"])


def _claims(listings: pl.DataFrame) -> pl.DataFrame:
    """One row for each cluster and each id that its listings have or had. `depth` is 0 for a listing's first id."""
    rows = listings.select(
        "cluster",
        "first_run",
        "held_id",
        "former_ids",
        "feed",
        "source_id",
        closed=pl.col("standing").eq_missing("closed"),
    ).with_row_index("row")
    former = (
        rows.drop_nulls("former_ids")
        .with_columns(clinic_id=pl.col("former_ids").str.split(" "))
        .explode("clinic_id")
        .join(rows, left_on="clinic_id", right_on="held_id", how="anti", maintain_order="left")
        .with_columns(depth=pl.int_range(pl.len(), dtype=pl.UInt32).over("row"), held=False)
    )
    depths = former.group_by("row").len("depth")
    held = rows.drop_nulls("held_id").with_columns(clinic_id="held_id", held=True).join(depths, on="row", how="left")
    return (
        pl.concat([held.with_columns(pl.col("depth").fill_null(0)), former], how="diagonal")
        .group_by("cluster", "clinic_id")
        .agg(
            pl.col("depth", "first_run", "closed", "held").min(),
            size=pl.len().cast(pl.Int64),
            listing=(pl.col("feed") + ":" + pl.col("source_id")).min(),
        )
    )


def _first_of_each(rows: pl.DataFrame, column: str, order: list[str | pl.Expr]) -> pl.DataFrame:
    contested = rows[column].is_duplicated()
    winners = rows.filter(contested).sort(order, nulls_last=True).unique(column, keep="first")
    return pl.concat([rows.filter(~contested), winners])


def _redirects(owned: pl.DataFrame, kept: pl.DataFrame, issued: pl.DataFrame) -> pl.DataFrame:
    tonight = (
        owned.join(kept.rename({"clinic_id": "merged_into"}), on="cluster")
        .filter(pl.col("clinic_id") != pl.col("merged_into"))
        .select("clinic_id", "merged_into")
    )
    earlier = issued.drop_nulls("merged_into").join(owned, on="clinic_id", how="anti")
    return pl.concat([tonight, earlier.select("clinic_id", follow(pl.col("merged_into"), tonight))])


def _former_ids(listings: pl.DataFrame, redirects: pl.DataFrame) -> pl.Series:
    """A listing remembers the ids that it had for as long as they redirect."""
    redirected = redirects["clinic_id"].implode()
    rows = listings.select((pl.col("former_ids").is_not_null() | pl.col("held_id").is_in(redirected)).arg_true())
    history = listings.select("former_ids", "held_id")[rows.to_series()].select(
        pl.concat_str(pl.all(), separator=" ", ignore_nulls=True)
        .str.split(" ")
        .list.filter(pl.element().is_in(redirected))
        .list.unique(maintain_order=True)
        .list.join(" ")
        .replace("", None)
    )
    former_ids = listings["former_ids"].clone()
    return former_ids.scatter(rows.to_series(), history.to_series()) if len(rows) else former_ids
