"""From a run's snapshots and the stored listings to the listings that the run leaves.

A listing that a snapshot lacks is not gone at once: that takes a second miss, on a later day.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date

import msgspec
import polars as pl

from oneclinic.ledger.changes import deactivations_after
from oneclinic.ledger.readings import FeedReading
from oneclinic.ledger.succession import OWN_ID, Difference, Frames, RestOfFeed, compare_snapshot
from oneclinic.model.changes import among, in_one_chunk
from oneclinic.model.feeds import FeedOutcome
from oneclinic.model.listings import IS_LIVE, KEY, LIFE
from oneclinic.model.sameness import Sameness

# What this run says of a listing. Where it says nothing, as in an outage or a delta, `news` is null.
NEWS = pl.Enum(["unchanged", "updated", "inserted", "unreadable", "absent", "deleted", "removed"])
LISTED = ["unchanged", "updated", "inserted"]


@dataclass(frozen=True)
class Comparison:
    """Each snapshot beside the stored listings, before it is known which snapshots are believed."""

    differences: dict[str, Difference]
    others: pl.DataFrame  # normalized: the stored listings that this run may change, and that no row repeats


@dataclass(frozen=True)
class Intake:
    # Normalized, with `stored`, `news` and their history: the live listings that this run touches, then gone ones.
    listings: pl.DataFrame
    deactivated: pl.DataFrame
    outcomes: list[FeedOutcome]

    @property
    def live(self) -> pl.DataFrame:
        return self.listings.head(self.listings["gone_run"].null_count())

    @property
    def gone(self) -> pl.DataFrame:
        return self.listings.slice(self.listings["gone_run"].null_count())


def find_unchanged(
    sameness: Sameness, incoming: pl.DataFrame, ledger: pl.DataFrame, needed: pl.Expr
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Set `stored` on the rows that are just as stored, and pick the rows of the ledger whose text must be loaded.

    Those are the other live ones, the gone ones that may have returned, and any that are `needed` by a later stage.
    """
    if ledger.is_empty():
        return incoming.with_columns(stored=pl.lit(None, pl.UInt32)), ledger
    whole = ledger.filter(IS_LIVE, pl.col("carried").list.len() == 0).select(*KEY, "content_hash", "stored")
    same = incoming.select(*KEY, "content_hash").join(
        whole, on=[*KEY, "content_hash"], how="left", maintain_order="left"
    )["stored"]
    changed = incoming.filter(same.is_null())
    unmatched = ledger.filter(~among("stored", same.drop_nulls()))
    may_return = pl.any_horizontal(
        OWN_ID.is_in(changed.select(OWN_ID).to_series().implode()),
        among("content_hash", changed["content_hash"]),
        *(among(stored, changed[column].drop_nulls().unique()) for stored, column in sameness.neighbours.items()),
    )
    to_load = pl.concat([unmatched.filter(IS_LIVE), unmatched.filter(~IS_LIVE).filter(needed | may_return)])
    return incoming.with_columns(same), to_load


def compare_snapshots(
    sameness: Sameness,
    readings: Sequence[FeedReading],
    incoming: pl.DataFrame,
    others: pl.DataFrame,
    ledger: pl.DataFrame,
    texts: pl.DataFrame,
    normalize: Frames,
) -> Comparison:
    """`incoming` are the readings' listings in their order, and `others` the rows that `find_unchanged` picked.

    `texts` are the rows of the ledger, normalized.
    """
    was_live = ledger["gone_run"].gather(others["stored"]).is_null()
    live, gone = others.filter(was_live), others.filter(~was_live)
    compared = texts.select(sameness.compared).with_columns(ledger["listing_key"])
    may_move = _sole_bearers(sameness, live, ledger, texts)
    differences, start = {}, 0
    for reading in readings:
        assert reading.snapshot
        own, count = pl.col("feed") == reading.name, len(reading.snapshot.listings)
        kin = compared.join(reading.repeats.select("who", "listing_key"), on="listing_key")
        rest_of_feed = RestOfFeed(reading.repeats["who"], kin, reading.is_numbered, may_move)
        differences[reading.name] = compare_snapshot(
            sameness,
            reading.snapshot,
            incoming.slice(start, count),
            live.filter(own),
            gone.filter(own),
            normalize,
            rest_of_feed,
        )
        start += count
    return Comparison(differences, others)


def _sole_bearers(sameness: Sameness, some: pl.DataFrame, ledger: pl.DataFrame, texts: pl.DataFrame) -> pl.Series:
    """Of stored listings that their feeds last had: those with a name of `some`, if no other entity has it."""
    names = some.select(sameness.mover).to_series().drop_nulls()
    if names.is_empty():
        return some["stored"].clear()
    bearers = ledger.select("stored", "clinic_id", "missing_since", "gone_run").hstack(texts.select(key=sameness.mover))
    bearers = bearers.filter(IS_LIVE, among("key", names))
    return bearers.filter(pl.col("clinic_id").n_unique().over("key") == 1, pl.col("missing_since").is_null())["stored"]


def apply_snapshots(
    sameness: Sameness,
    readings: Sequence[FeedReading],
    comparison: Comparison,
    ledger: pl.DataFrame,
    deactivated: pl.DataFrame,
    *,
    held: Collection[str],
    removing: str | None,
    as_of: date,
    run_id: int,
    next_key: int,
    is_final: bool,
) -> Intake:
    """The feeds that are `held` stay as they were, and have no outcome.

    If this `is_final`, the comparison is used up, so that its rows are never in memory twice.
    """
    others, parts, were_open = comparison.others, [], [comparison.others["stored"].clear()]
    for reading in readings:
        if not (reading.snapshot and (difference := comparison.differences.get(reading.name))):
            continue
        if reading.name in held:
            parts.append(with_news(difference.unchanged.filter(~among("stored", others["stored"])), None))
        else:
            parts += [with_news(getattr(difference, news), news) for news in (*LISTED, "unreadable")]
            parts.append(with_news(difference.absent, None if reading.snapshot.partial else "absent"))
            parts.append(with_news(difference.deleted, "deleted"))
            were_open.append(difference.replaced.filter(~sameness.closed)["stored"])
            deactivated = deactivations_after(deactivated, reading, difference, run_id)
    spoken_for = pl.concat([others["stored"].clear(), *(part["stored"].drop_nulls() for part in parts)])
    rest = others.filter(~among("stored", spoken_for))
    leaving = pl.col("feed").eq_missing(removing)
    parts += [with_news(rest.filter(~leaving), None), with_news(rest.filter(leaving), "removed")]

    listings = pl.concat(parts, how="diagonal", rechunk=False)
    if is_final:
        parts, difference = [], None
        comparison.differences.clear()
    listings = with_history(in_one_chunk(listings), ledger, sameness.closed, pl.concat(were_open), as_of, run_id)
    listings = live_first(with_listing_keys(listings, next_key, run_id))
    outcomes = [
        _counted(sameness, reading, listings) if reading.has_news else reading.without_news()
        for reading in readings
        if reading.name not in held
    ]
    return Intake(listings, deactivated.filter(~leaving), outcomes)


def live_first(listings: pl.DataFrame) -> pl.DataFrame:
    return listings.sort(~IS_LIVE, maintain_order=True) if listings["gone_run"].count() else listings


def _counted(sameness: Sameness, reading: FeedReading, listings: pl.DataFrame) -> FeedOutcome:
    news, waiting_since = pl.col("news"), pl.col("missing_since").filter(IS_LIVE)
    is_missing = news.is_in(["absent", "deleted"])
    grown = IS_LIVE.cast(pl.Int64) - pl.col("was_live")
    sizes = {"listings": grown} | {
        kind.counted_in: grown.filter(kind.is_listing) for kind in sameness.kinds if kind.counted_in
    }
    counts = (
        listings.lazy()
        .filter(pl.col("feed") == reading.name)
        .select(
            **{name: (news == name).sum() for name in ("inserted", "updated", "unchanged")},
            missing=is_missing.sum(),
            gone=(is_missing & ~IS_LIVE).sum(),
            new_source_ids=((news == "updated") & (pl.col("source_id") != pl.col("source_id_was"))).sum(),
            **{name: growth.sum() + getattr(reading.before, name) for name, growth in sizes.items()},
            waiting=waiting_since.count(),
            waiting_since=waiting_since.min(),
        )
        .collect()
        .row(0, named=True)
    )
    counts["unchanged"] += len(reading.repeats)
    totals = {key: counts.pop(key) for key in (*sizes, "waiting", "waiting_since")}
    return reading.accepted(msgspec.structs.replace(reading.before, **totals), **counts)


def with_news(listings: pl.DataFrame, news: str | None) -> pl.DataFrame:
    return listings.with_columns(news=pl.lit(news, NEWS))


def with_history(
    listings: pl.DataFrame, ledger: pl.DataFrame, closed: pl.Expr, were_open: pl.Series, as_of: date, run_id: int
) -> pl.DataFrame:
    """Add the columns of LIFE as this run leaves them, and the ledger's others as they are stored.

    `was_live` and `source_id_was` say where the listing stood before. `were_open` are rows of the ledger.
    """
    carried = listings.get_column("carried", default=pl.Series("carried", [None], LIFE["carried"]))
    listings = listings.drop("carried", strict=False)
    stored = ledger.select(
        pl.exclude(listings.columns), source_id_was="source_id", hash_was="content_hash", was_live=IS_LIVE
    ).select(pl.all().gather(listings["stored"]))
    news = pl.col("news")
    listed, absent = news.is_in(LISTED), news == "absent"
    leaves = (absent & (pl.col("missing_since") < as_of)) | news.is_in(["deleted", "removed"])
    has_news = (
        listed & pl.col("stored").is_not_null() & ((pl.col("content_hash") != pl.col("hash_was")) | ~pl.col("was_live"))
    )
    listings = listings.hstack(stored).with_columns(
        pl.col("was_live").fill_null(False),
        first_run=pl.col("first_run").fill_null(run_id),
        changed_run=pl.when(has_news).then(run_id).otherwise("changed_run"),
        closed_run=pl.when(listed & ~closed)
        .then(None)
        .when(listed & among("stored", were_open))
        .then(run_id)
        .otherwise("closed_run"),
        missing_since=pl.when(listed | (news == "unreadable"))
        .then(None)
        .when(absent)
        .then(pl.col("missing_since").fill_null(as_of))
        .otherwise("missing_since"),
        gone_run=pl.when(listed)
        .then(None)
        .when(leaves)
        .then(pl.col("gone_run").fill_null(run_id))
        .otherwise("gone_run"),
        gone_reason=pl.when(listed)
        .then(None)
        .when(leaves)
        .then(news.cast(pl.String).replace(["absent", "deleted"], "delisted"))
        .otherwise("gone_reason"),
        unreadable=(news == "unreadable").fill_null(pl.col("unreadable")).fill_null(False),
        carried=pl.when(listed).then(pl.lit(carried)).otherwise("carried").fill_null([]),
    )
    return listings.drop("hash_was")


def with_listing_keys(listings: pl.DataFrame, next_key: int, run_id: int) -> pl.DataFrame:
    """New keys are given in order of name, so that the order of feeds and rows changes nothing."""
    if len(new := listings["listing_key"].is_null().arg_true()):
        in_order = new.gather(listings.select(KEY)[new].select(pl.arg_sort_by(KEY)).to_series())
        keys = pl.int_range(next_key, next_key + len(new), eager=True)
        listings = listings.with_columns(listings["listing_key"].scatter(in_order, keys))
    news = pl.col("news")
    return with_displaced_ids(
        listings, news.is_in(["updated", "inserted"]), ~news.is_in(LISTED).fill_null(False), run_id
    )


def with_displaced_ids(listings: pl.DataFrame, arrives: pl.Expr, yields: pl.Expr, run_id: int) -> pl.DataFrame:
    """A stored listing that `yields` its id to one that `arrives` keeps it with a suffix, so that ids stay unique."""
    holders, others = (listings.select(pl.col(*KEY, "listing_key").filter(chosen)) for chosen in (arrives, yields))
    if (keys := others.join(holders, on=KEY, how="semi")["listing_key"]).is_empty():
        return listings
    displaced = among("listing_key", keys)
    return listings.with_columns(pl.when(displaced).then(pl.col("source_id") + f"~{run_id}").otherwise("source_id"))
