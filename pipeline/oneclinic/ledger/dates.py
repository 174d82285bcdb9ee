"""The days of snapshots: they go forward, and none is in the future."""

from collections.abc import Collection, Mapping
from datetime import UTC, date, datetime, timedelta

from msgspec.structs import replace

from oneclinic.errors import UsageError
from oneclinic.model.feeds import FeedState


def today() -> date:
    return datetime.now(UTC).date()


def latest_day() -> date:
    """It is already tomorrow somewhere."""
    return today() + timedelta(days=1)


def day_of_feeds(as_of: date | None) -> date:
    as_of = as_of.date() if isinstance(as_of, datetime) else as_of or today()
    if as_of > latest_day():
        raise UsageError(f"--as-of {as_of} is after tomorrow (UTC). Give the day on which the feeds were taken.")
    return as_of


def refuse_disorder(as_of: date, names: Collection[str], feeds: Mapping[str, FeedState]) -> None:
    for feed in feeds.values():
        if names and feed.last_good and feed.last_good > latest_day():
            raise UsageError(
                f'The last snapshot of the feed "{feed.name}" is dated {feed.last_good}, which is in the future, so a '
                f"clock is wrong or was. Nothing was changed. If today is {today()}, run this once with --fix-dates."
            )
        if feed.name in names and feed.last_good and as_of < feed.last_good:
            raise UsageError(
                f'--as-of {as_of} is before the last snapshot of the feed "{feed.name}" ({feed.last_good}). '
                "Nothing was changed. Give that day or a later one."
            )


def redated(feed: FeedState, as_of: date) -> FeedState:
    """Whatever is dated in the future is dated `as_of` instead."""

    def possible(day: date | None) -> date | None:
        return as_of if day and day > latest_day() else day

    sizes = [size._replace(day=possible(size.day) or as_of) for size in feed.watch.sizes]
    watch = replace(feed.watch, sizes=sizes, accepted_on=possible(feed.watch.accepted_on))
    days = {name: possible(getattr(feed, name)) for name in ("last_good", "waiting_since", "changed_on")}
    return replace(feed, watch=watch, **days)
