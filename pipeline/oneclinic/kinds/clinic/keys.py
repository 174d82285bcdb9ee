"""The exact keys by which listings are grouped: to propose pairs, to count, and to find a listing's neighbours."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from oneclinic.match.arrays import (
    Array,
    Flags,
    Rows,
    alone_in_run,
    combined,
    grouped,
    is_among,
    pair_rows,
    run_starts,
    spans,
)
from oneclinic.match.blocking import _CROWDED, GROUP_LIMIT, VALUE_BITS, WINDOW, Candidates, reaches
from oneclinic.match.features import PairView
from oneclinic.match.profiles import Profiles


@dataclass(frozen=True)
class Key:
    label: str
    parts: tuple[str, ...]
    either: tuple[str, ...] = ()  # one more part, of which a row may have several
    optional: tuple[str, ...] = ()  # parts that may be unknown on both sides
    in_block: bool = False
    only_if: str | None = None  # a flag that one of the two must have
    splits: bool = True  # otherwise a value that many rows share proposes nothing

    @property
    def columns(self) -> tuple[str, ...]:
        return *self.parts, *self.either, *self.optional

    @cached_property
    def number(self) -> int:
        """Keys that group alike have the same."""
        return [key.columns for key in STORED].index(self.columns)

    def entries(self, profiles: Profiles) -> tuple[Rows, Array]:
        """The rows that have a value, and its code. With a part of a name, a row has one for each name."""
        listings = rows = np.arange(len(profiles))
        is_by_name = any(part in profiles.names for part in self.columns)
        if is_by_name:
            rows = np.concatenate([listings, profiles.other_names(listings)[0]])

        def values(part: str) -> Array:
            if part in profiles.names:
                return profiles.names[part]
            return profiles[part][rows] if len(rows) > len(listings) else profiles[part]

        parts = [values(part) for part in (*self.parts, *self.optional)]
        if self.either:
            parts = [
                np.column_stack([values(part) for part in self.either]).ravel(),
                *(np.repeat(part, len(self.either)) for part in parts),
            ]
            rows = np.repeat(rows, len(self.either))
        known = np.logical_and.reduce([part != 0 for part in parts[: len(parts) - len(self.optional)]])
        value = combined(parts)[known] >> np.uint64(64 - VALUE_BITS)
        return rows[known], value.view(np.int64) | self.number << VALUE_BITS


def _block(shared: str, *parts: str, either: tuple[str, ...] = ()) -> Key:
    return Key(f"block: ZIP and specialty family, {shared}", ("zip", *parts), either, in_block=True)


KEYS = (
    Key("key: NPI", ("npi",), splits=False),
    Key("key: NPI", ("npi",), optional=("house",)),
    Key("key: name, street, unit and ZIP", ("name", "street", "zip"), optional=("unit",)),
    Key("key: phone", (), either=("phone", "second_phone"), splits=False),
    Key("key: local phone and house number", ("local_phone", "house"), only_if="lacks_area_code", splits=False),
    Key("key: local phone and name", ("local_phone", "core"), only_if="lacks_area_code", splits=False),
    Key("key: street and city", ("house", "road", "city"), splits=False),
    Key("key: street and state", ("house", "road", "state"), splits=False),
    Key("key: name and city", ("core", "city"), splits=False),
    Key("key: name and house number", ("core", "house"), splits=False),
    Key("key: brand and house number", ("brand", "house", "state"), splits=False),
    _block("one house number", "house"),
    _block("one suite", "house", "suite"),
    _block("one road", "road"),
    _block("one phone", "local_phone"),
    _block("a rare word", either=("rarest_word", "next_word")),
    _block("names that start alike", "name_start"),
    Key(
        "block: ZIP and specialty family, no house number", ("zip",), in_block=True, only_if="lacks_house", splits=False
    ),
    Key("key: street, where one has no ZIP", ("door",), only_if="lacks_zip", splits=False),
    # Last, so that it names only the pairs that no block has.
    Key("key: rare word and city", ("city", "state"), either=("rarest_word", "next_word"), splits=False),
)
LABELS = tuple(key.label for key in KEYS)

NAME, PHONE, DOOR = Key("name", ("main_name",)), Key("phone", ("local_phone",)), Key("door", ("door",))
NPI, TOWN, ZIP = Key("NPI", ("npi",)), Key("town", ("town",)), Key("ZIP", ("zip",))
# A listing's kin share one of these with it, wherever they are.
KIN = (NAME, PHONE, DOOR, NPI)
# A ZIP is lent only within these. The same keys, held only by listings without one, lead from a lender to borrowers.
LENDING = (NAME, PHONE, DOOR, TOWN)
BORROWING = tuple(Key(f"{key.label}, no ZIP", (*key.parts, "lacks_zip")) for key in LENDING)

STORED = tuple({key.columns: key for key in (*KEYS, *KIN, TOWN, ZIP, *BORROWING)}.values())


def entries_of(profiles: Profiles, keys: tuple[Key, ...]) -> tuple[Rows, Array]:
    rows, codes = zip(*(key.entries(profiles) for key in keys), strict=True)
    return np.concatenate(rows), np.concatenate(codes)


def proposing_columns(key: Key) -> set[str]:
    return {*key.columns, *(["families"] if key.in_block else []), *filter(None, [key.only_if])}


def admitted(key: Key, sides: PairView) -> Flags:
    """Of pairs that share the key."""
    keep = sides.families_meet() if key.in_block else np.ones(len(sides), bool)
    return keep & sides.most(key.only_if) if key.only_if else keep


def propose(key: Key, profiles: Profiles, only: Array | None = None) -> Candidates:
    """`profiles` are `in_order`. If they are not everyone, name the codes of the groups that they hold whole."""
    if key.only_if and not profiles[key.only_if].any():
        return Candidates(np.zeros(0, np.int64))
    rows, codes = key.entries(profiles)
    if only is not None:
        wanted = is_among(codes, only)
        rows, codes = rows[wanted], codes[wanted]
    order, is_first = grouped(codes)
    has_company = ~alone_in_run(is_first)
    members = np.cumsum(is_first[has_company]) << 28 | rows.take(order[has_company])
    members.sort(kind="stable")  # which is quick, as only those that came by another name are out of order
    group, rows = pair_rows(members[run_starts(members)])
    starts = np.flatnonzero(run_starts(group))
    sizes = np.diff(starts, append=len(rows))
    is_large = np.repeat(sizes > GROUP_LIMIT, sizes)
    left, right = spans(np.arange(len(rows)) + 1, reaches(sizes, GROUP_LIMIT, WINDOW if key.splits else 0))
    sides = PairView(profiles, rows.take(left), rows.take(right))
    keep = admitted(key, sides)
    found = Candidates.of(sides.a[keep], sides.b[keep], is_large.take(left)[keep] * _CROWDED | KEYS.index(key))
    if key.in_block and key.splits:
        split = np.flatnonzero(sizes > GROUP_LIMIT)
        found.split_groups.extend(
            zip(sizes[split].tolist(), profiles["zip"][rows[starts[split]]].tolist(), strict=True)
        )
    return found
