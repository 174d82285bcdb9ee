"""Refusing a pooler in transaction mode, behind which a session's lock and search path go astray."""

import selectors
from collections.abc import Callable
from typing import Any

import psycopg

from oneclinic.errors import OneclinicError
from oneclinic.store.queries import query

_WAIT_SECONDS = 2
_TRIES = 4


def refuse_shared_sessions(
    conn: psycopg.Connection[Any], connect: Callable[[], psycopg.Connection[Any]], name: str
) -> None:
    """It only reads. A pooler gives itself away by announcing a process id of its own."""
    backend = _backend(conn)
    if backend != conn.info.backend_pid and _is_shared(conn, backend, connect):
        raise OneclinicError(
            f"{name} is a connection pooler in transaction mode, such as PgBouncer with pool_mode = transaction. "
            "oneclinic needs a session of its own. Nothing was changed. "
            "Connect to PostgreSQL directly, or through a pool with pool_mode = session."
        )


def _backend(conn: psycopg.Connection[Any]) -> int:
    [(pid,)] = conn.execute(query("database.backend"), prepare=False)
    return int(pid)


def _is_shared(conn: psycopg.Connection[Any], backend: int, connect: Callable[[], psycopg.Connection[Any]]) -> bool:
    """Whether a second client is lent this one's server process, or this one is moved to another."""
    other = connect()
    try:
        with selectors.DefaultSelector() as answers:
            answers.register(other.fileno(), selectors.EVENT_READ)
            for _ in range(_TRIES):
                other.pgconn.send_query(query("database.backend").encode())
                # In session mode the second client may have to wait until the first has left.
                if not answers.select(_WAIT_SECONDS):
                    return False
                pids = [result.get_value(0, 0) for result in iter(other.pgconn.get_result, None) if result.ntuples]
                if str(backend).encode() in pids or _backend(conn) != backend:
                    return True
        return False
    finally:
        other.close()
