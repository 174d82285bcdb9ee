"""Check the street and phone normalizers on real rows. It needs no labels, and prints every row that it doubts.

    python eval/fitting/value_check.py FEED...

It reads each street line in a simple way of its own: the road runs from the house number to the last street type of
that clause, with a direction, letter or highway number that follows. It also gives every value that a fast path takes
to the library, and compares the two.
"""

import re
import sys
from pathlib import Path

import polars as pl

from oneclinic.feeds.read import read_feed
from oneclinic.kinds import KINDS
from oneclinic.normalize.listings import normalize
from oneclinic.normalize.phones import plain_numbers, read_numbers
from oneclinic.normalize.street_lines import Line, read_line
from oneclinic.normalize.streets import plain_lines, tidied
from oneclinic.settings import FeedSettings
from oneclinic.vocabulary.specialties import load_vocabulary
from oneclinic.vocabulary.text import any_of
from oneclinic.vocabulary.words import ADDRESS_PARTS, DIRECTIONS, STREET_TYPES, STREET_WORDS, TENS, fold

TYPE, DIRECTION = any_of(STREET_TYPES), any_of(DIRECTIONS)
PART = any_of(word for word, kind in ADDRESS_PARTS.items() if kind not in ("URB", "KM", "RR", "HC") and word != "#")
INSIDE = re.compile(
    rf"(?:\b(?:P ?[O0] ?|POST OFFICE )?{PART}(?![A-Z])[ :-]*(?:NO )?|#)[ #]*(?!{TYPE}\b)(?:\S*\d|[A-Z]{{1,2}}\b)"
    r"|\b\w+ (?:FLOORS?|FLR?|LEVEL|WING)\b|\bURB|\bMAIL | NO \d+ ?[A-Z]?$"
)
LETTERED = r"(?:AVE|AVENUE|(?:COUNTY|FARM|STATE) (?:RD|ROAD)) (?:[A-Z]|\d+)\b"
TYPED = rf".*\b{TYPE}\b(?:(?:(?<=HWY)|(?<=HIGHWAY)|(?<=ROUTE)) \d+\b)?(?: {DIRECTION}$)?"
ROAD = re.compile(rf"(?:{DIRECTION} )?(?:{LETTERED}|{TYPED}|.*)")


def _letters(text: str) -> str:
    """Run together, so that spacing and abbreviation make no difference."""
    return "".join(STREET_WORDS.get(word, word) for word in re.findall(r"\d+|[^\W\d]+", fold(text)))


def _road(line: str) -> str:
    numbered = re.match(r"\d+ ([^,;(]+)", line)
    return ROAD.match(INSIDE.split(numbered[1])[0].strip(" -/"))[0] if numbered else ""


def _with_lines(rows: pl.DataFrame) -> pl.DataFrame:
    return rows.select(tidied(pl.col("street", "street2")).fill_null(""), "street_shown", "unit").unique(
        maintain_order=True
    )


def cut_roads(rows: pl.DataFrame) -> list[tuple]:
    def is_cut(line: str, shown: str | None) -> bool:
        road = (
            re.sub(rf"\b{any_of(TENS)}[ -]?\w+", "", _road(line))
            .replace("UNITED STATES", "US")
            .replace("RURAL ROUTE", "RR")
        )
        kept = _letters(shown or "")
        return any(_letters(word) not in kept and word not in (shown or "") for word in fold(road).split())

    return [row for row in _with_lines(rows).rows() if is_cut(row[0], row[2])]


def invented_units(rows: pl.DataFrame) -> list[tuple]:
    """A unit must be introduced as one, or stand by itself after the road."""

    def is_invented(first: str, second: str, unit: str) -> bool:
        beyond = first.replace(_road(first), "|", 1).partition("|")[2] if _road(first) else first.partition(" ")[2]
        return not (INSIDE.search(first) or INSIDE.search(second) or _letters(unit) in _letters(f"{beyond} {second}"))

    return [row for row in _with_lines(rows).drop_nulls("unit").rows() if is_invented(row[0], row[1], row[3])]


def fast_path_disagreements(streets: pl.Series, phones: pl.Series) -> tuple[int, list[str]]:
    """How many distinct values the fast paths take, and those that the libraries read otherwise."""
    lines = pl.select(tidied(pl.lit(streets))).to_series().drop_nulls().unique()
    plain = plain_lines(lines).with_columns(line=lines).filter("is_plain").drop("is_plain")
    wrong = [line for parts in plain.to_dicts() if read_line(line := parts.pop("line")) != Line(**parts)]
    cells = phones.drop_nulls().unique()
    numbers = pl.DataFrame({"cell": cells, "fast": plain_numbers(cells)}).drop_nulls()
    return len(plain) + len(numbers), wrong + [cell for cell, fast in numbers.rows() if read_numbers(cell) != [fast]]


def main() -> None:
    feeds = (read_feed(Path(path).stem, FeedSettings(source=path)) for path in sys.argv[1:])
    rows = normalize(KINDS, pl.concat(feed.listings for feed in feeds), load_vocabulary())
    taken, wrong = fast_path_disagreements(pl.concat([rows["street"], rows["street2"]]), rows["phone"])
    faults = {"cut roads": cut_roads(rows), "invented units": invented_units(rows), "disagreements": wrong}
    print(f"{len(rows):,} rows; the fast paths take {taken:,} distinct values")
    for kind, found in faults.items():
        print(f"{len(found)} {kind}", *found, sep="\n  ")
    sys.exit(any(faults.values()))


if __name__ == "__main__":
    main()
