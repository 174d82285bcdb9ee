"""From listings that have come, gone or changed to all whose profiles or pairs change with them."""

from collections.abc import Callable, Sequence

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.keys import BORROWING, KEYS, LENDING, Key, entries_of, propose
from oneclinic.kinds.clinic.stored import LastMatch, by_key
from oneclinic.kinds.clinic.surroundings import COUNTS, places
from oneclinic.kinds.clinic.zip_imputation import CLUES, IN_BUSY_TOWN, imputed_zips
from oneclinic.match.arrays import Array, combined, distinct, is_among, looked_up
from oneclinic.match.blocking import GROUP_LIMIT, VALUE_BITS, united
from oneclinic.match.profiles import Profiles, joined

_SIZE = pl.len().over("code")
_SPLITS = (pl.col("code") // 2**VALUE_BITS).is_in([key.number for key in KEYS if key.splits])


class ProfileChanges:
    """The directory as it will be: what is stored, but for the listings that are `altered` or counted anew.

    Only the altered can have other keys. Several times as many are counted anew, so they are kept apart.
    """

    def __init__(self, stored: LastMatch, arriving: Profiles, leaving: Array) -> None:
        """`arriving` are the profiled listings that are new or changed, and `leaving` the keys of those that go."""
        self.stored = stored
        self.altered = distinct(np.concatenate([arriving["key"], leaving]))
        was = stored.profiles(self.altered)
        # Whatever is not counted again below still holds.
        counts = {count.column: looked_up(arriving["key"], was["key"], was[count.column], 1) for count in COUNTS}
        self.now = stored.placed(arriving.with_columns(counts))
        self._recounted = by_key(self.now, self.altered[:0])
        self._lend()
        self._recounted = self._count()

    @property
    def was(self) -> Profiles:
        return self.stored.profiles(self.altered)

    def profiles(self, keys: Array) -> Profiles:
        rest = keys[~is_among(keys, self._recounted["key"])]
        stored = self.stored.profiles(rest[~is_among(rest, self.altered)])
        return joined([stored, by_key(self.now, rest), by_key(self._recounted, keys)])

    def members(self, codes: Array, keys: tuple[Key, ...], before: pl.DataFrame | None = None) -> pl.DataFrame:
        """`code` and `key` of those that will have the codes, which are of these keys."""
        before = self.stored.index.members(codes) if before is None else before
        rows, own = entries_of(self.now, keys)
        altered = pl.DataFrame({"code": own, "key": self.now["key"][rows]}).filter(is_among(own, codes)).unique()
        return pl.concat([before.filter(~is_among(before["key"].to_numpy(), self.altered)), altered])

    def _alter(self, profiles: Profiles) -> None:
        others = self.now.take(np.flatnonzero(~is_among(self.now["key"], profiles["key"])))
        self.now, self.altered = joined([others, profiles]), distinct(np.concatenate([self.altered, profiles["key"]]))

    def _touched(self, keys: tuple[Key, ...], columns: Sequence[str]) -> Array:
        """The codes of the groups that gain or lose a listing, or in which one changes in those columns."""
        sides = []
        for profiles in (self.was, self.now):
            rows, codes = entries_of(profiles, keys)
            sides.append((codes, combined([codes, *(profiles[column][rows] for column in ("key", *columns))])))
        (old, before), (new, after) = sides
        return distinct(np.concatenate([old[~is_among(before, after)], new[~is_among(after, before)]]))

    def _lend(self) -> None:
        touched = self._touched(LENDING, CLUES)
        both = joined([self.was, self.now])
        lending = entries_of(both, LENDING)[1]
        borrowing = entries_of(both.with_columns({"lacks_zip": np.ones(len(both), bool)}), BORROWING)[1]
        groups = pl.DataFrame({"code": borrowing, "lending": lending}).filter(is_among(lending, touched)).unique()
        borrowers = self.members(groups["code"].to_numpy(), BORROWING).join(groups, on="code")
        if len(borrowers):
            codes = borrowers["lending"].to_numpy()
            before = self.stored.index.members(codes)
            busy = [
                each.filter(IN_BUSY_TOWN)["code"].to_numpy() for each in (before, self.members(codes, LENDING, before))
            ]
            borrowers = borrowers.filter(~(is_among(codes, busy[0]) & is_among(codes, busy[1])))
        seekers = self.profiles(np.concatenate([borrowers["key"], self.now["key"][self.now["lacks_zip"]]]))
        if len(seekers):
            zips = imputed_zips(seekers, lambda codes: self.members(codes, LENDING), self.profiles)
            moved = seekers.with_columns({"zip": zips}).take(np.flatnonzero(zips != seekers["zip"]))
            self._alter(moved.with_columns(places(moved)))

    def _count(self) -> Profiles:
        """The listings whose counts change."""
        touched = [self._touched((count.within,), count.columns) for count in COUNTS]
        before = self.stored.index.members(np.concatenate(touched))
        after = self.members(np.concatenate(touched), tuple({count.within for count in COUNTS}), before)
        # A place that is busy before and after needs no count, and only its newcomers need to be told so.
        quiet, busy = [], []
        for count, codes in zip(COUNTS, touched, strict=True):
            is_busy = _over(count.busy, codes, before) & _over(count.busy, codes, after)
            quiet.append(codes[~is_busy])
            busy.append(codes[is_busy])
        wanted = after["key"].to_numpy()[is_among(after["code"].to_numpy(), np.concatenate(quiet))]
        pool = self.profiles(np.concatenate([wanted, self.now["key"]]))
        counts, differs = {}, np.zeros(len(pool), bool)
        for count, counted, full in zip(COUNTS, quiet, busy, strict=True):
            rows, codes = count.within.entries(pool)
            values = counts[count.column] = pool[count.column].copy()
            values[rows[is_among(codes, full)]] = count.most
            if len(chosen := rows[is_among(codes, counted)]):
                values[chosen] = count.of(pool.only(count.columns).take(chosen))
            values[pool[count.place] == 0] = 1
            differs |= values != pool[count.column]
        return pool.with_columns(counts).take(np.flatnonzero(differs))

    def dirty(self) -> Array:
        """The keys of the listings whose pairs must be proposed anew.

        Besides the altered and recounted, they are those that a large group pairs otherwise, with its new members.
        """
        changed = distinct(np.concatenate([self.altered, self._recounted["key"]]))
        touched = self._touched(KEYS, ("zip", "own", "spelling"))
        before = self.stored.index.members(touched)
        after = self.members(touched, KEYS, before)
        was_large, is_large = _over(GROUP_LIMIT, touched, before), _over(GROUP_LIMIT, touched, after)
        splits = pl.DataFrame({"code": touched}).select(_SPLITS).to_series().to_numpy()
        codes = touched[(was_large != is_large) | (is_large & splits)]
        if not len(codes):
            return changed
        old, new = (
            _proposed(profiles_of, members.filter(is_among(members["code"].to_numpy(), codes)))
            for profiles_of, members in ((self.stored.profiles, before), (self.profiles, after))
        )
        differing = pl.concat(pairs for _, pairs in (old, new)).filter(~pl.struct(pl.all()).is_duplicated())
        ends = differing.select("a", "b").to_numpy()
        return distinct(np.concatenate([changed, ends[~is_among(ends.ravel(), changed).reshape(-1, 2).any(1)].ravel()]))

    def proposed(self, keys: Array) -> tuple[Profiles, pl.DataFrame]:
        """Every candidate pair of these listings, as `a`, `b` and `tag`; and the profiles of both ends."""
        members = self.members(entries_of(self.profiles(keys), KEYS)[1], KEYS)
        profiles, pairs = _proposed(self.profiles, members.filter(_SPLITS | (_SIZE <= GROUP_LIMIT)))
        return profiles, pairs.filter(is_among(pairs["a"].to_numpy(), keys) | is_among(pairs["b"].to_numpy(), keys))


def _over(limit: int | None, codes: Array, members: pl.DataFrame) -> Array:
    """Which of the groups have more members than the limit."""
    if limit is None:
        return np.zeros(len(codes), bool)
    return is_among(codes, members.filter(limit < _SIZE)["code"].to_numpy())


def _proposed(profiles_of: Callable[[Array], Profiles], members: pl.DataFrame) -> tuple[Profiles, pl.DataFrame]:
    """The pairs that those groups propose."""
    profiles, codes = profiles_of(members["key"].to_numpy()).in_order(), members["code"].unique().to_numpy()
    found = united(propose(key, profiles, codes) for key in KEYS)
    a, b = (profiles["key"][rows] for rows in found.ends)
    return profiles, pl.DataFrame({"a": a, "b": b, "tag": found.tags.astype(np.int64)})
