"""The `values` that a feed seems to need, from its listings' names and places and from what it is called."""

import re
from collections import Counter

import polars as pl

from oneclinic.records import Record
from oneclinic.vocabulary.gazetteer import town_key, towns, zip_states
from oneclinic.vocabulary.specialties import UNSPECIFIED, Vocabulary

_FEWEST = 3
_LACKING = 0.5  # of the listings; a feed that mostly says it has left it out on purpose
_TELLING_NAMES = 0.15  # of those listings
_AGREEING = 0.75  # of the names that tell anything
_NOT_CONTRADICTED = 0.4  # of them, for what the feed is called
_ONE_STATE = 0.95


class Proposal(Record, frozen=True, kw_only=True):
    field: str
    value: str
    listings: int  # that lack the field
    reason: str


def proposals(listings: pl.DataFrame, titles: list[str], vocabulary: Vocabulary) -> list[Proposal]:
    """`listings` are normalized. `titles` are the feed's name, its file's and its sheet's."""
    finders = {"specialty": lambda rows: _specialty(rows, titles, vocabulary), "state": _state}
    found = []
    for field, column in (("specialty", "specialty"), ("state", "state_code")):
        lacking = listings.filter(pl.col(column).is_null())
        if len(lacking) > _LACKING * len(listings) and (guess := finders[field](lacking)):
            found.append(Proposal(field=field, value=guess[0], listings=len(lacking), reason=guess[1]))
    return found


def _specialty(listings: pl.DataFrame, titles: list[str], vocabulary: Vocabulary) -> tuple[str, str] | None:
    known = vocabulary.specialties
    telling = Counter(frozenset(ids) for ids in listings["name_specialties"].to_list() if ids)

    def names_of(ids: set[str]) -> int:
        return sum(count for implied, count in telling.items() if implied & ids)

    for id_, _ in Counter(id_ for implied in telling.elements() for id_ in sorted(implied)).most_common(1):
        count = names_of(set(vocabulary.with_narrower([id_])))
        if count >= max(_FEWEST, _TELLING_NAMES * len(listings), _AGREEING * telling.total()):
            return known[id_].label, f"{count / len(listings):.0%} of their names say so, and few say anything else"
    for title in titles:
        ids = [id_ for id_ in vocabulary.classify(re.sub(r"[\W\d_]+", " ", title)) if id_ != UNSPECIFIED]
        if len(ids) == 1:
            family = known[ids[0]].family
            agreeing = names_of({id_ for id_, each in known.items() if family in (None, each.family)})
            if agreeing >= _NOT_CONTRADICTED * telling.total():
                return known[ids[0]].label, f'it is called "{title}"'
    return None


def _state(listings: pl.DataFrame) -> tuple[str, str] | None:
    states = listings.select(state=zip_states(pl.col("zip5"))).drop_nulls()
    total, what = len(states), "ZIP codes"
    if 2 * total < len(listings):
        named = listings.select(town=town_key(pl.col("city_shown"))).unique()
        states = named.join(towns().drop_nulls(), on="town")
        total, what = states["town"].n_unique(), "towns"
    counts = states["state"].value_counts()
    fitting = counts.filter(pl.col("count") >= max(_FEWEST, _ONE_STATE * total))
    return (fitting["state"].item(), f"their {what} are there") if len(fitting) == 1 else None
