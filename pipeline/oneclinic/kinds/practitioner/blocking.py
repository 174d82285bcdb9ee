"""The pairs of people's listings that are worth a look.

All listings of one name, NPI or licence are always matched together, so a pair among them may depend on the others.
Whether two different names meet depends on those two alone.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import polars as pl

from oneclinic.kinds.practitioner.features import Feeds, shared_area
from oneclinic.kinds.practitioner.keys import KEYS, LICENCE, MOST_LOOKALIKES, NAME, NAME_KEYS, NPI, PersonKey
from oneclinic.kinds.practitioner.names import MiddleNames, OtherNames, initial
from oneclinic.kinds.practitioner.profiles import MAN, PEOPLE_COLUMNS, in_name_order, profile
from oneclinic.kinds.practitioner.statistics import PeopleStatistics, measure, weighed
from oneclinic.match.arrays import (
    Array,
    Flags,
    Rows,
    combined,
    firsts,
    grouped,
    is_among,
    pair_codes,
    run_starts,
    spans,
)
from oneclinic.match.blocking import GROUP_LIMIT, WINDOW, Candidates, reaches, united
from oneclinic.match.features import PairView
from oneclinic.match.profiles import Profiles, joined
from oneclinic.match.regions import Parts
from oneclinic.model.listings import KEY
from oneclinic.runtime.workers import Workers

# Up to this many listings of one name are all paired. Of more, each meets a few that follow it in order of place.
_GROUP_LIMIT, _WINDOW = 8, 3
# Of two names that meet under a key, this many listings of each are paired.
_STANDING_FOR_A_NAME = 3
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


def _may_be_one(key: PersonKey, sides: PairView) -> Flags:
    names, middles = OtherNames(sides, spelled=True), MiddleNames(sides)
    fits = (names.given_fits & (names.surname_fits | key.ignores_surname)) | names.only_initials_fit
    places, people = shared_area(sides.only(fits))
    lookalikes = names.share + middles.share + _LONG_SHOT * ~(names.surname_fits & names.given_fits)
    lookalikes += _LONG_SHOT * (middles.other_initial & ~names.surname_fits & ~names.middle_is_surname)
    fits[fits] = lookalikes[fits] + people + _LONG_SHOT * places["works_in_two_states"] < MOST_LOOKALIKES
    return np.asarray(names.swapped | fits)


def other_names(key: PersonKey, profiles: Profiles) -> Iterator[tuple[Rows, Rows]]:
    """Pairs of weighed listings that share the key, and whose different names may be one person's."""
    rows, codes = mixed_groups(*key.telling(profiles, *key.entries(profiles)), profiles["name"])
    # All the listings of one form of a name are tested as one.
    order = np.lexsort((profiles["form"][rows], codes))
    rows, codes = rows[order], codes[order]
    is_first = run_starts(codes) | run_starts(profiles["form"][rows])
    firsts, counts = np.flatnonzero(is_first), np.minimum(_sizes(is_first), _STANDING_FOR_A_NAME)
    reach = reaches(_sizes(run_starts(codes[firsts])), len(rows), 0)
    cuts = np.flatnonzero(run_starts(np.cumsum(reach) // _PAIRS_AT_ONCE))
    for some in np.split(np.arange(len(firsts)), cuts)[1:]:
        places, right = spans(some + 1, reach[some])
        sides = PairView(profiles, rows[firsts[some[places]]], rows[firsts[right]])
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


def _one_identifier(key: PersonKey, profiles: Profiles) -> tuple[Rows, Rows]:
    rows, codes = key.entries(profiles)
    order, starts = grouped(codes)
    return neighbours(rows[order], starts, 0, 1)


def propose(profiles: Profiles, shared_npis: tuple[Rows, Rows]) -> Candidates:
    """`profiles` are in name order. `shared_npis` are pairs that share an NPI which is not trusted."""

    def tagged(key: PersonKey, pairs: tuple[Rows, Rows]) -> Candidates:
        return Candidates.of(*pairs, KEYS.index(key))

    few = [tagged(key, pairs) for key in NAME_KEYS for pairs in other_names(key, profiles)]
    few += [tagged(NPI, shared_npis), *(tagged(key, _one_identifier(key, profiles)) for key in (LICENCE, NPI))]
    return united([united(few), *(tagged(NAME, pairs) for pairs in _one_name(profiles))])


def _are_two(sides: PairView) -> Flags:
    """Though they share an identifier. People do change a surname, and a typist may slip after the first letters."""
    names = OtherNames(sides, spelled=True)
    other_given = ~names.given_fits & (np.bitwise_xor(*sides["given_letters"]) >> np.uint64(48) != 0)
    other_given |= names.two_given_names | (names.given_ending & names.given_fits & ~names.given_slip)
    # A middle initial may stand for the name that the other row has.
    first, middle = (list(map(initial, sides[name])) for name in ("given_letters", "middle_letters"))
    goes_by_it = np.equal(first, middle[::-1]).any(axis=0) & ~sides.alike("feed") & names.surname_fits
    other_surname = ~names.surname_fits & sides.differ("surname_initial") & (sides.most("gender") == MAN)
    other_gender = (other_given | names.given_ending) & sides.differ("gender")
    return np.asarray((other_given & ~goes_by_it) | other_surname | other_gender | sides.differ("generation"))


def trusted(profiles: Profiles, column: str) -> tuple[Array, tuple[Rows, Rows]]:
    """The column without its shared values, and a pair for each that just two names share, which may yet be one."""
    values, name = profiles[column], combined([profiles["name"], profiles["generation"]])
    known = np.flatnonzero(values)
    rows, codes = mixed_groups(known, values[known], name)
    kinds = combined([codes, *(each[rows] for each in (name, profiles["feed"], profiles["gender"]))])
    firsts = np.sort(np.unique(kinds, return_index=True)[1])
    rows, codes = rows[firsts], codes[firsts]
    a, b = neighbours(rows, run_starts(codes), GROUP_LIMIT, WINDOW)
    are_two = _are_two(PairView(profiles, a, b))
    shared, first = np.unique(values[a[are_two]], return_index=True)
    holders = codes[run_starts(codes) | run_starts(profiles["name"][rows])]
    is_few = np.searchsorted(holders, shared, "right") - np.searchsorted(holders, shared) <= 2
    return values * ~is_among(values, shared), (a[are_two][first[is_few]], b[are_two][first[is_few]])


@dataclass(frozen=True)
class PersonBlocks:
    """Everyone who is being matched, in name order, and their candidate pairs. None of this depends on the model."""

    profiles: Profiles
    order: Array  # the input row of each
    listings: pl.DataFrame  # `feed` and `source_id`, for each input row
    statistics: PeopleStatistics
    feeds: Feeds
    pairs: Candidates
    shared_npis: Rows  # the codes of the pairs that share an NPI which is not trusted
    untrusted_npis: int  # listings


def _namesakes(profiles: Profiles) -> Array:
    """The fewest people that the listings of each row's name can be."""
    name = np.cumsum(run_starts(profiles["name"])) - 1
    fewest = np.ones(len(name), np.int64)
    for values in (profiles["npi"], initial(profiles["middle_letters"]), profiles["generation"]):
        rows = np.flatnonzero(values)
        rows = rows[firsts([name[rows], values[rows]])]
        fewest = np.maximum(fewest, np.bincount(name[rows], minlength=len(name)))
    return np.asarray(fewest[name], np.uint32)


def _profile_part(part: pl.DataFrame) -> tuple[dict[str, Any], Profiles]:
    profiles = profile(part)
    return {}, replace(profiles, texts=profiles.texts | {name: part[name] for name in KEY})


def block(parts: Parts, statistics: PeopleStatistics | None, workers: Workers) -> PersonBlocks:
    profiled = joined([each for _, each in parts.profiled(_profile_part, PEOPLE_COLUMNS, workers, by_zip=False)])
    # The columns are taken out of it one by one, so that each is in memory only once.
    listings = pl.DataFrame([profiled.texts.pop(name) for name in KEY])
    order = in_name_order(profiled)
    rows = order.to_numpy()
    columns = {name: profiled.columns.pop(name).take(rows) for name in list(profiled.columns)}
    profiles = Profiles(columns, texts={name: profiled.texts.pop(name).gather(order) for name in list(profiled.texts)})
    statistics = measure(profiles) if statistics is None else statistics
    stated_npis = np.count_nonzero(profiles["npi"])
    profiles = weighed(profiles, statistics)
    npi, shared_npis = trusted(profiles, "npi")
    profiles = profiles.with_columns({"npi": npi, "licence": trusted(profiles, "licence")[0]})
    # Some given names and surnames go together, and such a name is commoner than its halves suggest.
    namesakes = _namesakes(profiles)
    seen = np.log(np.maximum(namesakes - 1, 1e-9), dtype=np.float32) - profiles["all_people"]
    share = np.maximum(profiles["given_share"] + profiles["surname_share"], seen)
    profiles = profiles.with_columns({"namesakes": namesakes, "name_share": share})
    feeds = Feeds.of(profiles, statistics.get("priors", {}))
    pairs, untrusted = propose(profiles, shared_npis), int(stated_npis - np.count_nonzero(npi))
    return PersonBlocks(
        profiles, rows, listings, statistics, feeds, pairs, np.sort(pair_codes(*shared_npis)), untrusted
    )
