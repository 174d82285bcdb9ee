"""How two people's names compare: nicknames, initials, middle names, and double and former surnames."""

from functools import cache, cached_property

import numpy as np
import polars as pl
from nicknames import name_triplets

from oneclinic.match.arrays import Array, Flags, Rows, Scores, combined, distinct, positions, spans
from oneclinic.match.features import PairView, similarities


def letters(word: pl.Expr) -> pl.Expr:
    """The first eight bytes as one number, so that initials and beginnings are compared by arithmetic."""
    first = (word + "\0" * 8).cast(pl.Binary).bin.head(8)
    return first.bin.reinterpret(dtype=pl.UInt64, endianness="big").fill_null(0)


def start_of(names: Array) -> Array:
    """The first three letters."""
    return np.asarray(names >> np.uint64(40))


@cache
def nickname_pairs() -> pl.DataFrame:
    """Each `short` name with a `formal` one, in capitals."""
    rows = [(short, formal) for formal, relation, short in name_triplets() if relation == "has_nickname"]
    names = pl.DataFrame(rows, ["short", "formal"], orient="row").filter(pl.col("short").str.contains("^[a-z]{2,}$"))
    return names.select(pl.all().str.to_uppercase())


def _pairs() -> tuple[Array, Array]:
    short, formal = nickname_pairs().select(letters(pl.col(name)) for name in ("short", "formal"))
    return short.to_numpy(), formal.to_numpy()


@cache
def _codes() -> Array:
    short, formal = _pairs()
    return distinct(combined([np.minimum(short, formal), np.maximum(short, formal)]))


@cache
def _other_starts() -> tuple[Array, Array]:
    short, formal = _pairs()
    found = np.unique(np.stack([short, start_of(formal)])[:, start_of(short) != start_of(formal)], axis=1)
    return found[0], found[1]


def is_nickname(one: Array, other: Array) -> Flags:
    """Either of the other."""
    return positions(_codes(), combined([np.minimum(one, other), np.maximum(one, other)]))[1]


def formal_starts(names: Array) -> tuple[Rows, Array]:
    """The place of each nickname, and how a formal name of it starts, where that is otherwise: WIL for BILL."""
    short, starts = _other_starts()
    first, end = (np.searchsorted(short, names, side) for side in ("left", "right"))
    rows, at = spans(first, end - first)
    return rows, starts[at]


ALIKE = 0.6
# The log of the share of people who have any one initial.
INITIAL_SHARE = np.float32(-2.6)
_ONE, _BYTE = np.uint64(1), np.uint64(8)


def initial(letters: Array) -> Array:
    return (letters >> np.uint64(56)).astype(np.uint8)


def is_initial(letters: Array) -> Flags:
    return np.asarray((letters << _BYTE == 0) & (letters != 0))


def _length(letters: Array) -> Array:
    unused = np.bitwise_count(~letters & letters - _ONE) // 8
    return np.asarray(8 - unused, np.uint8)


def _begins(one: Array, other: Array) -> Flags:
    """Whether either is the start of the other."""
    short = np.minimum(one, other)
    unused = (8 - _length(short)).astype(np.uint64) * _BYTE
    return np.asarray((short != 0) & ((one ^ other) >> unused == 0))


def _is_shortened(one: Array, other: Array) -> Flags:
    return np.asarray(_begins(one, other) | is_nickname(one, other))


class MiddleNames:
    def __init__(self, sides: PairView) -> None:
        one, other = sides["middle_letters"]
        (first_a, first_b), (last_a, last_b) = (initial(one), initial(other)), sides["last_middle_initial"]
        known, are_words = sides.known("middle_letters"), (one << _BYTE != 0) & (other << _BYTE != 0)
        self.same_initial = known & (
            (first_a == first_b) | (first_a == last_b) | (last_a == first_b) | (last_a == last_b)
        )
        self.same_name = are_words & ((one == other) | sides.same("maiden"))
        self.other_name = are_words & self.same_initial & ~self.same_name & ((one ^ other) >> np.uint64(48) != 0)
        self.other_initial = known & ~self.same_initial


class OtherNames:
    """For pairs whose given names or surnames differ. Spellings are measured only if `spelled`, and in a block."""

    def __init__(self, sides: PairView, *, spelled: bool) -> None:
        self.sides = sides
        (given_a, given_b), (surname_a, surname_b) = sides["given"], sides["surname"]
        self.swapped = (given_a == surname_b) & (given_b == surname_a) & ~sides.alike("name")
        self.same_given, self.same_surname = sides.same("given") | self.swapped, sides.same("surname") | self.swapped
        self.given_unknown = ~sides.known("given")

        one, other = sides["given_letters"]
        differ = ~self.same_given & ~self.given_unknown
        has_initial = is_initial(one) | is_initial(other)
        middle_a, middle_b = sides["middle_letters"]
        self.given_is_middle = differ & (self._goes_by(one, middle_b) | self._goes_by(other, middle_a))
        differ &= ~self.given_is_middle
        self.given_initial = differ & has_initial & (initial(one) == initial(other))
        self.given_ending = differ & ~has_initial & self._is_feminine_form(one, other)
        self.nickname = differ & ~has_initial & ~self.given_ending & _is_shortened(one, other)
        self.given_respelled = differ & ~self.nickname & ~self.given_ending & sides.same("consonants")

        crossed = sides.known("first_part") & np.equal(sides["first_part"], sides["last_part"][::-1]).all(axis=0)
        self.surname_part = ~self.same_surname & (self._has("first_part") | self._has("last_part") | crossed)
        self.surname_former = ~self.same_surname & ~self.surname_part & (self._has("former") | self._has("maiden"))
        # EXAMPLE-ROE and EXAMPLE-POE, after a second marriage.
        self.first_part_only = sides.same("first_part") & ~(self.same_surname | self.surname_part | self.surname_former)

        # At least one half of the name must agree without a measure.
        has_given = self.same_given | self.given_is_middle | self.given_initial | self.given_ending | self.nickname
        has_given |= self.given_respelled
        has_surname = self.same_surname | self.surname_part | self.surname_former | self.first_part_only
        given, surname = (differ & ~has_given & ~has_initial & has_surname), (has_given & ~has_surname)
        measured = similarities(sides, given=given & spelled, surname=surname & spelled)
        self.given_likeness, self.surname_likeness = measured["given"] * given, measured["surname"] * surname
        self.given_fits = has_given | self.given_unknown | (self.given_likeness >= ALIKE)
        self.surname_fits = has_surname | (self.surname_likeness >= ALIKE)

    def _has(self, column: str) -> Flags:
        """Whether that name of either side is the other's surname."""
        return np.asarray(np.equal(self.sides[column], self.sides["surname"][::-1]).any(axis=0))

    @staticmethod
    def _goes_by(given: Array, middle: Array) -> Flags:
        return np.asarray((given << _BYTE != 0) & (middle << _BYTE != 0) & _is_shortened(given, middle))

    @staticmethod
    def _is_feminine_form(one: Array, other: Array) -> Flags:
        """PAUL and PAULA, DANIEL and DANIELLE: more often two people than a short form."""
        short, long = np.minimum(one, other), np.maximum(one, other)
        added = _length(long) - _length(short)
        last = (long >> (8 - _length(long)).astype(np.uint64) * _BYTE).astype(np.uint8)
        is_ending = ((added == 1) & (last == ord("A"))) | ((added == 2) & (last == ord("E")) & (_length(short) > 4))
        return np.asarray(_begins(one, other) & is_ending & (_length(short) > 3))

    @cached_property
    def middle_is_surname(self) -> Flags:
        """A changed surname often stays on as the middle name."""
        is_kept = np.equal(self.sides["last_middle_initial"], self.sides["surname_initial"][::-1]).any(axis=0)
        return np.asarray(is_kept & ~self.same_surname)

    @cached_property
    def share(self) -> Scores:
        """The log of the share of people whose names would fit as well. The commoner spelling counts."""
        given, surname = self.sides.most("given_share"), self.sides.most("surname_share")
        surname = np.where(self.first_part_only, self.sides.most("first_part_share"), surname)
        return np.asarray(given * (self.given_fits & ~self.given_unknown) + surname * self.surname_fits, np.float32)
