"""A new clinic's id, derived from what it is, so that two new databases agree."""

from collections.abc import Callable, Sequence
from functools import partial

import polars as pl

from oneclinic.model.digests import row_digests

ID_DIGITS = 24
NUL = "\0"
_ROWS_AT_ONCE = 500_000

# Which of some ids have been issued before.
Taken = Callable[[pl.Series], pl.Series]


def derive_ids(normalized: pl.DataFrame, cluster: pl.Series, is_taken: Taken | None = None) -> pl.Series:
    """The id of each row's cluster. Neither row order nor cluster labels matter.

    The id is a digest of the NPI, else of name, street and ZIP. While that is taken, the site is added,
    then the specialty, then a counter.
    """
    parts = [partial(id_seeds, part) for part in normalized.iter_slices(_ROWS_AT_ONCE)]
    return ids_from_seeds(parts or [partial(id_seeds, normalized)], cluster, is_taken)


def ids_from_seeds(
    seeds: Sequence[Callable[[], pl.DataFrame]], cluster: pl.Series, is_taken: Taken | None = None
) -> pl.Series:
    """As `derive_ids`, where `seeds` give the rows' `id_seeds` part by part."""
    waiting = _of_clusters(seeds, cluster)
    used = pl.Series("clinic_id", [], pl.String)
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
        if is_taken:
            free &= ~is_taken(ids)
        issued.append(waiting.select("cluster", ids).filter(free))
        used = pl.concat([used, ids.filter(free)])
        waiting = waiting.filter(~free)
    rows = cluster.alias("cluster").to_frame()
    return rows.join(pl.concat(issued), on="cluster", how="left", maintain_order="left")["clinic_id"]


def _joined(*parts: str | pl.Expr) -> pl.Expr:
    columns = [pl.col(part) if isinstance(part, str) else part for part in parts]
    return pl.concat_str([column.fill_null("") for column in columns], separator=NUL)


def id_seeds(normalized: pl.DataFrame) -> pl.DataFrame:
    """For each listing. A cluster takes the least of each column."""
    place = _joined("name_key", "street_key", "zip5")
    is_full = pl.col("street_key").is_not_null() & pl.col("zip5").is_not_null()
    return normalized.select(
        # The first character says how good a seed it is.
        seed=pl.coalesce("1" + pl.col("npi_key"), pl.when(is_full).then(pl.lit("2")).otherwise(pl.lit("3")) + place),
        site=pl.when(pl.col("street_key").is_not_null()).then(_joined("street_key", "unit", "zip5")),
        specialty=pl.col("specialties").list.first(),
        listing=_joined("feed", "source_id"),
    )


def _of_clusters(seeds: Sequence[Callable[[], pl.DataFrame]], cluster: pl.Series) -> pl.DataFrame:
    """One row per cluster. Where clusters share a seed, the order says which has the first claim."""

    def rows(wanted: pl.Series) -> pl.DataFrame:
        found, start = [], 0
        for part in (get() for get in seeds):
            found.append(
                part.with_columns(cluster=cluster.slice(start, len(part))).filter(wanted.slice(start, len(part)))
            )
            start += len(part)
        return pl.concat(found).group_by("cluster").min()

    rounds = len(cluster) // _ROWS_AT_ONCE + 1
    best = pl.concat(rows(cluster % rounds == number) for number in range(rounds))
    best = best.with_columns(pl.col("seed").str.slice(1))
    shared = best["seed"].is_duplicated()
    return pl.concat([best.filter(~shared), best.filter(shared).sort("site", "specialty", "listing")]).drop("listing")
