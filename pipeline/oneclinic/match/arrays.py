"""Array types, and the one code that names a pair of rows."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import polars as pl
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from polars_hash import NonCryptographicHashingNameSpace

Array = NDArray[Any]
Flags = NDArray[np.bool_]
Rows = NDArray[np.int64]
Scores = NDArray[np.float32]

_WORTH_HASHING = 5_000


def pair_codes(a: Rows, b: Rows) -> Rows:
    """The same for (a, b) and (b, a); sorts by the lower row, then the higher."""
    return np.asarray(np.minimum(a, b) << 28 | np.maximum(a, b))


def pair_rows(codes: Rows) -> tuple[Rows, Rows]:
    return codes >> 28, codes & (1 << 28) - 1


def positions(sorted_codes: Array, codes: Array) -> tuple[Rows, Flags]:
    """Where each code stands among `sorted_codes`, and whether it is there at all."""
    if not len(sorted_codes):
        return np.zeros(len(codes), np.int64), np.zeros(len(codes), bool)
    at = np.minimum(np.searchsorted(sorted_codes, codes), len(sorted_codes) - 1)
    return at, sorted_codes[at] == codes


def places_among(known: Array, codes: Array) -> tuple[Rows, Flags]:
    """As `positions`, among distinct codes in any order."""
    order = np.argsort(known)
    at, found = positions(known[order], codes)
    return order[at] if len(order) else at, found


def combined(parts: Sequence[Array]) -> Array:
    """One code that is equal where all the parts are."""
    code = np.zeros(len(parts[0]), np.uint64)
    for part in parts:
        code += part.astype(np.uint64, copy=False)
        code *= np.uint64(0x9E3779B97F4A7C15)
    return code


def run_starts(ordered: Array) -> Flags:
    """True at the first of each run of equal values."""
    starts = np.ones(len(ordered), bool)
    starts[1:] = ordered[1:] != ordered[:-1]
    return starts


def alone_in_run(starts: Flags) -> Flags:
    return np.asarray(starts & np.append(starts[1:], True))


def spans(starts: Array, lengths: Array) -> tuple[Rows, Rows]:
    """Every number of each span, after the span's own place."""
    if not lengths.any():
        return np.zeros(0, np.int64), np.zeros(0, np.int64)
    places = np.repeat(np.arange(len(starts)), lengths)
    offsets = np.cumsum(lengths, dtype=np.int64) - lengths
    return places, np.arange(len(places)) + np.repeat(starts - offsets, lengths)


def components(count: int, a: Rows, b: Rows) -> Rows:
    """For each row, the lowest row that the pairs connect it with."""
    # Imported here because a replay loads this module, but clusters nothing.
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    graph = coo_array((np.ones(len(a), bool), (a, b)), shape=(count, count))
    label = connected_components(graph, directed=False)[1]
    lowest = np.full(count, count)
    np.minimum.at(lowest, label, np.arange(count))
    return np.asarray(lowest[label], np.int64)


def spanning_forest(count: int, a: Rows, b: Rows) -> Rows:
    """The places of the distinct pairs that connect what no earlier ones do."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import minimum_spanning_tree

    graph = coo_array((np.arange(1.0, len(a) + 1), (a.astype(np.int32), b.astype(np.int32))), shape=(count, count))
    return np.asarray(minimum_spanning_tree(graph).data - 1, np.int64)


def probability(log_odds: Array) -> Scores:
    return np.asarray(1 / (1 + np.exp(-np.clip(log_odds, -30, 30))), np.float32)


def coded(text: pl.Expr) -> pl.Expr:
    """Zero for null. Codes are stored, so this is not Polars' own hash, which differs between its versions."""
    return NonCryptographicHashingNameSpace(text).xxh3_64().fill_null(0)


def looked_up(codes: Array, known: Array, values: Array, default: float) -> Array:
    """The value of each code, where `known` are distinct."""
    at = pc.index_in(codes, pa.array(known)).fill_null(len(values)).to_numpy()
    return np.asarray(np.append(values, values.dtype.type(default)).take(at))


def grouped(codes: Array) -> tuple[Rows, Flags]:
    """An order that brings equal codes together and is otherwise theirs, and where each group starts in it."""
    # Sorting one packed number is several times faster than `argsort`, which is left for codes that it confuses.
    bits = np.uint64(len(codes).bit_length())
    packed = np.sort(combined([codes]) >> bits << bits | np.arange(len(codes), dtype=np.uint64))
    order = (packed & (np.uint64(1) << bits) - np.uint64(1)).view(np.int64)
    starts = run_starts(codes.take(order))
    if (starts != run_starts(packed >> bits)).any():
        order = np.argsort(codes, kind="stable")
        starts = run_starts(codes.take(order))
    return order, starts


def dense_ranks(codes: Array) -> Rows:
    """Numbers from zero that are equal where the codes are, in no useful order."""
    (order, starts), ranks = grouped(codes), np.empty(len(codes), np.int64)
    ranks[order] = np.cumsum(starts) - 1
    return ranks


def firsts(parts: Sequence[Array]) -> Rows:
    """The first row of each distinct combination."""
    order, starts = grouped(combined(parts))
    return order[starts]


def distinct(values: Array) -> Array:
    """In order. Several times faster than `np.unique`."""
    ordered = np.sort(values)
    return ordered[run_starts(ordered)]


def is_among(values: Array, others: Array) -> Flags:
    """Hashing is several times faster, once there are enough values to pay for setting it up."""
    if len(values) < _WORTH_HASHING:
        return positions(np.sort(others), values)[1]
    return pl.Series(values).is_in(pl.Series(others.astype(values.dtype, copy=False)).implode()).to_numpy(writable=True)
