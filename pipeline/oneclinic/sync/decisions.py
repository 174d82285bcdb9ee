"""A reviewer decided about two clinics, not two ids: what is remembered of each listing."""

from collections.abc import Mapping
from typing import Any

FINGERPRINTED = ("name", "street", "street2", "city", "state", "zip", "phone", "npi")


def fingerprint(listing: Mapping[str, Any]) -> dict[str, str | None]:
    """In the feed's own words, so that it outlasts a change of normalizer."""
    return {field: listing.get(field) for field in FINGERPRINTED}
