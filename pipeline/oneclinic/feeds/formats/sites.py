"""What the readers of records share: a site's id, its opening hours, and joining its repeated records."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

import polars as pl

from oneclinic.model.digests import text_digest
from oneclinic.model.listings import LISTING, TEXTS, Snapshot
from oneclinic.vocabulary.words import fold

# Feeds give the territories as countries.
_US_COUNTRIES = frozenset(
    {"US", "USA", "UNITEDSTATES", "UNITEDSTATESOFAMERICA", "840", "PR", "PUERTORICO", "VI", "GU", "AS", "MP", "UM"}
)


_CAPITALS = bytes(range(256)).upper()
_NOT_IN_WORDS = bytes(byte for byte in range(256) if not bytes([byte]).isalnum())
DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
ALL_DAY = ("00:00", "24:00")
Opening = tuple[tuple[str, ...], str | None, str | None]  # days in any English spelling, from, until
_SHORT_DAY = re.compile(r"\b(?:Mo|Tu|We|Th|Fr|Sa|Su)\b")
_TIME = re.compile(r"(\d\d?)(:\d\d)(?::\d\d)?(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?")
_BY_START = {day[:2].lower(): day for day in DAYS}


def bare(text: str) -> str:
    """Only its letters and digits, in capitals."""
    if text.isascii():  # the same, several times faster
        return text.encode().translate(_CAPITALS, _NOT_IN_WORDS).decode()
    return fold(text).replace(" ", "")


def site_digest(*parts: str | None, zip_code: str | None) -> str:
    """The same for a site whatever its case, accents, punctuation, ZIP+4 or lost leading zeros."""
    return text_digest(bare("".join(filter(None, parts))), _zip5(zip_code), digits=12)


@lru_cache(1 << 16)
def _zip5(zip_code: str | None) -> str:
    digits = bare((zip_code or "").strip().removesuffix(".0"))
    return digits.zfill(5 if len(digits) <= 5 else 9)[:5]


@lru_cache(1024)
def is_abroad(country: str | None) -> bool:
    letters = bare(country or "")
    return bool(letters) and letters not in _US_COUNTRIES


def joined(values: Iterable[str | None]) -> str | None:
    return "; ".join(dict.fromkeys(filter(None, values))) or None


def with_repeats_joined(snapshot: Snapshot) -> Snapshot:
    """One listing for the records that share an id and a name, the same in whatever order they came."""
    listings = snapshot.listings.with_row_index("position")
    shares_id = listings["source_id"].is_duplicated()
    if not shares_id.any():
        return snapshot
    single = [key for key, kind in LISTING.items() if kind != TEXTS and key not in ("source_id", "specialty")]
    repeats = (
        listings.filter(shares_id)
        .sort(pl.col("description").str.len_chars(), *single, descending=True, nulls_last=True)
        .group_by("source_id", pl.col("name").str.to_uppercase().str.replace_all(r"\W", "").alias("name_key"))
        .agg(
            pl.col("position").min(),
            pl.col(single).drop_nulls().first(),
            _union(pl.col(TEXTS)),
            _union(pl.col("specialty").str.split("; ")),
        )
        .with_columns(pl.col("specialty").list.join("; ").replace("", None))
        .select(listings.columns)
    )
    return replace(
        snapshot, listings=pl.concat([listings.filter(~shares_id), repeats]).sort("position").drop("position")
    )


def _union(lists: pl.Expr) -> pl.Expr:
    return lists.list.explode(empty_as_null=False, keep_nulls=False).unique().sort()


@lru_cache(4096)
def weekly_hours(openings: tuple[Opening, ...]) -> str | None:
    """Such as `Mon-Fri 08:00-12:00, 13:00-17:00; Sat 09:00-12:00`. Days with no times are left out."""
    spans: dict[str | None, set[str]] = {}
    for days, opens, closes in openings:
        if span := _span(opens, closes):
            for day in days:
                spans.setdefault(_BY_START.get(day[:2].lower()), set()).add(span)
    runs = ((times, list(days)) for times, days in groupby(DAYS, lambda day: ", ".join(sorted(spans.get(day, ())))))
    return "; ".join(f"{'-'.join(dict.fromkeys((days[0], days[-1])))} {times}" for times, days in runs if times) or None


def written_hours(lines: Iterable[str]) -> str | None:
    """From schema.org's `Mo-Fr 08:00-17:00`, in the same form."""
    return _SHORT_DAY.sub(lambda day: _BY_START[day[0].lower()], "; ".join(lines)) or None


def _span(opens: str | None, closes: str | None) -> str | None:
    """Sites mark a closed day by opening and closing at midnight."""
    if not opens or not closes or opens == closes:
        return None
    opens, closes = (f"{at[1]:0>2}{at[2]}" if (at := _TIME.fullmatch(time)) else time for time in (opens, closes))
    return "24 hours" if opens == "00:00" and closes in ("23:59", "24:00") else f"{opens}-{closes}"
