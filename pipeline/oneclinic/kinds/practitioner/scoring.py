"""The rule and score of each pair of people's listings. A listing that fits two people is not known to be either."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
import polars as pl

from oneclinic.kinds.practitioner.blocking import PersonBlocks
from oneclinic.kinds.practitioner.clustering import is_torn
from oneclinic.kinds.practitioner.features import compare, in_logs
from oneclinic.kinds.practitioner.profiles import MAN
from oneclinic.kinds.practitioner.rules import NEW_SURNAME, REPEAT, SHARED_NPI, TWO_NPIS, PersonRule, rulings, same_door
from oneclinic.match.arrays import Array, Flags, Rows, Scores, combined, components, grouped, positions, run_starts
from oneclinic.match.blocking import Candidates
from oneclinic.match.features import Features, PairView
from oneclinic.match.model import Model
from oneclinic.runtime.workers import LOCAL

_LISTS_ONCE = 0.5
_NO_RIVAL = np.float32(-30)
# A pair must lead by this much over any rival whose own offer is above the second.
_LEAD, _STILL_FREE = 0.5, -0.5


def _best_other(slot: Array, person: Array, score: Scores) -> tuple[Scores, Rows]:
    """For each offer, the best one in its slot that is of another person, and where that stands."""
    order = np.lexsort((-score, slot))
    starts = run_starts(slot[order])
    group, best = np.cumsum(starts) - 1, order[starts]
    is_other = person[order] != person[best[group]]
    second = np.full(len(best), -1)
    others = np.flatnonzero(is_other)
    others = others[run_starts(group[others])]
    second[group[others]] = order[others]
    rival = np.empty(len(order), np.int64)
    rival[order] = np.where(is_other, best[group], second[group])
    return np.where(rival >= 0, score[rival], _NO_RIVAL), rival


def _rivals(sides: PairView, offers: Scores) -> tuple[Scores, Rows]:
    """Each pair makes an offer to either side. Gives the best offer that excludes each, and its place or -1.

    Two NPIs are two people, as are two rows of a feed without repeats.
    """
    profiles, to, of = sides.profiles, np.concatenate([sides.a, sides.b]), np.concatenate([sides.b, sides.a])
    npi, score, place = profiles["npi"][of], np.full(len(to), _NO_RIVAL), np.full(len(to), -1)
    once = np.flatnonzero(profiles["lists_once"][of] > _LISTS_ONCE)
    for some, slot, person in (
        (np.flatnonzero(npi), to, npi),
        (once, combined([to, profiles["feed"][of]]), np.where(npi, npi, -of)),
    ):
        found, at = _best_other(slot[some], person[some], offers[some])
        better = found > score[some]
        score[some[better]], place[some[better]] = found[better], some[at[better]]
    return score, place


def rivalry(sides: PairView, alone: Scores) -> tuple[Scores, Rows]:
    """How much of each pair's odds its best rival takes, in logs, and the row of a rival that is as good, or -1."""
    offers = np.tile(alone, 2)
    # A rival that has a better match of its own is no threat.
    taken = np.roll(np.logaddexp(0, _rivals(sides, offers)[0]), len(sides))
    score, place = _rivals(sides, (offers - taken).round(2))
    is_as_good = (score > _STILL_FREE) & (offers[place] > offers - _LEAD)
    rows = np.where(is_as_good, np.concatenate([sides.b, sides.a])[place], -1)
    return np.logaddexp(0, score.reshape(2, -1).max(axis=0)).round(2), rows.reshape(2, -1).max(axis=0)


# What a merging rule counts for against a rival, and the first-pass score below which a pair is of no account.
_CERTAIN, _HOPELESS = np.float32(20), -4.0
_PAIRS_AT_ONCE = 100_000

Values = TypeVar("Values", Scores, pl.Series)


def per_distinct_row(function: Callable[[Array], Values], rows: Array) -> Values:
    """Most pairs have the very evidence of many others, and the trees need see it only once."""
    words = np.pad(rows, ((0, 0), (0, -rows.shape[1] % 8))).view(np.uint64)
    (order, starts), place = grouped(combined(list(words.T))), np.empty(len(rows), np.int64)
    place[order] = np.cumsum(starts) - 1
    return function(rows[order[starts]])[place]


@dataclass(frozen=True)
class Judged:
    pairs: Candidates
    rule: Array
    question: Array
    first_pass: Scores
    score: Scores
    rivalry: Scores
    rival: Array  # the row of one that is as good, or -1

    def only(self, chosen: Flags | Rows) -> "Judged":
        pairs, *rest = vars(self).values()
        return Judged(pairs.only(chosen), *(each[chosen] for each in rest))

    @property
    def of_rivals(self) -> Features:
        return {"rival_person": in_logs(self.rivalry)}

    def features(self, blocks: PersonBlocks, model: Model) -> Array:
        """All of them, packed."""
        return model.pack(compare(PairView(blocks.profiles, *self.pairs.ends), blocks.feeds) | self.of_rivals)

    @property
    def clustered_by(self) -> Scores:
        """A pair that does not lead its rivals is not merged, whatever its score."""
        return np.where(self.rival >= 0, np.minimum(self.score, 0), self.score)


def _questions(blocks: PersonBlocks, pairs: Candidates, rule: Array, scored: PairView, evidence: Features) -> Array:
    """`scored` are the pairs that no rule settles, and `evidence` is theirs."""
    is_repeat = (evidence["one_feed_lists_people_once"] > 0) & scored.alike("name")
    is_repeat &= evidence["works_at_one_door"] | evidence["works_in_one_zip"]
    is_renamed = evidence["surname_differs"] & scored.same("given") & same_door(scored) & (scored.most("gender") != MAN)
    is_renamed &= ~evidence["two_names_in_one_feed"] & ~evidence["two_names_each_listed"]
    question = np.zeros(len(pairs), np.int8)
    question[rule == PersonRule.NONE] = ~evidence["middle_initial_differs"] * (
        REPEAT * is_repeat + NEW_SURNAME * is_renamed
    )
    question[positions(blocks.shared_npis, pairs.codes)[1]] = SHARED_NPI
    two = np.flatnonzero(rule == PersonRule.DIFFERENT_NPIS)
    vetoed = PairView(blocks.profiles, *pairs.only(two).ends)
    one_name = vetoed.alike("name") & ~vetoed.differ("last_middle_initial") & same_door(vetoed)
    question[two[one_name | vetoed.same("licence")]] = TWO_NPIS
    return question


def judged_alone(blocks: PersonBlocks, model: Model, pairs: Candidates, hopeless: float = -np.inf) -> Judged:
    """As if no pair had a rival. One that is `hopeless` in the first pass is left out, unless it raises a question."""
    sides = PairView(blocks.profiles, *pairs.ends)
    rule = rulings(sides)
    first_pass, unruled = np.sign(rule) * _CERTAIN, np.flatnonzero(rule == PersonRule.NONE)
    scored = sides.only(unruled)
    evidence = compare(scored, blocks.feeds)
    rows, question = model.pack(evidence), _questions(blocks, pairs, rule, scored, evidence)
    first_pass[unruled] = model.first_pass(rows)
    score, kept = first_pass.copy(), (first_pass > hopeless) | (question != 0)
    score[unruled[kept[unruled]]] = per_distinct_row(model.score, rows[kept[unruled]])
    no_rival = np.zeros(len(rule), np.float32), np.full(len(rule), -1, np.int32)
    return Judged(pairs, rule, question, first_pass, score, *no_rival).only(kept)


def judge(blocks: PersonBlocks, model: Model) -> Judged:
    """Of the pairs that matter."""

    def first(start: int) -> Judged:
        return judged_alone(blocks, model, blocks.pairs.only(slice(start, start + _PAIRS_AT_ONCE)), _HOPELESS)

    parts = LOCAL.map(first, range(0, len(blocks.pairs) + 1, _PAIRS_AT_ONCE))
    pairs, *rest = zip(*(vars(part).values() for part in parts), strict=True)
    judged = Judged(Candidates(np.concatenate([each.tagged for each in pairs])), *map(np.concatenate, rest))
    del parts, pairs, rest
    (a, b), is_offer = judged.pairs.ends, judged.rule >= PersonRule.NONE
    # Only a knot that holds two people can hold a rival.
    torn = is_torn(blocks.profiles, components(len(blocks.profiles), a[is_offer], b[is_offer]))
    some = np.flatnonzero(torn[a] & is_offer)
    found = rivalry(PairView(blocks.profiles, a[some], b[some]), judged.first_pass[some])
    is_rivalled = (judged.rule[some] == PersonRule.NONE) & ((in_logs(found[0]) > 0) | (found[1] >= 0))
    some = some[is_rivalled]
    judged.rivalry[some], judged.rival[some] = (each[is_rivalled] for each in found)

    def score_again(pairs: Rows) -> None:
        judged.score[pairs] = per_distinct_row(model.score, judged.only(pairs).features(blocks, model))

    LOCAL.map(score_again, np.array_split(some, len(some) // _PAIRS_AT_ONCE + 1))
    return judged
