"""The listings and feeds of an earlier run, as the start of a new one."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
import polars as pl

from oneclinic.ledger.guards import replacing_problems
from oneclinic.ledger.intake import live_first, with_displaced_ids, with_news
from oneclinic.model.changes import Rewrite
from oneclinic.model.feeds import FeedOutcome, FeedState, FeedSummary
from oneclinic.model.listings import IS_LIVE


def restored_listings(earlier: pl.DataFrame, later: pl.DataFrame, ledger: pl.DataFrame, run_id: int) -> pl.DataFrame:
    """`earlier` are whole listings as they were. `later` are those that have come since: they leave, but stay known."""
    undone = later.with_columns(gone_run=pl.col("gone_run").fill_null(run_id), gone_reason=pl.lit("undone"))
    listings = pl.concat(
        [earlier.with_columns(is_later=False), undone.with_columns(is_later=True)], how="vertical_relaxed"
    )
    listings = with_displaced_ids(listings, ~pl.col("is_later"), pl.col("is_later"), run_id).drop("is_later")
    listings = listings.join(ledger.select("listing_key", "stored"), on="listing_key", maintain_order="left")
    return live_first(with_news(listings, None).with_columns(was_live=IS_LIVE, source_id_was="source_id"))


def restored_feeds(
    earlier: Mapping[str, FeedState],
    since: Mapping[str, Sequence[FeedState]],
    ledger: pl.DataFrame,
    listings: pl.DataFrame,
    run_id: int,
) -> tuple[list[FeedOutcome], list[Rewrite]]:
    """`since` are each feed's states after the run that is returned to, up to the present."""
    counts = _counts(ledger, listings)
    outcomes = []
    for name in sorted(earlier.keys() | since.keys()):
        states = since.get(name, ())
        state = earlier.get(name) or FeedState(name=name, max_age=states[-1].max_age)
        undone = {each.source_version for each in states if each.source_version} - {state.source_version}
        if name not in earlier and not undone:
            continue
        # Its problem rows were those of an undone reading, so the next is read whatever its bytes.
        watch = msgspec.structs.replace(state.watch, undone=sorted({*state.watch.undone, *undone}), problems=None)
        state = msgspec.structs.replace(
            state, watch=watch, source_digest=None, reading=None, status="ok", problem=None, hold=None
        )
        summary = FeedSummary(name=name, status="restored", source_version=state.source_version, **counts.get(name, {}))
        outcomes.append(FeedOutcome(state, summary))
    return outcomes, [replacing_problems(name, pl.DataFrame(), run_id) for name in sorted(since)]


def _counts(ledger: pl.DataFrame, listings: pl.DataFrame) -> dict[str, dict[str, Any]]:
    now = ledger.select(pl.col("content_hash", "source_id", "gone_run").gather(listings["stored"]).name.suffix("_now"))
    is_there = pl.col("gone_run_now").is_null()
    differs = (pl.col("content_hash") != pl.col("content_hash_now")) | (pl.col("source_id") != pl.col("source_id_now"))
    counts = (
        listings.select("feed", "content_hash", "source_id", "gone_run")
        .hstack(now)
        .group_by("feed")
        .agg(
            attempted=IS_LIVE.sum(),
            inserted=(IS_LIVE & ~is_there).sum(),
            updated=(IS_LIVE & is_there & differs).sum(),
            unchanged=(IS_LIVE & is_there & ~differs).sum(),
            gone=(~IS_LIVE & is_there).sum(),
        )
    )
    return {row.pop("feed"): row for row in counts.iter_rows(named=True)}
