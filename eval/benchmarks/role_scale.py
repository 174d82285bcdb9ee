"""Times of the roles' step and of searches for people, on a large invented directory.

    python eval/benchmarks/role_scale.py DIR [--roles 200000]

It syncs invented rosters with a few thousand clinics, then a night in which 1% of the rows change, and then searches.
The step's seconds are those of this process and of the server together, on the clock.
"""

import argparse
import random
import statistics
import sys
import time
from datetime import date, timedelta
from pathlib import Path

import polars as pl

from oneclinic.sync import publish

sys.path.insert(0, str(Path(__file__).parent.parent))

from oneclinic import Directory
from oneclinic.settings import Settings
from role_accuracy import KINDS, Inventor


def write_feeds(folder: Path, count: int) -> pl.DataFrame:
    """The roster, in which each person has two places. One practice in ten is a clinic of the directory."""
    inventor = Inventor(1)
    practices = list(inventor.practices(count // 12))
    pl.DataFrame([inventor.clinic_row(each) for each in practices[::10]]).write_csv(folder / "clinics.csv")
    rng, rows = random.Random(1), []
    given = [inventor.word() for _ in range(500)]
    for number in range(count // 2):
        person = {"first_name": rng.choice(given), "last_name": inventor.word(), "npi": inventor.npi()}
        for place, practice in enumerate(rng.sample(practices, 2)):
            said = {"id": f"{number}-{place}", "specialty": practice.kind[1], "phone": practice.phone}
            rows.append(person | said | inventor.place(practice, 0.7) | {"plans": rng.choice(["Gold", "Gold; Silver"])})
    return pl.DataFrame(rows)


def timed_step() -> None:
    step = publish.write_roles

    def timed(*arguments: object) -> None:
        started = time.monotonic()
        step(*arguments)
        print(f"  the roles' step: {time.monotonic() - started:.1f} s")

    publish.write_roles = timed


def search_times(directory: Directory, roster: pl.DataFrame) -> None:
    names = roster.sample(20, seed=1).select("first_name", "last_name").rows()
    needs = [kind[1] for kind in KINDS]
    searches = {
        "clinics, by need": [lambda need=need: directory.search_page(f"{need} peoria") for need in needs],
        "clinics, by doctor": [lambda last=last: directory.search_page(f"dr {last}") for _, last in names],
        "people, by name": [lambda name=name: directory.search_practitioners(" ".join(name)) for name in names],
        "people, with a typo": [lambda last=last: directory.search_practitioners(last[:-1] + "x") for _, last in names],
        "people, need and near": [
            lambda need=need: directory.search_practitioners(need, near="61602") for need in needs
        ],
        "people, plan alone": [lambda: directory.search_practitioners(plan="Silver")] * 3,
        "clinics, plan alone": [lambda: directory.search_page(plan="Silver")] * 3,
    }
    directory.search("dr example")
    for kind, calls in searches.items():
        times = []
        for call in calls:
            started = time.monotonic()
            call()
            times.append(time.monotonic() - started)
        print(f"{kind}: median {1000 * statistics.median(times):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--roles", type=int, default=200_000)
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True)
    roster = write_feeds(asked.folder, asked.roles)
    changed = roster.with_columns(pl.when(pl.int_range(pl.len()) % 100 > 0).then("plans").otherwise(pl.lit("Bronze")))
    timed_step()
    with Directory(asked.folder / "db", Settings(), pool_size=2) as directory:
        try:
            for days, rows in ((1, roster), (0, changed)):
                rows.write_csv(asked.folder / "roster.csv")
                summary = directory.sync(sorted(asked.folder.glob("*.csv")), as_of=date.today() - timedelta(days))
                print(f"{summary.listings:,} listings, {summary.embedded:,} embedded: {summary.seconds} s")
            search_times(directory, roster)
        finally:
            directory.database.server.stop()


if __name__ == "__main__":
    main()
