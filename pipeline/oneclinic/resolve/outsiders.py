"""Rows from outside a directory, each judged as if it were the one newcomer. No row's verdict depends on another."""

import numpy as np
import polars as pl

from oneclinic.kinds.clinic.clustering import JudgedPairs, welcomes
from oneclinic.kinds.clinic.doubts import held_back
from oneclinic.kinds.clinic.features import Features
from oneclinic.kinds.clinic.keys import LABELS
from oneclinic.kinds.clinic.resolution import PLAINLY_TWO
from oneclinic.kinds.clinic.rules import Rule
from oneclinic.kinds.clinic.scoring import Scored, mark_with_evidence
from oneclinic.kinds.clinic.statistics import Statistics
from oneclinic.match.arrays import Array, Rows, combined, dense_ranks, run_starts
from oneclinic.match.features import Sides
from oneclinic.match.feed_priors import Habits
from oneclinic.match.model import SHIPPED
from oneclinic.match.profiles import Profiles
from oneclinic.match.regions import Part
from oneclinic.match.resolution import REASON, REVIEW_SCORE, evidence_texts

# Where two clinics would both take a row, the first must lead by this much, in log odds.
_CLEAR_LEAD = 2.0
# A feed's own rows show which clinics share a door, by being each other's rivals. A lone row has no such company, and
# its match is used unseen, so it must score more than a listing would.
_LEAST_SCORE = 1.0


def judge_outsiders(
    part: Part, clinics: Array, is_active: Array, statistics: Statistics, habits: Habits
) -> pl.DataFrame:
    """For each outside `row` that has a pair, the `listing` that fits best, and the verdict on its clinic.

    The first end of each pair is an outside row. `clinics` is equal for the rows of one clinic, and an outside row has
    a number of its own. A clinic's listings are all among the profiles.
    """
    sides = part.sides(statistics)
    marks, features = mark_with_evidence(sides, SHIPPED)
    scored = Scored.of(_apart(sides, clinics), marks, habits)
    score = scored.final(SHIPPED)
    judged = JudgedPairs(part.pairs.codes, marks.rule, held_back(score, marks.doubt), part.pairs.crowded)
    is_close = (judged.score > REVIEW_SCORE) | (marks.needs_a_look & ~np.isin(marks.rule, PLAINLY_TWO))

    # The best pair between each row and each clinic speaks for it.
    meeting = sides.a << 28 | clinics[sides.b]
    order = np.lexsort((-judged.score, -judged.rule, ~is_close, meeting))
    best = order[run_starts(meeting[order])]
    accepted, refusal = np.zeros(len(sides), bool), np.zeros(len(sides), np.int8)
    wanted = best[judged.wanted[best]]
    kept = _only(judged, marks.matter)
    at = np.searchsorted(kept.codes, judged.codes[wanted])
    if len(wanted):
        accepted[wanted], refusal[wanted] = welcomes(sides.profiles, kept, habits.lists_once, clinics, at)

    active = is_active[sides.b]
    best = best[
        np.lexsort(
            (-judged.score[best], ~active[best] & accepted[best], ~is_close[best], ~accepted[best], sides.a[best])
        )
    ]
    firsts = np.flatnonzero(run_starts(sides.a[best]))
    first, second = best[firsts], np.append(best, best[:1])[firsts + 1]
    has_second = (
        (sides.a[second] == sides.a[first]) & (second != first) & accepted[second] & (active[second] == active[first])
    )
    is_torn = has_second & (judged.score[first] - judged.score[second] < _CLEAR_LEAD)

    unruled = marks.rule[first] == Rule.NONE
    weighed = sides.only(first[unruled])
    places = np.cumsum(marks.rule == Rule.NONE)[first[unruled]] - 1
    features = {name: values[places] for name, values in features.items()}
    evidence = evidence_texts(features | scored.context(first[unruled]), SHIPPED)
    caution = np.full(len(first), "", object)
    caution[unruled] = _cautions(weighed, features, judged.score[first[unruled]])
    caution[is_torn] = "it fits another clinic about as well"
    facts = pl.DataFrame(
        {
            "row": sides.a[first],
            "listing": sides.b[first],
            "rule": marks.rule[first],
            "refusal": refusal[first],
            "doubt": marks.doubt[first],
            "score": judged.score[first].astype(float).round(2),
            "together": accepted[first],
            "queued": is_close[first],
            "caution": pl.Series(list(caution * accepted[first]), dtype=pl.String),
            "via": pl.Series(LABELS).gather(part.pairs.only(first).key),
            "evidence": pl.repeat("{}", len(first), eager=True).scatter(np.flatnonzero(unruled), evidence),
        }
    )
    return facts.with_columns(rival=pl.lit(None, pl.String)).select(
        "row", "listing", "score", "via", "evidence", verdict=_VERDICT, reason=_REASON
    )


_VERDICT = (
    pl.when(pl.col("together") & (pl.col("caution") == ""))
    .then(pl.lit("match"))
    .when("queued")
    .then(pl.lit("possible"))
    .otherwise(pl.lit("none"))
)
_REASON = pl.when(pl.col("caution") != "").then("caution").otherwise(REASON)


def _cautions(sides: Sides, evidence: Features, score: Array) -> Array:
    """Why a pair that the matcher would merge is not enough to act on; or an empty text."""
    is_loose = ~sides.same_phone() & ~sides.same("npi") & ~evidence["name_same"]
    one_door = sides.same_house() & sides.same("road") & sides.same("zip") & sides.alike("unit")
    is_part = evidence["floor_one_side"] > 0
    is_part |= evidence["name_branch"] & ~sides.most("is_legal")
    is_named_alike = sides.same("core") | (evidence["name_initials"] > 0) | ~sides.most("names_its_town")
    cases = {
        "one may be a unit or a tenant of the other": is_loose & is_part,
        "only the address speaks for it, and not in full": is_loose & evidence["names_tell_nothing"] & ~one_door,
        "they share no door, and of their names little but the town": is_loose & ~sides.same_house() & ~is_named_alike,
        "the evidence is too slight to act on": score < _LEAST_SCORE,
    }
    return np.select(list(cases.values()), list(cases), "")


def _only(pairs: JudgedPairs, chosen: Array) -> JudgedPairs:
    return JudgedPairs(*(each[chosen] for each in vars(pairs).values()))


def _apart(sides: Sides, clinics: Rows) -> Sides:
    """For weighing rivals: each row meets copies of its own, one for each clinic and feed."""
    feeds = sides.profiles["feed"]
    b = dense_ranks(combined([sides.a, clinics[sides.b], feeds[sides.b]])) + len(feeds)
    feeds = np.append(feeds, np.zeros(len(b), feeds.dtype))
    feeds[b] = feeds[sides.b]
    return Sides(Profiles({"feed": feeds}), sides.a, b)
