"""Time the commands that read a directory, each as a whole process, and the API calls behind the web pages.

    python eval/command_times.py --db FOLDER_OR_URL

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

from oneclinic import Directory


def median_seconds(job: Callable[[], object], repeats: int) -> float:
    seconds = []
    for _ in range(repeats):
        started = time.perf_counter()
        job()
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--db", required=True)
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()

    with Directory(arguments.db, pool_size=1) as directory, tempfile.TemporaryDirectory() as scratch:
        status = directory.status()
        pairs = directory.review_queue(limit=2).pairs
        if len(pairs) < 2:
            sys.exit("The timings of `why` need two pairs in the review queue. Sync a larger set.")
        a, b, stranger = str(pairs[0].a), str(pairs[0].b), str(pairs[1].a)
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
            "export changes, all": ["export", "changes", "--since", "0", "--out", f"{scratch}/out.jsonl"],
        }
        calls = {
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
