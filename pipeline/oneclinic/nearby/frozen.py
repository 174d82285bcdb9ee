"""The statistics that a directory is matched under, and when they have drifted."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
import polars as pl

from oneclinic.model.changes import Rewrite, appending
from oneclinic.model.people import ByKind
from oneclinic.nearby.key_index import KeyIndex, bucket_bits
from oneclinic.normalize import listings as normalizer
from oneclinic.records import Record
from oneclinic.resolve import matcher
from oneclinic.resolve.people import matcher as people_matcher
from oneclinic.resolve.statistics import without_feeds
from oneclinic.store import nearby
from oneclinic.store.connection import Connection
from oneclinic.vocabulary.specialties import Vocabulary

# Everything is measured and matched again once this share of the listings have come, gone or changed.
DRIFT_SHARE = 0.1
# Up to this many listings that is no slower than finding a change's neighbours, and is always done.
FEW_LISTINGS = 2_000
# One feed's habits are measured again once it has grown or shrunk by this factor.
FEED_GROWTH = 2
# Each key of clinics has buckets of its own, but those of people share them.
_PERSON_ENTRIES = 16


def _rules(vocabulary: Vocabulary) -> str:
    return f"{normalizer.REVISION} {matcher.REVISION} {people_matcher.REVISION} {vocabulary.revision}"


class Frozen(Record, frozen=True, kw_only=True):
    """A row of match_statistics."""

    statistics: Any  # the matcher's, of clinics
    of_people: Any
    rules: str  # those under which they were measured, and the keys were stored
    listings: ByKind
    sizes: dict[str, int]  # each feed's listings of clinics, when its habits were measured

    @classmethod
    def measured(
        cls, statistics: Any, of_people: Any, sizes: Mapping[str, int], people: int, vocabulary: Vocabulary
    ) -> "Frozen":
        listings = ByKind(sum(sizes.values()), people)
        return cls(
            statistics=statistics, of_people=of_people, rules=_rules(vocabulary), listings=listings, sizes=dict(sizes)
        )

    @classmethod
    def load(cls, conn: Connection, vocabulary: Vocabulary, as_of_run: int | None = None) -> "Frozen | None":
        """None if the directory has yet to be matched under today's rules."""
        value = nearby.load_statistics(conn, as_of_run)
        return msgspec.convert(value, cls) if value and value["rules"] == _rules(vocabulary) else None

    @property
    def is_worth_keeping(self) -> bool:
        return sum(self.listings) > FEW_LISTINGS

    def index(self, conn: Connection) -> KeyIndex:
        return KeyIndex(conn, bucket_bits(self.listings.clinics), bucket_bits(self.listings.people * _PERSON_ENTRIES))

    def has_drifted(self, changed: ByKind) -> bool:
        """A few listings of the rarer kind are not worth matching all of the other again, unless they are its first."""
        few = min(FEW_LISTINGS, DRIFT_SHARE * sum(self.listings))
        allowed = (max(few, DRIFT_SHARE * size) if size else 0 for size in self.listings)
        return any(count > most for count, most in zip(changed, allowed, strict=True))

    def outgrown(self, sizes: Mapping[str, int]) -> list[str]:
        """The feeds whose habits are unknown or no longer hold."""
        counts = {name: sorted((size, self.sizes.get(name, 0))) for name, size in sizes.items()}
        return [name for name, (less, more) in counts.items() if more > FEED_GROWTH * less]

    def forgetting(self, outgrown: Sequence[str], sizes: Mapping[str, int]) -> "Frozen":
        """Without what is known of those feeds, and of any that have gone. `sizes` are tonight's."""
        return msgspec.structs.replace(
            self,
            statistics=without_feeds(self.statistics, [*outgrown, *self.sizes.keys() - sizes.keys()]),
            sizes={name: size if name in outgrown else self.sizes.get(name, 0) for name, size in sizes.items()},
        )

    def rewrite(self, run_id: int) -> Rewrite:
        return appending(
            "match_statistics", pl.DataFrame({"from_run": run_id, "value": msgspec.json.encode(self).decode()})
        )
