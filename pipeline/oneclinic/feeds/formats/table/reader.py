"""A table's rows as listings."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING

import msgspec
import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds.fields import tidy
from oneclinic.feeds.formats.table import private, values
from oneclinic.feeds.formats.table.cells import Table, without_filler
from oneclinic.feeds.formats.table.claims import claims
from oneclinic.feeds.formats.table.columns import roster
from oneclinic.feeds.formats.table.columns.headers import SAMPLE_ROWS, header_words, share_like
from oneclinic.feeds.formats.table.columns.mapping import (
    Columns,
    Headers,
    choose_columns,
    flat,
    is_status_notice,
    kept_columns,
    within,
)
from oneclinic.feeds.formats.table.columns.names import WITH_ADDRESS
from oneclinic.feeds.formats.table.files import table_of_frame
from oneclinic.feeds.formats.table.row_kinds import (
    kinds_of_rows,
    of_organizations,
    person_columns,
    without_footnotes,
    without_headings,
)
from oneclinic.feeds.formats.table.values import Cells, address_of, details_of, names_of
from oneclinic.feeds.private import WORK
from oneclinic.feeds.rows import SnapshotBuilder, with_values
from oneclinic.model.listings import Snapshot
from oneclinic.settings import FeedSettings
from oneclinic.vocabulary.cells import as_of_hospitals, is_hospital_type

if TYPE_CHECKING:
    import pandas as pd

_NAME_AND_ADDRESS = r"^(?<name>[^:]+?)\s*:\s*(?<street>.+)$"


def snapshot_of_frame(
    name: str,
    frame: "pl.DataFrame | pd.DataFrame",
    feed: FeedSettings | None = None,
    *,
    known_columns: Mapping[str, str] | None = None,
    as_of: date | None = None,
) -> Snapshot:
    table = without_filler(table_of_frame(frame, name))
    return snapshot_of_tables(name, [table], feed or FeedSettings(source=name), known_columns, as_of)


def snapshot_of_tables(
    name: str, tables: Sequence[Table], feed: FeedSettings, known_columns: Mapping[str, str] | None, as_of: date | None
) -> Snapshot:
    if _part_of(feed.columns, roster.SECOND_TABLE) and feed.practitioners is not False and not tables[-1].is_second:
        raise FeedError(
            f"{tables[0].file} has no separate table of people, and the feed's `columns` has fields for one. "
            f'Correct the file, or write those fields without "{roster.SECOND_TABLE}".'
        )
    builder = SnapshotBuilder(name, feed.states)
    day = as_of or datetime.now(UTC).date()
    mapping = dict(known_columns or {})
    unused: dict[str, None] = {}
    # An empty JSON array has no columns to judge.
    for table in (table for table in tables if table.cells.width or table.bad_rows):
        prefix = roster.SECOND_TABLE if table.is_second else ""
        before = _part_of(mapping, prefix)
        own = msgspec.structs.replace(feed, columns=_part_of(feed.columns, prefix))
        columns, now = _read_table(builder, table, own, before, day)
        mapping = {key: text for key, text in mapping.items() if not _part_of({key: text}, prefix)}
        mapping |= {prefix + field: text for field, text in now.items()}
        used = {header for headers in columns.values() for header in headers}
        unused |= dict.fromkeys(header for header in table.cells.columns if header not in used)
    snapshot = builder.build(partial=feed.delta, columns=mapping)
    return with_values(replace(snapshot, unused_columns=tuple(unused)), feed.values)


def _part_of(mapping: Mapping[str, Headers], prefix: str) -> dict[str, Headers]:
    return {
        key.removeprefix(prefix): headers
        for key, headers in mapping.items()
        if key.startswith(roster.SECOND_TABLE) == bool(prefix)
    }


def _read_table(
    builder: SnapshotBuilder, table: Table, feed: FeedSettings, before: dict[str, str], as_of: date
) -> tuple[Columns, dict[str, str]]:
    """The columns that were read, and the mapping to remember."""
    wants_people = feed.practitioners is not False
    is_notice = feed.delta and is_status_notice(table, {**before, **feed.columns})
    chosen, known = (within(table, feed.columns), within(table, before)) if is_notice else (feed.columns, before)
    columns = choose_columns(table, chosen, known, builder.note, people=wants_people)
    if columns.keys().isdisjoint(("name", "person_name", "last_name")):
        raise _no_name_column(table)
    now = before if is_notice and before else flat(columns)
    # The rows of a delta may all lack plans, and the feed still carry them.
    carries_plans = (feed.delta and bool(now.get("plans") or feed.columns.get("plans"))) or any(
        tidy(table.cells[header]).count() for field in ("plans", "network_status") for header in columns.get(field, ())
    )
    if kept := kept_columns(table, feed.keep, may_lack=is_notice or table.is_second):
        columns["extra"] = kept
    _add_rows(builder, table, columns, feed, as_of, carries_plans or bool(feed.values.plans))
    return columns, now


def _no_name_column(table: Table) -> FeedError:
    headers = ", ".join(header[:40] for header in table.cells.columns[:30])
    return FeedError(
        f"{table.label} has no column of clinic names, nor of practitioners', among: {headers}. "
        "Add a header row if it has none, or choose with `oneclinic feed add NAME SOURCE --column name=HEADER`."
    )


def _add_rows(
    builder: SnapshotBuilder, table: Table, columns: Columns, feed: FeedSettings, as_of: date, carries_plans: bool
) -> None:
    private.screen_numbers(builder, table, columns)
    table = without_headings(builder, without_footnotes(builder, table), columns)
    cells = {field: [table.cells[header] for header in headers] for field, headers in columns.items()}
    cells.setdefault("name", [pl.repeat(None, len(table.lines), dtype=pl.String, eager=True)])
    is_labelled = _part_name_from_address(cells)
    names = names_of(cells)
    kinds = kinds_of_rows(names["name"], table, cells, is_labelled=is_labelled)
    is_clinic, is_role = kinds["is_clinic"], kinds["is_role"] & (feed.practitioners is not False)
    is_about_people = roster.is_about_people(columns, table.cells.columns)
    screen = private.TableScreen(builder, table, columns, chosen=feed.columns.keys())
    # A person's row lists the clinic too only by a `name`, and only at a workplace.
    if "name" not in columns:
        is_clinic &= ~kinds["is_role"]
    elif (is_both := is_clinic & kinds["is_role"]).any():
        uses = screen.person_place_uses(is_about_people=is_about_people)
        is_away = is_both & (uses != WORK)
        away = uses.to_frame().with_columns(**names, **address_of(cells), source_id=_ids(builder, table, cells))
        builder.screen.withhold_places(away.filter(is_away))
        is_clinic &= ~is_away
    builder.skip(int((~is_clinic & ~is_role).sum()))

    def listings(cells: Cells, wanted: pl.Series, names: Mapping[str, pl.Series]) -> pl.DataFrame:
        rows = table.lines.to_frame("line").with_columns(**names, **address_of(cells), **details_of(cells))
        rows = rows.with_columns(
            source_id=_ids(builder, table, cells), **claims(cells, as_of, carries_plans=carries_plans)
        )
        rows = rows.with_columns(cells.get("place_use", ()))
        return rows if wanted.all() else rows.filter(wanted)

    parts = []
    if is_clinic.any():
        own_cells = screen.of_clinics(of_organizations(cells), has_person=kinds["is_role"])
        rows = listings(own_cells, is_clinic, names if own_cells["name"] is cells["name"] else names_of(own_cells))
        if "specialty" in cells and _types_hospitals(cells["specialty"][0]):
            # The normalizer sees to those that are called hospitals.
            is_unnamed = ~rows["name"].str.contains("(?i-u:hospital)")
            rows = rows.with_columns(as_of_hospitals(rows["specialty"], is_unnamed))
        parts.append(rows)
    if is_role.any():
        at_work = screen.of_people(cells, is_role)
        own = person_columns(names["name"], kinds["is_named"], at_work, is_about_people=is_about_people)
        # A row that lists a clinic too leaves its id to the clinic.
        source_id = pl.when(is_clinic.filter(is_role)).then(pl.col("source_id") + "/person").otherwise("source_id")
        own = {field: column.filter(is_role) for field, column in own.items()}
        parts.append(listings(at_work, is_role, {}).with_columns(**own, source_id=source_id))
    if not parts:
        return
    rows = parts[0] if len(parts) == 1 else pl.concat(parts, how="diagonal_relaxed").sort("line", maintain_order=True)
    if rows["has_bad_date"].any():
        reason = "the closed date or end date is not a date such as 2025-06-30 or 6/30/2025"
        builder.reject_frame(rows.filter("has_bad_date").with_columns(file=pl.lit(table.file)), reason)
        rows = rows.filter(~pl.col("has_bad_date"))
    builder.add_frame(table.file, rows)


def _types_hospitals(column: pl.Series) -> bool:
    if not is_hospital_type(column).any():
        return False
    sample = column.gather_every(len(column) // SAMPLE_ROWS + 1).drop_nulls().str.head(500)
    return {"hospital", "type"} <= header_words(column.name) or share_like(sample, "hospital_type") > 0.9


def _part_name_from_address(cells: dict[str, list[pl.Series]]) -> bool:
    """Whether the names are written `NAME: address`, as rosters label the pins of a map."""
    written = cells["name"][0]
    if 2 * written.head(200).str.contains(WITH_ADDRESS).sum() <= written.head(200).count():
        return False
    name, street = written.str.extract_groups(_NAME_AND_ADDRESS).struct.unnest()
    cells["name"] = [name.fill_null(written)]
    cells.setdefault("street", [street])
    return True


def _ids(builder: SnapshotBuilder, table: Table, cells: Cells) -> pl.Series:
    if "source_id" not in cells:
        return pl.repeat(None, len(table.lines), dtype=pl.String, eager=True)
    ids = values.digits_restored(cells["source_id"][0])
    rounded = ids.str.contains(values.ROUNDED).fill_null(False)
    if not rounded.any():
        return ids
    # Many ids round to one value, so none of them identifies anything.
    builder.note(
        f'{table.label}: {rounded.sum():,} ids in "{ids.name}" were rounded by a spreadsheet (the first on line '
        f"{table.lines.filter(rounded)[0]}), so those listings are told apart by name and address. "
        "Save the column as text."
    )
    return ids.set(rounded, None)
