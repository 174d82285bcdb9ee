"""A reviewer's decision as it is stored."""

from collections.abc import Mapping
from typing import Any

import msgspec

from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.records import Record, as_text

FINGERPRINTED = (
    "name", "street", "street2", "city", "state", "zip", "phone", "npi", "specialty", "plans", "status",
    "latitude", "longitude", *PLAIN_FIELDS, "person",
)  # fmt: skip
_IMPLIED = ("specialty_ids", "phones", "first_name", "middle_name", "last_name", "suffix")  # by another pin
ACTIONS = {
    "merge": "Merged {a} with {b}",
    "separate": "Kept {a} apart from {b}",
    "split": "Split {a} ({listings}) off {b}",
    "confirm": "Confirmed that {b} has closed",
    "keep open": "Kept {b} open, apart from the closed {listings}",
    "correct": "Corrected {a}: {pins}",
    "close": "Closed {a}",
    "reopen": "Reopened {a}",
    "hide": "Hid {listings}, {a}",
}


class DecisionMember(Record, frozen=True, kw_only=True):
    """A listing as the reviewer saw it. The fingerprint is in the feed's words, so it outlasts a normalizer."""

    listing_key: int
    side: int
    feed: str
    clinic_id: str
    fingerprint: dict[str, Any]


class StoredDecision(Record, frozen=True, kw_only=True):
    decision_id: int
    verdict: str  # merge, separate, correct, close, reopen or hide
    action: str  # the verdict, or the split, confirm or keep open that it amounts to
    key_a: int | None
    key_b: int | None
    members: list[DecisionMember]
    author: str
    clinic_id: str | None = None
    pins: dict[str, Any] = msgspec.field(default_factory=dict)
    ended: str | None = None
    applied_run: int | None = None
    pending: bool = True  # it, or its end, is still to be published

    def side(self, number: int) -> list[int]:
        """The keys of one side's listings: the one that the reviewer named, then the oldest."""
        keys = (member.listing_key for member in self.members if member.side == number)
        return sorted(keys, key=lambda key: (key not in (self.key_a, self.key_b), key))


def fingerprint(listing: Mapping[str, Any]) -> dict[str, Any]:
    return {field: listing.get(field) for field in FINGERPRINTED}


def as_typed(pins: Mapping[str, Any]) -> dict[str, Any]:
    """A correction's values, as they could be given again."""
    values = {column: as_text(value) if isinstance(value, bool) else value for column, value in pins.items()}
    if extension := values.pop("phone_extension", None):
        values["phone"] += f" ext. {extension}"
    if "latitude" in values:
        point = values.pop("latitude"), values.pop("longitude")
        values["location"] = None if None in point else "{}, {}".format(*point)
    return {column: value for column, value in values.items() if column not in _IMPLIED}
