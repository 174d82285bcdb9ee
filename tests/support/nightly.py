"""Invented clinics, and a directory to play nights on."""

import csv
import json
from datetime import date, timedelta

from oneclinic.settings import FeedSettings

FIRST_DAY = date(2025, 3, 1)
COLUMNS = ["id", "name", "street", "street2", "city", "state", "zip", "phone", "specialty", "npi", "plans", "status"]
FIRST_WORDS = ["Alder", "Bramble", "Cobalt", "Dunlin", "Egret", "Fennel", "Garnet", "Heron", "Isinglass", "Juniper"]
SECOND_WORDS = ["Quarry", "Meadow", "Summit", "Harbor", "Orchard", "Lantern", "Bluff", "Crossing"]


def npi(serial):
    body = str(170_000_000 + serial)
    total = 24 + sum(sum(divmod(int(digit) * (2 - place % 2), 10)) for place, digit in enumerate(body))
    return body + str(-total % 10)


def clinic(number, **changes):
    """No two numbers below 80 share a name, street, phone or NPI."""
    first, second = FIRST_WORDS[number % 10], SECOND_WORDS[number // 10 % 8]
    row = {
        "id": f"c{number}",
        "name": f"{first} {second} Pediatrics",
        "street": f"{100 + 37 * number} {second} {first} Ave",
        "city": "Springfield",
        "state": "IL",
        "zip": f"6270{1 + number % 4}",
        "phone": f"217-555-01{number:02}",
        "specialty": "Pediatrics",
        "npi": npi(number),
        "plans": "Gold",
    }
    return row | changes


def person(number, first_name, last_name, **changes):
    """Each number is another NPI, at the place of the clinic with that number."""
    names = {"name": "", "first_name": first_name, "last_name": last_name}
    return clinic(number, id=f"p{number}", npi=npi(500 + number), **names) | changes


def clinics(count, start=0, **changes):
    return [clinic(number, **changes) for number in range(start, start + count)]


def many(count, start=0, **changes):
    """Up to 640 clinics, ten to a ZIP, that share no name, street, phone or NPI."""
    return [
        clinic(
            number % 80,
            id=f"c{number}",
            name=clinic(number % 80)["name"].replace(" Ped", f"{'aeiouybd'[number // 80]}l Ped"),
            street=f"{100 + 7 * number} {FIRST_WORDS[number % 10]} Ave",
            zip=str(61001 + number // 10),
            phone=f"217-{556 + number // 100}-01{number % 100:02}",
            npi=npi(number),
        )
        | changes
        for number in range(start, start + count)
    ]


def numbered(rows):
    return [row | {"id": str(number)} for number, row in enumerate(rows, 1)]


class Nights:
    def __init__(self, directory, folder):
        self.directory, self.folder = directory, folder

    def write(self, name, rows):
        """`rows` may be the text of the file, or None for a file that is not there."""
        path = self.folder / f"{name}.csv"
        path.unlink(missing_ok=True)
        if isinstance(rows, str):
            path.write_text(rows)
        elif rows is not None:
            with path.open("w", newline="") as file:
                writer = csv.DictWriter(file, dict.fromkeys([*COLUMNS, *(column for row in rows for column in row)]))
                writer.writeheader()
                writer.writerows(rows)
        return path

    def sync(self, day, *, accept_drop=(), dry_run=False, **feeds):
        files = [self.write(name, rows) for name, rows in feeds.items()]
        return self.directory.sync(files, as_of=FIRST_DAY + timedelta(day), accept_drop=accept_drop, dry_run=dry_run)

    def delta(self, day, **feeds):
        named = {name: FeedSettings(source=str(self.write(name, rows)), delta=True) for name, rows in feeds.items()}
        return self.directory.sync(named, as_of=FIRST_DAY + timedelta(day))

    def export(self, table="clinics", **options):
        path = self.folder / "export.jsonl"
        self.directory.export(table, path, **options)
        return [json.loads(line) for line in path.read_text().splitlines()]

    def named(self):
        """The id of each active clinic, by its name."""
        return dict(self.rows("SELECT name, clinic_id FROM clinic WHERE status = 'active'"))

    def rows(self, query, *values):
        with self.directory.database.connection() as conn:
            return conn.execute(query, values or None).fetchall()

    def ids(self):
        """The clinic of each live listing."""
        return dict(self.rows("SELECT feed || ':' || source_id, clinic_id FROM listing WHERE gone_run IS NULL"))

    def active(self):
        """The active clinics, which must be exactly those that both indexes hold."""
        active = {clinic_id for (clinic_id,) in self.rows("SELECT clinic_id FROM clinic WHERE status = 'active'")}
        for index in ("clinic_vector", "clinic_keywords"):
            assert {clinic_id for (clinic_id,) in self.rows(f"SELECT clinic_id FROM {index}")} == active
        return active

    def queue(self, outcome):
        pairs = "SELECT feed_a || ':' || source_id_a, feed_b || ':' || source_id_b FROM review_pair WHERE outcome = %s"
        return self.rows(pairs, outcome)

    def versions(self, *but):
        """The place and transaction of every row, so that any rewrite shows."""
        tables = self.rows("SELECT tablename FROM pg_tables WHERE schemaname = 'oneclinic'")
        return {
            table: self.rows(f"SELECT ctid::text, xmin::text FROM {table} ORDER BY 1")
            for (table,) in tables
            if table not in but
        }
