"""Connections to the embedded server or to the user's own."""

import os
import re
import selectors
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from oneclinic.errors import NotFoundError, OneclinicError, UsageError
from oneclinic.store.migrations import has_schema, migrate, shipped_migrations
from oneclinic.store.queries import query

if TYPE_CHECKING:
    from psycopg_pool import ConnectionPool

    from oneclinic.store.embedded import EmbeddedServer

Connection: TypeAlias = psycopg.Connection[Any]

DEFAULT_FOLDER = ".oneclinic"
CONNECT_SECONDS = "15"
# The pool doubles its wait between attempts. Giving up early keeps it from sleeping for minutes after a long outage.
RECONNECT_SECONDS = 3
POOL_WAIT_SECONDS = 15
_POOLER_WAIT_SECONDS = 2
_POOLER_TRIES = 4


class Database:
    """`target` is a PostgreSQL URL or a folder; by default `ONECLINIC_DB`, else `.oneclinic`. Connects on first use."""

    def __init__(self, target: str | Path | None = None, *, pool_size: int | None = None) -> None:
        target = target or os.environ.get("ONECLINIC_DB") or DEFAULT_FOLDER
        self.server: EmbeddedServer | None = None
        self._parameters: dict[str, Any] = {}
        if isinstance(target, str) and re.search(r"://|^postgres(ql)?:|(^|\s)(host|dbname|service|password)=", target):
            self._parameters = _parse(target)
            place = ":".join(str(self._parameters[key]) for key in ("host", "port") if key in self._parameters)
            self.name = f"{place or 'localhost'}/{self._parameters.get('dbname', '')}"
        else:
            from oneclinic.store import embedded

            self.server = embedded.EmbeddedServer(Path(target))
            self.name = str(target)
        self._pool_size = pool_size
        self._pool: ConnectionPool[Connection] | None = None
        self._migrated = False
        self._lock = threading.Lock()

    @contextmanager
    def connection(self, *, create: bool = True) -> Iterator[Connection]:
        """An autocommit connection to the migrated schema. Database faults leave the block as OneclinicError.

        Without `create`, a folder or database that holds no directory is left alone and NotFoundError is raised.
        """
        try:
            with self._open(create) as conn:
                yield conn
        except psycopg.Error as error:
            raise OneclinicError(self._explain(error)) from error

    def require(self) -> None:
        """Raise NotFoundError unless there is a directory here."""
        if not self._migrated:
            with self.connection(create=False):
                pass

    def conninfo(self) -> str:
        """For libpq. It may hold a password, so it is not for printing: `name` is."""
        defaults = {"application_name": "oneclinic", "connect_timeout": CONNECT_SECONDS}
        if self.server:
            return make_conninfo(self.server.url(), hostaddr="", client_encoding="UTF8", **defaults)
        return make_conninfo(**(defaults | self._parameters))

    def close(self) -> None:
        """Close pooled connections. The embedded server stays up, so that the next command starts at once."""
        with self._lock:
            if self._pool:
                self._pool.close()
                self._pool = None

    @contextmanager
    def _open(self, create: bool) -> Iterator[Connection]:
        if self._pool_size and self._migrated:
            with self._open_pool(self._pool_size).connection() as conn:
                yield conn
            return
        if not create and self.server and not self.server.exists():
            raise self._nothing_here()
        with self._connect() as conn:
            if not self._migrated:
                _refuse_shared_sessions(conn, self._connect, self.name)
                if not create and not has_schema(conn):
                    raise self._nothing_here()
                migrate(conn, shipped_migrations())
                self._migrated = True
            _set_up(conn)
            yield conn

    def _connect(self) -> Connection:
        try:
            return psycopg.connect(self.conninfo(), autocommit=True)
        except psycopg.Error as error:
            raise OneclinicError(
                f"Cannot connect to the database {self.name}: {_first_line(error)}. "
                "Check --db or ONECLINIC_DB, and that the server is running."
            ) from None

    def _open_pool(self, size: int) -> "ConnectionPool[Connection]":
        from psycopg_pool import ConnectionPool

        with self._lock:
            # `conninfo` is called for each new connection, which restarts an embedded server that has died.
            self._pool = self._pool or ConnectionPool(
                self.conninfo,
                kwargs={"autocommit": True},
                min_size=1,
                max_size=size,
                configure=_set_up,
                check=self._check,
                reconnect_timeout=RECONNECT_SECONDS,
                timeout=POOL_WAIT_SECONDS,
                open=True,
            )
            return self._pool

    def _check(self, conn: Connection) -> None:
        """A restart kills every connection, and the pool would wait twice as long before trying each next one."""
        try:
            conn.execute("")
        except psycopg.Error:
            if pool := self._pool:
                pool.drain()
            raise

    def _nothing_here(self) -> NotFoundError:
        return NotFoundError(
            f"There is no directory in {self.name} yet. Run `oneclinic sync` to make one, or name another with --db."
        )

    def _explain(self, error: psycopg.Error) -> str:
        cause = _first_line(error)
        lost = isinstance(error, psycopg.OperationalError) and (error.sqlstate or "08").startswith(("08", "57P"))
        full = isinstance(error, psycopg.errors.DiskFull) or "No space left" in cause
        if full or (lost and self.server and self.server.disk_is_full()):
            return f"The disk of the database {self.name} is full. Nothing was changed. Free some space and run again."
        if isinstance(error, psycopg.errors.InsufficientPrivilege | psycopg.errors.ReadOnlySqlTransaction):
            return (
                f"The database {self.name} refused: {cause}. Nothing was changed. "
                "Connect to a writable server as the role that owns the oneclinic schema, or that may create it."
            )
        if lost:
            log = f" {self.server.log} may say why." if self.server else ""
            return (
                f"Lost the connection to the database {self.name}: {cause}.{log} Unfinished work was undone. Run again."
            )
        return f"The database {self.name} reported: {cause}. Unfinished work was undone."


def _set_up(conn: Connection) -> None:
    conn.execute(query("database.set_up_session"))


def _parse(url: str) -> dict[str, Any]:
    """libpq's own complaints quote the URL, password and all, so they are not passed on."""
    try:
        parameters = conninfo_to_dict(re.sub(r"^postgres(ql)?\+\w+://", "postgresql://", url))
    except psycopg.Error:
        parameters = None
    # An unescaped "@" or "/" in a password spills the rest of it into the host, port or database name.
    if (
        parameters is None
        or any("@" in str(parameters.get(key, "")) for key in ("host", "port", "dbname"))
        or not re.fullmatch(r"[\d,]*", str(parameters.get("port", "")))
    ):
        raise UsageError(
            "The database URL cannot be read. Write it as postgresql://user:password@host:5432/database, "
            "with characters such as @ / % and spaces percent-encoded."
        )
    return parameters | {"client_encoding": "UTF8"}


def _first_line(error: psycopg.Error) -> str:
    """Later lines may quote a row."""
    return (error.diag.message_primary or str(error)).partition("\n")[0].strip().removesuffix(".")


def _refuse_shared_sessions(conn: Connection, connect: Callable[[], Connection], name: str) -> None:
    """Behind a pooler in transaction mode, a session's lock and search path go astray.

    The test only reads. A pooler gives itself away by announcing a process id of its own.
    """
    backend = _backend(conn)
    if backend != conn.info.backend_pid and _is_shared(conn, backend, connect):
        raise OneclinicError(
            f"{name} is a connection pooler in transaction mode, such as PgBouncer with pool_mode = transaction. "
            "oneclinic needs a session of its own. Nothing was changed. "
            "Connect to PostgreSQL directly, or through a pool with pool_mode = session."
        )


def _backend(conn: Connection) -> int:
    [(pid,)] = conn.execute(query("database.backend"), prepare=False)
    return int(pid)


def _is_shared(conn: Connection, backend: int, connect: Callable[[], Connection]) -> bool:
    """Whether a second client is lent this one's server process, or this one is moved to another."""
    other = connect()
    try:
        with selectors.DefaultSelector() as answers:
            answers.register(other.fileno(), selectors.EVENT_READ)
            for _ in range(_POOLER_TRIES):
                other.pgconn.send_query(query("database.backend").encode())
                # In session mode the second client may have to wait until the first has left.
                if not answers.select(_POOLER_WAIT_SECONDS):
                    return False
                pids = [result.get_value(0, 0) for result in iter(other.pgconn.get_result, None) if result.ntuples]
                if str(backend).encode() in pids or _backend(conn) != backend:
                    return True
        return False
    finally:
        other.close()


def psql_command(database: Database) -> tuple[list[str], dict[str, str]]:
    """The bundled psql's command and environment. A password goes in the latter, as others can read the former."""
    from oneclinic.store.programs import installed_programs

    with database.connection(create=False) as conn:
        [(search_path,)] = conn.execute("SHOW search_path")
    parameters = {key: str(value) for key, value in conninfo_to_dict(database.conninfo()).items()}
    environment = dict(os.environ)
    if "password" in parameters:
        environment["PGPASSWORD"] = parameters.pop("password")
    escaped = search_path.replace("\\", "\\\\").replace(" ", "\\ ")
    parameters["options"] = f"{parameters.get('options', '')} -c search_path={escaped}"
    return [str(installed_programs() / "psql"), "--dbname", make_conninfo(**parameters)], environment
