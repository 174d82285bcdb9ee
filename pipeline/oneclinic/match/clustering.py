"""Joining listings into groups, best pair first, where two groups that meet may refuse each other."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
import polars as pl

from oneclinic.match.arrays import Array, Flags, Rows


class BestFirst(ABC):
    """`a` and `b` are the ends of the edges. Rows of one `kind` are alike to `meet`, so one stands for them all."""

    def __init__(self, a: Rows, b: Rows, kind: Array) -> None:
        self.a, self.b, self.kind = a, b, kind
        self.label = np.arange(len(kind))
        self.linked = np.zeros(len(a), bool)
        self.refusal = np.zeros(len(a), np.int8)

    @abstractmethod
    def meet(self, edges: Rows, left: Rows, right: Rows, rows: Rows) -> Flags:
        """Whether each edge joins its two groups, whose members are among `rows`."""

    def _members(self, rows: Rows, label: Rows) -> pl.DataFrame:
        members = pl.DataFrame({"label": label[rows], "row": rows, "kind": self.kind[rows]})
        return members.unique(["label", "kind"], keep="first").drop("kind")

    def across(self, left: Rows, right: Rows, rows: Rows) -> tuple[Array, Array, Array]:
        """Each pair of kinds across two groups: the meeting's place, and a row of each side."""
        members = self._members(rows, self.label)
        across = (
            pl.DataFrame({"left": left, "right": right})
            .with_row_index()
            .join(members, left_on="left", right_on="label")
            .join(members, left_on="right", right_on="label")
        )
        return across["index"].to_numpy(), across["row"].to_numpy(), across["row_right"].to_numpy()

    def join_best_first(self, edges: Rows) -> None:
        """Each round takes every pair that is the best left to both its groups: the result of one at a time."""
        rows = np.arange(len(self.label))
        rank = np.zeros(len(self.label), np.int64)
        renamed = np.arange(len(self.label))
        while len(edges):
            left, right = self.label[self.a[edges]], self.label[self.b[edges]]
            order = np.arange(len(edges))
            rank[left], rank[right] = len(edges), len(edges)
            np.minimum.at(rank, left, order)
            np.minimum.at(rank, right, order)
            taken = (rank[left] == order) & (rank[right] == order)
            rows = rows[np.isin(self.label[rows], np.concatenate([left, right]), kind="table")]
            accepted = self.meet(edges[taken], left[taken], right[taken], rows)
            renamed[right[taken][accepted]] = left[taken][accepted]
            self.label[rows] = renamed[self.label[rows]]
            edges = edges[~taken & (renamed[left] != renamed[right])]


@dataclass(frozen=True)
class Clustering:
    label: Rows  # for each row
    linked: Flags  # for each pair: it joined two groups, or is a merging key inside one
    refusal: Array  # for each pair: the veto between their groups, where one stopped it
