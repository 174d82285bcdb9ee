"""What deriving roles reads and writes."""

from collections.abc import Iterator
from contextlib import contextmanager

import polars as pl

from oneclinic.model.entities import DOOR, ENTITY, HOLDER, STORED_ROLE
from oneclinic.model.listings import STORED_LISTING
from oneclinic.records import Record
from oneclinic.store.bulk import fetch_frame
from oneclinic.store.connection import Connection
from oneclinic.store.published import array_literal, by_id
from oneclinic.store.queries import query
from oneclinic.store.reads import fetch

_OF_CLINICS = (
    "clinic_id", "name", "other_names", "street", "unit", "city", "state", "zip", "other_addresses", "npis", "phones",
    "specialty_ids",
)  # fmt: skip
_OF_LISTINGS = (
    "listing_key", "clinic_id", "feed", "source_id", "person", "street", "street2", "city", "state", "zip", "phone",
    "specialty", "status", "network_status", "plans", "plan_ids", "accepting_patients", "latitude", "longitude",
)  # fmt: skip
# Each query of rows by a list of keys, with the rows' columns.
_SCHEMAS = {
    "clinics": pl.Schema({name: ENTITY[name] for name in _OF_CLINICS}),
    "listings": pl.Schema({name: STORED_LISTING[name] for name in _OF_LISTINGS}),
    "holders": HOLDER,
    **dict.fromkeys(("doors", "doors_of_clinics"), DOOR),
    **dict.fromkeys(("of_people", "of_listings", "at_doors"), STORED_ROLE),
    "known_terms": pl.Schema({"term": pl.String()}),
}
_CLINICS_PER_UPDATE = 20_000


class RoleExtent(Record, frozen=True, kw_only=True):
    has_people: bool  # or ever had
    has_roles: bool


def role_extent(conn: Connection) -> RoleExtent:
    return fetch(conn, RoleExtent, "roles.extent")[0]


def load(conn: Connection, name: str, keys: pl.Series) -> pl.DataFrame:
    return by_id(conn, f"roles.{name}", keys.drop_nulls().unique().sort(), _SCHEMAS[name])


def everyone(conn: Connection) -> pl.Series:
    """The ids that have, or should have, a role or a door."""
    return fetch_frame(conn, query("roles.everyone"), None, {"clinic_id": pl.String}).to_series()


@contextmanager
def by_indexes(conn: Connection) -> Iterator[None]:
    """Inside a transaction."""
    conn.execute(query("roles.prepare"), {"scans": "off"})
    yield
    conn.execute(query("roles.prepare"), {"scans": "on"})


def keep_versions(conn: Connection, keys: pl.Series, run_id: int) -> None:
    if len(keys):
        conn.execute(query("roles.keep_versions"), {"ids": array_literal(keys), "run": run_id})


def pass_plans(conn: Connection, clinic_ids: pl.Series) -> None:
    """Bring the plans of those clinics' people into the filters of both indexes. Nothing is embedded."""
    for some in clinic_ids.drop_nulls().unique().sort().to_frame().iter_slices(_CLINICS_PER_UPDATE):
        conn.execute(query("roles.pass_plans"), {"ids": array_literal(some.to_series())}, prepare=False)


def merge_pending_terms(conn: Connection) -> None:
    conn.execute(query("roles.merge_pending_terms"))
