"""A feed turns real rows from open to closed. Each must close its clinic at once, or be queued.

Usage: python eval/soak/real_closures.py SET_DIR... [--rows 400] [--seed 0]

Each feed of each set takes a turn. Every feed first states that its rows are open. Only rows whose clinic another feed
lists too are drawn, since a clinic with one listing closes without question.
"""

import argparse
import random
import tempfile
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

import polars as pl

from oneclinic import Directory
from oneclinic.settings import Settings

SHARED = """
    SELECT DISTINCT ON (clinic_id) source_id FROM listing l JOIN clinic USING (clinic_id)
    WHERE feed = %s AND clinic.status = 'active'
      AND EXISTS (SELECT FROM listing WHERE clinic_id = l.clinic_id AND feed <> l.feed)
    ORDER BY clinic_id, source_id
"""


def close_rows(feeds: list[Path], count: int, rng: random.Random) -> Counter[str]:
    outcomes = Counter[str]()
    with tempfile.TemporaryDirectory() as folder, Directory(Path(folder, "db"), Settings(), pool_size=2) as directory:

        def written(feed: Path, closed: list[str]) -> Path:
            status = pl.when(pl.col("id").is_in(closed)).then(pl.lit("Closed")).otherwise(pl.lit("Open"))
            pl.read_csv(feed, infer_schema=False).with_columns(status=status).write_csv(Path(folder, feed.name))
            return Path(folder, feed.name)

        try:
            directory.sync([written(feed, []) for feed in feeds], as_of=date(2020, 1, 1))
            for turn, feed in enumerate(feeds):
                with directory.database.connection() as conn:
                    shared = [source_id for (source_id,) in conn.execute(SHARED, [feed.stem]) if "~" not in source_id]
                closed = rng.sample(shared, min(len(shared), count // len(feeds) + (turn < count % len(feeds))))
                directory.sync([written(feed, closed)], as_of=date(2020, 1, 1) + timedelta(1), accept_drop=[feed.stem])
                asked = {
                    pair.a.clinic_id: pair.reason
                    for pair in directory.review_queue(limit=2 * count).pairs
                    if pair.outcome == "closure"
                }
                for clinic in (directory.show(f"{feed.stem}:{source_id}") for source_id in closed):
                    queued = f"queued: {asked[clinic.clinic_id]}" if clinic.clinic_id in asked else "NEITHER"
                    outcomes["closed at once" if clinic.retired_reason == "closed" else queued] += 1
                directory.rollback()
        finally:
            directory.database.server.stop()
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", type=Path, nargs="+")
    parser.add_argument("--rows", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng, total = random.Random(options.seed), Counter[str]()
    for folder in options.sets:
        outcomes = close_rows(sorted(folder.glob("feeds/*.csv")), options.rows // len(options.sets), rng)
        print(f"{folder.name}: {outcomes['closed at once']} of {outcomes.total()} at once", flush=True)
        total += outcomes
    print(*(f"{count:5} {outcome}" for outcome, count in total.most_common()), sep="\n")


if __name__ == "__main__":
    main()
