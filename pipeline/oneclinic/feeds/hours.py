"""Opening hours as one line of text, from the formats that give them day by day."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
ALL_DAY = ("00:00", "24:00")

Opening = tuple[tuple[str, ...], str | None, str | None]  # days in any English spelling, from, until

_SHORT_DAY = re.compile(r"\b(?:Mo|Tu|We|Th|Fr|Sa|Su)\b")
_TIME = re.compile(r"(\d\d?)(:\d\d)(?::\d\d)?(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?")
_BY_START = {day[:2].lower(): day for day in DAYS}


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
