"""A role is at the clinic that it names, or at the one that fits at its door. In doubt it is only an address.

The answer depends on nothing but the roles and clinics that share its `door`, an exact key made from the street.
"""

from collections.abc import Collection
from enum import IntEnum

import polars as pl
from rapidfuzz import fuzz
from rapidfuzz.distance import OSA
from rapidfuzz.process import cpdist

from oneclinic.model.changes import first_that_holds
from oneclinic.model.entities import DOOR
from oneclinic.vocabulary.gazetteer import town_key
from oneclinic.vocabulary.specialties import UNSPECIFIED, Vocabulary
from oneclinic.vocabulary.text import per_distinct

# Feeds leave out a direction or a street's type, and disagree on the ZIP, so the key has none of those.
_HOUSE_AND_ROAD = r"^(?:URB [^,]*, )?([A-Z]{0,2}[0-9][^ -]*)\S* (?:[NSEW]{1,2} )?(\S+)"
_PARTS = pl.col("street").str.extract_groups(_HOUSE_AND_ROAD).struct
DOOR_KEY = pl.concat_str(_PARTS.field("1"), _PARTS.field("2"), "state", separator=" ").alias("door")

# Families in which nobody sees patients unless it is their own.
_NO_PRACTICES = frozenset({"pharmacy", "supplies", "laboratory", "imaging", "transport"})
# These rent rooms beside a hospital far more often than they work for it.
_NOT_OF_HOSPITALS = frozenset({"dental", "chiropractic", "complementary"})

# A building with more known clinics than this likely has others of the same specialty that no feed lists.
MOST_TENANTS = 6
_SHORTEST_WITH_TYPO = 10
_SEVERAL = "several clinics at that address fit"

_IMPUTED = ("street", "unit", "organization_key", "organization_npi", "phone")
_PLACE = ("door", "has_street", "city", "zip", *_IMPUTED, "specialty_ids")
_FIT, _SAME_SUITE, _SAME_PHONE = pl.col("fit"), pl.col("same_suite"), pl.col("same_phone")
_NAMES_ANOTHER = pl.col("organization_key").is_not_null()


class SpecialtyFit(IntEnum):
    NONE = 0
    FAMILY = 1  # a pediatrician at a family practice
    ANY = 2  # the clinic may have any specialty, as a hospital does, or the practitioner's is unknown
    SAME = 3  # or the one includes the other


def attach(roles: pl.DataFrame, doors: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """The roles with their `clinic_id` and `reason`. With one of a person's roles at a door, all must be there."""
    met = _with_imputed(roles.filter(pl.col("door").is_in(doors["door"].implode())))
    places = met.group_by(_PLACE).agg("listing_key").with_row_index("place")
    verdicts = _verdicts(_with_evidence(in_one_building(places.drop("listing_key"), doors), vocabulary))
    verdicts = places.select("place", "listing_key").join(verdicts, on="place").explode("listing_key").drop("place")
    nowhere = pl.when(DOOR_KEY.is_null() & pl.col("clinic_id").is_null()).then(pl.lit("it has no street address"))
    return (
        roles.drop("clinic_id", "reason", strict=False)
        .join(verdicts, on="listing_key", how="left")
        .with_columns(reason=pl.coalesce(nowhere, "reason", pl.lit("no clinic is at that address")))
    )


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


def fit_of(role: Collection[str], clinic: Collection[str], vocabulary: Vocabulary) -> SpecialtyFit:
    stated = set(clinic) - {UNSPECIFIED}
    if stated.intersection(vocabulary.with_narrower(role)) or set(role).intersection(vocabulary.with_narrower(stated)):
        return SpecialtyFit.SAME
    own, there = ({vocabulary.specialties[id_].family for id_ in ids} for ids in (role, stated))
    is_hospital = "hospital" in there and own.isdisjoint(_NOT_OF_HOSPITALS)
    if there <= {None} or "multi_specialty" in stated or is_hospital or (not role and not there <= _NO_PRACTICES):
        return SpecialtyFit.ANY
    # A health center may have a dentist, whatever else it is listed under.
    return SpecialtyFit.FAMILY if own & there or None in there else SpecialtyFit.NONE


def fits(pairs: pl.DataFrame, vocabulary: Vocabulary) -> pl.Series:
    """Of each `specialty_ids` with its `specialty_ids_there`. An id that the vocabulary has lost says nothing."""

    def known(ids: str) -> list[str]:
        return [id_ for id_ in ids.split() if id_ in vocabulary.specialties]

    both = pairs.select(pl.col("specialty_ids", "specialty_ids_there").list.join(" "))
    distinct = both.unique()
    found = [fit_of(known(role), known(clinic), vocabulary).value for role, clinic in distinct.iter_rows()]
    distinct = distinct.with_columns(fit=pl.Series(found, dtype=pl.Int32))
    return both.join(distinct, on=both.columns, maintain_order="left")["fit"]


def _with_imputed(roles: pl.DataFrame) -> pl.DataFrame:
    """What one feed leaves out, another may say of the same person at the same door."""
    roles = roles.with_columns(pl.when(DOOR_KEY.is_not_null()).then("street"))  # a PO box is none
    imputed = (pl.col(name).fill_null(sole(pl.col(name)).over("practitioner_id", "door")) for name in _IMPUTED)
    return roles.with_columns(*imputed, has_street=pl.col("street").is_not_null())


def _with_evidence(pairs: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    pairs = pairs.with_row_index("pair")
    names = pairs.select("pair", "organization_key", "name_keys").drop_nulls().explode("name_keys")
    said, known = names["organization_key"].to_list(), names["name_keys"].to_list()
    is_part = pl.Series(cpdist(said, known, scorer=fuzz.token_set_ratio, score_cutoff=100) == 100)
    has_typo = pl.Series(cpdist(said, known, scorer=OSA.distance, score_cutoff=1) <= 1)
    alike = names["pair"].filter(is_part | (has_typo & (names["name_keys"].str.len_chars() >= _SHORTEST_WITH_TYPO)))
    suite, phone = pl.col("suite"), pl.col("phone")
    evidence = {
        "same_npi": pl.col("npis").list.contains(pl.col("organization_npi")),
        "same_name": pl.col("name_keys").list.contains(pl.col("organization_key")),
        "like_name": pl.col("pair").is_in(alike.implode()),
        "same_suite": suite == pl.col("suite_there"),
        "other_suite": suite != pl.col("suite_there"),
        "same_phone": pl.col("phones").list.contains(phone),
        "other_phone": phone.is_not_null() & (pl.col("phones").list.len() > 0) & ~pl.col("phones").list.contains(phone),
    }
    return pairs.with_columns(
        fits(pairs, vocabulary), **{name: is_so.fill_null(False) for name, is_so in evidence.items()}
    )


def _in_place(condition: pl.Expr) -> pl.Expr:
    return condition.sum().over("place")


def _verdicts(pairs: pl.DataFrame) -> pl.DataFrame:
    """For each `place`, the `clinic_id` and `reason`."""
    # A hospital's tenant may share its name and switchboard, but has a suite.
    is_tenant = (_FIT == SpecialtyFit.ANY) & pl.col("suite").is_not_null() & pl.col("suite_there").is_null()
    may_be = (_FIT > SpecialtyFit.NONE) & ~pl.col("other_suite") & ~(is_tenant & (_in_place(pl.col("is_main")) > 1))
    # A clinic's other addresses are mostly former ones, where someone else may be now.
    pairs = pairs.with_columns(
        fits=may_be & pl.col("is_main") & pl.col("has_street"), tenants=_in_place(pl.col("is_main"))
    )
    fitting, tenants, other_phone = pl.col("fits"), pl.col("tenants"), pl.col("other_phone")
    # Where a building shows no sign of other tenants, a legal name or a direct line is likelier than one of them.
    doubts = _NAMES_ANOTHER.cast(pl.Int8) + other_phone.cast(pl.Int8)
    has_building = (tenants == 1) & pl.col("suite").is_null() & pl.col("suite_there").is_null()
    is_alone = has_building & (doubts <= (_FIT == SpecialtyFit.SAME).cast(pl.Int8))
    rivals = _in_place(fitting & (_FIT >= SpecialtyFit.ANY))
    is_only_fit = (_FIT == SpecialtyFit.SAME) & (rivals == 1) & (doubts == 0) & (tenants <= MOST_TENANTS)
    grounds = {
        "it gives the clinic's NPI": pl.col("same_npi"),
        "it names the clinic": pl.col("same_name"),
        "it gives a name like the clinic's": pl.col("like_name") & may_be,
        "a fitting clinic has that suite": fitting & _SAME_SUITE,
        "a fitting clinic at that address has its phone": fitting & _SAME_PHONE,
        "one fitting clinic is at that address": fitting & (is_alone | is_only_fit),
    }
    by_npi, by_name, by_likeness, *_ = grounds.values()
    merits = (by_npi | by_name, by_npi & by_name, by_npi | by_name | by_likeness, _SAME_SUITE, _SAME_PHONE, _FIT)
    pairs = pairs.with_columns(
        reason=first_that_holds(grounds),
        score=pl.sum_horizontal(merit.cast(pl.Int32) * 4**rank for rank, merit in enumerate(reversed(merits))),
        doubt=pl.when(_in_place(fitting) == 0)
        .then(pl.lit("no clinic at that address fits"))
        .when(_NAMES_ANOTHER)
        .then(pl.lit("it names another organization"))
        .when(rivals > 1)
        .then(pl.lit(_SEVERAL))
        .otherwise(pl.lit("it may be another tenant of the building")),
    )
    best = pairs.drop_nulls("reason").filter(pl.col("score") == pl.col("score").max().over("place"))
    is_clear = pl.col("clinic_id").n_unique() == 1
    chosen = best.group_by("place").agg(
        pl.when(is_clear).then(pl.col("clinic_id").first()),
        pl.when(is_clear).then(pl.col("reason").min()).otherwise(pl.lit(_SEVERAL)),
    )
    doubted = pairs.select("place", "doubt").unique("place").join(chosen, on="place", how="left")
    return doubted.select("place", "clinic_id", pl.coalesce("reason", "doubt"))
