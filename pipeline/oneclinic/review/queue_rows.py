"""The rows of the review queue that a sync writes."""

import polars as pl

from oneclinic.model.changes import Rewrite, differs, side_by_side
from oneclinic.model.pair_columns import PAIR_KEY, REVIEW_PAIR, in_key_order

# Word counts shift a little every night, and with them every score.
_SCORE_DRIFT = 0.25


def review_queue(*pairs: pl.DataFrame) -> pl.DataFrame:
    """One row for a pair, from the first frame that has it, with its sides in key order."""
    queue = pl.concat([REVIEW_PAIR.to_frame(), *pairs], how="diagonal_relaxed").cast(REVIEW_PAIR)
    queue = queue.with_columns(*in_key_order(queue.select(PAIR_KEY)), pl.col("evidence").fill_null("{}"))
    return queue.unique(PAIR_KEY, keep="first")


def review_changes(queue: pl.DataFrame, stored: pl.DataFrame) -> Rewrite:
    current = side_by_side(queue, stored, PAIR_KEY).filter(
        ~differs("outcome"),
        ~differs("reason"),
        ~differs("score") | ((pl.col("score") - pl.col("score_was")).abs() < _SCORE_DRIFT),
    )
    delete, insert = (side.join(current, on=PAIR_KEY, how="anti") for side in (stored, queue))
    return Rewrite("review_pair", delete.select(PAIR_KEY), insert)
