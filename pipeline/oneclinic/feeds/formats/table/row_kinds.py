"""What each row of a table is: a clinic, a person at one place, a heading or a footnote."""

import re
from dataclasses import replace

import polars as pl

from oneclinic.feeds.fields import NAME_PARTS, tidy, unless
from oneclinic.feeds.formats.table import values
from oneclinic.feeds.formats.table.cells import Table
from oneclinic.feeds.formats.table.columns import roster
from oneclinic.feeds.formats.table.columns.headers import fits, header_words, sampled_rows
from oneclinic.feeds.formats.table.columns.mapping import Columns
from oneclinic.feeds.formats.table.columns.names import (
    among_people,
    is_business,
    is_credential,
    is_organization,
    is_person_name,
    is_person_type,
    may_be_person,
    names_only,
)
from oneclinic.feeds.formats.table.columns.roster import NAMING
from oneclinic.feeds.formats.table.text import FOOTNOTE
from oneclinic.feeds.formats.table.values import Cells
from oneclinic.feeds.rows import SnapshotBuilder
from oneclinic.model.listings import PERSON

_ENOUGH_NAMES = 20
_FOOTNOTES_WITHIN = 20
_HEADING = (
    r"(?i)\b(?:county|counties|parish|borough|region|district|area|city|continued|cont'?d)\W*\w{0,3}\W*$|:\s*$"
    r"|^\W*(?:county|region|district|state)\s*(?::|of \w+$)"
    r"|\b(?:clinics|centers|hospitals|facilities|providers|agencies|homes|pharmacies|dentists|locations)\W*$"
)


def kinds_of_rows(name: pl.Series, table: Table, cells: Cells, *, is_labelled: bool) -> pl.DataFrame:
    """`is_clinic` and `is_role`, of which a row may be both, or neither; and `is_named`, if `name` is the person's.

    `is_labelled` says that names were written `NAME: address`.
    """
    is_named = is_plain = is_person_name(name) | _is_person_by_context(name, cells)
    if "entity_type" in cells:
        is_named = is_person_type(tidy(cells["entity_type"][0])).fill_null(is_named)
    for column in cells.get("specialty", ()):
        if {"provider", "type"} <= header_words(column.name):
            is_named |= is_person_type(tidy(column), by_code=False).fill_null(False)
    # A type such as "Individual" also goes with the name of a solo practice.
    is_own_name = is_named & ~is_business(name.set(is_plain | ~is_named, None))
    own = [column for field in ("person_name", *NAME_PARTS[:3]) for column in cells.get(field, ())]
    personal = own or [column for column in table.cells if any(fit.field == "person" for fit in fits(column.name))]
    if not personal:
        return pl.DataFrame({"is_clinic": ~is_named, "is_role": is_own_name, "is_named": is_named})
    person = values.joined(list(map(tidy, personal)), " ").replace("", None)
    has_person = person.is_not_null()
    if "person_name" in cells:
        has_person &= ~is_business(person)
    if "entity_type" in cells:
        has_person &= is_person_type(tidy(cells["entity_type"][0])).fill_null(True)
    is_same = has_person & names_only(name, person) if name.count() else has_person & False
    is_alone = has_person & (tidy(name).is_null() | is_same | is_labelled)
    if not own:  # they may be a facility's contacts
        return pl.DataFrame({"is_clinic": ~(is_named | is_alone), "is_role": is_own_name, "is_named": is_named})
    return pl.DataFrame(
        {
            "is_clinic": ~(is_named | is_alone),
            "is_role": is_own_name | has_person,
            "is_named": is_same | (is_named & ~has_person),
        }
    )


def _is_person_by_context(name: pl.Series, cells: Cells) -> pl.Series | bool:
    """A name with no credential is a person's beside a gender or a degree, or among providers who mostly are."""
    if not cells.keys().isdisjoint(roster.NAMING):
        return False
    signs = [is_credential(tidy(column)) for column in cells.get("credential", ())]
    signs += [tidy(column).str.contains(r"(?i)^(?:[mf]|male|female)$") for column in cells.get("gender", ())]
    sample = sampled_rows(name.to_frame("name")).to_series().drop_nulls()
    words = header_words(name.name)
    # A column headed as the facility's or the practice's is believed.
    is_open = words & {"provider", "full"} or (len(sample) >= _ENOUGH_NAMES and words <= {"name", "location"})
    if is_open and (found := among_people(name, sample)) is not None:
        signs.append(found)
    if not signs:
        return False
    has_sign = pl.select(pl.any_horizontal(signs)).to_series().fill_null(False)
    return has_sign & ~is_business(name.set(~has_sign, None))


def of_organizations(cells: Cells) -> Cells:
    """The cells as a clinic's row reads them: in a roster, a row with no person is the organization's own."""
    for field, stand_ins in (("name", ("organization", "person_name")), ("npi", ("organization_npi",))):
        if found := [column for other in stand_ins for column in cells.get(other, ())]:
            cells = {**cells, field: [_first_filled([*cells.get(field, ()), *found])]}
    return cells


def _first_filled(columns: list[pl.Series]) -> pl.Series:
    return pl.select(pl.coalesce(map(tidy, columns))).to_series()


def person_columns(
    name: pl.Series, is_named: pl.Series, cells: Cells, *, is_about_people: bool
) -> dict[str, pl.Series]:
    """A role's `name`, `npi` and `person`. `name` is that cell of its row, which is the workplace unless `is_named`."""
    nothing = name.clear(len(name)).alias("")
    own = {field: cells.get(field, [nothing])[0] for field in roster.PERSON_FIELDS}
    legal = [unless(each, may_be_person(each)) for each in cells.get("legal_name", ())]
    workplace = _first_filled([own["organization"], name.set(is_named, None), *legal])
    whole = tidy(own["person_name"]).fill_null(name.set(~is_named, None))
    own["organization"] = unless(workplace, workplace == whole)
    npi = cells.get("npi", [nothing])[0]
    is_own = (is_named | is_about_people | tidy(name).is_null()) & (not roster.is_of_group(npi.name))
    own["organization_npi"] = own["organization_npi"].fill_null(npi.set(is_own, None))
    for field in ("licence", "organization_npi"):
        own[field] = values.digits_restored(own[field])
    person = pl.DataFrame({field: own[field] for field in PERSON}).to_struct()
    return {"name": whole, "npi": values.digits_restored(npi.set(~is_own, None)), "person": person}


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
    is_heading = is_alone & (names.str.contains(_HEADING) | (~is_organization(names) & is_in_sections))
    headings = unplaced.filter(is_heading & (unplaced < len(table.cells) - 1))
    lines = table.lines.gather(headings).to_frame("line")
    builder.reject_frame(lines.with_columns(file=pl.lit(table.file)), "a heading, not a listing")
    return table.without(headings)
