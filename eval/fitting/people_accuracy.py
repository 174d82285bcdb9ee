"""People with a wrong pair in labelled sets, with no figure from rows that the model was fitted on.

    python eval/fitting/people_accuracy.py SET_DIR...

For each fifth of the surnames it fits on the rest, resolves each whole set, and counts the people of that fifth. Then
it fits without each set in turn, and resolves that set. "Reviewed" has the queue's first hundred pairs decided by the
labels. Last, it tries the shipped model on the hard cases among each set's rows, and on an unseen invented roster.
"""

import argparse
from pathlib import Path

import numpy as np
import polars as pl

from fit_practitioners import fit
from invented_people import FITTED, UNSEEN, invented_set, people_cases
from labelled import FOLDS, LabelledSet, load, wrong_pairs
from oneclinic.kinds import PRACTITIONER
from oneclinic.match.arrays import components
from oneclinic.match.model import Model
from oneclinic.match.resolution import Resolution
from oneclinic.settings import Settings

DECIDED = 100


def resolved(listings: pl.DataFrame, model: Model | None = None) -> Resolution:
    matcher = PRACTITIONER.matcher(Settings(), {})
    matcher.model = model or matcher.model
    return matcher.match(listings)


def wrong_people(labelled: LabelledSet, found: pl.Series) -> pl.DataFrame:
    """Each person's `fold`, and whether they have a `clean` wrong pair, a `raw` one, and a clean false merge."""
    pairs = wrong_pairs(labelled, found)
    clean = pairs.filter(~pl.col("is_suspect"))
    kinds = {"clean": clean, "raw": pairs, "merged with another": clean.filter(~pl.col("is_missed"))}
    is_in = {name: pl.col("source_id").is_in(pl.concat(some["id_a", "id_b"]).implode()) for name, some in kinds.items()}
    return labelled.listings.group_by("clinic", "fold").agg(**{name: each.any() for name, each in is_in.items()})


def counted(people: pl.DataFrame) -> str:
    return ", ".join(f"{each.sum()} {each.name}" for each in people.drop("clinic", "fold"))


def as_found(_: LabelledSet, resolution: Resolution) -> pl.Series:
    return resolution.cluster


def after_review(labelled: LabelledSet, resolution: Resolution) -> pl.Series:
    """The clusters, once those of the queue's first pairs that are one person have been merged."""
    rows = labelled.listings.select("source_id", "clinic", found=resolution.cluster.cast(pl.Int64))
    likelihood = pl.when(pl.col("score") > 0).then(-1).otherwise("score")  # as in sql/queries/review.sql
    pairs = resolution.review().sort(likelihood, "score", descending=True, nulls_last=True).head(DECIDED)
    a, b = (
        pairs.select(source_id=f"source_id_{side}").join(rows, on="source_id", maintain_order="left") for side in "ab"
    )
    ends = (side["found"].filter(a["clinic"] == b["clinic"]).to_numpy() for side in (a, b))
    return pl.Series(components(len(rows), *ends)).gather(rows["found"])


def wrong_cases(path: Path, among: LabelledSet) -> list[str]:
    wrong = []
    for name, case in people_cases(path).items():
        inputs = (pl.concat([each.listings, among.listings], how="diagonal") for each in case.placed(among.listings))
        if not all(case.comes_out_right(resolved(each)) for each in inputs):
            wrong.append(name)
    return wrong


def precision_and_recall(labelled: LabelledSet) -> tuple[float, float]:
    rows = labelled.listings.select("clinic", found=resolved(labelled.listings).cluster)
    sizes = (rows.group_by(by).len()["len"].to_numpy().astype(np.int64) for by in ("clinic", "found", rows.columns))
    true, found, both = ((each * (each - 1)).sum() for each in sizes)
    return both / found, both / true


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="+", type=Path)
    sets = [load(folder) for folder in parser.parse_args().sets]
    models = [fit(sets, held_out=fold) for fold in range(FOLDS)]
    for each in sets:
        print(each.name)
        by_fold = [resolved(each.listings, model) for model in models]
        for label, clusters in {"cross-validated": as_found, "then reviewed": after_review}.items():
            wrong = (wrong_people(each, clusters(each, found)).filter(fold=fold) for fold, found in enumerate(by_fold))
            print(f"  {label}: {counted(pl.concat(wrong))}")
        found = resolved(each.listings, fit([other for other in sets if other is not each]))
        for label, clusters in {"fitted without the set": as_found, "then reviewed": after_review}.items():
            print(f"  {label}: {counted(wrong_people(each, clusters(each, found)))}")
        print(f"  queued under the shipped model: {len(resolved(each.listings).review())}", flush=True)
    for each in sets:
        for path in (FITTED, UNSEEN):
            print(f"Wrong among {each.name}, of {len(people_cases(path))} in {path.name}:", wrong_cases(path, each))
    print("Invented: precision {:.4f}, recall {:.4f}".format(*precision_and_recall(invented_set(400_000, seed=7))))


if __name__ == "__main__":
    main()
