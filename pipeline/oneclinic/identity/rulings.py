"""Which of tonight's listings each decision binds."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from oneclinic.model.changes import among, side_by_side
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.listings import LISTING, TEXT
from oneclinic.model.pair_columns import QUESTION
from oneclinic.model.sameness import COMPARED, HINT, SAME_NAME, Sameness

_MEMBER = {
    "decision_id": pl.Int64(),
    "listing_key": pl.Int64(),
    "side": pl.Int8(),
    "verdict": TEXT,
    "since": pl.Int64(),
}
_SOUGHT_BY = (("zip5", "name_key"), ("zip5", "street_key"), ("name_key", "street_key"))
HAS_STAND_INS = pl.col("verdict").is_in(["merge", "separate", "hide"])


@dataclass(frozen=True)
class Ruling:
    """A merge or separation in force. Each side has live listings' keys, the one that the reviewer named first."""

    decision: StoredDecision
    sides: tuple[list[int], list[int]]


@dataclass(frozen=True)
class Rulings:
    decisions: Sequence[StoredDecision]  # also those that have lapsed, or whose end is not published yet
    seen: pl.DataFrame  # their members' fingerprints, normalized
    merges: list[Ruling]
    separations: list[Ruling]
    hidden: pl.Series  # keys
    questions: pl.DataFrame

    def in_force(self, *actions: str) -> list[StoredDecision]:
        return [each for each in self.decisions if not each.ended and each.action in actions]


def fingerprints(decisions: Sequence[StoredDecision]) -> pl.DataFrame:
    """The members of the decisions in force, as listings that can be normalized."""
    rows = [
        {"other_names": [], "plans": []}
        | {field: value for field, value in member.fingerprint.items() if value is not None}
        | {"feed": member.feed, "listing_key": member.listing_key, "side": member.side}
        | {"decision_id": each.decision_id, "verdict": each.verdict, "since": each.applied_run}
        for each in decisions
        if not each.ended
        for member in each.members
    ]
    return pl.DataFrame(rows, schema={**LISTING, **_MEMBER})


def bind(sameness: Sameness, decisions: Sequence[StoredDecision], seen: pl.DataFrame, live: pl.DataFrame) -> Rulings:
    """A merge sleeps while its listings look like other clinics. A separation never does."""
    live = live.select("listing_key", "feed", "first_run", *COMPARED)
    members = side_by_side(live, seen, ["listing_key"])
    members = members.with_columns(awake=sameness.likeness(members, None) + HINT > 0)
    present = set(members["listing_key"])
    asleep = set(members.filter(~pl.col("awake")).select("decision_id_was", "listing_key").rows())
    stand_ins = _stand_ins(sameness, seen, live, members)

    def side(decision: StoredDecision, number: int) -> list[int]:
        keys = [key for key in decision.side(number) if key in present]
        if decision.verdict != "separate":
            keys = [key for key in keys if (decision.decision_id, key) not in asleep]
        return keys + stand_ins[decision.decision_id, number]

    bound = [Ruling(each, (side(each, 0), side(each, 1))) for each in decisions if not each.ended]
    hiding = [each for each in bound if each.decision.verdict == "hide"]
    # One that has left its feed may still be closing its clinic.
    gone = [key for each in hiding for key in each.decision.side(0) if key not in present]
    return Rulings(
        decisions=decisions,
        seen=seen,
        merges=[each for each in bound if each.decision.verdict == "merge" and all(each.sides)],
        separations=[each for each in bound if each.decision.verdict == "separate"],
        hidden=pl.Series([*gone, *(key for each in hiding for key in each.sides[0])], dtype=pl.Int64),
        questions=_questions(decisions, bound, present),
    )


def sought_by(listings: pl.DataFrame, column: str) -> pl.DataFrame:
    """The column, beside each value `by` that a listing must share with a decision's member to stand in for it."""
    return pl.concat(listings.select(column, by=pl.concat_str(key, separator="\0")) for key in _SOUGHT_BY).drop_nulls()


def _stand_ins(
    sameness: Sameness, seen: pl.DataFrame, live: pl.DataFrame, members: pl.DataFrame
) -> dict[tuple[int, int], list[int]]:
    """For each decision and side, the undecided listings that repeat one of its own, or replace those that left."""
    found: dict[tuple[int, int], list[int]] = defaultdict(list)
    seen = seen.filter(HAS_STAND_INS)
    if seen.is_empty():
        return found
    free = live.filter(~among("listing_key", seen["listing_key"]))
    seen = seen.with_columns(is_vacant=~among("listing_key", members["listing_key"]).any().over("decision_id", "side"))
    pairs = pl.concat(
        side_by_side(free.filter(among(key[1], seen[key[1]])).with_columns(by=by), seen.with_columns(by=by), ["by"])
        for key in _SOUGHT_BY
        for by in [pl.concat_str(key, separator="\0")]
    )
    same_feed, verdict = pl.col("feed") == pl.col("feed_was"), pl.col("verdict_was")
    same_suite = (pl.col("unit") == pl.col("unit_was")).fill_null(True)
    is_later = (pl.col("first_run") >= pl.col("since_was")).fill_null(False)
    is_repeat = same_feed & pl.all_horizontal(pl.col(name).eq_missing(pl.col(f"{name}_was")) for name in COMPARED)
    stands_in = (
        pl.when(verdict == "separate")
        .then((same_feed & same_suite) | (pl.col("is_vacant_was") & pl.col("standing_was").ne_missing("closed")))
        .when(verdict == "merge")
        .then(is_later & pl.col("is_vacant_was"))
        .otherwise(is_later & is_repeat)
    )
    # The two sides of a decision are usually much alike, so a listing stands in only for the one that it is more like.
    this = ("decision_id_was", "listing_key")
    best = (
        pairs.with_columns(score=sameness.likeness(pairs, None))
        .filter(pl.col("score") > 0, SAME_NAME)
        .with_columns(pl.col("score") + same_feed / 4 + is_repeat / 8)
        .filter(pl.col("score") == pl.col("score").max().over(this))
        .filter(pl.col("side_was").n_unique().over(this) == 1, stands_in)
    )
    for decision_id, key, side in best.select(*this, "side_was").unique().sort(this).iter_rows():
        found[decision_id, side].append(key)
    return found


def _questions(decisions: Sequence[StoredDecision], bound: Sequence[Ruling], present: set[int]) -> pl.DataFrame:
    rows = [
        (
            each.key_a,
            each.key_b,
            "lapsed",
            f"a reviewer's {each.verdict} lapsed, because a listing became another clinic",
        )
        for each in decisions
        if each.ended == "lapsed"
    ]
    for ruling in bound:
        a, b = ([key for key in ruling.decision.side(number) if key in present] for number in (0, 1))
        if ruling.decision.verdict == "merge" and a and b and not all(ruling.sides):
            rows.append(
                (a[0], b[0], "lapsed", "a reviewer's merge sleeps, because a listing now looks like another clinic")
            )
    return pl.DataFrame(rows, QUESTION, orient="row")


def keys_of(rulings: Sequence[Ruling]) -> pl.Series:
    return pl.Series([key for each in rulings for side in each.sides for key in side], dtype=pl.Int64)
