"""The pairs worth a look: those that share an exact key, or something telling inside a block."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from oneclinic.kinds.clinic.keys import KEYS, Key
from oneclinic.match.arrays import (
    Array,
    Flags,
    Rows,
    alone_in_run,
    grouped,
    is_among,
    pair_codes,
    pair_rows,
    run_starts,
    spans,
)
from oneclinic.match.features import Sides
from oneclinic.match.profiles import Profiles

# Up to this many rows under one value are all paired.
GROUP_LIMIT = 16
# In a larger group a row meets this many that follow it in name order, so that pairs grow with rows, not their square.
WINDOW = 6
TAG_BITS = 6
_CROWDED = 1 << TAG_BITS - 1


@dataclass(frozen=True)
class Candidates:
    tagged: Rows  # sorted, one for each pair: its code, whether only a split group proposed it, and the first key to
    split_groups: list[tuple[int, int]] = field(default_factory=list)  # the size and ZIP of each

    @classmethod
    def of(cls, a: Rows, b: Rows, tags: Array | int) -> "Candidates":
        tagged = np.sort(pair_codes(a, b) << TAG_BITS | tags)
        return cls(tagged[run_starts(tagged >> TAG_BITS)])

    def __len__(self) -> int:
        return len(self.tagged)

    @cached_property
    def codes(self) -> Rows:
        return self.tagged >> TAG_BITS

    @property
    def ends(self) -> tuple[Rows, Rows]:
        return pair_rows(self.tagged >> TAG_BITS)

    @property
    def tags(self) -> Array:
        return (self.tagged & (1 << TAG_BITS) - 1).astype(np.uint8)

    @property
    def key(self) -> Array:
        """A place in KEYS."""
        return np.asarray(self.tags & _CROWDED - 1)

    @property
    def crowded(self) -> Flags:
        return np.asarray(self.tags >= _CROWDED)

    def only(self, chosen: Flags | Rows | slice) -> "Candidates":
        return Candidates(self.tagged[chosen], self.split_groups)

    def shifted(self, rows: int) -> "Candidates":
        return Candidates(self.tagged + (rows << 28 | rows) * (1 << TAG_BITS), self.split_groups)


def united(found: Iterable[Candidates]) -> Candidates:
    """Most keys propose the same pairs, so repeats are dropped along the way."""
    tagged, groups = np.zeros(0, np.int64), []
    for each in found:
        tagged = np.concatenate([tagged, each.tagged])
        tagged.sort(kind="stable")  # which only has to merge the two runs
        tagged = tagged[run_starts(tagged >> TAG_BITS)]
        groups += each.split_groups
    return Candidates(tagged, groups)


def proposing_columns(key: Key) -> set[str]:
    return {*key.columns, *(["families"] if key.in_block else []), *filter(None, [key.only_if])}


def admitted(key: Key, sides: Sides) -> Flags:
    """Of pairs that share the key."""
    keep = sides.families_meet() if key.in_block else np.ones(len(sides), bool)
    return keep & sides.most(key.only_if) if key.only_if else keep


def reaches(sizes: Array, limit: int, window: int) -> Rows:
    """For rows that stand in groups of these sizes: how many of those that follow it each one meets."""
    following = np.repeat(np.cumsum(sizes), sizes) - np.arange(sizes.sum()) - 1
    return np.asarray(np.where(np.repeat(sizes > limit, sizes), np.minimum(following, window), following))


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
    sides = Sides(profiles, rows.take(left), rows.take(right))
    keep = admitted(key, sides)
    found = Candidates.of(sides.a[keep], sides.b[keep], is_large.take(left)[keep] * _CROWDED | KEYS.index(key))
    if key.in_block and key.splits:
        split = np.flatnonzero(sizes > GROUP_LIMIT)
        found.split_groups.extend(
            zip(sizes[split].tolist(), profiles["zip"][rows[starts[split]]].tolist(), strict=True)
        )
    return found
