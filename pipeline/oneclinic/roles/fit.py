"""How well a practitioner's specialty suits a clinic's."""

from collections.abc import Collection
from enum import IntEnum

import polars as pl

from oneclinic.vocabulary.specialties import UNSPECIFIED, Vocabulary

# Families in which nobody sees patients unless it is their own.
_NO_PRACTICES = frozenset({"pharmacy", "supplies", "laboratory", "imaging", "transport"})
# These rent rooms beside a hospital far more often than they work for it.
_NOT_OF_HOSPITALS = frozenset({"dental", "chiropractic", "complementary"})


class Fit(IntEnum):
    NONE = 0
    FAMILY = 1  # a pediatrician at a family practice
    ANY = 2  # the clinic may have any specialty, as a hospital does, or the practitioner's is unknown
    SAME = 3  # or the one includes the other


def fit_of(role: Collection[str], clinic: Collection[str], vocabulary: Vocabulary) -> Fit:
    stated = set(clinic) - {UNSPECIFIED}
    if stated.intersection(vocabulary.with_narrower(role)) or set(role).intersection(vocabulary.with_narrower(stated)):
        return Fit.SAME
    own, there = ({vocabulary.specialties[id_].family for id_ in ids} for ids in (role, stated))
    is_hospital = "hospital" in there and own.isdisjoint(_NOT_OF_HOSPITALS)
    if there <= {None} or "multi_specialty" in stated or is_hospital or (not role and not there <= _NO_PRACTICES):
        return Fit.ANY
    # A health center may have a dentist, whatever else it is listed under.
    return Fit.FAMILY if own & there or None in there else Fit.NONE


def fits(pairs: pl.DataFrame, vocabulary: Vocabulary) -> pl.Series:
    """Of each `specialty_ids` with its `specialty_ids_there`. An id that the vocabulary has lost says nothing."""

    def known(ids: str) -> list[str]:
        return [id_ for id_ in ids.split() if id_ in vocabulary.specialties]

    both = pairs.select(pl.col("specialty_ids", "specialty_ids_there").list.join(" "))
    distinct = both.unique()
    found = [fit_of(known(role), known(clinic), vocabulary).value for role, clinic in distinct.iter_rows()]
    distinct = distinct.with_columns(fit=pl.Series(found, dtype=pl.Int32))
    return both.join(distinct, on=both.columns, maintain_order="left")["fit"]
