"""Reviewers' merges and separations, laid over the matcher's clusters.

The matcher never hears of a decision. So a decision moves no listing but those of its own clinics, and undoing it
gives back exactly the clusters that there were.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product

import polars as pl

from oneclinic.identity.rulings import Ruling, Rulings, keys_of
from oneclinic.model.changes import among
from oneclinic.model.listings import IS_CLOSED

# Given which listings are wanted, the LINK rows that hold their clusters together, with PAIR_KEYS.
Links = Callable[[pl.Series], pl.DataFrame]


@dataclass
class _Parts:
    """A union-find that never joins the two sides of a separation."""

    sides: dict[int, set[tuple[int, int]]] = field(default_factory=lambda: defaultdict(set))
    parent: dict[int, int] = field(default_factory=dict)

    def root(self, item: int) -> int:
        root = item
        while root in self.parent:
            root = self.parent[root]
        while item != root:
            self.parent[item], item = root, self.parent[item]
        return root

    def are_separated(self, a: int, b: int) -> bool:
        return any((decision, 1 - side) in self.sides[self.root(b)] for decision, side in self.sides[self.root(a)])

    def join(self, a: int, b: int) -> bool:
        if (a := self.root(a)) != (b := self.root(b)):
            if self.are_separated(a, b):
                return False
            self.parent[b] = a
            self.sides[a] |= self.sides.pop(b, set())
        return True


def regroup(live: pl.DataFrame, rulings: Rulings, links: Links) -> tuple[pl.Series, list[tuple[int, int]]]:
    """Each listing's cluster, and the pairs of keys by which reviewers' merges join them."""
    keys = keys_of([*rulings.merges, *rulings.separations])
    if keys.is_empty():
        return live["cluster"], []
    cluster: dict[int, int] = dict(live.select("listing_key", "cluster").filter(among("listing_key", keys)).rows())
    parts, merged = _Parts(), _Parts()
    for ruling in rulings.separations:
        for side, members in enumerate(ruling.sides):
            for key in members:
                parts.sides[key].add((ruling.decision.decision_id, side))
    anchors = {}
    for ruling in rulings.merges:
        # Even where separations leave nothing of a merge, it is why their sides belong together.
        merged.join(*(cluster[side[0]] for side in ruling.sides))
        if pair := next((pair for pair in product(*ruling.sides) if not parts.are_separated(*pair)), None):
            anchors[ruling.decision.decision_id] = pair
            merged.join(cluster[pair[0]], cluster[pair[1]])
    roots = {label: merged.root(label) for label in list(merged.parent)}
    labels = live["cluster"].replace(roots) if roots else live["cluster"].clone()

    def group(key: int) -> int:
        return merged.root(cluster[key])

    torn = set[int]().union(
        *({*map(group, each.sides[0])} & {*map(group, each.sides[1])} for each in rulings.separations)
    )
    if torn:
        is_torn = labels.is_in(list(torn))
        rows = live.select("listing_key", "cluster", closed=IS_CLOSED).filter(is_torn)
        for a, b in _kept_together([*rulings.merges, *rulings.separations], anchors, group, torn):
            parts.join(a, b)
        _place_the_rest(parts, rows, links(is_torn))
        found = pl.Series([parts.root(key) for key in rows["listing_key"]]).rank("dense") + labels.max()
        labels = labels.scatter(is_torn.arg_true(), found.cast(labels.dtype))
    return labels, list(anchors.values())


def _kept_together(
    rulings: Iterable[Ruling], anchors: dict[int, tuple[int, int]], group: Callable[[int], int], torn: set[int]
) -> Iterator[tuple[int, int]]:
    """Each side stays whole, and each merge holds, as far as later decisions allow."""
    for ruling in sorted(rulings, key=lambda each: -each.decision.decision_id):
        if pair := anchors.get(ruling.decision.decision_id):
            yield pair
        for side in ruling.sides:
            first: dict[int, int] = {}
            yield from ((first.setdefault(group(key), key), key) for key in side if group(key) in torn)


def _place_the_rest(parts: _Parts, rows: pl.DataFrame, links: pl.DataFrame) -> None:
    """A listing that no reviewer has placed follows its best link, but not to a part that has only closed listings."""
    cluster = dict(rows.select("listing_key", "cluster").rows())
    open_parts = {parts.root(key) for key in rows.filter(~pl.col("closed"))["listing_key"]}
    shut = {key for key in cluster if parts.root(key) not in open_parts}
    best_first = links.sort("score", "key_a", "key_b", descending=[True, False, False], nulls_last=False)
    for a, b in best_first.select("key_a", "key_b").iter_rows():
        if cluster.get(a) == cluster.get(b) and (a in shut) == (b in shut):
            parts.join(a, b)
    homes: dict[int, list[int]] = defaultdict(list)
    for key in sorted(cluster, key=lambda key: (key in shut, not parts.sides[parts.root(key)], key)):
        if not any(parts.join(home, key) for home in homes[cluster[key]]):
            homes[cluster[key]].append(key)
