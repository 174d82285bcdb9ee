"""What the names alone show about the feeds: who repeats people, who gives middle names, and who overlaps whom."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from oneclinic.kinds.practitioner.names import initial
from oneclinic.match.arrays import Array, Scores, combined, firsts, grouped, looked_up
from oneclinic.match.feed_priors import smoothed_share
from oneclinic.match.profiles import Profiles

# The overlaps grow with the square of this. Smaller feeds are taken as unknown ones.
_MOST_FEEDS = 200
# A feed that repeats this share of its people says nothing by listing two; at the second, it lists each once.
_REPEATING_RATE, _ONCE_RATE = 0.3, 0.003
_GIVES_MIDDLE_NAMES = 0.4
_USUAL_OVERLAP, _LEAST_OVERLAP = 0.5, 0.005


def _overlaps(profiles: Profiles, rows: Array, feed: Array, count: int) -> Array:
    """[feed, feed]: the share of the smaller one's names that the other has too, in the same state."""
    from scipy.sparse import csr_array

    listed = firsts([profiles["name"][rows], profiles["state"][rows], feed])
    order, starts = grouped(combined([profiles[name][rows[listed]] for name in ("name", "state")]))
    bounds = np.append(np.flatnonzero(starts), len(order))
    has = csr_array((np.ones(len(order)), feed[listed[order]], bounds), shape=(len(bounds) - 1, count))
    both = (has.T @ has).toarray()
    return smoothed_share(both, np.minimum.outer(both.diagonal(), both.diagonal()))


def measure_habits(profiles: Profiles) -> dict[str, Any]:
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
        "repeats": smoothed_share(np.bincount(feed, repeats), people).tolist(),
        "middles": smoothed_share(np.bincount(feed, profiles["middle_letters"][rows] != 0), people).tolist(),
        "overlaps": _overlaps(profiles, rows, feed, len(feeds)).tolist(),
    }


def habit_columns(profiles: Profiles, habits: Mapping[str, Any]) -> dict[str, Array]:
    """`feed_place` is past the end for a feed whose habits are unknown."""
    feeds = np.array(habits.get("feeds", []), np.uint32)
    place = looked_up(profiles["feed"], feeds, np.arange(len(feeds), dtype=np.uint8), len(feeds))
    rates = np.clip([*habits.get("repeats", []), _REPEATING_RATE], _ONCE_RATE, _REPEATING_RATE)
    once = np.log(_REPEATING_RATE / rates) / np.log(_REPEATING_RATE / _ONCE_RATE)
    return {
        "feed_place": place,
        "lists_once": once.round(2).astype(np.float32)[place],
        "gives_middle_names": (np.array([*habits.get("middles", []), 0]) > _GIVES_MIDDLE_NAMES)[place],
    }


def apartness(habits: Mapping[str, Any]) -> Scores:
    """[feed_place, feed_place]: the log of how many times less than usual two feeds overlap."""
    count = len(habits.get("feeds", []))
    overlaps = np.pad(np.reshape(habits.get("overlaps", []), (count, count)), (0, 1), constant_values=_USUAL_OVERLAP)
    return np.asarray(np.log(_USUAL_OVERLAP / np.clip(overlaps, _LEAST_OVERLAP, _USUAL_OVERLAP)), np.float32)
