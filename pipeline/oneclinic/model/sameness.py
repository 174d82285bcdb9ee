"""Whether a listing describes the entity that another did on an earlier day.

The matcher weighs the listings of one run against their rivals. Across runs there are only the two listings, both
normalized, in a frame from `side_by_side`. Here are the facts about such a pair; `kinds.sameness` weighs them.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import polars as pl
from rapidfuzz import fuzz, process

from oneclinic.model.changes import side_by_side

if TYPE_CHECKING:
    from oneclinic.kinds import Kind


Key = tuple[pl.Expr, ...]

# Two rows are of one entity when their likeness is above zero. An id or a key that nobody else has is worth this more.
HINT = 1.0


@dataclass(frozen=True)
class Sameness:
    """What the ledger and the ids ask of the kinds. `kinds.sameness` has the answers.

    The expressions marked "pair" are for a frame from `side_by_side`: the new row beside the stored one.
    """

    kinds: Sequence[Kind]  # those that it tells apart
    compared: tuple[str, ...]  # the normalized columns that the likeness and the keys read
    likeness: Callable[[pl.DataFrame, pl.DataFrame | None], pl.Series]  # of pairs, given all of the new rows
    own_key: Key  # it pairs two rows even if a third has it too
    keys: Sequence[Key]  # strongest first
    weak_keys: Sequence[Key]  # these find a pair, but are no hint
    identifier: str  # a compared column. Where it differs, only `own_key` or the feed's id can make two rows one.
    neighbours: Mapping[str, str]  # a column of the ledger -> the normalized one by which a gone listing is sought
    trace: pl.Expr  # by which a rejected row with no id is known
    placed: pl.Expr  # the row, as the feed wrote it, says where the entity is
    lost_place: pl.Expr  # pair
    place_fields: tuple[str, ...]  # kept from the stored row when the new one has lost its place
    other_fields: tuple[str, ...]  # kept too, if that row is a delta's
    closed: pl.Expr
    ended: pl.Expr  # it has left its feed's network
    garbled: Mapping[str, pl.Expr]  # pair: each kind of damage, by its description
    mover: pl.Expr = field(default_factory=lambda: pl.lit(None, pl.String))  # the name of one who takes it anywhere
    other_work: pl.Expr = field(default_factory=lambda: pl.lit(False))  # pair

    @property
    def contradicts(self) -> pl.Expr:
        """Of a pair."""
        return (pl.col(self.identifier) != pl.col(f"{self.identifier}_was")).fill_null(False)


def pair_off(
    sameness: Sameness, now: pl.DataFrame, was: pl.DataFrame, everyone: pl.DataFrame, hint: float
) -> pl.DataFrame:
    """One-to-one pairs (`who`, `who_was`) of the same entity.

    `who` says which listing or entity a row stands for. `everyone` is all of today, and includes `now`.
    """
    found = [pl.DataFrame(schema={"who": now["who"].dtype, "who_was": was["who"].dtype})]
    now, was = now.select("who", *sameness.compared), was.select("who", *sameness.compared)
    for key, worth in (
        *((key, hint) for key in (sameness.own_key, *sameness.keys)),
        *((key, 0) for key in sameness.weak_keys),
    ):
        if now.is_empty() or was.is_empty():
            break
        pairs = side_by_side(_sole_holders(now, key), _sole_holders(was, key), ["key"])
        if len(pairs) and key is not sameness.own_key:
            rivals = everyone.select("who", key=_text(key)).join(pairs, on="key", how="semi")
            shared = rivals.filter(pl.col("who").n_unique().over("key") > 1)
            pairs = pairs.join(shared, on="key", how="anti").filter(~sameness.contradicts)
        if pairs.is_empty():
            continue
        pairs = pairs.filter(sameness.likeness(pairs, everyone) + worth > 0).select("who", "who_was").unique()
        pairs = pairs.filter(pl.col("who").is_unique() & pl.col("who_was").is_unique())
        found.append(pairs)
        now = now.join(pairs, on="who", how="anti")
        was = was.join(pairs, left_on="who", right_on="who_was", how="anti")
    return pl.concat(found)


def pair_corrected(sameness: Sameness, now: pl.DataFrame, was: pl.DataFrame, everyone: pl.DataFrame) -> pl.DataFrame:
    """As `pair_off`, for rows whose identifier was replaced under the same `own_key`. An entity may have several."""
    now, was = (
        side.select("who", "source_id", *sameness.compared, key=_text(sameness.own_key)).drop_nulls(sameness.identifier)
        for side in (now, was)
    )
    now, was = (
        side.join(other, on=["key", sameness.identifier], how="anti")
        .filter(pl.col(sameness.identifier).n_unique().over("key") == 1)
        .with_columns(twin=pl.col("source_id").rank("ordinal").over("key"))
        for side, other in ((now, was), (was, now))
    )
    pairs = side_by_side(now, was, ["key", "twin"])
    return (pairs.filter(sameness.likeness(pairs, everyone) + HINT > 0) if len(pairs) else pairs).select(
        "who", "who_was"
    )


def pair_moved(sameness: Sameness, now: pl.DataFrame, was: pl.DataFrame, everyone: pl.DataFrame) -> pl.DataFrame:
    """As `pair_off`, for the listings that leave a snapshot just as rows of the same name arrive elsewhere.

    Each name in `was` is one entity's alone. It has moved if no other row of `everyone` has the name, and if the rows
    that arrive are in one state and nothing sets any of them apart from it. It may have several places.
    """
    place = pl.struct("zip5", "source_id").rank("ordinal").over("key")
    now, was = (
        side.with_columns(key=sameness.mover).drop_nulls("key").with_columns(place=place) for side in (now, was)
    )
    staying = everyone.join(now, on="who", how="anti").select(key=sameness.mover)
    now = now.join(staying, on="key", how="anti").filter(pl.col("state_code").drop_nulls().n_unique().over("key") < 2)
    # The first of each side stands against all of the other, so the work grows with the rows and not their square.
    pairs = pl.concat(
        side_by_side(*sides, ["key"]) for sides in ((now.filter(place=1), was), (now, was.filter(place=1)))
    )
    if len(pairs):
        doubted = pairs.filter(sameness.other_work | (sameness.likeness(pairs, everyone) < 0))
        pairs = side_by_side(now.join(doubted, on="key", how="anti"), was, ["key", "place"])
    return pairs.select("who", "who_was")


def _text(key: Key) -> pl.Expr:
    return pl.concat_str(key, separator="\0")


def _sole_holders(rows: pl.DataFrame, key: Key) -> pl.DataFrame:
    keyed = rows.with_columns(key=_text(key)).drop_nulls("key")
    return keyed.filter(pl.col("who").n_unique().over("key") == 1)


COMPARED = (
    "name_key", "street_key", "house", "unit", "city_key", "zip5", "phones", "npi_key", "standing", "kind",
    "person_key",
)  # fmt: skip

_ALIKE = 85
_ALIKE_BUT_FOR_TYPOS = 75
NAME, STREET, ZIP, NPI = map(pl.col, ("name_key", "street_key", "zip5", "npi_key"))
PHONE = pl.col("phones").list.first()


def same_value(column: str) -> pl.Expr:
    """Null if either is unknown."""
    return pl.col(column) == pl.col(f"{column}_was")


def _names_agree(now: str, was: str) -> bool | None:
    """Oak Family Health is like Elm Family Health, but neither is the other with a word or a typo more."""
    words, words_was = now.split(), was.split()
    only_now, only_was = (" ".join(w for w in a if w not in b) for a, b in ((words, words_was), (words_was, words)))
    if not (only_now and only_was) or fuzz.ratio(only_now, only_was) >= _ALIKE_BUT_FOR_TYPOS:
        return True
    return None if fuzz.token_set_ratio(now, was) >= _ALIKE else False


def _name_agreements(sides: pl.Series) -> pl.Series:
    now, was = sides.struct.unnest()
    others = (now != was).arg_true()
    agreements = pl.Series(map(_names_agree, now.gather(others), was.gather(others)), dtype=pl.Boolean)
    return (now == was).scatter(others, agreements)


def are_alike(sides: pl.Series) -> pl.Series:
    now, was = (side.fill_null("").to_list() for side in sides.struct.unnest())
    return pl.Series(process.cpdist(now, was, scorer=fuzz.token_set_ratio) >= _ALIKE)


def _overlaps(sides: pl.Series) -> pl.Series:
    # Not by set_intersection, which panics on a column that has an empty chunk.
    now, was = (pl.DataFrame({"item": side}).with_row_index().explode("item") for side in sides.struct.unnest())
    return pl.int_range(len(sides), dtype=pl.UInt32, eager=True).is_in(now.join(was, on=now.columns)["index"].implode())


def shares(column: str) -> pl.Expr:
    has_both = (pl.col(column).list.len() > 0) & (pl.col(f"{column}_was").list.len() > 0)
    return pl.when(has_both).then(pl.struct(column, f"{column}_was").map_batches(_overlaps, pl.Boolean))


# Each fact is true where the two agree, false where they differ, and null where that cannot be told.
SAME_NAME = pl.struct("name_key", "name_key_was").map_batches(_name_agreements, pl.Boolean)
SAME_NPI = same_value("npi_key")
SAME_PHONE = shares("phones")
SAME_ZIP = same_value("zip5")
IN_OTHER_TOWN = (~SAME_ZIP & ~same_value("city_key").fill_null(False)).fill_null(False)
# One house number in one ZIP is more often a road that is spelled two ways than a move.
SAME_STREET = (
    pl.when(same_value("street_key"))
    .then(~IN_OTHER_TOWN)
    .when(same_value("house") & SAME_ZIP)
    .then(None)
    .otherwise(same_value("street_key"))
)
SAME_DOOR = pl.when(SAME_STREET).then(same_value("unit").fill_null(True)).otherwise(SAME_STREET)
