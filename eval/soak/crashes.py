"""Kill the client, kill the server and fill the disk during syncs, while a reader polls.

    python eval/soak/crashes.py FEEDS_FOLDER [--kills 50] [--full-disks 10] [--rows 250] [--seed 1]

Each sync turns the first rows of the CSV feeds from one version into another. After each fault the directory must be
wholly one of the two, and the next sync must succeed. Most kills are aimed at the write transaction.
The full disk is a tmpfs, which only root can mount: others pass --full-disks 0. Exits 1 on any fault.
"""

import argparse
import importlib
import multiprocessing
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.synchronize import Event
from pathlib import Path

import polars as pl
import psutil
import psycopg

from oneclinic.cli.main import main as oneclinic
from oneclinic.store.embedded import EmbeddedServer

AIMED_SHARE = 0.7
DISK_SIZE = "256m"
MOST_FREE_BYTES = 1 << 20
START_SECONDS = 60
FAULTS = ("mixed states", "reader blocked", "next run failed", "unclear failures", "runs left as running")

# One statement, and so one view, of everything that a sync publishes together.
FINGERPRINT = """
SELECT (SELECT sum(hashtext((source_id, content_hash, clinic_id)::text)) FROM listing),
       (SELECT sum(hashtext((clinic_id, status, name, plans, lineage::text)::text)) FROM clinic),
       (SELECT sum(hashtext((clinic_id, plans, halfvec_send(embedding))::text)) FROM clinic_vector),
       (SELECT sum(hashtext((clinic_id, plans, cardinality(term_ids))::text)) FROM clinic_keywords),
       (SELECT sum(hashtext(source_version)) FROM feed),
       (SELECT summary #>> '{feeds,0,source_version}' FROM run WHERE status = 'published' ORDER BY run_id DESC LIMIT 1)
"""
WRITING = "SELECT FROM pg_locks WHERE relation = 'listing'::regclass AND mode = 'RowExclusiveLock'"

# A fork would hang: it copies the locks of polars' threads without the threads.
PROCESSES = multiprocessing.get_context("spawn")
SLOW_IMPORTS = ("recordlinkage", "oneclinic.sync.pipeline")


def write_versions(feeds: list[Path], rows: int, folder: Path) -> list[list[Path]]:
    """The second version changes every plan, renames some clinics and closes others."""
    row = pl.int_range(pl.len())
    versions: list[list[Path]] = [[], []]
    for path in feeds:
        first = pl.read_csv(path, infer_schema=False, n_rows=rows).with_columns(plans=pl.lit("Gold"), status=pl.lit(""))
        second = first.with_columns(
            plans=pl.lit("Silver"),
            name=pl.when(row % 7 == 0).then(pl.col("name") + " Annex").otherwise("name"),
            status=pl.when(row % 29 == 1).then(pl.lit("closed")).otherwise("status"),
        )
        for number, listings in enumerate((first, second)):
            versions[number].append(folder / str(number) / path.name)
            versions[number][-1].parent.mkdir(exist_ok=True)
            listings.write_csv(versions[number][-1])
    return versions


def run_client(arguments: list[str], output: Path, ready: Event) -> None:
    for module in SLOW_IMPORTS:
        importlib.import_module(module)
    ready.set()
    with output.open("w") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    oneclinic(arguments)


class Rig:
    def __init__(self, folder: Path, versions: list[list[Path]], rng: random.Random) -> None:
        self.server, self.versions, self.rng = EmbeddedServer(folder), versions, rng
        self.output = versions[0][0].parent / "output.txt"
        self.counts = Counter(dict.fromkeys(FAULTS, 0))
        self.fingerprints: list[tuple | None] = [None, None]
        self.current = 1
        self.sync_seconds = self.writing_seconds = float("inf")
        self.url = self.server.url()

    def connect(self) -> psycopg.Connection:
        """Any wait for a lock is an error."""
        return psycopg.connect(self.url, autocommit=True, options="-c search_path=oneclinic,public -c lock_timeout=1")

    def start_sync(self) -> multiprocessing.Process:
        """Returns once the client's imports are done, so that the random points fall in the sync."""
        files = list(map(str, self.versions[1 - self.current]))
        accepted = [f"--accept-drop={Path(file).stem}" for file in files]  # the versions differ more than guards allow
        arguments = ["sync", *files, *accepted, "--db", str(self.server.folder), "--log-level", "off"]
        ready = PROCESSES.Event()
        client = PROCESSES.Process(target=run_client, args=(arguments, self.output, ready))
        client.start()
        if not ready.wait(START_SECONDS):
            sys.exit("The client did not start.")
        return client

    def rehearse(self) -> None:
        """Learn the two states, and how long a sync and its transaction take. The first round issues every id."""
        for round_ in range(5):
            client, started = self.start_sync(), time.monotonic()
            if round_:
                with self.connect() as conn:
                    wait_for(conn, client, writing=True)
                    opened = time.monotonic()
                    wait_for(conn, client, writing=False)
                    self.writing_seconds = min(self.writing_seconds, time.monotonic() - opened)
            client.join()
            self.sync_seconds, self.current = time.monotonic() - started, 1 - self.current
            if client.exitcode:
                sys.exit(self.output.read_text())
            self.fingerprints[self.current] = self.fingerprint()

    def fingerprint(self) -> tuple | None:
        self.server.url()
        with self.connect() as conn:
            return conn.execute(FINGERPRINT).fetchone()

    @contextmanager
    def polling_reader(self) -> Iterator[None]:
        done = threading.Event()

        def poll() -> None:
            while not done.wait(0.02):
                try:
                    with self.connect() as conn:
                        while not done.wait(0.02):
                            self.counts["mixed states"] += conn.execute(FINGERPRINT).fetchone() not in self.fingerprints
                            self.counts["reads"] += 1
                except psycopg.errors.LockNotAvailable:
                    self.counts["reader blocked"] += 1
                except psycopg.OperationalError:
                    self.counts["reads while the server was down"] += 1

        reader = threading.Thread(target=poll)
        reader.start()
        try:
            yield
        finally:
            done.set()
            reader.join()

    def kill(self, victim: str) -> None:
        with self.polling_reader():
            with self.connect() as conn:
                postmaster, client = psutil.Process(self.server.process_id()), self.start_sync()
                aimed = self.rng.random() < AIMED_SHARE
                if aimed:
                    wait_for(conn, client, writing=True)
                time.sleep(self.rng.uniform(0, 1.2 * self.writing_seconds if aimed else self.sync_seconds))
                workers = postmaster.children() if victim == "server" and self.rng.random() < 0.5 else []
                self.counts[f"{victim} kills inside the transaction"] += bool(conn.execute(WRITING).fetchall())
                self.counts[f"{victim} kills after the sync had ended"] += not client.is_alive()
                for process in [client] if victim == "client" else [postmaster, *workers]:
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
            client.join()
            self.recover(f"{victim} kills", client, expected="Lost the connection|Cannot connect|embedded server")

    def fill_disk(self) -> None:
        # Without slack in the tables, the sync must ask for space.
        with self.connect() as conn:
            conn.execute("SET lock_timeout = 0")
            conn.execute("VACUUM FULL listing, clinic, clinic_vector, clinic_keywords")
        ballast, disk = self.server.folder.parent / "ballast", os.statvfs(self.server.folder)
        with self.polling_reader():
            with ballast.open("wb") as file:
                os.posix_fallocate(
                    file.fileno(), 0, disk.f_bavail * disk.f_frsize - self.rng.randrange(MOST_FREE_BYTES)
                )
            client = self.start_sync()
            client.join()
            ballast.unlink()
            self.recover("full disks", client, expected="is full|No space left|Lost the connection")

    def recover(self, fault: str, client: multiprocessing.Process, expected: str) -> None:
        said = self.output.read_text() if client.exitcode and client.exitcode > 0 else None
        if said is not None and not (client.exitcode == 1 and any(part in said for part in expected.split("|"))):
            self.counts["unclear failures"] += 1
            print(said)
        found = self.fingerprint()
        old, new = self.fingerprints[self.current], self.fingerprints[1 - self.current]
        self.counts[f"{fault} that left the {'old' if found == old else 'new'} directory"] += found in (old, new)
        self.counts["mixed states"] += found not in (old, new) or (client.exitcode == 0 and found != new)
        retry = self.start_sync()
        retry.join()
        if retry.exitcode or self.fingerprint() != new:
            self.counts["next run failed"] += 1
            print(self.output.read_text())
        with self.connect() as conn:
            self.counts["runs left as running"] += len(
                conn.execute("SELECT FROM run WHERE status = 'running'").fetchall()
            )
        self.current = 1 - self.current


def wait_for(conn: psycopg.Connection, client: multiprocessing.Process, *, writing: bool) -> None:
    while client.is_alive() and bool(conn.execute(WRITING).fetchall()) != writing:
        time.sleep(0.005)


@contextmanager
def rig_in(folder: Path, versions: list[list[Path]], rng: random.Random, totals: Counter[str]) -> Iterator[Rig]:
    rig = Rig(folder / "db", versions, rng)
    try:
        rig.rehearse()
        yield rig
    finally:
        rig.server.stop()
        totals.update(rig.counts)


@contextmanager
def small_disk(folder: Path) -> Iterator[Path]:
    folder.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={DISK_SIZE}", "tmpfs", folder]).returncode:
        sys.exit("Cannot mount a tmpfs. Run as root, or with --full-disks 0.")
    try:
        yield folder
    finally:
        subprocess.run(["umount", folder], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("feeds", type=Path)
    parser.add_argument("--kills", type=int, default=50, help="of the client, and as many of the server")
    parser.add_argument("--full-disks", type=int, default=10)
    parser.add_argument("--rows", type=int, default=250, help="of each feed")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if not (feeds := sorted(arguments.feeds.glob("*.csv"))):
        parser.error(f"{arguments.feeds} holds no CSV file")
    rng, totals = random.Random(arguments.seed), Counter[str]()
    with tempfile.TemporaryDirectory() as scratch:
        versions = write_versions(feeds, arguments.rows, Path(scratch))
        if arguments.full_disks:
            with small_disk(Path(scratch, "disk")) as disk, rig_in(disk, versions, rng, totals) as rig:
                for _ in range(arguments.full_disks):
                    rig.fill_disk()
        if arguments.kills:
            with rig_in(Path(scratch), versions, rng, totals) as rig:
                for number, victim in enumerate(["client", "server"] * arguments.kills, 1):
                    print(f"kill {number} of {2 * arguments.kills}", end="\r", file=sys.stderr)
                    rig.kill(victim)
    for name in (*sorted(totals.keys() - FAULTS), *FAULTS):
        print(f"{name}: {totals[name]:,}")
    sys.exit(any(totals[fault] for fault in FAULTS))


if __name__ == "__main__":
    main()
