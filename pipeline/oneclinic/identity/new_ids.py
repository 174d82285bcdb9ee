"""A new entity's id, derived from what it is, so that two new databases agree."""

from collections.abc import Callable, Sequence

import polars as pl

from oneclinic.model.digests import row_digests

ID_DIGITS = 24
NUL = "\0"
_NO_IDS = pl.Series(dtype=pl.String)

# Those columns of `id_seeds`, and `cluster`, for the rows whose cluster is not null.
Seeds = Callable[[pl.Series, Sequence[str]], pl.DataFrame]


def derive_ids(normalized: pl.DataFrame, cluster: pl.Series, prefix: str, taken: pl.Series = _NO_IDS) -> pl.Series:
    """The id of each row's cluster, for listings of the kind with that prefix. Neither order nor labels matter.

    The id is a digest of the NPI, else of name, street and ZIP. While that is taken, the site is added,
    then the specialty, then a counter.
    """
    seeds = id_seeds(normalized)
    return ids_from_seeds(
        lambda some, columns: seeds.select(*columns, cluster=some).drop_nulls("cluster"), cluster, prefix, taken
    )


def ids_from_seeds(seeds: Seeds, cluster: pl.Series, prefix: str, taken: pl.Series = _NO_IDS) -> pl.Series:
    """As `derive_ids`, for rows that are not in memory."""

    def are_free(ids: pl.Series) -> pl.Series:
        return ~ids.is_in(taken.implode())

    # Nearly every cluster has a seed of its own, and needs nothing else.
    plain = _least(seeds, cluster, ["seed"])
    plain = plain.select("cluster", _digests(plain, pl.col("seed"), prefix))
    issued = [plain.filter(plain["clinic_id"].is_unique() & are_free(plain["clinic_id"]))]
    others = plain.join(issued[0], on="cluster", how="anti")["cluster"]
    waiting = _least(
        seeds, cluster.set(~cluster.is_in(others.implode()), None), ["seed", "site", "specialty", "listing"]
    )
    waiting, used = waiting.sort("site", "specialty", "listing"), issued[0]["clinic_id"]
    parts, attempt = [pl.col("seed"), pl.col("site"), pl.col("specialty")], 0
    while len(waiting):
        attempt += 1
        # Rows that still collide count on from one another, so that a thousand twins need one more round.
        counter = pl.int_range(pl.len()).over(parts) + (attempt - len(parts))
        text = _joined(*parts[:attempt]) if attempt <= len(parts) else _joined(*parts, counter.cast(pl.String))
        ids = _digests(waiting, text, prefix)
        free = ids.is_first_distinct() & ~ids.is_in(used.filter(used.is_in(ids.implode())).implode()) & are_free(ids)
        issued.append(waiting.select("cluster", ids).filter(free))
        used = pl.concat([used, ids.filter(free)])
        waiting = waiting.filter(~free)
    rows = cluster.alias("cluster").to_frame()
    return rows.join(pl.concat(issued), on="cluster", how="left", maintain_order="left")["clinic_id"]


def _digests(rows: pl.DataFrame, text: pl.Expr, prefix: str) -> pl.Series:
    ids = row_digests(rows.select(prefix + text if prefix else text), pl.first(), digits=ID_DIGITS)
    return (prefix + ids.str.slice(len(prefix)) if prefix else ids).alias("clinic_id")


def _joined(*parts: str | pl.Expr) -> pl.Expr:
    columns = [pl.col(part) if isinstance(part, str) else part for part in parts]
    return pl.concat_str([column.fill_null("") for column in columns], separator=NUL)


def id_seeds(normalized: pl.DataFrame) -> pl.DataFrame:
    """For each listing. A cluster takes the least of each column."""
    place = _joined("name_key", "street_key", "zip5")
    is_full = pl.col("street_key").is_not_null() & pl.col("zip5").is_not_null()
    rank = pl.when(pl.col("npi_key").is_not_null()).then(pl.lit("1")).when(is_full).then(pl.lit("2"))
    return normalized.select(
        # The first character says how good a seed it is.
        seed=pl.concat_str(rank.otherwise(pl.lit("3")), pl.coalesce("npi_key", place)),
        site=pl.when(pl.col("street_key").is_not_null()).then(_joined("street_key", "unit", "zip5")),
        specialty=pl.col("specialties").list.first(),
        listing=_joined("feed", "source_id"),
    )


def _least(seeds: Seeds, cluster: pl.Series, columns: list[str]) -> pl.DataFrame:
    return seeds(cluster, columns).group_by("cluster").min().with_columns(pl.col("seed").str.slice(1))
