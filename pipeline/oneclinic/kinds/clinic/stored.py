"""The table match_listing: each live listing as the last run matched it, so that a night need not do it again."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, starmap

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.keys import STORED, entries_of
from oneclinic.kinds.clinic.profiles import MATCHED_COLUMNS, profile
from oneclinic.kinds.clinic.resolution import ClinicResolution
from oneclinic.kinds.clinic.statistics import Statistics, weighed
from oneclinic.kinds.clinic.surroundings import COUNTS, SURROUNDINGS, alone
from oneclinic.match.arrays import Array, distinct, is_among
from oneclinic.match.blocking import TAG_BITS, Candidates
from oneclinic.match.key_index import KeyIndex
from oneclinic.match.profiles import Profiles, joined
from oneclinic.match.regions import Regions
from oneclinic.model.changes import Rewrite
from oneclinic.model.listings import KEY, NORMALIZED, STORED_LISTING, TEXTS
from oneclinic.runtime.workers import LOCAL
from oneclinic.store import lookups
from oneclinic.store.connection import Connection
from oneclinic.vocabulary.specialties import Vocabulary

# Readers drop control characters, so no value has one.
_BETWEEN, _BETWEEN_ITEMS, _NULL = "\x1f", "\x1e", "\x1d"
_KINDS = {name: NORMALIZED[name] for name in MATCHED_COLUMNS if name not in KEY}


def _written(name: str) -> pl.Expr:
    column = pl.col(name)
    return (column.list.join(_BETWEEN_ITEMS) if _KINDS[name] == TEXTS else column.cast(pl.String)).fill_null(_NULL)


def _read(name: str) -> pl.Expr:
    text = pl.col(name)
    if _KINDS[name] == TEXTS:
        return pl.when(text != "").then(text).str.split(_BETWEEN_ITEMS).fill_null([])
    return text == "true" if _KINDS[name] == pl.Boolean else pl.when(text != _NULL).then(text)


FORMS = pl.concat_str(map(_written, _KINDS), separator=_BETWEEN).alias("forms")
_SPLIT = pl.col("forms").str.split_exact(_BETWEEN, len(_KINDS) - 1).struct.rename_fields(list(_KINDS))
_READ = list(map(_read, _KINDS))


def unpacked(rows: pl.DataFrame) -> pl.DataFrame:
    """With the matcher's columns in place of `forms`."""
    return rows.with_columns(_SPLIT).unnest("forms").with_columns(_READ)


_ROWS_AT_ONCE, _ENTRIES_AT_ONCE = 100_000, 500_000
_COUNT_BITS = 6
_ROW = pl.Schema({**lookups.MATCH_LISTING, **{name: STORED_LISTING[name] for name in (*KEY, "clinic_id", "hidden")}})
# A pair, once from each end. It is strong if it joins its listings, or would by its own evidence.
PAIR = pl.Schema({"a": pl.Int64(), "b": pl.Int64(), "tag": pl.Int64(), "strong": pl.Boolean()})


def both_ways(pairs: pl.DataFrame) -> pl.DataFrame:
    return pl.concat([pairs, pairs.with_columns(a="b", b="a")])


def match_rows(profiles: Profiles, forms: pl.DataFrame, pairs: pl.DataFrame) -> pl.DataFrame:
    """Of the table match_listing, for listings with these surroundings and `key`, `forms` and PAIR rows."""
    counts = sum(profiles[count.column].astype(np.int64) << _COUNT_BITS * place for place, count in enumerate(COUNTS))
    partner = (pl.col("b") * 2 + pl.col("strong")) * 2**TAG_BITS + pl.col("tag")
    partners = pairs.select(listing_key="a", partners=partner).sort(pl.all()).group_by("listing_key").agg("partners")
    rows = pl.DataFrame({"listing_key": profiles["key"], "zip": profiles["zip"], "counts": counts})
    rows = rows.join(forms, on="listing_key")
    return rows.join(partners, on="listing_key", how="left").with_columns(pl.col("partners").fill_null([]))


def by_key(profiles: Profiles, keys: Array) -> Profiles:
    """Those of the listings that are among `profiles`."""
    is_wanted = is_among(profiles["key"], keys)
    return profiles if is_wanted.all() else profiles.take(np.flatnonzero(is_wanted))


class LastMatch:
    """Live listings' normalized forms, surroundings and pairs. Each is read once."""

    def __init__(self, index: KeyIndex, statistics: Statistics, feeds: Sequence[str], vocabulary: Vocabulary) -> None:
        """`feeds` are sorted, and include every feed that has or had a listing here."""
        self.index, self.statistics, self.feeds, self.vocabulary = index, statistics, feeds, vocabulary
        self._rows, self._asked = _ROW.to_frame(), np.zeros(0, np.int64)
        self._profiles: Profiles | None = None

    def rows(self, keys: Array) -> pl.DataFrame:
        """A key that names no live listing has none."""
        if len(new := distinct(keys[~is_among(keys, self._asked)])):
            self._asked = np.concatenate([self._asked, new])
            self._rows = self._rows.vstack(lookups.load_matched(self.index.conn, pl.Series(new), _ROW))
        is_wanted = is_among(self._rows["listing_key"].to_numpy(), keys)
        return self._rows if is_wanted.all() else self._rows.filter(is_wanted)

    def pairs(self, keys: Array) -> pl.DataFrame:
        """The PAIR rows whose `a` is one of them."""
        partner = pl.col("partners")
        pairs = self.rows(keys).select("listing_key", partner).explode("partners").drop_nulls()
        return pairs.select(
            a="listing_key",
            b=partner // 2 ** (TAG_BITS + 1),
            tag=partner % 2**TAG_BITS,
            strong=partner // 2**TAG_BITS % 2 == 1,
        )

    def profiles(self, keys: Array) -> Profiles:
        """Weighed, with their surroundings and `key`."""
        rows, known = self.rows(keys), self._profiles
        if known is not None:
            rows = rows.filter(~is_among(rows["listing_key"].to_numpy(), known["key"]))
        if known is None or len(rows):
            counts = rows["counts"].to_numpy()
            surroundings = {"zip": rows["zip"].to_numpy()} | {
                count.column: (counts >> _COUNT_BITS * place & (1 << _COUNT_BITS) - 1).astype(np.uint8)
                for place, count in enumerate(COUNTS)
            }
            new = self.placed(self.profiled(unpacked(rows)).with_columns(surroundings))
            known = self._profiles = new if known is None else joined([known, new])
        return by_key(known, keys)

    def profiled(self, normalized: pl.DataFrame) -> Profiles:
        """Listings that have a `listing_key`, as if they had no neighbours."""
        profiles = profile(normalized, self.feeds, self.vocabulary)
        return profiles.with_columns(alone(profiles) | {"key": normalized["listing_key"].to_numpy()})

    def placed(self, profiled: Profiles) -> Profiles:
        """Weighed, once their `zip` is settled."""
        return profiled.beside(weighed(profiled, self.statistics, self.feeds))


def as_pairs(keys: Array, candidates: Candidates, strong: Array) -> pl.DataFrame:
    a, b = candidates.ends
    return both_ways(pl.DataFrame([keys[a], keys[b], candidates.tags.astype(np.int64), strong], PAIR, orient="col"))


def pairs_of(resolution: ClinicResolution, keys: Array) -> pl.DataFrame:
    return as_pairs(keys, resolution.pairs, (resolution.scored.first.score > 0) | resolution.judged.wanted)


def rebuilt_rows(conn: Connection, resolution: ClinicResolution, live: pl.DataFrame, keys: Array) -> Iterator[Rewrite]:
    profiles, pairs = (
        resolution.blocks.regions.select(SURROUNDINGS).with_columns({"key": keys}),
        pairs_of(resolution, keys),
    )
    starts = [0, *np.sort(keys)[_ROWS_AT_ONCE::_ROWS_AT_ONCE].tolist(), 2**63 - 1]

    def rewrite(task: tuple[range, pl.DataFrame]) -> Rewrite:
        some, was = task
        chosen = np.flatnonzero((keys >= some.start) & (keys < some.stop))
        forms = live.select("listing_key", *MATCHED_COLUMNS)[resolution.order[chosen]].select("listing_key", FORMS)
        own = pairs.filter(pl.col("a").is_between(some.start, some.stop, closed="left"))
        return differences(match_rows(profiles.take(chosen), forms, own), was)

    ranges = starmap(range, pairwise(starts))
    return LOCAL.stream(rewrite, ((some, lookups.load_matches_between(conn, some)) for some in ranges))


def differences(now: pl.DataFrame, was: pl.DataFrame) -> Rewrite:
    pairs = now.join(was, on="listing_key", suffix="_was")
    same = pairs.filter(*(pl.col(name) == pl.col(f"{name}_was") for name in now.columns[1:]))
    delete, insert = (side.join(same, on="listing_key", how="anti") for side in (was, now))
    return Rewrite("match_listing", delete.select("listing_key"), insert.sort("listing_key"))


def rebuilt_index(index: KeyIndex, regions: Regions, keys: Array) -> Iterator[Rewrite]:
    """For a whole directory, a few keys at a time."""
    step = _ENTRIES_AT_ONCE // max(1, len(regions)) + 1

    def rewrite(first: int) -> Rewrite:
        some = STORED[first : first + step]
        rows, codes = entries_of(regions.select({part for key in some for part in key.columns}), some)
        # The last also clear away the buckets of a larger directory.
        end = first + step << index.bits if first + step < len(STORED) else 2**31 - 1
        return index.filled(range(first << index.bits, end), codes, keys[rows])

    return LOCAL.stream(rewrite, range(0, len(STORED), step))
