"""Pair errors of `oneclinic resolve` on labelled sets, with no figure from rows that the weights were fitted on.

    python eval/fitting/matching_accuracy.py --given SET_DIR... [--thinned SET_DIR...] [--pooled ...] [--sparse ...]

For each fifth of the ZIP prefixes it fits on the rest of the --given sets, resolves each whole set through the
command line, and counts the errors in that fifth. Then it fits without each set in turn, and resolves that set.
The other folders hold other shapes of the same sets, under the same names. Totals are of the sets with every shape.
"""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

import polars as pl
from click.testing import CliRunner

from fit_matcher import fit, write
from labelled import FOLDS, LabelledSet, load, wrong_pairs
from oneclinic.cli.main import main as oneclinic
from oneclinic.match.model import Model

SHAPES = ("given", "thinned", "pooled", "sparse")


def errors(folder: Path, labelled: LabelledSet, weights: Model) -> pl.DataFrame:
    with tempfile.TemporaryDirectory() as scratch:
        weights_file, out = Path(scratch, "weights.toml"), Path(scratch, "out.csv")
        write(weights, weights_file)
        arguments = ["resolve", *folder.glob("feeds/*.csv"), "--out", out, "--weights", weights_file]
        result = CliRunner().invoke(oneclinic, list(map(str, arguments)))
        if result.exit_code:
            raise SystemExit(result.output)
        found = pl.read_csv(out, infer_schema=False)
    ids = labelled.listings.join(found, on=["feed", "source_id"], maintain_order="left")["clinic_id"]
    return wrong_pairs(labelled, ids)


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
        return pl.concat(errors(folder, labelled, weights).filter(fold=fold) for fold, weights in enumerate(fitted))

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


if __name__ == "__main__":
    main()
