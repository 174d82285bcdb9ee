"""The exact key by which roles and clinics meet, and whether two that share it are in one building."""

import polars as pl

from oneclinic.model.roles import DOOR
from oneclinic.vocabulary.gazetteer import town_key
from oneclinic.vocabulary.text import per_distinct

# Feeds leave out a direction or a street's type, and disagree on the ZIP, so the key has none of those.
_HOUSE_AND_ROAD = r"^(?:URB [^,]*, )?([A-Z]{0,2}[0-9][^ -]*)\S* (?:[NSEW]{1,2} )?(\S+)"
_PARTS = pl.col("street").str.extract_groups(_HOUSE_AND_ROAD).struct
DOOR_KEY = pl.concat_str(_PARTS.field("1"), _PARTS.field("2"), "state", separator=" ").alias("door")


def doors_of(addresses: pl.DataFrame, name_keys: pl.DataFrame) -> pl.DataFrame:
    """DOOR rows, from clinics' `addresses` with the rest of their records, and each of their `name_key`s."""
    names = name_keys.group_by("clinic_id").agg(name_keys=pl.col("name_key").unique().sort())
    doors = addresses.with_columns(DOOR_KEY).drop_nulls("door").join(names, on="clinic_id")
    return doors.select(DOOR.names()).unique()


def in_one_building(places: pl.DataFrame, doors: pl.DataFrame) -> pl.DataFrame:
    """Each place beside each clinic in its building. The clinic's columns that a place has too end in `_there`."""
    pairs = _comparable(places).join(_comparable(doors), on="door", suffix="_there")
    pairs = pairs.filter((pl.col("zip") == pl.col("zip_there")) | (pl.col("town") == pl.col("town_there")))
    words, others = pl.col("words"), pl.col("words_there")
    shared = words.list.set_intersection(others).list.len()
    return pairs.filter(shared == pl.min_horizontal(words.list.len(), others.list.len()))


def _comparable(addresses: pl.DataFrame) -> pl.DataFrame:
    """A floor or a wing is no `suite`: it holds several tenants."""
    towns = per_distinct(addresses["city"], lambda cities: cities.with_columns(town=town_key(pl.col("city"))))
    return addresses.hstack(towns).with_columns(
        words=pl.col("street").str.extract_all(r"\w+").list.unique(),
        suite=pl.when(~pl.col("unit").str.contains(" ", literal=True)).then("unit"),
    )


def with_doors(roles: pl.DataFrame) -> pl.DataFrame:
    """A role that names its organization but no street may be at the person's one door in that town."""
    roles, door = roles.with_columns(DOOR_KEY), pl.col("door")
    may_borrow = door.is_null() & pl.coalesce("organization_key", "organization_npi").is_not_null()
    if not roles.select(may_borrow.any()).item():
        return roles
    only = sole(door).over("practitioner_id", pl.col("city").str.to_uppercase())
    return roles.with_columns(door.fill_null(pl.when(may_borrow & pl.col("city").is_not_null()).then(only)))


def sole(values: pl.Expr) -> pl.Expr:
    """The one value of a group, or null."""
    return pl.when(values.drop_nulls().n_unique() == 1).then(values.drop_nulls().first())
