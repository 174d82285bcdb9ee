"""The columns of a pair of listings."""

import polars as pl

from oneclinic.model.listings import TEXT

PAIR_NAMES = ["feed_a", "source_id_a", "feed_b", "source_id_b"]
PAIR_KEYS = ["key_a", "key_b"]
LINK = pl.Schema(
    {**dict.fromkeys((*PAIR_NAMES, "outcome", "via", "reason"), TEXT), "score": pl.Float32(), "evidence": TEXT}
)
REVIEW_PAIR = pl.Schema({**LINK, **dict.fromkeys((*PAIR_KEYS, "rival_key"), pl.Int64())})
# A question for a reviewer that does not come from the matcher. The two keys are equal if it is about one listing.
QUESTION = pl.Schema({**dict.fromkeys(PAIR_KEYS, pl.Int64()), "outcome": TEXT, "reason": TEXT})


def in_key_order(ends: pl.DataFrame) -> pl.DataFrame:
    """A pair keeps its sides when a rename changes the matcher's row order."""
    feed_a, id_a, feed_b, id_b = map(pl.col, ends.columns)
    keep = (feed_a < feed_b) | ((feed_a == feed_b) & (id_a < id_b))
    sides = ((feed_a, feed_b), (id_a, id_b), (feed_b, feed_a), (id_b, id_a))
    return ends.select(pl.when(keep).then(own).otherwise(other) for own, other in sides)


def named_ends(a: pl.DataFrame, b: pl.DataFrame) -> pl.DataFrame:
    """PAIR_NAMES in key order, from each side's `feed` and `source_id`."""
    return in_key_order(a.rename(lambda name: f"{name}_a").hstack(b.rename(lambda name: f"{name}_b")))


def with_ends(pairs: pl.DataFrame, listings: pl.DataFrame, *columns: str) -> pl.DataFrame:
    """Add `columns` of each side's listing, as `_a` and `_b`. The pairs name their listings, or give their keys."""
    by = ["feed", "source_id"] if PAIR_NAMES[0] in pairs.columns else ["key"]
    listings = listings.with_columns(key="listing_key").select(*by, *columns)
    for side in ("_a", "_b"):
        ends = listings.select(pl.all().name.suffix(side))
        pairs = pairs.join(ends, on=[name + side for name in by], maintain_order="left")
    return pairs
