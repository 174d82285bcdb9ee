"""Which listings stand behind each value of a record, and by what rule."""

import json
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import polars as pl

from oneclinic.canonical.votes import agreeing, spread, winners


class Choice(NamedTuple):
    values: pl.DataFrame  # for the clinics that have one: `clinic`, the record's columns, and the `row` and `rule`
    supporters: pl.Series  # the rows that give those values, in any order

    @classmethod
    def of_vote(cls, rows: pl.DataFrame, contested: pl.DataFrame, *columns: str) -> "Choice":
        chosen = winners(contested)
        return cls(chosen.select("clinic", *columns, "row", "rule"), agreeing(rows, chosen))


def lineage(listings: pl.DataFrame, clinics: pl.Series, choices: Mapping[str, Choice]) -> pl.Series:
    """JSON for each of `clinics`. `listings` have their `source` as JSON, and every clinic has the first field.

    `also` gives the other supporters by their positions among the sources: their names would double a clinic's size.
    """
    unclosed = listings["source"].str.strip_suffix("}")
    starts = np.flatnonzero(listings["position"].to_numpy() == 0)
    weights = listings["position"].hash().to_numpy()
    pieces: list[pl.Expr] = []
    for field, (values, supporters) in choices.items():
        if values.is_empty():
            continue
        is_other = np.zeros(len(listings), bool)
        is_other[supporters.to_numpy()] = True
        is_other[values["row"].to_numpy()] = False
        origins = spread(values.select("clinic", "row", "rule"), clinics)
        # Few entries differ in what follows the source, so each such ending is written once.
        kinds = origins["rule"].hash().to_numpy() + np.add.reduceat(weights * is_other, starts)
        kind = pl.Series(kinds).set(origins["row"].is_null(), None)
        key = pl.lit(("," if pieces else "{") + json.dumps(field) + ":")
        pieces += [
            pl.when(kind.is_not_null()).then(key) if kind.has_nulls() else key,
            pl.lit(unclosed.gather(origins["row"])),
            pl.lit(_endings(kind, origins["rule"], is_other, starts)),
        ]
    return pl.select(lineage=pl.concat_str(*pieces, pl.lit("}"), ignore_nulls=True)).to_series()


def _endings(kinds: pl.Series, rules: pl.Series, is_other: np.ndarray, starts: np.ndarray) -> pl.Series:
    endings: dict[int, str] = {}
    bounds = np.append(starts, len(is_other))
    for clinic in kinds.arg_unique():
        if (kind := kinds[clinic]) is not None:
            also = np.flatnonzero(is_other[bounds[clinic] : bounds[clinic + 1]]).tolist()
            members = {"rule": rules[clinic]} | ({"also": also} if also else {})
            endings[kind] = "," + json.dumps(members, separators=(",", ":"))[1:]
    return kinds.replace_strict(
        pl.Series(list(endings), dtype=pl.UInt64), pl.Series(list(endings.values())), default=None
    )
