"""Decisions follow their listings to new source ids, and lapse when a listing becomes another clinic."""

from collections.abc import Callable, Sequence

import msgspec
import polars as pl

from oneclinic.model.changes import side_by_side
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.listings import FIELDS, KEY
from oneclinic.model.pair_columns import PAIR_KEY
from oneclinic.model.pairs import ListingRef
from oneclinic.model.same_clinic import another_clinic


def follow_decisions(
    decisions: Sequence[StoredDecision], listings: pl.DataFrame, normalize: Callable[[pl.DataFrame], pl.DataFrame]
) -> list[StoredDecision]:
    """`listings` are tonight's, with `source_id_was`."""
    if not decisions:
        return []
    sides = pl.DataFrame(
        [
            {**fingerprint, "feed": ref.feed, "source_id_was": ref.source_id, "decision_id": each.decision_id}
            for each in decisions
            for ref, fingerprint in ((each.a, each.fingerprint_a), (each.b, each.fingerprint_b))
        ],
        schema={**FIELDS, "feed": pl.String, "source_id_was": pl.String, "decision_id": pl.Int64},
    )
    pairs = side_by_side(listings, normalize(sides), ["feed", "source_id_was"])
    lapsed = set(pairs.filter(pl.col("gone_run").is_null() & another_clinic())["decision_id_was"])
    moved = {ListingRef(feed, was): now for feed, now, was in pairs.select(*KEY, "source_id_was").iter_rows()}
    return [
        msgspec.structs.replace(
            each,
            source_id_a=moved.get(each.a, each.source_id_a),
            source_id_b=moved.get(each.b, each.source_id_b),
            ended="lapsed" if each.decision_id in lapsed else each.ended,
        )
        for each in decisions
    ]


def lapsed_pairs(decisions: Sequence[StoredDecision], live: pl.DataFrame) -> pl.DataFrame:
    """For the review queue, for as long as both listings are live."""
    rows = [
        (*each.a, *each.b, "lapsed", f"a reviewer's {each.verdict} lapsed, because a listing became another clinic")
        for each in decisions
        if each.ended
    ]
    pairs = pl.DataFrame(rows, schema=dict.fromkeys([*PAIR_KEY, "outcome", "reason"], pl.String), orient="row")
    for side in (PAIR_KEY[:2], PAIR_KEY[2:]) if rows else ():
        pairs = pairs.join(live.select(KEY), left_on=side, right_on=KEY, how="semi")
    return pairs
