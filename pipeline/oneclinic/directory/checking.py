"""The methods that check the indexes and measure quality."""

from __future__ import annotations

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from oneclinic.directory.base import Base, Feeds, ListingKey, listing_ref
from oneclinic.runtime.progress import Progress, silent

if TYPE_CHECKING:
    from oneclinic.evaluate.audit import Audit
    from oneclinic.evaluate.contract import ListingCheck
    from oneclinic.evaluate.matching import MatchingReport
    from oneclinic.evaluate.queries import Evaluation


class Checking(Base):
    def check(
        self, *, repair: bool = False, full: bool = False, as_of: date | None = None, progress: Progress = silent
    ) -> Audit:
        """Compare the indexes with the directory. With `repair`, rebuild the derived rows that are wrong first.

        With `full`, also compare the clinics with a full match under the same statistics, and derive every role anew.
        """
        from oneclinic.evaluate.audit import audit

        repaired = None
        if repair:
            from oneclinic.evaluate.repair import repair as rebuild

            repaired = rebuild(self.database, self.settings, progress)
        progress("Checking")
        found = replace(audit(self.database, self.settings, as_of), repaired=repaired)
        if not full:
            return found
        from oneclinic.evaluate.full_match import unlike_full_match
        from oneclinic.evaluate.roles import unlike_roles

        unlike = unlike_full_match(self.database, self.settings, progress)
        roles = unlike_roles(self.database, self.settings)
        is_ok = found.ok and not unlike.count and not roles.count
        return replace(found, ok=is_ok, unlike_full_match=unlike, unlike_roles=roles)

    def check_listing(self, listing: ListingKey) -> ListingCheck:
        """Whether a listing was never indexed, is indexed twice or should have left."""
        from oneclinic.evaluate.contract import check_listing

        return check_listing(self.database, self.settings, listing_ref(listing))

    def evaluate_search(self, queries: str | Path, *, progress: Progress = silent) -> Evaluation:
        """Score the search on a table of labelled queries."""
        from oneclinic.evaluate.queries import evaluate_queries

        return evaluate_queries(self.database, self.searcher, Path(queries), progress)

    def evaluate_matching(self, truth: str | Path, feeds: Feeds = ()) -> MatchingReport:
        """Score the directory against labelled listings; or, with no database, a fresh match of `feeds`."""
        from oneclinic.evaluate.matching import evaluate_directory, evaluate_feeds

        if feeds:
            return evaluate_feeds(self._named(feeds), self.settings, Path(truth))
        return evaluate_directory(self.database, self.settings, Path(truth))
