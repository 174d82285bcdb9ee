"""The columns of a pair of listings."""

import polars as pl

from oneclinic.model.listings import TEXT

PAIR_KEY = ["feed_a", "source_id_a", "feed_b", "source_id_b"]
REVIEW_PAIR = pl.Schema(
    {**dict.fromkeys((*PAIR_KEY, "outcome", "via", "reason"), TEXT), "score": pl.Float32(), "evidence": TEXT}
)


def in_key_order(ends: pl.DataFrame) -> pl.DataFrame:
    """A pair keeps its sides when a rename changes the matcher's row order."""
    feed_a, id_a, feed_b, id_b = map(pl.col, ends.columns)
    keep = (feed_a < feed_b) | ((feed_a == feed_b) & (id_a < id_b))
    sides = ((feed_a, feed_b), (id_a, id_b), (feed_b, feed_a), (id_b, id_a))
    return ends.select(pl.when(keep).then(own).otherwise(other) for own, other in sides)
