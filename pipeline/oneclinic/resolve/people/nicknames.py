"""Nicknames, from the `nicknames` package, as the `letters` of a profile."""

from functools import cache

import numpy as np
import polars as pl
from nicknames import name_triplets

from oneclinic.match.arrays import Array, Flags, Rows, combined, distinct, positions, spans


def letters(word: pl.Expr) -> pl.Expr:
    """The first eight bytes as one number, so that initials and beginnings are compared by arithmetic."""
    first = (word + "\0" * 8).cast(pl.Binary).bin.head(8)
    return first.bin.reinterpret(dtype=pl.UInt64, endianness="big").fill_null(0)


def start_of(names: Array) -> Array:
    """The first three letters."""
    return np.asarray(names >> np.uint64(40))


@cache
def nickname_pairs() -> pl.DataFrame:
    """Each `short` name with a `formal` one, in capitals."""
    rows = [(short, formal) for formal, relation, short in name_triplets() if relation == "has_nickname"]
    names = pl.DataFrame(rows, ["short", "formal"], orient="row").filter(pl.col("short").str.contains("^[a-z]{2,}$"))
    return names.select(pl.all().str.to_uppercase())


def _pairs() -> tuple[Array, Array]:
    short, formal = nickname_pairs().select(letters(pl.col(name)) for name in ("short", "formal"))
    return short.to_numpy(), formal.to_numpy()


@cache
def _codes() -> Array:
    short, formal = _pairs()
    return distinct(combined([np.minimum(short, formal), np.maximum(short, formal)]))


@cache
def _other_starts() -> tuple[Array, Array]:
    short, formal = _pairs()
    found = np.unique(np.stack([short, start_of(formal)])[:, start_of(short) != start_of(formal)], axis=1)
    return found[0], found[1]


def is_nickname(one: Array, other: Array) -> Flags:
    """Either of the other."""
    return positions(_codes(), combined([np.minimum(one, other), np.maximum(one, other)]))[1]


def formal_starts(names: Array) -> tuple[Rows, Array]:
    """The place of each nickname, and how a formal name of it starts, where that is otherwise: WIL for BILL."""
    short, starts = _other_starts()
    first, end = (np.searchsorted(short, names, side) for side in ("left", "right"))
    rows, at = spans(first, end - first)
    return rows, starts[at]
