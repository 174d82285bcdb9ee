"""What a clinic does, whom it takes, and whether it is licensed."""

import polars as pl

from oneclinic.canonical.votes import (
    CLOSED,
    DATED,
    VOTER,
    gathered,
    ranked,
    winners,
    with_group,
    without_outvoted_closed,
)
from oneclinic.vocabulary.specialties import UNSPECIFIED, Vocabulary


def _claims(listings: pl.DataFrame, column: str, vocabulary: Vocabulary) -> pl.DataFrame:
    rows = listings.select(*VOTER, specialty_ids=column).explode("specialty_ids")
    kinds = [each.id for each in vocabulary.specialties.values() if each.family is None]
    rows = without_outvoted_closed(rows.drop_nulls())
    rows = rows.filter(~DATED | DATED.all().over("clinic")) if rows["dated"].any() else rows
    return with_group(rows, "specialty_ids").with_columns(has_family=~pl.col("specialty_ids").is_in(kinds))


def choose_specialties(listings: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """`specialty_ids` and their labels in `specialties`, with the `row` and `rule` behind the first.

    Feeds decide. The name fills in where they give no more than a facility type, and narrows what they give:
    a dentist named "Pediatric Dentistry" is a children's dentist too.
    """
    id_ = pl.col("specialty_ids")
    stated = _claims(listings, "specialties", vocabulary)
    implied = _claims(listings, "name_specialties", vocabulary)
    narrower = pl.DataFrame(
        [(broad, each) for broad in vocabulary.specialties for each in vocabulary.with_narrower([broad])[1:]],
        schema={"broad": pl.String, "specialty_ids": pl.String},
        orient="row",
    )
    allowed = stated.select("clinic", broad=id_).join(narrower, on="broad").select(pl.struct("clinic", id_).hash())
    implied = implied.filter(
        ~pl.col("clinic").is_in(stated.filter("has_family")["clinic"].implode())
        | pl.col("group").is_in(allowed.to_series().implode())
    )
    claims = pl.concat([stated.with_columns(stated=True), implied.with_columns(stated=False)])
    claims = ranked(claims, id_ != UNSPECIFIED, pl.col("has_family"), pl.col("stated"), pl.col("support"))
    claims = claims.filter(pl.col("group").is_first_distinct())
    claims = claims.filter((id_ != UNSPECIFIED) | pl.col("clinic").is_first_distinct()).with_columns(
        specialties=id_.replace_strict({each.id: each.label for each in vocabulary.specialties.values()})
    )
    rule = pl.when("stated").then(pl.lit("stated by feeds")).otherwise(pl.lit("implied by the name"))
    first = winners(claims).select("row", rule=rule)
    return gathered(claims, "specialties", "specialty_ids").hstack(first)


def unite(listings: pl.DataFrame, column: str, name: str) -> pl.DataFrame:
    """Each clinic's distinct values of a text or list column, sorted, and the first `row` to give one."""
    rows = listings.select("row", "clinic", pl.col(column).alias(name))
    rows = (rows.explode(name) if isinstance(rows.schema[name], pl.List) else rows).drop_nulls()
    rows = rows.filter(pl.struct("clinic", name).is_first_distinct())
    united = gathered(rows.sort("clinic", name), name)
    return united.hstack(winners(rows).select("row", rule=pl.lit("union of listings")))


def choose_licence_statuses(listings: pl.DataFrame) -> pl.DataFrame:
    """`licence_status`, `row` and `rule`.

    One feed's suspension stands although another lists the clinic as open, since few feeds know of suspensions.
    Within a feed, an open listing is the licence that replaced a closed or suspended one.
    """
    is_open = pl.col("standing") == "open"
    rows = listings.select(*VOTER, "standing").drop_nulls()
    rows = rows.filter(is_open | ~is_open.any().over("clinic", "voter"))
    best = winners(ranked(rows, ~CLOSED, ~DATED, ~is_open))
    return best.select("clinic", "row", licence_status="standing", rule=pl.lit("stated by feeds"))
