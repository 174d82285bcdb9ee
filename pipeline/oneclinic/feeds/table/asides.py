"""Rows that a report's author put among the listings, and that would otherwise pass for clinics."""

import re
from dataclasses import replace

import polars as pl

from oneclinic.feeds.columns import people
from oneclinic.feeds.columns.mapping import Columns
from oneclinic.feeds.columns.roster import NAMING
from oneclinic.feeds.rows import SnapshotBuilder
from oneclinic.feeds.table.cells import Table
from oneclinic.feeds.table.text import FOOTNOTE

_FOOTNOTES_WITHIN = 20
_HEADING = (
    r"(?i)\b(?:county|counties|parish|borough|region|district|area|city|continued|cont'?d)\W*\w{0,3}\W*$|:\s*$"
    r"|^\W*(?:county|region|district|state)\s*(?::|of \w+$)"
    r"|\b(?:clinics|centers|hospitals|facilities|providers|agencies|homes|pharmacies|dentists|locations)\W*$"
)


def without_footnotes(builder: SnapshotBuilder, table: Table) -> Table:
    end = len(table.cells)
    while end > max(0, len(table.cells) - _FOOTNOTES_WITHIN):
        first, *rest = [cell.strip() for cell in table.cells.row(end - 1) if cell and cell.strip()] or [""]
        stands_apart = end > 1 and table.lines[end - 1] > table.lines[end - 2] + 1 and len(first.split()) > 7
        if not all(re.fullmatch(r"[\d,.]+", cell) for cell in rest) or not (
            FOOTNOTE.match(first) or (stands_apart and not rest)
        ):
            break
        end -= 1
        builder.reject(table.file, table.lines[end], "a total or a note below the table")
    return replace(table, cells=table.cells.head(end), lines=table.lines.head(end))


def without_headings(builder: SnapshotBuilder, table: Table, columns: Columns) -> Table:
    """Among rows with addresses, a name alone may be a heading. A table that starts with one has them throughout."""
    place = next((columns[field][0] for field in ("street", "city", "zip") if field in columns), None)
    if place is None or table.cells.width < 3:
        return table
    name = pl.coalesce(columns[field][0] for field in ("name", *NAMING) if field in columns)
    is_blank = pl.all().str.strip_chars().fill_null("") == ""
    unplaced = (table.cells[place].str.strip_chars().fill_null("") == "").arg_true()
    if not 0 < len(unplaced) < len(table.cells):
        return table
    suspects = table.cells[unplaced]
    is_alone = suspects.select(pl.sum_horizontal(~is_blank) == 1).to_series()
    names = suspects.select(name).to_series().fill_null("")
    is_in_sections = unplaced[0] == 0 and is_alone[0]
    is_heading = is_alone & (names.str.contains(_HEADING) | (~people.is_organization(names) & is_in_sections))
    headings = unplaced.filter(is_heading & (unplaced < len(table.cells) - 1))
    reason = pl.lit("a heading, not a listing")
    builder.reject_frame(table.file, table.lines.gather(headings).to_frame("line").with_columns(reason=reason))
    keep = pl.repeat(True, len(table.cells), eager=True).scatter(headings, False)
    return replace(table, cells=table.cells.filter(keep), lines=table.lines.filter(keep))
