"""Which live listings have each value of the exact keys. People's codes, and so their buckets, are negative."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl
import pyarrow as pa

from oneclinic.kinds.clinic.keys import STORED, VALUE_BITS, Key, entries_of
from oneclinic.kinds.practitioner.keys import key_entries
from oneclinic.match.arrays import Array, Flags, Rows, distinct, is_among, run_starts, spans
from oneclinic.match.profiles import Profiles
from oneclinic.match.regions import Population
from oneclinic.model.changes import Rewrite
from oneclinic.runtime.workers import LOCAL
from oneclinic.store import nearby
from oneclinic.store.connection import Connection

_ENTRIES_PER_BUCKET = 64
_BUCKETS_PER_QUERY = 5_000
_ENTRIES_AT_ONCE = 500_000
_HALF = 32  # bits: an entry is so many more of a code, and a listing's key
_ENTRY = pl.Schema({"code": pl.Int64(), "key": pl.Int64()})


def bucket_bits(listings: int) -> int:
    """How many of a value's bits choose its bucket."""
    return min(VALUE_BITS - _HALF, (listings // _ENTRIES_PER_BUCKET).bit_length())


def entries(profiles: Profiles, keys: tuple[Key, ...]) -> pl.DataFrame:
    """Each `code` that the listings have, with the listing's `key`."""
    rows, codes = entries_of(profiles, keys)
    return pl.DataFrame({"code": codes, "key": profiles["key"][rows]}).unique()


def people_entries(people: pl.DataFrame) -> pl.DataFrame:
    """As `entries`, of normalized people."""
    found = key_entries(people)
    return pl.DataFrame(
        {"code": people_codes(found["code"].to_numpy()), "key": people["listing_key"].gather(found["row"])}
    )


def people_codes(codes: Array) -> Array:
    return np.asarray(codes - (1 << VALUE_BITS))


@dataclass(frozen=True)
class KeyIndex:
    conn: Connection
    bits: int
    people_bits: int

    def _placed(self, codes: Array) -> Rows:
        """The bucket, and then what an entry keeps of the code. Too few bits are lost for two codes to meet."""
        return np.asarray(codes >> VALUE_BITS - _HALF - np.where(codes < 0, self.people_bits, self.bits))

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
        bucket, entry = nearby.load_buckets(self.conn, buckets)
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

    def rebuilt(self, population: Population, keys: Array) -> Iterator[Rewrite]:
        """For a whole directory, a few keys at a time. Buckets that stay as they are are not written."""
        step = _ENTRIES_AT_ONCE // max(1, len(population)) + 1

        def rewrite(first: int) -> Rewrite:
            some = STORED[first : first + step]
            rows, codes = entries_of(population.select({part for key in some for part in key.columns}), some)
            # The last also clear away the buckets of a larger directory.
            end = first + step << self.bits if first + step < len(STORED) else 2**31 - 1
            return self._filled(range(first << self.bits, end), codes, keys[rows])

        return LOCAL.stream(rewrite, range(0, len(STORED), step))

    def rebuilt_for(self, people: pl.DataFrame) -> Rewrite:
        return self._filled(range(-(2**31), 0), *(each.to_numpy() for each in people_entries(people)))

    def _filled(self, buckets: range, codes: Array, keys: Array) -> Rewrite:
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
