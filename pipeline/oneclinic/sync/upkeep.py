"""The runs that read no feed: applying decisions, removing a feed, rolling back and importing ids."""

from datetime import date
from pathlib import Path

import polars as pl
from msgspec.structs import replace

from oneclinic.errors import BusyError, FeedError, NotFoundError, UsageError
from oneclinic.feeds.formats.table.files import read_table
from oneclinic.identity.external_ids import IdFile
from oneclinic.ledger.dates import today
from oneclinic.model.listings import KEY
from oneclinic.model.summary import RunSummary
from oneclinic.records import IdImport
from oneclinic.runtime.progress import Progress
from oneclinic.settings import FeedSettings, Settings, is_plain_name
from oneclinic.store import history, purge, status
from oneclinic.store.connection import Database
from oneclinic.store.metadata import load_feed_states
from oneclinic.store.reads import snapshot
from oneclinic.sync.context import Request, start_run
from oneclinic.sync.pipeline import perform, run_stages


def _last_day(database: Database) -> date:
    """These runs are dated like the last sync, so that no feed ages past its max_age in the same step."""
    with snapshot(database) as conn:
        return history.last_day(conn) or today()


def apply_decisions(database: Database, settings: Settings, *, dry_run: bool, progress: Progress) -> RunSummary:
    try:
        return perform(database, Request(settings, _last_day(database), dry_run, progress, "apply"))
    except BusyError:
        raise BusyError(
            "A sync is running, so nothing was applied now. No decision is lost: "
            "apply again when it has ended, or leave them to the next sync."
        ) from None


def remove_feed(
    database: Database, settings: Settings, name: str, *, purging: bool, dry_run: bool, progress: Progress
) -> RunSummary:
    with snapshot(database) as conn:
        feeds = load_feed_states(conn)
        if name not in feeds and not (purging and purge.has_traces(conn, name)):
            raise NotFoundError(f'The directory has no feed "{name}". Its feeds: {", ".join(feeds) or "none"}.')
    notes = [f"A purge erases all that {name} said, from every past day too. No rollback brings it back."] * purging
    request = Request(
        settings, _last_day(database), dry_run, progress, "removal", removing=name, purge=purging, notes=notes
    )
    return perform(database, request)


def roll_back(
    database: Database, settings: Settings, to: int | None, *, dry_run: bool, progress: Progress
) -> RunSummary:
    with snapshot(database) as conn:
        to, as_of = history.rollback_target(conn, to)
        last, changed = status.last_published(conn), history.last_change_of_listings(conn)
    state = f"as run {to} left them" if to else "as before the first run"
    notes = [f"The feeds' listings are {state}. Decisions and imported ids stay."]
    if changed <= to:
        notes.append(
            f"No run since had changed a listing. The last that did is run {changed}: --to must name one before it."
        )
    request = Request(settings, as_of, dry_run, progress, "rollback", back_to=to, after=last, notes=notes)
    return perform(database, request)


def import_ids(
    database: Database,
    settings: Settings,
    path: Path,
    system: str,
    *,
    replacing: bool,
    dry_run: bool,
    progress: Progress,
) -> IdImport:
    if not is_plain_name(system):
        raise UsageError(f"{system[:100]!r} cannot name a system: use up to 100 printable characters and no colon.")
    ids = IdFile(system, _id_rows(database, settings, path, progress), replacing)
    with start_run(database, Request(settings, _last_day(database), dry_run, progress, "import", ids=ids)) as run:
        summary, report = run_stages(run), run.imported[1]
    assert report
    return replace(report, run_id=summary.run_id)


def _id_rows(database: Database, settings: Settings, path: Path, progress: Progress) -> pl.DataFrame:
    """A file that names no listings has names and addresses, and each row stands for the listing that it matches."""
    rows = read_table(path, required=["id"], optional=KEY)
    if rows.is_empty():
        raise UsageError(f"{path} has no rows under its header, so nothing was imported.")
    if any(rows[column].count() for column in KEY):
        return read_table(path, required=["id", *KEY]).with_columns(problem=pl.lit(None, pl.String))
    from oneclinic.feeds.read import read_feed
    from oneclinic.sync.match_rows import match_snapshot

    try:
        snapshot = read_feed("rows", FeedSettings(source=str(path), practitioners=False))
    except FeedError:
        raise FeedError(f"{path} needs the columns id, feed and source_id, or else id, name and an address.") from None
    found = match_snapshot(database, snapshot, settings, progress)
    is_match, verdict = pl.col("verdict") == "match", pl.col("verdict")
    doubt = pl.when(verdict == "possible").then(pl.format("it may be clinic {}, but {}", "clinic_id", "reason"))
    found = found.select(
        "line",
        pl.when(is_match).then("feed"),
        source_id=pl.when(is_match).then("listing"),
        problem=doubt.when(verdict == "none").then("it matches no clinic: " + pl.col("reason")),
    )
    rows = rows.drop(KEY).join(found, on="line", how="left")
    return rows.with_columns(
        pl.when(pl.col("feed").is_null()).then(pl.col("problem").fill_null("it is not a clinic")).alias("problem")
    )
