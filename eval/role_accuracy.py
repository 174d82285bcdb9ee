"""How many roles are attached to a clinic, and how many of those to the right one, on invented rosters.

    python eval/role_accuracy.py [--buildings 1500] [--seed 1] [--listed 0.85] [--rosters bare] [--keep DIR]

It invents towns of buildings: single practices, office buildings in which several tenants have one specialty, hospitals
with tenants, and chains with one name, NPI and phone. Only the share --listed of the practices is in the directory.
Three rosters list the people of all of them, each in its own way, and everything goes through a real sync.
"""

import argparse
import random
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import polars as pl

from oneclinic import Directory
from oneclinic.settings import Settings

TOWNS = {"Springfield": ("62701", "62702", "62704"), "Peoria": ("61602", "61614"), "Decatur": ("62521", "62526")}
# What a practice calls itself, its specialty, those of its people, and how common it is.
KINDS = [
    ("Dental", "Dentistry", ("Dentistry", "Dentistry", "Dentistry", "Periodontics"), 6),
    ("Orthodontics", "Orthodontics", ("Orthodontics",), 1),
    ("Family Medicine", "Family Medicine", ("Family Medicine", "Family Medicine", "Internal Medicine", ""), 5),
    ("Pediatrics", "Pediatrics", ("Pediatrics",), 2),
    ("Counseling", "Counseling", ("Counseling", "Counseling", "Psychology"), 4),
    ("Physical Therapy", "Physical Therapy", ("Physical Therapy",), 2),
    ("Cardiology", "Cardiology", ("Cardiology",), 1),
    ("Dermatology", "Dermatology", ("Dermatology",), 1),
    ("Women's Health", "Obstetrics and Gynecology", ("Obstetrics and Gynecology",), 2),
    ("Eye Care", "Optometry", ("Optometry", "Ophthalmology"), 2),
]
HOSPITAL = ("Hospital", "Hospital", ("Emergency Medicine", "Anesthesiology", "Cardiology", "Internal Medicine"), 0)
# How often each roster gives the suite, the phone, the organization's name and its NPI.
ROSTERS = {"full": (0.9, 0.9, 0.9, 0.6), "usual": (0.6, 0.8, 0.3, 0), "bare": (0, 0, 0, 0)}
SYLLABLES = "al ber cam dor el fen gar hol ing jun kel lor mar nor ost pen quil ros sut tam ver wick yar".split()  # noqa: SIM905


@dataclass(frozen=True)
class Practice:
    name: str
    kind: tuple
    phone: str
    npi: str
    id: str = ""
    site: str = ""  # the kind of building
    street: str = ""
    suite: str = ""
    city: str = ""
    zip: str = ""


class Inventor:
    def __init__(self, seed: int) -> None:
        self.rng, self.serial, self.chains = random.Random(seed), 0, []

    def word(self) -> str:
        return "".join(self.rng.choices(SYLLABLES, k=3)).title()

    def phone(self) -> str:
        return f"217-{self.rng.randrange(520, 800)}-{self.rng.randrange(10_000):04}"

    def npi(self) -> str:
        self.serial += 1
        body = str(180_000_000 + self.serial)
        total = 24 + sum(sum(divmod(int(digit) * (2 - place % 2), 10)) for place, digit in enumerate(body))
        return body + str(-total % 10)

    def practice(self, brand: str = "", kind: tuple | None = None) -> Practice:
        kind = kind or self.rng.choices(KINDS, [each[3] for each in KINDS])[0]
        return Practice(f"{brand or self.word()} {kind[0]}", kind, self.phone(), self.npi())

    def tenants(self) -> tuple[str, list[Practice]]:
        rng = self.rng
        site = rng.choices(["single", "chain", "office building", "hospital"], [66, 10, 21, 3])[0]
        if site == "chain":
            if len(self.chains) < 3 or rng.random() < 0.1:
                self.chains.append(self.practice())
            return site, [rng.choice(self.chains)]
        if site == "single":
            return site, [self.practice()]
        if site == "hospital":
            brand = self.word()
            hospital = self.practice(brand, HOSPITAL)
            own = [self.practice(f"{brand} Hospital", kind) for kind in rng.sample(KINDS[2:], 2)]
            own = [replace(each, phone=hospital.phone) if rng.random() < 0.5 else each for each in own]
            return site, [hospital, *own, *(self.practice() for _ in range(rng.randrange(5)))]
        # Dentists and therapists often share a building with their own kind.
        theme = rng.choice([KINDS[0], KINDS[4]]) if rng.random() < 0.25 else None
        count = rng.choice([2, 2, 3, 3, 4, 6, 9, 15])
        return site, [self.practice(kind=theme if rng.random() < 0.7 else None) for _ in range(count)]

    def practices(self, buildings: int) -> Iterator[Practice]:
        rng, roads = self.rng, [self.word() for _ in range(buildings // 25 + 2)]
        for number, house in enumerate(rng.sample(range(10, 10 + 4 * buildings), buildings)):
            site, tenants = self.tenants()
            street = (
                f"{house} {rng.choice(['', 'North ', 'West '])}{rng.choice(roads)} {rng.choice(['Street', 'Avenue'])}"
            )
            city = rng.choice(list(TOWNS))
            place = {"site": site, "street": street, "city": city, "zip": rng.choice(TOWNS[city])}
            for tenant, suite in zip(tenants, rng.sample(range(100, 500, 10), len(tenants)), strict=True):
                has_suite = tenant.kind is not HOSPITAL and (len(tenants) > 1 or rng.random() < 0.2)
                yield replace(tenant, id=f"{number}-{suite}", suite=f"Suite {suite}" * has_suite, **place)

    def sometimes(self, share: float, value: str, otherwise: str = "") -> str:
        return value if self.rng.random() < share else otherwise

    def place(self, practice: Practice, suites: float) -> dict[str, str]:
        short = practice.street.replace("North", "N").replace("West ", "").replace("Avenue", "Ave")
        return {
            "street": self.sometimes(0.3, short, practice.street),
            "street2": self.sometimes(suites, self.sometimes(0.02, "Suite 500", practice.suite)),
            "city": practice.city,
            "state": "IL",
            "zip": self.sometimes(0.03, self.rng.choice(TOWNS[practice.city]), practice.zip),
        }

    def clinic_row(self, practice: Practice) -> dict[str, str]:
        said = {"id": practice.id, "name": practice.name, "specialty": practice.kind[1], "phone": practice.phone}
        return said | self.place(practice, 0.85) | {"npi": self.sometimes(0.7, practice.npi)}

    def role_rows(self, practice: Practice) -> Iterator[tuple[str, dict[str, str]]]:
        for number in range(12 if practice.kind is HOSPITAL else self.rng.choice([1, 1, 2, 3, 5])):
            person = {"id": f"{practice.id}/{number}", "first_name": self.word(), "last_name": self.word()}
            person |= {"npi": self.npi(), "specialty": self.rng.choice(practice.kind[2])}
            for roster, (suites, phones, names, npis) in ROSTERS.items():
                if self.rng.random() < 0.55:
                    name = self.rng.choice(
                        [*[practice.name] * 3, f"{practice.name} Group", f"{self.word()} Health LLC"]
                    )
                    yield roster, person | self.place(practice, suites) | {
                        "phone": self.sometimes(phones, self.sometimes(0.15, self.phone(), practice.phone)),
                        "organization": self.sometimes(names, name),
                        "organization_npi": self.sometimes(npis, practice.npi),
                    }  # fmt: skip


def write_feeds(folder: Path, buildings: int, seed: int, listed: float) -> tuple[list[Path], pl.DataFrame]:
    """The files, and the `site` of each `practice`. A role's id begins with its practice's."""
    inventor = Inventor(seed)
    practices = list(inventor.practices(buildings))
    rows = [("clinics", inventor.clinic_row(each)) for each in practices if inventor.rng.random() < listed]
    rows += [row for each in practices for row in inventor.role_rows(each)]
    files = [folder / f"{feed}.csv" for feed in ("clinics", *ROSTERS)]
    for file in files:
        pl.DataFrame([row for feed, row in rows if feed == file.stem]).write_csv(file)
    return files, pl.DataFrame([(each.id, each.site) for each in practices], ["practice", "site"], orient="row")


def judged(directory: Directory, folder: Path, sites: pl.DataFrame) -> pl.DataFrame:
    """Each role, with its `true_id`: that of its practice, or null if the directory lacks it."""
    tables = {}
    for table in ("roles", "listings"):
        directory.export(table, file := folder / f"{table}.parquet")
        tables[table] = pl.read_parquet(file)
    truth = tables["listings"].filter(feed="clinics").select(practice="source_id", true_id="clinic_id")
    roles = tables["roles"].with_columns(practice=pl.col("source_id").str.split("/").list.first())
    return roles.join(sites, on="practice").join(truth, on="practice", how="left")


_ATTACHED, _RIGHT = pl.col("clinic_id").count(), (pl.col("clinic_id") == pl.col("true_id")).sum()
SCORES = {
    "roles": pl.len(),
    "attached": _ATTACHED / pl.len(),
    "right, of attached": _RIGHT / _ATTACHED,
    "found, of those at a listed clinic": _RIGHT / pl.col("true_id").count(),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--buildings", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--listed", type=float, default=0.85)
    parser.add_argument("--rosters", nargs="+", choices=ROSTERS, default=ROSTERS)
    parser.add_argument("--keep", type=Path, help="a folder for the feeds and the database")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        (folder := asked.keep or Path(scratch)).mkdir(exist_ok=True)
        files, sites = write_feeds(folder, asked.buildings, asked.seed, asked.listed)
        with Directory(folder / "db", Settings()) as directory:
            try:
                directory.sync([file for file in files if file.stem in ("clinics", *asked.rosters)])
                roles = judged(directory, folder, sites)
            finally:
                directory.database.server.stop()
    with pl.Config(tbl_rows=20, fmt_str_lengths=60, float_precision=4, tbl_width_chars=160):
        for group in ("feed", "site", "reason"):
            print(roles.group_by(group).agg(**SCORES).sort(group))
        print(roles.select(**SCORES))


if __name__ == "__main__":
    main()
