"""What the readers of formats with no id per site share: making an id, and joining a site's records."""

from collections.abc import Iterable
from dataclasses import replace

import polars as pl

from oneclinic.model.digests import text_digest
from oneclinic.model.listings import LISTING, TEXT, Snapshot
from oneclinic.vocabulary.words import fold

# Feeds give the territories as countries.
_US_COUNTRIES = frozenset(
    {"US", "USA", "UNITEDSTATES", "UNITEDSTATESOFAMERICA", "840", "PR", "PUERTORICO", "VI", "GU", "AS", "MP", "UM"}
)


def _bare(text: str) -> str:
    return fold(text).replace(" ", "")


def site_digest(*parts: str | None, zip_code: str | None) -> str:
    """The same for a site whatever its case, accents, punctuation, ZIP+4 or lost leading zeros."""
    digits = _bare((zip_code or "").removesuffix(".0"))
    zip5 = digits.zfill(5 if len(digits) <= 5 else 9)[:5]
    return text_digest(_bare("".join(filter(None, parts))), zip5, digits=12)


def is_abroad(country: str | None) -> bool:
    letters = _bare(country or "")
    return bool(letters) and letters not in _US_COUNTRIES


def joined(values: Iterable[str | None]) -> str | None:
    return "; ".join(dict.fromkeys(filter(None, values))) or None


def with_repeats_joined(snapshot: Snapshot) -> Snapshot:
    """One listing for the records that share an id and a name, the same in whatever order they came."""
    listings = snapshot.listings
    shares_id = listings["source_id"].is_duplicated()
    if not shares_id.any():
        return snapshot
    single = [key for key, kind in LISTING.items() if kind == TEXT and key not in ("source_id", "specialty")]
    repeats = (
        listings.filter(shares_id)
        .sort(pl.col("description").str.len_chars(), *single, descending=True, nulls_last=True)
        .group_by("source_id", pl.col("name").str.to_uppercase().str.replace_all(r"\W", "").alias("name_key"))
        .agg(
            pl.col(single).drop_nulls().first(),
            _union(pl.col("other_names", "plans")),
            _union(pl.col("specialty").str.split("; ")),
        )
        .with_columns(pl.col("specialty").list.join("; ").replace("", None))
        .select(LISTING.names())
        .sort("source_id", "name")
    )
    return replace(snapshot, listings=pl.concat([listings.filter(~shares_id), repeats]))


def _union(lists: pl.Expr) -> pl.Expr:
    return lists.list.explode(empty_as_null=False, keep_nulls=False).unique().sort()
