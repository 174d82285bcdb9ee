"""Nights of random changes to given rows, each compared with a full match under the same statistics.

Usage: python eval/soak/small_changes.py FEED.csv... [--nights 30] [--share 0.003] [--seed 0] [--db FOLDER]

The feeds have the columns id, name, street, city, state, zip and phone. Each night a share of the rows leave, return,
are repeated, lose a field, or take a neighbour's name, phone, street or NPI.
"""

import argparse
import random
import tempfile
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from pathlib import Path

import polars as pl
from full_match import differences

from oneclinic import Directory
from oneclinic.model.summary import RunSummary
from oneclinic.settings import Settings

BORROWED = [("name",), ("phone",), ("street",), ("npi",), ("zip",), ("street", "city", "state", "zip")]
LOST = [("zip",), ("phone",), ("zip", "city", "state"), ("specialty",)]


def change(feeds: Mapping[str, list[dict]], away: list[tuple[str, dict]], count: int, rng: random.Random) -> None:
    everyone = sorted(
        ((name, row) for name, rows in feeds.items() for row in rows), key=lambda each: each[1]["zip"] or ""
    )
    for place in rng.sample(range(len(everyone)), count):
        (feed, row), (_, neighbour) = everyone[place], everyone[place - rng.randint(1, 5)]
        act = rng.choice(["leave", "return", "repeat", "lose", "borrow", "borrow"])
        if act == "leave" and len(feeds[feed]) > 1:
            feeds[feed].remove(row)
            away.append((feed, row))
        elif act == "return" and away:
            feed, row = away.pop(rng.randrange(len(away)))
            feeds[feed].append(row)
        elif act == "repeat":
            copy = row | {"id": f"x{rng.getrandbits(40):x}"}
            other = rng.choice(list(feeds.values()))
            other.append({field: copy.get(field) for field in other[0]})
        elif act == "lose":
            row.update(dict.fromkeys(row.keys() & rng.choice(LOST)))
        else:
            row.update({field: neighbour.get(field) for field in row.keys() & rng.choice(BORROWED)})


def play(
    directory: Directory, feeds: Mapping[str, list[dict]], folder: Path, nights: int, share: float, rng: random.Random
) -> Iterator[tuple[RunSummary, dict]]:
    """The first load, then each night, with its differences from a full match."""
    away = []
    for night in range(nights + 1):
        if night:
            change(feeds, away, 1 + int(share * sum(map(len, feeds.values()))), rng)
        for name, rows in feeds.items():
            pl.DataFrame(rows, dict.fromkeys(rows[0], pl.String)).write_csv(folder / f"{name}.csv")
        files = {name: folder / f"{name}.csv" for name in feeds}
        summary = directory.sync(files, as_of=date.today() - timedelta(nights - night), accept_drop=list(feeds))
        yield summary, differences(directory)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("feeds", nargs="+", type=Path)
    parser.add_argument("--nights", type=int, default=30)
    parser.add_argument("--share", type=float, default=0.003)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--db", type=Path)
    options = parser.parse_args()
    feeds = {path.stem: pl.read_csv(path, infer_schema=False).to_dicts() for path in options.feeds}
    unlike = 0
    with tempfile.TemporaryDirectory() as folder, Directory(options.db or Path(folder, "db"), Settings()) as directory:
        try:
            nights = play(directory, feeds, Path(folder), options.nights, options.share, random.Random(options.seed))
            for night, (summary, found) in enumerate(nights):
                unlike += bool(found)
                shown = {name: (len(rows), rows[:3]) for name, rows in found.items()} or "the same"
                print(
                    f"night {night}: {summary.matched:,} of {summary.listings:,} matched; {shown}",
                    flush=True,
                )
        finally:
            directory.database.server.stop()
    raise SystemExit(f"{unlike} nights differed from a full match." if unlike else 0)


if __name__ == "__main__":
    main()
