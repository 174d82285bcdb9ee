"""Stored pairs in words, and chains of them."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, TypeVar

from oneclinic.kinds import evidence_of
from oneclinic.records import Link, Source

Edge = TypeVar("Edge")


def link_of(pair: Mapping[str, Any]) -> Link:
    """`pair` has the columns of the table review_pair."""
    return Link(
        a=Source(feed=pair["feed_a"], source_id=pair["source_id_a"]),
        b=Source(feed=pair["feed_b"], source_id=pair["source_id_b"]),
        outcome=pair["outcome"],
        via=pair.get("via"),
        reason=pair["reason"],
        score=pair.get("score"),
        evidence=evidence_of(pair.get("evidence") or {}),
    )


def chain_between(
    start: Hashable, end: Hashable, edges: Iterable[Edge], ends: Callable[[Edge], tuple[Hashable, Hashable]]
) -> list[Edge]:
    """A shortest one; empty if there is none."""
    steps: dict[Hashable, list[tuple[Hashable, Edge]]] = defaultdict(list)
    for edge in edges:
        a, b = ends(edge)
        steps[a].append((b, edge))
        steps[b].append((a, edge))
    chains: dict[Hashable, list[Edge]] = {start: []}
    waiting = deque([start])
    while waiting:
        here = waiting.popleft()
        for there, edge in steps[here]:
            if there not in chains:
                chains[there] = [*chains[here], edge]
                waiting.append(there)
    return chains.get(end, [])
