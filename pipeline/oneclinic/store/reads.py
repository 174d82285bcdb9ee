"""Reading clinics and listings from the published directory."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

import msgspec
from psycopg.rows import dict_row

from oneclinic.errors import NotFoundError, UsageError
from oneclinic.model.pairs import ListingRef
from oneclinic.records import Clinic, Listing, Person
from oneclinic.store.connection import Connection, Database
from oneclinic.store.queries import query

Row = TypeVar("Row")


@contextmanager
def snapshot(database: Database) -> Iterator[Connection]:
    """Every query in the block sees the same directory, even if a sync publishes meanwhile."""
    with database.connection(create=False) as conn, conn.transaction():
        conn.execute(query("reads.snapshot"))
        yield conn


def fetch_rows(conn: Connection, name: str, params: Mapping[str, Any] | None = None) -> list[dict[str, Any]]:
    with conn.cursor(row_factory=dict_row) as cursor:
        return cursor.execute(query(name), params).fetchall()


def fetch(conn: Connection, kind: type[Row], name: str, params: Mapping[str, Any] | None = None) -> list[Row]:
    """The rows of a named query as records, matched by column name."""
    return [msgspec.convert(row, kind) for row in fetch_rows(conn, name, params)]


def fetch_listings(conn: Connection, name: str, params: Mapping[str, Any]) -> list[Listing]:
    rows = fetch_rows(conn, name, params)
    return [msgspec.convert(row | {"person": row["person"] and Person.unpack(row["person"])}, Listing) for row in rows]


def scalar(conn: Connection, name: str, params: Mapping[str, Any] | None = None) -> Any:
    """The first value of a named query; None if it has no rows."""
    row = conn.execute(query(name), params).fetchone()
    return row[0] if row else None


def page(limit: int | None, offset: int = 0) -> dict[str, int | None]:
    """The parameters of LIMIT and OFFSET. No limit is None."""
    if not all(0 <= number < 2**63 for number in (limit or 0, offset)):
        raise UsageError("A limit or offset is out of range. Give a count of rows, 0 or more.")
    return {"limit": limit, "offset": offset}


def feed_names(conn: Connection) -> list[str]:
    return [name for (name,) in conn.execute(query("reads.feed_names"))]


def require_feed(conn: Connection, feed: str | None) -> None:
    """None stands for every feed."""
    if feed is not None and feed not in (feeds := feed_names(conn)):
        raise NotFoundError(f'There is no feed "{feed}". The feeds are: {", ".join(feeds) or "none"}.')


def clinics_by_id(conn: Connection, ids: Iterable[str]) -> dict[str, Clinic]:
    """Ids that were never issued are left out. Redirects are not followed."""
    return {clinic.clinic_id: clinic for clinic in fetch(conn, Clinic, "reads.clinics", {"ids": list(ids)})}


def listings_by_ref(conn: Connection, refs: Iterable[ListingRef]) -> dict[ListingRef, Listing]:
    """Raises NotFoundError for one that no feed has ever listed."""
    wanted = list(refs)
    if any("\0" in str(ref) for ref in wanted):
        raise NotFoundError("No listing has a NUL character in its name. Give it as `oneclinic show` prints it.")
    found = {listing.ref: listing for listing in fetch_listings(conn, "reads.listings", key_columns(wanted))}
    for ref in wanted:
        if ref not in found:
            require_feed(conn, ref.feed)
            raise NotFoundError(f'There is no listing "{ref}". {_hint(conn, ref)}')
    return found


def survivors(conn: Connection, ids: Iterable[str]) -> dict[str, str]:
    """The id that each now leads to."""
    return dict(conn.execute(query("reads.survivors"), {"ids": list(ids)}).fetchall())


def listings_by_key(conn: Connection, keys: Iterable[int]) -> dict[int, Listing]:
    return {each.listing_key: each for each in fetch_listings(conn, "sync.listings_by_key", {"ids": list(keys)})}


def key_columns(refs: list[ListingRef]) -> dict[str, list[str]]:
    return {"feeds": [ref.feed for ref in refs], "source_ids": [ref.source_id for ref in refs]}


def _hint(conn: Connection, ref: ListingRef) -> str:
    namesakes = [f"{ref.feed}:{source_id}" for (source_id,) in conn.execute(query("reads.namesakes"), ref._asdict())]
    if namesakes:
        return f"Several rows have that id. Name one of them: {', '.join(namesakes)}."
    return "`oneclinic search` and `oneclinic show` print each clinic's listings."
