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
    # The list has ROBBY but not ROBBIE, and takes ANDREW for a short form of ANDREA.
    short, formal = pl.col("short"), pl.col("formal")
    names = pl.concat([names, names.with_columns(short.str.replace("([^aeiou])y$", "${1}ie"))]).unique()
    is_a_mans = short.str.contains("^.{5,}[^aeiouyh]$") & short.is_in(formal.implode()) & formal.str.ends_with("a")
    return names.filter(~is_a_mans).select(pl.all().str.to_uppercase())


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
_KEPT_LETTERS = 8
# The last vowel of a given name often tells a woman's from a man's. STACY, STACI and STACIE end alike.
_A, _O, _E, _Y = 1, 2, 4, 8
ENDINGS = {"A": _A, "O": _O, "E": _E} | dict.fromkeys(("I", "Y", "IE", "EE"), _Y)
# In logs: a name that only a pair's own two listings have is so much rarer than their count makes it.
_SELF_COUNTED = np.float32(1.6)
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
    """Two letters begin too many names, so only those that are known as a nickname count."""
    return np.asarray((_begins(one, other) & (_length(np.minimum(one, other)) > 2)) | is_nickname(one, other))


class MiddleNames:
    def __init__(self, sides: PairView) -> None:
        one, other = sides["middle_letters"]
        (first_a, first_b), (last_a, last_b) = (initial(one), initial(other)), sides["last_middle_initial"]
        known, are_words = sides.known("middle_letters"), (one << _BYTE != 0) & (other << _BYTE != 0)
        self.same_initial = known & (
            (first_a == first_b) | (first_a == last_b) | (last_a == first_b) | (last_a == last_b)
        )
        self.same_name = are_words & ((one == other) | sides.same("maiden") | sides.same("middle_sound"))
        self.other_initial = known & ~self.same_initial
        self.other_name = are_words & ~self.same_name
        self.other_name[self.other_name] = ~_is_shortened(one[self.other_name], other[self.other_name])

    @property
    def share(self) -> Scores:
        """The log of the share of people whose middle names would fit as well."""
        return np.asarray(INITIAL_SHARE * (self.same_initial + self.same_name / 2))


class OtherNames:
    """For pairs whose given names or surnames differ. Spellings are measured only if `spelled`, and in a block."""

    def __init__(self, sides: PairView, *, spelled: bool) -> None:
        self.sides = sides
        (given_a, given_b), (surname_a, surname_b) = sides["given"], sides["surname"]
        self.swapped = (given_a == surname_b) & (given_b == surname_a) & ~sides.alike("name")
        self._compare_given_names()
        self._compare_surnames()

        # At least one half of the name must agree without a measure.
        has_given = self.same_given | self.given_is_middle | self.given_initial | self.nickname
        has_given |= self.given_respelled | self._same_stem
        has_surname = self.same_surname | self.surname_part | self.surname_former | self.first_part_only
        given, surname = (self._are_words & ~has_given & has_surname), (has_given & ~has_surname)
        measured = similarities(sides, given=given & spelled, surname=surname & spelled)
        self.given_likeness, self.surname_likeness = measured["given"] * given, measured["surname"] * surname
        self.given_fits = has_given | self.given_unknown | (self.given_likeness >= ALIKE)
        self.surname_fits = has_surname | self.surname_cut | (self.surname_likeness >= ALIKE)
        # TADEUSZ may go by TED, though more often they are two people.
        self.only_initials_fit = self.same_first_letter & ~self.given_fits & self.same_surname

    def _compare_given_names(self) -> None:
        sides = self.sides
        (one, other), (middle_a, middle_b) = sides["given_letters"], sides["middle_letters"]
        self.given_unknown, self.same_first_letter = ~sides.known("given"), initial(one) == initial(other)
        # ROSE MARY and ROSEMARY
        self.runs_on = (
            np.equal(sides["run_on_letters"], (other, one)).any(axis=0) & (one != other) & ~self.given_unknown
        )
        self.same_given = sides.same("given") | self.swapped | self.runs_on
        differ = ~self.same_given & ~self.given_unknown
        self.given_is_middle = differ & (self._goes_by(one, middle_b) | self._goes_by(other, middle_a))
        differ &= ~self.given_is_middle
        self._are_words = differ & ~is_initial(one) & ~is_initial(other)
        self.given_initial = differ & ~self._are_words & self.same_first_letter

        other_ending, is_feminine = self._are_words & ~sides.alike("given_ending"), differ & self._is_feminine_form()
        # MARIO and MARIA
        self.his_and_hers = is_feminine | (differ & (np.add(*sides["given_ending"]) == _A + _O))
        # Of FRANCISCO and FRANCISCA, neither is short for the other, though the letters that are kept agree.
        shorter, longer = np.minimum(*sides["given_length"]), sides.most("given_length")
        are_long = (shorter >= _KEPT_LETTERS) & (longer - shorter <= 2) & (start_of(one) == start_of(other))
        self._same_stem = is_feminine | (other_ending & are_long)
        self.nickname = self._are_words & ~self._same_stem & _is_shortened(one, other)
        self.given_respelled = differ & ~self.nickname & ~self._same_stem & sides.same("given_sound")
        self.given_ending = self._same_stem | (other_ending & ~self.nickname)

    def _compare_surnames(self) -> None:
        sides = self.sides
        self.same_surname = sides.same("surname") | self.swapped
        crossed = sides.known("first_part") & np.equal(sides["first_part"], sides["last_part"][::-1]).all(axis=0)
        self.surname_part = ~self.same_surname & (self._has("first_part") | self._has("last_part") | crossed)
        self.last_part_only = self.surname_part & ~self._has("first_part") & ~crossed
        self.surname_former = ~self.same_surname & ~self.surname_part & (self._has("former") | self._has("maiden"))
        # EXAMPLE-ROE and EXAMPLE-POE, after a second marriage.
        self.first_part_only = sides.same("first_part") & ~(self.same_surname | self.surname_part | self.surname_former)
        # One is cut short, as by a column of fixed width.
        self.surname_cut = _begins(*sides["surname_letters"]) & (_length(np.minimum(*sides["surname_letters"])) > 3)
        self.surname_cut &= ~sides.alike("surname_letters") & ~self.surname_part & ~self.first_part_only

    def _has(self, column: str) -> Flags:
        """Whether that name of either side is the other's surname."""
        return np.asarray(np.equal(self.sides[column], self.sides["surname"][::-1]).any(axis=0))

    @staticmethod
    def _goes_by(given: Array, middle: Array) -> Flags:
        return np.asarray((given << _BYTE != 0) & (middle << _BYTE != 0) & _is_shortened(given, middle))

    def _is_feminine_form(self) -> Flags:
        """PAUL and PAULA, JOSEPH and JOSEPHINE: more often two people than a short form."""
        lengths, endings = self.sides["given_length"], self.sides["given_ending"]
        short, long = np.minimum(*lengths), np.maximum(*lengths)
        ending_of_short, ending_of_long = np.where(np.less(*lengths), endings, endings[::-1])
        is_added = (ending_of_long == _A) | ((ending_of_long == _E) & (long - short > 1))
        is_added &= (ending_of_short != _A) & (short > 3) & (long > short) & (long - short <= 3)
        return np.asarray(_begins(*self.sides["given_letters"]) & is_added)

    @cached_property
    def given_slip(self) -> Flags:
        """One letter is dropped, or two have changed places. A replaced letter more often makes another name."""
        edits = (1 - self.given_likeness) * self.sides.most("given_length")
        is_replaced = self.sides.alike("given_length") & ~self.sides.alike("given_anagram")
        return np.asarray((self.given_likeness >= ALIKE) & (edits < 1.5) & ~is_replaced)

    @cached_property
    def rare_given(self) -> Flags:
        """Nobody but these two has their given name, among enough people to show that."""
        sides = self.sides
        return np.asarray(sides.same("given") & sides.most("given_is_rare"))

    @cached_property
    def two_given_names(self) -> Flags:
        """Both are names that other people have, and neither is a form of the other."""
        is_form = self.same_given | self.given_is_middle | self.given_initial | self.nickname
        is_form |= self.given_respelled & ~self.given_ending
        return np.asarray((np.minimum(*self.sides["given_is_known"]) | self.his_and_hers) & ~is_form)

    @cached_property
    def middle_is_surname(self) -> Flags:
        """A changed surname often stays on as the middle name."""
        is_kept = np.equal(self.sides["last_middle_initial"], self.sides["surname_initial"][::-1]).any(axis=0)
        return np.asarray(is_kept & ~self.same_surname)

    @cached_property
    def share(self) -> Scores:
        """The log of the share of people whose names would fit as well. The commoner spelling counts."""
        given, surname = self.sides.most("given_share"), self.sides.most("surname_share")
        given = np.where(self.rare_given, given - _SELF_COUNTED, given)
        surname = np.where(self.first_part_only, self.sides.most("first_part_share"), surname)
        given = np.where(self.only_initials_fit, INITIAL_SHARE, given * (self.given_fits & ~self.given_unknown))
        return np.asarray(given + surname * self.surname_fits, np.float32)
