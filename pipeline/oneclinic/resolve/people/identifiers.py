"""NPIs and licences that stand on several people's listings: a practice's, a filler, or a slip."""

import numpy as np

from oneclinic.kinds.practitioner.blocking import mixed_groups, neighbours
from oneclinic.kinds.practitioner.names import OtherNames
from oneclinic.kinds.practitioner.profiles import MAN
from oneclinic.match.arrays import Array, Flags, Rows, combined, is_among, run_starts
from oneclinic.match.blocking import GROUP_LIMIT, WINDOW
from oneclinic.match.features import Sides
from oneclinic.match.profiles import Profiles


def _are_two(sides: Sides) -> Flags:
    """Though they share an identifier. People do change a surname, and do go by a second name."""
    names = OtherNames(sides, spelled=True)
    other_given = ~names.given_fits & (np.bitwise_xor(*sides["given_letters"]) >> np.uint64(48) != 0)
    other_surname = ~names.surname_fits & sides.differ("surname_initial")
    relatives = (other_given & sides.alike("feed")) | ((other_given | names.given_ending) & sides.differ("gender"))
    strangers = (other_given & ~names.surname_fits) | (other_surname & (sides.most("gender") == MAN))
    return np.asarray(strangers | relatives | sides.differ("generation"))


def trusted(profiles: Profiles, column: str) -> tuple[Array, tuple[Rows, Rows]]:
    """The column without its shared values, and a pair for each that just two names share, which may yet be one."""
    values, name = profiles[column], combined([profiles["name"], profiles["generation"]])
    known = np.flatnonzero(values)
    rows, codes = mixed_groups(known, values[known], name)
    kinds = combined([codes, *(each[rows] for each in (name, profiles["feed"], profiles["gender"]))])
    firsts = np.sort(np.unique(kinds, return_index=True)[1])
    rows, codes = rows[firsts], codes[firsts]
    a, b = neighbours(rows, run_starts(codes), GROUP_LIMIT, WINDOW)
    are_two = _are_two(Sides(profiles, a, b))
    shared, first = np.unique(values[a[are_two]], return_index=True)
    holders = codes[run_starts(codes) | run_starts(profiles["name"][rows])]
    is_few = np.searchsorted(holders, shared, "right") - np.searchsorted(holders, shared) <= 2
    return values * ~is_among(values, shared), (a[are_two][first[is_few]], b[are_two][first[is_few]])
