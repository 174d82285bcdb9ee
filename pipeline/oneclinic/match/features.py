"""The two sides of many pairs."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, cast

import numpy as np

from oneclinic.match.arrays import Array, Flags, Rows
from oneclinic.match.profiles import Profiles

_NEXT_DOOR = 20

Test = TypeVar("Test", bound=Callable[..., Flags])


def _remembered(test: Test) -> Test:
    """For a test that much of the evidence repeats. Its result is shared, and so is read-only."""

    @wraps(test)
    def remembering(sides: "Sides", *columns: str) -> Flags:
        if (found := sides.tested.get((test, columns))) is None:
            found = sides.tested[test, columns] = test(sides, *columns)
            found.flags.writeable = False
        return found

    return cast(Test, remembering)


class Sides:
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

    def only(self, chosen: Flags | Rows) -> "Sides":
        return Sides(self.profiles, self.a[chosen], self.b[chosen], (self.names[0][chosen], self.names[1][chosen]))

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
