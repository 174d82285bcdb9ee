"""Whether a listing of today is a listing of an earlier day. Both sides are normalized."""

import polars as pl
from rapidfuzz import fuzz, process

from oneclinic.model.changes import side_by_side

ALIKE = 85
COMPARED = ("name_key", "street_key", "unit", "zip5", "phones", "npi_key")

_PHONE = pl.col("phones").list.first()
_UNIT = pl.col("unit").fill_null("")
_NAME, _STREET, _ZIP, _NPI = map(pl.col, ("name_key", "street_key", "zip5", "npi_key"))

SAME_PLACE = [(_NAME, _STREET.fill_null(""), _UNIT, _ZIP.fill_null(""))]
# Strongest first. A chain shares its name, phone and NPI, and an office park its street and switchboard,
# so each of these counts only where nobody else has it.
SAME_CLINIC = [
    (_NPI, _STREET, _UNIT),
    (_NAME, _STREET, _ZIP),
    (_PHONE, _STREET, _UNIT),
    (_NPI, _NAME),
    (_NPI, _PHONE),
    (_NAME, _PHONE),
    (_NAME, _ZIP),
]
_SAME_DOOR = (_STREET, _UNIT, _ZIP)


def alike(column: str) -> pl.Expr:
    """Whether `column` and `column_was` are nearly the same words. Null if either is null."""

    def compare(sides: pl.Series) -> pl.Series:
        now, was = (side.fill_null("").to_list() for side in sides.struct.unnest())
        return pl.Series(process.cpdist(now, was, scorer=fuzz.token_set_ratio) >= ALIKE)

    both = pl.col(column).is_not_null() & pl.col(f"{column}_was").is_not_null()
    return pl.when(both).then(pl.struct(column, f"{column}_was").map_batches(compare, pl.Boolean))


def another_clinic() -> pl.Expr:
    """For a frame from `side_by_side`. A rename, a move or a new number alone leaves it the same clinic."""
    renamed = ~alike("name_key")
    moved = (pl.col("street_key") != pl.col("street_key_was")).fill_null(False)
    phones, phones_was = pl.col("phones").list, pl.col("phones_was")
    new_phone = (phones.len() > 0) & (phones_was.list.len() > 0) & (phones.set_intersection(phones_was).list.len() == 0)
    same_npi = pl.col("npi_key") == pl.col("npi_key_was")
    return pl.when(same_npi.is_null()).then(renamed & (moved | new_phone)).otherwise(~same_npi & (renamed | moved))


def pair_off(now: pl.DataFrame, was: pl.DataFrame, everyone: pl.DataFrame) -> pl.DataFrame:
    """One-to-one pairs (`who`, `who_was`) of the same clinic, for rows that no id ties together.

    `who` says which listing or clinic a row stands for. `everyone` is all of today, and includes `now`.
    """
    found = [pl.DataFrame(schema={"who": now["who"].dtype, "who_was": was["who"].dtype})]
    now, was = now.select("who", *COMPARED), was.select("who", *COMPARED)
    for key in (*SAME_PLACE, *SAME_CLINIC, _SAME_DOOR):
        if now.is_empty() or was.is_empty():
            break
        pairs = side_by_side(_sole_holders(now, key), _sole_holders(was, key), ["key"])
        if len(pairs) and key is not SAME_PLACE[0]:
            rivals = everyone.select("who", key=_text(key)).join(pairs, on="key", how="semi")
            shared = rivals.filter(pl.col("who").n_unique().over("key") > 1)
            pairs = pairs.join(shared, on="key", how="anti").filter(
                pl.col("npi_key").eq(pl.col("npi_key_was")).fill_null(True),
                alike("name_key") if key is _SAME_DOOR else True,
            )
        pairs = pairs.select("who", "who_was").unique()
        pairs = pairs.filter(pl.col("who").is_unique() & pl.col("who_was").is_unique())
        found.append(pairs)
        now = now.join(pairs, on="who", how="anti")
        was = was.join(pairs, left_on="who", right_on="who_was", how="anti")
    return pl.concat(found)


def _text(key: tuple[pl.Expr, ...]) -> pl.Expr:
    return pl.concat_str(key, separator="\0")


def _sole_holders(rows: pl.DataFrame, key: tuple[pl.Expr, ...]) -> pl.DataFrame:
    keyed = rows.with_columns(key=_text(key)).drop_nulls("key")
    return keyed.filter(pl.col("who").n_unique().over("key") == 1)
