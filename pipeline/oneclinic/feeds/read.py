"""Reading a feed, whatever its format."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from datetime import UTC, date, datetime
from pathlib import Path, PurePath

import msgspec

from oneclinic.errors import FeedError, UsageError
from oneclinic.feeds.formats import (
    FORMATS,
    OpenFeed,
    detect_format,
    is_database,
)
from oneclinic.feeds.io.files import members
from oneclinic.feeds.net.hosts import is_url, names_urls, shown
from oneclinic.feeds.net.secrets import Secrets, with_secrets
from oneclinic.feeds.private import masked
from oneclinic.feeds.rows import with_values
from oneclinic.model.listings import Snapshot
from oneclinic.settings import FeedSettings, Format, Settings, check_feed_name

# Raise it with any change to what a file is read as, so that a replay reads the file again.
REVISION = 9


def read_feed(
    name: str, feed: FeedSettings, *, known_columns: Mapping[str, str] | None = None, as_of: date | None = None
) -> Snapshot:
    """Raises FeedError for a failed or incomplete snapshot. `known_columns` is the last good `Snapshot.columns`."""
    return detect_and_read(name, feed, known_columns=known_columns, as_of=as_of)[1]


def detect_and_read(
    name: str, feed: FeedSettings, *, known_columns: Mapping[str, str] | None = None, as_of: date | None = None
) -> tuple[Format, Snapshot]:
    """Also gives the format. The feed's secrets are removed here, from the snapshot and from any error."""
    secrets = Secrets()
    as_of = as_of or datetime.now(UTC).date()
    try:
        feed = msgspec.structs.replace(feed, source=with_secrets(feed.source, secrets))
        with ExitStack() as cleanup:
            kind, snapshot = _read(OpenFeed(name, feed, as_of, known_columns or {}, secrets, cleanup))
    except FeedError as error:
        problem = masked(secrets.text(str(error)))
    else:
        return kind, secrets.snapshot(snapshot)
    # Raised out here, so that it does not carry the first error as its context.
    raise FeedError(problem)


def _read(opened: OpenFeed) -> tuple[Format, Snapshot]:
    feed = opened.settings
    kind = feed.format or detect_format(opened)
    reader = FORMATS[kind]
    if feed.keep and not reader.has_columns:
        raise FeedError(
            f'The feed "{opened.name}" is read as {kind}, and `keep` is only for the columns of a table. Remove it.'
        )
    snapshot = reader.module.read(opened)
    return kind, snapshot if reader.has_columns else with_values(snapshot, feed.values)


def named_feeds(arguments: Sequence[str], settings: Settings) -> dict[str, FeedSettings]:
    """The feeds that `FILE`, `NAME=FILE` or a configured feed's `NAME` stand for; with no arguments, all configured.

    A file that has a configured feed's name is read with that feed's settings.
    """
    if not arguments and not settings.feeds:
        raise UsageError("There are no feeds. Name some files, or add a feed with `oneclinic feed add NAME SOURCE`.")
    feeds: dict[str, FeedSettings] = {}
    for argument in arguments or settings.feeds:
        name, feed = _named_feed(argument, settings) if arguments else (argument, settings.feeds[argument])
        if name in feeds:
            raise UsageError(f'Two feeds are named "{name}". Give each its own name, as NAME=FILE.')
        feeds[name] = feed
    return feeds


def _named_feed(argument: str, settings: Settings) -> tuple[str, FeedSettings]:
    if argument in settings.feeds and not Path(argument).exists():
        return argument, settings.feeds[argument]
    named = re.fullmatch(r"([^=/\\]+)=(.+)", argument, re.DOTALL)
    name, source = named.groups() if named and not Path(argument).exists() else (_stem(argument), argument)
    check_feed_name(name)
    return name, feed_at(name, source, settings)


def feed_at(name: str, source: str, settings: Settings) -> FeedSettings:
    """The settings for reading that source under that name.

    A configured feed keeps its own, but not its format or credentials, which belong to the configured source.
    """
    if "://" not in source:
        source = str(Path(source).expanduser())
    if name not in settings.feeds:
        return FeedSettings(source=source)
    feed = settings.feeds[name]
    if source == feed.source or (
        "://" not in source + feed.source and Path(source).resolve() == Path(feed.source).resolve()
    ):
        return feed
    return msgspec.structs.replace(feed, source=source, format=None, token_env=None, headers={}, oauth2=None)


def _stem(source: str) -> str:
    path = PurePath(shown(source)) if "://" in source else Path(source).absolute()
    path = path.with_suffix("") if path.suffix.lower() in (".gz", ".zst", ".zip") and path.stem.count(".") else path
    return path.stem


def source_digest(feed: FeedSettings) -> str | None:
    """A digest of the source's bytes and the feed's settings; None if only reading the feed can show a change.

    A closed date or a plan year can take effect with no change of bytes, so it holds for one `as_of` day only.
    """
    if is_url(feed.source) or is_database(feed.source):
        return None
    digest = hashlib.sha256(msgspec.json.encode([REVISION, msgspec.structs.replace(feed, source="")], order="sorted"))
    try:
        files = members(feed.source)
        if any(member.suffix not in (".html", ".htm") and names_urls(member.head_text()) for member in files):
            return None
        for path in dict.fromkeys(member.path for member in files):
            with path.open("rb") as stream:
                digest.update(path.name.encode(errors="replace") + hashlib.file_digest(stream, "sha256").digest())
    except (FeedError, OSError):
        return None
    return digest.hexdigest()
