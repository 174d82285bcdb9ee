"""What every kind's features are made of: exact tests of a pair's two listings, and similarity measures.

This is the only place that applies a similarity measure, and it does so only to pairs inside a block.
"""

import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial, wraps
from importlib import import_module
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numpy as np
import polars as pl
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from oneclinic.match.arrays import (
    Array,
    Flags,
    Rows,
    Scores,
)
from oneclinic.match.profiles import Profiles

_NEXT_DOOR = 20

Test = TypeVar("Test", bound=Callable[..., Flags])


def _remembered(test: Test) -> Test:
    """For a test that much of the evidence repeats. Its result is shared, and so is read-only."""

    @wraps(test)
    def remembering(sides: "PairView", *columns: str) -> Flags:
        if (found := sides.tested.get((test, columns))) is None:
            found = sides.tested[test, columns] = test(sides, *columns)
            found.flags.writeable = False
        return found

    return cast(Test, remembering)


class PairView:
    """Pairs of rows. Each test gives one value per pair; an unknown neither agrees nor differs.

    `names` says which name stands for each side, as a row of `profiles.names`. By default it is the main one.
    """

    def __init__(self, profiles: Profiles, a: Rows, b: Rows, names: tuple[Rows, Rows] | None = None) -> None:
        self.profiles, self.a, self.b = profiles, a, b
        self.names = names or (a, b)
        self._gathered: dict[str, tuple[Array, Array]] = {}
        self.tested: dict[object, Flags] = {}

    def __len__(self) -> int:
        return len(self.a)

    def __getitem__(self, column: str) -> tuple[Array, Array]:
        if column not in self._gathered:
            is_of_name = column in self.profiles.names
            values = self.profiles.names[column] if is_of_name else self.profiles[column]
            a, b = self.names if is_of_name else (self.a, self.b)
            self._gathered[column] = values.take(a, axis=0), values.take(b, axis=0)
        return self._gathered[column]

    def only(self, chosen: Flags | Rows) -> "PairView":
        return PairView(self.profiles, self.a[chosen], self.b[chosen], (self.names[0][chosen], self.names[1][chosen]))

    @_remembered
    def same(self, column: str) -> Flags:
        return self.alike(column) & self.known(column)

    @_remembered
    def known(self, column: str) -> Flags:
        left, right = self[column]
        return np.asarray((left != 0) & (right != 0))

    @_remembered
    def differ(self, column: str) -> Flags:
        return self.known(column) & ~self.same(column)

    @_remembered
    def alike(self, column: str) -> Flags:
        """Equal, or unknown on both sides."""
        return np.asarray(np.equal(*self[column]))

    def most(self, column: str) -> Array:
        return np.asarray(np.maximum(*self[column]))

    def each_has_its_own(self, column: str) -> Flags:
        """For bit masks."""
        left, right = self[column]
        return np.asarray((left & ~right != 0) & (right & ~left != 0))

    def overlap(self, column: str) -> Flags:
        """Equal, or a range and a number in it: 214-218 and 216. Two ranges are not, as Queens has 35-26 and 35-28."""
        low, high = self[f"{column}_low"], self[f"{column}_high"]
        one_is_range = (low[0] < high[0]) != (low[1] < high[1])
        return np.asarray(self.same(column) | (one_is_range & (np.maximum(*low) <= np.minimum(*high))))

    @_remembered
    def same_number(self) -> Flags:
        """Of the house. Odd and even numbers face each other."""
        return np.asarray(self.same("house") | (self.overlap("house") & (np.bitwise_xor(*self["house_low"]) & 1 == 0)))

    @_remembered
    def same_house(self) -> Flags:
        """100 N Main and 100 S Main are two blocks apart, and so are 150 N 100 W and 150 N 900 W."""
        left, right = self["compass"]
        elsewhere = ((left == -right) & (left != 0)) | self.differ("road_number") | self.differ("urbanization")
        return np.asarray(self.same_number() & ~elsewhere & ~self.differ("state"))

    def other_house(self) -> Flags:
        return self.known("house") & ~self.same_house()

    def next_door(self, numbers: int = _NEXT_DOOR) -> Flags:
        """On one road, a few numbers apart: another entrance, or a slip of the pen."""
        left, right = self["house_low"]
        is_near = self.known("house_low") & (np.maximum(left, right) - np.minimum(left, right) <= numbers)
        return np.asarray(is_near & ~self.same_number() & self.same("road") & ~self.differ("direction"))

    @_remembered
    def other_suite(self) -> Flags:
        return (self.known("suite") & ~self.overlap("suite")) | self.differ("wing") | self.differ("floor")

    def other_town(self) -> Flags:
        return self.differ("city") & ~self.same("zip")

    @_remembered
    def same_phone(self) -> Flags:
        (first_a, first_b), (second_a, second_b) = self["phone"], self["second_phone"]
        crossed = ((first_a == second_b) & (first_a != 0)) | ((first_b == second_a) & (first_b != 0))
        # Area codes are split and mistyped.
        local = self.same("local_phone") & (self.most("lacks_area_code") | self.same("zip") | self.same("house"))
        return np.asarray(self.same("phone") | self.same("second_phone") | crossed | local)

    def other_phone(self) -> Flags:
        return self.known("phone") & ~self.same_phone()

    @_remembered
    def families_meet(self, column: str = "families") -> Flags:
        return np.asarray((np.bitwise_and(*self[column]) != 0) | ~self.known(column))

    def exclude_each_other(self, families: str = "families", excludes: str = "excludes") -> Flags:
        (families_a, families_b), (excludes_a, excludes_b) = self[families], self[excludes]
        return np.asarray(self.known(families) & (families_b & ~excludes_a == 0) & (families_a & ~excludes_b == 0))

    def in_block(self) -> Flags:
        return self.same("zip") & self.families_meet()


if TYPE_CHECKING:
    import pandas as pd

# measure -> the code that spares it when equal, the scorer and its full marks
_SPELLINGS: dict[str, tuple[str, Callable[..., float], int]] = {
    "name": ("name", fuzz.ratio, 100),
    "core": ("name", fuzz.ratio, 100),
    "road": ("road", fuzz.token_set_ratio, 100),
    "house": ("house", OSA.normalized_similarity, 1),
    "given": ("given", OSA.normalized_similarity, 1),
    "surname": ("surname", OSA.normalized_similarity, 1),
}
# The weight of the shared words, of the rarest of them and of each side's other words, and whether a word spells the
# other name's initials.
_WORDS = ["shared", "rarest", "only_a", "only_b", "initials"]


def _spelling(texts: pl.Series, wanted: Flags, left: "pd.Series[int]", right: "pd.Series[int]") -> Scores:
    _, scorer, full_marks = _SPELLINGS[texts.name]
    result = np.zeros(len(wanted), np.float32)
    one, other = (texts.gather(rows.to_numpy()[wanted]).to_numpy() for rows in (left, right))
    result[wanted] = process.cpdist(one, other, scorer=scorer, dtype=np.float32) / full_marks
    return result


def _word_overlap(names: Mapping[str, Array], wanted: Flags, left: "pd.Series[int]", right: "pd.Series[int]") -> Scores:
    a, b = left.to_numpy()[wanted], right.to_numpy()[wanted]
    words_a, words_b, weights_a, weights_b = (
        names["words"].take(a, axis=0),
        names["words"].take(b, axis=0),
        names["weights"].take(a, axis=0),
        names["weights"].take(b, axis=0),
    )
    found_a, found_b = np.zeros(words_a.shape, bool), np.zeros(words_b.shape, bool)
    for place in range(words_a.shape[1]):
        found_a |= words_a == words_b[:, place, None]
        found_b |= words_b == words_a[:, place, None]
    spelled = np.zeros(len(a), bool)
    for acronyms, initials in (
        (names["acronyms"].take(a, axis=0), names["initials"].take(b, axis=0)),
        (names["acronyms"].take(b, axis=0), names["initials"].take(a, axis=0)),
    ):
        for place in range(acronyms.shape[1]):
            spelled |= (initials == acronyms[:, place, None]).any(axis=1) & (acronyms[:, place] != 0)
    shared = np.minimum((weights_a * found_a).sum(axis=1), (weights_b * found_b).sum(axis=1))
    own = (weights_a * ~found_a).sum(axis=1), (weights_b * ~found_b).sum(axis=1)
    result = np.zeros((len(wanted), len(_WORDS)), np.float32)
    result[wanted] = np.column_stack([shared, (weights_a * found_a).max(axis=1), *own, spelled])
    return result


def _measure(sides: PairView, wanted: Mapping[str, Flags]) -> Any:
    """A frame with a row for each pair and a column for each measure."""
    import pandas as pd
    import recordlinkage  # a second to import, which commands that compare nothing should not pay

    compare = recordlinkage.Compare(indexing_type="position")
    for measure, pairs in wanted.items():
        if measure == "words":
            compare.compare_vectorized(partial(_word_overlap, sides.profiles.names, pairs), "row", "row", label=_WORDS)
        else:
            compare.compare_vectorized(
                partial(_spelling, sides.profiles.texts[measure], pairs), "row", "row", label=measure
            )
    # The frames hold row numbers, so that a text becomes a Python string only for the measures that want it.
    left, right = (pd.DataFrame({"row": rows}) for rows in sides.names)
    places: Any = np.arange(len(sides))
    return compare.compute(pd.MultiIndex([places, places], [places, places], verify_integrity=False), left, right)


def similarities(sides: PairView, **wanted: Flags | bool) -> dict[str, Scores]:
    """The measures named, for the pairs flagged: `name`, `core`, `road`, `house`, `words`, `given` and `surname`.

    A spelling scores from 0 to 1. Outside a block, or where not wanted, it is 1 for equal values and 0 for others.
    `words` gives `shared`, `rarest`, `only_a`, `only_b` and `initials`, which are 0 there and for equal names.
    """
    codes = {measure: _SPELLINGS[measure][0] if measure in _SPELLINGS else "name" for measure in wanted}
    in_block = sides.in_block()
    fuzzy = {measure: sides.differ(codes[measure]) & in_block & pairs for measure, pairs in wanted.items()}
    result = {measure: sides.same(codes[measure]).astype(np.float32) for measure in wanted if measure in _SPELLINGS}
    result |= {part: np.zeros(len(sides), np.float32) for part in _WORDS if "words" in wanted}
    measured = np.logical_or.reduce(list(fuzzy.values()))
    if measured.any():
        found = _measure(
            sides.only(measured), {measure: pairs[measured] for measure, pairs in fuzzy.items() if pairs.any()}
        )
        for column in found:
            result[column][measured] += found[column].to_numpy()
    return result


_importing = Lock()


def _import() -> None:
    # A command that fails early exits meanwhile, and the import then refuses to go on.
    with _importing, suppress(RuntimeError):
        import_module("recordlinkage")


def warm_up() -> None:
    if "recordlinkage" not in sys.modules:
        Thread(target=_import).start()


def finish_warming_up() -> None:
    """Two threads that import SciPy's modules at once can each be handed a half-built one."""
    with _importing:
        pass


Features = dict[str, Array]
