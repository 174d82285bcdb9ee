"""Choosing among a clinic's listings, for all clinics at once.

The frames here hold listings in order of clinic, feed and source id, numbered by `row`. `clinic` and `voter` (the
feed) are small integers, which group and sort much faster than their texts.
"""

import polars as pl

# A closed listing is older news than any other, so its values are used only where there are no others.
CLOSED = pl.col("closed")

# So are those of a stale or dormant feed, where a fresh one lists the clinic.
DATED = pl.col("dated")
VOTER = ("row", "clinic", "voter", "closed", "dated")

# What makes a value better, most important first, each with the name that lineage gives it.
Merits = list[tuple[pl.Expr, str]]
CURRENT: Merits = [(~CLOSED, "open listing"), (~DATED, "fresh feed")]


def ballots(listings: pl.DataFrame) -> pl.DataFrame:
    rows = listings.sort("clinic_id", "feed", "source_id").with_row_index("row")
    rows = rows.with_columns(clinic=pl.col("clinic_id").rle_id(), voter=pl.col("feed").rank("dense"), closed="outdated")
    return rows.with_columns(DATED & ~(DATED | CLOSED).all().over("clinic")) if rows["dated"].any() else rows


def with_group(rows: pl.DataFrame, *values: str) -> pl.DataFrame:
    """Add `group`, which a clinic's rows share when they agree on `values`, and `support`, the feeds that do."""
    rows = rows.with_columns(group=pl.struct("clinic", *values).hash())
    votes = pl.struct("group", "voter", "closed").is_first_distinct() & ~CLOSED & ~DATED
    return rows.with_columns(support=votes).with_columns(pl.col("support").sum().over("group"))


def ranked(rows: pl.DataFrame, *merits: pl.Expr) -> pl.DataFrame:
    """Each clinic's rows, best first. Greater is better, and earlier merits count first; ties keep their order."""
    return rows.sort(pl.col("clinic"), *merits, descending=[False, *[True] * len(merits)], maintain_order=True)


def winners(rows: pl.DataFrame) -> pl.DataFrame:
    """The first row of each clinic."""
    return rows.filter(pl.col("clinic").ne_missing(pl.col("clinic").shift()))


def without_outvoted_closed(rows: pl.DataFrame) -> pl.DataFrame:
    """Drop the closed listings of each clinic that has another."""
    return rows.filter(~CLOSED | CLOSED.all().over("clinic"))


def gathered(rows: pl.DataFrame, *columns: str) -> pl.DataFrame:
    """Each clinic's values as lists, in the order of the rows."""
    return rows.group_by("clinic", maintain_order=True).agg(*columns)


def deciding_rule(merits: Merits, only: str) -> pl.Expr:
    """The name of the merit that put each ranked row above its clinic's next, or `only` where there is no next."""
    alone = pl.col("clinic").ne_missing(pl.col("clinic").shift(-1))
    rules = [(alone, only), *((merit > merit.shift(-1), rule) for merit, rule in merits)]
    return pl.coalesce(*(pl.when(applies).then(pl.lit(rule)) for applies, rule in rules), pl.lit("tie"))


def contest(rows: pl.DataFrame, merits: Merits, only: str) -> pl.DataFrame:
    """The best row of each `group`, ranked within its clinic, with the `rule` that placed it."""
    distinct = ranked(rows, *(merit for merit, _ in merits)).filter(pl.col("group").is_first_distinct())
    return distinct.with_columns(rule=deciding_rule(merits, only))
