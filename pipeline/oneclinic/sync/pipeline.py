"""The stages of a run, in order. A sync, an apply, a rollback, a removal and an import differ only in their input."""

from oneclinic.model.feeds import FeedOutcome
from oneclinic.model.summary import RunSummary
from oneclinic.store.connection import Database
from oneclinic.sync.assign import assign_ids, match_scope
from oneclinic.sync.changes import changes_nothing, listing_changes_of, no_changes
from oneclinic.sync.context import Request, RunContext, start_run
from oneclinic.sync.erase import begin_erasing
from oneclinic.sync.intake import compare_with_ledger
from oneclinic.sync.publish import publish
from oneclinic.sync.read import read_feeds
from oneclinic.sync.records import choose_records, embed
from oneclinic.sync.scope import find_scope


def perform(database: Database, request: Request) -> RunSummary:
    """If this raises, the directory is unchanged."""
    with start_run(database, request) as run:
        return run_stages(run)


def run_stages(run: RunContext) -> RunSummary:
    """Readers see nothing of a run until the last stage commits. In a dry run that stage only reports."""
    readings = read_feeds(run)
    run = begin_erasing(run, readings)  # private values that an earlier release stored from these feeds
    if changes_nothing(run, readings):
        return publish(run, readings, no_changes(run, readings))

    arrivals = compare_with_ledger(run, readings)  # normalizes the rows, and finds the listing that each continues
    held: dict[str, FeedOutcome] = {}
    while True:
        scope = find_scope(run, arrivals, held)
        assignment = assign_ids(run, scope, match_scope(run, scope))
        # Every snapshot is tried first, so that a held one can say what accepting it would do.
        if held or not (held := arrivals.damaged(assignment)):
            break
        del scope, assignment

    plan, dirty = listing_changes_of(run, arrivals, assignment)
    del arrivals, scope, assignment  # most of a large run's memory
    records = choose_records(run, dirty)  # a region at a time, as the next stage asks for them
    del dirty
    plan = embed(run, plan, records)
    return publish(run, readings, plan)
