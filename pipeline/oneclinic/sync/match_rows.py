"""`match`: rows from a file, a frame or a caller, each with the clinic that it is."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from oneclinic.errors import OneclinicError, UsageError
from oneclinic.feeds.fields import tidy
from oneclinic.feeds.formats.table.cells import cell_text
from oneclinic.feeds.limits import MAX_FIELD
from oneclinic.kinds import CLINIC, evidence_of, matchers
from oneclinic.match.features import warm_up
from oneclinic.match.statistics import MatchStatistics
from oneclinic.model.listings import Snapshot
from oneclinic.records import Match, Source
from oneclinic.records.search import ROW_FIELDS
from oneclinic.runtime.progress import Progress, silent
from oneclinic.settings import Settings
from oneclinic.store.connection import Database
from oneclinic.store.metadata import load_feed_states
from oneclinic.store.reads import snapshot as reading

SET_ASIDE = "the row was set aside: "
_AS_LISTINGS = [
    pl.col("other_names").str.split("; ").fill_null([]),
    *(pl.lit(None, pl.String).alias(name) for name in ("status", "person")),
]


def match_snapshot(
    database: Database, snapshot: Snapshot, settings: Settings, progress: Progress = silent
) -> pl.DataFrame:
    """`line`, `source_id` and FOUND for each row, in their order. One that was set aside matches nothing, and says why.

    A row that has no id goes by its line.
    """
    warm_up()
    with reading(database) as conn:
        feeds = load_feed_states(conn)
        if not (statistics := MatchStatistics.load(conn, matchers(settings, feeds))):
            raise OneclinicError(
                "The directory has not been synced by this release with these settings, so nothing can be matched "
                "against it yet. Name the sync's settings with --config, or sync first."
            )
        matcher = CLINIC.matcher(settings, feeds)
        found = matcher.look_up(conn, statistics.kinds[CLINIC.name], snapshot.listings, progress)
    lines = pl.int_range(1, len(found) + 1, eager=True) if snapshot.lines is None else snapshot.lines
    rows = pl.DataFrame([lines.alias("line"), snapshot.listings["source_id"], *found])
    if len(snapshot.rejects):
        aside = snapshot.rejects.select(
            "line", "source_id", verdict=pl.lit("none"), reason=SET_ASIDE + pl.col("reason")
        )
        rows = pl.concat([rows, aside], how="diagonal")
        rows = rows.sort("line", maintain_order=True) if lines.is_sorted() else rows
    return rows.with_columns(pl.col("source_id").fill_null(pl.col("line").cast(pl.String)))


def snapshot_of_rows(rows: Sequence[Mapping[str, Any]]) -> Snapshot:
    """A caller names each field, so the values need only be tidied, which is done for all at once."""
    given = [{"source_id" if name == "id" else name: value for name, value in row.items()} for row in rows]
    if unknown := sorted(map(str, set().union(*given) - set(ROW_FIELDS))):
        raise UsageError(f'A row has no field "{unknown[0][:100]}". Its fields: {", ".join(ROW_FIELDS)}.')
    texts = [cell_text(row.get(field)) for field in ROW_FIELDS for row in given]
    if max(map(len, filter(None, texts)), default=0) > MAX_FIELD:
        raise UsageError(f"A row's value may have {MAX_FIELD:,} characters at most.")
    cells = tidy(pl.Series(texts, dtype=pl.String))
    listings = pl.DataFrame(
        {field: cells.slice(place * len(rows), len(rows)) for place, field in enumerate(ROW_FIELDS)}
    ).with_columns(_AS_LISTINGS)
    if listings["name"].has_nulls():
        raise UsageError(f"Row {listings['name'].is_null().arg_true()[0] + 1} has no name, so it cannot be matched.")
    return Snapshot("rows", listings)


def as_matches(rows: pl.DataFrame) -> list[Match]:
    return [
        Match(
            **{
                name: row[name]
                for name in ("source_id", "verdict", "clinic_id", "score", "reason", "name", "status", "via")
            },
            listing=Source(feed=row["feed"], source_id=row["listing"]) if row["feed"] else None,
            evidence=evidence_of(json.loads(row["evidence"] or "{}")),
        )
        for row in rows.iter_rows(named=True)
    ]


def as_table(rows: pl.DataFrame) -> pl.DataFrame:
    listing = pl.concat_str("feed", "listing", separator=":").alias("listing")
    return rows.select(
        "source_id", "verdict", "clinic_id", "score", "reason", "name", "status", listing, "via", "evidence"
    )
