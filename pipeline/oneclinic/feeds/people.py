"""What every reader says of a person, and how it becomes a listing's `person`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import polars as pl

from oneclinic.model.listings import IS_PERSON, PERSON, TEXT, TEXTS, packed

NAME_PARTS = ("first_name", "middle_name", "last_name", "suffix")
WRITTEN_PERSON = pl.Struct(dict.fromkeys(PERSON, TEXT))
# Elsewhere these stand for an empty cell.
_ALSO_NAMES = ("Nan", "NAN", "Na", "NA", "Null")


class Person(NamedTuple):
    """For a reader that goes record by record. The parts stay empty where the name came whole."""

    first_name: str | None = None
    middle_name: str | None = None
    last_name: str | None = None
    suffix: str | None = None
    credential: str | None = None
    gender: str | None = None
    former_last_name: str | None = None
    licence: str | None = None
    licence_state: str | None = None
    organization: str | None = None
    organization_npi: str | None = None


def people_series(
    people: Sequence[Person | None], texts: Callable[[str, Sequence[str | None]], pl.Series]
) -> pl.Series:
    """A column of WRITTEN_PERSON. `texts` makes a column of one field."""
    nobody = Person()
    fields = zip(*[person or nobody for person in people], strict=True)
    frame = pl.DataFrame(list(map(texts, Person._fields, fields))).select(PERSON)
    is_person = pl.Series([person is not None for person in people])
    return frame.select(person=pl.when(is_person).then(pl.struct(pl.all()))).to_series()


def with_packed_people(rows: pl.DataFrame, tidy: Callable[[pl.Series], pl.Series]) -> pl.DataFrame:
    """Rows whose `person` is WRITTEN_PERSON, as listings hold it. A person with no `name` gets the parts joined."""
    written = rows["person"].struct.unnest()
    fields = {key: pl.lit(tidy(written[key])) for key in written.columns}
    for key, other in (("first_name", "last_name"), ("last_name", "first_name")):
        if key in fields and other in fields and (is_name := written[key].str.strip_chars().is_in(_ALSO_NAMES)).any():
            fields[key] = (
                pl.when(is_name & fields[other].is_not_null())
                .then(written[key].str.strip_chars())
                .otherwise(fields[key])
            )
    parts = [fields[key] for key in NAME_PARTS if key in fields] or [pl.lit("")]
    joined = pl.concat_str(parts, separator=" ", ignore_nulls=True).replace("", None)
    return rows.with_columns(
        person=pl.when(IS_PERSON).then(packed(fields)),
        name=pl.coalesce("name", pl.when(IS_PERSON).then(joined)),
        # Free text about a person may tell of a home or a birthday, and nothing searches it.
        description=pl.when(~IS_PERSON).then("description"),
        other_names=pl.when(~IS_PERSON).then("other_names").cast(TEXTS),
    )
