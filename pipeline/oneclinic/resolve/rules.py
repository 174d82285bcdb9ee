"""What is settled before any score: vetoes, and the exact keys that merge."""

from enum import IntEnum

import numpy as np
import polars as pl

from oneclinic.resolve.arrays import Array, Flags, Rows, combined
from oneclinic.resolve.profiles import Profiles, Sides
from oneclinic.resolve.similarity import similarity


class Rule(IntEnum):
    """Below zero keeps a pair apart, above zero merges it, and the larger goes first."""

    SEPARATED = -4
    EXCLUDED_FAMILIES = -3
    NPI_AT_TWO_SITES = -2
    DIFFERENT_NPIS = -1
    NONE = 0
    NPI_MOVED = 1
    NPI_NO_STREET = 2
    NAME_AND_DOOR = 3
    NPI_AND_STREET = 4
    MERGED = 5


REASONS = {
    Rule.SEPARATED: "a reviewer separated them",
    Rule.EXCLUDED_FAMILIES: "their specialties exclude each other, and they share no NPI",
    Rule.NPI_AT_TWO_SITES: "one NPI at two streets, and nothing shows that the clinic moved",
    Rule.DIFFERENT_NPIS: "they have different NPIs",
    Rule.NPI_MOVED: "the same NPI and the same name or phone, and no feed lists that NPI at several streets",
    Rule.NPI_NO_STREET: "the same NPI, and one has no street",
    Rule.NAME_AND_DOOR: "the same name, street, unit and ZIP",
    Rule.NPI_AND_STREET: "the same NPI at the same street",
    Rule.MERGED: "a reviewer merged them",
}

_SAME_ROAD = 0.75
_SAME_NAME = 0.85
_LARGE_GROUP = 200


def _npi_rulings(sides: Sides) -> Array:
    """For pairs that share an NPI."""
    is_chain = sides.most("npi_is_chain")
    same_door = sides.same("house") & ~sides.differ("direction")
    same_street = sides.same("street") | (same_door & (similarity(sides, "road", same_door) >= _SAME_ROAD))
    # A chain may have a 100 Main St in two towns.
    same_street &= ~(is_chain & sides.differ("zip") & sides.differ("city")) & ~sides.differ("state")
    elsewhere = sides.known("street") & ~same_street
    agrees = sides.same_phone() | (similarity(sides, "name", elsewhere & ~is_chain) >= _SAME_NAME)
    moved = agrees & ~is_chain & ~sides.differ("state")
    return np.select(
        [same_street, elsewhere & moved, elsewhere, ~is_chain],
        [Rule.NPI_AND_STREET, Rule.NPI_MOVED, Rule.NPI_AT_TWO_SITES, Rule.NPI_NO_STREET],
        Rule.NONE,  # which of the chain's sites the row without a street is, the score has to say
    )


def _exclude_each_other(sides: Sides) -> Flags:
    (families_a, families_b), (excludes_a, excludes_b) = sides["families"], sides["excludes"]
    return np.asarray(sides.known("families") & (families_b & ~excludes_a == 0) & (families_a & ~excludes_b == 0))


def rulings(sides: Sides) -> Array:
    """The `Rule` of each pair, reviewers aside."""
    one_door = sides.same("name") & sides.same("street") & sides.alike("unit") & sides.same("zip")
    result = np.select(
        [sides.differ("npi") & ~(one_door & sides.families_meet()), _exclude_each_other(sides), one_door],
        [Rule.DIFFERENT_NPIS, Rule.EXCLUDED_FAMILIES, Rule.NAME_AND_DOOR],
        Rule.NONE,
    ).astype(np.int8)
    shared = sides.same("npi")
    result[shared] = _npi_rulings(sides.only(shared))
    return result


def veto_kinds(profiles: Profiles, group: Rows) -> Array:
    """Equal for rows that no veto can tell apart within their `group`, so that a thousand of them cost one check."""
    kind = combined([profiles[name] for name in ("npi", "street", "zip", "city", "state", "families", "excludes")])
    detail = combined([profiles[name] for name in ("name", "unit", "phone", "second_phone")])
    # Names and phones only ever excuse a second NPI, or a second street of an NPI that is not a chain's.
    large = np.bincount(group)[group] > _LARGE_GROUP
    has_npi = large & (profiles["npi"] != 0)
    streets = profiles["street"] * ~profiles["npi_is_chain"]
    claims = pl.DataFrame({"group": group[has_npi], "claim": (profiles["npi"] ^ streets)[has_npi]}).unique()
    mixed = claims.filter(pl.col("group").is_duplicated())["group"].to_numpy()
    return np.asarray(kind + detail * (~large | np.isin(group, mixed)))
