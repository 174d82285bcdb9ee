"""What a run is asked to do, what holds for the whole of it, and what it will write."""

import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import polars as pl

from oneclinic.canonical import records
from oneclinic.errors import ConflictError, NotFoundError, UsageError
from oneclinic.identity import closures
from oneclinic.identity.external_ids import IdFile, import_ids
from oneclinic.index.indexer import index_revision
from oneclinic.index.update import IndexUpdate
from oneclinic.kinds import KINDS, Kind, matchers
from oneclinic.ledger.dates import redated, refuse_disorder
from oneclinic.ledger.erasure import Erasure
from oneclinic.match.matcher import Matcher
from oneclinic.match.statistics import MatchStatistics
from oneclinic.model.changes import Rewrite, set_changes
from oneclinic.model.digests import digest_of
from oneclinic.model.feeds import FeedOutcome, FeedState, feed_trust
from oneclinic.model.listings import EXTERNAL_ID, Snapshot
from oneclinic.normalize import listings as normalizer
from oneclinic.records import IdImport
from oneclinic.runtime.progress import Progress
from oneclinic.runtime.spill import Spilled
from oneclinic.runtime.telemetry import span
from oneclinic.runtime.workers import Workers, open_workers
from oneclinic.settings import FeedSettings, Settings, repeat_rates
from oneclinic.store import published
from oneclinic.store.connection import Connection, Database
from oneclinic.store.metadata import Metadata, load_metadata
from oneclinic.store.publish import recorded_run, rehearsal
from oneclinic.store.status import last_published
from oneclinic.vocabulary.specialties import Vocabulary, load_vocabulary


@dataclass(frozen=True)
class Request:
    settings: Settings
    as_of: date
    dry_run: bool
    progress: Progress
    action: str = "sync"  # or apply, rollback, removal, import or check
    feeds: Mapping[str, FeedSettings] = field(default_factory=dict)  # to read; the others stay as they are
    snapshots: Mapping[str, Snapshot] = field(default_factory=dict)  # of those that the caller has already read
    accept_drop: Collection[str] = ()
    fix_dates: bool = False
    full: bool = False  # match everything
    scheduler: str | None = None
    removing: str | None = None
    purge: bool = False
    back_to: int | None = None  # a rollback's run
    after: int | None = None  # the run that must still be the last to have published
    ids: IdFile | None = None
    notes: Sequence[str] = ()

    def __post_init__(self) -> None:
        if strangers := sorted(set(self.accept_drop) - set(self.feeds)):
            raise UsageError(
                f'--accept-drop names "{strangers[0]}", which is not in this run. Its feeds: {", ".join(self.feeds)}.'
            )


@dataclass(frozen=True)
class Publication:
    """All that a run will write and report. It is worked out before the transaction opens."""

    outcomes: list[FeedOutcome]
    active: dict[Kind, int]
    review: int  # the pairs that will wait for a reviewer
    rewrites: list[Rewrite] = field(default_factory=list)
    batches: list[Spilled[list[Rewrite]]] = field(default_factory=list)  # more, never all in memory
    index: IndexUpdate | None = None
    state: dict[str, object] = field(default_factory=dict)
    written: int = 0  # listings
    matched: int = 0  # listings that were matched again
    dirty: pl.Series | None = None  # the ids of the entities that may have changed
    events: pl.DataFrame | None = None  # what became of those that did
    notes: list[str] = field(default_factory=list)
    logged: list[pl.DataFrame] = field(default_factory=list)  # ids and outcomes, for the debug log


@dataclass
class RunContext:
    """What is slow to find out is found on first use, so a run that changes nothing never pays for it."""

    conn: Connection
    request: Request
    run_id: int
    before: Metadata
    cluster: ExitStack = field(default_factory=ExitStack)  # closing it lets the workers go
    transaction: ExitStack = field(default_factory=ExitStack)  # closing it commits what an erasure has begun
    erasures: Sequence[Erasure] = ()
    started: float = field(default_factory=time.monotonic)

    @cached_property
    def workers(self) -> Workers:
        return self.cluster.enter_context(open_workers(self.request.scheduler))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return load_vocabulary(self.request.settings.specialties)

    @cached_property
    def feeds(self) -> dict[str, FeedState]:
        """As the run finds them, with any dates put right."""
        request = self.request
        return {
            name: redated(feed, request.as_of) if request.fix_dates else feed
            for name, feed in self.before.feeds.items()
        }

    @cached_property
    def matchers(self) -> list[Matcher]:
        """For looking things up. Those that match are made anew, once it is known which feeds the run leaves."""
        return matchers(self.request.settings, self.feeds)

    @cached_property
    def statistics(self) -> MatchStatistics | None:
        """Those of the last run, if it matched by today's rules."""
        return MatchStatistics.load(self.conn, self.matchers)

    @property
    def reusable_statistics(self) -> MatchStatistics | None:
        """The same, if the key index that goes with them can spare this run from reading every listing."""
        if self.request.full or self.request.back_to is not None or self.revised:
            return None
        return self.statistics if self.statistics and self.statistics.is_worth_keeping else None

    @cached_property
    def rules(self) -> dict[str, str]:
        """The revisions of the stages that turn listings into records."""
        stages = {"normalizer": normalizer, "closures": closures, "records": records}
        revisions = {name: str(stage.REVISION) for name, stage in stages.items()}
        return revisions | {"matcher": " ".join(each.revision for each in self.matchers)}

    @cached_property
    def revisions(self) -> dict[str, str]:
        """Of everything that turns listings into records and vectors."""
        settings = self.request.settings
        named = " ".join(each.model_digest for each in self.matchers if each.model_file)
        chosen = {"preferences": digest_of(settings.prefer), "match_models": named}
        return self.rules | index_revision(settings, self.vocabulary) | chosen

    @property
    def revised(self) -> list[str]:
        """The revisions that are not those of the last sync."""
        stored = self.before.state.get("revisions", self.revisions)
        return [name for name, revision in self.revisions.items() if stored.get(name, "") != revision]

    @cached_property
    def imported(self) -> tuple[Rewrite, IdImport | None]:
        """The changes that the request's file of ids makes to the table external_id, and the report on it."""
        if not self.request.ids:
            return Rewrite("external_id", EXTERNAL_ID.to_frame(), EXTERNAL_ID.to_frame()), None
        conn, stored = self.conn, published.load_external_ids(self.conn)
        now, report = import_ids(self.request.ids, stored, published.load_ledger(conn), published.load_issued(conn))
        return set_changes("external_id", now, stored), report

    @property
    def imported_keys(self) -> pl.Series:
        """Of the listings that gain or lose an imported id."""
        changes = self.imported[0]
        return pl.concat([changes.delete["listing_key"], changes.insert["listing_key"]])

    @property
    def active_before(self) -> dict[Kind, int]:
        return {kind: self.before.state.get(kind.plural, 0) for kind in KINDS}

    def feeds_after(self, outcomes: Sequence[FeedOutcome]) -> dict[str, FeedState]:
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
            "voices": {name: digest_of(trust) for name, trust in feed_trust(listing, self.request.as_of).items()},
        }

    def aged(self, feeds: Mapping[str, FeedState]) -> list[str]:
        """The feeds that are trusted more or less than in the last run, such as one that has gone stale."""
        before = self.before.state.get("basis", {}).get("voices", {})
        return [name for name, trust in self.basis(feeds)["voices"].items() if before.get(name, trust) != trust]


@contextmanager
def start_run(database: Database, request: Request) -> Iterator[RunContext]:
    """Takes the lock and records the run, unless it is a dry one."""
    started = time.monotonic()
    with (
        span("sync", as_of=str(request.as_of), dry_run=request.dry_run) as whole,
        _connection(database, request.dry_run) as conn,
        rehearsal(conn) if request.dry_run else recorded_run(conn, request.action, request.as_of) as run_id,
        ExitStack() as transaction,
        ExitStack() as cluster,
    ):
        whole.set_attribute("run_id", 0 if request.dry_run else run_id)
        if request.after not in (None, last_published(conn)):
            raise ConflictError("Another run has published meanwhile, so nothing was changed. Look again.")
        run = RunContext(
            conn, request, run_id, load_metadata(conn, request.back_to), cluster, transaction, started=started
        )
        refuse_disorder(request.as_of, request.feeds, run.feeds)
        if request.action != "sync":
            _refuse_other_settings(run.revised)
        yield run


def _refuse_other_settings(revised: Sequence[str]) -> None:
    """A command that was given no --config must not embed or match the directory again with the default models."""
    if {"model", "match_models"} & set(revised) or (revised and set(revised) <= {"specialties", "preferences"}):
        raise UsageError(
            "These settings have another model or other specialties or preferences than those of the last sync, so "
            "nothing was changed. Name that sync's settings with --config, or sync with these first."
        )


@contextmanager
def _connection(database: Database, dry_run: bool) -> Iterator[Connection]:
    """A dry run does not even create the schema on someone's server: it then rehearses on an empty one of its own."""
    with ExitStack() as stack:
        try:
            conn = stack.enter_context(database.connection(create=not dry_run or database.server is not None))
        except NotFoundError:
            scratch = Database(Path(stack.enter_context(TemporaryDirectory(prefix="oneclinic-"))))
            assert scratch.server
            stack.callback(scratch.server.stop)
            conn = stack.enter_context(scratch.connection())
        yield conn
