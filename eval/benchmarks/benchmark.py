"""Time oneclinic beside a peer, each as a whole process, and print the ratios.

    python eval/benchmarks/benchmark.py SET_DIR [--peer 'python splink_job.py {set} {out}'] [--nights SET_DIR...]
        [--practitioners] [--repeat N] [--dask] [--db FOLDER]

SET_DIR has feeds/*.csv and truth.csv. The peer reads the same feeds and writes feed, source_id and clinic_id to {out}.
With --practitioners the set is one of people, as from invented_roster.py, and the peer writes practitioner_id.
With --nights, the same feeds on each following day, it also times a first sync, those nights, small changes and
`match`, and ends with `check --full`. Give several: nothing leaves on the first, and only some vacuum. With --dask,
`resolve` and the first sync run on two workers. --db keeps the database, and may name an empty one whose cache already
has the model's answers. Run it on an otherwise idle machine.
"""

import argparse
import csv
import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import islice
from pathlib import Path

ONECLINIC = (sys.executable, "-m", "oneclinic")
KEY = ["feed", "source_id"]


@dataclass(frozen=True)
class Timing:
    seconds: float
    processor: float  # seconds, of this process alone
    gib: float  # its peak resident memory
    output: str
    log: str
    note: str = ""


def timed(*command: object) -> Timing:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        output.seek(0), log.seek(0)
        if status:
            raise SystemExit(f"{command} failed:\n{output.read()[-2000:]}{log.read()[-2000:]}")
        return Timing(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 2**20, output.read(), log.read())


def median(timings: list[Timing]) -> Timing:
    middle = sorted(timings, key=lambda each: each.seconds)[len(timings) // 2]
    return replace(middle, gib=max(each.gib for each in timings))


def accuracy(assignments: Path, folder: Path) -> str:
    import polars as pl  # only now, since a child's peak memory starts at its parent's

    found, truth = (pl.read_csv(path, infer_schema=False) for path in (assignments, folder / "truth.csv"))
    found = found.rename({"practitioner_id": "clinic_id"}, strict=False)
    truth = truth.rename({"id": "source_id", "person": "clinic"}, strict=False)
    rows, size = found.join(truth, on=KEY), pl.col("len").cast(pl.Int64)
    groups = (["clinic_id"], ["clinic"], ["clinic_id", "clinic"])
    ours, true, right = (rows.group_by(group).len().select((size * (size - 1) // 2).sum()).item() for group in groups)
    return f"precision {right / ours:.4f}, F1 {2 * right / (ours + true):.4f}"


def some_rows(feed: Path, start: int, count: int, out: Path, **changes: object) -> list[dict]:
    """`changes` are functions of a row's number."""
    with feed.open(newline="") as source, out.open("w", newline="") as file:
        rows = islice(csv.DictReader(source), start, start + count)
        rows = [row | {field: new(number) for field, new in changes.items()} for number, row in enumerate(rows, start)]
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader(), writer.writerows(rows)
    return rows


def synced(*arguments: object) -> Timing:
    timing = timed(*ONECLINIC, *arguments, "--json")
    summary = json.loads(timing.output)
    model = sum(json.loads(line)["seconds"] for line in timing.log.splitlines() if '"event": "model"' in line)
    note = f"{summary['matched']:,} matched, {summary['embedded']:,} embedded, {summary['clinics']['active']:,} clinics"
    return replace(timing, note=note + f"; the model took {model:.1f} s" * bool(model))


def time_syncs(
    first: Path, nights: list[Path], db: Path, scratch: Path, on: list[str], *, has_clinics: bool
) -> Iterator[tuple[str, Timing]]:
    def night(folder: Path, days_ago: int, *options: str) -> Timing:
        feeds, day = sorted(folder.glob("feeds/*.csv")), date.today() - timedelta(days_ago)
        return synced("sync", *feeds, "--db", db, "--as-of", day, *options)

    yield "first sync", night(first, len(nights), *on)
    yield "same-day replay", night(first, len(nights))
    for number, folder in enumerate(nights, 1):
        yield f"night {number}", night(folder, len(nights) - number)

    feeds = sorted(nights[-1].glob("feeds/*.csv"))
    feed, settings = max(feeds, key=lambda path: path.stat().st_size), scratch / "oneclinic.toml"
    settings.write_text(f'[feeds.{feed.stem}]\nsource = "delta.csv"\ndelta = true\n')
    options, timings = (
        ("--db", db, "--config", settings),
        {"100-row delta": [], "review apply": [], "feed add, 50 rows": []},
    )
    for start in (1_000, 2_000, 3_000):
        rows = some_rows(feed, start, 100, scratch / "delta.csv", phone=lambda number: f"217556{number:04}")
        timings["100-row delta"].append(synced("sync", *options))
        timed(*ONECLINIC, "review", "merge", *(f"{feed.stem}:{row['id']}" for row in rows[:2]), *options)
        timings["review apply"].append(synced("review", "apply", *options))
        some_rows(feed, start + 500, 50, scratch / "new.csv", id="n{}".format)
        timings["feed add, 50 rows"].append(
            timed(*ONECLINIC, "feed", "add", "new", scratch / "new.csv", "--dry-run", *options)
        )
    yield from ((label, median(each)) for label, each in timings.items())

    if has_clinics:
        count = len(some_rows(feeds[0], 0, 100_000, scratch / "rows.csv"))
        timing = timed(*ONECLINIC, "match", scratch / "rows.csv", "--out", scratch / "matches.csv", "--json", *options)
        yield f"match, {count:,} rows", replace(timing, note=str(json.loads(timing.output)["counts"]))
    timing = timed(*ONECLINIC, "check", "--full", "--json", *options)
    yield "check --full", replace(timing, note=f"{json.loads(timing.output)['unlike_full_match']['count']} differ")


def one_row_at_a_time(db: Path, rows: Path) -> str:
    from oneclinic import Directory
    from oneclinic.records.search import ROW_FIELDS
    from oneclinic.settings import Settings

    seconds = []
    with Directory(db, Settings(), pool_size=1) as directory, rows.open(newline="") as file:
        for row in islice(csv.DictReader(file), 320):
            start = time.perf_counter()
            directory.match({field: row[field] for field in row.keys() & ROW_FIELDS})
            seconds.append(time.perf_counter() - start)
    cuts = statistics.quantiles(seconds[20:], n=20)
    return f"`match` of one row, warm: median {1000 * cuts[9]:.0f} ms, p95 {1000 * cuts[18]:.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("set", type=Path)
    parser.add_argument("--peer")
    parser.add_argument("--nights", type=Path, nargs="+")
    parser.add_argument("--db", type=Path)
    parser.add_argument("--repeat", type=int, default=1)
    parser.add_argument("--practitioners", action="store_true")
    parser.add_argument("--dask", action="store_true")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        scratch, on, rows, notes = Path(stack.enter_context(tempfile.TemporaryDirectory())), [], {}, []
        kind = ["--practitioners"] * arguments.practitioners
        ours = [*ONECLINIC, "resolve", *kind, *sorted(arguments.set.glob("feeds/*.csv")), "--out"]
        jobs = {"resolve": [*ours, scratch / "resolve.csv"]}
        if arguments.peer:
            words = (word.format(set=arguments.set, out=scratch / "peer.csv") for word in shlex.split(arguments.peer))
            jobs = {"peer": list(words)} | jobs
        if arguments.dask:
            from distributed import LocalCluster

            cluster = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
            on = ["--scheduler", stack.enter_context(cluster).scheduler_address]
            jobs["on Dask"] = [*ours, scratch / "on Dask.csv", *on]
        rounds = [[timed(*command) for command in jobs.values()] for _ in range(arguments.repeat)]
        rows |= {label: median(list(timings)) for label, *timings in zip(jobs, *rounds, strict=True)}
        if arguments.nights:
            db = arguments.db or scratch / "db"
            stack.callback(timed, *ONECLINIC, "db", "stop", "--db", db)
            rows |= time_syncs(arguments.set, arguments.nights, db, scratch, on, has_clinics=not kind)
            notes += [] if kind else [one_row_at_a_time(db, scratch / "rows.csv")]
        rows |= {job: replace(rows[job], note=accuracy(scratch / f"{job}.csv", arguments.set)) for job in jobs}
        if arguments.dask:
            is_same = (scratch / "resolve.csv").read_bytes() == (scratch / "on Dask.csv").read_bytes()
            notes.append(f"The ids on Dask are {'the same' if is_same else 'OTHERS'}.")
    print("| Job | Seconds | x peer | Processor | GiB | Result |\n|---|---|---|---|---|---|")
    for label, each in rows.items():
        ratio = f"{each.seconds / rows['peer'].seconds:.2f}" if arguments.peer else ""
        print(f"| {label} | {each.seconds:.1f} | {ratio} | {each.processor:.1f} | {each.gib:.2f} | {each.note} |")
    print(*notes, sep="\n")


if __name__ == "__main__":
    main()
