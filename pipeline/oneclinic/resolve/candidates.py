"""The pairs worth a look: those that share an exact key, or something telling inside a block."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from oneclinic.resolve.arrays import Array, Flags, Rows, combined, pair_codes, pair_rows, run_starts, spans
from oneclinic.resolve.profiles import Profiles
from oneclinic.resolve.sides import Sides
from oneclinic.runtime.workers import LOCAL

# Up to this many rows under one value are all paired.
GROUP_LIMIT = 16
# In a larger group a row meets this many that follow it in name order, so that pairs grow with rows, not their square.
WINDOW = 6


@dataclass(frozen=True)
class Key:
    label: str
    parts: tuple[str, ...]
    either: tuple[str, ...] = ()  # one more part, of which a row may have several
    optional: tuple[str, ...] = ()  # parts that may be unknown on both sides
    in_block: bool = False
    only_if: str | None = None  # a flag that one of the two must have
    splits: bool = True  # otherwise a value that many rows share proposes nothing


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
    # Last, so that it names only the pairs that no block has.
    Key("key: rare word and city", ("city", "state"), either=("rarest_word", "next_word"), splits=False),
)
LABELS = tuple(key.label for key in KEYS)


@dataclass(frozen=True)
class Candidates:
    codes: Rows  # sorted
    key: Array  # which of LABELS first proposed each pair
    crowded: Flags  # only a split group proposed it
    split_groups: list[tuple[int, int]]  # the size and one row of each group that was split, largest first


def _groups(profiles: Profiles, key: Key) -> tuple[Rows, Array]:
    """Rows ordered by the key's value, and within a value by row; and that value."""
    listings = rows = np.arange(len(profiles))
    is_by_name = any(part in profiles.names for part in (*key.parts, *key.either))
    if is_by_name:
        rows = np.concatenate([listings, profiles.other_names(listings)[0]])

    def values(part: str) -> Array:
        return (
            profiles.names[part] if part in profiles.names else profiles[part][rows] if is_by_name else profiles[part]
        )

    parts = [values(part) for part in (*key.parts, *key.optional)]
    if key.either:
        parts = [
            np.column_stack([values(part) for part in key.either]).ravel(),
            *(np.repeat(part, len(key.either)) for part in parts),
        ]
        rows = np.repeat(rows, len(key.either))
    known = np.logical_and.reduce([part != 0 for part in parts[: len(parts) - len(key.optional)]])
    rows, value = rows[known], combined(parts)[known]
    order = np.argsort(value)
    value = value[order]
    group = np.cumsum(run_starts(value))
    # Sorting one packed number is several times faster than a stable sort.
    packed = np.sort(group << 28 | rows[order])
    return pair_rows(packed)[1], group


def _propose(profiles: Profiles, number: int) -> tuple[Rows, list[tuple[int, int]]]:
    key = KEYS[number]
    if key.only_if and not profiles[key.only_if].any():
        return np.zeros(0, np.int64), []
    rows, group = _groups(profiles, key)
    starts = np.flatnonzero(run_starts(group))
    sizes = np.diff(starts, append=len(rows))
    is_large = np.repeat(sizes > GROUP_LIMIT, sizes)
    following = np.repeat(starts + sizes, sizes) - np.arange(len(rows)) - 1
    reach = np.where(is_large, np.minimum(following, WINDOW if key.splits else 0), following)
    left, right = spans(np.arange(len(rows)) + 1, reach)
    sides = Sides(profiles, rows[left], rows[right])
    keep = (sides.a != sides.b) & (sides.families_meet() if key.in_block else True)
    if key.only_if:
        keep &= sides.most(key.only_if)
    tagged = pair_codes(sides.a, sides.b) << 6 | is_large[left] << 5 | number
    split = np.flatnonzero((sizes > GROUP_LIMIT) & key.in_block & key.splits)
    return tagged[keep], list(zip(sizes[split].tolist(), rows[starts[split]].tolist(), strict=True))


def find_candidates(profiles: Profiles) -> Candidates:
    """Rows must be in name order within each ZIP."""
    proposed = LOCAL.map(partial(_propose, profiles), range(len(KEYS)))
    tagged = np.concatenate([pairs for pairs, _ in proposed])
    tagged.sort()
    tagged = tagged[run_starts(tagged >> 6)]
    split_groups = sorted((group for _, groups in proposed for group in groups), reverse=True)
    return Candidates(tagged >> 6, (tagged & 31).astype(np.uint8), tagged & 32 != 0, split_groups)
