"""Hard cases as tiny labelled sets. The tests assert them all; the fit sees only those of `FITTED`."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import polars as pl

from labelled import LabelledSet, labelled_set
from oneclinic.match.resolution import Resolution
from oneclinic.model.listings import LISTING, Snapshot

FITTED, UNSEEN = (Path(__file__).with_name(name) for name in ("hard_cases.toml", "unseen_cases.toml"))
DEFAULTS = {"city": "Springfield", "state": "IL", "zip": "62701", "other_names": [], "plans": []}


@dataclass(frozen=True)
class Case:
    labelled: LabelledSet
    queued: set[str] | None  # the ids of the two rows that must go to review, unless they are rightly merged
    among_lists: bool

    def in_feeds_of(self, listings: pl.DataFrame) -> LabelledSet:
        """With the names of the largest feeds of those listings, so that it takes on their priors."""
        own, largest = self.labelled.listings, listings["feed"].value_counts().sort("count", "feed", descending=True)
        names = dict(zip(own["feed"].unique(maintain_order=True), largest["feed"], strict=False))
        return replace(self.labelled, listings=own.with_columns(pl.col("feed").replace(names)))

    def among(self, listings: pl.DataFrame) -> pl.DataFrame:
        return pl.concat([self.in_feeds_of(listings).listings, listings], how="diagonal_relaxed")

    def comes_out_right(self, resolution: Resolution) -> bool:
        """The case's rows are the first of the input."""
        own = self.labelled.listings.with_columns(found=resolution.cluster.head(len(self.labelled.listings)))
        if own.n_unique(["clinic", "found"]) != own.n_unique("found"):
            return False
        queue = [{*pair} for pair in resolution.review().select("source_id_a", "source_id_b").rows()]
        if self.queued:
            return own.n_unique("found") == 1 or self.queued in queue
        missed = own.n_unique("found") - own.n_unique("clinic")
        # In a large feed that never repeats a clinic, a repeat is a close call.
        if len(own) < len(resolution.cluster) and own.n_unique("feed") == 1:
            clinics = [{*ids} for ids in own.group_by("clinic").agg("source_id")["source_id"]]
            return missed <= sum(pair <= ids for pair in queue for ids in clinics)
        return missed == 0


def hard_cases(path: Path) -> Iterator[Case]:
    cases, rows = {}, []
    for name, case in tomllib.loads(path.read_text("utf-8")).items():
        for feeds in [case["feeds"]] if "feeds" in case else ["one", "own"]:
            cases[key := f"{name}-{feeds}"] = case
            for number, row in enumerate(case["rows"]):
                ids = {
                    "source_id": f"{key}/{number}",
                    "feed": f"f{number}" if feeds == "own" else row.get("feed", "one"),
                }
                rows.append(
                    {
                        field: value if value != "" else None
                        for field, value in (DEFAULTS | case.get("all", {}) | row | ids).items()
                    }
                )
    truth = pl.DataFrame(rows, infer_schema_length=None).select("feed", id="source_id", clinic="is")
    whole = labelled_set(path.stem, [Snapshot("", pl.DataFrame(rows, LISTING))], truth)
    for key, case in cases.items():
        listings = whole.listings.filter(pl.col("source_id").str.starts_with(f"{key}/"))
        queued = {f"{key}/{number}" for number in case["queued"]} if "queued" in case else None
        yield Case(LabelledSet(key, listings, whole.suspect), queued, not case.get("not_among_lists"))
