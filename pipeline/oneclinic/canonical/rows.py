"""The rows of the table `clinic`, for the clinics that may have changed."""

from collections.abc import Sequence

import polars as pl

from oneclinic.model.changes import among
from oneclinic.model.json_text import encoded, json_array, json_object
from oneclinic.model.listings import IS_CLOSED
from oneclinic.model.pair_columns import LINK, PAIR_KEYS, PAIR_NAMES, in_key_order, with_ends

_MERGED = {"outcome": "merged", "via": "a reviewer's decision", "reason": "a reviewer merged them", "evidence": "{}"}


def contributions(live: pl.DataFrame, active: pl.Series) -> pl.DataFrame:
    """What the listings give to their clinics. A closed one, in a clinic that stays open, gives no plans or status."""
    overruled = IS_CLOSED & among("clinic_id", active)
    # A clinic that has only hidden listings is retired, and shows what they last said.
    shown = live.filter(~pl.col("hidden") | pl.col("hidden").all().over("clinic_id")) if live["hidden"].any() else live
    if not shown.select((overruled | ~pl.col("in_network")).any()).item():
        return shown
    counts = pl.when(~overruled & pl.col("in_network"))
    return shown.with_columns(
        pl.when(~overruled).then("standing"), counts.then("plans").fill_null([]), counts.then("accepting_patients")
    )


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
