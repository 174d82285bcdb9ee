"""What a column's values say about it."""

from functools import cache

import polars as pl

from oneclinic.feeds.columns.headers import RULES, header_words
from oneclinic.feeds.columns.people import is_organization, may_be_person
from oneclinic.feeds.rows import tidy
from oneclinic.vocabulary.cells import as_of_hospitals, npi_key, state_codes
from oneclinic.vocabulary.specialties import load_vocabulary

SAMPLE_ROWS = 1_000
KINDS = (*RULES.values, "distinct", "state", "organization", "person", "specialty")

Sample = dict[str, pl.Series]

_vocabulary = cache(load_vocabulary)


def sampled_rows(cells: pl.DataFrame) -> pl.DataFrame:
    return cells.gather_every(len(cells) // SAMPLE_ROWS + 1).select(pl.all().str.head(500))


def sample_of(cells: pl.DataFrame) -> Sample:
    """Each column's filled values in rows spread through the table."""
    rows = sampled_rows(cells)
    # One call for all columns: a table may have hundreds.
    values = tidy(pl.concat(rows.get_columns(), rechunk=True)) if rows.width else pl.Series()
    return {
        header: values.slice(position * len(rows), len(rows)).drop_nulls().alias(header)
        for position, header in enumerate(rows.columns)
    }


def share_like(values: pl.Series, kind: str) -> float:
    """The share of values that look like a `kind` of thing, and 0 where there are none."""
    if values.is_empty():
        return 0.0
    match kind:
        case "distinct":
            return values.n_unique() / len(values)
        case "state":
            alike = pl.select(state_codes(pl.lit(values))).to_series().is_not_null()
        case "valid_npi":
            alike = pl.select(npi_key(pl.lit(values)).is_not_null()).to_series()
        case "organization":
            alike = is_organization(values)
        case "person":
            alike = may_be_person(values)
        case "specialty":
            alike = values.is_in([text for text in values.unique() if _vocabulary().classify(text)])
        case "hospital_type":
            # Some must be plain hospitals, or a list of pediatric clinics would pass.
            plain = _are_hospitals(values)
            alike = _are_hospitals(as_of_hospitals(values, ~plain)) & (3 * plain.sum() >= len(values))
        case _:
            alike = values.str.contains(RULES.values[kind])
    return int(alike.sum()) / len(values)


def _are_hospitals(wordings: pl.Series) -> pl.Series:
    hospitals = set(_vocabulary().with_narrower(["hospital"]))
    return wordings.is_in([text for text in wordings.unique() if hospitals.intersection(_vocabulary().classify(text))])


def belies(values: pl.Series, field: str) -> bool:
    """Whether the values are plainly not what the header says. Of most fields, one or two may just be bad."""
    if len(values) < (1 if field in ("plans", "owner") else 3):
        return False
    if field == "state":
        return share_like(values, field) < 0.1
    if field == "plans" and header_words(values.name) & {"plan", "id", "code"}:
        return False
    return field in RULES.misfits and values.str.contains(RULES.misfits[field]).sum() > 0.9 * len(values)


def is_prose(values: pl.Series) -> bool:
    return (values.str.contains(r"\pL{3}[.!]$") | (values.str.len_chars() > 80)).sum() > 0.2 * len(values)


def say_the_same(field: str, a: pl.Series, b: pl.Series) -> bool:
    if field == "state":
        a, b = (pl.select(pl.coalesce(state_codes(pl.lit(values)), values)).to_series() for values in (a, b))
    elif field == "zip":
        a, b = a.str.head(5), b.str.head(5)
    return a.str.to_uppercase().equals(b.str.to_uppercase(), check_names=False)
