"""All the profiles of a match, in the matcher's order and a region at a time. A region is a run of whole ZIPs.

Regions stay with the workers that made them. Only the columns that are asked for come here.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, repeat
from typing import Any, TypeVar

import numpy as np

from oneclinic.kinds.clinic.statistics import Statistics, completed
from oneclinic.match.arrays import Array, Rows, distinct, pair_codes
from oneclinic.match.blocking import TAG_BITS, Candidates
from oneclinic.match.features import Sides
from oneclinic.match.profiles import Profiles, joined
from oneclinic.runtime.workers import INLINE, Bundle, Workers

Result = TypeVar("Result")
Columns = Mapping[str, Profiles]  # a region, with each column on its own, as most steps need only a few


def in_columns(region: Profiles) -> Columns:
    """A text is named `text name`."""
    columns = {name: Profiles({name: column}) for name, column in region.columns.items()}
    columns |= {name: Profiles({}, {name: column}) for name, column in region.names.items()}
    return columns | {f"text {name}": Profiles({}, {}, {name: column}) for name, column in region.texts.items()}


def assembled(columns: Columns) -> Profiles:
    region = Profiles({})
    for piece in columns.values():
        region.columns.update(piece.columns)
        region.names.update(piece.names)
        region.texts.update(piece.texts)
    return region


@dataclass(frozen=True)
class Part:
    """Some pairs, with the profiles of their ends."""

    profiles: Profiles
    pairs: Candidates  # of rows of `profiles`

    def sides(self, statistics: Statistics) -> Sides:
        return Sides(completed(self.profiles, statistics), *self.pairs.ends)


@dataclass(frozen=True)
class _Visit:
    """What a region lacks to be a part."""

    added: dict[str, Array]
    guests: list[Profiles]  # none; or the ends that come before it, and those that come after
    pairs: Candidates
    argument: Any


def _visit(function: Callable[[Part, Any], Result], task: tuple[Columns, _Visit]) -> Result:
    columns, visit = task
    region = assembled(columns).with_columns(visit.added)
    return function(Part(joined([*visit.guests[:1], region, *visit.guests[1:]]), visit.pairs), visit.argument)


def _take(task: tuple[Columns, Rows]) -> Profiles:
    return assembled(task[0]).take(task[1])


class Population:
    def __init__(self, regions: Sequence[Bundle], sizes: Sequence[int], workers: Workers) -> None:
        self._regions, self.workers = regions, workers
        self.starts: list[int] = np.cumsum([0, *sizes]).tolist()
        self.added: dict[str, Array] = {}  # small columns that were worked out over everyone

    @classmethod
    def of(cls, profiles: Profiles) -> "Population":
        """One region, which is `in_order`."""
        [(bundle, size)] = INLINE.keep(lambda region: (in_columns(region), len(region)), [profiles])
        return cls([bundle], [size], INLINE)

    def __len__(self) -> int:
        return self.starts[-1]

    def picks(self, wanted: Collection[str] | None) -> list[Any]:
        """For a part: the `Columns` of each region."""
        return [region.pick(wanted and {*wanted, "other_names"}) for region in self._regions]

    def select(self, wanted: Collection[str] | None = None) -> Profiles:
        added = {name: column for name, column in self.added.items() if wanted is None or name in wanted}
        return joined(self.workers.map(assembled, self.picks(wanted))).with_columns(added)

    def first_pairs(self, pairs: Candidates) -> list[slice]:
        """For each region, the pairs whose first row is in it."""
        ends = np.searchsorted(pairs.tagged, np.array(self.starts, np.int64) << 28 + TAG_BITS)
        return [slice(start, end) for start, end in pairwise(ends)]

    def pairs_by_home(self, homes: Rows) -> list[Rows]:
        """For each region, the places among `homes` of its rows."""
        region = (np.searchsorted(self.starts, homes, "right") - 1).astype(np.uint16)
        return np.split(np.argsort(region, kind="stable"), np.cumsum(np.bincount(region, minlength=1))[:-1])

    def visit(
        self,
        function: Callable[[Part, Any], Result],
        pairs: Candidates,
        groups: Sequence[Rows | slice],
        arguments: Iterable[Any] | None = None,
    ) -> Iterator[Result]:
        """Call the function for each region's group of the pairs. Rows keep their order within a part."""
        bounds = list(pairwise(self.starts))[: len(groups)]
        guests = [
            distinct(np.concatenate([rows[(rows < start) | (rows >= end)] for rows in pairs.only(group).ends]))
            for group, (start, end) in zip(groups, bounds, strict=True)
        ]
        everyone = distinct(np.concatenate(guests))
        visitors = self._take(everyone) if len(everyone) else Profiles({})

        def task(number: int, argument: Any) -> tuple[Any, _Visit]:
            (start, end), own, some = bounds[number], guests[number], pairs.only(groups[number])
            sides = (own[own < start], own[own >= end]) if len(own) else ()
            a, b = (np.searchsorted(own, rows) + np.clip(rows, start, end) - start for rows in some.ends)
            return self._regions[number].pick(), _Visit(
                {name: column[start:end] for name, column in self.added.items()},
                [visitors.take(np.searchsorted(everyone, side)) for side in sides],
                Candidates(pair_codes(a, b) << TAG_BITS | some.tags),
                argument,
            )

        return self.workers.stream(partial(_visit, function), map(task, range(len(groups)), arguments or repeat(None)))

    def _take(self, ordered: Rows) -> Profiles:
        groups = zip(
            self._regions, self.starts, np.split(ordered, np.searchsorted(ordered, self.starts[1:-1])), strict=False
        )
        taken = self.workers.map(_take, ((region.pick(), rows - start) for region, start, rows in groups if len(rows)))
        return joined(taken).with_columns({name: column[ordered] for name, column in self.added.items()})
