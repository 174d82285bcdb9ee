"""What is measured over all people, and then frozen. It is stored as JSON, and holds no listing's text."""

from typing import Any

import numpy as np

from oneclinic.kinds.practitioner.names import INITIAL_SHARE, is_initial
from oneclinic.match.arrays import Array, Scores, combined, firsts, is_among, looked_up
from oneclinic.match.profiles import Profiles
from oneclinic.resolve.people.habits import habit_columns, measure_habits

PeopleStatistics = dict[str, Any]
NO_PEOPLE: PeopleStatistics = {}

IDENTIFIERS = ("npi", "licence")
# How many of the commonest values are kept. The rest are taken to be as common as the last.
_KEPT = {"given": 8_000, "surname": 35_000, "zip": 20_000, "region": 1_000, "state": 100, "families": 500}
# An identifier on this many surnames is a filler or a large practice's.
_CROWD, _MOST_CROWDED = 8, 2_000
# A few rows do not show which names are rare, so they are taken as drawn from a directory of about this shape.
_FEW = 700
_USUAL_SHARE = {"given": 0.005, "surname": 0.0005, "families": 0.3}
_USUAL_PEOPLE, _USUAL_DIRECTORY = {"zip": 40, "region": 800, "state": 8_000}, 200_000


def _values(profiles: Profiles, name: str) -> Array:
    return profiles["zip"] // 100 if name == "region" else profiles[name]


def _counts(values: Array, most: int) -> dict[str, Any]:
    known, counts = np.unique(values[values != 0], return_counts=True)
    rest = int(np.sort(counts)[-most - 1]) if len(counts) > most else 1
    return {"values": known[counts > rest].tolist(), "counts": counts[counts > rest].tolist(), "rest": rest}


def _identifier_codes(values: Array) -> Array:
    return np.asarray(combined([values]) >> np.uint64(16))


def _crowded(profiles: Profiles, name: str) -> list[int]:
    rows = np.flatnonzero(profiles[name])
    values = profiles[name][rows]
    known, counts = np.unique(values[firsts([values, profiles["surname"][rows]])], return_counts=True)
    worst = np.argsort(-counts, kind="stable")[: min(_MOST_CROWDED, np.count_nonzero(counts >= _CROWD))]
    return sorted(_identifier_codes(known[worst]).tolist())


def measure(profiles: Profiles) -> PeopleStatistics:
    """People are counted, not rows: one name in one state, or in one ZIP, is taken as one."""
    in_state, in_zip = (firsts([profiles["name"], profiles[place]]) for place in ("state", "zip"))
    in_region = in_zip[firsts([profiles["name"][in_zip], _values(profiles, "region")[in_zip]])]
    rows = {"zip": in_zip, "region": in_region}
    return {
        "people": len(in_state),
        **{name: _counts(_values(profiles, name)[rows.get(name, in_state)], most) for name, most in _KEPT.items()},
        **{f"crowded_{name}": _crowded(profiles, name) for name in IDENTIFIERS},
        "habits": measure_habits(profiles),
    }


def _count(statistics: PeopleStatistics, name: str, values: Array) -> Scores:
    table = statistics.get(name, {"values": [], "counts": [], "rest": 1})
    return looked_up(
        values, np.array(table["values"], values.dtype), np.array(table["counts"], np.float32), table["rest"]
    )


def weighed(profiles: Profiles, statistics: PeopleStatistics) -> Profiles:
    """With the log of each `_share` and of the `_people` in each area, its feed's habits, and no crowded identifier."""
    people = statistics.get("people", 0)
    thinness = float(np.exp(-people / _FEW))
    columns: dict[str, Array] = {"thinness": np.full(len(profiles), thinness, np.float32)}
    for column, name in (*zip(_USUAL_SHARE, _USUAL_SHARE, strict=True), ("first_part", "surname")):
        count = _count(statistics, name, profiles[column])
        share = (count + thinness * _FEW * _USUAL_SHARE[name]) / (people + thinness * _FEW)
        columns[f"{column}_share"] = np.log(share, dtype=np.float32)
        columns[f"{column}_is_known"] = count > statistics.get(name, {}).get("rest", 1) + 1
    for area, usual in _USUAL_PEOPLE.items():
        count = _count(statistics, area, _values(profiles, area))
        columns[f"{area}_people"] = np.log(count + thinness * usual, dtype=np.float32)
    everyone = np.log(people + thinness * _USUAL_DIRECTORY, dtype=np.float32)
    columns["all_people"] = np.full(len(profiles), everyone)
    for name in IDENTIFIERS:
        crowded = np.array(statistics.get(f"crowded_{name}", []), np.uint64)
        columns[name] = profiles[name] * ~is_among(_identifier_codes(profiles[name]), crowded)
    # Whoever is listed by an initial stands for everyone who has it.
    given = np.where(is_initial(profiles["given_letters"]), INITIAL_SHARE, columns["given_share"]) * (
        profiles["given"] != 0
    )
    return profiles.with_columns(
        columns | {"given_share": given} | habit_columns(profiles, statistics.get("habits", {}))
    )
