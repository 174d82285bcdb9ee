"""The tables that `export` and `frame` give, read in parts."""

from collections.abc import Generator
from contextlib import closing
from datetime import date
from typing import Any

import polars as pl

from oneclinic.errors import NotFoundError, UsageError
from oneclinic.kinds import KINDS
from oneclinic.model.entities import RECORD, SHOWN, SHOWN_ROLE
from oneclinic.model.listings import REJECT, TEXT, TEXTS
from oneclinic.store import status
from oneclinic.store.bulk import fetch_frames
from oneclinic.store.connection import Connection
from oneclinic.store.history import run_of_day
from oneclinic.store.queries import query
from oneclinic.store.reads import page

SOURCES = pl.List(pl.Struct({"feed": TEXT, "source_id": TEXT}))
CLINIC_COLUMNS = {
    **{name: RECORD[name] for name in SHOWN[: SHOWN.index("sources")]},
    "sources": SOURCES,
    "merged_from": TEXTS,
    "external_ids": pl.List(pl.Struct({"system": TEXT, "id": TEXT})),
    # Later columns come last, for readers of CSV that count.
    **{name: RECORD[name] for name in SHOWN[SHOWN.index("sources") + 1 :]},
    "plan_details": pl.List(pl.Struct({"id": TEXT, "name": TEXT})),
}
EVENT_COLUMNS = {"run_id": pl.Int64(), "as_of": pl.Date(), "change": TEXT, "detail": TEXT}
PRACTITIONER_COLUMNS = {
    **dict.fromkeys(("name", "display_name", "first_name", "middle_name", "last_name", "suffix"), TEXT),
    "credentials": TEXTS,
    "gender": TEXT,
    **dict.fromkeys(("licences", "other_names", "npis", "specialties", "plans", "plan_ids", "languages"), TEXTS),
    **{
        name: CLINIC_COLUMNS[name] for name in ("accepting_patients", "sources", "merged_from", "external_ids", "extra")
    },
}
TABLES: dict[str, tuple[str, dict[str, Any]]] = {
    "clinics": ("export.entities", {"clinic_id": TEXT, **CLINIC_COLUMNS}),
    "listings": ("export.listings", dict.fromkeys(("feed", "source_id", "clinic_id"), TEXT)),
    "practitioners": ("export.entities", {"practitioner_id": TEXT, **PRACTITIONER_COLUMNS}),
    "roles": ("export.roles", dict(SHOWN_ROLE)),
    "rejects": ("status.rejects", {"feed": TEXT, **REJECT}),
    "held": ("status.problems", dict.fromkeys(("feed", "source_id", "harm", "reason", "clinic_id", "name"), TEXT)),
    "changes": ("export.changes", EVENT_COLUMNS),  # and those of a kind
}
_KINDS = {kind.plural: kind for kind in KINDS}


def export_frames(
    conn: Connection, table: str, since: int | None, as_of: date | None, of: str | None
) -> tuple[closing[Generator[pl.DataFrame]], int]:
    """The table's parts, and the last run that they show."""
    if table not in TABLES:
        raise UsageError(f'"{table}" cannot be exported. Choose from {", ".join(TABLES)}.')
    if (table == "changes") != (since is not None):
        raise UsageError("--since goes with `export changes`, which needs it: the last run you have seen, or 0.")
    if of is not None and (table != "changes" or of not in _KINDS):
        raise UsageError(f"--of goes with `export changes`, and takes {' or '.join(_KINDS)}.")
    if as_of and table not in ("clinics", "listings", "practitioners", "roles"):
        raise UsageError("--as-of goes with `export clinics`, `listings`, `practitioners` and `roles`.")
    if since:
        try:
            status.run(conn, since)
        except NotFoundError:
            raise NotFoundError(
                f"There is no run {since}. If the database was restored from a backup, that run was lost with it. "
                "Start again: empty your copy and use --since 0, which gives every change."
            ) from None
    name, schema = TABLES[table]
    statement = query(name + "_as_of" * bool(as_of))
    if kind := _KINDS.get((of or "clinics") if table == "changes" else table):
        statement = statement.format(kind=kind.name, plural=kind.plural, id=kind.id_column)
        if table == "changes":
            schema = schema | dict.fromkeys((kind.id_column, "status", "merged_into"), TEXT) | TABLES[kind.plural][1]
    run_id = run_of_day(conn, as_of) if as_of else status.last_published(conn)
    params = {"since": since, "feed": None, "run": run_id if as_of else None, **page(None)}
    return closing(fetch_frames(conn, statement, params, schema)), run_id
