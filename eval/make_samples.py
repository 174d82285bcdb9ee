"""Write the invented sample feeds and their truth. The same seed gives the same bytes.

Usage: python eval/make_samples.py data/samples
"""

import argparse
import csv
import random
from pathlib import Path

from oneclinic.feeds.read import read_feed
from oneclinic.normalize.source_ids import with_source_ids
from oneclinic.settings import load_settings
from samples.clinics import Inventor
from samples.formats import WRITERS
from samples.listings import Listing, listings_of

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


def invent_listings() -> list[Listing]:
    chance = random.Random(SEED)
    clinics = Inventor(chance).clinics()
    listings = [
        listing
        for number, clinic in enumerate(clinics, 1)
        for listing in listings_of(clinic, f"{clinic.specialty}-{number}", chance)
    ]
    chance.shuffle(listings)
    return listings


def truth_of(listings: list[Listing], folder: Path) -> list[tuple[str, str, str]]:
    """Read the feeds back, since three of the four have no ids but those that the readers derive."""
    truth = []
    for name, feed in load_settings(folder / "oneclinic.toml").feeds.items():
        unread = [listing for listing in listings if listing.feed == name]
        for row in with_source_ids(read_feed(name, feed).listings).iter_rows(named=True):
            [listing] = [
                listing
                for listing in unread
                if listing.name.upper() == row["name"].upper()
                and row["street"].upper().startswith(listing.street.upper())
                and (name != "registry" or listing.specialty == (row["specialty"] or ""))
            ]
            unread.remove(listing)
            truth.append((name, row["source_id"], listing.clinic))
        if unread:
            raise SystemExit(f"{len(unread)} listings of {name} were written but not read back, such as {unread[0]}.")
    return sorted(truth)


def make_samples(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "oneclinic.toml").write_text(SETTINGS, "utf-8")
    listings = invent_listings()
    for feed, write in WRITERS.items():
        write([listing for listing in listings if listing.feed == feed], folder)
    with (folder / "truth.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([("feed", "id", "clinic"), *truth_of(listings, folder)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    make_samples(parser.parse_args().folder)
