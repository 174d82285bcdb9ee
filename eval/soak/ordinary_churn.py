"""The guards must not cry wolf: nights of ordinary churn on real feeds hold nothing.

Usage: python eval/soak/ordinary_churn.py SET_DIR... [--nights 60] [--sizes 50 500 5000] [--seed 0]

For each size and order, a feed of that many rows of a set is the directory's only one, which is the hardest case for
the guard on the whole directory. Each night 1-3% of its rows are added, dropped or edited, a third each. An edit is a
new phone, name, street or suite. Sorted feeds are in order of ZIP and name; the others are shuffled every night.
"""

import argparse
import random
import tempfile
from datetime import date, timedelta
from itertools import cycle, product
from pathlib import Path

import polars as pl

from oneclinic import Directory
from oneclinic.settings import Settings


def edited(row: dict, other: dict, rng: random.Random) -> dict:
    field = rng.choice(["phone", "name", "street", "suite"])
    return row | (
        {"street": f"{row['street']} Ste {rng.randrange(900)}"} if field == "suite" else {field: other.get(field)}
    )


def play(rows: list[dict], spare: list[dict], is_sorted: bool, nights: int, rng: random.Random) -> list[str]:
    held = []
    with tempfile.TemporaryDirectory() as folder, Directory(Path(folder, "db"), Settings(), pool_size=2) as directory:
        try:
            for night in range(nights + 1):
                for _ in range(max(1, round(len(rows) * rng.uniform(0.01, 0.03))) if night else 0):
                    change, place = rng.choice(["add", "drop", "edit"]), rng.randrange(len(rows))
                    if change == "add" and spare:
                        rows.append(spare.pop())
                    elif change == "drop":
                        spare.insert(0, rows.pop(place))
                    else:
                        rows[place] = edited(rows[place], rng.choice(spare or rows), rng)
                rows.sort(key=lambda row: (row["zip"] or "", row["name"] or "") if is_sorted else rng.random())
                pl.DataFrame(rows, dict.fromkeys(rows[0], pl.String)).write_csv(path := Path(folder, "feed.csv"))
                [feed] = directory.sync([path], as_of=date(2020, 1, 1) + timedelta(night)).feeds
                held += [f"night {night}: {feed.problem}"] if feed.problem else []
        finally:
            directory.database.server.stop()
    return held


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", type=Path, nargs="+")
    parser.add_argument("--nights", type=int, default=60)
    parser.add_argument("--sizes", type=int, nargs="+", default=[50, 500, 5000])
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    feeds = {
        f"{folder.name}/{path.stem}": pl.read_csv(path, infer_schema=False)
        for folder in options.sets
        for path in sorted(folder.glob("feeds/*.csv"))
    }
    if max(map(len, feeds.values()), default=0) < max(options.sizes):
        parser.error(f"no feed of these sets has {max(options.sizes):,} rows")
    names, total = cycle(rng.sample(sorted(feeds), len(feeds))), 0
    for size, is_sorted in product(options.sizes, (True, False)):
        name = next(name for name, _ in zip(names, feeds, strict=False) if len(feeds[name]) >= size)
        rows = rng.sample(feeds[name].to_dicts(), len(feeds[name]))
        held = play(rows[:size], rows[size:], is_sorted, options.nights, rng)
        total += len(held)
        print(
            f"{name}, {size:,} rows, {'sorted' if is_sorted else 'shuffled'}: {len(held)} of {options.nights} held",
            *held,
            sep="\n  ",
            flush=True,
        )
    print(f"{total} held")


if __name__ == "__main__":
    main()
