"""The one rule across nights: it continues listings, recalls ids, bounds closures and wakes decisions."""

import polars as pl

from oneclinic.kinds import KINDS
from oneclinic.match.families import shipped_families
from oneclinic.model.listings import DETAILS, IS_CLOSED
from oneclinic.model.sameness import (
    COMPARED,
    IN_OTHER_TOWN,
    NAME,
    NPI,
    PHONE,
    SAME_NPI,
    SAME_PHONE,
    SAME_ZIP,
    STREET,
    ZIP,
    Sameness,
    are_alike,
    same_value,
    shares,
)

_BANNER_NAMES = 10
_OTHER_KIND = -9.0
_UNIT = pl.col("unit").fill_null("")
_KIND = pl.col("kind")
_IS_NO_SITE = _KIND.is_in([kind.name for kind in KINDS if not kind.is_site])


def _likeness(pairs: pl.DataFrame, everyone: pl.DataFrame | None) -> pl.Series:
    """What agrees less what differs. A rename, a move or a new number alone leaves it above zero."""
    found = pl.repeat(_OTHER_KIND, len(pairs), eager=True)
    for kind in KINDS:
        are_both = (pairs["kind"] == kind.name) & (pairs["kind_was"] == kind.name)
        if are_both.any():
            found.scatter(are_both.arg_true(), kind.likeness(pairs.filter(are_both), everyone))
    return found


def _emptied(column: str) -> pl.Expr:
    return pl.col(column).is_null() & pl.col(f"{column}_was").is_not_null()


def _emptied_list(column: str) -> pl.Expr:
    return (pl.col(column).list.len() == 0) & (pl.col(f"{column}_was").list.len() > 0)


def _replaced(column: str) -> pl.Expr:
    return ~same_value(column) & ~pl.struct(column, f"{column}_was").map_batches(are_alike, pl.Boolean)


def _are_unrelated(specialties: pl.Series) -> pl.Series:
    now, was = map(shipped_families, specialties.struct.unnest())
    return pl.Series((now != 0) & (was != 0) & (now & was == 0))


SAMENESS = Sameness(
    kinds=KINDS,
    compared=COMPARED,
    likeness=_likeness,
    own_key=(NAME, STREET.fill_null(""), _UNIT, ZIP.fill_null("")),
    # A chain shares its name, phone and NPI, and an office park its street and switchboard,
    # so each of these counts only where nobody else has it. A clinic's own people are not rivals for its door.
    keys=[
        (NPI, STREET, _UNIT),
        (NAME, STREET, ZIP),
        (PHONE, STREET, _UNIT, _KIND),
        (NPI, NAME),
        (NPI, PHONE),
        (NAME, PHONE),
        (NAME, ZIP),
        # A site's NPI may be its whole chain's.
        (pl.when(_IS_NO_SITE).then(NPI),),
    ],
    weak_keys=[(STREET, _UNIT, ZIP, _KIND)],
    identifier="npi_key",
    neighbours={"zip5": "zip5", "npi": "npi_key"},
    trace=pl.coalesce(pl.concat_str("street", pl.col("zip").fill_null(""), separator="\0"), "npi", "phone"),
    placed=pl.col("street").is_not_null(),
    lost_place=_emptied("street") & ~IN_OTHER_TOWN,
    place_fields=("street", "street2", "city", "state", "zip", "phone", "npi", "specialty"),
    other_fields=("other_names", "plans", "description", *DETAILS),
    closed=IS_CLOSED,
    ended=~pl.col("in_network"),
    # A few of these a night are renames and moves. Many are a redesigned page or a shifted column.
    garbled={
        # A banner such as a chain's own name is like each name that it replaces.
        "its name is replaced": _replaced("name_key")
        | (pl.col("name_key_was").n_unique().over("name_key") > _BANNER_NAMES),
        **{damage: test for kind in KINDS for damage, test in kind.garbled.items()},
        "its street is lost or replaced": _emptied("street_key") | _replaced("street_key"),
        "its city, state or ZIP is lost or replaced": pl.any_horizontal(
            *map(_emptied, ("city_key", "state_code", "zip5")),
            _replaced("city_key"),
            ~same_value("state_code"),
            ~SAME_ZIP,
        ),
        "its phone is lost or replaced": _emptied_list("phones") | ~SAME_PHONE,
        "its NPI is lost or replaced": _emptied("npi_key") | ~SAME_NPI,
        "its specialty is lost": _emptied("specialty") | _emptied_list("specialties"),
        "its plans are lost": pl.col("in_network")
        & (_emptied_list("plans") | (~shares("plans") & (pl.col("plans").list.join("; ") == pl.col("specialty_was")))),
    },
    # One site of a chain may close on the day that another opens.
    mover=pl.when(_IS_NO_SITE).then(NAME),
    other_work=pl.struct("specialties", "specialties_was").map_batches(_are_unrelated, pl.Boolean),
)
