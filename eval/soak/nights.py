"""Play a month of nights, with outages, and compare the directory with a plain model of the rules.

    python eval/soak/nights.py FEEDS_FOLDER [--nights 30] [--seed 1] [--regenerate-ids NIGHT]

The folder holds CSV feeds with the columns id, name, street, phone and plans, among others. Each night about 1% of
the clinics are edited, delisted, relisted or added. Exits 1 if an id changed or a clinic left early or late.
"""

import argparse
import csv
import random
import sys
import tempfile
from collections import Counter, defaultdict
from datetime import date, timedelta
from pathlib import Path

from oneclinic.directory import Directory
from oneclinic.kinds import CLINIC
from oneclinic.settings import FeedSettings, Settings
from oneclinic.sync.resolve import resolve_feeds

FIRST_DAY = date(2025, 1, 1)
NIGHTLY_CHANGE = 0.01
NOT_YET_OPEN = 0.03
OUTAGE_CHANCE = 0.35
RETRY_CHANCE = 0.15
OUTAGES = ("no file", "no rows", "cut short", "garbled")
FAULTS = ("ids changed", "clinics wrongly retired", "stale clinics", "wrong feed statuses", "clusters unlike a resolve")
SIZE = """SELECT sum(pg_total_relation_size(oid))::bigint FROM pg_class
          WHERE relnamespace = 'oneclinic'::regnamespace AND relkind = 'r'"""

Key = tuple[str, str]  # a feed, and the id that the listing has in the given folder
Row = dict[str, str]


def write_feed(path: Path, columns: list[str], rows: list[Row]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, columns)
        writer.writeheader()
        writer.writerows(rows)


def resolved(paths: list[Path]) -> dict[Key, str]:
    matched = resolve_feeds(CLINIC, {path.stem: FeedSettings(source=str(path)) for path in paths}, Settings())
    return {(feed, source_id): clinic_id for feed, source_id, clinic_id in matched.assignments.iter_rows()}


def groups(clinic_of: dict[Key, str]) -> dict[str, frozenset[Key]]:
    members = defaultdict(set)
    for key, clinic_id in clinic_of.items():
        members[clinic_id].add(key)
    return {clinic_id: frozenset(keys) for clinic_id, keys in members.items()}


class World:
    """What the feeds say tonight."""

    def __init__(self, paths: list[Path], rng: random.Random) -> None:
        self.rng = rng
        self.rows: dict[Key, Row] = {}
        self.columns: dict[str, list[str]] = {}
        for path in paths:
            with path.open(newline="", encoding="utf-8-sig") as file:
                reader = csv.DictReader(file)
                self.rows |= {(path.stem, row["id"]): row for row in reader}
                self.columns[path.stem] = list(reader.fieldnames or ())
        self.clinics = sorted(sorted(keys) for keys in groups(resolved(paths)).values())
        self.unlisted_clinics = rng.sample(self.clinics, int(NOT_YET_OPEN * len(self.clinics)))
        self.unlisted = {key for keys in self.unlisted_clinics for key in keys}

    def change(self) -> None:
        for keys in self.rng.sample(self.clinics, int(NIGHTLY_CHANGE * len(self.clinics))):
            phone, house = (
                f"312{self.rng.randrange(220, 550)}{self.rng.randrange(10_000):04}",
                self.rng.randrange(1, 9999),
            )
            match self.rng.choice(("phone", "plan", "rename", "move", "delist", "leave one feed", "list")):
                case "phone":
                    self.edit(keys, "phone", phone)
                case "plan":
                    self.edit([self.rng.choice(keys)], "plans", f"Plan {self.rng.randrange(40)}")
                case "rename":
                    self.edit(keys, "name", "{} PC")
                case "move":
                    self.edit(keys, "street", f"{house} Relocation Way")
                case "delist":
                    self.unlisted_clinics.append(keys)
                    self.unlisted.update(keys)
                case "leave one feed":
                    self.unlisted.add(self.rng.choice(keys))
                case "list" if self.unlisted_clinics:
                    self.unlisted -= set(self.unlisted_clinics.pop(self.rng.randrange(len(self.unlisted_clinics))))

    def edit(self, keys: list[Key], column: str, template: str) -> None:
        for key in keys:
            self.rows[key] = self.rows[key] | {column: template.format(self.rows[key][column])}

    def regenerate_ids(self, feed: str) -> None:
        for key in self.rows:
            if key[0] == feed:
                self.edit([key], "id", f"{self.rng.getrandbits(64):016x}")

    def listed(self, feed: str) -> dict[Key, Row]:
        return {key: row for key, row in self.rows.items() if key[0] == feed and key not in self.unlisted}

    def export(self, path: Path, outage: str | None) -> None:
        rows = list(self.listed(path.stem).values())
        if outage == "garbled":
            rows = [row | {"name": "Welcome to our new site"} for row in rows]
        kept = {"no rows": 0, "cut short": len(rows) // 2}.get(outage or "", len(rows))
        write_feed(path, self.columns[path.stem], rows[:kept])
        if outage == "no file":
            path.unlink()


class Model:
    """The listings that should be live."""

    def __init__(self) -> None:
        self.live: dict[Key, Row] = {}
        self.first_miss: dict[Key, date] = {}

    def read(self, feed: str, listed: dict[Key, Row], day: date) -> None:
        self.live |= listed
        self.first_miss = {key: since for key, since in self.first_miss.items() if key not in listed}
        for key in [key for key in self.live if key[0] == feed and key not in listed]:
            if self.first_miss.setdefault(key, day) < day:
                del self.live[key], self.first_miss[key]


class Audit:
    def __init__(self, directory: Directory) -> None:
        self.directory = directory
        self.counts = Counter(dict.fromkeys(FAULTS, 0))
        self.clinic_of: dict[Key, str] = {}
        self.last_id: dict[Key, str] = {}  # of every listing ever live

    def rows(self, query: str) -> list[tuple]:
        with self.directory.database.connection() as conn:
            return conn.execute(query.encode()).fetchall()

    def compare(self, model: Model) -> None:
        stored = self.rows("SELECT feed, source_id, clinic_id FROM listing WHERE gone_run IS NULL")
        stored_ids = {(feed, source_id): clinic_id for feed, source_id, clinic_id in stored}
        now = {key: stored_ids.get((key[0], row["id"]), f"lost {key}") for key, row in model.live.items()}
        active = {clinic_id for (clinic_id,) in self.rows("SELECT clinic_id FROM clinic WHERE status = 'active'")}
        searchable = {clinic_id for (clinic_id,) in self.rows("SELECT clinic_id FROM clinic_vector")}
        redirects = dict(self.rows("SELECT clinic_id, merged_into FROM clinic WHERE status = 'merged'"))
        self.counts["clinics wrongly retired"] += len(set(now.values()) - (active & searchable))
        self.counts["stale clinics"] += len((active | searchable) - set(now.values()))
        # An id has changed if it leads to none of the listings that had it, among those that are live tonight.
        had = groups({key: self.last_id[key] for key in now if key in self.last_id})
        for clinic_id, keys in had.items():
            ids = {now[key] for key in keys}
            returned_elsewhere = not keys & self.clinic_of.keys() and redirects.get(clinic_id, clinic_id) in active
            self.counts["ids changed"] += redirects.get(clinic_id, clinic_id) not in ids and not returned_elsewhere
        self.counts["listings that the matcher regrouped"] += sum(
            now[key] != clinic_id for key, clinic_id in self.clinic_of.items() if key in now
        )
        self.clinic_of = now
        self.last_id |= now

    def compare_with_resolve(self, model: Model, world: World, folder: Path) -> None:
        for feed, columns in world.columns.items():
            write_feed(folder / f"{feed}.csv", columns, [row for key, row in model.live.items() if key[0] == feed])
        ids = resolved([folder / f"{feed}.csv" for feed in world.columns])
        fresh = groups({key: ids[key[0], row["id"]] for key, row in model.live.items()})
        self.counts["clusters unlike a resolve"] = len(set(fresh.values()) - set(groups(self.clinic_of).values()))


def play(world: World, directory: Directory, folder: Path, nights: int, new_ids_on: int | None) -> Counter[str]:
    rng, model, audit, sizes = world.rng, Model(), Audit(directory), []
    paths = {feed: folder / f"{feed}.csv" for feed in world.columns}
    for night in range(nights + 1):
        day, outages = FIRST_DAY + timedelta(night), {}
        if night:
            world.change()
            if rng.random() < OUTAGE_CHANCE:
                outages[rng.choice(list(paths))] = OUTAGES[audit.counts["outages"] % len(OUTAGES)]
                audit.counts["outages"] += 1
        if night == new_ids_on:
            world.regenerate_ids(min(paths))
        for feed, path in paths.items():
            world.export(path, outages.get(feed))
            if feed not in outages:
                model.read(feed, world.listed(feed), day)
        for _ in range(1 + (rng.random() < RETRY_CHANCE)):
            summary = directory.sync(list(paths.values()), as_of=day)
            audit.counts["wrong feed statuses"] += sum((f.status != "ok") != (f.name in outages) for f in summary.feeds)
            audit.counts.update(
                {key: getattr(summary.clinics, key) for key in ("retired", "returned", "merged", "split")}
            )
        audit.compare(model)
        sizes.append(audit.rows(SIZE)[0][0] / 2**20)
        events = "".join(f", {feed}: {outage}" for feed, outage in outages.items())
        faults = {fault: audit.counts[fault] for fault in FAULTS if audit.counts[fault]} or "no faults"
        print(
            f"night {night:2}: {summary.clinics.active:,} clinics, {sizes[-1]:.1f} MiB, {faults}{events}",
            flush=True,
        )
    audit.compare_with_resolve(model, world, folder)
    growth = sizes[-1] / sizes[0] - 1
    print(f"\ndatabase: {sizes[0]:.1f} MiB after the first sync, {sizes[-1]:.1f} at the end ({growth:+.1%})")
    return audit.counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("feeds", type=Path)
    parser.add_argument("--nights", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--regenerate-ids", type=int, metavar="NIGHT", help="when one feed replaces all its ids")
    arguments = parser.parse_args()
    if not (paths := sorted(arguments.feeds.glob("*.csv"))):
        parser.error(f"{arguments.feeds} holds no CSV file")
    world = World(paths, random.Random(arguments.seed))
    with tempfile.TemporaryDirectory() as scratch, Directory(Path(scratch, "db"), Settings()) as directory:
        try:
            counts = play(world, directory, Path(scratch), arguments.nights, arguments.regenerate_ids)
        finally:
            directory.database.server.stop()
    for name, count in counts.items():
        print(f"{name}: {count:,}")
    sys.exit(any(counts[fault] for fault in FAULTS))


if __name__ == "__main__":
    main()
