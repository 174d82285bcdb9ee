"""The directory beside a full match under the same statistics. Nights of small changes must have led to just that."""

import polars as pl
from msgspec.structs import replace

from oneclinic.canonical.changes import changed_statuses
from oneclinic.errors import OneclinicError
from oneclinic.evaluate.audit import OTHER_RULES, Finding
from oneclinic.ledger.dates import today
from oneclinic.model.decisions import StoredDecision
from oneclinic.runtime.progress import Progress, silent
from oneclinic.settings import Settings
from oneclinic.store import history
from oneclinic.store.connection import Connection, Database
from oneclinic.store.metadata import Metadata, load_metadata
from oneclinic.store.reads import snapshot
from oneclinic.store.status import last_published
from oneclinic.sync.assign import Assignment, assign_ids, match_scope
from oneclinic.sync.context import Request, RunContext
from oneclinic.sync.intake import normalize_and_compare
from oneclinic.sync.scope import find_scope


def full_match(conn: Connection, settings: Settings, progress: Progress = silent) -> tuple[RunContext, Assignment]:
    """The stages of a run as far as the ids, with no new input."""
    before, day = load_metadata(conn), history.last_day(conn)
    before = Metadata(before.feeds, _as_published(before.decisions), before.state)
    request = Request(settings, day or today(), True, progress, "check", full=True)
    run = RunContext(conn, request, last_published(conn) + 1, before)
    if run.statistics is None or day is None:
        raise OneclinicError(f"{OTHER_RULES}, so nothing was compared. Name its settings with --config, or sync first.")
    scope = find_scope(run, normalize_and_compare(run, []), held={})
    return run, assign_ids(run, scope, match_scope(run, scope))


def unlike_full_match(database: Database, settings: Settings, progress: Progress) -> Finding:
    """The entities that would gain or lose a listing, or change their status."""
    with snapshot(database) as conn:
        _, full = full_match(conn, settings, progress)
    moved = full.members.live.filter(pl.col("clinic_id") != pl.col("held_id"))["held_id"]
    changed = changed_statuses(full.members.statuses, full.scope.issued)
    return Finding.of(pl.concat([moved, changed]).unique().to_list())


def _as_published(decisions: list[StoredDecision]) -> list[StoredDecision]:
    """Without what still waits."""
    return [
        replace(each, ended=None, pending=False) if each.pending else each
        for each in decisions
        if each.ended or not each.pending
    ]
