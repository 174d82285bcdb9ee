"""Finding the listings among a source's files and sheets."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from oneclinic.errors import FeedError
from oneclinic.feeds.fields import NAME_PARTS
from oneclinic.feeds.formats.table.cells import HeaderTest, Table, header_key
from oneclinic.feeds.formats.table.columns.headers import fits, is_header
from oneclinic.feeds.formats.table.columns.roster import lists_practitioners, person_field
from oneclinic.feeds.formats.table.files import is_workbook, tables_in
from oneclinic.feeds.io.files import Member, members
from oneclinic.settings import FeedSettings

TABLE_SUFFIXES = (
    ".csv",
    ".tsv",
    ".tab",
    ".psv",
    ".txt",
    ".dat",
    ".xlsx",
    ".xlsm",
    ".xls",
    ".parquet",
    ".json",
    ".jsonl",
    ".ndjson",
)
_NAME_FIELDS = ("name", "trading_name", "legal_name")
_PLACE_FIELDS = ("street", "city", "zip", "city_state_zip", "phone", "npi")


def listing_tables(path: Path, feed: FeedSettings) -> list[Table]:
    """The tables of listings in a source, without the notes and data dictionaries that come beside them."""
    chosen = {
        header_key(header)
        for headers in feed.columns.values()
        for header in ([headers] if isinstance(headers, str) else headers)
    }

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
        files = picked or [member for member in files if member.suffix in TABLE_SUFFIXES and not _is_note(member)]
    for member in files:
        if feed.sheet is None or picked or len(files) == 1 or is_workbook(member):
            yield from tables_in(member, is_known, part=None if picked else feed.sheet, encoding=feed.encoding)


def _is_note(member: Member) -> bool:
    return bool(re.match(r"(?i)(?:read_?me|licen[cs]e|notes?)\.txt$|datapackage\.json$", Path(member.name).name))


def _has(table: Table, fields: Sequence[str]) -> bool:
    headers = [header for header in table.cells.columns if person_field(header) not in NAME_PARTS]
    return any(fit.field in fields for header in headers for fit in fits(header))
