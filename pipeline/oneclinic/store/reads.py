"""Reading clinics and listings from the published directory."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import msgspec
from psycopg.rows import dict_row

from oneclinic.records import Clinic
from oneclinic.store.connection import Connection
from oneclinic.store.queries import query

Row = TypeVar("Row")


def fetch_rows(conn: Connection, name: str, params: Mapping[str, Any] | None = None) -> list[dict[str, Any]]:
    with conn.cursor(row_factory=dict_row) as cursor:
        return cursor.execute(query(name), params).fetchall()


def fetch(conn: Connection, kind: type[Row], name: str, params: Mapping[str, Any] | None = None) -> list[Row]:
    """The rows of a named query as records, matched by column name."""
    return [msgspec.convert(row, kind) for row in fetch_rows(conn, name, params)]


def clinics_by_id(conn: Connection, ids: Iterable[str]) -> dict[str, Clinic]:
    """Ids that were never issued are left out. Redirects are not followed."""
    return {clinic.clinic_id: clinic for clinic in fetch(conn, Clinic, "reads.clinics", {"ids": list(ids)})}
