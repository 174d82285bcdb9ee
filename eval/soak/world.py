"""Invented clinics that open, change and close, their people, and three feeds that list them in their own ways."""

import csv
import random
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

from oneclinic.settings import FeedSettings

FEEDS = ("registry", "payer", "crawl")
COLUMNS = (
    "id",
    "first_name",
    "last_name",
    "name",
    "street",
    "city",
    "state",
    "zip",
    "phone",
    "npi",
    "specialty",
    "plans",
    "status",
    "description",
    "truth",
)
FIRST = ("Alder", "Bramble", "Cobalt", "Dunlin", "Egret", "Fennel", "Garnet", "Heron", "Ibis", "Juniper", "Kestrel")
SECOND = ("Quarry", "Meadow", "Summit", "Harbor", "Orchard", "Lantern", "Bluff", "Crossing", "Thicket", "Wharf")
GIVEN = ("Marisol", "Thaddeus", "Imogen", "Leopold", "Zora")
CLINICS = 36
# A row with a number from here on is a role. Each person has two, an even number and the next.
FIRST_ROLE, ROLES, MOST_ROLES = 1000, 14, 40

Rows = list[dict[str, str]]


def cut_short(rows: Rows) -> Rows:
    return rows[:-13]


def all_closed(rows: Rows) -> Rows:
    return [row | {"status": "Closed"} for row in rows]


def shifted_phones(rows: Rows) -> Rows:
    return [row | {"phone": above["phone"]} for row, above in zip(rows, [rows[-1], *rows], strict=False)]


def blank_addresses(rows: Rows) -> Rows:
    return [row | dict.fromkeys(("street", "city", "state", "zip"), "") for row in rows]


FAULTS = (cut_short, all_closed, shifted_phones, blank_addresses)


def npi(number: int) -> str:
    body = str(170_000_000 + number)
    return body + str(-(24 + sum(sum(divmod(int(digit) * (2 - at % 2), 10)) for at, digit in enumerate(body))) % 10)


def entity(row: int) -> int:
    """Which clinic or person a row truly is."""
    return row if row < FIRST_ROLE else row - row % 2


def facts(number: int) -> dict[str, str]:
    if number >= FIRST_ROLE:
        # Two by two they are a family, with one surname and the same two workplaces.
        person, family = (number - FIRST_ROLE) // 2, (number - FIRST_ROLE) // 4
        return facts((5 * family + 17 * (number % 2)) % CLINICS) | {
            "name": "",
            "first_name": GIVEN[person % len(GIVEN)],
            "last_name": f"{FIRST[family]}wick",
            "npi": npi(entity(number)),
            "truth": str(number),
        }
    first, second = FIRST[number % 11], SECOND[number % 10]
    return {
        "name": f"{first} {second} Pediatrics",
        "street": f"{100 + 37 * number} {second} {first} Ave",
        "city": "Springfield",
        "state": "IL",
        "zip": f"627{10 + number % 7}",
        "phone": f"217-{555 + number // 100}-01{number % 100:02}",
        "npi": npi(number),
        "specialty": "Pediatrics",
        "description": str(number),
        "truth": str(number),
    }


class World:
    def __init__(self, folder: Path, rng: random.Random) -> None:
        self.folder, self.rng, self.day = folder, rng, date(2020, 1, 1)
        numbers = [*range(CLINICS), *range(FIRST_ROLE, FIRST_ROLE + ROLES)]
        self.clinics = {number: facts(number) for number in rng.sample(numbers, len(numbers))}  # and roles
        self.styles = {name: rng.choice(["stable", "row numbers", "reused", "regenerated"]) for name in FEEDS}
        self.is_delta = rng.random() < 0.5
        if self.is_delta and self.styles["crawl"] == "regenerated":
            self.styles["crawl"] = "reused"
        self.ids = {name: {n: f"{name[0]}-{n}" for n in self.clinics if rng.random() < 0.85} for name in FEEDS}
        self.free: dict[str, list[str]] = {name: [] for name in FEEDS}
        self.crawled: dict[int, str] = {}  # the first street of each clinic that the delta has had
        self.own: dict[tuple[str, int], dict[str, str]] = {}

    def advance(self, counts: Counter[str]) -> None:
        rng = self.rng
        self.day += timedelta(rng.choice([1] * 12 + [0, 2, 2, 50]))
        for _ in range(rng.randint(1, 5)):
            name, number = rng.choice(FEEDS), rng.choice(list(self.clinics))
            edit = rng.choice(
                ["open", "replace", "list", "drop", "drop everywhere", "change", "plan", "status", "status"]
            )
            counts[f"edits: {edit}"] += 1
            for each in FEEDS if edit == "drop everywhere" else [name] if edit in ("drop", "replace") else []:
                # The last row, whose number the next to be appended takes.
                leaving = next(reversed(self.ids[each])) if edit == "replace" else number
                if leaving in self.ids[each] and len(self.ids[each]) > 24:
                    self.free[each].append(self.ids[each].pop(leaving))
            if edit in ("open", "replace"):
                kind = rng.choice([range(len(FIRST) * len(SECOND))] * 2 + [range(FIRST_ROLE, FIRST_ROLE + MOST_ROLES)])
                number = next((each for each in kind if each not in self.clinics), number)
                self.clinics.setdefault(number, facts(number))
            # A delta cannot tell that a row has left, so under another id it would rightly be a second listing.
            is_known = self.is_delta and name == "crawl" and number in self.crawled
            if edit in ("open", "replace", "list") and number not in self.ids[name] and not is_known:
                reuses = self.styles[name] == "reused" and self.free[name]
                self.ids[name][number] = (
                    self.free[name].pop() if reuses else f"{name[0]}-{number}-{rng.randrange(10**6)}"
                )
            elif edit == "change":
                # One kind for each clinic: feeds that lag must still be seen to list the same one.
                field, value = [
                    ("name", facts(number)["name"] + " and Teens" * (number < FIRST_ROLE)),
                    ("street", f"{9000 + number} Far Rd"),
                    ("phone", f"815-555-01{number % 100:02}"),
                ][number % 3]
                self.clinics[number][field] = value
            elif edit == "plan":
                self.own.setdefault(("payer", number), {})["plans"] = f"Plan {rng.randrange(100)}"
            elif edit == "status":
                words = {
                    "registry": ["Open", "Closed"],
                    "payer": ["Active", "Terminated", "Closed"],
                    "crawl": ["", "Closed"],
                }
                self.own.setdefault((name, number), {})["status"] = rng.choice(words[name])

    def snapshot(self, name: str, may_be_delta: bool = False) -> Rows:
        usual = {"registry": {"status": "Open"}, "payer": {"plans": "Gold", "status": "Active"}, "crawl": {"npi": ""}}[
            name
        ]
        rows = [
            self.clinics[n] | usual | self.own.get((name, n), {}) | {"id": id_} for n, id_ in self.ids[name].items()
        ]
        if self.is_delta and name == "crawl":
            # Nor can it tell a move from a second site, if its ids are row numbers.
            for row in rows:
                street = self.crawled.setdefault(int(row["truth"]), row["street"])
                row |= {"street": street} if self.styles[name] == "row numbers" else {}
        if may_be_delta and self.is_delta and name == "crawl":
            rows = self.rng.sample(rows, self.rng.randint(1, 6))
        if self.styles[name] == "row numbers":
            return [row | {"id": str(place)} for place, row in enumerate(rows, 1)]
        if self.styles[name] == "regenerated":
            return [row | {"id": f"{self.rng.getrandbits(40):x}"} for row in rows]
        return rows

    def write(self, name: str, rows: Rows | None) -> FeedSettings:
        """With no rows, the file is not there."""
        path = self.folder / f"{name}.csv"
        path.unlink(missing_ok=True)
        if rows is not None:
            with path.open("w", newline="") as file:
                writer = csv.DictWriter(file, COLUMNS)
                writer.writeheader()
                writer.writerows(rows)
        return FeedSettings(
            source=str(path),
            columns={"description": "description"},
            keep=["truth"],
            delta=self.is_delta and name == "crawl",
        )
