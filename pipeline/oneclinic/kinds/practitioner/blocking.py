"""The pairs of people's listings that are worth a look.

All listings of one name, NPI or licence are always matched together, so a pair among them may depend on the others.
Whether two different names meet depends on those two alone.
"""

from collections.abc import Iterator

import numpy as np

from oneclinic.kinds.practitioner.features import DOOR_SHARE
from oneclinic.kinds.practitioner.keys import KEYS, LICENCE, NAME, NAME_KEYS, NPI, Key
from oneclinic.kinds.practitioner.names import MiddleNames, OtherNames, initial
from oneclinic.match.arrays import Array, Flags, Rows, combined, grouped, run_starts, spans
from oneclinic.match.blocking import Candidates, reaches, united
from oneclinic.match.features import Sides
from oneclinic.match.profiles import Profiles

# Up to this many listings of one name are all paired. Of more, each meets a few that follow it in order of place.
_GROUP_LIMIT, _WINDOW = 8, 3
# Of two names that meet under a key, this many listings of each are paired.
_STANDING_FOR_A_NAME = 3
# Two names meet only if fewer people than this, in the key's area, would fit as well by chance.
_MOST_LOOKALIKES = np.log(0.3)
# The bar is higher, in logs, where a pair would tie together names that are far apart or wholly unlike.
_LONG_SHOT = np.float32(1.1)
_PAIRS_AT_ONCE = 250_000


def _sizes(starts: Flags) -> Rows:
    return np.diff(np.flatnonzero(starts), append=len(starts))


def neighbours(rows: Rows, starts: Flags, limit: int, window: int) -> tuple[Rows, Rows]:
    """Pairs within the groups of `rows`."""
    left, right = spans(np.arange(len(rows)) + 1, reaches(_sizes(starts), limit, window))
    return rows[left], rows[right]


def mixed_groups(rows: Rows, codes: Array, values: Array) -> tuple[Rows, Array]:
    """The rows, and their codes, of each code that has several of the rows' `values`."""
    order, starts = grouped(codes)
    group = np.cumsum(starts) - 1
    is_mixed = np.zeros(len(order), bool)
    is_mixed[group[run_starts(values[rows[order]]) & ~starts]] = True
    kept = order[is_mixed[group]]
    kept = kept[np.lexsort((rows[kept], codes[kept]))]
    return rows[kept], codes[kept]


def _may_be_one(key: Key, sides: Sides) -> Flags:
    names = OtherNames(sides, spelled=key.area == "zip")
    fits = names.given_fits & names.surname_fits
    lookalikes = names.share + sides[f"{key.area}_people"][0]
    if key.ignores_surname or key.area == "all":
        lookalikes += _LONG_SHOT
    if key.at_door:
        lookalikes += DOOR_SHARE * sides.known("house")
    if key.ignores_surname:
        fits |= ~MiddleNames(sides).other_initial | names.middle_is_surname
    return np.asarray(names.swapped | (fits & (lookalikes < _MOST_LOOKALIKES)))


def other_names(key: Key, profiles: Profiles) -> Iterator[tuple[Rows, Rows]]:
    """Pairs of weighed listings that share the key, and whose different names may be one person's."""
    rows, codes = mixed_groups(*key.entries(profiles), profiles["name"])
    # All the listings of one form of a name are tested as one.
    order = np.lexsort((profiles["form"][rows], codes))
    rows, codes = rows[order], codes[order]
    is_first = run_starts(codes) | run_starts(profiles["form"][rows])
    firsts, counts = np.flatnonzero(is_first), np.minimum(_sizes(is_first), _STANDING_FOR_A_NAME)
    reach = reaches(_sizes(run_starts(codes[firsts])), len(rows), 0)
    cuts = np.flatnonzero(run_starts(np.cumsum(reach) // _PAIRS_AT_ONCE))
    for some in np.split(np.arange(len(firsts)), cuts)[1:]:
        places, right = spans(some + 1, reach[some])
        sides = Sides(profiles, rows[firsts[some[places]]], rows[firsts[right]])
        met = np.flatnonzero(~sides.alike("name"))
        met = met[_may_be_one(key, sides.only(met))]
        left, right = some[places[met]], right[met]
        pair, a = spans(firsts[left], counts[left])
        each, b = spans(firsts[right[pair]], counts[right[pair]])
        yield rows[a[each]], rows[b]


def _one_name(profiles: Profiles) -> Iterator[tuple[Rows, Rows]]:
    yield neighbours(np.arange(len(profiles)), run_starts(profiles["name"]), _GROUP_LIMIT, _WINDOW)
    # Among namesakes, a listing's neighbours by place may all be other people.
    rows = np.flatnonzero(profiles["namesakes"] > 1)
    for parts in ([initial(profiles["middle_letters"]), profiles["generation"]], [profiles["families"]]):
        order, starts = grouped(combined([each[rows] for each in (profiles["name"], *parts)]))
        yield neighbours(rows[order], starts, 0, _WINDOW - 1)


def _one_identifier(key: Key, profiles: Profiles) -> tuple[Rows, Rows]:
    rows, codes = key.entries(profiles)
    order, starts = grouped(codes)
    return neighbours(rows[order], starts, 0, 1)


def propose(profiles: Profiles, doubted: tuple[Rows, Rows]) -> Candidates:
    """`profiles` are in name order. `doubted` are pairs that share an NPI which is not trusted."""

    def tagged(key: Key, pairs: tuple[Rows, Rows]) -> Candidates:
        return Candidates.of(*pairs, KEYS.index(key))

    few = [tagged(key, pairs) for key in NAME_KEYS for pairs in other_names(key, profiles)]
    few += [tagged(NPI, doubted), *(tagged(key, _one_identifier(key, profiles)) for key in (LICENCE, NPI))]
    return united([united(few), *(tagged(NAME, pairs) for pairs in _one_name(profiles))])
