"""Everything that a run will write, worked out before its transaction opens."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

import polars as pl

from oneclinic.model.changes import Rewrite
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.digests import digest_of
from oneclinic.model.feeds import FeedState, Outcome
from oneclinic.model.listings import Snapshot
from oneclinic.model.summary import ClinicCounts, Example
from oneclinic.runtime.progress import Progress
from oneclinic.settings import Settings, repeat_rates
from oneclinic.store.before import Before
from oneclinic.store.index import IndexUpdate
from oneclinic.vocabulary.specialties import Vocabulary


@dataclass(frozen=True)
class Request:
    """What a run was asked to do."""

    settings: Settings
    as_of: date
    dry_run: bool
    progress: Progress
    accept_drop: Collection[str] = ()
    scheduler: str | None = None
    snapshots: Mapping[str, Snapshot] = field(default_factory=dict)  # of feeds that the caller has already read
    removing: str | None = None


@dataclass(frozen=True)
class Night:
    """A request, and what holds for the whole of it."""

    request: Request
    run_id: int
    before: Before
    vocabulary: Vocabulary
    revisions: dict[str, str]  # of everything that turns listings into clinics and vectors

    @property
    def revised(self) -> list[str]:
        """The revisions that are not those of the last sync."""
        stored = self.before.state.get("revisions", self.revisions)
        return [name for name, revision in self.revisions.items() if stored.get(name) != revision]

    def feeds_after(self, outcomes: Sequence[Outcome]) -> dict[str, FeedState]:
        """A file that has never been read is not a feed yet, unless the settings say so."""
        feeds = self.before.feeds | {
            each.state.name: each.state
            for each in outcomes
            if each.state.last_good or each.state.name in self.request.settings.feeds
        }
        return {name: feed for name, feed in feeds.items() if name != self.request.removing}

    def stale(self, feeds: Mapping[str, FeedState]) -> set[str]:
        today = max([self.request.as_of, *(feed.last_good for feed in feeds.values() if feed.last_good)])
        return {name for name, feed in feeds.items() if feed.listings and feed.is_stale(today)}

    def basis(self, feeds: Mapping[str, FeedState], decisions: Sequence[StoredDecision]) -> dict[str, str]:
        """All but the listings that the directory depends on. While both stay the same, so does the directory."""
        return {
            "revisions": digest_of(self.revisions),
            "decisions": digest_of([(each.decision_id, each.ended) for each in decisions]),
            "feeds": digest_of(self.stale(feeds), repeat_rates(feeds)),
        }


@dataclass(frozen=True)
class Publication:
    outcomes: list[Outcome]
    clinics: ClinicCounts
    review: int
    rewrites: list[Rewrite] = field(default_factory=list)
    index: IndexUpdate | None = None
    decisions: list[StoredDecision] = field(default_factory=list)  # only those that changed
    state: dict[str, object] = field(default_factory=dict)
    examples: list[Example] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    records: list[pl.DataFrame] = field(default_factory=list)  # ids and outcomes, for the debug log
