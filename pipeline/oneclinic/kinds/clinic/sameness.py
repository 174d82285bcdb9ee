"""Whether a listing describes the clinic that another did on an earlier day."""

import polars as pl

from oneclinic.model.listings import IS_CLOSED
from oneclinic.model.sameness import (
    IN_OTHER_TOWN,
    NAME,
    NPI,
    PHONE,
    SAME_DOOR,
    SAME_NAME,
    SAME_NPI,
    SAME_PHONE,
    SAME_STREET,
    SAME_ZIP,
    STREET,
    same_value,
)


def likeness(pairs: pl.DataFrame, everyone: pl.DataFrame | None) -> pl.Series:
    """What several sites among `everyone` have, as a chain has its name, does not show that a clinic has moved."""

    def points(
        fact: str, agreeing: pl.Expr | float, differing: pl.Expr | float, value: pl.Expr | None = None
    ) -> pl.Expr:
        counts = pl.col(fact)
        if value is not None and everyone is not None:
            counts = counts & ~(value.is_in(_of_chains(value, pairs, everyone)) & ~pl.col("door")).fill_null(False)
        return pl.when(counts).then(agreeing).when(~pl.col(fact)).then(-differing).otherwise(0.0)

    pairs = pairs.with_columns(name=SAME_NAME, door=SAME_DOOR, phone=SAME_PHONE, npi=SAME_NPI)
    # Whoever opens under another name where a clinic has closed is its successor.
    succeeds = pl.col("standing_was").eq_missing("closed") & ~IS_CLOSED & pl.col("npi").ne_missing(True)
    return pairs.select(
        points("name", 1 + same_value("name_key") / 2, 1 + 2.0 * succeeds, NAME)
        + points("door", 1, 1)
        + points("phone", 1, 1, PHONE)
        + points("npi", 1, 2, NPI)
        # Where a chain's site has left and one has come in the same ZIP, an id that lasts tips the scale.
        + (same_value("name_key") & SAME_ZIP & ~SAME_STREET).fill_null(False) / 4
        - 2 * (IN_OTHER_TOWN & ~pl.col("phone").fill_null(False) & ~pl.col("door").fill_null(True))
    ).to_series()


def _of_chains(value: pl.Expr, pairs: pl.DataFrame, everyone: pl.DataFrame) -> pl.Series:
    asked = pairs.filter(~pl.col("door")).select(value).to_series()
    if asked.is_empty():
        return asked.implode()
    sites = (
        everyone.select(value=value, site=STREET).filter(pl.col("value").is_in(asked.implode())).drop_nulls().unique()
    )
    return sites.filter(pl.col("value").is_duplicated())["value"].implode()
