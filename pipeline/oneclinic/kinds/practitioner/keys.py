"""The exact keys under which two people's listings meet. They are narrow, since a change loads all who share one."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import polars as pl

from oneclinic.kinds.practitioner.names import INITIAL_SHARE, formal_starts, initial, is_initial, start_of
from oneclinic.kinds.practitioner.profiles import MAN, profile
from oneclinic.kinds.practitioner.statistics import PeopleStatistics, weighed
from oneclinic.match.arrays import Array, Rows, Scores, combined
from oneclinic.match.blocking import VALUE_BITS
from oneclinic.match.profiles import Profiles

Entries = tuple[Rows, list[Array]]  # rows, and the parts of a value for each
# Two names meet only if fewer people than this, in logs, would fit as well by chance.
MOST_LOOKALIKES = np.log(0.3)


@dataclass(frozen=True)
class PersonKey:
    label: str
    parts: Callable[[Profiles], Entries]
    ignores_surname: bool = False
    # Of weighed listings: the log of how many people near each would share its value by chance.
    lookalikes: Callable[[Profiles], Scores] | None = None

    def entries(self, profiles: Profiles) -> tuple[Rows, Array]:
        """The rows that have a value, and its code. A row may have several."""
        rows, parts = self.parts(profiles)
        known = np.logical_and.reduce([part != 0 for part in parts])
        code = combined([np.full(len(rows), KEYS.index(self) + 1), *parts])[known] >> np.uint64(64 - VALUE_BITS)
        return rows[known], code.view(np.int64)

    def telling(self, weighed: Profiles, rows: Rows, codes: Array) -> tuple[Rows, Array]:
        """Those of the entries that are rare enough to be worth following."""
        kept = self.lookalikes(weighed)[rows] < MOST_LOOKALIKES if self.lookalikes else slice(None)
        return rows[kept], codes[kept]


def _whole(*parts: Array) -> Entries:
    return np.arange(len(parts[0])), list(parts)


def _surnames(profiles: Profiles) -> tuple[Rows, Array]:
    """Each row's surname, the ends of a compound one, a former one, and one that stands as a middle name."""
    names = [profiles[name] for name in ("surname", "first_part", "last_part", "former", "maiden")]
    rows = [
        np.flatnonzero(np.logical_and.reduce([name != 0, *(name != earlier for earlier in names[:place])]))
        for place, name in enumerate(names)
    ]
    return np.concatenate(rows), np.concatenate([name[some] for name, some in zip(names, rows, strict=True)])


def _name(profiles: Profiles) -> Entries:
    """Either way round, since a feed may have swapped them."""
    rows, surnames = _surnames(profiles)
    given = np.maximum(profiles["given"][rows], 1)
    return rows, [np.minimum(given, surnames), np.maximum(given, surnames)]


def _short_name(profiles: Profiles) -> Entries:
    rows, surnames = _surnames(profiles)
    given, middle = profiles["given_letters"][rows], profiles["middle_letters"][rows]
    given = np.where(is_initial(given) & ~is_initial(middle) & (middle != 0), middle, given)  # J ROBERT
    nicknamed, starts = formal_starts(given)
    at = np.concatenate([np.arange(len(rows)), nicknamed])
    return rows[at], [np.concatenate([start_of(given), starts]), surnames[at], profiles["state"][rows[at]]]


def _surname_and_zip(profiles: Profiles) -> Entries:
    rows, surnames = _surnames(profiles)
    return rows, [surnames, profiles["zip"][rows]]


def _sound(profiles: Profiles) -> Entries:
    rows, surnames = _surnames(profiles)
    return rows, [profiles["given_sound"][rows], surnames]


def _initials(profiles: Profiles) -> Entries:
    return _whole(initial(profiles["given_letters"]), initial(profiles["middle_letters"]), profiles["surname"])


def _unless_a_man(profiles: Profiles) -> Array:
    return np.asarray(profiles["given"] * (profiles["gender"] != MAN))


NPI = PersonKey("key: NPI", lambda each: _whole(each["npi"]))
LICENCE = PersonKey("key: licence and state", lambda each: _whole(each["licence"]))
NAME = PersonKey("key: given name and surname", _name)
NAME_KEYS = (
    NAME,
    PersonKey("block: ZIP, one surname", _surname_and_zip),
    PersonKey("key: start of the given name, surname and state", _short_name),
    PersonKey("key: sound of the given name, and surname", _sound),
    PersonKey(
        "key: first and middle initials, and surname",
        _initials,
        lookalikes=lambda each: 2 * INITIAL_SHARE + each["surname_share"] + each["state_people"],
    ),
    PersonKey(
        "block: ZIP, one given name and the surname's initial",
        lambda each: _whole(each["given"], each["surname_initial"], each["zip"]),
    ),
    PersonKey(
        "block: ZIP, one given name and house number",
        lambda each: _whole(_unless_a_man(each), each["zip"], np.maximum(each["house"], 1)),
        ignores_surname=True,
    ),
    PersonKey(
        "key: given name, middle initial, specialty family and state",
        lambda each: _whole(
            _unless_a_man(each), initial(each["middle_letters"]), each["state"], np.maximum(each["families"], 1)
        ),
        ignores_surname=True,
        lookalikes=lambda each: each["given_share"] + INITIAL_SHARE + each["region_people"],
    ),
    PersonKey(
        "key: first initial and a rare surname",
        lambda each: _whole(initial(each["given_letters"]), each["surname"]),
        lookalikes=lambda each: each["surname_share"] + each["counted_people"] + INITIAL_SHARE,
    ),
    PersonKey(
        "key: a rare given name",
        lambda each: _whole(_unless_a_man(each)),
        ignores_surname=True,
        lookalikes=lambda each: each["given_share"] + each["counted_people"] + INITIAL_SHARE,
    ),
)
KEYS = (NPI, LICENCE, *NAME_KEYS)
LABELS = tuple(key.label for key in KEYS)


def _in_index(codes: Array) -> Array:
    """In the key index, people have the negative codes."""
    return np.asarray(codes - (1 << VALUE_BITS))


def key_entries(people: pl.DataFrame, statistics: PeopleStatistics | None = None) -> pl.DataFrame:
    """Each distinct `code` in the key index that a `row` has. With the statistics, only those that the index keeps."""
    profiles = profile(people)
    entries = [key.entries(profiles) for key in KEYS]
    if statistics is not None:
        profiles = weighed(profiles, statistics)
        entries = [key.telling(profiles, *each) for key, each in zip(KEYS, entries, strict=True)]
    rows, codes = zip(*entries, strict=True)
    return pl.DataFrame(
        {"row": np.concatenate(rows, dtype=np.uint32, casting="unsafe"), "code": _in_index(np.concatenate(codes))}
    )


def npi_codes(npis: pl.Series) -> Array:
    numbers = npis.cast(pl.UInt32, strict=False).fill_null(0).to_numpy()
    return _in_index(NPI.entries(Profiles({"npi": numbers}))[1])
