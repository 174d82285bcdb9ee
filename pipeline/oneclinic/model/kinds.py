"""What the ledger must be told about a kind of entity, and how it pairs rows that no id ties together."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from oneclinic.model.changes import side_by_side

Key = tuple[pl.Expr, ...]

# Two rows are of one entity when their likeness is above zero. An id or a key that nobody else has is worth this more.
HINT = 1.0


@dataclass(frozen=True)
class Kind:
    """The expressions marked "pair" are for a frame from `side_by_side`: tonight's row beside the stored one."""

    compared: tuple[str, ...]  # the normalized columns that the likeness and the keys read
    likeness: Callable[[pl.DataFrame, pl.DataFrame], pl.Series]  # of pairs, given all of tonight's rows
    own_key: Key  # it pairs two rows even if a third has it too
    keys: Sequence[Key]  # strongest first
    weak_keys: Sequence[Key]  # these find a pair, but are no hint
    identifier: str  # a compared column. Where it differs, only `own_key` or the feed's id can make two rows one.
    neighbours: Mapping[str, str]  # a column of the ledger -> the normalized one by which a gone listing is sought
    trace: pl.Expr  # by which a rejected row with no id is known
    placed: pl.Expr  # the row, as the feed wrote it, says where the entity is
    lost_place: pl.Expr  # pair
    place_fields: tuple[str, ...]  # kept from the stored row when tonight's has lost its place
    other_fields: tuple[str, ...]  # kept too, if that row is a delta's
    closed: pl.Expr
    ended: pl.Expr  # it has left its feed's network
    garbled: Mapping[str, pl.Expr]  # pair: each kind of damage, by its description

    @property
    def contradicts(self) -> pl.Expr:
        """Of a pair."""
        return (pl.col(self.identifier) != pl.col(f"{self.identifier}_was")).fill_null(False)


def pair_off(kind: Kind, now: pl.DataFrame, was: pl.DataFrame, everyone: pl.DataFrame, hint: float) -> pl.DataFrame:
    """One-to-one pairs (`who`, `who_was`) of the same entity.

    `who` says which listing or entity a row stands for. `everyone` is all of today, and includes `now`.
    """
    found = [pl.DataFrame(schema={"who": now["who"].dtype, "who_was": was["who"].dtype})]
    now, was = now.select("who", *kind.compared), was.select("who", *kind.compared)
    for key, worth in (*((key, hint) for key in (kind.own_key, *kind.keys)), *((key, 0) for key in kind.weak_keys)):
        if now.is_empty() or was.is_empty():
            break
        pairs = side_by_side(_sole_holders(now, key), _sole_holders(was, key), ["key"])
        if len(pairs) and key is not kind.own_key:
            rivals = everyone.select("who", key=_text(key)).join(pairs, on="key", how="semi")
            shared = rivals.filter(pl.col("who").n_unique().over("key") > 1)
            pairs = pairs.join(shared, on="key", how="anti").filter(~kind.contradicts)
        if pairs.is_empty():
            continue
        pairs = pairs.filter(kind.likeness(pairs, everyone) + worth > 0).select("who", "who_was").unique()
        pairs = pairs.filter(pl.col("who").is_unique() & pl.col("who_was").is_unique())
        found.append(pairs)
        now = now.join(pairs, on="who", how="anti")
        was = was.join(pairs, left_on="who", right_on="who_was", how="anti")
    return pl.concat(found)


def pair_corrected(kind: Kind, now: pl.DataFrame, was: pl.DataFrame, everyone: pl.DataFrame) -> pl.DataFrame:
    """As `pair_off`, for rows whose identifier was replaced under the same `own_key`. An entity may have several."""
    now, was = (
        side.select("who", "source_id", *kind.compared, key=_text(kind.own_key)).drop_nulls(kind.identifier)
        for side in (now, was)
    )
    now, was = (
        side.join(other, on=["key", kind.identifier], how="anti")
        .filter(pl.col(kind.identifier).n_unique().over("key") == 1)
        .with_columns(twin=pl.col("source_id").rank("ordinal").over("key"))
        for side, other in ((now, was), (was, now))
    )
    pairs = side_by_side(now, was, ["key", "twin"])
    return (pairs.filter(kind.likeness(pairs, everyone) + HINT > 0) if len(pairs) else pairs).select("who", "who_was")


def _text(key: Key) -> pl.Expr:
    return pl.concat_str(key, separator="\0")


def _sole_holders(rows: pl.DataFrame, key: Key) -> pl.DataFrame:
    keyed = rows.with_columns(key=_text(key)).drop_nulls("key")
    return keyed.filter(pl.col("who").n_unique().over("key") == 1)
