"""What a run is asked to do, and everything that it will write, worked out before its transaction opens."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, Any

import polars as pl

from oneclinic.index.update import IndexUpdate
from oneclinic.model.changes import Rewrite
from oneclinic.model.digests import digest_of
from oneclinic.model.feeds import FeedState, Outcome, voices
from oneclinic.model.listings import Snapshot
from oneclinic.model.people import ByKind
from oneclinic.model.summary import ClinicCounts, Example
from oneclinic.records import IdImport
from oneclinic.runtime.progress import Progress
from oneclinic.runtime.shelf import Shelved
from oneclinic.settings import Settings, repeat_rates
from oneclinic.store.before import Before
from oneclinic.vocabulary.specialties import Vocabulary

if TYPE_CHECKING:
    from oneclinic.identity.external_ids import IdFile
    from oneclinic.nearby.frozen import Frozen


@dataclass(frozen=True)
class Request:
    settings: Settings
    as_of: date
    dry_run: bool
    progress: Progress
    kind: str = "sync"  # or apply, rollback, removal or import
    accept_drop: Collection[str] = ()
    fix_dates: bool = False
    full: bool = False  # match everything
    due: Collection[str] = ()  # in a full run, ids whose records are chosen again though no listing has changed
    under: Frozen | None = None  # the statistics for that, if they are not to be measured
    scheduler: str | None = None
    snapshots: Mapping[str, Snapshot] = field(default_factory=dict)  # of feeds that the caller has already read
    removing: str | None = None
    purge: bool = False
    back_to: int | None = None  # a rollback's run
    after: int | None = None  # the run that must still be the last to have published
    ids: IdFile | None = None
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Night:
    """A request, and what holds for the whole of it."""

    request: Request
    run_id: int
    before: Before
    feeds: dict[str, FeedState]  # as the run finds them, with dates put right
    vocabulary: Vocabulary
    revisions: dict[str, str]  # of everything that turns listings into clinics and vectors

    @property
    def revised(self) -> list[str]:
        """The revisions that are not those of the last sync."""
        stored = self.before.state.get("revisions", self.revisions)
        return [name for name, revision in self.revisions.items() if stored.get(name) != revision]

    def feeds_after(self, outcomes: Sequence[Outcome]) -> dict[str, FeedState]:
        """A file that has never been read is not a feed yet, unless it is held or the settings say so."""
        if self.request.back_to is not None:
            return {each.state.name: each.state for each in outcomes}
        feeds = self.feeds | {
            each.state.name: each.state
            for each in outcomes
            if each.state.last_good or each.state.hold or each.state.name in self.request.settings.feeds
        }
        return {name: feed for name, feed in feeds.items() if name != self.request.removing}

    def basis(self, feeds: Mapping[str, FeedState]) -> dict[str, Any]:
        """All that the directory depends on but listings and decisions. While those stay the same, so does it."""
        listing = {name: feed for name, feed in feeds.items() if feed.last_good}
        return {
            "rules": digest_of(self.revisions, repeat_rates(feeds)),
            "voices": {name: digest_of(voice) for name, voice in voices(listing, self.request.as_of).items()},
        }

    def aged(self, feeds: Mapping[str, FeedState]) -> list[str]:
        """The feeds whose word counts otherwise than in the last run."""
        before = self.before.state.get("basis", {}).get("voices", {})
        return [name for name, voice in self.basis(feeds)["voices"].items() if before.get(name, voice) != voice]

    @property
    def active_before(self) -> ByKind:
        state = self.before.state
        return ByKind(sum(clinics for _, clinics in state.get("feed_sets", ())), state.get("practitioners", 0))


@dataclass(frozen=True)
class Publication:
    outcomes: list[Outcome]
    clinics: ClinicCounts
    practitioners: ClinicCounts
    review: int
    rewrites: list[Rewrite] = field(default_factory=list)
    batches: list[Shelved[list[Rewrite]]] = field(default_factory=list)  # more, never all in memory
    written: int = 0  # listings
    matched: int = 0  # listings that were matched again
    index: IndexUpdate | None = None
    state: dict[str, object] = field(default_factory=dict)
    examples: list[Example] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    records: list[pl.DataFrame] = field(default_factory=list)  # ids and outcomes, for the debug log
    due: pl.Series | None = None  # the ids of the clinics and people that may have changed
    imported: IdImport | None = None
