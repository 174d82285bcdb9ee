"""Matching again only where a change can reach.

A pair's own evidence depends on its two profiles. Its rivals are the other pairs of its ends, less so where a rival has
a strong pair of its own. Clustering follows strong pairs. So a change reaches two steps from the knot of strong pairs
that it is in, and to judge what it reaches takes two steps more.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise, starmap

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.blocking import Census
from oneclinic.kinds.clinic.change import Change
from oneclinic.kinds.clinic.keys import STORED
from oneclinic.kinds.clinic.matcher import judge
from oneclinic.kinds.clinic.profiles import MATCHED_COLUMNS
from oneclinic.kinds.clinic.resolution import Resolution
from oneclinic.kinds.clinic.scoring import mark_pairs
from oneclinic.kinds.clinic.stored import PAIR, both_ways, by_key, match_rows
from oneclinic.kinds.clinic.surroundings import SURROUNDINGS
from oneclinic.match.arrays import Array, distinct, is_among
from oneclinic.match.blocking import Candidates
from oneclinic.match.key_index import KeyIndex, entries
from oneclinic.match.model import SHIPPED
from oneclinic.match.profiles import Profiles
from oneclinic.match.regions import Part, Population
from oneclinic.model.changes import Rewrite
from oneclinic.nearby.forms import FORMS
from oneclinic.runtime.workers import LOCAL
from oneclinic.store import nearby
from oneclinic.store.connection import Connection

_ROWS_AT_ONCE = 100_000


def _touches(pairs: pl.DataFrame, keys: Array) -> Array:
    return is_among(pairs["a"].to_numpy(), keys) | is_among(pairs["b"].to_numpy(), keys)


def _as_candidates(profiles: Profiles, pairs: pl.DataFrame) -> Candidates:
    """Those between two of the listings."""
    order = np.argsort(profiles["key"])
    known = profiles["key"][order]
    pairs = pairs.filter(is_among(pairs["a"].to_numpy(), known) & is_among(pairs["b"].to_numpy(), known))
    a, b = (order[np.searchsorted(known, pairs[end])] for end in "ab")
    return Candidates.of(a, b, pairs["tag"].to_numpy())


def _as_pairs(keys: Array, candidates: Candidates, strong: Array) -> pl.DataFrame:
    a, b = candidates.ends
    return both_ways(pl.DataFrame([keys[a], keys[b], candidates.tags.astype(np.int64), strong], PAIR, orient="col"))


def pairs_of(resolution: Resolution, keys: Array) -> pl.DataFrame:
    return _as_pairs(keys, resolution.pairs, (resolution.scored.marks.alone > 0) | resolution.judged.wanted)


class Rematch:
    def __init__(self, change: Change, also_dirty: Array | None = None) -> None:
        """The pairs of the listings `also_dirty` are proposed again too, and are all kept, however hopeless."""
        self.change, self._stored, self._keep_all = change, change.stored, also_dirty is not None
        self._dirty = change.dirty() if also_dirty is None else also_dirty
        self._new = PAIR.to_frame()
        if len(self._dirty):
            profiles, proposed = change.proposed(self._dirty)
            part = Part(profiles, _as_candidates(profiles, proposed))
            marks = mark_pairs(part.sides(self._stored.statistics), SHIPPED)
            kept = marks.matter | self._keep_all
            self._new = _as_pairs(profiles["key"], part.pairs.only(kept), marks.alone[kept] > 0)

    def _step(self, keys: Array, *, strong: bool = False) -> Array:
        """With the other ends of their pairs, old and new."""
        pairs = pl.concat([self._stored.pairs(keys), self._new.filter(is_among(self._new["a"].to_numpy(), keys))])
        return distinct(np.concatenate([keys, (pairs.filter("strong") if strong else pairs)["b"]]))

    def knots(self, keys: Array) -> Array:
        """With all that strong pairs tie them to."""
        found, frontier = [keys := distinct(keys)], keys
        while len(frontier):
            reached = self._step(frontier, strong=True)
            # A clinic of thousands is a long chain, which would otherwise take a query for each link.
            if len(found) % 4 == 0:
                reached = np.concatenate([reached, nearby.clinic_mates(self._stored.index.conn, pl.Series(frontier))])
            found.append(frontier := distinct(reached[~is_among(reached, keys)]))
            keys = np.concatenate([keys, frontier])
        return distinct(keys)

    def _two_steps(self, keys: Array) -> Array:
        return self.knots(self._step(self._step(keys)))

    def reach(self) -> Array:
        """The keys of the listings whose clusters may change."""
        return self._two_steps(self.knots(self._dirty))

    def judge(self, core: Array, repeat_rates: Mapping[str, float]) -> "Rematched":
        """`core` holds `reach` and is made of whole knots. Its verdicts are those of a full match."""
        profiles = self.change.profiles(self._two_steps(core)).in_order()
        keys, stored = profiles["key"], self._stored.pairs(profiles["key"])
        stored = stored.filter(~_touches(stored, self._dirty))
        census = Census(
            Population.of(profiles.with_columns({"row": np.arange(len(profiles), dtype=np.uint32)})),
            _as_candidates(profiles, pl.concat([stored, self._new])),
            self._stored.statistics,
            self._stored.feeds,
        )
        resolution = judge(census, repeat_rates, keep_all=self._keep_all)

        # Around the core, clusters are cut off. There the published clinics stand in for them.
        in_core = is_among(keys, core)
        others = self._stored.rows(keys[~in_core])
        clinics = pl.DataFrame({"listing_key": keys}).join(others, on="listing_key", how="left", maintain_order="left")
        labels = np.where(
            in_core, resolution.clustering.label, clinics["clinic_id"].rank("dense").fill_null(0) + len(keys)
        )
        resolution = replace(resolution, clustering=replace(resolution.clustering, label=labels), focus=in_core)
        return Rematched(self.change, resolution, profiles, others, stored, core)


@dataclass(frozen=True)
class Rematched:
    change: Change
    resolution: Resolution
    profiles: Profiles  # in the resolution's order, which is also that of its input
    others: pl.DataFrame  # the stored rows of those that are not of the core
    kept: pl.DataFrame  # the stored pairs that were not proposed anew
    core: Array

    def rewrites(self, arriving: pl.DataFrame) -> Iterator[Rewrite]:
        """`arriving` are the new and changed listings, normalized."""
        stored, judged = self.change.stored, pairs_of(self.resolution, self.profiles["key"])
        judged = judged.filter(_touches(judged, self.core))
        pairs = pl.concat([judged, self.kept.filter(~_touches(self.kept, self.core))])
        keys = distinct(np.concatenate([self.core, judged["a"]]))
        profiles = by_key(self.profiles.only(("key", *SURROUNDINGS)), keys)
        was = stored.rows(keys)
        forms = pl.concat([arriving.select("listing_key", FORMS), was.select("listing_key", "forms")])
        yield _differences(match_rows(profiles, forms.unique("listing_key", keep="first"), pairs), was)
        yield from stored.index.changed(entries(self.change.was, STORED), entries(self.change.now, STORED))


def rebuilt(index: KeyIndex, resolution: Resolution, live: pl.DataFrame) -> Iterator[Rewrite]:
    """What a full match leaves for later runs. `live` are its input rows."""
    keys = live["listing_key"].to_numpy()[resolution.order]
    yield from _rebuilt_rows(index.conn, resolution, live, keys)
    yield from index.rebuilt(resolution.census.population, keys)


def _rebuilt_rows(conn: Connection, resolution: Resolution, live: pl.DataFrame, keys: Array) -> Iterator[Rewrite]:
    profiles, pairs = (
        resolution.census.population.select(SURROUNDINGS).with_columns({"key": keys}),
        pairs_of(resolution, keys),
    )
    starts = [0, *np.sort(keys)[_ROWS_AT_ONCE::_ROWS_AT_ONCE].tolist(), 2**63 - 1]

    def rewrite(task: tuple[range, pl.DataFrame]) -> Rewrite:
        some, was = task
        chosen = np.flatnonzero((keys >= some.start) & (keys < some.stop))
        forms = live.select("listing_key", *MATCHED_COLUMNS)[resolution.order[chosen]].select("listing_key", FORMS)
        own = pairs.filter(pl.col("a").is_between(some.start, some.stop, closed="left"))
        return _differences(match_rows(profiles.take(chosen), forms, own), was)

    ranges = starmap(range, pairwise(starts))
    return LOCAL.stream(rewrite, ((some, nearby.load_matches_between(conn, some)) for some in ranges))


def _differences(now: pl.DataFrame, was: pl.DataFrame) -> Rewrite:
    pairs = now.join(was, on="listing_key", suffix="_was")
    same = pairs.filter(*(pl.col(name) == pl.col(f"{name}_was") for name in now.columns[1:]))
    delete, insert = (side.join(same, on="listing_key", how="anti") for side in (was, now))
    return Rewrite("match_listing", delete.select("listing_key"), insert.sort("listing_key"))
