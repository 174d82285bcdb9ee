"""Choosing among a clinic's listings, for all clinics at once.

The frames here hold listings in order of clinic, feed and source id, numbered by `row`. `clinic` and `voter` (the
feed) are small integers, and whatever is grouped or ranked is packed with `clinic` into one 64-bit number. Those
numbers are nearly in order already, so they sort many times faster than texts or several columns would.
"""

from collections.abc import Sequence

import numpy as np
import polars as pl

# A closed listing is older news than any other, so its values are used only where there are no others.
CLOSED = pl.col("closed")

# So are those of a stale or dormant feed, where a fresh one lists the clinic.
DATED = pl.col("dated")

# How highly the settings prefer the listing's feed for the field in question; 0 if not at all.
FAVOUR = pl.col("favour")
VOTER = ("row", "clinic", "voter", "closed", "dated", "favour")

# What makes a value better, most important first, each with the name that lineage gives it.
Merits = list[tuple[pl.Expr, str]]
PREFERRED = "preferred feed"
CURRENT: Merits = [(FAVOUR, PREFERRED), (~CLOSED, "open listing"), (~DATED, "fresh feed")]
MOST_FEEDS = (pl.col("support"), "most feeds")

_VALUE_BITS = 40


def ballots(listings: pl.DataFrame) -> pl.DataFrame:
    """From listings in that order. `position` is a listing's among its clinic's sources."""
    feeds = pl.Enum(listings["feed"].unique().sort())
    rows = listings.with_row_index("row").with_columns(
        clinic=pl.col("clinic_id").rle_id(),
        voter=pl.col("feed").cast(feeds).to_physical(),
        closed="outdated",
        favour=pl.lit(0, pl.UInt16),
    )
    rows = rows.with_columns(position=(pl.col("row") - pl.when(_IS_FIRST).then("row").forward_fill()))
    return rows.with_columns(DATED & ~(DATED | CLOSED).all().over("clinic")) if rows["dated"].any() else rows


def favouring(listings: pl.DataFrame, feeds: Sequence[str]) -> pl.DataFrame:
    """A preference is for what a feed says now, so it does not cover a closed listing or a stale feed."""
    if not feeds:
        return listings
    ranks = {feed: len(feeds) - place for place, feed in enumerate(feeds)}
    favour = pl.col("feed").replace_strict(ranks, default=0, return_dtype=pl.UInt16)
    return listings.with_columns(favour=favour * ~(CLOSED | pl.col("stale")))


def group_of(*values: str | pl.Expr) -> pl.Expr:
    """A number that a clinic's rows share when they agree on `values`."""
    digest = pl.lit(0, pl.UInt64)
    for seed, value in enumerate(values):
        digest ^= (pl.col(value) if isinstance(value, str) else value).hash(seed)
    return pl.col("clinic").cast(pl.UInt64) * (1 << _VALUE_BITS) + digest // (1 << 64 - _VALUE_BITS)


def with_group(rows: pl.DataFrame, *values: str | pl.Expr) -> pl.DataFrame:
    """Add `group`, and `support`: how many feeds give the group an open and fresh listing."""
    groups, voters, counts = (
        column.to_numpy() for column in rows.select(group_of(*values), "voter", counts=~CLOSED & ~DATED)
    )
    order = np.argsort(groups, kind="stable")
    numbers = np.cumsum(_starts(groups[order]))
    counted = np.flatnonzero(counts[order])
    votes = numbers[counted][_starts(numbers[counted]) | _starts(voters[order[counted]])]
    support = np.empty(len(rows), np.uint32)
    support[order] = np.bincount(votes, minlength=len(rows) + 1)[numbers]
    return rows.with_columns(pl.Series("group", groups), pl.Series("support", support))


def _starts(values: np.ndarray) -> np.ndarray:
    starts = np.ones(len(values), bool)
    starts[1:] = values[1:] != values[:-1]
    return starts


def ranked(rows: pl.DataFrame, *merits: pl.Expr) -> pl.DataFrame:
    """Each clinic's rows, best first. Greater is better, and earlier merits count first; ties keep their order."""
    if rows.is_empty():
        return rows
    keys, bits = [np.zeros(len(rows), np.uint64)], 0
    for merit in rows.select(
        *(merit.alias(str(place)) for place, merit in reversed(list(enumerate(merits)))), "clinic"
    ):
        values = merit.fill_null(strategy="zero").to_numpy().astype(np.uint64)
        values = values if merit.name == "clinic" else values.max() - values
        width = int(values.max()).bit_length()
        if bits + width > 64:
            keys, bits = [*keys, np.zeros(len(rows), np.uint64)], 0
        if width:
            keys[-1] |= values << np.uint64(bits)
            bits += width
    order = np.argsort(keys[0], kind="stable") if len(keys) == 1 else np.lexsort(keys)
    return rows[order].set_sorted("clinic")


_IS_FIRST = pl.col("clinic").ne_missing(pl.col("clinic").shift())


def winners(rows: pl.DataFrame) -> pl.DataFrame:
    """The first row of each clinic."""
    return rows.filter(_IS_FIRST)


def spread(choices: pl.DataFrame, clinics: pl.Series) -> pl.DataFrame:
    """The row of `choices` for each of `clinics`, or nulls: a left join on `clinic`, with no hashing."""
    wanted, held = clinics.to_numpy(), choices["clinic"].to_numpy()
    if np.array_equal(wanted, held):
        return choices.drop("clinic")
    places = np.full(max(wanted.max(initial=0), held.max(initial=0)) + 1, -1, np.int32)
    places[held] = np.arange(len(held))
    return choices.drop("clinic").select(pl.all().gather(pl.Series(places[wanted]).cast(pl.UInt32, strict=False)))


def without_outvoted_closed(rows: pl.DataFrame) -> pl.DataFrame:
    """Drop the closed listings of each clinic that has another."""
    return rows.filter(~CLOSED | CLOSED.all().over("clinic")) if rows["closed"].any() else rows


def most_favoured(rows: pl.DataFrame) -> pl.DataFrame:
    return rows.filter(FAVOUR.max().over("clinic") == FAVOUR) if rows["favour"].max() else rows


def most_current(rows: pl.DataFrame) -> pl.DataFrame:
    """For a list, the rows that `CURRENT` puts first."""
    rows = without_outvoted_closed(most_favoured(rows))
    return rows.filter(~DATED | DATED.all().over("clinic")) if rows["dated"].any() else rows


def gathered(rows: pl.DataFrame, *columns: str) -> pl.DataFrame:
    """Each clinic's values as lists, in the order of the rows."""
    return rows.set_sorted("clinic").group_by("clinic", maintain_order=True).agg(*columns)


def deciding_rule(merits: Merits, only: str) -> pl.Expr:
    """The name of the merit that put each ranked row above its clinic's next, or `only` where there is no next."""
    alone = pl.col("clinic").ne_missing(pl.col("clinic").shift(-1))
    rules = [(alone, only), *((merit > merit.shift(-1), rule) for merit, rule in merits)]
    place = pl.coalesce(
        *(pl.when(applies).then(pl.lit(place, pl.UInt8)) for place, (applies, _) in enumerate(rules)), len(rules)
    )
    return pl.lit(pl.Series([*(rule for _, rule in rules), "tie"])).gather(place)


def contest(rows: pl.DataFrame, merits: Merits, only: str) -> pl.DataFrame:
    """The best row of each `group`, ranked within its clinic, with the `rule` that placed it."""
    scores = rows.select("clinic", "group", *(merit.alias(str(place)) for place, (merit, _) in enumerate(merits)))
    merits = [(pl.col(str(place)), rule) for place, (_, rule) in enumerate(merits)]
    best = ranked(scores.with_row_index(), *(merit for merit, _ in merits)).filter(pl.col("group").is_first_distinct())
    return rows[best["index"]].with_columns(best.select(rule=deciding_rule(merits, only)))


def agreeing(rows: pl.DataFrame, chosen: pl.DataFrame) -> pl.Series:
    """The `row` of each of `rows` that is in its clinic's chosen `group`."""
    return rows["row"].filter(rows["group"] == spread(chosen.select("clinic", "group"), rows["clinic"])["group"])
