"""Reviewers' merges and separations as must-link and cannot-link constraints, laid over the matcher's clusters.

The matcher never hears of a decision. So a decision moves no listing but those of its own clinics, and undoing it
gives back exactly the clusters that there were.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

import polars as pl

from oneclinic.model.changes import among, side_by_side
from oneclinic.model.decisions import StoredDecision
from oneclinic.model.listings import IS_CLOSED, LISTING, TEXT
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
_LAPSED = "a reviewer's {} lapsed, because a listing became another clinic"
_ASLEEP = "a reviewer's merge sleeps, because a listing now looks like another clinic"
HAS_STAND_INS = pl.col("verdict").is_in(["merge", "separate", "hide"])

# Given which listings are wanted, the LINK rows that hold their clusters together, with PAIR_KEYS.
Links = Callable[[pl.Series], pl.DataFrame]


@dataclass(frozen=True)
class Constraint:
    """A merge or separation in force. Each side has live listings' keys, the one that the reviewer named first."""

    decision: StoredDecision
    sides: tuple[list[int], list[int]]


@dataclass(frozen=True)
class Constraints:
    decisions: Sequence[StoredDecision]  # also those that have lapsed, or whose end is not published yet
    seen: pl.DataFrame  # their members' fingerprints, normalized
    merges: list[Constraint]
    separations: list[Constraint]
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


def bind_decisions(
    sameness: Sameness, decisions: Sequence[StoredDecision], seen: pl.DataFrame, live: pl.DataFrame
) -> Constraints:
    """Find the live listings that each decision is about.

    A merge is suspended (it sleeps) while its listings look like other clinics. A separation never is.
    """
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

    bound = [Constraint(each, (side(each, 0), side(each, 1))) for each in decisions if not each.ended]
    hiding = [each for each in bound if each.decision.verdict == "hide"]
    # One that has left its feed may still be closing its clinic.
    gone = [key for each in hiding for key in each.decision.side(0) if key not in present]
    return Constraints(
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


def _questions(decisions: Sequence[StoredDecision], bound: Sequence[Constraint], present: set[int]) -> pl.DataFrame:
    lapsed = (each for each in decisions if each.ended == "lapsed")
    rows = [(each.key_a, each.key_b, "lapsed", _LAPSED.format(each.verdict)) for each in lapsed]
    for constraint in bound:
        a, b = ([key for key in constraint.decision.side(number) if key in present] for number in (0, 1))
        if constraint.decision.verdict == "merge" and a and b and not all(constraint.sides):
            rows.append((a[0], b[0], "lapsed", _ASLEEP))
    return pl.DataFrame(rows, QUESTION, orient="row")


def keys_of(constraints: Sequence[Constraint]) -> pl.Series:
    return pl.Series([key for each in constraints for side in each.sides for key in side], dtype=pl.Int64)


@dataclass
class _Parts:
    """A union-find that never joins the two sides of a separation."""

    sides: dict[int, set[tuple[int, int]]] = field(default_factory=lambda: defaultdict(set))
    parent: dict[int, int] = field(default_factory=dict)

    def root(self, item: int) -> int:
        root = item
        while root in self.parent:
            root = self.parent[root]
        while item != root:
            self.parent[item], item = root, self.parent[item]
        return root

    def are_separated(self, a: int, b: int) -> bool:
        return any((decision, 1 - side) in self.sides[self.root(b)] for decision, side in self.sides[self.root(a)])

    def join(self, a: int, b: int) -> bool:
        if (a := self.root(a)) != (b := self.root(b)):
            if self.are_separated(a, b):
                return False
            self.parent[b] = a
            self.sides[a] |= self.sides.pop(b, set())
        return True


def regroup(live: pl.DataFrame, constraints: Constraints, links: Links) -> tuple[pl.Series, list[tuple[int, int]]]:
    """Each listing's cluster, and the pairs of keys by which reviewers' merges join them."""
    keys = keys_of([*constraints.merges, *constraints.separations])
    if keys.is_empty():
        return live["cluster"], []
    cluster: dict[int, int] = dict(live.select("listing_key", "cluster").filter(among("listing_key", keys)).rows())
    parts, merged = _Parts(), _Parts()
    for constraint in constraints.separations:
        for side, members in enumerate(constraint.sides):
            for key in members:
                parts.sides[key].add((constraint.decision.decision_id, side))
    anchors = {}
    for constraint in constraints.merges:
        # Even where separations leave nothing of a merge, it is why their sides belong together.
        merged.join(*(cluster[side[0]] for side in constraint.sides))
        if pair := next((pair for pair in product(*constraint.sides) if not parts.are_separated(*pair)), None):
            anchors[constraint.decision.decision_id] = pair
            merged.join(cluster[pair[0]], cluster[pair[1]])
    roots = {label: merged.root(label) for label in list(merged.parent)}
    labels = live["cluster"].replace(roots) if roots else live["cluster"].clone()

    def group(key: int) -> int:
        return merged.root(cluster[key])

    torn = set[int]().union(
        *({*map(group, each.sides[0])} & {*map(group, each.sides[1])} for each in constraints.separations)
    )
    if torn:
        is_torn = labels.is_in(list(torn))
        rows = live.select("listing_key", "cluster", closed=IS_CLOSED).filter(is_torn)
        for a, b in _kept_together([*constraints.merges, *constraints.separations], anchors, group, torn):
            parts.join(a, b)
        _place_the_rest(parts, rows, links(is_torn))
        found = pl.Series([parts.root(key) for key in rows["listing_key"]]).rank("dense") + labels.max()
        labels = labels.scatter(is_torn.arg_true(), found.cast(labels.dtype))
    return labels, list(anchors.values())


def _kept_together(
    constraints: Iterable[Constraint], anchors: dict[int, tuple[int, int]], group: Callable[[int], int], torn: set[int]
) -> Iterator[tuple[int, int]]:
    """Each side stays whole, and each merge holds, as far as later decisions allow."""
    for constraint in sorted(constraints, key=lambda each: -each.decision.decision_id):
        if pair := anchors.get(constraint.decision.decision_id):
            yield pair
        for side in constraint.sides:
            first: dict[int, int] = {}
            yield from ((first.setdefault(group(key), key), key) for key in side if group(key) in torn)


def _place_the_rest(parts: _Parts, rows: pl.DataFrame, links: pl.DataFrame) -> None:
    """A listing that no reviewer has placed follows its best link, but not to a part that has only closed listings."""
    cluster = dict(rows.select("listing_key", "cluster").rows())
    open_parts = {parts.root(key) for key in rows.filter(~pl.col("closed"))["listing_key"]}
    shut = {key for key in cluster if parts.root(key) not in open_parts}
    best_first = links.sort("score", "key_a", "key_b", descending=[True, False, False], nulls_last=False)
    for a, b in best_first.select("key_a", "key_b").iter_rows():
        if cluster.get(a) == cluster.get(b) and (a in shut) == (b in shut):
            parts.join(a, b)
    homes: dict[int, list[int]] = defaultdict(list)
    for key in sorted(cluster, key=lambda key: (key in shut, not parts.sides[parts.root(key)], key)):
        if not any(parts.join(home, key) for home in homes[cluster[key]]):
            homes[cluster[key]].append(key)
