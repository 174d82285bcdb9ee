"""How well a clustering of listings agrees with a truth file."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import harmonic_mean

import numpy as np
import polars as pl

from oneclinic.errors import OneclinicError
from oneclinic.feeds.formats.table.files import read_table
from oneclinic.kinds import KINDS, Kind
from oneclinic.match.resolution import Resolution
from oneclinic.model.listings import IS_LIVE, KEY
from oneclinic.normalize.listings import normalize
from oneclinic.settings import FeedSettings, Settings
from oneclinic.store.connection import Database
from oneclinic.store.metadata import load_feed_states
from oneclinic.store.published import load_every_listing
from oneclinic.store.reads import snapshot
from oneclinic.sync.resolve import resolve_feeds

WORST_SHOWN = 10


@dataclass(frozen=True)
class Accuracy:
    precision: float
    recall: float
    f1: float


@dataclass(frozen=True)
class FalseMerge:
    clinic_id: str
    wrong_pairs: int
    listings: dict[str, list[str]]  # true clinic -> feed:source_id


@dataclass(frozen=True)
class MatchingReport:
    listings: int  # those that are labelled; all figures but `review_pairs` are about these
    unlabelled: int
    labels_without_listing: int
    pairs: Accuracy
    bcubed: Accuracy
    false_merges: int
    missed_pairs: int
    blocking_recall: float  # the share of true pairs that a key or block proposed
    review_pairs: int
    review_matches: int  # queued pairs that are truly one clinic
    worst_false_merges: list[FalseMerge]


def read_truth(path: Path) -> tuple[Kind, pl.DataFrame]:
    """The kind that the label's column names, and `feed`, `source_id` and the label, `clinic`. A blank is no label."""
    known = [name for kind in KINDS for name in kind.label_columns]
    table = read_table(path, required=["feed"], optional=["source_id", "id", *known])
    kind = next((kind for kind in KINDS if table.select(pl.coalesce(kind.label_columns).count()).item()), KINDS[0])
    labels = pl.coalesce(kind.label_columns)
    truth = table.select("line", "feed", source_id=pl.coalesce("source_id", "id"), clinic=labels)
    truth = truth.drop_nulls().unique([*KEY, "clinic"], keep="first", maintain_order=True)
    if truth.is_empty():
        raise OneclinicError(
            f"{path} labels no listing. It needs the columns feed, id (or source_id) and clinic or person."
        )
    if len(twice := truth.filter(truth.select(KEY).is_duplicated())):
        lines = twice.join(twice.head(1), on=KEY, how="semi")["line"]
        raise OneclinicError(f"{path}: lines {lines[0]} and {lines[1]} put one listing in two clinics. Correct one.")
    return kind, truth.drop("line")


def _accuracy(precision: float, recall: float) -> Accuracy:
    return Accuracy(round(precision, 4), round(recall, 4), round(harmonic_mean([precision, recall]), 4))


def _pair_accuracy(right: int, found: int, true: int) -> Accuracy:
    import recordlinkage  # a second to import, which `eval` without `--truth` should not pay

    if not right:
        return _accuracy(float(not found), float(not true))
    # From counts, since the pairs themselves grow with the square of a cluster.
    confusion = np.array([[right, true - right], [found - right, np.nan]])
    measures = (recordlinkage.precision, recordlinkage.recall, recordlinkage.fscore)
    return Accuracy(*(round(each(confusion), 4) for each in measures))


def _pairs_within(labelled: pl.DataFrame, *groups: str) -> int:
    sizes = labelled.group_by(*groups).len()["len"].cast(pl.Int64)
    return int((sizes * (sizes - 1) // 2).sum())


def _worst_false_merges(labelled: pl.DataFrame) -> list[FalseMerge]:
    size = pl.col("len").cast(pl.Int64)
    parts = labelled.group_by("clinic_id", "clinic").len()
    wrong = parts.group_by("clinic_id").agg(wrong=(size.sum() ** 2 - (size**2).sum()) // 2).filter(pl.col("wrong") > 0)
    worst = []
    for clinic_id, count in wrong.sort("wrong", "clinic_id", descending=[True, False]).head(WORST_SHOWN).iter_rows():
        members = labelled.filter(clinic_id=clinic_id).sort("clinic", *KEY)
        named = members.group_by("clinic", maintain_order=True).agg(pl.concat_str(KEY, separator=":"))
        worst.append(FalseMerge(clinic_id, count, dict(named.iter_rows())))
    return worst


def measure(assignments: pl.DataFrame, resolution: Resolution, truth: pl.DataFrame) -> MatchingReport:
    """`assignments` has `feed`, `source_id` and `clinic_id`. `resolution` says what was compared and queued."""
    labelled = assignments.join(truth, on=KEY)
    if labelled.is_empty():
        feeds = ", ".join(assignments["feed"].unique().sort())
        raise OneclinicError(f"No label names a listing. Check the truth file's ids and feed names; these are {feeds}.")
    true, found = _pairs_within(labelled, "clinic"), _pairs_within(labelled, "clinic_id")
    right = _pairs_within(labelled, "clinic", "clinic_id")
    both = pl.len().over("clinic", "clinic_id")
    bcubed = labelled.select(*((both / pl.len().over(group)).mean().alias(group) for group in ("clinic_id", "clinic")))

    in_order = resolution.listings.join(truth, on=KEY, how="left", maintain_order="left")
    proposed = resolution.pairs_reached(in_order["clinic"])
    queue = resolution.review()
    for side in "ab":
        labels = truth.select(pl.all().name.suffix(f"_{side}"))
        queue = queue.join(labels, on=[f"{key}_{side}" for key in KEY], how="left")
    return MatchingReport(
        listings=len(labelled),
        unlabelled=len(assignments) - len(labelled),
        labels_without_listing=len(truth) - len(labelled),
        pairs=_pair_accuracy(right, found, true),
        bcubed=_accuracy(*bcubed.row(0)),
        false_merges=found - right,
        missed_pairs=true - right,
        blocking_recall=round(proposed / true, 4) if true else 1.0,
        review_pairs=len(queue),
        review_matches=int((queue["clinic_a"] == queue["clinic_b"]).sum()),
        worst_false_merges=_worst_false_merges(labelled),
    )


def evaluate_feeds(feeds: Mapping[str, FeedSettings], settings: Settings, truth: Path) -> MatchingReport:
    kind, labels = read_truth(truth)
    resolved = resolve_feeds(kind, feeds, settings)
    return measure(resolved.assignments.rename({kind.id_column: "clinic_id"}), resolved.resolution, labels)


def evaluate_directory(database: Database, settings: Settings, truth: Path) -> MatchingReport:
    """The published entities are judged. Their listings are matched again only to see which pairs get compared."""
    kind, labels = read_truth(truth)
    with snapshot(database) as conn:
        live = load_every_listing(conn).filter(IS_LIVE, kind.is_listing)
        matcher = kind.matcher(settings, load_feed_states(conn))
    return measure(live.select(*KEY, "clinic_id"), matcher.match(normalize(KINDS, live, matcher.vocabulary)), labels)
