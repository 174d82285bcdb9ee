"""Tonight's rows beside the stored ones, and what a run writes to a table."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

import polars as pl

from oneclinic.model.json_text import encoded, json_object


@dataclass(frozen=True)
class Rewrite:
    """The rows of `table` whose keys are in `delete` make way for `insert`."""

    table: str
    delete: pl.DataFrame
    insert: pl.DataFrame


def side_by_side(now: pl.DataFrame, was: pl.DataFrame, on: list[str]) -> pl.DataFrame:
    """The columns of `was` end in `_was`."""
    return now.join(was.select(*on, pl.exclude(on).name.suffix("_was")), on=on)


def differs(name: str) -> pl.Expr:
    return pl.col(name).ne_missing(pl.col(f"{name}_was"))


def among(column: str, values: pl.Series) -> pl.Expr:
    return pl.col(column).is_in(values.implode())


def versions(
    subject: str,
    key: pl.Expr,
    pairs: pl.DataFrame,
    columns: Iterable[str],
    until_run: pl.Expr,
    as_json: Collection[str] = (),
) -> pl.DataFrame:
    """Rows of the table `version`, from `side_by_side` rows. `as_json` names the columns that hold JSON text."""

    def old(name: str) -> pl.Expr:
        value = pl.col(f"{name}_was")
        return pl.when(differs(name)).then(value if name in as_json else encoded(value))

    was = json_object({name: old(name) for name in columns})
    rows = pairs.with_columns(subject=pl.lit(subject), key=key.cast(pl.String), until_run=until_run, was=was)
    return rows.select("subject", "key", "until_run", "was").filter(pl.col("was") != "{}")


def appending(table: str, rows: pl.DataFrame) -> Rewrite:
    return Rewrite(table, rows.clear(), rows)


def set_changes(table: str, now: pl.DataFrame, stored: pl.DataFrame) -> Rewrite:
    delete, insert = (
        one.join(other, on=now.columns, how="anti", nulls_equal=True) for one, other in ((stored, now), (now, stored))
    )
    return Rewrite(table, delete, insert)


def in_one_chunk(frame: pl.DataFrame) -> pl.DataFrame:
    """It empties `frame` a column at a time, so that only one is there twice."""
    return pl.DataFrame([frame.drop_in_place(name).rechunk() for name in frame.columns])
