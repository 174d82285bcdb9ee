"""The stages of a run, in order. A sync, an apply, a rollback, a removal and an import differ only in their input."""

from oneclinic.model.feeds import FeedOutcome
from oneclinic.model.summary import RunSummary
from oneclinic.store.connection import Database
from oneclinic.sync.assign import assign_ids, match_scope
from oneclinic.sync.changes import changes_nothing, listing_changes_of, no_changes
from oneclinic.sync.context import Request, RunContext, start_run
from oneclinic.sync.erase import begin_erasing
from oneclinic.sync.intake import normalize_and_compare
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

    arrivals = normalize_and_compare(run, readings)  # with the ledger: which stored listing does each row continue?
    # Every snapshot is tried first, so that a held one can say what accepting it would do.
    held: dict[str, FeedOutcome] = {}
    while True:
        scope = find_scope(run, arrivals, held)
        matches = match_scope(run, scope)
        assignment = assign_ids(run, scope, matches)
        if held:  # this was the second pass, without them
            break
        held = arrivals.damaged(assignment)
        if not held:
            break
        del scope, matches, assignment

    plan, dirty = listing_changes_of(run, arrivals, assignment)
    del arrivals, scope, matches, assignment  # most of a large run's memory
    records = choose_records(run, dirty)  # a batch at a time, as the next stage asks for them
    del dirty
    plan = embed(run, plan, records)
    return publish(run, readings, plan)
