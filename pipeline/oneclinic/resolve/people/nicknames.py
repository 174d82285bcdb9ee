"""Nicknames, from the `nicknames` package, as the `letters` of a profile."""

from functools import cache

import numpy as np
import polars as pl
from nicknames import name_triplets

from oneclinic.resolve.arrays import Array, Flags, Rows, combined, distinct, positions, spans
from oneclinic.resolve.people.survey import letters


def start_of(names: Array) -> Array:
    """The first three letters."""
    return np.asarray(names >> np.uint64(40))


@cache
def _pairs() -> tuple[Array, Array]:
    """Nicknames in order, and the formal name of each."""
    rows = [(short, formal) for formal, relation, short in name_triplets() if relation == "has_nickname"]
    names = pl.DataFrame(rows, ["short", "formal"], orient="row").filter(pl.col("short").str.contains("^[a-z]{2,}$"))
    short, formal = names.select(letters(pl.col(name).str.to_uppercase()) for name in names.columns).sort("short")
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
