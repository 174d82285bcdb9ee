"""The rows of the table `clinic`, for the clinics that may have changed."""

from collections.abc import Sequence

import polars as pl

from oneclinic.canonical.records import canonical_records
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.json_text import encoded, json_array, json_object
from oneclinic.model.listings import IS_CLOSED, KEY
from oneclinic.vocabulary.specialties import Vocabulary

# Choosing takes about 1.5 kB for each listing, so a large directory is done in parts.
_LISTINGS_PER_PART = 250_000


def decided_clinics(live: pl.DataFrame, decisions: Sequence[StoredDecision]) -> pl.Series:
    """A decision that moves no listing still changes the reasons that a clinic shows."""
    sides = [ref for each in decisions for ref in (each.a, each.b)]
    decided = pl.DataFrame(sides, schema=dict.fromkeys(KEY, pl.String), orient="row")
    return live.select(*KEY, "clinic_id").join(decided, on=KEY, how="semi")["clinic_id"]


def overruling_closures(live: pl.DataFrame, active: pl.Series) -> pl.DataFrame:
    """A closed listing of a clinic that stays open asserts no plans and no licence status."""
    overruled = IS_CLOSED & pl.col("clinic_id").is_in(active.implode())
    if not live.select(overruled.any()).item():
        return live
    return live.with_columns(
        standing=pl.when(~overruled).then("standing"), plans=pl.when(~overruled).then("plans").fill_null([])
    )


def choose_records(live: pl.DataFrame, links: pl.DataFrame | None, vocabulary: Vocabulary) -> pl.DataFrame:
    """Canonical records with `links`: the pairs that hold each clinic together, as a JSON array."""
    parts = len(live) // _LISTINGS_PER_PART + 1
    records = pl.concat(
        canonical_records(live.filter(pl.col("cluster") % parts == part), vocabulary) for part in range(parts)
    )
    if links is None:
        return records.with_columns(links=pl.lit("[]"))
    members = {name: encoded(pl.col(name)) for name in links.columns if name not in ("cluster", "evidence")}
    arrays = (
        links.select("cluster", link=json_object(members | {"evidence": pl.col("evidence")}))
        .group_by("cluster")
        .agg(pl.col("link").sort())
        .join(live.select("cluster", "clinic_id").unique("cluster"), on="cluster")
        .select("clinic_id", links=json_array(pl.col("link")))
    )
    return records.join(arrays, on="clinic_id", how="left").with_columns(pl.col("links").fill_null("[]"))
