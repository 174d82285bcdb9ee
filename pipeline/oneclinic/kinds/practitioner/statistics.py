"""What is measured over all people: how common each name is, and how each feed lists them. It holds no text."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from oneclinic.kinds.practitioner.names import INITIAL_SHARE, initial, is_initial
from oneclinic.match.arrays import Array, Scores, combined, firsts, grouped, is_among, looked_up
from oneclinic.match.feed_priors import smoothed_share
from oneclinic.match.profiles import Profiles

# The overlaps grow with the square of this. Smaller feeds are taken as unknown ones.
_MOST_FEEDS = 200
# A feed that repeats this share of its people says nothing by listing two; at the second, it lists each once.
_REPEATING_RATE, _ONCE_RATE = 0.3, 0.003
_GIVES_MIDDLE_NAMES = 0.4
USUAL_OVERLAP = 0.5
# So many people show how a feed overlaps with others.
_WELL_KNOWN = 200


def _overlaps(profiles: Profiles, rows: Array, feed: Array, count: int) -> Array:
    """[feed, feed]: the share of the smaller one's names that the other has too, in the same state."""
    from scipy.sparse import csr_array

    listed = firsts([profiles["name"][rows], profiles["state"][rows], feed])
    order, starts = grouped(combined([profiles[name][rows[listed]] for name in ("name", "state")]))
    bounds = np.append(np.flatnonzero(starts), len(order))
    has = csr_array((np.ones(len(order)), feed[listed[order]], bounds), shape=(len(bounds) - 1, count))
    both = (has.T @ has).toarray()
    return smoothed_share(both, np.minimum.outer(both.diagonal(), both.diagonal()))


def measure_priors(profiles: Profiles) -> dict[str, Any]:
    feeds, sizes = np.unique(profiles["feed"], return_counts=True)
    feeds = np.sort(feeds[np.argsort(-sizes, kind="stable")[:_MOST_FEEDS]])
    if not len(feeds):
        return {}
    # One name twice in a region, with nothing to tell the two apart, is a repeat.
    parts = [
        profiles["feed"],
        profiles["name"],
        initial(profiles["middle_letters"]),
        profiles["npi"],
        profiles["state"],
    ]
    order, starts = grouped(combined([*parts, profiles["zip"] // 100]))
    rows, repeats = order[starts], np.diff(np.flatnonzero(starts), append=len(order)) > 1
    is_kept = np.isin(profiles["feed"][rows], feeds)
    rows, repeats = rows[is_kept], repeats[is_kept]
    feed = np.searchsorted(feeds, profiles["feed"][rows])
    people = np.bincount(feed)
    return {
        "feeds": feeds.tolist(),
        "people": people.tolist(),
        "repeats": smoothed_share(np.bincount(feed, repeats), people).tolist(),
        "middles": smoothed_share(np.bincount(feed, profiles["middle_letters"][rows] != 0), people).tolist(),
        "overlaps": _overlaps(profiles, rows, feed, len(feeds)).tolist(),
    }


def prior_columns(profiles: Profiles, priors: Mapping[str, Any]) -> dict[str, Array]:
    """`feed_place` is past the end for a feed whose priors are unknown."""
    feeds = np.array(priors.get("feeds", []), np.uint32)
    place = looked_up(profiles["feed"], feeds, np.arange(len(feeds), dtype=np.uint8), len(feeds))
    rates = np.clip([*priors.get("repeats", []), _REPEATING_RATE], _ONCE_RATE, _REPEATING_RATE)
    once = np.log(_REPEATING_RATE / rates) / np.log(_REPEATING_RATE / _ONCE_RATE)
    return {
        "feed_place": place,
        "lists_once": once.round(2).astype(np.float32)[place],
        "feed_is_large": (np.array([*priors.get("people", []), 0]) >= _WELL_KNOWN)[place],
        "gives_middle_names": (np.array([*priors.get("middles", []), 0]) > _GIVES_MIDDLE_NAMES)[place],
    }


def overlaps(priors: Mapping[str, Any]) -> Scores:
    """[feed_place, feed_place]: the share of the smaller feed's names that the other has too."""
    count = len(priors.get("feeds", []))
    known = np.reshape(priors.get("overlaps", []), (count, count))
    return np.pad(known, (0, 1), constant_values=USUAL_OVERLAP).astype(np.float32)


PeopleStatistics = dict[str, Any]
NO_PEOPLE: PeopleStatistics = {}

IDENTIFIERS = ("npi", "licence")
# How many of the commonest values are kept. The rest are taken to be as common as the last.
_KEPT = {
    "given": 8_000, "surname": 35_000, "zip": 20_000, "region": 1_000, "state": 100, "families": 500, "specialty": 500,
}  # fmt: skip
# An identifier on this many surnames is a filler or a large practice's.
_CROWD, _MOST_CROWDED = 8, 2_000
# A few rows do not show which names are rare, so they are taken as drawn from a directory of about this shape.
_FEW, _THICK = 700, 0.1
_USUAL_SHARE = {"given": 0.005, "surname": 0.0005, "families": 0.3, "specialty": 0.2}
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
        "priors": measure_priors(profiles),
    }


def _count(statistics: PeopleStatistics, name: str, values: Array) -> Scores:
    table = statistics.get(name, {"values": [], "counts": [], "rest": 1})
    return looked_up(
        values, np.array(table["values"], values.dtype), np.array(table["counts"], np.float32), table["rest"]
    )


def weighed(profiles: Profiles, statistics: PeopleStatistics) -> Profiles:
    """With the log of each `_share` and of the `_people` in each area, its feed's priors, and no crowded identifier."""
    people = statistics.get("people", 0)
    thinness = float(np.exp(-people / _FEW))
    columns: dict[str, Array] = {"thinness": np.full(len(profiles), thinness, np.float32)}
    for column, name in (*zip(_USUAL_SHARE, _USUAL_SHARE, strict=True), ("first_part", "surname")):
        count = _count(statistics, name, profiles[column])
        share = (count + thinness * _FEW * _USUAL_SHARE[name]) / (people + thinness * _FEW)
        columns[f"{column}_share"] = np.log(share, dtype=np.float32)
        columns[f"{column}_is_known"] = count > statistics.get(name, {}).get("rest", 1) + 1
    columns["given_is_rare"] = ~columns["given_is_known"] & (thinness < _THICK)
    columns["given_is_known"] = (columns["given_is_known"] | profiles["given_is_listed"]) & (profiles["given"] != 0)
    for area, usual in _USUAL_PEOPLE.items():
        count = _count(statistics, area, _values(profiles, area))
        columns[f"{area}_people"] = np.log(count + thinness * usual, dtype=np.float32)
    everyone = np.log(people + thinness * _USUAL_DIRECTORY, dtype=np.float32)
    columns["all_people"] = np.full(len(profiles), everyone)
    columns["counted_people"] = np.full(len(profiles), np.log(people + thinness * _FEW), np.float32)
    for name in IDENTIFIERS:
        crowded = np.array(statistics.get(f"crowded_{name}", []), np.uint64)
        columns[name] = profiles[name] * ~is_among(_identifier_codes(profiles[name]), crowded)
    # Whoever is listed by an initial stands for everyone who has it.
    given = np.where(is_initial(profiles["given_letters"]), INITIAL_SHARE, columns["given_share"]) * (
        profiles["given"] != 0
    )
    return profiles.with_columns(
        columns | {"given_share": given} | prior_columns(profiles, statistics.get("priors", {}))
    )
