"""Two listings, and what the matcher or a reviewer made of them."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from oneclinic.errors import UsageError

Verdict = Literal["merge", "separate"]


class ListingRef(NamedTuple):
    feed: str
    source_id: str

    def __str__(self) -> str:
        return f"{self.feed}:{self.source_id}"

    @classmethod
    def parse(cls, text: str) -> "ListingRef":
        feed, _, source_id = text.partition(":")
        if not (feed and source_id):
            raise UsageError(f'"{text}" does not name a listing. Write it as feed:source_id, as `show` prints it.')
        return cls(feed, source_id)


@dataclass(frozen=True)
class Evidence:
    """One term of a pair's score, in log odds. Above zero speaks for one clinic."""

    name: str
    weight: float
    reason: str
