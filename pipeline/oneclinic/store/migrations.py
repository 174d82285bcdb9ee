"""Brings a database's schema up to this release, or refuses it untouched."""

import hashlib
from dataclasses import dataclass
from typing import Any

import psycopg

from oneclinic.errors import OneclinicError
from oneclinic.store.queries import SQL_FOLDER, query

OLDEST_POSTGRESQL = 14
OLDEST_PGVECTOR = (0, 7)  # the first with halfvec


@dataclass(frozen=True)
class Migration:
    number: int
    name: str
    sql: str

    @property
    def checksum(self) -> str:
        return hashlib.sha256(self.sql.encode()).hexdigest()


def shipped_migrations() -> list[Migration]:
    files = sorted((SQL_FOLDER / "migrations").glob("[0-9]*.sql"))
    return [Migration(int(file.name.partition("_")[0]), file.stem, file.read_text("utf-8")) for file in files]


def has_schema(conn: psycopg.Connection[Any]) -> bool:
    return conn.execute(query("database.has_schema")).fetchone() == (True,)


def migrate(conn: psycopg.Connection[Any], migrations: list[Migration]) -> None:
    """Apply what is pending in one transaction. An up-to-date database is only read, and no lock is taken."""
    if not _pending(conn, migrations):
        return
    with conn.transaction():
        conn.execute(query("database.lock_migrations"))
        pending = _pending(conn, migrations)
        _prepare_server(conn)
        conn.execute(query("database.set_up_session"))
        if not has_schema(conn):
            conn.execute(query("database.create_schema"))
        for migration in pending:
            conn.execute(migration.sql.encode())
            conn.execute(query("database.record_migration"), [migration.number, migration.name, migration.checksum])


def _pending(conn: psycopg.Connection[Any], migrations: list[Migration]) -> list[Migration]:
    applied = conn.execute(query("database.applied_migrations")).fetchall() if has_schema(conn) else []
    known = {migration.number: migration for migration in migrations}
    for number, name, checksum in applied:
        if number not in known:
            raise OneclinicError(
                f"The database was written by a newer release of oneclinic (it has migration {name}). "
                "Nothing was changed. Upgrade oneclinic and run again."
            )
        if checksum != known.pop(number).checksum:
            raise OneclinicError(
                f"Migration {name} is not the one that this database was built with. Nothing was changed. "
                "Install the release that built it or a later one, or sync into a new database."
            )
    return list(known.values())


def _prepare_server(conn: psycopg.Connection[Any]) -> None:
    [(installed, available, encoding, closed_schema)] = conn.execute(query("database.requirements"))
    if conn.info.server_version // 10_000 < OLDEST_POSTGRESQL:
        raise OneclinicError(f"The server is too old: oneclinic needs PostgreSQL {OLDEST_POSTGRESQL} or later.")
    if closed_schema:
        raise OneclinicError(
            f"This role cannot reach pgvector. Ask a superuser to run `GRANT USAGE ON SCHEMA {closed_schema} TO ...;`."
        )
    if encoding != "UTF8":
        raise OneclinicError(f"The database's encoding is {encoding}. Use one created with ENCODING 'UTF8'.")
    check_pgvector(installed, available)
    if installed is None:
        try:
            conn.execute(query("database.create_pgvector"))
        except psycopg.errors.InsufficientPrivilege:
            raise OneclinicError(
                "pgvector is not enabled in this database, and this role may not enable it. "
                "Ask a superuser to run `CREATE EXTENSION vector;` there once."
            ) from None


def check_pgvector(installed: str | None, available: str | None) -> None:
    """`installed` is the version enabled in the database, and `available` the one on the server's disk."""
    oldest = ".".join(map(str, OLDEST_PGVECTOR))
    version = installed or available
    if version is None:
        raise OneclinicError(
            f"The PostgreSQL server does not have pgvector. Install pgvector {oldest} or later on it, "
            "or leave out --db to use the embedded server."
        )
    if tuple(map(int, version.split(".")[:2])) < OLDEST_PGVECTOR:
        raise OneclinicError(
            f"The database has pgvector {version}, and oneclinic needs {oldest} or later. "
            "Upgrade it on the server, then run `ALTER EXTENSION vector UPDATE;` if it is already enabled."
        )
