"""Listings a part at a time, so that memory follows the part in hand and workers can share the work.

They arrive in `Parts` of any order. Their profiles are then sorted into `Regions`, each a run of whole ZIPs. Regions
stay with the workers that made them, and only the columns that are asked for come back.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, repeat
from typing import Any, TypeVar

import numpy as np
import polars as pl

from oneclinic.match.arrays import Array, Rows, distinct, pair_codes
from oneclinic.match.blocking import TAG_BITS, Candidates
from oneclinic.match.profiles import Profiles, joined
from oneclinic.runtime.spill import compacted
from oneclinic.runtime.workers import INLINE, Bundle, Workers

PART_LISTINGS = 50_000


# From a part's normalized listings: the values that stay with its worker, and the profiles that come back.
Profiler = Callable[[pl.DataFrame], tuple[dict[str, Any], Profiles]]


class Parts:
    """The normalized listings of one kind that a match is given."""

    def __init__(self, listings: pl.DataFrame) -> None:
        self.listings = listings

    @property
    def feeds(self) -> Sequence[str]:
        """In order of name."""
        return self.listings["feed"].unique().sort().to_list()

    def profiled(
        self, profiler: Profiler, columns: Sequence[str], workers: Workers, *, by_zip: bool
    ) -> Iterator[tuple[Bundle, Profiles]]:
        """The profiler gets those columns and each listing's `row`. What is kept `by_zip` should soon be let go."""
        listings = self.listings.select(columns).with_row_index("row")
        return workers.keep(profiler, in_parts(listings, "zip5" if by_zip else None), briefly=by_zip)


def in_parts(listings: pl.DataFrame, zips: str | None = None) -> Iterable[pl.DataFrame]:
    """At least one. In order of the column `zips`, each lies in few regions and repeats its towns and roads."""
    if zips is None:
        size = -(-len(listings) // (len(listings) // PART_LISTINGS + 1))
        return listings.iter_slices(size) if size else [listings]
    areas = listings[zips].str.head(3).cast(pl.UInt16, strict=False).fill_null(0)
    order = pl.DataFrame({"row": np.argsort(areas.to_numpy(), kind="stable")})
    listings = listings.rechunk()  # or each part would do it
    return (compacted(listings[part.to_series()]) for part in in_parts(order))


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


class Regions:
    def __init__(self, regions: Sequence[Bundle], sizes: Sequence[int], workers: Workers) -> None:
        self._regions, self.workers = regions, workers
        self.starts: list[int] = np.cumsum([0, *sizes]).tolist()
        self.added: dict[str, Array] = {}  # small columns that were worked out over everyone

    @classmethod
    def of(cls, profiles: Profiles) -> "Regions":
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
