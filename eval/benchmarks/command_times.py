"""Time the commands that read a directory, each as a whole process, and the API calls behind the web pages.

    python eval/benchmarks/command_times.py --db FOLDER_OR_URL

Sync the database first. Nothing in it is changed.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import polars as pl

from oneclinic import Directory

QUERIES = 50
ONCE_IS_ENOUGH = 3  # seconds


def median_seconds(job: Callable[[], object], repeats: int) -> float:
    seconds = []
    while len(seconds) < repeats and sum(seconds) < ONCE_IS_ENOUGH:
        started = time.perf_counter()
        job()
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds)


def write_inputs(directory: Directory, folder: Path) -> tuple[Path, Path, Path]:
    """A query file, a truth file and a new feed, made from the directory itself: good for timing only."""
    queries, truth, feed = (folder / name for name in ("queries.csv", "truth.csv", "feed.csv"))
    directory.export("listings", truth)
    directory.export("clinics", folder / "clinics.parquet")
    clinics = pl.read_parquet(folder / "clinics.parquet").sample(QUERIES, seed=1)
    clinics.select("clinic_id", query="name").write_csv(queries)
    clinics.select("name", "street", "city", "state", "zip").write_csv(feed)
    return queries, truth, feed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--db", required=True)
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()

    with Directory(arguments.db, pool_size=1) as directory, tempfile.TemporaryDirectory() as scratch:
        status = directory.status()
        pairs = directory.review_queue(limit=1).pairs
        if not pairs:
            sys.exit("The timings of `why` need a pair in the review queue. Sync a larger set.")
        a, b, other = str(pairs[0].a), str(pairs[0].b), directory.search("kidney treatment")[0].sources[0]
        stranger = f"{other.feed}:{other.source_id}"
        queries, truth, feed = write_inputs(directory, Path(scratch))
        commands = {
            "--help": ["--help"],
            "status": ["status"],
            "show": ["show", pairs[0].a.clinic_id],
            "why, a stored pair": ["why", a, b],
            "why, any other pair": ["why", a, stranger],
            "review list": ["review", "list"],
            "export listings, CSV": ["export", "listings", "--out", f"{scratch}/out.csv"],
            **{
                f"export clinics, {ending}": ["export", "clinics", "--out", f"{scratch}/out.{ending}"]
                for ending in ("csv", "jsonl", "parquet")
            },
            "search": ["search", "kidney treatment"],
            "check": ["check"],
            f"eval, {QUERIES} queries": ["eval", queries],
            "eval --truth": ["eval", "--truth", truth],
            f"feed add, {QUERIES} rows": ["feed", "add", "timed", feed, "--dry-run"],
            "export changes, all": ["export", "changes", "--since", "0", "--out", f"{scratch}/out.jsonl"],
        }
        calls = {
            "Directory.search": partial(directory.search, "kidney treatment"),
            "Directory.show": partial(directory.show, a),
            "Directory.why, a stored pair": partial(directory.why, a, b),
            "Directory.review_queue": directory.review_queue,
            "Directory.status": directory.status,
            "Directory.feed_overlap, first call": lambda: Directory(arguments.db).feed_overlap(),
        }
        print(f"{status.listings:,} listings, {status.clinics:,} clinics; the median of {arguments.repeats}")
        for label, words in commands.items():
            command = [
                sys.executable,
                "-m",
                "oneclinic",
                *words,
                *([] if label == "--help" else ["--db", arguments.db]),
            ]
            job = partial(subprocess.run, command, check=True, capture_output=True)
            print(f"{label:36} {median_seconds(job, arguments.repeats):7.2f} s", flush=True)
        for label, call in calls.items():
            print(f"{label:36} {1000 * median_seconds(call, arguments.repeats):7.0f} ms", flush=True)


if __name__ == "__main__":
    main()
