"""One snapshot against its feed's stored listings: which row continues which, and which are missing.

A feed's id is only evidence. It may be regenerated for each export, be a row number, or be given to a stranger.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import polars as pl

from oneclinic.model.changes import among, side_by_side
from oneclinic.model.listings import SITE_SUFFIX, Snapshot
from oneclinic.model.sameness import HINT, Sameness, pair_corrected, pair_moved, pair_off

Frames = Callable[[pl.DataFrame], pl.DataFrame]
Match = Callable[[pl.DataFrame, pl.DataFrame], pl.DataFrame]  # rows and stored listings -> `who`, `who_was`

_NO_PAIRS = pl.DataFrame(schema={"who": pl.UInt32, "who_was": pl.UInt32})
# The id as the feed wrote it, without what sets apart its several sites or a listing that has lost it.
OWN_ID = pl.col("source_id").str.replace(f"(?:{SITE_SUFFIX}|~[0-9]+)+$", "").str.to_uppercase()
_ROW_NUMBER_GAPS = 1.25
_ROW_NUMBER_HINT = HINT / 4  # it only breaks a tie
_MOST_NAMESAKES = 200


@dataclass(frozen=True)
class Difference:
    """Normalized listings. `stored` points at the row of the ledger that each continues."""

    unchanged: pl.DataFrame
    updated: pl.DataFrame
    inserted: pl.DataFrame  # `stored` is null, unless the listing was gone and has returned
    replaced: pl.DataFrame  # what `updated` and the returned said before
    unreadable: pl.DataFrame  # stored listings whose rows were rejected
    absent: pl.DataFrame  # stored listings that the snapshot lacks
    deleted: pl.DataFrame  # those that a delta says are gone
    new_at_the_end: int  # how many of its last rows continue nothing


@dataclass(frozen=True)
class RestOfFeed:
    """What is known of the rest of the feed."""

    repeats: pl.Series  # the places of the snapshot's rows that only repeat a listing
    kin: pl.DataFrame  # normalized, with `who`: at least those of them that share a key with a row in doubt
    is_numbered: bool  # the feed's ids are row numbers
    may_move: pl.Series  # its stored listings that the last snapshot had, and whose name no other entity has


def compare_snapshot(
    sameness: Sameness,
    snapshot: Snapshot,
    rows: pl.DataFrame,
    live: pl.DataFrame,
    gone: pl.DataFrame,
    normalize: Frames,
    rest: RestOfFeed,
) -> Difference:
    """`rows` are the snapshot's listings, with their place `who`, and `stored` set where id and content are as stored.

    `live` are the feed's other live listings, and `gone` those of its former listings that may have returned.
    """
    unchanged, fresh = rows.filter(pl.col("stored").is_not_null()), rows.filter(pl.col("stored").is_null())
    live, gone = (side.with_columns(who="stored") for side in (live, gone))
    pairs = _successions(sameness, fresh, live, gone, rows, rest, is_delta=snapshot.partial)
    replaced = pl.concat([live, gone]).filter(among("stored", pairs["who_was"])).drop("who")
    continuing = fresh.drop("stored").join(pairs.rename({"who_was": "stored"}), on="who", maintain_order="left")
    continuing = _completed(sameness, continuing.select(fresh.columns), replaced, normalize, is_delta=snapshot.partial)
    as_stored = among("stored", continuing.join(live, on=["stored", "source_id", "content_hash"], how="semi")["stored"])
    was_live = among("stored", live["stored"])
    new = fresh.filter(~among("who", pairs["who"]))
    left = live.filter(~among("stored", pairs["who_was"])).drop("who")
    is_deleted = snapshot.deletes(pl.col("source_id"))
    deleted, left = left.filter(is_deleted), left.filter(~is_deleted)
    was_rejected = _among_rejects(sameness, left, snapshot.rejects)
    known = pl.concat([unchanged["who"], pairs["who"], rest.repeats])
    up_to_last_known = known.to_frame().select((pl.first().max() + 1).fill_null(0)).item()
    return Difference(
        unchanged=pl.concat([unchanged, continuing.filter(as_stored)], how="diagonal").drop("who"),
        updated=continuing.filter(was_live & ~as_stored).drop("who"),
        inserted=pl.concat([new, continuing.filter(~was_live)], how="diagonal").drop("who"),
        replaced=replaced,
        unreadable=left.filter(was_rejected),
        absent=left.filter(~was_rejected),
        deleted=deleted,
        new_at_the_end=len(rows) + len(rest.repeats) - up_to_last_known,
    )


def _successions(
    sameness: Sameness,
    fresh: pl.DataFrame,
    live: pl.DataFrame,
    gone: pl.DataFrame,
    rows: pl.DataFrame,
    rest: RestOfFeed,
    *,
    is_delta: bool,
) -> pl.DataFrame:
    """Content outranks the id, and a live listing a gone one."""
    if fresh.is_empty() or (live.is_empty() and gone.is_empty()):
        return _NO_PAIRS
    everyone = pl.concat(side.select("who", *sameness.compared) for side in (rows, rest.kin))
    if is_delta:
        # The listings that a delta leaves out are still there. One that a row updates must not count as its rival.
        others = live.filter(~OWN_ID.is_in(_own_ids(fresh)))
        for key in (sameness.own_key, *sameness.weak_keys):
            others = others.join(fresh, on=list(key), how="anti")
        everyone = pl.concat([everyone, others.select(pl.col("who") + len(rows), *sameness.compared)])
    have_shifted = _have_shifted(fresh, live)
    counts_its_own_rows = is_delta and rest.is_numbered and are_row_numbers(rows["source_id"])
    hint = 0 if have_shifted else _ROW_NUMBER_HINT if rest.is_numbered else HINT
    by_id = partial(_by_id, sameness, everyone=everyone, hint=hint)
    by_keys = partial(pair_off, sameness, everyone=everyone, hint=HINT)
    by_own_key = partial(pair_off, replace(sameness, keys=(), weak_keys=()), everyone=everyone, hint=0)

    def in_doubt(match: Match) -> Match:
        """In a delta, a row under an id that is new to the feed is one more listing, unless ids are row numbers."""
        if not is_delta or counts_its_own_rows:
            return match
        return lambda now, was: match(now.filter(OWN_ID.is_in(_own_ids(live))), was)

    movers = live.filter(among("stored", rest.may_move))
    steps: list[tuple[pl.DataFrame, Match]] = [
        (live, in_doubt(_by_content)),
        # Before the id, which may be the wrong identifier itself, and have gone to its owner.
        (live, in_doubt(partial(pair_corrected, sameness, everyone=everyone))),
        # An id that only counts rows may fall by chance on a person's other role, or a chain's other site.
        *([(live, in_doubt(by_own_key))] if have_shifted or counts_its_own_rows else []),
        (live, by_id),
        (live, in_doubt(by_keys)),
        (gone, _by_content),
        (gone, by_id),
        (gone, partial(by_keys, hint=-HINT)),  # after a gap, a door and phone may well be a successor's
        # What a delta leaves out has not left.
        *([] if is_delta else [(movers, partial(pair_moved, sameness, everyone=everyone))]),
    ]
    found = _NO_PAIRS
    for stored, match in steps:
        now, was = fresh.filter(~among("who", found["who"])), stored.filter(~among("who", found["who_was"]))
        if len(now) and len(was):
            found = pl.concat([found, match(now, was)])
    return found


def _own_ids(listings: pl.DataFrame) -> pl.Series:
    return listings.select(OWN_ID).to_series().implode()


def are_row_numbers(ids: pl.Series, count: int | None = None) -> bool:
    """Whether they could number that many rows, by default their own."""
    numbers = ids.str.replace("~.*", "").cast(pl.Int64, strict=False)
    most = _ROW_NUMBER_GAPS * (count or len(ids)) + 1
    return len(ids) > 0 and not numbers.has_nulls() and bool(numbers.is_between(0, most).all())


def _have_shifted(fresh: pl.DataFrame, live: pl.DataFrame) -> bool:
    """Whether several rows have come, as they were, under the ids of others."""
    moved = fresh.filter(among("source_id", live["source_id"]), among("content_hash", live["content_hash"]))
    return len(moved.join(live, on=["source_id", "content_hash"], how="anti")) > 1


def _by_content(now: pl.DataFrame, was: pl.DataFrame) -> pl.DataFrame:
    twin = pl.col("source_id").rank("ordinal").over("content_hash")
    now, was = (side.select("who", "content_hash", twin=twin) for side in (now, was))
    return side_by_side(now, was, ["content_hash", "twin"]).select("who", "who_was")


def _by_id(
    sameness: Sameness, now: pl.DataFrame, was: pl.DataFrame, *, everyone: pl.DataFrame, hint: float
) -> pl.DataFrame:
    """Where one id stands for several sites, each row takes the listing that is most like it."""
    now, was = (side.select("who", "source_id", *sameness.compared, id=OWN_ID) for side in (now, was))
    # An id that very many rows share is a filler, which says nothing without its suffix.
    fillers = pl.concat(side.filter(pl.len().over("id") > _MOST_NAMESAKES)["id"] for side in (now, was))
    now, was = (
        side.with_columns(id=pl.when(among("id", fillers)).then("source_id").otherwise("id")) for side in (now, was)
    )
    pairs = side_by_side(now, was, ["id"])
    if pairs.is_empty():
        return _NO_PAIRS
    # The id itself breaks ties. Among namesakes it is no hint, as it cannot tell them apart.
    is_exact = pl.col("source_id") == pl.col("source_id_was")
    is_sole = pl.col("who").is_unique() & pl.col("who_was").is_unique()
    pairs = pairs.with_columns(score=sameness.likeness(pairs, everyone))
    pairs = pairs.filter(pl.col("score") + hint * (is_exact | is_sole) > 0).with_columns(pl.col("score") + is_exact / 8)
    best = pairs.filter(*(pl.col("score") == pl.col("score").max().over(side) for side in ("who", "who_was")))
    return best.filter(is_sole).select("who", "who_was")


def _completed(
    sameness: Sameness, rows: pl.DataFrame, replaced: pl.DataFrame, normalize: Frames, *, is_delta: bool
) -> pl.DataFrame:
    """A row that has lost its place keeps the last one known, or it could no longer be matched. `carried` says so."""
    pairs = side_by_side(rows, replaced, ["stored"])
    if is_delta:
        # One row of an id that has several sites must not take the bare id from the others.
        has_site = pl.col("source_id_was").str.contains(f"{SITE_SUFFIX}$") & ~pl.col("source_id").str.contains("~")
        pairs = pairs.with_columns(pl.when(has_site).then("source_id_was").otherwise("source_id").alias("source_id"))
    is_bare = sameness.lost_place.fill_null(False)
    whole, bare = pairs.filter(~is_bare).select(rows.columns), pairs.filter(is_bare)
    if bare.is_empty():
        return whole

    def has(column: str) -> pl.Expr:
        return (
            pl.col(column).list.len() > 0 if isinstance(pairs.schema[column], pl.List) else pl.col(column).is_not_null()
        )

    fields = (*sameness.place_fields, *(sameness.other_fields if is_delta else ()))
    lacks = {name: ~has(name) & has(f"{name}_was") for name in fields}
    bare = bare.with_columns(
        *(pl.when(lacking).then(f"{name}_was").otherwise(name).alias(name) for name, lacking in lacks.items()),
        carried=pl.concat_list(
            pl.when(lacking).then(pl.lit(name)) for name, lacking in lacks.items()
        ).list.drop_nulls(),
    )
    return pl.concat([whole, normalize(bare.select(*rows.columns, "carried"))], how="diagonal")


def _among_rejects(sameness: Sameness, listings: pl.DataFrame, rejects: pl.DataFrame) -> pl.Series:
    """A rejected row is known by its id, or in a feed without ids by its trace."""
    own_id = pl.col("source_id").str.replace(f"({SITE_SUFFIX})+$", "")
    found = own_id.is_in(rejects["source_id"].drop_nulls().implode())
    unnamed = rejects.filter(pl.col("source_id").is_null())
    if set(sameness.trace.meta.root_names()) <= set(unnamed.columns):
        traces = unnamed.select(sameness.trace).to_series().drop_nulls()
        found |= sameness.trace.is_in(traces.implode()).fill_null(False)
    return listings.select(found).to_series()
