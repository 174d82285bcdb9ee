"""How widely a word, name, phone or NPI is used. It counts sites, not rows, so more feeds make nothing commoner."""

from collections.abc import Mapping, Sequence

import polars as pl

_SCHEMA = pl.Schema({"value": pl.String(), "sites": pl.UInt32(), "is_chain": pl.Boolean()})

# value -> [sites, is_chain]
Remembered = Mapping[str, Sequence[int]]


def count_sites_of(uses: pl.DataFrame, remembered: Remembered) -> pl.DataFrame:
    """For each `value` used at several sites: at how many, and whether any one feed lists it at more than one.

    `uses` has `value`, `site` and `feed`. `remembered` has a whole directory's counts, when `uses` is a part of it.
    """
    uses = uses.drop_nulls(["value", "site"])
    sites = uses.unique(["value", "site"]).group_by("value").len("sites").filter(pl.col("sites") > 1)
    several = uses.join(sites, on="value", how="semi").unique()
    chains = several.group_by("value", "feed").len().filter(pl.col("len") > 1)["value"]
    counted = sites.with_columns(is_chain=pl.col("value").is_in(chains.implode()))
    known = pl.DataFrame([(value, n, bool(chain)) for value, (n, chain) in remembered.items()], _SCHEMA, orient="row")
    return pl.concat([counted, known]).group_by("value").max()


def worth_remembering(counts: pl.DataFrame) -> dict[str, list[int]]:
    common = counts.filter(pl.col("is_chain") | (pl.col("sites") > 2)).sort("value")
    return {value: [sites, int(is_chain)] for value, sites, is_chain in common.iter_rows()}
