"""What is particular to a person's listing. One listing is one person at one place: a role.

People share the ledger, ids, decisions and history with clinics. In those stages `clinic_id` is the id of either.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import polars as pl

from oneclinic.model.person import BETWEEN
from oneclinic.model.person import ID_PREFIX as ID_PREFIX
from oneclinic.model.person import PERSON as PERSON

# PERSON in comparable forms. `generation` is JR, SR, II and so on; `gender` is F or M; `licence` includes its state.
PERSON_FORMS = (
    "given", "middle", "surname", "generation", "credentials", "gender", "former_surname",
    "licence", "organization", "organization_npi",
)  # fmt: skip
IS_PERSON = pl.col("person").is_not_null()
IS_PERSON_ID = pl.col("clinic_id").str.starts_with(ID_PREFIX)
KINDS = {"clinic": ~IS_PERSON_ID, "practitioner": IS_PERSON_ID}


def packed(values: Mapping[str, pl.Expr], names: Sequence[str] = PERSON) -> pl.Expr:
    """The column `person`, or with PERSON_FORMS `person_key`."""
    return pl.concat_str((values.get(name, pl.lit("")).fill_null("") for name in names), separator=BETWEEN)


def unpacked(column: pl.Expr, names: Sequence[str] = PERSON) -> pl.Expr:
    """A struct of what `packed` was given."""
    parts = column.str.split_exact(BETWEEN, len(names) - 1).struct.rename_fields(list(names))
    return parts.struct.with_fields(pl.when(pl.field(name) != "").then(pl.field(name)) for name in names)


def of_kind(listings: pl.DataFrame, *, people: bool) -> pl.DataFrame:
    """Of normalized listings. Where all are of that kind, nothing is copied."""
    is_wanted = listings["person_key"].is_not_null() == people
    return listings if is_wanted.all() else listings.filter(is_wanted)


class ByKind(NamedTuple):
    """A count of each kind."""

    clinics: int = 0
    people: int = 0

    @classmethod
    def of(cls, are_people: pl.Series) -> "ByKind":
        return cls(len(are_people) - (people := int(are_people.sum())), people)

    @classmethod
    def total(cls, counts: Iterable["ByKind"]) -> "ByKind":
        return cls(*map(sum, zip(*counts, strict=True)))
