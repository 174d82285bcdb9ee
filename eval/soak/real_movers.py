"""Real people change address in a roster without NPIs or ids. Do they keep their id, and does a later namesake get it?

Usage: python eval/soak/real_movers.py SET_DIR BEFORE AFTER [--people 150] [--seed 0]

The roster is the set's feed BEFORE. On the second night some people's rows move to the addresses that the feed AFTER
has for them, and as many other people leave. On each of the next two nights, half of those who left get a namesake: a
row of their name at the address of a stranger in another town.
"""

import argparse
import tempfile
from datetime import date, timedelta
from pathlib import Path

import polars as pl

from oneclinic import Directory
from oneclinic.settings import Settings

PLACE = ["street", "street2", "city", "state", "zip", "phone"]
ZIP = pl.col("zip").str.head(5)
# Nothing matches on a website, so it can say whose row a listing is.
TAG = pl.format("https://example.org/{}/{}", "person", pl.col("part").eq_missing("namesake"))
IDS = "SELECT website, clinic_id FROM person_listing WHERE feed = 'roster' AND missing_since IS NULL"


def feed_of(folder: Path, name: str) -> pl.DataFrame:
    truth = pl.read_csv(folder / "truth.csv", infer_schema=False).filter(feed=name).select("id", "person")
    rows = pl.read_csv(folder / "feeds" / f"{name}.csv", infer_schema=False)
    return rows.join(truth, on="id", maintain_order="left").drop("id", "npi", "license")


def nights_of(before: pl.DataFrame, after: pl.DataFrame, count: int, seed: int) -> list[pl.DataFrame]:
    """Each row has a `part`: mover, leaver, namesake or none."""
    stayed = before.join(after, on=["person", ZIP], how="semi")
    moved = before.join(after, on="person", how="semi").join(stayed, on="person", how="anti")
    movers = moved["person"].unique().sort().sample(count, seed=seed)
    leavers = stayed["person"].unique().sort().sample(count, seed=seed)
    is_mover, is_leaver = (pl.col("person").is_in(each.implode()) for each in (movers, leavers))
    first = before.with_columns(part=pl.when(is_mover).then(pl.lit("mover")).when(is_leaver).then(pl.lit("leaver")))
    each_once = first.unique("person", keep="first", maintain_order=True)
    arrived = each_once.filter(is_mover).drop(PLACE).join(after.select("person", *PLACE), on="person")
    second = pl.concat([first.filter(pl.col("part").is_null()), arrived], how="diagonal")
    strangers = second.select(PLACE).sample(count, seed=seed)
    namesakes = each_once.filter(is_leaver).drop(PLACE).hstack(strangers).with_columns(part=pl.lit("namesake"))
    namesakes = namesakes.join(first, on=["person", pl.col("city").str.to_uppercase()], how="anti")
    return [first, second, *(pl.concat([second, some], how="diagonal") for some in (namesakes[::2], namesakes))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("set", type=Path)
    parser.add_argument("before")
    parser.add_argument("after")
    parser.add_argument("--people", type=int, default=150)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    before, after = (feed_of(options.set, name) for name in (options.before, options.after))
    with tempfile.TemporaryDirectory() as folder, Directory(Path(folder, "db"), Settings(), pool_size=2) as directory:
        try:
            for day, rows in enumerate(nights_of(before, after, options.people, options.seed)):
                rows = rows.with_columns(website=TAG)
                rows.drop("person", "part").write_csv(roster := Path(folder, "roster.csv"))
                as_of = date(2020, 1, 1) + timedelta(day)
                summary = directory.sync([roster], as_of=as_of, accept_drop=["roster"])
                with directory.database.connection() as conn:
                    ids = pl.DataFrame(conn.execute(IDS).fetchall(), ["website", "got"], orient="row")
                rows = rows.join(ids.unique(), on="website")
                if not day:
                    had = rows.select("person", "got").unique()
                    continue
                kept = rows.join(had, on=["person", "got"], how="semi")
                counts = (
                    f"{kept.filter(part=part)['person'].n_unique()} of {rows.filter(part=part)['person'].n_unique()}"
                    for part in ("mover", "namesake")
                )
                print("night {}: {} movers have their id; {} namesakes took one;".format(day + 1, *counts), end=" ")
                print(f"{summary.matched:,} of {summary.listings:,} listings were matched", flush=True)
        finally:
            directory.database.server.stop()


if __name__ == "__main__":
    main()
