"""Adding a feed: read it, describe it, try it against the directory, and write its settings."""

import os
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

import msgspec
import polars as pl
import tomlkit

from oneclinic.errors import FeedError, NotFoundError, UsageError
from oneclinic.feeds.columns.mapping import JOINER
from oneclinic.feeds.hosts import shown
from oneclinic.feeds.read import detect_and_read, moved_to
from oneclinic.feeds.source_secrets import secret_in
from oneclinic.model.listings import FIELDS, TEXT, Snapshot
from oneclinic.normalize.listings import normalize
from oneclinic.normalize.source_ids import with_source_ids
from oneclinic.records import Record
from oneclinic.runtime.progress import Progress, silent
from oneclinic.settings import FeedSettings, Settings, check_feed_name
from oneclinic.store.connection import Database
from oneclinic.vocabulary.specialties import load_vocabulary

EXAMPLES = 10


class FieldProfile(Record, frozen=True, kw_only=True):
    field: str
    filled: float  # the share of listings
    example: str | None


class Occurrences(Record, frozen=True, kw_only=True):
    text: str
    count: int
    first: str | None = None  # file and line


class Preview(Record, frozen=True, kw_only=True):
    """What the next sync would do with the listings that the directory does not have yet."""

    joining: int
    new: int
    clinics_created: int
    clinics_merged: int
    problem: str | None = None


class FeedReport(Record, frozen=True, kw_only=True):
    name: str
    source: str
    format: str
    listings: int
    rejected: int
    skipped: int
    partial: bool
    columns: dict[str, str]
    fields: list[FieldProfile]
    bad_npis: int
    unmapped_specialties: list[Occurrences]
    rejects: list[Occurrences]
    notes: list[str]
    preview: Preview | None  # none if there is no directory to compare with
    written: str | None  # the settings file


def add_feed(
    name: str,
    source: str,
    options: dict[str, Any],
    *,
    settings: Settings,
    settings_file: Path,
    database: Database | None,
    update: bool = False,
    dry_run: bool = False,
    progress: Progress = silent,
) -> FeedReport:
    """`options` are fields of FeedSettings. With `update`, the feed's other settings are kept. Nothing is synced."""
    feed = _proposed(name, source, options, settings, update)
    progress("Reading the feed")
    kind, snapshot = detect_and_read(name, feed)
    if snapshot.listings.is_empty() and not snapshot.deactivated_npis:
        reasons = "".join(f" {each.count:,} rejected: {each.text}." for each in _reject_tallies(snapshot)[:3])
        raise FeedError(
            f"{_printable(source)} gave no listings, so no settings were written. {snapshot.skipped:,} rows were "
            f"skipped as individuals or by a filter.{reasons} Check the source, its columns and the filters."
        )
    # The mapping is written out in full, so that it can be read and edited, and stays as it was shown.
    detected = {field: text.split(JOINER) if JOINER in text else text for field, text in snapshot.columns.items()}
    feed = msgspec.structs.replace(feed, format=kind, columns=detected | feed.columns)
    progress("Profiling")
    listings = normalize(with_source_ids(snapshot.listings), load_vocabulary(settings.specialties))
    preview = _preview(database, settings, feed, snapshot, progress) if database else None
    if not dry_run:
        _write(settings_file, name, msgspec.structs.replace(feed, source=_as_written(source, settings_file)))
    unmapped = listings.filter(pl.col("specialties").list.len() == 0)["specialty"].drop_nulls().value_counts()
    return FeedReport(
        name=name,
        source=_printable(source),
        format=kind,
        listings=len(listings),
        rejected=len(snapshot.rejects),
        skipped=snapshot.skipped + len(snapshot.listings) - len(listings),
        partial=snapshot.partial,
        columns=snapshot.columns,
        fields=[_profile(snapshot.listings[field]) for field in ("source_id", *FIELDS)],
        bad_npis=listings["npi_key"].null_count() - listings["npi"].null_count(),
        unmapped_specialties=[
            Occurrences(text=text, count=count)
            for text, count in unmapped.sort("count", "specialty", descending=[True, False]).head(EXAMPLES).iter_rows()
        ],
        rejects=_reject_tallies(snapshot),
        notes=list(snapshot.notes),
        preview=preview,
        written=None if dry_run else str(settings_file),
    )


def _proposed(name: str, source: str, options: dict[str, Any], settings: Settings, update: bool) -> FeedSettings:
    check_feed_name(name)
    if name in settings.feeds and not update:
        raise UsageError(f'There is already a feed named "{name}". Choose another name, or change it with --update.')
    for address in (source, *(f"https://{host.split('://')[-1]}" for host in options.get("allow_hosts", ()))):
        if secret := secret_in(address):
            raise UsageError(
                f"The {secret} of {shown(address)} looks like a secret, and secrets are not written to the settings. "
                "Put it in an environment variable and write ${VARIABLE} in its place, inside single quotes."
            )
    variable = options.get("token_env")
    if variable is not None and not (re.fullmatch(r"[A-Za-z_]\w*", variable) and variable in os.environ):
        raise UsageError("--token-env takes the name of an environment variable that is set, not the token itself.")
    source = source if "://" in source else str(Path(source).expanduser())
    base = moved_to(settings.feeds[name], source) if name in settings.feeds else FeedSettings(source=source)
    given = msgspec.to_builtins(base) | options | {"columns": base.columns | options.get("columns", {})}
    try:
        return msgspec.convert(given, FeedSettings)
    except (msgspec.ValidationError, ValueError) as error:
        raise UsageError(f"{error}. Correct that option and run again.") from None


def _printable(source: str) -> str:
    return shown(source) if "://" in source else source


def _profile(values: pl.Series) -> FieldProfile:
    filled = (values if values.dtype == TEXT else values.list.join("; ").replace("", None)).drop_nulls()
    # Accents show at a glance whether the file was read in the right encoding.
    examples = [*filled.filter(filled.str.contains(r"[^\x00-\x7f]")).head(1), *filled.head(1), None]
    return FieldProfile(field=values.name, filled=len(filled) / max(len(values), 1), example=examples[0])


def _reject_tallies(snapshot: Snapshot) -> list[Occurrences]:
    reasons = snapshot.rejects.group_by("reason").agg(pl.len(), first=pl.format("{}:{}", "file", "line").first())
    commonest = reasons.sort("len", "reason", descending=[True, False]).head(EXAMPLES)
    return [Occurrences(text=reason, count=count, first=first) for reason, count, first in commonest.iter_rows()]


def _preview(
    database: Database, settings: Settings, feed: FeedSettings, snapshot: Snapshot, progress: Progress
) -> Preview | None:
    try:
        database.require()
    except NotFoundError:
        return None
    from oneclinic.sync.run import sync

    feeds = {snapshot.feed: feed}
    settings = msgspec.structs.replace(settings, feeds=settings.feeds | feeds)
    summary = sync(database, settings, feeds, dry_run=True, snapshots={snapshot.feed: snapshot}, progress=progress)
    result = next(each for each in summary.feeds if each.name == snapshot.feed)
    return Preview(
        joining=result.joined,
        new=result.inserted - result.joined,
        clinics_created=summary.clinics.created,
        clinics_merged=summary.clinics.merged,
        problem=result.problem,
    )


def _as_written(source: str, settings_file: Path) -> str:
    """A relative path in the settings starts at their folder, not at the current one."""
    if "://" in source or Path(source).expanduser().is_absolute():
        return source
    return Path(os.path.relpath(source, settings_file.parent.resolve())).as_posix()


def _write(path: Path, name: str, feed: FeedSettings) -> None:
    """Change only what differs, so that comments and layout stay."""
    values = msgspec.to_builtins(feed)
    path = path.resolve()
    document = tomlkit.parse(path.read_text("utf-8-sig") if path.exists() else "")
    _merge(document, {"feeds": {name: values}})
    for stale in set(document["feeds"][name]) - set(values):
        del document["feeds"][name][stale]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_text(tomlkit.dumps(document), "utf-8")
        shutil.copymode(path, draft)
        draft.replace(path)


def _merge(table: Any, values: dict[str, Any]) -> None:
    for key, value in values.items():
        if isinstance(value, dict) and key in table:
            _merge(table[key], value)
        elif table.get(key) != value:
            table[key] = value
