"""Invented people: listings from a few typed values, a whole roster, and the hard cases.

The tests assert every case. The fit sees only those of `FITTED`.
"""

import sys
import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import polars as pl

from hard_cases import DEFAULTS
from labelled import PAIR, LabelledSet
from oneclinic.feeds.formats.table.reader import snapshot_of_frame
from oneclinic.kinds import KINDS
from oneclinic.match.resolution import Resolution
from oneclinic.model.listings import KEY, LISTING, PERSON, packed
from oneclinic.normalize.listings import normalize
from oneclinic.vocabulary.specialties import load_vocabulary

sys.path.append(str(Path(__file__).parents[1]))
from benchmarks.invented_roster import invented_roster

FITTED, UNSEEN = (Path(__file__).with_name(name) for name in ("people_cases.toml", "unseen_people_cases.toml"))


def people_listings(rows: list[dict]) -> pl.DataFrame:
    """Each row has fields of LISTING and of PERSON. Without a `name`, it is made of the first and last."""
    cells = pl.DataFrame(rows, {**LISTING, **dict.fromkeys(PERSON, pl.String)})
    return cells.with_columns(
        pl.col("other_names", "plans").fill_null([]),
        feed=pl.col("feed").fill_null("one"),
        source_id=pl.coalesce("source_id", pl.int_range(pl.len()).cast(pl.String)),
        name=pl.coalesce("name", pl.concat_str("first_name", "last_name", separator=" ", ignore_nulls=True)),
        person=packed({name: pl.col(name) for name in PERSON}),
    ).select(LISTING.names())


def _in_no_fold(name: str, listings: pl.DataFrame, people: pl.Series) -> LabelledSet:
    listings = normalize(KINDS, listings, load_vocabulary())
    listings = listings.with_columns(
        clinic=people, fold=pl.lit(-1, pl.Int64), source_id=pl.concat_str(KEY, separator=":")
    )
    return LabelledSet(name, listings, pl.DataFrame(schema=dict.fromkeys(PAIR, pl.String)))


def invented_set(rows: int, seed: int) -> LabelledSet:
    feeds = invented_roster(rows, seed)
    listings = pl.concat(snapshot_of_frame(name, each.drop("person"), None).listings for name, each in feeds.items())
    truth = pl.concat(each.select("person", feed=pl.lit(name), source_id="id") for name, each in feeds.items())
    people = listings.join(truth, on=KEY, how="left", maintain_order="left", suffix="_true")["person_true"]
    return _in_no_fold("invented", listings, people.cast(pl.String))


@dataclass(frozen=True)
class PeopleCase:
    labelled: LabelledSet
    queued: list[list[int]] | None  # the rows of each pair that must go to review; if there are none, no pair may
    holds: str  # where it must come out right: "alone", also "beside" a large input, or also "within" its feeds

    def placed(self, listings: pl.DataFrame) -> list[LabelledSet]:
        """As it must hold among those listings: in feeds of its own, and as rows of their largest feeds."""
        own, largest = self.labelled.listings, listings["feed"].value_counts().sort("count", "feed", descending=True)
        names = dict(zip(own["feed"].unique(maintain_order=True), largest["feed"], strict=False))
        within = replace(self.labelled, listings=own.with_columns(pl.col("feed").replace(names)))
        return [self.labelled, within][: ("alone", "beside", "within").index(self.holds)]

    def comes_out_right(self, resolution: Resolution) -> bool:
        """The case's rows are the first of the input."""
        own = self.labelled.listings.with_columns(found=resolution.cluster.head(len(self.labelled.listings)))
        if not own.n_unique("clinic") == own.n_unique("found") == own.n_unique(["clinic", "found"]):
            return False
        queue = resolution.review().filter(pl.col("source_id_a").is_in(own["source_id"].implode()))
        asked = [{*pair} for pair in queue.select("source_id_a", "source_id_b").rows()]
        if self.queued is None:
            return True
        return all({*own["source_id"][rows]} in asked for rows in self.queued) if self.queued else not asked


@cache
def people_cases(path: Path) -> dict[str, PeopleCase]:
    cases = tomllib.loads(path.read_text("utf-8"))
    rows = [
        DEFAULTS | {"feed": f"f{number}", "case": name} | case.get("all", {}) | row
        for name, case in cases.items()
        for number, row in enumerate(case["rows"])
    ]
    truth = pl.DataFrame(rows, ["case", "is"])
    whole = _in_no_fold(path.stem, people_listings(rows), truth["is"])
    return {
        name: PeopleCase(
            replace(whole, name=name, listings=whole.listings.filter(truth["case"] == name)),
            case.get("queued"),
            case.get("holds", "within"),
        )
        for name, case in cases.items()
    }
