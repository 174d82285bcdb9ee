"""A reviewer's decision as it is stored."""

from collections.abc import Mapping
from typing import Any

from oneclinic.model.pairs import ListingRef, Verdict
from oneclinic.records import Record

FINGERPRINTED = ("name", "street", "street2", "city", "state", "zip", "phone", "npi")


def fingerprint(listing: Mapping[str, Any]) -> dict[str, str | None]:
    """In the feed's own words, so that it outlasts a change of normalizer."""
    return {field: listing.get(field) for field in FINGERPRINTED}


class StoredDecision(Record, frozen=True, kw_only=True):
    decision_id: int
    verdict: Verdict
    feed_a: str
    source_id_a: str
    feed_b: str
    source_id_b: str
    fingerprint_a: dict[str, Any]
    fingerprint_b: dict[str, Any]
    ended: str | None  # null while in force, else lapsed

    @property
    def a(self) -> ListingRef:
        return ListingRef(self.feed_a, self.source_id_a)

    @property
    def b(self) -> ListingRef:
        return ListingRef(self.feed_b, self.source_id_b)
