"""A feed's `values`: what its settings say of every row that does not say it itself."""

from dataclasses import replace

import msgspec
import polars as pl

from oneclinic.feeds.details import STATED_ZIP
from oneclinic.feeds.rows import SnapshotBuilder
from oneclinic.model.listings import TEXTS, Snapshot
from oneclinic.settings import FeedValues
from oneclinic.vocabulary.gazetteer import zip_states
from oneclinic.vocabulary.words import state_code


def with_values(snapshot: Snapshot, values: FeedValues) -> Snapshot:
    given = msgspec.to_builtins(values)
    if not given:
        return snapshot
    stated, listings = _as_a_row(given), snapshot.listings

    def filled(field: str) -> pl.Expr:
        column = pl.col(field)
        lacks = column.list.len() == 0 if listings.schema[field] == TEXTS else column.is_null()
        if field == "state":
            # A state's list also has sites across its border, whose ZIP says so.
            lacks &= (zip_states(STATED_ZIP) == state_code(str(values.state))).fill_null(True)
        return pl.when(lacks).then(pl.lit(stated[field]).first()).otherwise(column).alias(field)

    return replace(snapshot, listings=listings.with_columns(map(filled, given)))


def _as_a_row(given: dict[str, str | bool | list[str]]) -> pl.DataFrame:
    cells = {field: ";".join(value) if isinstance(value, list) else str(value) for field, value in given.items()}
    rows = SnapshotBuilder("")
    rows.add("", 0, name="values", **cells | {"plans": cells.get("plans", "").split(";")})
    return rows.build().listings
