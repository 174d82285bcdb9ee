"""The directory beside a full match under the same statistics. Nights of small changes must have led to just that."""

import polars as pl
from msgspec.structs import replace

from oneclinic.canonical.changes import changed_statuses
from oneclinic.errors import OneclinicError
from oneclinic.evaluate.audit import OTHER_RULES, Finding
from oneclinic.match.statistics import Frozen
from oneclinic.model.decisions import StoredDecision
from oneclinic.runtime.progress import Progress, silent
from oneclinic.runtime.workers import LOCAL
from oneclinic.settings import Settings
from oneclinic.store import history
from oneclinic.store.before import Before, load_before
from oneclinic.store.connection import Connection, Database
from oneclinic.store.reads import snapshot
from oneclinic.store.status import last_published
from oneclinic.sync.assign import Tonight
from oneclinic.sync.plan import Night, Request
from oneclinic.sync.tonight import from_snapshots
from oneclinic.vocabulary.specialties import load_vocabulary


def full_match(conn: Connection, settings: Settings, progress: Progress = silent) -> Tonight:
    vocabulary = load_vocabulary(settings.specialties)
    frozen, day = Frozen.load(conn, vocabulary), history.last_day(conn)
    if frozen is None or day is None:
        raise OneclinicError(f"{OTHER_RULES}, so nothing was compared. Name its settings with --config, or sync first.")
    before = load_before(conn)
    before = Before(before.feeds, _as_published(before.decisions), before.state)
    request = Request(settings, day, True, progress, "check", full=True, under=frozen)
    night = Night(request, last_published(conn) + 1, before, before.feeds, vocabulary, before.state["revisions"])
    return from_snapshots(conn, night, [], pl.Series([], dtype=pl.Int64), LOCAL)[1]


def unlike_full_match(database: Database, settings: Settings, progress: Progress) -> Finding:
    """The clinics that would gain or lose a listing, or change their status."""
    with snapshot(database) as conn:
        tonight = full_match(conn, settings, progress)
    moved = tonight.members.live.filter(pl.col("clinic_id") != pl.col("held_id"))["held_id"]
    changed = changed_statuses(tonight.members.statuses, tonight.extent.issued)
    return Finding.of(pl.concat([moved, changed]).unique().to_list())


def _as_published(decisions: list[StoredDecision]) -> list[StoredDecision]:
    """Without what still waits."""
    return [
        replace(each, ended=None, pending=False) if each.pending else each
        for each in decisions
        if each.ended or not each.pending
    ]
