"""Reading the rows of a user's query from a PostgreSQL database that is not the directory."""

from collections.abc import Generator

import psycopg
from psycopg.conninfo import conninfo_to_dict

from oneclinic.errors import FeedError

BATCH_ROWS = 10_000
CONNECT_SECONDS = 15
STATEMENT_SECONDS = 1800

_ADVICE = {
    "25006": "The query must only read.",
    "57014": "Make the query faster, or select from a materialized view.",
}


def query_batches(url: str, query: str) -> Generator[tuple[list[str], list[tuple[object, ...]]]]:
    """Column names and rows, at least once, from one read-only transaction that is never committed."""
    try:
        given = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError):
        # The driver's message would quote the URL, password and all.
        raise FeedError("The feed's source is not a valid PostgreSQL URL. Percent-encode its password.") from None
    try:
        timeout = given.get("connect_timeout", CONNECT_SECONDS)
        connection = psycopg.connect(url, connect_timeout=timeout, client_encoding="utf8")
    except psycopg.Error as error:
        # A password with a bare "@" or "/" is taken for part of the host or database, which the message names.
        is_misread = "@" in f"{given.get('host')}{given.get('port')}{given.get('dbname')}"
        reason = "an @ or / in the password must be percent-encoded" if is_misread else _first_line(error)
        raise FeedError(f"The feed's database cannot be reached: {reason}. Check the feed's source.") from None
    try:
        connection.read_only = True
        connection.execute("SELECT set_config('statement_timeout', %s, true)", [f"{STATEMENT_SECONDS}s"])
        # A server-side cursor takes exactly one SELECT, so the query cannot end the transaction and go on to write.
        cursor = connection.cursor("oneclinic_feed")
        with cursor:
            cursor.execute(query.strip().rstrip(";").encode())
            columns = [column.name for column in cursor.description or ()]
            yield columns, cursor.fetchmany(BATCH_ROWS)
            while rows := cursor.fetchmany(BATCH_ROWS):
                yield columns, rows
    except psycopg.Error as error:
        state = error.sqlstate or ""
        # The message of a data exception quotes the value at fault.
        reason = type(error).__name__ if state.startswith("22") else _first_line(error)
        advice = _ADVICE.get(state, "Check that the feed's query is one SELECT that runs in psql.")
        raise FeedError(f"The feed's query failed: {reason}. {advice}") from None
    finally:
        connection.close()


def _first_line(error: psycopg.Error) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".")
