"""Matching again only where a change can reach.

A pair's own evidence depends on its two profiles. Its rivals are the other pairs of its ends, less so where a rival has
a strong pair of its own. Clustering follows strong pairs. So a change reaches two steps from the knot of strong pairs
that it is in, and to judge what it reaches takes two steps more.
"""

from collections.abc import Iterator

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.blocking import Blocks
from oneclinic.kinds.clinic.change import ProfileChanges
from oneclinic.kinds.clinic.keys import STORED, entries_of
from oneclinic.kinds.clinic.resolution import ClinicResolution
from oneclinic.kinds.clinic.scoring import first_pass
from oneclinic.kinds.clinic.statistics import measure_kinds, pair_view
from oneclinic.kinds.clinic.stored import (
    FORMS,
    PAIR,
    LastMatch,
    as_pairs,
    by_key,
    differences,
    match_rows,
    pairs_of,
)
from oneclinic.kinds.clinic.surroundings import SURROUNDINGS
from oneclinic.match.arrays import Array, distinct, is_among, places_among
from oneclinic.match.blocking import Candidates
from oneclinic.match.matcher import Matcher
from oneclinic.match.model import Model
from oneclinic.match.profiles import Profiles
from oneclinic.match.regions import Part, Parts, Regions
from oneclinic.match.scope import Neighbourhood
from oneclinic.model.changes import Rewrite
from oneclinic.store import lookups


def _touches(pairs: pl.DataFrame, keys: Array) -> Array:
    return is_among(pairs["a"].to_numpy(), keys) | is_among(pairs["b"].to_numpy(), keys)


def _as_candidates(profiles: Profiles, pairs: pl.DataFrame) -> Candidates:
    """Those between two of the listings."""
    order = np.argsort(profiles["key"])
    known = profiles["key"][order]
    pairs = pairs.filter(is_among(pairs["a"].to_numpy(), known) & is_among(pairs["b"].to_numpy(), known))
    a, b = (order[np.searchsorted(known, pairs[end])] for end in "ab")
    return Candidates.of(a, b, pairs["tag"].to_numpy())


def _entries(profiles: Profiles) -> pl.DataFrame:
    """Each `code` that the listings have in the key index, with the listing's `key`."""
    rows, codes = entries_of(profiles, STORED)
    return pl.DataFrame({"code": codes, "key": profiles["key"][rows]}).unique()


class ClinicNeighbourhood(Neighbourhood):
    def __init__(
        self, last: LastMatch, arriving: pl.DataFrame, leaving: pl.Series, model: Model, explaining: pl.Series | None
    ) -> None:
        self._stored, self._arriving, self.keep_all = last, arriving, explaining is not None
        profiled = last.profiled(arriving)
        last.statistics["kinds"] = measure_kinds(profiled, last.feeds) | last.statistics["kinds"]
        self._change = ProfileChanges(last, profiled, leaving.to_numpy())
        # The listings whose pairs are proposed anew, and those of the pairs that matter.
        self._dirty = self._change.dirty() if explaining is None else explaining.to_numpy()
        self._new = PAIR.to_frame()
        if len(self._dirty):
            profiles, proposed = self._change.proposed(self._dirty)
            part = Part(profiles, _as_candidates(profiles, proposed))
            first = first_pass(pair_view(part, last.statistics), model)
            kept = first.matter | self.keep_all
            self._new = as_pairs(profiles["key"], part.pairs.only(kept), first.score[kept] > 0)

    def _step(self, keys: Array, *, strong: bool = False) -> Array:
        """With the other ends of their pairs, old and new."""
        pairs = pl.concat([self._stored.pairs(keys), self._new.filter(is_among(self._new["a"].to_numpy(), keys))])
        return distinct(np.concatenate([keys, (pairs.filter("strong") if strong else pairs)["b"]]))

    def knots(self, keys: Array) -> Array:
        found, frontier = [keys := distinct(keys)], keys
        while len(frontier):
            reached = self._step(frontier, strong=True)
            # A clinic of thousands is a long chain, which would otherwise take a query for each link.
            if len(found) % 4 == 0:
                reached = np.concatenate([reached, lookups.clinic_mates(self._stored.index.conn, pl.Series(frontier))])
            found.append(frontier := distinct(reached[~is_among(reached, keys)]))
            keys = np.concatenate([keys, frontier])
        return distinct(keys)

    def _two_steps(self, keys: Array) -> Array:
        return self.knots(self._step(self._step(keys)))

    def reach(self) -> Array:
        return self._two_steps(self.knots(self._dirty))

    def _kept_pairs(self, keys: Array) -> pl.DataFrame:
        """The stored pairs of those listings that were not proposed anew."""
        stored = self._stored.pairs(keys)
        return stored.filter(~_touches(stored, self._dirty))

    def _core(self, given: Array) -> Array:
        """The listings that are given, and those that leave."""
        return distinct(np.concatenate([given, self._change.altered]))

    def blocks(self, matcher: Matcher, parts: Parts) -> Blocks:
        given = parts.listings["listing_key"].to_numpy()
        profiles = self._change.profiles(self._two_steps(self._core(given))).in_order()
        keys = profiles["key"]
        outside = self._stored.rows(keys[~is_among(keys, given)])
        rows = places_among(np.concatenate([given, outside["listing_key"]]), keys)[0]
        regions = Regions.of(profiles.with_columns({"row": rows.astype(np.uint32)}))
        candidates = _as_candidates(profiles, pl.concat([self._kept_pairs(keys), self._new]))
        return Blocks(regions, candidates, self._stored.statistics, self._stored.feeds, outside)

    def stored(self, resolution: ClinicResolution) -> Iterator[Rewrite]:
        profiles = resolution.blocks.regions.select(("key", *SURROUNDINGS))
        core = self._core(profiles["key"][resolution.is_given])
        judged, kept = pairs_of(resolution, profiles["key"]), self._kept_pairs(profiles["key"])
        judged = judged.filter(_touches(judged, core))
        pairs = pl.concat([judged, kept.filter(~_touches(kept, core))])
        keys = distinct(np.concatenate([core, judged["a"]]))
        was = self._stored.rows(keys)
        forms = pl.concat([self._arriving.select("listing_key", FORMS), was.select("listing_key", "forms")])
        forms = forms.unique("listing_key", keep="first")
        yield differences(match_rows(by_key(profiles, keys), forms, pairs), was)
        yield from self._stored.index.changed(_entries(self._change.was), _entries(self._change.now))
