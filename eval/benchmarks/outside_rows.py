"""Precision and recall of `match`, when a third of the clinics are not in the directory.

    python eval/benchmarks/outside_rows.py SET_DIR DIRECTORY_FEED ASKED_FEED [--draws 3] [--errors]

SET_DIR is a labelled set. Each draw leaves another third of DIRECTORY_FEED out, syncs the rest and matches ASKED_FEED.
"Clean" leaves out the rows of `suspect_pairs.csv`, whose labels are doubtful.
"""

import argparse
import tempfile
import zlib
from pathlib import Path

import polars as pl

from oneclinic import Directory
from oneclinic.settings import Settings


def read(path: Path) -> pl.DataFrame:
    return pl.read_csv(path, infer_schema=False)


def verdicts(folder: Path, listed: str, asked: str, left_out: int) -> pl.DataFrame:
    """Each asked row, with whether its clinic `is_there` and whether the clinic named `is_right`."""
    truth, rows = read(folder / "truth.csv"), read(folder / "feeds" / f"{listed}.csv")
    rows = rows.filter(pl.Series([zlib.crc32(id_.encode()) % 3 != left_out for id_ in rows["id"]]))
    with tempfile.TemporaryDirectory() as scratch, Directory(Path(scratch, "db"), Settings()) as directory:
        try:
            rows.write_csv(path := Path(scratch, f"{listed}.csv"))
            directory.sync([path])
            found, _ = directory.match_file(folder / "feeds" / f"{asked}.csv")
            directory.export("listings", path := Path(scratch, "listings.csv"))
        finally:
            directory.database.server.stop()
        there = read(path).join(truth, left_on=["feed", "source_id"], right_on=["feed", "id"])
    found = found.join(truth.filter(feed=asked), left_on="source_id", right_on="id")
    pair = pl.concat_str("clinic_id", "clinic", separator=" ")
    return found.with_columns(
        is_there=pl.col("clinic").is_in(there["clinic"].implode()),
        is_right=pair.is_in(there.select(pair).to_series().implode()).fill_null(False),
    )


def figures(rows: pl.DataFrame) -> str:
    matches, there = rows.filter(verdict="match"), rows.filter("is_there")
    right, possible = matches["is_right"].sum(), len(there.filter(verdict="possible", is_right=True))
    return (
        f"precision {right / len(matches):.4f} ({len(matches) - right} of {len(matches):,} wrong), "
        f"recall {right / len(there):.4f} ({possible} of the {len(there) - right} missed are possible)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("set", type=Path)
    parser.add_argument("listed")
    parser.add_argument("asked")
    parser.add_argument("--draws", type=int, default=3, choices=(1, 2, 3))
    parser.add_argument("--errors", type=Path, help="write the wrong and missed rows here")
    options = parser.parse_args()
    rows = pl.concat(verdicts(options.set, options.listed, options.asked, draw) for draw in range(options.draws))
    suspect = read(options.set / "suspect_pairs.csv")
    is_clean = ~pl.col("source_id").is_in(pl.concat([suspect["id_a"], suspect["id_b"]]).implode())
    print(f"all:   {figures(rows)}\nclean: {figures(rows.filter(is_clean))}")
    if options.errors:
        is_match = pl.col("verdict") == "match"
        rows.filter((is_match | pl.col("is_there")) & ~(is_match & pl.col("is_right"))).write_csv(options.errors)


if __name__ == "__main__":
    main()
