"""Write the invented sample feeds and their truth. The same seed gives the same bytes.

Usage: python eval/make_samples.py data/samples
"""

import argparse
import csv
import random
from pathlib import Path
from typing import Any

from oneclinic.feeds.read import read_feed
from oneclinic.normalize.source_ids import with_source_ids
from oneclinic.settings import load_settings
from samples.clinics import Inventor
from samples.formats import WRITERS
from samples.listings import Listing, listings_of
from samples.practitioners import Role, invent_roles

SEED = 7
SETTINGS = """\
# Four invented feeds. Each one's format and columns are detected.

[feeds.registry]
source = "registry.csv"

[feeds.payer_a]
source = "payer_a"

[feeds.payer_b]
source = "payer_b"

[feeds.crawl]
source = "crawl"
"""


def invent() -> tuple[list[Listing], list[Role]]:
    chance = random.Random(SEED)
    clinics = {f"{clinic.specialty}-{number}": clinic for number, clinic in enumerate(Inventor(chance).clinics(), 1)}
    listings = [listing for label, clinic in clinics.items() for listing in listings_of(clinic, label, chance)]
    chance.shuffle(listings)
    return listings, invent_roles(clinics, listings, chance)


def read_back(listings: list[Listing], folder: Path) -> list[tuple[str, str, Listing]]:
    """Each with its feed and id, since three of the four feeds have no ids but those that the readers derive."""
    found = []
    for name, feed in load_settings(folder / "oneclinic.toml").feeds.items():
        unread = [listing for listing in listings if listing.feed == name]
        for row in with_source_ids(read_feed(name, feed).listings).iter_rows(named=True):
            [listing] = [listing for listing in unread if _is_read_as(listing, row)]
            unread.remove(listing)
            found.append((name, row["source_id"], listing))
        if unread:
            raise SystemExit(f"{len(unread)} listings of {name} were written but not read back, such as {unread[0]}.")
    return sorted(found, key=lambda each: each[:2])


def _is_read_as(listing: Listing, row: dict[str, Any]) -> bool:
    if isinstance(listing, Role):
        return row["name"].startswith(listing.full_name) and row["zip"].startswith(listing.zip)
    return (
        listing.name.upper() == row["name"].upper()
        and row["street"].upper().startswith(listing.street.upper())
        and (listing.feed != "registry" or listing.specialty == (row["specialty"] or ""))
    )


def make_samples(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "oneclinic.toml").write_text(SETTINGS, "utf-8")
    listings, roles = invent()
    for feed, write in WRITERS.items():
        write([each for each in listings if each.feed == feed], [each for each in roles if each.feed == feed], folder)
    found = read_back([*listings, *roles], folder)
    truths = {
        "truth.csv": [("feed", "id", "clinic")]
        + [(*key, each.clinic) for *key, each in found if not isinstance(each, Role)],
        "truth_of_roles.csv": [("feed", "id", "practitioner", "clinic")]
        + [(*key, each.practitioner, each.clinic) for *key, each in found if isinstance(each, Role)],
    }
    for name, rows in truths.items():
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows(rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    make_samples(parser.parse_args().folder)
