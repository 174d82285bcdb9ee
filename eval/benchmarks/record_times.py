"""Seconds to choose every record of a labelled set, with all the optional fields empty and with all of them filled.

    python eval/benchmarks/record_times.py SET_DIR [--against CHECKOUT] [--rounds 3]

SET_DIR has `feeds/*.csv` and `truth.csv` (feed, id, clinic), which stands in for the matcher. Each measurement is the
best of its rounds in a process of its own, and includes loading the word lists and the ZIP codes.
CHECKOUT is another copy of the project, which may be from before it had those fields.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import polars as pl

from oneclinic.canonical import records
from oneclinic.feeds.read import read_feed
from oneclinic.kinds import KINDS
from oneclinic.normalize.listings import normalize
from oneclinic.settings import FeedSettings
from oneclinic.vocabulary.specialties import load_vocabulary

HERE = Path(__file__).resolve().parents[2]


def listings_of(folder: Path) -> pl.DataFrame:
    feeds = [read_feed(path.stem, FeedSettings(source=str(path))) for path in sorted(folder.glob("feeds/*.csv"))]
    truth = pl.read_csv(folder / "truth.csv", infer_schema=False).select("feed", source_id="id", clinic_id="clinic")
    listings = normalize(KINDS, pl.concat(feed.listings for feed in feeds), load_vocabulary())
    return listings.join(truth, on=["feed", "source_id"]).with_columns(dated=False, stale=False)


def filled(listings: pl.DataFrame) -> pl.DataFrame:
    """Every listing gets every field, and one in five disagrees with its clinic."""
    from oneclinic.vocabulary.gazetteer import zip_codes

    lot = pl.col("clinic_id").hash() % 1000 + (pl.col("source_id").hash() % 5 == 0)
    return (
        listings.drop("latitude", "longitude")
        .join(zip_codes().select("latitude", "longitude", zip5="zip"), on="zip5", how="left")
        .with_columns(
            pl.col("latitude").fill_null(40) + lot / 1e5,
            pl.col("longitude").fill_null(-90) - lot / 1e5,
            website=pl.format("https://www.example.org/clinics/{}/{}", "clinic_id", lot),
            hours=pl.format("Mon-Fri 08:00-{}:00; Sat 09:00-12:00", 15 + lot % 5),
            languages=pl.when(lot % 2 == 0).then(pl.lit(["English", "Spanish"])).otherwise(pl.lit(["English"])),
            accepting_patients=lot % 3 > 0,
            extra=pl.concat_list(pl.format("Beds={}", lot), pl.format("County=Example {}", lot % 50)),
            plan_ids=pl.col("plans").list.eval("99999IL" + pl.element() + "=" + pl.element()),
        )
    )


def measure(file: Path) -> dict[str, float]:
    listings, vocabulary = pl.read_parquet(file).rechunk(), load_vocabulary()
    wall, cpu = time.perf_counter(), time.process_time()
    records.canonical_records(KINDS, listings, vocabulary)
    return {"wall": time.perf_counter() - wall, "cpu": time.process_time() - cpu}


def in_process(checkout: Path, file: Path) -> dict[str, float]:
    environment = os.environ | {"PYTHONPATH": str(checkout / "pipeline")}
    return json.loads(subprocess.check_output([sys.executable, __file__, file], env=environment))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    if arguments.folder.is_file():
        print(json.dumps(measure(arguments.folder)))
        return
    with tempfile.TemporaryDirectory() as scratch:
        empty, full = Path(scratch, "empty.parquet"), Path(scratch, "filled.parquet")
        listings = listings_of(arguments.folder)
        listings.write_parquet(empty)
        filled(listings).write_parquet(full)
        print(f"{len(listings):,} listings")
        del listings
        cases = {"the other checkout": (arguments.against, empty)} if arguments.against else {}
        cases |= {"fields empty": (HERE, empty), "fields filled": (HERE, full)}
        rounds = [{name: in_process(*case) for name, case in cases.items()} for _ in range(arguments.rounds)]
    best = {name: {clock: min(each[name][clock] for each in rounds) for clock in ("wall", "cpu")} for name in cases}
    first = next(iter(best.values()))
    for name, times in best.items():
        print(
            f"{name}:",
            ", ".join(f"{clock} {took:.2f} s ({took / first[clock]:.2f} x)" for clock, took in times.items()),
        )


if __name__ == "__main__":
    main()
