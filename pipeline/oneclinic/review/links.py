"""Stored pairs in words, and chains of them."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from msgspec.structs import asdict

from oneclinic.model.pairs import ListingRef
from oneclinic.records import DecisionRecord, Link, Listing, Source
from oneclinic.resolve.weights import evidence_of

Edge = TypeVar("Edge", bound=Link | DecisionRecord)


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


def with_listings(link: Link, a: Listing, b: Listing) -> dict[str, Any]:
    """The fields of `link`, with whole listings at its ends."""
    return asdict(link) | {"a": a, "b": b}


def joins(edge: Link | DecisionRecord, a: ListingRef, b: ListingRef) -> bool:
    return {edge.a.ref, edge.b.ref} == {a, b}


def chains_from(start: ListingRef, edges: Iterable[Edge]) -> dict[ListingRef, list[Edge]]:
    """Each listing that `edges` connect to `start`, itself included, with a shortest chain that leads there."""
    steps: dict[ListingRef, list[tuple[ListingRef, Edge]]] = defaultdict(list)
    for edge in edges:
        steps[edge.a.ref].append((edge.b.ref, edge))
        steps[edge.b.ref].append((edge.a.ref, edge))
    chains: dict[ListingRef, list[Edge]] = {start: []}
    waiting = deque([start])
    while waiting:
        here = waiting.popleft()
        for there, edge in steps[here]:
            if there not in chains:
                chains[there] = [*chains[here], edge]
                waiting.append(there)
    return chains
