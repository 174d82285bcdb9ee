"""All normalizers together: listings in, the same listings with their comparable forms out."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import polars as pl

from oneclinic.model.changes import first_that_holds
from oneclinic.model.listings import NORMALIZED
from oneclinic.normalize.names import normalize_names, other_name_keys
from oneclinic.normalize.phones import normalize_phones
from oneclinic.normalize.places import normalize_places, split_whole_addresses
from oneclinic.normalize.specialties import normalize_specialties
from oneclinic.normalize.statuses import with_standing
from oneclinic.normalize.streets import normalize_streets
from oneclinic.runtime.workers import INLINE, LOCAL, Workers
from oneclinic.vocabulary.cells import npi_key
from oneclinic.vocabulary.specialties import Vocabulary
from oneclinic.vocabulary.text import per_distinct

if TYPE_CHECKING:
    from oneclinic.kinds import Kind

# Raise it with any change to what a listing normalizes to: the next sync then derives every clinic again.
REVISION = 5

NORMALIZED_FROM = (
    "name",
    "other_names",
    "street",
    "street2",
    "city",
    "state",
    "zip",
    "phone",
    "specialty",
    "npi",
    "status",
    "person",
)
_MAX_PART_ROWS = 60_000
_MIN_SHARED_ROWS = 5_000  # a part costs milliseconds, however few its rows


def normalize(
    kinds: Sequence[Kind], listings: pl.DataFrame, vocabulary: Vocabulary, workers: Workers = LOCAL
) -> pl.DataFrame:
    """The same rows in the same order, with the `NORMALIZED` columns. No row's result depends on another row."""
    if listings.is_empty():
        return listings.with_columns(*NORMALIZED.to_frame())
    cells = listings.select(NORMALIZED_FROM)
    if len(listings) < _MIN_SHARED_ROWS or workers is INLINE:
        return listings.with_columns(*_normalize_part(kinds, vocabulary, cells))
    count = 2 * (len(listings) // (2 * _MAX_PART_ROWS + 1) + 1)
    parts = list(cells.iter_slices(len(listings) // count + 1))
    return listings.with_columns(
        *pl.concat(workers.map(partial(_normalize_part, kinds, vocabulary), parts), rechunk=True)
    )


def _normalize_part(kinds: Sequence[Kind], vocabulary: Vocabulary, listings: pl.DataFrame) -> pl.DataFrame:
    cells = split_whole_addresses(_with_only_business_names(kinds, listings))
    names = normalize_names(cells["name"])
    normalized = names.with_columns(
        *normalize_streets(cells),
        *normalize_places(cells),
        *normalize_phones(cells["phone"]),
        *per_distinct(cells["status"], with_standing),
        *cells.select(npi_key=npi_key(pl.col("npi"))),
        *normalize_specialties(cells["specialty"], names["name_key"], vocabulary),
        other_name_keys=other_name_keys(cells, names["name_key"]),
    )
    normalized = normalized.with_columns(
        listings.select(kind=first_that_holds({kind.name: kind.is_listing for kind in kinds}))["kind"],
        person_key=pl.lit(None, pl.String),
    )
    for kind in kinds:
        if len(rows := (normalized["kind"] == kind.name).arg_true()):
            forms = kind.forms(listings.with_columns(normalized["state_code"]), rows)
            normalized = normalized.with_columns(normalized[each.name].clone().scatter(rows, each) for each in forms)
    return normalized.select(NORMALIZED.names())


def _with_only_business_names(kinds: Sequence[Kind], listings: pl.DataFrame) -> pl.DataFrame:
    """So that Dr. Heart is no cardiologist, and EXAMPLE-001 no store."""
    is_site, others = (
        pl.any_horizontal(False, *(kind.is_listing for kind in kinds if kind.is_site)),
        pl.col("other_names"),
    )
    if listings.select(is_site.all()).item():
        return listings
    return listings.with_columns(
        name=pl.when(is_site).then("name").otherwise(pl.lit("")),
        other_names=pl.when(is_site).then(others).otherwise(others.list.head(0)),
    )


def skim(listings: pl.DataFrame) -> pl.DataFrame:
    """With only `standing` and `npi_key`, which cost next to nothing."""
    return listings.with_columns(*per_distinct(listings["status"], with_standing), npi_key=npi_key(pl.col("npi")))
