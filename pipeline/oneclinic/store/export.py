"""The tables that can be exported, read in parts."""

from collections.abc import Generator
from contextlib import closing
from typing import Any

import polars as pl

from oneclinic.errors import NotFoundError, UsageError
from oneclinic.model.clinics import RECORD, SHOWN
from oneclinic.model.listings import REJECT, TEXT, TEXTS
from oneclinic.store import status
from oneclinic.store.bulk import fetch_frames
from oneclinic.store.connection import Connection
from oneclinic.store.queries import query
from oneclinic.store.reads import page

SOURCES = pl.List(pl.Struct({"feed": TEXT, "source_id": TEXT}))
CLINIC = {**{name: RECORD[name] for name in SHOWN}, "sources": SOURCES, "merged_from": TEXTS}
EVENT = {
    "run_id": pl.Int64(),
    "as_of": pl.Date(),
    **dict.fromkeys(("change", "detail", "clinic_id", "status", "merged_into"), TEXT),
}
TABLES: dict[str, tuple[str, dict[str, Any]]] = {
    "clinics": ("export.clinics", {"clinic_id": TEXT, **CLINIC}),
    "listings": ("export.listings", dict.fromkeys(("feed", "source_id", "clinic_id"), TEXT)),
    "rejects": ("status.rejects", {"feed": TEXT, **REJECT}),
    "changes": ("export.changes", EVENT | CLINIC),
}


def export_frames(conn: Connection, table: str, since: int | None) -> closing[Generator[pl.DataFrame]]:
    if table not in TABLES:
        raise UsageError(f'"{table}" cannot be exported. Choose from {", ".join(TABLES)}.')
    if (table == "changes") != (since is not None):
        raise UsageError("--since goes with `export changes`, which needs it: the last run you have seen, or 0.")
    if since is not None and not 0 <= since <= status.last_published(conn):
        try:
            status.run(conn, since)
        except NotFoundError as error:
            raise NotFoundError(f"{error} Use --since 0 for every change.") from None
    name, schema = TABLES[table]
    return closing(fetch_frames(conn, query(name), {"since": since, "feed": None, **page(None)}, schema))
