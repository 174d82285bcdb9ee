"""What is measured over all people, and then frozen. It is stored as JSON, and holds no listing's text."""

from typing import Any

import numpy as np
import polars as pl

from oneclinic.resolve.arrays import Array, Scores, combined, grouped, is_among, looked_up
from oneclinic.resolve.habits import smoothed_share
from oneclinic.resolve.people.names import INITIAL_SHARE, initial, is_initial
from oneclinic.resolve.profiles import Profiles

PeopleStatistics = dict[str, Any]
NO_PEOPLE: PeopleStatistics = {}

IDENTIFIERS = ("npi", "licence")
# How many of the commonest values are kept. The rest are taken to be as common as the last.
_KEPT = {"given": 8_000, "surname": 35_000, "zip": 20_000, "region": 1_000, "state": 100, "families": 500}
# An identifier on this many surnames is a filler or a large practice's.
_CROWD, _MOST_CROWDED = 8, 2_000
# A few rows do not show which names are rare, so they are taken as drawn from a directory of about this shape.
_FEW = 500
_USUAL_SHARE = {"given": 0.005, "surname": 0.0005, "families": 0.3}
_USUAL_PEOPLE = {"zip": 40, "region": 800, "state": 8_000, "all": 200_000}
# A feed that repeats this share of its people says nothing by listing two; at the second, it lists each once.
_REPEATING_RATE, _ONCE_RATE = 0.3, 0.003
_GIVES_MIDDLE_NAMES = 0.4


def _values(profiles: Profiles, name: str) -> Array:
    return profiles["zip"] // 100 if name == "region" else profiles[name]


def _firsts(parts: list[Array]) -> Array:
    order, starts = grouped(combined(parts))
    return order[starts]


def _counts(values: Array, most: int) -> dict[str, Any]:
    known, counts = np.unique(values[values != 0], return_counts=True)
    rest = int(np.sort(counts)[-most - 1]) if len(counts) > most else 1
    return {"values": known[counts > rest].tolist(), "counts": counts[counts > rest].tolist(), "rest": rest}


def _identifier_codes(values: Array) -> Array:
    return np.asarray(combined([values]) >> np.uint64(16))


def _crowded(profiles: Profiles, name: str) -> list[int]:
    rows = np.flatnonzero(profiles[name])
    values = profiles[name][rows]
    known, counts = np.unique(values[_firsts([values, profiles["surname"][rows]])], return_counts=True)
    worst = np.argsort(-counts, kind="stable")[: min(_MOST_CROWDED, np.count_nonzero(counts >= _CROWD))]
    return sorted(_identifier_codes(known[worst]).tolist())


def _habits(profiles: Profiles) -> dict[str, Any]:
    """How often each feed lists one name twice in a region, and gives a middle name."""
    parts = [profiles["feed"], profiles["name"], initial(profiles["middle_letters"]), profiles["npi"]]
    order, starts = grouped(combined([*parts, _values(profiles, "region")]))
    rows = order[starts]
    people = pl.DataFrame(
        {
            "feed": profiles["feed"][rows],
            "repeats": np.diff(np.flatnonzero(starts), append=len(order)) > 1,
            "middles": profiles["middle_letters"][rows] != 0,
        }
    )
    feed, repeats, middles, size = people.group_by("feed").agg(pl.all().sum(), pl.len()).sort("feed")
    rates = (smoothed_share(each.to_numpy(), size.to_numpy().astype(float)).tolist() for each in (repeats, middles))
    return dict(zip(("feeds", "repeat_rates", "middle_rates"), (feed.to_list(), *rates), strict=True))


def measure(profiles: Profiles) -> PeopleStatistics:
    """People are counted, not rows: one name in one state, or in one ZIP, is taken as one."""
    in_state, in_zip = (_firsts([profiles["name"], profiles[place]]) for place in ("state", "zip"))
    in_region = in_zip[_firsts([profiles["name"][in_zip], _values(profiles, "region")[in_zip]])]
    rows = {"zip": in_zip, "region": in_region}
    return {
        "people": len(in_state),
        **{name: _counts(_values(profiles, name)[rows.get(name, in_state)], most) for name, most in _KEPT.items()},
        **{f"crowded_{name}": _crowded(profiles, name) for name in IDENTIFIERS},
        **_habits(profiles),
    }


def _count(profiles: Profiles, statistics: PeopleStatistics, name: str) -> Scores:
    table, values = statistics.get(name, {"values": [], "counts": [], "rest": 1}), _values(profiles, name)
    return looked_up(
        values, np.array(table["values"], values.dtype), np.array(table["counts"], np.float32), table["rest"]
    )


def _of_feed(profiles: Profiles, statistics: PeopleStatistics, name: str, default: float) -> Scores:
    feeds, rates = np.array(statistics.get("feeds", []), np.uint32), np.array(statistics.get(name, []), np.float32)
    return looked_up(profiles["feed"], feeds, rates, default)


def weighed(profiles: Profiles, statistics: PeopleStatistics) -> Profiles:
    """With the log of each `_share` and of the `_people` in each area, its feed's habits, and no crowded identifier."""
    people = statistics.get("people", 0)
    thinness, columns = float(np.exp(-people / _FEW)), {}
    for name, usual in _USUAL_SHARE.items():
        count = _count(profiles, statistics, name)
        share = (1 - thinness) * count / max(people, 1) + thinness * usual
        columns[f"{name}_share"] = np.log(share, dtype=np.float32)
        columns[f"{name}_is_known"] = count > statistics.get(name, {}).get("rest", 1) + 1
    for area, usual in _USUAL_PEOPLE.items():
        count = np.full(len(profiles), people + 1, np.float32) if area == "all" else _count(profiles, statistics, area)
        columns[f"{area}_people"] = np.log(count + thinness * usual, dtype=np.float32)
    for name in IDENTIFIERS:
        crowded = np.array(statistics.get(f"crowded_{name}", []), np.uint64)
        columns[name] = profiles[name] * ~is_among(_identifier_codes(profiles[name]), crowded)
    rate = np.clip(_of_feed(profiles, statistics, "repeat_rates", _REPEATING_RATE), _ONCE_RATE, _REPEATING_RATE)
    columns["lists_once"] = (np.log(_REPEATING_RATE / rate) / float(np.log(_REPEATING_RATE / _ONCE_RATE))).round(2)
    columns["gives_middle_names"] = _of_feed(profiles, statistics, "middle_rates", 0) > _GIVES_MIDDLE_NAMES
    # Whoever is listed by an initial stands for everyone who has it.
    given = np.where(is_initial(profiles["given_letters"]), INITIAL_SHARE, columns["given_share"]) * (
        profiles["given"] != 0
    )
    return profiles.with_columns(columns | {"given_share": given})
