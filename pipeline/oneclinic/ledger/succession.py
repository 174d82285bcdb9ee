"""One snapshot against its feed's stored listings: which row continues which, and which are missing."""

from dataclasses import dataclass

import polars as pl

from oneclinic.model.changes import side_by_side
from oneclinic.model.listings import Snapshot
from oneclinic.model.same_clinic import another_clinic, pair_off

_NO_PAIRS = pl.DataFrame(schema={"who": pl.UInt32, "who_was": pl.UInt32})


@dataclass(frozen=True)
class Difference:
    """Normalized listings. `stored` points at the row of the ledger that each continues."""

    unchanged: pl.DataFrame
    updated: pl.DataFrame
    inserted: pl.DataFrame  # `stored` is null, unless the listing was gone and has returned
    replaced: pl.DataFrame  # what `updated` said before
    unreadable: pl.DataFrame  # stored listings whose rows were rejected
    absent: pl.DataFrame  # stored listings that the snapshot lacks


def compare_snapshot(snapshot: Snapshot, rows: pl.DataFrame, live: pl.DataFrame, gone: pl.DataFrame) -> Difference:
    """`rows` are the snapshot's listings, with `stored` set where id and content are as stored.

    `live` are the feed's other live listings, and `gone` its former listings whose ids are in `rows`.
    """
    rows = rows.with_row_index("who")
    unchanged, fresh = rows.filter(pl.col("stored").is_not_null()), rows.filter(pl.col("stored").is_null())
    live = live.with_columns(who="stored")
    pairs = _by_id(fresh, live) if snapshot.partial else _successions(fresh, live, rows)
    updated = _continuing(fresh, pairs)
    inserted = fresh.filter(~pl.col("who").is_in(pairs["who"].implode()))
    returns = _by_id(inserted, gone.with_columns(who="stored"), only_same_clinic=True)
    was_replaced = pl.col("stored").is_in(pairs["who_was"].implode())
    left = live.filter(~was_replaced)
    was_rejected = _among_rejects(left, snapshot.rejects)
    return Difference(
        unchanged=unchanged.drop("who"),
        updated=updated.drop("who"),
        inserted=_continuing(inserted, returns, keep_others=True).drop("who"),
        replaced=live.filter(was_replaced).drop("who"),
        unreadable=left.filter(was_rejected).drop("who"),
        absent=left.filter(~was_rejected).drop("who"),
    )


def _successions(fresh: pl.DataFrame, live: pl.DataFrame, rows: pl.DataFrame) -> pl.DataFrame:
    """Content outranks the id, which may be regenerated for each export or be a row number in disguise."""
    found = [_NO_PAIRS]
    for match in (
        _by_content,
        lambda now, was: _by_id(now, was, only_same_clinic=True),
        lambda now, was: pair_off(now, was, rows),
        _by_id,
    ):
        if fresh.is_empty() or live.is_empty():
            break
        pairs = match(fresh, live)
        found.append(pairs)
        fresh = fresh.join(pairs, on="who", how="anti")
        live = live.join(pairs, left_on="who", right_on="who_was", how="anti")
    return pl.concat(found)


def _by_content(now: pl.DataFrame, was: pl.DataFrame) -> pl.DataFrame:
    twin = pl.col("source_id").rank("ordinal").over("content_hash")
    now, was = (side.select("who", "content_hash", twin=twin) for side in (now, was))
    return side_by_side(now, was, ["content_hash", "twin"]).select("who", "who_was")


def _by_id(now: pl.DataFrame, was: pl.DataFrame, *, only_same_clinic: bool = False) -> pl.DataFrame:
    if was.is_empty():
        return _NO_PAIRS
    pairs = side_by_side(now, was, ["source_id"])
    return (pairs.filter(~another_clinic()) if only_same_clinic and len(pairs) else pairs).select("who", "who_was")


def _continuing(rows: pl.DataFrame, pairs: pl.DataFrame, *, keep_others: bool = False) -> pl.DataFrame:
    if pairs.is_empty():
        return rows if keep_others else rows.clear()
    joined = rows.join(pairs, on="who", how="left" if keep_others else "inner")
    return joined.with_columns(stored="who_was").drop("who_was")


def _among_rejects(listings: pl.DataFrame, rejects: pl.DataFrame) -> pl.Series:
    """A rejected row is known by its id. In a feed without ids, its street or else its NPI or phone must do."""
    own_id = pl.col("source_id").str.replace(r"(~[0-9a-f]{16})+$", "")
    found = own_id.is_in(rejects["source_id"].drop_nulls().implode())
    unnamed = rejects.filter(pl.col("source_id").is_null())
    if "street" in unnamed.columns:
        trace = pl.coalesce(pl.concat_str("street", pl.col("zip").fill_null(""), separator="\0"), "npi", "phone")
        found |= trace.is_in(unnamed.select(trace).to_series().drop_nulls().implode()).fill_null(False)
    return listings.select(found).to_series()
