"""Pair errors of `oneclinic resolve` on labelled sets, with no figure from rows that the weights were fitted on.

    python eval/fitting/matching_accuracy.py --given SET_DIR... [--thinned SET_DIR...] [--pooled SET_DIR...]

For each fifth of the ZIP prefixes it fits on the rest of the --given sets, resolves each whole set through the
command line, and counts the errors in that fifth. Then it fits without each set in turn and resolves its thinned form.
The --thinned and --pooled folders hold other shapes of the same sets, under the same names.
"""

import argparse
import tempfile
from pathlib import Path

import polars as pl
from click.testing import CliRunner

from fit_matcher import fit, write
from labelled import FOLDS, LabelledSet, load, wrong_pairs
from oneclinic.cli.main import main as oneclinic
from oneclinic.resolve.weights import Weights

SHAPES = ("given", "thinned", "pooled")


def errors(folder: Path, labelled: LabelledSet, weights: Weights) -> pl.DataFrame:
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


def print_row(label: str, wrong: dict[str, pl.DataFrame]) -> None:
    frames = [*wrong.values(), pl.concat(wrong.values())]
    print(f"| {label} |", *(f"{(~frame['is_suspect']).sum()} ({len(frame)}) |" for frame in frames))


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

    print("| Clean (raw) errors |", *(f"{name} |" for name in given), "Total |")
    for shape in filter(folders.get, SHAPES):
        wrong = {}
        for folder in folders[shape]:
            labelled = loaded(folder)
            by_fold = (errors(folder, labelled, weights).filter(fold=fold) for fold, weights in enumerate(fitted))
            wrong[folder.name] = pl.concat(by_fold)
        print_row(shape, wrong)
    if folders["thinned"] and len(given) > 1:
        without = {name: fit([each for other, each in given.items() if other != name]) for name in given}
        wrong = {folder.name: errors(folder, loaded(folder), without[folder.name]) for folder in folders["thinned"]}
        print_row("thinned, fitted without the set", wrong)


if __name__ == "__main__":
    main()
