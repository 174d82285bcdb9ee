"""A table's rows as listings."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING

import polars as pl

from oneclinic.errors import FeedError
from oneclinic.feeds.columns import people
from oneclinic.feeds.columns.headers import fits, header_words
from oneclinic.feeds.columns.mapping import Columns, choose_columns, flat, is_status_notice, kept_columns, within
from oneclinic.feeds.columns.values import SAMPLE_ROWS, share_like
from oneclinic.feeds.feed_values import with_values
from oneclinic.feeds.rows import CLUES, SnapshotBuilder, tidy
from oneclinic.feeds.table import values
from oneclinic.feeds.table.asides import without_footnotes, without_headings
from oneclinic.feeds.table.cells import Table, without_filler
from oneclinic.feeds.table.claims import claims
from oneclinic.feeds.table.details import Cells, described
from oneclinic.feeds.table.typed import table_of_frame
from oneclinic.model.listings import Snapshot
from oneclinic.settings import FeedSettings
from oneclinic.vocabulary.extensions import with_extension
from oneclinic.vocabulary.hospital_types import as_of_hospitals, is_hospital_type

if TYPE_CHECKING:
    import pandas as pd

_NAME_AND_ADDRESS = r"^(?<name>[^:]+?)\s*:\s*(?<street>.+)$"
_RUNS_ON = r"(?i)(?:\b(?:of|for|and|the|at|in|on|dba)|[&/,-])$"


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
    builder = SnapshotBuilder(name, feed.states)
    unused: dict[str, None] = {}
    for table in tables:
        if not table.cells.width and not table.bad_rows:
            continue  # an empty JSON array has no columns to judge
        before = known_columns or {}
        is_notice = feed.delta and is_status_notice(table, {**before, **feed.columns})
        if is_notice:
            columns = choose_columns(table, within(table, feed.columns), within(table, before), builder.note)
        else:
            columns = choose_columns(table, feed.columns, before, builder.note)
        if "name" not in columns:
            raise _no_name_column(table)
        known_columns = before if is_notice and before else flat(columns)
        # The rows of a delta may all lack plans, and the feed still carry them.
        carries_plans = (feed.delta and bool(known_columns.get("plans") or feed.columns.get("plans"))) or any(
            tidy(table.cells[header]).count()
            for field in ("plans", "network_status")
            for header in columns.get(field, ())
        )
        if kept := kept_columns(table, feed.keep, may_lack=is_notice):
            columns["extra"] = kept
        used = {header for headers in columns.values() for header in headers}
        unused |= dict.fromkeys(header for header in table.cells.columns if header not in used)
        _add_rows(builder, table, columns, as_of or datetime.now(UTC).date(), carries_plans or bool(feed.values.plans))
    snapshot = builder.build(partial=feed.delta, columns=known_columns)
    return with_values(replace(snapshot, unused_columns=tuple(unused)), feed.values)


def _no_name_column(table: Table) -> FeedError:
    headers = ", ".join(header[:40] for header in table.cells.columns[:30])
    return FeedError(
        f"{table.label} has no column of clinic names among: {headers}. "
        "Add a header row if it has none, or choose with `oneclinic feed add NAME SOURCE --column name=HEADER`."
    )


def _add_rows(builder: SnapshotBuilder, table: Table, columns: Columns, as_of: date, carries_plans: bool) -> None:
    for row in table.bad_rows:
        read = {field: row.cells.get(columns[field][0]) for field in ("source_id", *CLUES) if field in columns}
        builder.reject(table.file, row.line, row.reason, **read)
    table = without_headings(builder, without_footnotes(builder, table), columns)
    cells = {field: [table.cells[header] for header in headers] for field, headers in columns.items()}
    is_roster = _part_name_from_address(cells)
    rows = table.lines.to_frame("line").with_columns(**_names(cells), **_address(cells), **_details(cells))
    if "specialty" in cells and _types_hospitals(cells["specialty"][0]):
        # The normalizer sees to those that are called hospitals.
        is_unnamed = ~rows["name"].str.contains("(?i-u:hospital)")
        rows = rows.with_columns(as_of_hospitals(rows["specialty"], is_unnamed))
    rows = rows.with_columns(source_id=_ids(builder, table, cells))
    is_person = _is_person(rows["name"], table, cells, is_roster=is_roster)
    rows = rows.with_columns(**claims(cells, as_of, carries_plans=carries_plans))
    is_unreadable = rows["has_bad_date"] & ~is_person
    if is_unreadable.any():
        reason = pl.lit("the closed date or end date is not a date such as 2025-06-30 or 6/30/2025")
        builder.reject_frame(table.file, rows.filter(is_unreadable).with_columns(reason=reason))
    builder.skip(int(is_person.sum()))
    left_out = is_person | is_unreadable
    builder.add_frame(table.file, rows.filter(~left_out) if left_out.any() else rows)


def _types_hospitals(column: pl.Series) -> bool:
    if not is_hospital_type(column).any():
        return False
    sample = column.gather_every(len(column) // SAMPLE_ROWS + 1).drop_nulls().str.head(500)
    return {"hospital", "type"} <= header_words(column.name) or share_like(sample, "hospital_type") > 0.9


def _part_name_from_address(cells: dict[str, list[pl.Series]]) -> bool:
    """Whether the names are written `NAME: address`, as rosters label the pins of a map."""
    written = cells["name"][0]
    pattern = r"(?i):\s*(?:\d+\S*|one|p\.? ?o\.? box) \w"
    if 2 * written.head(200).str.contains(pattern).sum() <= written.head(200).count():
        return False
    name, street = written.str.extract_groups(_NAME_AND_ADDRESS).struct.unnest()
    cells["name"] = [name.fill_null(written)]
    cells.setdefault("street", [street])
    return True


def _names(cells: Cells) -> dict[str, pl.Series]:
    name = cells["name"][0]
    for rest in map(tidy, cells.get("name2", ())):
        name = tidy(name)
        runs_on = name.str.contains(_RUNS_ON) | rest.str.contains(r"(?i)^(?:of|and|at|dba|inc|llc)\b")
        name = (
            (
                name
                + pl.select(pl.when(runs_on).then(pl.lit(" ")).otherwise(pl.lit(" - "))).to_series()
                + rest.set((rest == name).fill_null(False), None)
            )
            .fill_null(name)
            .fill_null(rest)
        )
    if not cells.keys() & {"other_names", "legal_name", "owner"}:
        return {"name": name}
    name = tidy(name)
    others = [values.semicolons(column).str.split(";") for column in cells.get("other_names", ())]
    for legal in map(tidy, cells.get("legal_name", ())):
        name = name.fill_null(legal)
        others.append(legal.set(people.may_be_person(legal).fill_null(False), None))
    # An owner may be a private person, so only a name that is plainly an organization's is kept.
    others += [
        owner.set(~people.is_organization(owner).fill_null(False), None) for owner in map(tidy, cells.get("owner", ()))
    ]
    every = values.concatenated(others).list.eval(pl.element().str.strip_chars())
    return {
        "name": name,
        "other_names": every.list.set_difference(name.reshape((-1, 1)).arr.to_list()).list.drop_nulls(),
    }


def _address(cells: Cells) -> dict[str, pl.Series]:
    fields = {field: cells[field][0] for field in ("street2", "city", "state") if field in cells}
    if "street" in cells:
        parts = [*cells.get("house_number", ()), *cells["street"]]
        fields["street"] = values.joined([values.one_line_address(part) for part in parts], " ")
    if "zip" in cells:
        fields["zip"] = values.digits_restored(cells["zip"][0])
    if "city_state_zip" in cells:
        for part in values.city_state_zip(tidy(cells["city_state_zip"][0])):
            fields[part.name] = tidy(fields[part.name]).fill_null(part) if part.name in fields else part
    return fields


def _details(cells: Cells) -> dict[str, pl.Series]:
    fields = {"description": cells["description"][0]} if "description" in cells else {}
    if "npi" in cells:
        fields["npi"] = values.digits_restored(cells["npi"][0])
    if "phone" in cells:
        first, *others = map(values.digits_restored, cells["phone"])
        for extension in cells.get("phone_extension", ()):
            first = pl.select(with_extension(pl.lit(tidy(first)), pl.lit(extension))).to_series()
        fields["phone"] = values.joined([first, *others], " / ")
    if "specialty" in cells:
        fields["specialty"] = values.joined([values.semicolons(column) for column in cells["specialty"]], "; ")
    return fields | described(cells)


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


def _is_person(name: pl.Series, table: Table, cells: Cells, *, is_roster: bool) -> pl.Series:
    is_person = people.is_person_name(name)
    if "entity_type" in cells:
        is_person = people.is_person_type(tidy(cells["entity_type"][0])).fill_null(is_person)
    for column in cells.get("specialty", ()):
        if {"provider", "type"} <= header_words(column.name):
            is_person |= people.is_person_type(tidy(column), by_code=False).fill_null(False)
    personal = [tidy(column) for column in table.cells if any(fit.field == "person" for fit in fits(column.name))]
    if personal:
        person = values.joined(personal, " ").replace("", None)
        is_person |= person.is_not_null() & (tidy(name).is_null() | people.names_only(name, person) | is_roster)
    return is_person
