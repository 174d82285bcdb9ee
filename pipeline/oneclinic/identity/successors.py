"""A newcomer with another name, where a clinic has closed, is a new clinic. The matcher takes it for a rename."""

import polars as pl

from oneclinic.model.changes import among, side_by_side
from oneclinic.model.sameness import SAME_NAME, SAME_NPI

_NAMES_COMPARED = 32


def without_successors(live: pl.DataFrame, gone: pl.DataFrame, closed: pl.DataFrame) -> pl.Series:
    """Each listing's cluster. `last_id` is the clinic that it was last in, and `closed` are rows of ISSUED."""
    labels = live["cluster"].clone()
    columns = ("last_id", "name_key", "npi_key")
    is_of_closed = among("last_id", closed["clinic_id"])
    rows = live.select("cluster", *columns).with_row_index()
    rows = rows.filter(among("cluster", rows.filter(is_of_closed)["cluster"]))
    known = pl.concat(side.select(columns).filter(is_of_closed) for side in (live, gone))
    known = known.unique().sort(columns).group_by("last_id").head(_NAMES_COMPARED)
    # A successor may have closed in its turn, so each round takes out each cluster's oldest closed clinic.
    while len(
        oldest := rows.join(closed, left_on="last_id", right_on="clinic_id")
        .sort("created_run", "last_id")
        .unique("cluster", keep="first")
    ):
        rows = rows.join(oldest.select("cluster", closed_id="last_id"), on="cluster").filter(
            pl.col("last_id").ne_missing(pl.col("closed_id"))
        )
        pairs = side_by_side(rows, known.rename({"last_id": "closed_id"}), ["closed_id"])
        rows = rows.filter(~among("index", pairs.filter(SAME_NAME | SAME_NPI)["index"])).drop("closed_id")
        rows = rows.with_columns((pl.col("cluster").rank("dense") + labels.max()).cast(labels.dtype))
        labels = labels.scatter(rows["index"], rows["cluster"])
    return labels
