"""The statistics that a directory is matched under. They are stored, and stay until the listings have drifted."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import msgspec
import polars as pl

from oneclinic.match.arrays import Array
from oneclinic.model.changes import Rewrite, appending
from oneclinic.model.digests import digest_of
from oneclinic.normalize import listings as normalizer
from oneclinic.records import Record
from oneclinic.store import lookups
from oneclinic.store.connection import Connection

if TYPE_CHECKING:
    from oneclinic.match.matcher import Matcher

# Everything is measured and matched again once this share of one kind's listings have come, gone or changed.
DRIFT_SHARE = 0.1
# Up to this many listings that is no slower than finding a change's neighbours, and is always done.
FEW_LISTINGS = 2_000


class Measured(Record, frozen=True, kw_only=True):
    """One kind's statistics, and the listings that they were measured on."""

    statistics: Any  # only its matcher reads them
    listings: int
    feed_sizes: dict[str, int]


class MatchStatistics(Record, frozen=True, kw_only=True):
    """A row of match_statistics."""

    rules: str  # a digest of those under which they were measured, and the keys were stored
    kinds: dict[str, Measured]

    @classmethod
    def load(
        cls, conn: Connection, matchers: Sequence[Matcher], as_of_run: int | None = None
    ) -> MatchStatistics | None:
        """None if the directory has yet to be matched by these matchers, which are one of each kind."""
        value = lookups.load_statistics(conn, as_of_run)
        return msgspec.convert(value, cls) if value and value["rules"] == rules_of(matchers) else None

    @property
    def listings(self) -> int:
        return sum(each.listings for each in self.kinds.values())

    @property
    def is_worth_keeping(self) -> bool:
        return self.listings > FEW_LISTINGS

    def has_drifted(self, changed: Mapping[str, int]) -> bool:
        """`changed` counts listings by kind. A few of a rare kind count for nothing, unless they are its first."""
        few = min(FEW_LISTINGS, DRIFT_SHARE * self.listings)
        allowed = {
            kind: max(few, DRIFT_SHARE * each.listings) if each.listings else 0 for kind, each in self.kinds.items()
        }
        return any(count > allowed[kind] for kind, count in changed.items())

    def kin_keys(
        self, conn: Connection, matchers: Sequence[Matcher], listings: pl.DataFrame, *, standing_in: bool = False
    ) -> pl.Series:
        """Of the live listings that may be one of these normalized ones on another day: see `Matcher.kin_codes`."""
        own = {each: each.kind.listings(listings) for each in matchers}
        codes = {each: each.kin_codes(rows, standing_in=standing_in) for each, rows in own.items() if len(rows)}
        return self._members(conn, codes).unique()

    def keys_with_npis(self, conn: Connection, matchers: Sequence[Matcher], npis: pl.Series) -> pl.Series:
        return self._members(conn, {each: each.npi_codes(npis) for each in matchers})

    def _members(self, conn: Connection, codes: Mapping[Matcher, Array]) -> pl.Series:
        found = (each.index(conn, self.kinds[each.kind.name]).members(own)["key"] for each, own in codes.items())
        return pl.concat([pl.Series("key", [], pl.Int64), *found])

    def rewrite(self, run_id: int) -> Rewrite:
        row = pl.DataFrame({"from_run": run_id, "value": msgspec.json.encode(self).decode()})
        return appending("match_statistics", row)


def rules_of(matchers: Sequence[Matcher]) -> str:
    return digest_of(normalizer.REVISION, [(each.revision, each.vocabulary.revision) for each in matchers])
