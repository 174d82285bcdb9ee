"""What the confident pairs show about the feeds: how often each repeats a clinic, and how far they overlap."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from oneclinic.resolve.arrays import Array, Rows, Scores

# A pair that scores this well by itself is taken as one clinic here.
_SURE = 2.0
# A few rows show no habit, so each feed starts with this many, half one way and half the other. They fade as it grows.
_PRIOR_ROWS = 20
# Feeds that list each clinic once still look this repetitive, for two licences at one door. From the second
# rate on, sharing a feed says nothing.
_LOOKALIKE_RATE, _REPEATING_RATE = 0.05, 0.3
MOST_REPEATS = 6


@dataclass(frozen=True)
class Habits:
    """The first index is the feed."""

    repeat_rate: Array  # the share of its listings whose clinic it lists again
    repeats_more: Array  # [feed, n]: of those, the share whose clinic it lists more than n + 1 times
    overlap: Array  # [feed, feed]: the share of the smaller one's listings that the other has too

    @property
    def lists_once(self) -> Scores:
        """How far each feed can be trusted to list a clinic once, from 0 to 1."""
        excess = np.log(np.maximum(self.repeat_rate, _LOOKALIKE_RATE) / _LOOKALIKE_RATE)
        return np.asarray(np.clip(1 - excess / np.log(_REPEATING_RATE / _LOOKALIKE_RATE), 0, 1), np.float32)

    def by_feed(self, names: Sequence[str]) -> dict[str, Any]:
        return {
            name: {
                "repeat_rate": self.repeat_rate[feed].item(),
                "repeats_more": self.repeats_more[feed].tolist(),
                "overlap": dict(zip(names, self.overlap[feed].tolist(), strict=True)),
            }
            for feed, name in enumerate(names)
        }

    def overridden(self, names: Sequence[str], remembered: Mapping[str, Any], rates: Mapping[str, float]) -> "Habits":
        """A whole directory's habits (`by_feed`) replace those seen in a part of it, and set `rates` replace both."""
        seen = self.by_feed(names)
        known = [remembered.get(name, seen[name]) for name in names]
        return Habits(
            np.array([rates.get(name, each["repeat_rate"]) for name, each in zip(names, known, strict=True)]),
            np.array([each["repeats_more"] for each in known]).reshape(self.repeats_more.shape),
            np.array([[each["overlap"].get(name, 0.5) for name in names] for each in known]).reshape(
                self.overlap.shape
            ),
        )


def _share(count: Array, total: Array) -> Array:
    prior = _PRIOR_ROWS * np.exp(-total / (2 * _PRIOR_ROWS))
    return np.asarray(((count + prior / 2) / (total + prior)).round(3))


def estimate_habits(feeds: Array, a: Rows, b: Rows, score: Scores) -> Habits:
    sizes = np.bincount(feeds)
    sure = score > _SURE
    one, other = np.concatenate([a[sure], b[sure]]), np.concatenate([b[sure], a[sure]])

    repeats = np.bincount(one[feeds[one] == feeds[other]], minlength=len(feeds))
    more = np.column_stack([np.bincount(feeds, repeats > count) for count in range(MOST_REPEATS)])

    is_in = np.zeros((len(feeds), len(sizes)), bool)
    is_in[one, feeds[other]] = True
    found = np.array([np.bincount(feeds, column) for column in is_in.T]).reshape(len(sizes), len(sizes))
    overlap = _share(found, sizes)
    return Habits(_share(more[:, 0], sizes), _share(more, more[:, :1]), np.maximum(overlap, overlap.T))
