"""What the confident pairs show about the feeds: how often each repeats a clinic, and how far they overlap."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from oneclinic.match.arrays import Array, Flags, Rows, Scores

# A pair that scores this well by itself is taken as one clinic here.
_SURE = 2.0
# A few rows show no habit, so each feed starts with this many, half one way and half the other. They fade as it grows.
_PRIOR_ROWS = 20
# Feeds that list each clinic once still look this repetitive, for two licences at one door. From the second
# rate on, sharing a feed says nothing.
_LOOKALIKE_RATE, _REPEATING_RATE = 0.05, 0.3
MOST_REPEATS = 6


@dataclass(frozen=True)
class FeedPriors:
    """The first index is the feed."""

    repeat_rate: Array  # the share of its listings whose clinic it lists again
    repeats_more: Array  # [feed, n]: of those, the share whose clinic it lists more than n + 1 times
    overlap: Array  # [feed, feed]: the share of the smaller one's listings that the other has too, where both list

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

    def overridden(self, names: Sequence[str], remembered: Mapping[str, Any]) -> "FeedPriors":
        """A directory's priors (`by_feed`) replace those seen in a part of it."""
        seen = self.by_feed(names)
        known = {name: remembered.get(name, seen[name]) for name in names}
        # Of two feeds, the one that came later has their overlap.
        overlap = [[known[a]["overlap"].get(b, known[b]["overlap"].get(a, 0.5)) for b in names] for a in names]
        return FeedPriors(
            np.array([each["repeat_rate"] for each in known.values()]),
            np.array([each["repeats_more"] for each in known.values()]).reshape(self.repeats_more.shape),
            np.array(overlap).reshape(self.overlap.shape),
        )

    @classmethod
    def known(cls, names: Sequence[str], remembered: Mapping[str, Any]) -> "FeedPriors":
        """A feed that is not remembered is taken to list each clinic once."""
        nothing = np.zeros(0, np.int64)
        blank = estimate_priors(nothing, nothing, nothing, nothing, np.zeros(0, np.float32), len(names))
        return replace(blank, repeat_rate=np.zeros(len(names))).overridden(names, remembered)

    def with_rates(self, names: Sequence[str], rates: Mapping[str, float]) -> "FeedPriors":
        """Those that the settings give."""
        return replace(self, repeat_rate=np.array(list(map(rates.get, names, self.repeat_rate))))


def smoothed_share(count: Array, total: Array) -> Array:
    prior = _PRIOR_ROWS * np.exp(-total / (2 * _PRIOR_ROWS))
    return np.asarray(((count + prior / 2) / (total + prior)).round(3))


def _within_reach(feeds: Array, states: Array, is_in: Flags) -> Array:
    """[feed, other feed]: how many of the other's listings lie in the states that the feed covers.

    A state's registry may hold all that a national list has in that state, though that is a small part of either.
    """
    known, state = np.unique(states, return_inverse=True)
    counts = np.zeros((is_in.shape[1], len(known)))
    np.add.at(counts, (feeds, state), 1)
    covers = counts > 0
    listing, feed = np.nonzero(is_in)  # a feed that gives no states shows them by its matches
    covers[feed, state[listing]] = True
    return np.asarray(covers @ counts.T)


def estimate_priors(feeds: Array, states: Array, a: Rows, b: Rows, score: Scores, feed_count: int = 0) -> FeedPriors:
    sizes = np.bincount(feeds, minlength=feed_count)
    sure = score > _SURE
    one, other = np.concatenate([a[sure], b[sure]]), np.concatenate([b[sure], a[sure]])

    repeats = np.bincount(one[feeds[one] == feeds[other]], minlength=len(feeds))
    more = np.column_stack([np.bincount(feeds, repeats > count, len(sizes)) for count in range(MOST_REPEATS)])

    is_in = np.zeros((len(feeds), len(sizes)), bool)
    is_in[one, feeds[other]] = True
    found = np.array([np.bincount(feeds, column, len(sizes)) for column in is_in.T]).reshape(len(sizes), len(sizes))
    overlap = smoothed_share(found, _within_reach(feeds, states, is_in))
    return FeedPriors(
        smoothed_share(more[:, 0], sizes), smoothed_share(more, more[:, :1]), np.maximum(overlap, overlap.T)
    )
