"""Pair errors of `oneclinic resolve` on labelled sets, with no figure from rows that the model was fitted on.

    python eval/fitting/matching_accuracy.py --given SET_DIR... [--thinned SET_DIR...] [--pooled ...] [--sparse ...]

For each fifth of the ZIP prefixes it fits on the rest of the --given sets, resolves each whole set through the
command line, and counts the errors in that fifth. Then it fits without each set in turn, and resolves that set.
Last, it decides the first pairs of each set's review queue by the labels, and counts the errors that are left.
The other folders hold other shapes of the same sets, under the same names. Totals are of the sets with every shape.
"""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

import polars as pl
from click.testing import CliRunner

from fit_clinics import fit
from labelled import FOLDS, LabelledSet, load, wrong_pairs
from oneclinic.cli.main import main as oneclinic
from oneclinic.kinds import CLINIC
from oneclinic.match.model import Model
from oneclinic.settings import Settings

SHAPES = ("given", "thinned", "pooled", "sparse")
REVIEWED = 100


def errors(folder: Path, labelled: LabelledSet, model: Model) -> pl.DataFrame:
    with tempfile.TemporaryDirectory() as scratch:
        model_file, out = Path(scratch, "model.onnx"), Path(scratch, "out.csv")
        model_file.write_bytes(model.graph)
        arguments = ["resolve", *folder.glob("feeds/*.csv"), "--out", out, "--match-model", model_file]
        result = CliRunner().invoke(oneclinic, list(map(str, arguments)))
        if result.exit_code:
            raise SystemExit(result.output)
        found = pl.read_csv(out, infer_schema=False)
    ids = labelled.listings.join(found, on=["feed", "source_id"], maintain_order="left")["clinic_id"]
    return wrong_pairs(labelled, ids)


def errors_after_review(labelled: LabelledSet, model: Model) -> tuple[int, int]:
    """Clean errors before and after the likeliest close calls are decided, in the order of the queue."""
    matcher = CLINIC.matcher(Settings(), {})
    matcher.model = model
    resolution = matcher.match(labelled.listings)
    score = pl.col("score")
    likelihood = pl.when(score > 0).then(-1).otherwise(score)  # as the query review.queue has it
    queue = resolution.review().sort(likelihood, score, descending=True, nulls_last=True).head(REVIEWED)
    row = {source_id: number for number, source_id in enumerate(labelled.listings["source_id"])}
    truth, found = labelled.listings["clinic"], resolution.cluster.to_numpy().copy()
    for a, b in queue.select("source_id_a", "source_id_b").rows():
        if truth[row[a]] == truth[row[b]]:
            found[found == found[row[a]]] = found[row[b]]
    before, after = (wrong_pairs(labelled, each) for each in (resolution.cluster, pl.Series(found)))
    return (~before["is_suspect"]).sum(), (~after["is_suspect"]).sum()


def print_row(label: str, wrong: dict[str, pl.DataFrame], totalled: set[str]) -> None:
    frames = wrong | {"total": pl.concat(frame for name, frame in wrong.items() if name in totalled)}
    print(
        f"{label}:",
        ", ".join(f"{name} {(~frame['is_suspect']).sum()} ({len(frame)})" for name, frame in frames.items()),
    )


def recall(labelled: LabelledSet, wrong: pl.DataFrame) -> float:
    """Of all true pairs, the doubtful ones too."""
    sizes = labelled.listings.group_by("clinic").len()["len"]
    return 1 - wrong["is_missed"].sum() / (sizes * (sizes - 1) // 2).sum()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for shape in SHAPES:
        parser.add_argument(f"--{shape}", nargs="+", type=Path, default=[], required=shape == "given")
    folders = vars(parser.parse_args())
    given = {folder.name: load(folder) for folder in folders["given"]}
    fitted = [fit(list(given.values()), held_out=fold) for fold in range(FOLDS)]

    def loaded(folder: Path) -> LabelledSet:
        """A reshaped set keeps the folds of the whole one."""
        folds = given[folder.name].listings.select("source_id", "fold")
        labelled = load(folder)
        return LabelledSet(folder.name, labelled.listings.update(folds, on="source_id"), labelled.suspect)

    shapes = {shape: {folder: loaded(folder) for folder in folders[shape]} for shape in SHAPES if folders[shape]}
    totalled = set.intersection(*({folder.name for folder in sets} for sets in shapes.values()))

    def report(
        label: str, sets: dict[Path, LabelledSet], wrong_in: Callable[[Path, LabelledSet], pl.DataFrame]
    ) -> None:
        wrong = {folder.name: wrong_in(folder, labelled) for folder, labelled in sets.items()}
        print_row(label, wrong, totalled)
        print("  recall:", ", ".join(f"{each.name} {recall(each, wrong[each.name]):.3f}" for each in sets.values()))

    def cross_validated(folder: Path, labelled: LabelledSet) -> pl.DataFrame:
        return pl.concat(errors(folder, labelled, model).filter(fold=fold) for fold, model in enumerate(fitted))

    print("Clean (raw) errors")
    for shape, sets in shapes.items():
        report(shape, sets, cross_validated)
    if len(given) > 1:
        without = {name: fit([each for other, each in given.items() if other != name]) for name in given}
        for shape in filter(shapes.get, ("given", "thinned")):
            report(
                f"{shape}, fitted without the set",
                shapes[shape],
                lambda folder, each: errors(folder, each, without[each.name]),
            )
        for name, labelled in given.items():
            print(f"{name}, before and after {REVIEWED} decisions:", *errors_after_review(labelled, without[name]))


if __name__ == "__main__":
    main()
