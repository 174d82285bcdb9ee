"""Time oneclinic beside a peer, each as a whole process, and print the ratios.

    python eval/benchmarks/benchmark.py SET_DIR --peer 'python splink_job.py {set} {out}' [--next-night SET_DIR]
        [--repeat N]

SET_DIR has feeds/*.csv and truth.csv. The peer reads the same feeds and writes feed, source_id and clinic_id to {out}.
With --next-night, the same feeds a day later, it also times a first sync, a same-day replay and that night, and checks
that the night's clinics are those of a full resolve. --db keeps that database. Run it on an otherwise idle machine.
"""

import argparse
import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

import polars as pl

ONECLINIC = Path(sys.executable).with_name("oneclinic")
KEY = ["feed", "source_id"]


@dataclass(frozen=True)
class Timing:
    seconds: float
    gib: float  # peak resident memory of the process
    output: str


def timed(*command: object) -> Timing:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        output.seek(0), log.seek(0)
        if status:
            raise SystemExit(f"{command[:2]} failed:\n{log.read()[-2000:]}")
        return Timing(seconds, usage.ru_maxrss / 2**20, output.read())


def median(timings: list[Timing]) -> Timing:
    return Timing(statistics.median(each.seconds for each in timings), max(each.gib for each in timings), "")


def read(path: Path) -> pl.DataFrame:
    return pl.read_csv(path, infer_schema=False)


def pair_counts(found: pl.DataFrame, true: pl.DataFrame) -> tuple[int, int, int]:
    """Pairs together in the first, in the second, and in both."""
    rows = found.join(true, on=KEY, suffix="_true")
    groups = (["clinic_id"], ["clinic_id_true"], ["clinic_id", "clinic_id_true"])
    size = pl.col("len").cast(pl.Int64)
    return tuple(rows.group_by(group).len().select((size * (size - 1) // 2).sum()).item() for group in groups)


def accuracy(assignments: Path, folder: Path) -> str:
    truth = read(folder / "truth.csv").rename({"id": "source_id", "clinic": "clinic_id"})
    found, true, right = pair_counts(read(assignments), truth)
    return f"precision {right / found:.4f}, F1 {2 * right / (found + true):.4f}"


def live_feeds(before: Path, after: Path, out: Path) -> list[Path]:
    """After one night a delisted row is still live: it waits for its second miss."""
    for path in after.glob("feeds/*.csv"):
        tonight = read(path)
        waiting = read(before / "feeds" / path.name).join(tonight, on="id", how="anti")
        pl.concat([tonight, waiting]).write_csv(out / path.name)
    return [out / path.name for path in after.glob("feeds/*.csv")]


def time_syncs(first: Path, second: Path, database: Path, scratch: Path) -> list[tuple[str, Timing, str]]:
    today, rows = date.today(), []
    nights = [("first sync", first, 1), ("same-day replay", first, 1), ("next night", second, 0)]
    try:
        for label, folder, days_ago in nights:
            feeds, as_of = sorted(folder.glob("feeds/*.csv")), today - timedelta(days_ago)
            timing = timed(ONECLINIC, "sync", *feeds, "--db", database, "--as-of", as_of, "--json")
            summary = json.loads(timing.output)
            rows.append((label, timing, f"{summary['clinics']['active']:,} clinics, {summary['embedded']:,} embedded"))
        timed(ONECLINIC, "export", "listings", "--db", database, "--out", scratch / "published.csv")
    finally:
        timed(ONECLINIC, "db", "stop", "--db", database)
    timed(ONECLINIC, "resolve", *live_feeds(first, second, scratch), "--out", scratch / "full.csv")
    published, full, both = pair_counts(read(scratch / "published.csv"), read(scratch / "full.csv"))
    label, timing, note = rows.pop()
    return [*rows, (label, timing, f"{note}, {published + full - 2 * both} pairs differ from a full resolve")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("set", type=Path)
    parser.add_argument("--peer", required=True)
    parser.add_argument("--next-night", type=Path)
    parser.add_argument("--db", type=Path)
    parser.add_argument("--repeat", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        theirs, ours = scratch / "theirs.csv", scratch / "ours.csv"
        peer_command = [word.format(set=arguments.set, out=theirs) for word in shlex.split(arguments.peer)]
        our_command = [ONECLINIC, "resolve", *sorted(arguments.set.glob("feeds/*.csv")), "--out", ours]
        rounds = [(timed(*peer_command), timed(*our_command)) for _ in range(arguments.repeat)]
        peer, resolve = (median(list(timings)) for timings in zip(*rounds, strict=True))
        # Timed before this process loads any result, since a child's peak memory starts at its parent's.
        night, database = arguments.next_night, arguments.db or scratch / "db"
        syncs = time_syncs(arguments.set, night, database, scratch) if night else []
        rows = [("peer", peer, accuracy(theirs, arguments.set)), ("resolve", resolve, accuracy(ours, arguments.set))]
        rows += syncs
    print("| Job | Seconds | x peer | GiB | Result |\n|---|---|---|---|---|")
    for label, timing, note in rows:
        print(f"| {label} | {timing.seconds:.1f} | {timing.seconds / peer.seconds:.2f} | {timing.gib:.2f} | {note} |")


if __name__ == "__main__":
    main()
