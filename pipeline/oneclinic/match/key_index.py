"""The table match_key: which live listings have each value of the exact keys. Each kind has its own range of codes."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl
import pyarrow as pa

from oneclinic.match.arrays import Array, Flags, Rows, distinct, is_among, run_starts, spans
from oneclinic.match.blocking import VALUE_BITS
from oneclinic.model.changes import Rewrite
from oneclinic.runtime.workers import LOCAL
from oneclinic.store import lookups
from oneclinic.store.connection import Connection

_ENTRIES_PER_BUCKET = 64
_BUCKETS_PER_QUERY = 5_000
_HALF = 32  # bits: an entry is so many more of a code, and a listing's key
_ENTRY = pl.Schema({"code": pl.Int64(), "key": pl.Int64()})


@dataclass(frozen=True)
class KeyIndex:
    conn: Connection
    bits: int  # so many of a value's bits choose its bucket

    @classmethod
    def sized_for(cls, conn: Connection, entries: int) -> "KeyIndex":
        return cls(conn, min(VALUE_BITS - _HALF, (entries // _ENTRIES_PER_BUCKET).bit_length()))

    def _placed(self, codes: Array) -> Rows:
        """The bucket, and then what an entry keeps of the code. Too few bits are lost for two codes to meet."""
        return np.asarray(codes >> VALUE_BITS - _HALF - self.bits)

    def members(self, codes: Array) -> pl.DataFrame:
        """`code` and `key`, of every stored listing that has one of them."""
        codes = distinct(codes)
        placed = self._placed(codes)

        def among_stored(part: tuple[Rows, Rows, Rows]) -> pl.DataFrame:
            buckets, stored, keys = part
            wanted = np.flatnonzero(is_among(stored, placed[_within(placed, buckets)]))
            first, end = (np.searchsorted(placed, stored[wanted], side) for side in ("left", "right"))
            at, which = spans(first, end - first)
            return pl.DataFrame({"code": codes[which], "key": keys[wanted[at]]})

        return pl.concat([_ENTRY.to_frame(), *LOCAL.stream(among_stored, self._buckets_of(placed))])

    def _buckets_of(self, placed: Rows) -> Iterator[tuple[Rows, Rows, Rows]]:
        """Some at a time, with their entries: these are a hundred times as many as were asked for."""
        buckets = distinct(placed >> _HALF)
        for start in range(0, len(buckets), _BUCKETS_PER_QUERY):
            some = buckets[start : start + _BUCKETS_PER_QUERY]
            yield some, *self._load(some)

    def _load(self, buckets: Rows | range) -> tuple[Rows, Rows]:
        bucket, entry = lookups.load_buckets(self.conn, buckets)
        return bucket << _HALF | (entry >> _HALF).view(np.int64), entry.astype(np.uint32).astype(np.int64)

    def changed(self, before: pl.DataFrame, after: pl.DataFrame) -> Iterator[Rewrite]:
        """For listings that had, and that are to have, these entries."""
        leaving, arriving = (a.join(b, on=a.columns, how="anti") for a, b in ((before, after), (after, before)))
        leaving, arriving = (
            each.with_columns(code=pl.Series(self._placed(each["code"].to_numpy()))) for each in (leaving, arriving)
        )

        def rewrite(part: tuple[Rows, Rows, Rows]) -> Rewrite:
            buckets, *stored = part
            gone, new = (each.filter(_within(each["code"].to_numpy(), buckets)) for each in (leaving, arriving))
            kept = pl.concat([pl.DataFrame(stored, _ENTRY, orient="col").join(gone, on=gone.columns, how="anti"), new])
            return Rewrite("match_key", pl.DataFrame({"bucket": buckets}), _rows(*(each.to_numpy() for each in kept)))

        return LOCAL.stream(rewrite, self._buckets_of(pl.concat([leaving, arriving])["code"].to_numpy()))

    def filled(self, buckets: range, codes: Array, keys: Array) -> Rewrite:
        """Those buckets with just these entries. The ones that stay as they are are not written."""
        now, stored = _rows(self._placed(codes), keys), _rows(*self._load(buckets))
        delete, insert = (a.join(b, on=a.columns, how="anti") for a, b in ((stored, now), (now, stored)))
        return Rewrite("match_key", delete.select("bucket"), insert)


def _within(placed: Rows, buckets: Rows) -> Flags:
    """Which lie between the first and the last of these sorted buckets."""
    own = placed >> _HALF
    return np.asarray((own >= buckets[0]) & (own <= buckets[-1]))


def _rows(placed: Rows, keys: Array) -> pl.DataFrame:
    """Of the table match_key."""
    order = pl.Series(placed).arg_sort().to_numpy()
    placed, keys = placed.take(order), keys.take(order)
    is_new = run_starts(placed)
    # Sorting one packed number is several times faster than a stable sort.
    packed = distinct(np.cumsum(is_new) << _HALF | keys)
    placed = placed[is_new][(packed >> _HALF) - 1]
    entry = (placed.view(np.uint64) << _HALF | packed.astype(np.uint32)).astype("<u8")
    starts = np.flatnonzero(run_starts(placed >> _HALF))
    buffers = [None, pa.py_buffer(np.append(starts, len(entry)) * 8), pa.py_buffer(entry)]
    texts = pa.Array.from_buffers(pa.large_binary(), len(starts), buffers)
    return pl.DataFrame([pl.Series("bucket", placed[starts] >> _HALF), pl.Series("entries", texts)])
