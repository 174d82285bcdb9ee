"""The rows of a table that are people, each at one place."""

import polars as pl

from oneclinic.feeds.columns import people, roster
from oneclinic.feeds.columns.headers import fits, header_words
from oneclinic.feeds.columns.values import sampled_rows
from oneclinic.feeds.people import NAME_PARTS
from oneclinic.feeds.rows import tidy
from oneclinic.feeds.table import values
from oneclinic.feeds.table.cells import Table
from oneclinic.feeds.table.details import Cells
from oneclinic.model.listings import PERSON

_ENOUGH_NAMES = 20


def kinds_of_rows(name: pl.Series, table: Table, cells: Cells, *, is_labelled: bool) -> pl.DataFrame:
    """`is_clinic` and `is_role`, of which a row may be both, or neither; and `is_named`, if `name` is the person's.

    `is_labelled` says that names were written `NAME: address`.
    """
    is_named = is_plain = people.is_person_name(name) | _is_person_by_context(name, cells)
    if "entity_type" in cells:
        is_named = people.is_person_type(tidy(cells["entity_type"][0])).fill_null(is_named)
    for column in cells.get("specialty", ()):
        if {"provider", "type"} <= header_words(column.name):
            is_named |= people.is_person_type(tidy(column), by_code=False).fill_null(False)
    # A type such as "Individual" also goes with the name of a solo practice.
    is_own_name = is_named & ~people.is_business(name.set(is_plain | ~is_named, None))
    own = [column for field in ("person_name", *NAME_PARTS[:3]) for column in cells.get(field, ())]
    personal = own or [column for column in table.cells if any(fit.field == "person" for fit in fits(column.name))]
    if not personal:
        return pl.DataFrame({"is_clinic": ~is_named, "is_role": is_own_name, "is_named": is_named})
    person = values.joined(list(map(tidy, personal)), " ").replace("", None)
    has_person = person.is_not_null()
    if "person_name" in cells:
        has_person &= ~people.is_business(person)
    if "entity_type" in cells:
        has_person &= people.is_person_type(tidy(cells["entity_type"][0])).fill_null(True)
    is_same = has_person & people.names_only(name, person) if name.count() else has_person & False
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
    signs = [people.is_credential(tidy(column)) for column in cells.get("credential", ())]
    signs += [tidy(column).str.contains(r"(?i)^(?:[mf]|male|female)$") for column in cells.get("gender", ())]
    sample = sampled_rows(name.to_frame("name")).to_series().drop_nulls()
    words = header_words(name.name)
    # A column headed as the facility's or the practice's is believed.
    is_open = words & {"provider", "full"} or (len(sample) >= _ENOUGH_NAMES and words <= {"name", "location"})
    if is_open and (found := people.among_people(name, sample)) is not None:
        signs.append(found)
    if not signs:
        return False
    has_sign = pl.select(pl.any_horizontal(signs)).to_series().fill_null(False)
    return has_sign & ~people.is_business(name.set(~has_sign, None))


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
    legal = [each.set(people.may_be_person(each).fill_null(False), None) for each in cells.get("legal_name", ())]
    workplace = _first_filled([own["organization"], name.set(is_named, None), *legal])
    whole = tidy(own["person_name"]).fill_null(name.set(~is_named, None))
    own["organization"] = workplace.set((workplace == whole).fill_null(False), None)
    npi = cells.get("npi", [nothing])[0]
    is_own = (is_named | is_about_people | tidy(name).is_null()) & (not roster.is_of_group(npi.name))
    own["organization_npi"] = own["organization_npi"].fill_null(npi.set(is_own, None))
    for field in ("licence", "organization_npi"):
        own[field] = values.digits_restored(own[field])
    person = pl.DataFrame({field: own[field] for field in PERSON}).to_struct()
    return {"name": whole, "npi": values.digits_restored(npi.set(~is_own, None)), "person": person}
