"""Write four feeds of invented practitioners, with their truth. Accuracy on them is a sanity check only.

    python eval/benchmarks/invented_roster.py ROWS OUT_DIR [--seed N] [--night N]

Names are about as skewed as American ones, so a large set is full of namesakes. A person has up to sixty places.
There are nicknames, typing slips, changed surnames, relatives at one door, stale addresses, and NPIs that are a
practice's or a filler. Each night up to the tenth changes about 1% of the rows: new, delisted, or with a new phone.
"""

import argparse
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import numpy as np
import polars as pl
import zipcodes
from nicknames import NickNamer

from oneclinic.vocabulary.cells import npi_key

COLUMNS = (
    "id", "first_name", "middle_name", "last_name", "suffix", "credential", "gender", "organization",
    "street", "city", "state", "zip", "phone", "specialty", "npi", "license",
)  # fmt: skip
# wording, credential, weight
SPECIALTIES = (
    ("Family Medicine", "MD", 14), ("Internal Medicine", "MD", 12), ("Family Medicine", "NP", 12),
    ("Dentist", "DDS", 12), ("Counseling", "LCSW", 14), ("Physical Therapy", "DPT", 9), ("Pediatrics", "MD", 6),
    ("Chiropractic", "DC", 4), ("Obstetrics & Gynecology", "MD", 4), ("Optometry", "OD", 3), ("Cardiology", "MD", 3),
    ("Orthopedics", "DO", 3), ("Dermatology", "MD", 2), ("Podiatry", "DPM", 2),
)  # fmt: skip
SYLLABLES = ["".join(each) for each in product("BCDFGHJKLMNPRSTVWZ", "AEIOU", ("", "L", "N", "R", "S"))]
ROWS_A_PERSON, PEOPLE_A_DOOR, NIGHTS = 3.68, 5, 10
FILLER_NPI = "1999999992"


@dataclass(frozen=True)
class Feed:
    coverage: float
    lacks: tuple[str, ...]
    slips: float  # how much more often than the others it errs
    lists_once: bool = False


FEEDS = {
    "registry": Feed(0.85, ("organization",), 0.3, lists_once=True),
    "payer_a": Feed(0.6, ("license",), 1),
    "payer_b": Feed(0.55, ("npi", "organization"), 1),
    "directory": Feed(0.4, ("npi", "license", "gender", "middle_name"), 2),
}


class Inventor:
    def __init__(self, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.nicknames = NickNamer().nickname_lookup
        formal = sorted(name for name in self.nicknames if name.isalpha() and len(name) > 4)
        self.given_names = pl.concat([pl.Series(formal).str.to_uppercase().shuffle(seed), self.words(20_000)])
        self.surnames = self.words(300_000)

    def words(self, count: int) -> pl.Series:
        first, second, third = (
            pl.Series(SYLLABLES)[self.random.integers(len(SYLLABLES), size=count)] for _ in range(3)
        )
        return first + second + third.set(~self.chance(0.6, count), "")

    def chance(self, share: float, count: int) -> pl.Series:
        return pl.Series(self.random.random(count) < share)

    def drawn(self, weights: np.ndarray, count: int) -> np.ndarray:
        return self.random.choice(len(weights), count, p=weights / weights.sum())

    def given(self, is_woman: pl.Series) -> pl.Series:
        """The commonest is about 2% of people."""
        weights = (np.arange(len(self.given_names) // 2) + 12.0) ** -1.45
        return self.given_names[2 * self.drawn(weights, len(is_woman)) + is_woman.to_numpy()]

    def surname(self, count: int) -> pl.Series:
        """The commonest is about 0.8% of people, and the first thousand about 40%."""
        return self.surnames[self.drawn((np.arange(len(self.surnames)) + 8.0) ** -0.97, count)]

    def npis(self, first: int, count: int) -> pl.Series:
        stems = pl.int_range(first, first + count, eager=True).cast(pl.String).to_frame()
        return stems.select(pl.coalesce(npi_key(pl.first() + str(digit)) for digit in range(10))).to_series()

    def doors(self, count: int) -> pl.DataFrame:
        """In order of state and ZIP, so that neighbours in the frame are neighbours on the map."""
        known = [each for each in zipcodes.list_all() if each["zip_code_type"] == "STANDARD" and each["area_codes"]]
        cells = [(each["zip_code"], each["city"], each["state"], each["area_codes"][0]) for each in known]
        zips = pl.DataFrame(cells, ["zip", "city", "state", "area"], orient="row").sort("state", "zip")
        town = zips.select(pl.len().over("city", "state").clip(1, 6)).to_series().to_numpy()
        doors = zips[np.sort(self.drawn(town**1.5 * self.random.lognormal(0, 1.2, len(zips)), count))]
        digits = (pl.Series(self.random.integers(*ends, count)).cast(pl.String) for ends in ((1, 9999), (0, 10**4)))
        return doors.with_columns(
            street=next(digits) + " " + self.surname(count) + " ST",
            phone=pl.col("area") + "556" + next(digits).str.zfill(4),
            organization=self.words(count) + " HEALTH GROUP",
            group_npi=self.npis(160_000_000, count),
        )

    def people(self, count: int, doors: int) -> pl.DataFrame:
        is_woman, kinds = (
            self.chance(0.55, count),
            pl.DataFrame(SPECIALTIES, ["specialty", "credential", "weight"], orient="row"),
        )
        places = np.where(
            self.chance(0.008, count), self.random.integers(10, 61, count), self.random.geometric(0.55, count)
        )
        people = kinds[self.drawn(kinds["weight"].to_numpy(), count)].with_columns(
            first_name=self.given(is_woman),
            middle_name=self.given(is_woman).set(self.chance(0.25, count), None),
            last_name=self.surname(count),
            gender=is_woman.replace_strict({True: "F", False: "M"}),
            npi=self.npis(100_000_000, count),
            license=pl.Series(self.random.integers(10_000, 2_000_000, count)).cast(pl.String),
            home=self.random.integers(doors, size=count),
            places=places,
            is_relative=self.chance(0.02, count) & pl.Series(np.arange(count) % 2 == 1),
        )
        is_son = pl.col("is_relative") & self.chance(0.2, count) & (pl.col("gender") + pl.col("gender").shift() == "MM")
        shared = pl.col("last_name", "home", "specialty", "credential")
        return people.with_row_index("person").with_columns(
            pl.when("is_relative").then(shared.shift()).otherwise(shared),
            first_name=pl.when(is_son).then(pl.col("first_name").shift()).otherwise("first_name"),
            suffix=pl.when(is_son).then(pl.lit("JR")).when(is_son.shift(-1)).then(pl.lit("SR")),
        )

    def elsewhere(self, home: pl.Series, doors: int, far: float) -> pl.Series:
        """Mostly within a city's breadth; at times across the state, or with the chance `far` anywhere."""
        spread = np.where(self.chance(0.12, len(home)), doors / 80, doors / 1500 + 2)
        spread = np.where(self.chance(far, len(home)), doors, spread)
        return (home + (self.random.laplace(size=len(home)) * spread).astype(int)) % doors

    def roles(self, people: pl.DataFrame, doors: int) -> pl.DataFrame:
        roles = people.select("person", "home", place=pl.int_ranges("places")).explode("place")
        others = self.elsewhere(roles["home"], doors, 0.01)
        return roles.select("person", "place", door=pl.when(place=0).then("home").otherwise(others))

    def as_written(self, people: pl.DataFrame, feed: Feed) -> pl.DataFrame:
        count, (first, middle, last) = len(people), map(pl.col, COLUMNS[1:4])
        short = {name.upper(): min(each).upper() for name, each in self.nicknames.items() if each}
        is_woman, other = pl.col("gender") == "F", self.surname(count)

        def errs(share: float, condition: pl.Expr | bool = True):
            return pl.when(self.chance(share * feed.slips, count), condition)

        def slip(name: pl.Expr) -> pl.Expr:
            return name.str.replace("^(..)(.)(.)", "${1}${3}${2}")

        return people.with_columns(
            first_name=pl.coalesce(
                errs(0.03).then(first.replace(short)), errs(0.003).then(slip(first)), errs(0.003).then(middle), first
            ),
            middle_name=pl.when(~self.chance(0.2 * feed.slips, count)).then(
                middle if feed.lists_once else middle.str.head(1)
            ),
            last_name=pl.coalesce(
                errs(0.008, is_woman).then(other),
                errs(0.01, is_woman).then(last + "-" + other),
                errs(0.004).then(slip(last)),
                last,
            ),
            suffix=pl.when(self.chance(0.6, count)).then("suffix"),
            gender=errs(0.004).then(pl.col("gender").shift()).otherwise("gender"),
            specialty=errs(0.03).then(pl.col("specialty").shift()).otherwise("specialty"),
            credential=errs(0.004).then(pl.col("credential").shift()).otherwise("credential"),
            license=errs(0.02).then("A" + pl.col("license")).otherwise("license"),
            npi=errs(0.001).then(pl.lit(FILLER_NPI)).otherwise("npi"),
            gives_group_npi=self.chance(0.003 * feed.slips, count),
            is_stale=self.chance(0.06, count),
            changes_on=self.random.integers(1, 101, count),
            change=self.random.integers(3, size=count),
        )

    def rows(
        self, feed: Feed, people: pl.DataFrame, roles: pl.DataFrame, doors: pl.DataFrame, night: int
    ) -> pl.DataFrame:
        listed = self.as_written(people.filter(self.chance(feed.coverage, len(people))), feed)
        roles = roles.filter((pl.col("place") == 0) | self.chance(0 if feed.lists_once else 0.9, len(roles)))
        rows = roles.join(listed, on="person", maintain_order="left")
        former = self.elsewhere(rows["door"], len(doors), 0.25)
        rows = rows.filter(~pl.col("is_stale") | (pl.col("place") == 0)).hstack(
            doors[former.zip_with(rows["is_stale"], rows["door"]).filter(~rows["is_stale"] | (rows["place"] == 0))]
        )
        has_changed, change = pl.col("changes_on") <= min(night, NIGHTS), pl.col("change")
        rows = rows.with_columns(
            id=pl.format("r{}-{}", "person", "place"),
            npi=pl.when("gives_group_npi").then("group_npi").otherwise("npi"),
            license=pl.when(place=0).then("license"),
            phone=pl.when(has_changed, change=0)
            .then(pl.col("phone").str.replace("^(...)556", "${1}557"))
            .otherwise("phone"),
        ).with_columns(pl.lit(None, pl.String).alias(name) for name in feed.lacks)
        is_to_come = (change == 2) & ~has_changed & (pl.col("changes_on") <= NIGHTS)
        return rows[self.random.permutation(len(rows))].filter(~(has_changed & (change == 1)), ~is_to_come)


def invented_roster(rows: int, seed: int = 1, night: int = 0) -> dict[str, pl.DataFrame]:
    """About that many in all. Each feed has COLUMNS and the true `person`."""
    inventor, count = Inventor(seed), int(rows / ROWS_A_PERSON)
    doors = inventor.doors(2 * count // PEOPLE_A_DOOR + 1)
    people = inventor.people(count, len(doors))
    roles = inventor.roles(people, len(doors))
    return {
        name: inventor.rows(feed, people, roles, doors, night).select(*COLUMNS, "person")
        for name, feed in FEEDS.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rows", type=int)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--night", type=int, default=0)
    arguments = parser.parse_args()
    feeds = invented_roster(arguments.rows, arguments.seed, arguments.night)
    (arguments.out / "feeds").mkdir(parents=True, exist_ok=True)
    for name, rows in feeds.items():
        rows.drop("person").write_csv(arguments.out / "feeds" / f"{name}.csv")
    truth = pl.concat(rows.select(pl.lit(name).alias("feed"), "id", "person") for name, rows in feeds.items())
    truth.write_csv(arguments.out / "truth.csv")
    print(f"{len(truth):,} rows of {truth['person'].n_unique():,} people.")


if __name__ == "__main__":
    main()
