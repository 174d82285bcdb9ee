"""A run's rows beside the stored ones, and what it writes to a table, JSON included."""

import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

import polars as pl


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


def first_that_holds(conditions: Mapping[str, pl.Expr]) -> pl.Expr:
    """The key of the first condition that is true of a row, or null."""
    return pl.coalesce(pl.when(holds).then(pl.lit(key)) for key, holds in conditions.items())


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


# Polars encodes values as JSON, but cannot nest JSON text or leave a member out. Hence these three.
def encoded(value: pl.Expr) -> pl.Expr:
    """Any value as JSON. A null becomes `null`."""
    return pl.struct(value.alias("")).struct.json_encode().str.strip_prefix('{"":').str.strip_suffix("}")


def json_object(members: Mapping[str, pl.Expr]) -> pl.Expr:
    """The values are JSON already. A member whose value is null is left out."""
    named = (f"{json.dumps(name)}:" + value for name, value in members.items())
    return "{" + pl.concat_str(named, separator=",", ignore_nulls=True) + "}"


def json_array(items: pl.Expr) -> pl.Expr:
    """`items` is a list of JSON texts."""
    return "[" + items.list.join(",") + "]"


def compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
