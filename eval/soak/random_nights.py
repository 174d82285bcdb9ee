"""Random nights on invented clinics and people, with every promise of the directory checked after each run.

Usage: python eval/soak/random_nights.py [--nights 2000] [--seed 0] [--per-world 25]

Each world is a new database with three feeds. They draw their kind of ids (stable, row numbers, reused or regenerated),
deltas, closures, outages and damaged snapshots; feeds are removed and added again; stewards decide, correct and undo;
and runs are rolled back. Every row says in a kept column what it truly is, which no stage reads as evidence.
"""

import argparse
import random
import tempfile
from collections import Counter
from pathlib import Path

import psycopg
from promises import Promises
from world import FAULTS, FEEDS, World

from oneclinic import Directory
from oneclinic.errors import ConflictError, UsageError
from oneclinic.match import statistics as frozen
from oneclinic.settings import Settings
from oneclinic.store.embedded import EmbeddedServer

FORETOLD = ("feeds", "clinics", "embedded", "vectors", "listings", "review", "examples")


class Nights:
    def __init__(self, directory: Directory, folder: Path, rng: random.Random, counts: Counter[str]) -> None:
        self.directory, self.rng, self.counts = directory, rng, counts
        self.world, self.promises = World(folder, rng), Promises(directory, folder)
        self.held: set[str] = set()
        self.runs: list[int] = []  # those that may be returned to

    def play(self, nights: int) -> None:
        self.sync({name: self.world.snapshot(name) for name in FEEDS})
        acts = [self.night] * 12 + [self.damage] * 2 + [self.bad_night, self.roll_back, self.remove]
        for _ in range(nights - 1):
            self.world.advance(self.counts)
            for _ in range(self.rng.choice([0, 0, 1, 2])):
                self.steward()
            act = self.rng.choice(acts)
            self.counts[act.__name__] += 1
            act()

    def run(self, perform, *, sound: bool = True):
        foretold, summary = perform(True), perform(False)
        for key in FORETOLD:
            assert getattr(foretold, key) == getattr(summary, key), f"the dry run did not foretell `{key}`"
        self.promises.check(summary, sound=sound)
        self.runs += [summary.run_id] * sound
        return summary

    def sync(self, snapshots: dict, accept=(), *, sound: bool = True):
        feeds = {name: self.world.write(name, rows) for name, rows in snapshots.items()}
        options = {"as_of": self.world.day, "accept_drop": [name for name in accept if name in feeds]}
        summary = self.run(lambda dry: self.directory.sync(feeds, dry_run=dry, **options), sound=sound)
        self.counts["nights"] += 1
        for feed in summary.feeds:
            self.counts[f"snapshots {feed.status}"] += 1
            if feed.status == "ok" and sound:
                self.promises.listings_are(feed.name, snapshots[feed.name], is_delta=feeds[feed.name].delta)
        return summary

    def night(self) -> None:
        known = {feed.name for feed in self.directory.feeds() if feed.listings}
        failing = self.rng.choice(sorted(known)) if len(known) > 1 and self.rng.random() < 0.15 else None
        snapshots = {name: None if name == failing else self.world.snapshot(name, name in known) for name in FEEDS}
        accept = [name for name in sorted(self.held) if self.rng.random() < 0.7]
        self.held = {feed.name for feed in self.sync(snapshots, accept).feeds if feed.status == "held"}

    def damage(self) -> None:
        """A sound night first, so that the fault is measured against the feed as it is."""
        name, fault = self.rng.choice(FEEDS[:2]), self.rng.choice(FAULTS)
        rows = self.world.snapshot(name)
        self.sync({name: rows}, [name])
        [feed] = self.sync({name: fault(rows)}).feeds
        assert feed.status != "ok", f"{fault.__name__} was published"
        self.counts[fault.__name__] += 1

    def bad_night(self) -> None:
        """Someone accepts a damaged snapshot, and takes that back."""
        name, fault = self.rng.choice(FEEDS[:2]), self.rng.choice(FAULTS)
        rows = self.world.snapshot(name)
        self.sync({name: rows}, [name])
        good = self.promises.clinics()
        self.sync({name: fault(rows)}, [name], sound=False)
        self.run(lambda dry: self.directory.rollback(dry_run=dry))
        assert self.promises.but_for_later_ids(good), "the rollback did not restore the directory"
        assert self.sync({name: fault(rows)}).feeds[0].status != "ok", "the undone snapshot was published again"

    def roll_back(self) -> None:
        if earlier := self.runs[-6:-1]:
            to = self.rng.choice(earlier)
            self.promises.going_back(to)
            self.run(lambda dry: self.directory.rollback(to, dry_run=dry))
        self.night()

    def remove(self) -> None:
        if len(names := [feed.name for feed in self.directory.feeds() if feed.listings]) > 1:
            name = self.rng.choice(names)
            self.run(lambda dry: self.directory.remove_feed(name, dry_run=dry))
            self.world.advance(self.counts)
        self.night()

    def steward(self) -> None:
        listings = self.promises.live()
        one, other = self.rng.sample(listings, 2)
        mates = [each for each in listings if each.clinic_id == one.clinic_id and each != one]
        act = self.rng.choice(["merge", "separate", "split", "correct", "close", "hide", "undo", "undo"])
        try:
            if act == "undo" and (decisions := self.directory.decisions()):
                self.promises.undone(self.directory.undo(self.rng.choice(decisions).decision_id))
            elif act == "merge" and one.clinic_id != other.clinic_id:
                self.promises.decided(self.directory.decide("merge", one.name, other.name), one, other)
            elif act == "separate" and mates:
                self.promises.decided(self.directory.decide("separate", one.name, mates[0].name), one, mates[0])
            elif act == "split" and mates:
                self.promises.decided(self.directory.split(one.clinic_id, [one.name])[0], one, mates[0])
            elif act in ("correct", "close"):
                change = (
                    {"close": True} if act == "close" else {"values": {"phone": f"309-555-01{one.number % 100:02}"}}
                )
                self.promises.decided(self.directory.correct(one.clinic_id, **change), one, one)
            elif act == "hide":
                self.promises.decided(self.directory.hide(one.name), one, one)
            else:
                return
        except (ConflictError, UsageError):
            act = "refused"
        self.counts[f"decisions: {act}"] += 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--nights", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--per-world", type=int, default=25)
    options = parser.parse_args()
    # Or every night of so small a world would be matched in full.
    frozen.FEW_LISTINGS, frozen.DRIFT_SHARE = 0, 2.0
    counts, seed = Counter[str](), options.seed
    with tempfile.TemporaryDirectory() as folder:
        server = EmbeddedServer(Path(folder, "db"))
        try:
            with psycopg.connect(server.url(), autocommit=True) as conn:
                conn.execute("ALTER SYSTEM SET synchronous_commit = off")
                conn.execute("SELECT pg_reload_conf()")
                while counts["nights"] < options.nights:
                    print(f"seed {seed}, after {counts['nights']} nights", flush=True)
                    conn.execute("CREATE DATABASE world")
                    with Directory(
                        server.url().replace("@/postgres?", "@/world?"), Settings(), pool_size=2
                    ) as directory:
                        Nights(directory, Path(folder), random.Random(seed), counts).play(options.per_world)
                    conn.execute("DROP DATABASE world WITH (FORCE)")
                    seed += 1
        finally:
            server.stop()
    print(*(f"{count:7,} {name}" for name, count in sorted(counts.items())), sep="\n")


if __name__ == "__main__":
    main()
