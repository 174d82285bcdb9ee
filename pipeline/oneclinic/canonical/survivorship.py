"""Survivorship: choosing each value of a record among its listings, and noting where it came from.

All entities are done at once. A field's candidates are grouped by value (`with_group`), the groups are ranked by a
list of criteria (`ranked_values`), and the first is the `Choice`. The criterion that decided goes into the `lineage`.

The frames here hold listings in order of clinic, feed and source id, numbered by `row`. `clinic` and `feed_number`
are small integers, and whatever is grouped or ranked is packed with `clinic` into one 64-bit number. Those
numbers are nearly in order already, so they sort many times faster than texts or several columns would.
"""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import polars as pl

# A closed listing is older news than any other, so its values are used only where there are no others.
CLOSED = pl.col("closed")

# So are those of a stale or dormant feed, where a fresh one lists the clinic.
DATED = pl.col("dated")

# How highly the settings prefer the listing's feed for the field in question; 0 if not at all.
PREFERENCE = pl.col("preference")
CANDIDATE = ("row", "clinic", "feed_number", "closed", "dated", "preference")

# What makes a value better, most important first, each with the name that lineage gives it.
Criteria = list[tuple[pl.Expr, str]]
PREFERRED = "preferred feed"
CURRENT: Criteria = [(PREFERENCE, PREFERRED), (~CLOSED, "open listing"), (~DATED, "fresh feed")]
MOST_FEEDS = (pl.col("support"), "most feeds")
AT_CHOSEN_STREET = (pl.col("at_chosen_street"), "at the address")
UNION = "union of listings"

_VALUE_BITS = 40
_IS_FIRST = pl.col("clinic").ne_missing(pl.col("clinic").shift())


def as_candidates(listings: pl.DataFrame) -> pl.DataFrame:
    """Add the CANDIDATE columns to sorted listings, and each one's `position` among its entity's sources."""
    feeds = pl.Enum(listings["feed"].unique().sort())
    rows = listings.with_row_index("row").with_columns(
        clinic=pl.col("clinic_id").rle_id(),
        feed_number=pl.col("feed").cast(feeds).to_physical(),
        closed="outdated",
        preference=pl.lit(0, pl.UInt16),
    )
    rows = rows.with_columns(position=(pl.col("row") - pl.when(_IS_FIRST).then("row").forward_fill()))
    return rows.with_columns(DATED & ~(DATED | CLOSED).all().over("clinic")) if rows["dated"].any() else rows


def with_preference(listings: pl.DataFrame, feeds: Sequence[str]) -> pl.DataFrame:
    """A preference is for what a feed says now, so it does not cover a closed listing or a stale feed."""
    if not feeds:
        return listings
    ranks = {feed: len(feeds) - place for place, feed in enumerate(feeds)}
    preference = pl.col("feed").replace_strict(ranks, default=0, return_dtype=pl.UInt16)
    return listings.with_columns(preference=preference * ~(CLOSED | pl.col("stale")))


def group_of(*values: str | pl.Expr) -> pl.Expr:
    """A number that a clinic's rows share when they agree on `values`."""
    digest = pl.lit(0, pl.UInt64)
    for seed, value in enumerate(values):
        digest ^= (pl.col(value) if isinstance(value, str) else value).hash(seed)
    return pl.col("clinic").cast(pl.UInt64) * (1 << _VALUE_BITS) + digest // (1 << 64 - _VALUE_BITS)


def with_group(rows: pl.DataFrame, *values: str | pl.Expr) -> pl.DataFrame:
    """Add `group`, and `support`: how many feeds give the group an open and fresh listing."""
    groups, feed_numbers, counts = (
        column.to_numpy() for column in rows.select(group_of(*values), "feed_number", counts=~CLOSED & ~DATED)
    )
    order = np.argsort(groups, kind="stable")
    numbers = np.cumsum(_starts(groups[order]))
    counted = np.flatnonzero(counts[order])
    votes = numbers[counted][_starts(numbers[counted]) | _starts(feed_numbers[order[counted]])]
    support = np.empty(len(rows), np.uint32)
    support[order] = np.bincount(votes, minlength=len(rows) + 1)[numbers]
    return rows.with_columns(pl.Series("group", groups), pl.Series("support", support))


def _starts(values: np.ndarray) -> np.ndarray:
    starts = np.ones(len(values), bool)
    starts[1:] = values[1:] != values[:-1]
    return starts


def ranked(rows: pl.DataFrame, *criteria: pl.Expr) -> pl.DataFrame:
    """Each clinic's rows, best first. Greater is better, and earlier criteria count first; ties keep their order."""
    if rows.is_empty():
        return rows
    keys, bits = [np.zeros(len(rows), np.uint64)], 0
    for criterion in rows.select(
        *(criterion.alias(str(place)) for place, criterion in reversed(list(enumerate(criteria)))), "clinic"
    ):
        values = criterion.fill_null(strategy="zero").to_numpy().astype(np.uint64)
        values = values if criterion.name == "clinic" else values.max() - values
        width = int(values.max()).bit_length()
        if bits + width > 64:
            keys, bits = [*keys, np.zeros(len(rows), np.uint64)], 0
        if width:
            keys[-1] |= values << np.uint64(bits)
            bits += width
    order = np.argsort(keys[0], kind="stable") if len(keys) == 1 else np.lexsort(keys)
    return rows[order].set_sorted("clinic")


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


def most_preferred(rows: pl.DataFrame) -> pl.DataFrame:
    return rows.filter(PREFERENCE.max().over("clinic") == PREFERENCE) if rows["preference"].max() else rows


def most_current(rows: pl.DataFrame) -> pl.DataFrame:
    """For a list, the rows that `CURRENT` puts first."""
    rows = without_outvoted_closed(most_preferred(rows))
    return rows.filter(~DATED | DATED.all().over("clinic")) if rows["dated"].any() else rows


def gathered(rows: pl.DataFrame, *columns: str) -> pl.DataFrame:
    """Each clinic's values as lists, in the order of the rows."""
    return rows.set_sorted("clinic").group_by("clinic", maintain_order=True).agg(*columns)


def deciding_rule(criteria: Criteria, only: str) -> pl.Expr:
    """The name of the criterion that put each ranked row above its clinic's next, or `only` where there is no next."""
    alone = pl.col("clinic").ne_missing(pl.col("clinic").shift(-1))
    rules = [(alone, only), *((criterion > criterion.shift(-1), rule) for criterion, rule in criteria)]
    place = pl.coalesce(
        *(pl.when(applies).then(pl.lit(place, pl.UInt8)) for place, (applies, _) in enumerate(rules)), len(rules)
    )
    return pl.lit(pl.Series([*(rule for _, rule in rules), "tie"])).gather(place)


def ranked_values(rows: pl.DataFrame, criteria: Criteria, only: str) -> pl.DataFrame:
    """The best row of each `group`, ranked within its clinic, with the `rule` that placed it."""
    scores = rows.select(
        "clinic", "group", *(criterion.alias(str(place)) for place, (criterion, _) in enumerate(criteria))
    )
    criteria = [(pl.col(str(place)), rule) for place, (_, rule) in enumerate(criteria)]
    best = ranked(scores.with_row_index(), *(criterion for criterion, _ in criteria)).filter(
        pl.col("group").is_first_distinct()
    )
    return rows[best["index"]].with_columns(best.select(rule=deciding_rule(criteria, only)))


def agreeing(rows: pl.DataFrame, chosen: pl.DataFrame) -> pl.Series:
    """The `row` of each of `rows` that is in its clinic's chosen `group`."""
    return rows["row"].filter(rows["group"] == spread(chosen.select("clinic", "group"), rows["clinic"])["group"])


class Choice(NamedTuple):
    values: pl.DataFrame  # for the clinics that have one: `clinic`, the record's columns, and the `row` and `rule`
    supporters: pl.Series  # the rows that give those values, in any order

    @classmethod
    def of_ranking(cls, rows: pl.DataFrame, contested: pl.DataFrame, *columns: str) -> "Choice":
        chosen = winners(contested)
        return cls(chosen.select("clinic", *columns, "row", "rule"), agreeing(rows, chosen))


def lineage(listings: pl.DataFrame, clinics: pl.Series, choices: Mapping[str, Choice]) -> pl.Series:
    """JSON for each of `clinics`. `listings` have their `source` as JSON, and every clinic has the first field.

    `also` gives the other supporters by their positions among the sources: their names would double a clinic's size.
    """
    unclosed = listings["source"].str.strip_suffix("}")
    starts = np.flatnonzero(listings["position"].to_numpy() == 0)
    weights = listings["position"].hash().to_numpy()
    pieces: list[pl.Expr] = []
    for field, (values, supporters) in choices.items():
        if values.is_empty():
            continue
        is_other = np.zeros(len(listings), bool)
        is_other[supporters.to_numpy()] = True
        is_other[values["row"].to_numpy()] = False
        origins = spread(values.select("clinic", "row", "rule"), clinics)
        # Few entries differ in what follows the source, so each such ending is written once.
        kinds = origins["rule"].hash().to_numpy() + np.add.reduceat(weights * is_other, starts)
        kind = pl.Series(kinds).set(origins["row"].is_null(), None)
        key = pl.lit(("," if pieces else "{") + json.dumps(field) + ":")
        pieces += [
            pl.when(kind.is_not_null()).then(key) if kind.has_nulls() else key,
            pl.lit(unclosed.gather(origins["row"])),
            pl.lit(_endings(kind, origins["rule"], is_other, starts)),
        ]
    return pl.select(lineage=pl.concat_str(*pieces, pl.lit("}"), ignore_nulls=True)).to_series()


def _endings(kinds: pl.Series, rules: pl.Series, is_other: np.ndarray, starts: np.ndarray) -> pl.Series:
    endings: dict[int, str] = {}
    bounds = np.append(starts, len(is_other))
    for clinic in kinds.arg_unique():
        if (kind := kinds[clinic]) is not None:
            also = np.flatnonzero(is_other[bounds[clinic] : bounds[clinic + 1]]).tolist()
            members = {"rule": rules[clinic]} | ({"also": also} if also else {})
            endings[kind] = "," + json.dumps(members, separators=(",", ":"))[1:]
    return kinds.replace_strict(
        pl.Series(list(endings), dtype=pl.UInt64), pl.Series(list(endings.values())), default=None
    )


def unless_preferred(usual: str | pl.Expr) -> pl.Expr:
    """The rule that lineage names for a list."""
    return pl.when(PREFERENCE > 0).then(pl.lit(PREFERRED)).otherwise(pl.lit(usual) if isinstance(usual, str) else usual)


def values_of(listings: pl.DataFrame, column: str, name: str) -> pl.DataFrame:
    """A candidate for each value of the column, or each item of its lists, under that name."""
    rows = listings.select(*CANDIDATE, pl.col(column).alias(name))
    is_list = isinstance(rows.schema[name], pl.List)
    return (rows.explode(name, empty_as_null=False, keep_nulls=False) if is_list else rows).drop_nulls(name)


def united(rows: pl.DataFrame, name: str) -> Choice:
    """Each clinic's distinct values, sorted."""
    first = winners(rows).select("row", rule=unless_preferred(UNION))
    distinct = rows.select("clinic", name).filter(group_of(name).is_first_distinct())
    is_behind = (pl.col("clinic") == pl.col("clinic").shift()) & (pl.col(name) < pl.col(name).shift())
    unsorted = distinct.select(
        pl.col("clinic").is_in(pl.col("clinic").filter(is_behind).implode()).arg_true()
    ).to_series()
    values = distinct[name].scatter(unsorted, distinct[unsorted].sort("clinic", name)[name])
    return Choice(gathered(distinct.with_columns(values), name).hstack(first), rows["row"])
