"""A new clinic's id, derived from what it is, so that two new databases agree."""

import polars as pl

from oneclinic.model.digests import row_digests

ID_DIGITS = 24
NUL = "\0"


def derive_ids(normalized: pl.DataFrame, cluster: pl.Series, taken: pl.Series | None = None) -> pl.Series:
    """The id of each row's cluster. No id is in `taken`, and neither row order nor cluster labels matter.

    The id is a digest of the NPI, else of name, street and ZIP. While that is taken, the site is added,
    then the specialty, then a counter.
    """
    waiting = _seeds(normalized.with_columns(cluster=cluster))
    used = pl.Series("clinic_id", [], pl.String) if taken is None else taken
    issued = [pl.DataFrame(schema={"cluster": cluster.dtype, "clinic_id": pl.String})]
    parts = [pl.col("seed"), pl.col("site"), pl.col("specialty")]
    attempt = 0
    while len(waiting):
        attempt += 1
        # Rows that still collide count on from one another, so that a thousand twins need one more round.
        counter = pl.int_range(pl.len()).over(parts) + (attempt - len(parts))
        text = _joined(*parts[:attempt]) if attempt <= len(parts) else _joined(*parts, counter.cast(pl.String))
        ids = row_digests(waiting.select(text), pl.first(), digits=ID_DIGITS).alias("clinic_id")
        free = ids.is_first_distinct() & ~ids.is_in(used.implode())
        issued.append(waiting.select("cluster", ids).filter(free))
        used = pl.concat([used, ids.filter(free)])
        waiting = waiting.filter(~free)
    rows = cluster.alias("cluster").to_frame()
    return rows.join(pl.concat(issued), on="cluster", how="left", maintain_order="left")["clinic_id"]


def _joined(*parts: str | pl.Expr) -> pl.Expr:
    columns = [pl.col(part) if isinstance(part, str) else part for part in parts]
    return pl.concat_str([column.fill_null("") for column in columns], separator=NUL)


def _seeds(listings: pl.DataFrame) -> pl.DataFrame:
    """One row per cluster. Where clusters share a seed, the order says which has the first claim."""
    place = _joined("name_key", "street_key", "zip5")
    seeds = (
        listings.lazy()
        .select(
            "cluster",
            "npi_key",
            place=place,
            full_place=pl.when(pl.col("street_key").is_not_null() & pl.col("zip5").is_not_null()).then(place),
            site=pl.when(pl.col("street_key").is_not_null()).then(_joined("street_key", "unit", "zip5")),
            specialty=pl.col("specialties").list.first(),
            listing=_joined("feed", "source_id"),
        )
        .group_by("cluster")
        .agg(pl.all().min())
        .select("cluster", "site", "specialty", "listing", seed=pl.coalesce("npi_key", "full_place", "place"))
        .collect()
    )
    shared = seeds["seed"].is_duplicated()
    return pl.concat([seeds.filter(~shared), seeds.filter(shared).sort("site", "specialty", "listing")])
