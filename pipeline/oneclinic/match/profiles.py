"""Listings as arrays of codes and counts."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import polars as pl

from oneclinic.match.arrays import Array, Rows, spans


@dataclass(frozen=True)
class Profiles:
    """A code is equal where the values are, and zero where the value is unknown."""

    columns: dict[str, Array]  # one entry per listing; `other_names` says how many each has
    names: dict[str, Array] = field(default_factory=dict)  # each listing's main name; then all the other names
    texts: dict[str, pl.Series] = field(default_factory=dict)  # for similarity measures and order; one per name

    def __len__(self) -> int:
        return len(self.columns["other_names"])

    def __getitem__(self, column: str) -> Array:
        return self.columns[column] if column in self.columns else self.names[column][: len(self)]

    @cached_property
    def _first_other_name(self) -> Rows:
        counts = self["other_names"]
        return np.asarray(len(counts) + np.cumsum(counts, dtype=np.int64) - counts)

    def other_names(self, rows: Rows) -> tuple[Rows, Rows]:
        """For each other name of these listings: its listing's place among `rows`, and its row in `names`."""
        return spans(self._first_other_name[rows], self["other_names"][rows])

    def take(self, rows: Rows) -> "Profiles":
        names = np.concatenate([rows, self.other_names(rows)[1]])
        places = pl.Series(names, dtype=pl.UInt32)
        return Profiles(
            {name: column.take(rows, axis=0) for name, column in self.columns.items()},
            {name: column.take(names, axis=0) for name, column in self.names.items()},
            {name: column.gather(places) for name, column in self.texts.items()},
        )

    def only(self, wanted: Collection[str]) -> "Profiles":
        return Profiles(
            {name: column for name, column in self.columns.items() if name in wanted or name == "other_names"},
            {name: column for name, column in self.names.items() if name in wanted},
        )

    def with_columns(self, columns: Mapping[str, Array]) -> "Profiles":
        return Profiles({**self.columns, **columns}, self.names, self.texts)

    def beside(self, more: "Profiles") -> "Profiles":
        return Profiles(self.columns | more.columns, self.names | more.names, self.texts | more.texts)

    def in_order(self) -> "Profiles":
        """By ZIP and name. Whatever depends on the order of two listings is then the same in any part."""
        texts = (self.texts[name].head(len(self)) for name in ("name", "source_id"))
        keys = pl.DataFrame([pl.Series("zip", self["zip"]), pl.Series("feed", self["feed"]), *texts])
        order = keys.select(pl.arg_sort_by("zip", "name", "feed", "source_id")).to_series()
        return self.take(order.to_numpy().astype(np.int64))


def joined(parts: Sequence[Profiles]) -> Profiles:
    """One after another."""
    first = parts[0]
    if len(parts) == 1:
        return first
    pieces = [(part, slice(len(part))) for part in parts] + [(part, slice(len(part), None)) for part in parts]
    return Profiles(
        {name: np.concatenate([part.columns[name] for part in parts]) for name in first.columns},
        {name: np.concatenate([part.names[name][rows] for part, rows in pieces]) for name in first.names},
        {name: pl.concat([part.texts[name][rows] for part, rows in pieces], rechunk=True) for name in first.texts},
    )
