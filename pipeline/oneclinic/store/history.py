"""The directory as an earlier run left it."""

from datetime import date, datetime

import msgspec

from oneclinic.errors import NotFoundError, UsageError
from oneclinic.model.feeds import FeedState
from oneclinic.store.connection import Connection
from oneclinic.store.queries import query
from oneclinic.store.reads import scalar

NOW = 2**63 - 1  # a run after every other


def run_of_day(conn: Connection, day: date | None) -> int:
    """The last run that had published by the end of that day."""
    if day is None:
        return NOW
    day = day.date() if isinstance(day, datetime) else day
    run_id = scalar(conn, "history.run_of_day", {"day": day})
    [(starts, first_day)] = conn.execute(query("history.start"))
    if run_id is None or run_id < starts:
        cause = ", as earlier releases kept none" if starts else ""
        raise NotFoundError(
            f"The directory's history begins on {first_day}{cause}, so {day} cannot be read. "
            "Give that day or a later one."
            if first_day
            else "Nothing has been published yet, so there is no history. Run `oneclinic sync`."
        )
    return int(run_id)


def rollback_target(conn: Connection, to: int | None) -> tuple[int, date]:
    """The run to return to, by default the one before the last, and its day. Run 0 is the empty directory."""
    runs: dict[int, date] = dict(conn.execute(query("history.published_runs")).fetchall())
    if not runs:
        raise NotFoundError("Nothing has been published yet, so there is nothing to roll back.")
    *earlier, last = [0, *runs]
    to = earlier[-1] if to is None else to
    [(starts, _)] = conn.execute(query("history.start"))
    if to == last:
        raise UsageError(
            f"Run {to} is the last that published, so the directory is as it left it. Name an earlier one."
        )
    if to not in earlier:
        raise NotFoundError(f"No run {to} has published. `oneclinic status --runs 20` lists those that have.")
    if to < starts:
        raise NotFoundError(
            f"The directory's history begins with run {starts}, as earlier releases kept none. "
            "Nothing was changed. Only that run or a later one can be returned to."
        )
    return to, runs.get(to, runs[last])


def last_day(conn: Connection) -> date | None:
    """That of the feeds in the last run that published."""
    day: date | None = scalar(conn, "history.last_day")
    return day


def last_change_of_listings(conn: Connection) -> int:
    return scalar(conn, "history.last_change_of_listings") or 0


def feeds_since(
    conn: Connection, present: dict[str, FeedState], run_id: int
) -> tuple[dict[str, FeedState], dict[str, list[FeedState]]]:
    """The feeds as that run left them, and each one's later states, oldest first."""
    feeds, since = dict(present), {name: [feed] for name, feed in present.items()}
    for name, was in conn.execute(query("history.feeds"), {"run": run_id}):
        later = feeds.pop(name, None)
        if later:
            since.setdefault(name, []).insert(0, later)
        if was is not None:
            feeds[name] = msgspec.convert((msgspec.to_builtins(later) or {}) | was, FeedState)
    return feeds, since
