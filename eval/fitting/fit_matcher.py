"""Fit a matcher's model on labelled sets.

    python eval/fitting/fit_matcher.py SET_DIR... [--kind clinic] [--out FILE]

Without --out it rewrites the shipped model. See labelled.py for what a set holds.
"""

import argparse
from pathlib import Path

import fit_clinics
import fit_practitioners
from labelled import load
from oneclinic.kinds import KINDS

# Each takes labelled sets and perhaps a fold whose labels it may not use, and gives a model.
FITS = {"clinic": fit_clinics.fit, "practitioner": fit_practitioners.fit}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="+", type=Path)
    parser.add_argument("--kind", choices=FITS, default="clinic")
    parser.add_argument("--out", type=Path)
    arguments = parser.parse_args()
    kind = next(each for each in KINDS if each.name == arguments.kind)
    model = FITS[kind.name]([load(folder) for folder in arguments.sets])
    (arguments.out or kind.shipped_model).write_bytes(model.graph)


if __name__ == "__main__":
    main()
