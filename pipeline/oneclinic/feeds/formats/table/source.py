"""Reading a source of tables: finding those that hold listings among its files and sheets."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from oneclinic.errors import FeedError
from oneclinic.feeds.fields import NAME_PARTS
from oneclinic.feeds.formats import OpenFeed
from oneclinic.feeds.formats.table.cells import HeaderTest, Table, header_key
from oneclinic.feeds.formats.table.columns.headers import fits, is_header
from oneclinic.feeds.formats.table.columns.mapping import as_list
from oneclinic.feeds.formats.table.columns.roster import lists_practitioners, person_field
from oneclinic.feeds.formats.table.files import tables_in
from oneclinic.feeds.formats.table.reader import snapshot_of_tables
from oneclinic.feeds.io.files import Member, members
from oneclinic.feeds.net.hosts import is_url, shown
from oneclinic.model.listings import Snapshot
from oneclinic.settings import FeedSettings

_TABLE_SUFFIX = re.compile(r"\.(?:csv|tsv|tab|psv|txt|dat|xls[xm]?|parquet|jsonl?|ndjson)")
_NAME_FIELDS = ("name", "trading_name", "legal_name")
_PLACE_FIELDS = ("street", "city", "zip", "city_state_zip", "phone", "npi")


def read(opened: OpenFeed) -> Snapshot:
    feed, source = opened.settings, opened.settings.source
    tables = _listing_tables(opened.path, feed)
    snapshot = snapshot_of_tables(opened.name, tables, feed, opened.known_columns, opened.as_of)
    has_end = not is_url(source) or tables[0].has_end_mark or not opened.web.may_be_cut(source)
    if has_end or members(opened.path)[0].packing != "plain":
        return snapshot
    note = f"{shown(source)} came with no length, so it may have been cut short and counts no miss."
    return replace(snapshot, partial=True, notes=(*snapshot.notes, note))


def _listing_tables(path: Path, feed: FeedSettings) -> list[Table]:
    """The tables of listings in a source, without the notes and data dictionaries that come beside them."""
    chosen = {header_key(header) for headers in feed.columns.values() for header in as_list(headers)}

    def is_known(cell: str) -> bool:
        return is_header(cell) or header_key(cell) in chosen or person_field(cell) in NAME_PARTS

    tables = list(_all_tables(members(path), feed, is_known))
    if not tables:
        where = f' named "{feed.sheet}"' if feed.sheet else ""
        raise FeedError(f"{path.name} holds no table{where}. Check the feed's source.")
    rosters = [table for table in tables if lists_practitioners(table.cells.columns)]
    others = [table for table in tables if not lists_practitioners(table.cells.columns)]
    named = [
        table for table in others if _has(table, _NAME_FIELDS) or chosen & set(map(header_key, table.cells.columns))
    ]
    clinics = [table for table in named if _has(table, _PLACE_FIELDS)] or ([] if rosters else named or others[:1])
    if clinics:
        rosters = [replace(table, is_second=True) for table in rosters if feed.practitioners is not False]
    # A long roster goes on over several sheets.
    for alike, parts in ((clinics, {table.part for table in clinics}), (rosters, set())):
        layouts = {frozenset(map(header_key, filter(is_known, table.cells.columns))) for table in alike}
        if len(layouts) > 1 or len(parts) > 1:
            candidates = ", ".join(f'"{name}"' for name in dict.fromkeys(table.part or table.file for table in alike))
            raise FeedError(
                f"{path.name} holds several tables of listings: {candidates}. Choose one with "
                "`oneclinic feed add NAME SOURCE --sheet ...`, or with the feed's `sheet`."
            )
    return clinics + rosters


def _all_tables(files: Sequence[Member], feed: FeedSettings, is_known: HeaderTest) -> Iterator[Table]:
    picked = [member for member in files if feed.sheet in (member.name, Path(member.name).name)]
    if len(files) > 1:
        files = picked or [member for member in files if _may_be_table(member)]
    for member in files:
        if feed.sheet is None or picked or len(files) == 1 or member.is_workbook:
            yield from tables_in(member, is_known, part=None if picked else feed.sheet, encoding=feed.encoding)


def _may_be_table(member: Member) -> bool:
    is_note = re.match(r"(?i)(?:read_?me|licen[cs]e|notes?)\.txt$|datapackage\.json$", Path(member.name).name)
    return bool(_TABLE_SUFFIX.fullmatch(member.suffix)) and not is_note


def _has(table: Table, fields: Sequence[str]) -> bool:
    headers = [header for header in table.cells.columns if person_field(header) not in NAME_PARTS]
    return any(fit.field in fields for header in headers for fit in fits(header))
