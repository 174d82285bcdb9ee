"""Reading and finding practitioners and their roles. Nothing here imports Polars: a search has to start quickly."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec
from psycopg import sql
from psycopg.rows import dict_row

from oneclinic.records import ClinicPractitioner, Practitioner, Role
from oneclinic.store.connection import Connection
from oneclinic.store.history import NOW
from oneclinic.store.queries import query
from oneclinic.store.ranking import Point, Terms
from oneclinic.store.reads import fetch, fetch_rows
from oneclinic.store.retrieval import by_index


@dataclass(frozen=True)
class RoleFilter:
    """All of it must hold for one and the same role."""

    terms: Sequence[Terms] = ()  # one of each set
    parts: Mapping[str, Any] = field(default_factory=dict)  # a value for each named part of the SQL
    centre: Point | None = None
    miles: float | None = None


class FoundRole(NamedTuple):
    listing_key: int
    practitioner_id: str
    clinic_id: str | None


def roles_of(conn: Connection, practitioner_id: str, run: int) -> list[Role]:
    return fetch(conn, Role, "practitioners.roles_of_practitioner", {"id": practitioner_id, "run": run})


def people_at(
    conn: Connection, ids: list[str], run: int = NOW, *, keys: list[int] | None = None, plans: list[str] | None = None
) -> dict[str, list[ClinicPractitioner]]:
    """Each clinic's, by surname; or only those in the roles with those `keys`, or with one of the `plans`."""
    found = defaultdict(list)
    asked = {"ids": ids, "run": run, "keys": keys, "plans": plans}
    for row in _rows(conn, sql.SQL(query("practitioners.at_clinics")), asked) if ids else ():
        found[row["clinic_id"]].append(msgspec.convert(row, ClinicPractitioner))
    return found


def find_terms(conn: Connection, exact: Iterable[str], spellings: Iterable[str], beginnings: Iterable[str]) -> set[str]:
    asked = {"exact": list(exact), "spellings": list(spellings), "beginnings": list(beginnings)}
    with by_index(conn):
        return {row["term"] for row in _rows(conn, sql.SQL(query("practitioners.terms")), asked)}


def has_roles(conn: Connection, wanted: RoleFilter) -> bool:
    return bool(_find(conn, "any", wanted)[0]["exists"])


def find_roles(conn: Connection, wanted: RoleFilter) -> list[FoundRole]:
    return [FoundRole(**row) for row in _find(conn, "roles", wanted)]


def find_people(conn: Connection, wanted: RoleFilter, limit: int, offset: int) -> tuple[list[Practitioner], int]:
    """A page, nearest first and then by name, each with the roles that pass; and the total."""
    [page] = _find(conn, "page", wanted, limit=limit, offset=offset)
    ids, roles = page["array"], defaultdict(list)
    shown = RoleFilter(wanted.terms, {**wanted.parts, "practitioners.is_among": ids}, wanted.centre, wanted.miles)
    for row in _find(conn, "described", shown) if ids else ():
        roles[row["practitioner_id"]].append(row)
    records = {row["practitioner_id"]: row for row in fetch_rows(conn, "practitioners.practitioners", {"ids": ids})}
    return [msgspec.convert(records[id_] | {"roles": roles[id_]}, Practitioner) for id_ in ids], page["count"]


def _find(conn: Connection, name: str, wanted: RoleFilter, **values: int) -> list[dict[str, Any]]:
    conditions: list[sql.Composable] = [_part("practitioners.has_terms", value=sorted(terms)) for terms in wanted.terms]
    conditions += [_part(part, value=value) for part, value in wanted.parts.items()]
    passing = _part(
        "practitioners.passing",
        miles=_part("ranking.miles", **wanted.centre._asdict()) if wanted.centre else None,
        conditions=sql.SQL(" AND ").join(conditions or [sql.SQL("true")]),
        most=wanted.miles,
    )
    return _rows(conn, _part(f"practitioners.{name}", passing=passing, **values))


def _part(name: str, **values: Any) -> sql.Composed:
    return sql.SQL(query(name)).format(**values)


def _rows(
    conn: Connection, statement: sql.SQL | sql.Composed, asked: Mapping[str, Any] | None = None
) -> list[dict[str, Any]]:
    """The best plan depends on the values, so none is kept."""
    with conn.cursor(row_factory=dict_row) as cursor:
        return cursor.execute(statement, asked, prepare=False).fetchall()
