"""Tonight's rows beside the stored ones, and what a run writes to a table."""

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
