"""All the profiles of a match, in the matcher's order and a region at a time. A region is a run of whole ZIPs."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from oneclinic.resolve.arrays import Array, Rows, distinct, pair_codes
from oneclinic.resolve.candidates import TAG_BITS, Candidates
from oneclinic.resolve.profiles import Profiles, joined
from oneclinic.resolve.sides import Sides
from oneclinic.resolve.statistics import Statistics, completed
from oneclinic.runtime.shelf import Shelf, Shelved
from oneclinic.runtime.workers import LOCAL

REGION_LISTINGS = 50_000


@dataclass(frozen=True)
class Part:
    """Some pairs, with the profiles of their region and of their ends outside it."""

    profiles: Profiles
    pairs: Candidates  # of rows of `profiles`

    def sides(self, statistics: Statistics) -> Sides:
        return Sides(completed(self.profiles, statistics), *self.pairs.ends)


class Population:
    def __init__(self, regions: Iterable[Profiles] = ()) -> None:
        self._shelf = Shelf()
        self._columns: list[dict[str, Shelved[Profiles]]] = []
        self.starts = [0]
        for region in regions:
            self.append(region)

    def append(self, region: Profiles) -> None:
        self._columns.append({})
        self.starts.append(self.starts[-1] + len(region))
        self._extend(len(self._columns) - 1, region)

    def __len__(self) -> int:
        return self.starts[-1]

    def _extend(self, number: int, more: Profiles) -> None:
        """Each column is put by on its own, as most steps need only a few."""
        pieces = {name: Profiles({name: column}) for name, column in more.columns.items()}
        pieces |= {name: Profiles({}, {name: column}) for name, column in more.names.items()}
        pieces |= {f"text {name}": Profiles({}, {}, {name: column}) for name, column in more.texts.items()}
        self._columns[number] |= {name: self._shelf.put(piece, piece.size) for name, piece in pieces.items()}

    def add(self, columns: Mapping[str, Array]) -> None:
        for number, (start, end) in enumerate(pairwise(self.starts)):
            self._extend(number, Profiles({name: column[start:end] for name, column in columns.items()}))

    def _region(self, number: int, wanted: Collection[str] | None = None) -> Profiles:
        region = Profiles({})
        for name, get in self._columns[number].items():
            if wanted is None or name in wanted or name == "other_names":
                piece = get()
                region.columns.update(piece.columns)
                region.names.update(piece.names)
                region.texts.update(piece.texts)
        return region

    def select(self, wanted: Collection[str] | None = None) -> Profiles:
        """Some columns of everyone. A text is named as `text name`."""
        return joined([self._region(number, wanted) for number in range(len(self._columns))])

    def first_pairs(self, pairs: Candidates) -> list[slice]:
        """For each region, the pairs whose first row is in it."""
        ends = np.searchsorted(pairs.tagged, np.array(self.starts, np.int64) << 28 + TAG_BITS)
        return [slice(start, end) for start, end in pairwise(ends)]

    def pairs_by_home(self, homes: Rows) -> list[Rows]:
        """For each region, the places among `homes` of its rows."""
        region = (np.searchsorted(self.starts, homes, "right") - 1).astype(np.uint16)
        return np.split(np.argsort(region, kind="stable"), np.cumsum(np.bincount(region, minlength=1))[:-1])

    def parts(self, pairs: Candidates, groups: Sequence[Rows | slice]) -> Iterator[Part]:
        """`groups` says which pairs go with each region. Rows keep their order within a part."""
        bounds = list(pairwise(self.starts))
        guests = [
            distinct(np.concatenate([rows[(rows < start) | (rows >= end)] for rows in pairs.only(group).ends]))
            for group, (start, end) in zip(groups, bounds, strict=False)
        ]
        everyone = distinct(np.concatenate(guests))
        visitors = self._take(everyone) if len(everyone) else Profiles({})
        for number, (group, own, (start, end)) in enumerate(zip(groups, guests, bounds, strict=False)):
            profiles, some = self._region(number), pairs.only(group)
            if len(own):
                before, after = (np.searchsorted(everyone, side) for side in (own[own < start], own[own >= end]))
                profiles = joined([visitors.take(before), profiles, visitors.take(after)])
            a, b = (np.searchsorted(own, rows) + np.clip(rows, start, end) - start for rows in some.ends)
            yield Part(profiles, Candidates(pair_codes(a, b) << TAG_BITS | some.tags))

    def _take(self, ordered: Rows) -> Profiles:
        groups = np.split(ordered, np.searchsorted(ordered, self.starts[1:-1]))
        return joined(
            [self._region(number).take(rows - self.starts[number]) for number, rows in enumerate(groups) if len(rows)]
        )


def by_region(parts: list[Shelved[Profiles]], zips: Sequence[Array]) -> Iterator[list[Profiles]]:
    """The pieces of each region, from parts of any order. Each listing gets its `zip` and its input `row`."""
    sizes, starts = np.bincount(np.concatenate(zips), minlength=1), np.cumsum([0, *map(len, zips)])
    count = max(1, round(starts[-1] / REGION_LISTINGS))
    region_of_zip = (np.cumsum(sizes) - sizes) * count // max(1, starts[-1])

    def split(part: Profiles) -> dict[int, Profiles]:
        regions = region_of_zip[part["zip"]]
        return (
            {each: part.take(np.flatnonzero(regions == each)) for each in distinct(regions)} if count > 1 else {0: part}
        )

    # Each part is let go once it is read.
    numbered = (
        parts.pop(0)().with_columns({"zip": own, "row": np.arange(start, start + len(own), dtype=np.uint32)})
        for own, start in zip(zips, starts, strict=False)
    )
    shelf, pieces = Shelf(), defaultdict(list)
    for found in LOCAL.stream(split, numbered):
        for number, piece in found.items():
            pieces[number].append(shelf.put(piece, piece.size))
    for number in sorted(pieces):
        yield [get() for get in pieces.pop(number)]
