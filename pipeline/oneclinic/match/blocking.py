"""The pairs worth a look: those that share an exact key, or something telling inside a block."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from oneclinic.match.arrays import (
    Array,
    Flags,
    Rows,
    pair_codes,
    pair_rows,
    run_starts,
)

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


def reaches(sizes: Array, limit: int, window: int) -> Rows:
    """For rows that stand in groups of these sizes: how many of those that follow it each one meets."""
    following = np.repeat(np.cumsum(sizes), sizes) - np.arange(sizes.sum()) - 1
    return np.asarray(np.where(np.repeat(sizes > limit, sizes), np.minimum(following, window), following))


VALUE_BITS = 57  # of a code; above them stands the key's number
