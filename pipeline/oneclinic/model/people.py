"""What is particular to a person's listing. One listing is one person at one place: a role.

People share the ledger, ids, decisions and history with clinics. In those stages `clinic_id` is the id of either.
"""

from collections.abc import Mapping, Sequence

import polars as pl

from oneclinic.model.person import BETWEEN
from oneclinic.model.person import PERSON as PERSON

# PERSON in comparable forms. `generation` is JR, SR, II and so on; `gender` is F or M; `licence` includes its state.
PERSON_FORMS = (
    "given", "middle", "surname", "generation", "credentials", "gender", "former_surname",
    "licence", "organization", "organization_npi",
)  # fmt: skip
IS_PERSON = pl.col("person").is_not_null()


def packed(values: Mapping[str, pl.Expr], names: Sequence[str] = PERSON) -> pl.Expr:
    """The column `person`, or with PERSON_FORMS `person_key`."""
    return pl.concat_str((values.get(name, pl.lit("")).fill_null("") for name in names), separator=BETWEEN)


def unpacked(column: pl.Expr, names: Sequence[str] = PERSON) -> pl.Expr:
    """A struct of what `packed` was given."""
    parts = column.str.split_exact(BETWEEN, len(names) - 1).struct.rename_fields(list(names))
    return parts.struct.with_fields(pl.when(pl.field(name) != "").then(pl.field(name)) for name in names)
